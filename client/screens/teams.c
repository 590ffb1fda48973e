// Every team that the player could bring: ready-made, their own party, and those that they have saved.
#include "client/text/teams.h"
#include "client/model/ladder/parties.h"
#include "client/model/teams/builder.h"
#include "client/model/teams/menus.h"
#include "client/screens/list.h"
#include "client/screens/team_parts.h"
#include "client/text/picking.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum {
    LIST_WIDTH = 26,
    MEMBERS_X = LIST_WIDTH + 2,
    MEMBERS_WIDTH = SCREEN_WIDTH - MEMBERS_X - 1,
    ADVICE_Y = 2 + 2 * TEAM_SPECIES_MAX,
    COVERAGE_Y = ADVICE_Y + 2,
    SHARE_Y = COVERAGE_Y + COVERAGE_ROWS,
};

static int listed(const Client *client) {
    return int_min(client_builder(client)->listed, party_option_count(client) - 1);
}

static void select_row(App *app, int index) {
    client_builder(app->client)->listed = int_clamp(index, 0, party_option_count(app->client) - 1);
}

static void move(App *app, int change) {
    select_row(app, listed(app->client) + change);
}

static void ask_what(App *app, int unused) {
    popup_show(app, team_menu, &(MenuRow){.value = listed(app->client)});
}

static void click_row(App *app, int index) {
    if (index == listed(app->client)) {
        ask_what(app, 0);
    }
    select_row(app, index);
}

static void draw_row(App *app, Canvas *canvas, ListRow row, const void *unused) {
    PartyOption option = party_option(app->client, row.index);
    bool is_brought = row.index == client_ladder(app->client)->party;
    canvas_text(canvas, 1, row.rect.y, 1, row_style(row, INK(COLOUR_LAMP)), is_brought ? "●" : "");
    canvas_text(canvas, 3, row.rect.y, NAME_COLUMNS, row_style(row, INK(option.saved ? COLOUR_MOON : COLOUR_TEXT)),
                option.name);
}

static void draw_member(Canvas *canvas, int y, const CandidateView *member) {
    enum { TYPES_AT = SPECIES_NAME_COLUMNS + 2 };
    canvas_text(canvas, MEMBERS_X, y, SPECIES_NAME_COLUMNS, BOLD_INK(member->barred ? COLOUR_BAD : COLOUR_TEXT),
                member->name);
    draw_types(canvas, (Rect){MEMBERS_X + TYPES_AT, y, MEMBERS_WIDTH - TYPES_AT, 1}, 0, member->types,
               member->types_count);
    draw_flush_right(canvas, SCREEN_WIDTH - 1, y, INK(COLOUR_DIM), say(TEXT_SPEED_OF, member->speed).text);
    canvas_text(canvas, MEMBERS_X + TYPES_AT, y + 1, MEMBERS_WIDTH - TYPES_AT, INK(COLOUR_DIM),
                word_kit_names(member->normal_effect, member->special_effect, member->trait).text);
}

static void draw_teams(App *app, Canvas *canvas) {
    const Client *client = app->client;
    const Candidates *candidates = &client_builder(client)->candidates;
    PartyOption option = party_option(client, listed(client));
    draw_heading(canvas, TEXT_TEAMS,
                 say(TEXT_TEAMS_HEADING, client_ladder(client)->saved.teams_count, SAVED_TEAMS_MAX).text);
    draw_list(app, canvas,
              &(List){.rect = {0, 2, LIST_WIDTH - 1, COVERAGE_Y - 3},
                      .count = party_option_count(client),
                      .cursor = listed(client),
                      .draw_row = draw_row,
                      .on_click = click_row});
    for (int i = 0; i < option.team.count; i++) {
        const CandidateView *member = candidate_of(candidates, option.team.species[i]);
        if (member) {
            draw_member(canvas, 2 + 2 * i, member);
        }
    }
    draw_paragraph(canvas, (Rect){MEMBERS_X, ADVICE_Y, MEMBERS_WIDTH, 2}, INK(option.saved ? COLOUR_BAD : COLOUR_DIM),
                   option.source == PARTY_OWN ? "" : party_advice(&option).text);
    Coverage coverage = coverage_of(candidates, &option.team);
    draw_coverage(canvas, COVERAGE_Y, &coverage, NULL,
                  word_team_fault(candidates, builder_format(client), &option.team).text);
    canvas_text(canvas, 1, SHARE_Y, SCREEN_WIDTH - 2, INK(COLOUR_DIM),
                option.saved ? TEXT_SHARE_THIS_LINE : TEXT_COPY_TO_CHANGE);
    // Nothing else is on these rows, so that dragging across them copies only the text.
    draw_paragraph(canvas, (Rect){1, SHARE_Y + 1, SCREEN_WIDTH - 2, 2}, INK(COLOUR_MOON),
                   option.saved ? option.saved->text : "");
}

static KeyTable teams_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {ask_what}, IN_FOOTER, "Enter", LEGEND_USE_TEAM},
        {{'n'}, {command_choose_key, 'n'}, IN_FOOTER, "n", LEGEND_NEW_TEAM},
        {{'p'}, {command_choose_key, 'p'}, IN_FOOTER, "p", LEGEND_PASTE_TEAM},
        LIST_KEYS(move),
        {{PRESS_ESCAPE, 'q', 't'}, {command_turn_to, STAGE_VERSUS}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen teams_screen = {
    .menu = new_team_menu,
    .help = HELP_TEAMS,
    .draw = draw_teams,
    .keys = teams_keys,
};
