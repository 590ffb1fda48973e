// The questions that make a trainer.
#include "client/screens/screens.h"

#include "client/ui/question_wording.h"
#include "common/model/talents.h"

#include <string.h>

static void pick(App *app, int option) {
    if (option < opening_option_count(&app->client->flow.opening)) {
        opening_pick(app->client, option);
    }
}

static void move(App *app, int change) {
    opening_pick(app->client, opening_picked(&app->client->flow.opening) + change);
}

static void go_on(App *app, int unused) {
    opening_go_on(app->client);
}

static void go_back(App *app, int unused) {
    opening_go_back(app->client);
}

static void pick_or_go_on(App *app, int option) {
    (option == opening_picked(&app->client->flow.opening) ? go_on : pick)(app, option);
}

static const KnownSpecies *known_starter(const Client *client, Starter starter) {
    const SpeciesSummary *summary = catalog_starter(&client->catalog, starter);
    return summary ? catalog_species(&client->catalog, summary->number) : NULL;
}

static void draw_starter_facts(Canvas *canvas, const SpeciesView *view) {
    // One sentence gives its character; the bestiary has the rest.
    draw_paragraph(canvas, (Rect){3, 18, SCREEN_WIDTH - 6, 3}, INK(COLOUR_TEXT),
                   say("%.*s.", (int)strcspn(view->lore, "."), view->lore).text);
    int x = canvas_print(canvas, 3, 21, SCREEN_WIDTH, INK(COLOUR_DIM), "Its special leaves a foe %s. Weak to ",
                         status_label(view->inflicts));
    draw_types(canvas, (Rect){x, 21, SCREEN_WIDTH - x, 1}, 0, view->weaknesses, view->weaknesses_count);
}

// A figure, with its key and label on a plate below.
static void draw_option(App *app, Canvas *canvas, Rect column, int option, const Figure *figure, const char *label) {
    bool is_picked = option == opening_picked(&app->client->flow.opening);
    Rect plate = {column.x + 1, column.y + column.height + 1, column.width - 2, 1};
    Style style = is_picked ? STYLE_SELECTED : INK(COLOUR_DIM);
    char text[NAME_SIZE + 40];
    text_format(text, sizeof text, "%d  %s", option + 1, label);
    draw_figure(canvas, column, figure, (Pose){.tint = COLOUR_NIGHT, .tint_percent = is_picked ? 0 : 25});
    canvas_fill(canvas, plate, style);
    draw_centred(canvas, plate, style, text);
    column.height += 2;
    app_add_hotspot(app, column, (Command){pick_or_go_on, option});
}

static void draw_starters(App *app, Canvas *canvas) {
    enum { COLUMN_WIDTH = 26 };
    const Client *client = app->client;
    draw_heading(canvas, "Choose your first creature", client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, 14}, 2);
    for (Starter starter = STARTER_FIRE; starter <= STARTER_PLANT; starter++) {
        const KnownSpecies *known = known_starter(client, starter);
        bool is_picked = starter == client->flow.opening.starter;
        Rect column = {1 + (int)starter * COLUMN_WIDTH, 1, COLUMN_WIDTH, FIGURE_ROWS};
        if (!known) {
            continue;
        }
        if (is_picked) {
            draw_glow(canvas, (Rect){column.x - 4, 1, COLUMN_WIDTH + 8, 14}, 45);
            draw_starter_facts(canvas, &known->view);
        }
        char label[NAME_SIZE + 32];
        text_format(label, sizeof label, "%s, %s", known->view.name, starter_words.list[starter]);
        draw_option(app, canvas, column, (int)starter, &known->figure, label);
    }
}

static KeyTable picking_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_RIGHT, 'l', 'd', PRESS_TAB}, {move, 1}, IN_FOOTER, "←→", "look"},
        {{PRESS_LEFT, 'h', 'a', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_DOWN}, {move, 1}, UNLISTED},
        {{PRESS_UP}, {move, -1}, UNLISTED},
        {{'1'}, {pick, ANY_DIGIT}, IN_HELP, "1 2 3…", "look at one"},
        {{PRESS_ENTER, ' '}, {go_on}, IN_FOOTER, "Enter", "choose"},
        {{PRESS_ESCAPE}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    KeyTable table = KEY_TABLE(rows);
    table.count -= app->client->flow.opening.question == ASK_RACE; // there is nothing before the first question
    return table;
}

static void draw_trait(Canvas *canvas, const char *name, const char *description) {
    int x = canvas_print(canvas, 3, 20, SCREEN_WIDTH, BOLD_INK(COLOUR_LAMP), "%s", name) + 2;
    draw_paragraph(canvas, (Rect){x, 20, SCREEN_WIDTH - 3 - x, 2}, INK(COLOUR_DIM), description);
}

