// The way into everything that is done with other players, under the party that the player would bring.
#include "client/screens/versus.h"

#include "client/screens/fight_parts.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { NAMES_Y = 1 + FIGURE_ROWS, PARTY_Y = NAMES_Y + 2, MENU_Y = PARTY_Y + 3, MENU_ROWS = 3, MENU_WIDTH = 26 };

typedef struct Entry {
    const char *label;
    Command command;
    const char *advice;
} Entry;

static void join(App *app, int kind) {
    ladder_join(app->client, (MatchKind)kind);
}

static void list_live(App *app, int unused) {
    watch_list_live(app->client);
}

static void list_replays(App *app, int unused) {
    show_replays(app, "");
}

static void list_leaders(App *app, int unused) {
    ladder_show_board(app->client, app->client->ladder.board);
}

static const Entry entries[] = {
    {"Rated battle", {join, MATCH_BATTLE}, "Brings this party. Everyone fights at one level, so skill decides."},
    {"Rated duel", {join, MATCH_DUEL}, "Your trainer in person, at one level, on a ladder of its own."},
    {"Challenge a player", {command_list_opponents}, "A friendly battle or duel, on your own terms."},
    {"Watch live fights", {list_live}, "Look in on any fight that is not private."},
    {"Your replays", {list_replays}, "Step through your past fights, and save the best."},
    {"Leaderboards", {list_leaders}, "The best at battles, at duels and at filling the bestiary."},
    {"Who is online", {command_turn_to, PAGE_PEOPLE}, "Players and friends, and their profiles."},
    {"Chat", {command_turn_to, PAGE_CHAT}, "Talk to this map, the whole server or one player."},
    {"Trades", {command_turn_to, PAGE_TRADES}, "Offers of a creature for a creature."},
};

static void choose(App *app, int index) {
    app->state.cursor = index;
    entries[index].command.run(app, entries[index].command.argument);
}

static void choose_current(App *app, int unused) {
    choose(app, app->state.cursor);
}

static void move(App *app, int change) {
    app->state.cursor = int_wrap(app->state.cursor + change, COUNT_OF(entries));
}

static void change_party(App *app, int change) {
    ladder_pick_party(app->client, app->client->ladder.party + change);
}

static void toggle_private(App *app, int unused) {
    ladder_set_private(app->client, !app->client->ladder.is_private);
}

// They stand shoulder to shoulder, with the leader in front.
static void draw_members(const Client *client, Canvas *canvas, const LoanView *loan) {
    enum { STRIDE = 18 };
    int count = loan ? loan->species_count : client->trainer.companions_count;
    int left = (SCREEN_WIDTH - count * STRIDE) / 2;
    draw_dusk(canvas, (Rect){0, 1, SCREEN_WIDTH, FIGURE_ROWS}, 2);
    draw_glow(canvas, (Rect){4, NAMES_Y - 7, SCREEN_WIDTH - 8, 7}, 14);
    for (int i = count - 1; i >= 0; i--) {
        const KnownSpecies *known =
            catalog_species(&client->catalog, loan ? loan->species[i] : client->trainer.companions[i].species);
        int x = left + i * STRIDE;
        if (!known) {
            continue;
        }
        draw_figure(canvas, (Rect){x - (FIGURE_WIDTH_MAX - STRIDE) / 2, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS},
                    &known->figure, (Pose){0});
        canvas_text(canvas, x + 2, NAMES_Y, STRIDE - 1, BOLD_INK(COLOUR_TEXT),
                    loan ? known->view.name : client->trainer.companions[i].name);
        draw_types(canvas, (Rect){x + 2, NAMES_Y + 1, STRIDE, 1}, 0, known->view.types, known->view.types_count);
    }
}

static void draw_party(App *app, Canvas *canvas) {
    const LadderMirror *ladder = &app->client->ladder;
    const LoanView *loan = ladder_loan(ladder, ladder->party);
    Rect row = {0, PARTY_Y, SCREEN_WIDTH, 1};
    draw_members(app->client, canvas, loan);
    draw_centred(canvas, row, BOLD_INK(COLOUR_LAMP),
                 say("←  %s%s, %d of %d  →", loan ? "Borrowed: " : "", loan ? loan->name : "Your own party",
                     ladder->party + 1, ladder->loans.parties_count + 1)
                     .text);
    draw_centred(canvas, (Rect){1, PARTY_Y + 1, SCREEN_WIDTH - 2, 2}, INK(COLOUR_DIM),
                 loan ? loan->advice
                      : "Levelling does not make them grow. Until you have four that are fully grown, you will do "
                        "better with a borrowed party.");
    app_add_hotspot(app, (Rect){0, 1, SCREEN_WIDTH / 2, PARTY_Y}, (Command){change_party, -1});
    app_add_hotspot(app, (Rect){SCREEN_WIDTH / 2, 1, SCREEN_WIDTH / 2, PARTY_Y}, (Command){change_party, 1});
}

static void draw_versus(App *app, Canvas *canvas) {
    const Client *client = app->client;
    draw_party(app, canvas);
    draw_heading(canvas, "Versus",
                 say("%s · rating %d · %s", client->trainer.name, client->trainer.rating,
                     client->ladder.is_private ? "your fights are private" : "anyone may watch")
                     .text);
    canvas_fill(canvas, (Rect){0, MENU_Y, SCREEN_WIDTH, MENU_ROWS + 1}, (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    for (int i = 0; i < COUNT_OF(entries); i++) {
        Rect place = {1 + i / MENU_ROWS * MENU_WIDTH, MENU_Y + i % MENU_ROWS, MENU_WIDTH - 2, 1};
        bool is_current = i == app->state.cursor;
        if (is_current) {
            canvas_fill(canvas, place, STYLE_SELECTED);
        }
        canvas_rune(canvas, place.x + 1, place.y, '1' + i, is_current ? STYLE_SELECTED : BOLD_INK(COLOUR_LAMP));
        canvas_text(canvas, place.x + 3, place.y, place.width - 3, is_current ? STYLE_SELECTED : INK(COLOUR_TEXT),
                    entries[i].label);
        app_add_hotspot(app, place, (Command){choose, i});
    }
    if (!draw_prospects(client, canvas, MENU_Y + MENU_ROWS)) {
        canvas_text(canvas, 2, MENU_Y + MENU_ROWS, SCREEN_WIDTH - 3, INK(COLOUR_DIM),
                    entries[app->state.cursor].advice);
    }
}

static KeyTable versus_keys(const App *app) {
    static const Binding rows[] = {
        {{'1'}, {choose, ANY_DIGIT}, IN_FOOTER, "1 2 3…", "choose"},
        {{PRESS_DOWN, 'j', PRESS_TAB, PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", "move"},
        {{PRESS_UP, 'k', PRESS_BACK_TAB, PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {choose_current}, IN_HELP, "Enter", "choose"},
        {{PRESS_RIGHT, 'l'}, {change_party, 1}, IN_FOOTER, "←→", "other parties"},
        {{PRESS_LEFT, 'h'}, {change_party, -1}, UNLISTED},
        {{'p'}, {toggle_private}, IN_FOOTER, "p", "private"},
        PROSPECT_KEYS,
        {{PRESS_ESCAPE, 'v', 'q'}, {command_turn_to, PAGE_MAP}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen versus_screen = {
    .help = "A rated fight pairs you with a player near your rating. Anyone may borrow a ready-made party, so you can "
            "win on your first day.\n"
            "You can look around while you wait, but starting another fight takes you out of the queue. If nobody "
            "comes, you are offered an unrated fight with the computer.",
    .draw = draw_versus,
    .keys = versus_keys,
};
