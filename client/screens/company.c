// The company's page: how each member fares, and what can be done about them.
#include "client/screens/company.h"

#include "client/model/company/company.h"
#include "client/model/company/menus.h"
#include "client/model/world/world.h"
#include "client/screens/list.h"
#include "client/text/company.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { CARDS_Y = 2, CARD_ROWS = 3, PLACE_X = 19, FACTS_X = 52, METER_X = 71, METER_WIDTH = 8 };

static const char *roster_remark(const Client *client, const MemberView *member) {
    if (!member->map || !member->place) {
        return TEXT_MEMBER_AWAY;
    }
    if (member->activity == ACTIVITY_FIGHTING) {
        return TEXT_MEMBER_FIGHTS;
    }
    if (text_equal(member->name, client_company(client)->followed)) {
        return TEXT_MEMBER_FOLLOWED;
    }
    return text_equal(member->map, client_world(client)->confirmed.map) ? TEXT_MEMBER_HERE : member->place;
}

void draw_company_roster(App *app, Canvas *canvas, Rect rect) {
    enum { SMALL_METER = 4 };
    const CompanyView *view = &client_company(app->client)->view;
    for (int i = 0; i < view->members_count; i++) {
        const MemberView *member = &view->members[i];
        if (company_is_self(app->client, member)) {
            continue;
        }
        const char *remark = roster_remark(app->client, member);
        int meter = member->max_hp > 0 ? SMALL_METER + 1 : 0;
        Rect row = {rect.x, rect.y++, text_columns(member->name) + meter + text_columns(remark) + 3, 1};
        canvas_fill(canvas, row, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
        int x = canvas_text(canvas, row.x + 1, row.y, row.width, BOLD_INK(meter > 0 ? COLOUR_GOOD : COLOUR_DIM),
                            member->name);
        if (meter > 0) {
            draw_hp_meter(canvas, (Rect){x + 1, row.y, SMALL_METER, 1}, member->hp, member->max_hp);
        }
        canvas_text(canvas, x + meter + 1, row.y, row.width, INK(COLOUR_DIM), remark);
        app_add_hotspot(app, row, (Command){command_turn_to, STAGE_COMPANY});
    }
}

static void draw_card(const Client *client, Canvas *canvas, int y, const MemberView *member) {
    Colour colour = company_is_self(client, member) ? COLOUR_FLAME : COLOUR_GOOD;
    bool is_away = member->activity == ACTIVITY_OFFLINE;
    canvas_text(canvas, 1, y, PLACE_X - 2, BOLD_INK(is_away ? COLOUR_DIM : colour), member->name);
    canvas_text(canvas, PLACE_X, y, FACTS_X - PLACE_X - 1, INK(is_away ? COLOUR_DIM : COLOUR_TEXT),
                word_whereabouts(member).text);
    if (member->max_hp > 0) {
        canvas_print(canvas, FACTS_X, y, METER_X - FACTS_X - 1, INK(COLOUR_DIM), TEXT_MEMBER_FACTS, member->level,
                     member->beacons);
        draw_hp_meter(canvas, (Rect){METER_X, y, METER_WIDTH, 1}, member->hp, member->max_hp);
    }
    if (member->goal) {
        canvas_print(canvas, 1, y + 1, SCREEN_WIDTH - 1, INK(COLOUR_DIM), "→ %s", member->goal);
    }
}

static void draw_company(App *app, Canvas *canvas) {
    const CompanyView *view = &client_company(app->client)->view;
    int count = view->members_count;
    draw_heading(canvas, TEXT_COMPANY, count > 0 ? say(TEXT_COMPANY_COUNT, count, COMPANY_MAX).text : "");
    if (count == 0) {
        draw_paragraph(canvas, (Rect){1, CARDS_Y, SCREEN_WIDTH - 2, CARD_ROWS}, INK(COLOUR_TEXT), TEXT_NO_COMPANY);
    }
    for (int i = 0; i < count; i++) {
        draw_card(app->client, canvas, CARDS_Y + i * CARD_ROWS, &view->members[i]);
    }
    Menu menu;
    screen_menu(app, &menu);
    app->state.cursor = int_clamp(app->state.cursor, 0, menu.count - 1);
    for (int i = 0; i < menu.count; i++) {
        draw_menu_item(app, canvas, (Rect){1, CARDS_Y + int_max(count, 1) * CARD_ROWS + i, FACTS_X, 1},
                       menu_item(&menu, i, command_choose_index), i == app->state.cursor);
    }
}

static KeyTable company_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_DOWN, 'j'}, {command_move_in_menu, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, 'k'}, {command_move_in_menu, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {command_choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{'1'}, {command_choose_index, ANY_DIGIT}, IN_HELP, "1-9", LEGEND_CHOOSE_AT_ONCE},
        {{'s'}, {command_choose_key, 's'}, UNLISTED},
        {{'+'}, {command_choose_key, '+'}, UNLISTED},
        {{'i'}, {command_choose_key, 'i'}, UNLISTED},
        {{'x'}, {command_choose_key, 'x'}, UNLISTED},
        {{PRESS_ESCAPE, 'q', 'g'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen company_screen = {
    .menu = company_menu,
    .shortcut = {{'g'}, {command_turn_to, STAGE_COMPANY}, IN_HELP, "g", LEGEND_COMPANY},
    .help = HELP_COMPANY,
    .draw = draw_company,
    .keys = company_keys,
};