static void draw_calling_facts(Canvas *canvas, const Opening *opening) {
    if (opening->question == ASK_RACE) {
        canvas_print(canvas, 3, 18, SCREEN_WIDTH - 4, INK(COLOUR_TEXT), "Up to %d life. %s",
                     race_most_life(opening->race), race_advice(opening->race));
        draw_trait(canvas, perk_of(opening->race)->name, perk_of(opening->race)->description);
    } else {
        const Training *training = training_of(opening->archetype);
        canvas_print(canvas, 3, 18, SCREEN_WIDTH - 4, INK(COLOUR_TEXT), "%s Uses %s.",
                     archetype_advice(opening->archetype),
                     words_at(&energy_type_words, (int)archetype_energy(opening->archetype)));
        draw_trait(canvas, training->special.name, training->advice);
    }
}

// Each option's portrait shows it together with the other question's answer.
static void draw_callings(App *app, Canvas *canvas) {
    enum { COLUMN_WIDTH = 20 };
    const Opening *opening = &app->client->flow.opening;
    bool asks_race = opening->question == ASK_RACE;
    const RaceCounts *races = &opening->census.races;
    bool shows_census =
        races->dwarf > 0 || races->elf > 0 || races->halfling > 0 || races->orc > 0; // not for the first
    draw_heading(canvas, asks_race ? PROMPT_RACE : PROMPT_ARCHETYPE, app->client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, 14}, 2);
    draw_glow(canvas, (Rect){opening_picked(opening) * COLUMN_WIDTH - 6, 1, COLUMN_WIDTH + 12, 14}, 45);
    for (int option = 0; option < opening_option_count(opening); option++) {
        const char *key =
            asks_race ? portrait_key((Race)option, opening->archetype) : portrait_key(opening->race, (Archetype)option);
        char takers[32];
        Rect column = {option * COLUMN_WIDTH, 1, COLUMN_WIDTH, FIGURE_ROWS};
        draw_option(app, canvas, column, option, catalog_figure(&app->client->catalog, key),
                    words_at(asks_race ? &race_words : &archetype_words, option));
        text_format(takers, sizeof takers, "%d on this server", opening_takers(opening, option));
        draw_centred(canvas, (Rect){column.x, 16, COLUMN_WIDTH, 1}, INK(COLOUR_DIM), shows_census ? takers : "");
    }
    draw_calling_facts(canvas, opening);
}

const Screen calling_screen = {
    .help = "Creatures will not enter the hollows under the beacons, so there you fight in person, as you do in duels "
            "with other players. All sixteen pairings are evenly matched: pick the one that you like the look of.",
    .draw = draw_callings,
    .keys = picking_keys,
};

const Screen starter_screen = {
    .help = "Your first creature fights for you until you catch more. Each of the three beats one of the others, so "
            "there is no wrong answer: fire beats plant, plant beats water, and water beats fire.",
    .draw = draw_starters,
    .keys = picking_keys,
};

static void name_rival(App *app, int unused) {
    const char *typed = app->state.fields[0].text;
    opening_name_rival(app->client, typed[0] != '\0' ? typed : USUAL_RIVAL);
}

static void draw_rival(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Opening *opening = &client->flow.opening;
    const KnownSpecies *starter = known_starter(client, opening->starter);
    Rect box = {34, 5, 43, 12};
    draw_heading(canvas, "Name your rival", client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, SCREEN_HEIGHT - 2}, 7);
    draw_glow(canvas, (Rect){-2, 3, 38, 18}, 40);
    draw_figure(canvas, (Rect){3, 5, FIGURE_WIDTH_MAX, FIGURE_ROWS}, starter ? &starter->figure : NULL, (Pose){0});
    draw_box(canvas, box, COLOUR_RULE, "");
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 2, box.width - 6, 3}, INK(COLOUR_TEXT), PROMPT_RIVAL);
    text_field_draw(&app->state.fields[0], canvas, (Rect){box.x + 3, box.y + 6, box.width - 6, 1}, true);
    Rect remark = {box.x + 3, box.y + 8, box.width - 6, 3};
    if (opening->problem[0] != '\0') {
        draw_paragraph(canvas, remark, INK(COLOUR_BAD), plain_refusal(opening->problem));
    } else {
        canvas_text(canvas, remark.x, remark.y, remark.width, INK(COLOUR_DIM), ADVICE_ON_RIVAL);
    }
}

static KeyTable rival_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER}, {name_rival}, IN_FOOTER, "Enter", "set out"},
        {{PRESS_ESCAPE}, {go_back}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

static TextField *rival_field(App *app) {
    return &app->state.fields[0];
}

const Screen rival_screen = {
    .help = "Your rival is played by the computer, and is your first opponent. Losing to them costs nothing.",
    .draw = draw_rival,
    .keys = rival_keys,
    .field = rival_field,
};
