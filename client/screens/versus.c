// The way into everything that is done with other players, under the party that the player would bring.
#include "client/model/catalog/catalog.h"
#include "client/model/ladder/parties.h"
#include "client/model/teams/builder.h"
#include "client/model/tournaments/tournaments.h"
#include "client/model/trainers/trainer.h"
#include "client/model/versus/menus.h"
#include "client/screens/fight_parts.h"
#include "client/screens/hour.h"
#include "client/screens/list.h"
#include "client/screens/pending.h"
#include "client/text/ladder.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { NAMES_Y = 1 + FIGURE_ROWS, PARTY_Y = NAMES_Y + 2, MENU_Y = PARTY_Y + 3, MENU_ROWS = 3 };
enum { STRIDE = WIDE_WIDTH / PARTY_MAX };

typedef struct Member {
    const KnownSpecies *known; // NULL while it is being fetched
    const char *name;
    bool is_moonlit;
} Member;

static void change_party(App *app, int change) {
    ladder_pick_party(app->client,
                      int_wrap(client_ladder(app->client)->party + change, party_option_count(app->client)));
}

static void open_teams(App *app, int unused) {
    client_builder(app->client)->listed = client_ladder(app->client)->party;
    command_turn_to(app, STAGE_TEAMS);
}

static void toggle_private(App *app, int unused) {
    ladder_set_private(app->client, !client_ladder(app->client)->is_private);
}

static Member member_of(const Client *client, const PartyOption *option, int slot) {
    const KnownSpecies *known = catalog_species(client_catalog(client), option->team.species[slot]);
    if (option->source == PARTY_OWN) {
        return (Member){known, client_trainer(client)->companions[slot].name,
                        client_trainer(client)->companions[slot].moonlit};
    }
    return (Member){known, known ? known->view.name : ""};
}

static void draw_member(Canvas *canvas, int x, Member member, Pose pose) {
    draw_figure(canvas, (Rect){x, 1, FIGURE_WIDTH_MAX, FIGURE_ROWS}, known_figure(member.known, member.is_moonlit),
                pose);
}

static void draw_plate(Canvas *canvas, int x, int y, Member member) {
    canvas_text(canvas, x, y, NAME_COLUMNS, BOLD_INK(COLOUR_TEXT), member.name);
    if (member.known) {
        draw_types(canvas, (Rect){x, y + 1, NAME_COLUMNS, 1}, 0, member.known->view.types,
                   member.known->view.types_count);
    }
}

// Eighty columns hold only two figures, so there the first two stand on either side of a list of them all.
static void draw_members(const Client *client, Canvas *canvas, const PartyOption *option) {
    int count = option->team.count;
    int rows_each = count > PARTY_MAX ? 2 : 3;
    int width = canvas->frame.width;
    bool is_abreast = count * STRIDE <= width;
    Rect roster = {FIGURE_WIDTH_MAX, 1, width - 2 * FIGURE_WIDTH_MAX, rows_each * (count - 1) + 4};
    draw_landscape(canvas, (Rect){0, 1, width, FIGURE_ROWS}, 2, plain_landscape(client));
    draw_glow(canvas, (Rect){4, NAMES_Y - 7, width - 8, 7}, 14);
    if (!is_abreast) {
        draw_member(canvas, 0, member_of(client, option, 0), (Pose){0});
        draw_member(canvas, roster.x + roster.width, member_of(client, option, 1), (Pose){.faces_left = true});
        draw_box(canvas, roster, COLOUR_RULE, "");
    }
    for (int i = 0; i < count; i++) {
        Member member = member_of(client, option, i);
        int x = (width - count * STRIDE) / 2 + i * STRIDE;
        if (is_abreast) {
            draw_member(canvas, x, member, (Pose){0});
            draw_plate(canvas, x + STRIDE / 3, NAMES_Y, member);
        } else {
            draw_plate(canvas, roster.x + 2, roster.y + 1 + rows_each * i, member);
        }
    }
}

static Sentence word_advice(const App *app, const PartyOption *option) {
    const char *refusal = client_ladder(app->client)->refusal;
    Sentence advice = party_advice(option);
    if (refusal[0] != '\0') {
        advice = say("%s", refusal);
        add_sentence(&advice, with_keys(app, TEXT_WAYS_FORWARD).text);
    }
    return advice.text[0] != '\0' ? advice : with_keys(app, TEXT_ADVICE_ON_SAVED_TEAM);
}

