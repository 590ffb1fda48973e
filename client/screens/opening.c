// The questions that make a trainer.
#include "client/model/trainers/opening.h"
#include "client/model/catalog/catalog.h"
#include "client/model/trainers/opening_menu.h"
#include "client/screens/screen.h"
#include "client/text/common.h"
#include "client/text/creatures.h"
#include "client/text/trainers.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/model/archetypes.h"

#include <string.h>

static void pick(App *app, int option) {
    if (option < opening_option_count(client_opening(app->client))) {
        opening_pick(app->client, option);
    }
}

static void move(App *app, int change) {
    opening_pick(app->client, opening_picked(client_opening(app->client)) + change);
}

static void go_on(App *app, int unused) {
    opening_go_on(app->client);
}

static void go_back(App *app, int unused) {
    opening_go_back(app->client);
}

static void pick_or_go_on(App *app, int option) {
    (option == opening_picked(client_opening(app->client)) ? go_on : pick)(app, option);
}

static const KnownSpecies *known_starter(const Client *client, Starter starter) {
    const SpeciesSummary *summary = catalog_starter(client_catalog(client), starter);
    return summary ? catalog_species(client_catalog(client), summary->number) : NULL;
}

static void draw_starter_facts(Canvas *canvas, const SpeciesView *view) {
    // One sentence gives its character; the bestiary has the rest.
    draw_paragraph(canvas, (Rect){3, 18, SCREEN_WIDTH - 6, 3}, INK(COLOUR_TEXT),
                   say("%.*s.", (int)strcspn(view->lore, "."), view->lore).text);
    int x =
        canvas_print(canvas, 3, 21, SCREEN_WIDTH, INK(COLOUR_DIM), TEXT_STARTER_FACTS, status_label(view->inflicts));
    draw_types(canvas, (Rect){x, 21, SCREEN_WIDTH - x, 1}, 0, view->weaknesses, view->weaknesses_count);
}

// A figure, with its key and label on a plate below.
static void draw_option(App *app, Canvas *canvas, Rect column, int option, const Figure *figure, const char *label) {
    bool is_picked = option == opening_picked(client_opening(app->client));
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
    Menu menu;
    screen_menu(app, &menu);
    draw_heading(canvas, menu.title.text, client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, 14}, 2);
    for (const MenuRow *row = menu.rows; row < menu.rows + menu.count; row++) {
        Starter starter = (Starter)row->value;
        const KnownSpecies *known = known_starter(client, starter);
        bool is_picked = starter == client_opening(client)->starter;
        Rect column = {1 + (int)starter * COLUMN_WIDTH, 1, COLUMN_WIDTH, FIGURE_ROWS};

        if (is_picked) {
            draw_glow(canvas, (Rect){column.x - 4, 1, COLUMN_WIDTH + 8, 14}, 45);
            draw_starter_facts(canvas, &known->view);
        }

        draw_option(app, canvas, column, (int)starter, &known->figure, row->label);
    }
}

static KeyTable picking_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_RIGHT, 'l', 'd', PRESS_TAB}, {move, 1}, IN_FOOTER, "←→", LEGEND_LOOK},
        {{PRESS_LEFT, 'h', 'a', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_DOWN}, {move, 1}, UNLISTED},
        {{PRESS_UP}, {move, -1}, UNLISTED},
        {{'1'}, {pick, ANY_DIGIT}, IN_HELP, "1 2 3…", LEGEND_LOOK_AT_ONE},
        {{PRESS_ENTER, ' '}, {go_on}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{PRESS_ESCAPE}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    KeyTable table = KEY_TABLE(rows);
    table.count -= client_opening(app->client)->question == ASK_RACE; // there is nothing before the first question
    return table;
}

static void draw_trait(Canvas *canvas, const char *name, const char *description) {
    int x = canvas_print(canvas, 3, 20, SCREEN_WIDTH, BOLD_INK(COLOUR_LAMP), "%s", name) + 2;
    draw_paragraph(canvas, (Rect){x, 20, SCREEN_WIDTH - 3 - x, 3}, INK(COLOUR_DIM), description);
}

