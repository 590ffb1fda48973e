// The way into everything that is done with other players, under the party that the player would bring.
#include "client/screens/versus.h"

#include "client/screens/fight_parts.h"
#include "client/screens/list.h"
#include "common/base/memory.h"
#include "common/base/number.h"

enum { NAMES_Y = 1 + FIGURE_ROWS, PARTY_Y = NAMES_Y + 2, MENU_Y = PARTY_Y + 3, MENU_ROWS = 3, MENU_WIDTH = 26 };
enum { STRIDE = WIDE_WIDTH / PARTY_MAX };

typedef struct Entry {
    const char *label;
    Command command;
    const char *advice;
} Entry;

typedef struct Member {
    const KnownSpecies *known; // NULL while it is being fetched
    const char *name;
} Member;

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

static Member member_of(const Client *client, const LoanView *loan, int slot) {
    if (!loan) {
        const CreatureView *own = &client->trainer.companions[slot];
        return (Member){catalog_species(&client->catalog, own->species), own->name};
    }
    const KnownSpecies *known = catalog_species(&client->catalog, loan->species[slot]);
    return (Member){known, known ? known->view.name : ""};
}

static void draw_member(Canvas *canvas, int x, Member member, Pose pose) {
    draw_figure(canvas, (Rect){x, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS}, member.known ? &member.known->figure : NULL, pose);
}

static void draw_plate(Canvas *canvas, int x, int y, Member member) {
    canvas_text(canvas, x, y, NAME_COLUMNS, BOLD_INK(COLOUR_TEXT), member.name);
    if (member.known) {
        draw_types(canvas, (Rect){x, y + 1, NAME_COLUMNS, 1}, 0, member.known->view.types,
                   member.known->view.types_count);
    }
}

// Eighty columns hold only two figures, so there the first two stand on either side of a list of them all.
static void draw_members(const Client *client, Canvas *canvas, const LoanView *loan) {
    int count = loan ? loan->species_count : client->trainer.companions_count;
    int width = canvas->frame.width;
    bool is_abreast = count * STRIDE <= width;
    Rect roster = {FIGURE_WIDTH_MAX, 1, width - 2 * FIGURE_WIDTH_MAX, 3 * count + 1};
    draw_dusk(canvas, (Rect){0, 1, width, FIGURE_ROWS}, 2);
    draw_glow(canvas, (Rect){4, NAMES_Y - 7, width - 8, 7}, 14);
    if (!is_abreast) {
        draw_member(canvas, 0, member_of(client, loan, 0), (Pose){0});
        draw_member(canvas, roster.x + roster.width, member_of(client, loan, 1), (Pose){.faces_left = true});
        draw_box(canvas, roster, COLOUR_RULE, "");
    }
    for (int i = 0; i < count; i++) {
        Member member = member_of(client, loan, i);
        int x = (width - count * STRIDE) / 2 + i * STRIDE;
        if (is_abreast) {
            draw_member(canvas, x, member, (Pose){0});
            draw_plate(canvas, x + STRIDE / 3, NAMES_Y, member);
        } else {
            draw_plate(canvas, roster.x + 2, roster.y + 1 + 3 * i, member);
        }
    }
}

static void draw_party(App *app, Canvas *canvas) {
    const LadderMirror *ladder = &app->client->ladder;
    const LoanView *loan = ladder_loan(ladder, ladder->party);
    int width = canvas->frame.width;
    Rect row = {0, PARTY_Y, width, 1};
    draw_members(app->client, canvas, loan);
    draw_centred(canvas, row, BOLD_INK(COLOUR_LAMP),
                 say("←  %s%s, %d of %d  →", loan ? "Borrowed: " : "", loan ? loan->name : "Your own party",
                     ladder->party + 1, ladder->loans.parties_count + 1)
                     .text);
    draw_centred(canvas, (Rect){1, PARTY_Y + 1, width - 2, 2}, INK(COLOUR_DIM),
                 loan ? loan->advice
                      : "Levelling does not make them grow. Until you have four that are fully grown, you will do "
                        "better with a borrowed party.");
    app_add_hotspot(app, (Rect){0, 1, width / 2, PARTY_Y}, (Command){change_party, -1});
    app_add_hotspot(app, (Rect){width / 2, 1, width / 2, PARTY_Y}, (Command){change_party, 1});
}

static void draw_versus(App *app, Canvas *canvas) {
    const Client *client = app->client;
    int left = (canvas->frame.width - SCREEN_WIDTH) / 2;
    draw_party(app, canvas);
    draw_heading(canvas, "Versus",
                 say("%s · rating %d · %s", client->trainer.name, client->trainer.rating,
                     client->ladder.is_private ? "your fights are private" : "anyone may watch")
                     .text);
    canvas_fill(canvas, (Rect){0, MENU_Y, canvas->frame.width, MENU_ROWS + 1},
                (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    for (int i = 0; i < COUNT_OF(entries); i++) {
        Rect place = {left + 1 + i / MENU_ROWS * MENU_WIDTH, MENU_Y + i % MENU_ROWS, MENU_WIDTH - 2, 1};
        draw_menu_item(app, canvas, place, (MenuItem){'1' + i, entries[i].label, COLOUR_TEXT, {choose, i}},
                       i == app->state.cursor);
    }
    if (!draw_prospects(app, canvas, MENU_Y + MENU_ROWS)) {
        canvas_text(canvas, left + 2, MENU_Y + MENU_ROWS, SCREEN_WIDTH - 3, INK(COLOUR_DIM),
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
    .extent = EXTENT_WIDE,
    .draw = draw_versus,
    .keys = versus_keys,
};
