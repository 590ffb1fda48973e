// Who is online, and the player's friends and blocks.
#include "client/model/contacts/directory.h"
#include "client/model/contacts/menus.h"
#include "client/model/contacts/profile.h"
#include "client/model/watching/watch.h"
#include "client/screens/list.h"
#include "client/screens/moderator_mark.h"
#include "client/screens/screens.h"
#include "client/text/contacts.h"
#include "client/text/watching.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

enum { LIST_Y = 4, NAME_X = 3, RELATION_X = 24, RATING_X = 32, DOING_X = 40 };

static void move(App *app, int change) {
    directory_move(app->client, client_directory(app->client)->cursor + change);
}

static void open_row(App *app, int index) {
    const PresenceView *player = directory_row(client_directory(app->client), index);
    if (player) {
        directory_move(app->client, index);
        profile_open(app->client, player->name);
    }
}

static void open_current(App *app, int unused) {
    open_row(app, client_directory(app->client)->cursor);
}

static void watch_current(App *app, int unused) {
    const Directory *directory = client_directory(app->client);
    const PresenceView *player = directory_row(directory, directory->cursor);
    if (player) {
        watch_player(app->client, player->name);
    }
}

static void show_listing(App *app, int listing) {
    directory_show(app->client, (Listing)listing);
}

static void show_other_listing(App *app, int unused) {
    show_listing(app, client_directory(app->client)->listing == LISTING_ONLINE ? LISTING_CONTACTS : LISTING_ONLINE);
}

static void ask_name(App *app, int unused) {
    popup_show(app, find_player_menu, NULL);
}

static void draw_player(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const PresenceView *player = directory_row(client_directory(app->client), row.index);
    bool is_online = player->activity != ACTIVITY_OFFLINE;
    Style style = row_style(row, INK(is_online ? COLOUR_TEXT : COLOUR_DIM));
    int y = row.rect.y;
    canvas_rune(canvas, 1, y, is_online ? U'●' : U'○', row_style(row, INK(is_online ? COLOUR_GOOD : COLOUR_DIM)));
    canvas_text(canvas, NAME_X, y, NAME_COLUMNS, style, player->name);
    canvas_text(canvas, RELATION_X, y, 7,
                row_style(row, INK(player->relation == RELATION_BLOCKED ? COLOUR_BAD : COLOUR_GOOD)),
                text_equal(player->name, app->client->link.player_name) ? TEXT_YOU : relation_label(player->relation));
    if (is_online) {
        canvas_print(canvas, RATING_X, y, 6, style, "%6d", player->rating);
    }
    int mark_x = row.rect.width - MODERATOR_MARK_COLUMNS;
    bool is_moderator = player->role == ACCOUNT_MODERATOR;
    int right = is_moderator ? mark_x - 1 : row.rect.width;
    int end = canvas_text(canvas, DOING_X, y, right - DOING_X, style, word_presence(player).text);
    if (player->title && end + 1 + text_columns(player->title) <= right) {
        draw_flush_right(canvas, right, y, row_style(row, INK(COLOUR_LAMP)), player->title);
    }
    if (is_moderator) {
        draw_moderator_mark(canvas, mark_x, y);
    }
}

static void draw_players(App *app, Canvas *canvas) {
    const Directory *directory = client_directory(app->client);
    bool is_online = directory->listing == LISTING_ONLINE;
    int total = int_min(directory->page.total, VALUE_MAX);
    Sentence count = is_online ? say(TEXT_ONLINE_COUNT, total) : say(TEXT_CONTACTS_OUT_OF, total, CONTACTS_MAX);
    draw_heading(canvas, TEXT_PLAYERS, directory->has_page ? count.text : "");
    int x = draw_tab(app, canvas, 1, TEXT_ONLINE, is_online, (Command){show_listing, LISTING_ONLINE});
    draw_tab(app, canvas, x, TEXT_FRIENDS_AND_BLOCKED, !is_online, (Command){show_listing, LISTING_CONTACTS});
    if (total > 0) {
        canvas_text(canvas, NAME_X, LIST_Y - 1, 4, INK(COLOUR_DIM), TEXT_NAME);
        canvas_text(canvas, RATING_X, LIST_Y - 1, 20, INK(COLOUR_DIM), TEXT_RATING_NOW);
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, SCREEN_WIDTH),
                      .count = total,
                      .cursor = directory->cursor,
                      .is_paged = true,
                      .page_offset = directory->page_offset,
                      .page_count = directory->page.players_count,
                      .if_empty = directory->has_page ? TEXT_NO_CONTACTS : NULL,
                      .draw_row = draw_player,
                      .on_click = open_row});
}

static KeyTable players_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current}, IN_FOOTER, "Enter", LEGEND_PROFILE},
        {{PRESS_TAB, PRESS_BACK_TAB}, {show_other_listing}, IN_FOOTER, "Tab", LEGEND_OTHER_LIST},
        {{'/'}, {ask_name}, IN_FOOTER, "/", LEGEND_FIND_BY_NAME},
        {{'w'}, {watch_current}, IN_FOOTER, "w", LEGEND_WATCH},
        LIST_KEYS(move),
        {{'t'}, {command_turn_to, STAGE_CHAT}, IN_HELP, "t", LEGEND_CHAT},
    };
    static const Binding back = {{PRESS_ESCAPE, 'q', 'o'}, {command_go_home}, IN_FOOTER, "Esc", LEGEND_BACK};
    KeyTable table = KEY_TABLE(rows);
    keys_add_shortcuts(&table, app->client);
    keys_add(&table, &back, 1);
    return table;
}

const Screen players_screen = {
    .help = HELP_PLAYERS,
    .extent = EXTENT_TALL,
    .draw = draw_players,
    .keys = players_keys,
};