static void draw_portrait_facts(Canvas *canvas, const Opening *opening) {
    Rect facts = {3, 18, SCREEN_WIDTH - 6, 2};
    if (opening->question == ASK_RACE) {
        draw_paragraph(canvas, facts, INK(COLOUR_TEXT),
                       say(TEXT_RACE_FACTS, race_most_life(opening->race), race_advice(opening->race)).text);
        draw_trait(canvas, perk_of(opening->race)->name, perk_of(opening->race)->description);
    } else {
        const ArchetypeMoves *moves = archetype_moves(opening->archetype);
        draw_paragraph(canvas, facts, INK(COLOUR_TEXT),
                       say(TEXT_ARCHETYPE_FACTS, archetype_advice(opening->archetype),
                           energy_label(archetype_energy(opening->archetype)))
                           .text);
        draw_trait(canvas, moves->special.name, moves->advice);
    }
}

// Each option's portrait shows it together with the other question's answer.
static void draw_portraits(App *app, Canvas *canvas) {
    enum { COLUMN_WIDTH = 20 };
    const Opening *opening = client_opening(app->client);
    bool asks_race = opening->question == ASK_RACE;
    const RaceCounts *races = &opening->census.races;
    bool shows_census =
        races->dwarf > 0 || races->elf > 0 || races->halfling > 0 || races->orc > 0; // not for the first
    Menu menu;
    screen_menu(app, &menu);
    draw_heading(canvas, menu.title.text, app->client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, 14}, 2);
    draw_glow(canvas, (Rect){opening_picked(opening) * COLUMN_WIDTH - 6, 1, COLUMN_WIDTH + 12, 14}, 45);
    for (int option = 0; option < menu.count; option++) {
        const char *key =
            asks_race ? portrait_key((Race)option, opening->archetype) : portrait_key(opening->race, (Archetype)option);
        char takers[32];
        Rect column = {option * COLUMN_WIDTH, 1, COLUMN_WIDTH, FIGURE_ROWS};
        draw_option(app, canvas, column, option, catalog_figure(client_catalog(app->client), key),
                    menu.rows[option].label);
        text_format(takers, sizeof takers, TEXT_ON_THIS_SERVER, opening_takers(opening, option));
        draw_centred(canvas, (Rect){column.x, 16, COLUMN_WIDTH, 1}, INK(COLOUR_DIM), shows_census ? takers : "");
    }
    draw_portrait_facts(canvas, opening);
}

const Screen race_screen = {
    .help = HELP_RACE,
    .menu = opening_menu,
    .draw = draw_portraits,
    .keys = picking_keys,
};

const Screen archetype_screen = {
    .help = HELP_RACE,
    .menu = opening_menu,
    .draw = draw_portraits,
    .keys = picking_keys,
};

const Screen starter_screen = {
    .menu = opening_menu,
    .help = HELP_STARTER,
    .draw = draw_starters,
    .keys = picking_keys,
};

static void name_rival(App *app, int unused) {
    const char *typed = app->state.fields[0].text;
    opening_name_rival(app->client, typed[0] != '\0' ? typed : TEXT_USUAL_RIVAL);
}

static void draw_rival(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Opening *opening = client_opening(client);
    const KnownSpecies *starter = known_starter(client, opening->starter);
    Rect box = {34, 5, 43, 12};
    draw_heading(canvas, TEXT_NAME_YOUR_RIVAL, client->link.player_name);
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, SCREEN_HEIGHT - 2}, 7);
    draw_glow(canvas, (Rect){-2, 3, 38, 18}, 40);
    draw_figure(canvas, (Rect){3, 5, FIGURE_WIDTH_MAX, FIGURE_ROWS}, starter ? &starter->figure : NULL, (Pose){0});
    draw_box(canvas, box, COLOUR_RULE, "");
    draw_paragraph(canvas, (Rect){box.x + 3, box.y + 2, box.width - 6, 3}, INK(COLOUR_TEXT), TEXT_ASK_RIVAL);
    text_field_draw(&app->state.fields[0], canvas, (Rect){box.x + 3, box.y + 6, box.width - 6, 1}, true);
    Rect remark = {box.x + 3, box.y + 8, box.width - 6, 3};
    if (opening->problem[0] != '\0') {
        draw_paragraph(canvas, remark, INK(COLOUR_BAD), without_field_name(opening->problem));
    } else {
        canvas_text(canvas, remark.x, remark.y, remark.width, INK(COLOUR_DIM), TEXT_ADVICE_ON_RIVAL);
    }
}

static KeyTable rival_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER}, {name_rival}, IN_FOOTER, "Enter", LEGEND_SET_OUT},
        {{PRESS_ESCAPE}, {go_back}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

static TextField *rival_field(App *app) {
    return &app->state.fields[0];
}

const Screen rival_screen = {
    .help = HELP_RIVAL,
    .draw = draw_rival,
    .keys = rival_keys,
    .field = rival_field,
};