static void draw_party(App *app, Canvas *canvas) {
    const LadderMirror *ladder = client_ladder(app->client);
    PartyOption option = party_option(app->client, ladder->party);
    int width = canvas->frame.width;
    Rect row = {0, PARTY_Y, width, 1};
    Sentence name = option.source == PARTY_OWN ? say("%s", option.name)
                                               : say(option.loan ? TEXT_BORROWED : TEXT_SAVED_TEAM, option.name);
    draw_members(app->client, canvas, &option);
    draw_centred(canvas, row, BOLD_INK(COLOUR_LAMP),
                 say(TEXT_PARTY_PICKER, name.text, ladder->party + 1, party_option_count(app->client)).text);
    draw_centred(canvas, (Rect){1, PARTY_Y + 1, width - 2, 2},
                 INK(ladder->refusal[0] != '\0' ? COLOUR_BAD : COLOUR_DIM), word_advice(app, &option).text);
    app_add_hotspot(app, (Rect){0, 1, width / 2, PARTY_Y}, (Command){change_party, -1});
    app_add_hotspot(app, (Rect){width / 2, 1, width / 2, PARTY_Y}, (Command){change_party, 1});
}

// Each column is as wide as its longest label.
static void draw_menu_columns(App *app, Canvas *canvas, const Menu *menu, int x) {
    enum { KEY_COLUMNS = 4 };
    for (int first = 0; first < menu->count; first += MENU_ROWS) {
        int end = int_min(first + MENU_ROWS, menu->count);
        int width = 0;
        for (int i = first; i < end; i++) {
            width = int_max(width, KEY_COLUMNS + text_columns(menu->rows[i].label) + 1);
        }
        for (int i = first; i < end; i++) {
            draw_menu_item(app, canvas, (Rect){x, MENU_Y + i - first, width, 1},
                           menu_item(menu, i, command_choose_index), i == app->state.cursor);
        }
        x += width;
    }
}

static void draw_versus(App *app, Canvas *canvas) {
    const Client *client = app->client;
    Menu menu;
    screen_menu(app, &menu);
    int left = (canvas->frame.width - SCREEN_WIDTH) / 2;
    draw_party(app, canvas);
    draw_heading(canvas, TEXT_VERSUS,
                 say(TEXT_VERSUS_HEADING, client_trainer(client)->name, client_trainer(client)->rating,
                     client_ladder(client)->is_private ? TEXT_YOUR_FIGHTS_ARE_PRIVATE : TEXT_ANYONE_MAY_WATCH)
                     .text);
    canvas_fill(canvas, (Rect){0, MENU_Y, canvas->frame.width, MENU_ROWS + 1},
                (Style){COLOUR_TEXT, COLOUR_TRAY, PLAIN});
    draw_menu_columns(app, canvas, &menu, left + 1);
    if (!draw_pending(app, canvas, MENU_Y + MENU_ROWS)) {
        canvas_text(canvas, left + 2, MENU_Y + MENU_ROWS, SCREEN_WIDTH - 3, INK(COLOUR_DIM),
                    menu.rows[app->state.cursor].advice);
    }
}

static KeyTable versus_keys(const App *app) {
    static const Binding rows[] = {
        {{'1'}, {command_choose_index, ANY_DIGIT}, IN_FOOTER, "1 2 3…", LEGEND_CHOOSE},
        {{TOURNAMENTS_KEY}, {command_choose_key, TOURNAMENTS_KEY}, UNLISTED},
        {{PRESS_DOWN, 'j', PRESS_TAB, PRESS_WHEEL_DOWN}, {command_move_in_menu, 1}, IN_HELP, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, 'k', PRESS_BACK_TAB, PRESS_WHEEL_UP}, {command_move_in_menu, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {command_choose_current}, IN_HELP, "Enter", LEGEND_CHOOSE},
        {{PRESS_RIGHT, 'l'}, {change_party, 1}, IN_FOOTER, "←→", LEGEND_OTHER_PARTIES},
        {{PRESS_LEFT, 'h'}, {change_party, -1}, UNLISTED},
        {{'t'}, {open_teams}, IN_FOOTER, "t", LEGEND_BUILD_TEAMS},
        {{'p'}, {toggle_private}, IN_FOOTER, "p", LEGEND_PRIVATE},
        PENDING_KEYS,
        {{PRESS_ESCAPE, 'v', 'q'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen versus_screen = {
    .menu = versus_menu,
    .help = HELP_VERSUS,
    .extent = EXTENT_WIDE,
    .draw = draw_versus,
    .keys = versus_keys,
};
