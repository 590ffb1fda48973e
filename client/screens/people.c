// Who is online, and the player's friends and blocks.
#include "client/screens/social.h"

#include "client/screens/list.h"
#include "client/screens/screens.h"
#include "client/ui/social_wording.h"
#include "common/base/number.h"

enum { LIST_Y = 4, NAME_X = 3, RELATION_X = 24, RATING_X = 32, DOING_X = 40 };

void command_go_home(App *app, int unused) {
    flow_turn_to(app->client, app->client->flow.home);
}

static void move(App *app, int change) {
    directory_move(app->client, app->client->social.directory.cursor + change);
}

static void open_row(App *app, int index) {
    const PresenceView *player = directory_row(&app->client->social.directory, index);
    if (player) {
        directory_move(app->client, index);
        show_profile(app, player->name);
    }
}

static void open_current(App *app, int unused) {
    open_row(app, app->client->social.directory.cursor);
}

static void show_listing(App *app, int listing) {
    directory_show(app->client, (Listing)listing);
}

static void show_other_listing(App *app, int unused) {
    show_listing(app, app->client->social.directory.listing == LISTING_ONLINE ? LISTING_CONTACTS : LISTING_ONLINE);
}

static void ask_name(App *app, int unused) {
    popup_open(app, "A player's name, online or not")->on_submit = show_profile;
}

static void draw_player(App *app, Canvas *canvas, ListRow row, const void *unused) {
    const PresenceView *player = directory_row(&app->client->social.directory, row.index);
    bool is_online = player->activity != ACTIVITY_OFFLINE;
    Style style = row_style(row, INK(is_online ? COLOUR_TEXT : COLOUR_DIM));
    int y = row.rect.y;
    canvas_rune(canvas, 1, y, is_online ? U'●' : U'○', row_style(row, INK(is_online ? COLOUR_GOOD : COLOUR_DIM)));
    canvas_text(canvas, NAME_X, y, NAME_COLUMNS, style, player->name);
    canvas_text(canvas, RELATION_X, y, 7,
                row_style(row, INK(player->relation == RELATION_BLOCKED ? COLOUR_BAD : COLOUR_GOOD)),
                text_equal(player->name, app->client->link.player_name) ? "you" : relation_label(player->relation));
    if (is_online) {
        canvas_print(canvas, RATING_X, y, 6, style, "%6d", player->rating);
    }
    canvas_text(canvas, DOING_X, y, row.rect.width - DOING_X, style, word_presence(player).text);
}

static void draw_people(App *app, Canvas *canvas) {
    const Directory *directory = &app->client->social.directory;
    bool is_online = directory->listing == LISTING_ONLINE;
    int total = int_min(directory->page.total, VALUE_MAX);
    Sentence count = is_online ? say("%d online", total) : say("%d of %d contacts", total, CONTACTS_MAX);
    draw_heading(canvas, "Players", directory->has_page ? count.text : "");
    int x = draw_tab(app, canvas, 1, "Online", is_online, (Command){show_listing, LISTING_ONLINE});
    draw_tab(app, canvas, x, "Friends and blocked", !is_online, (Command){show_listing, LISTING_CONTACTS});
    if (total > 0) {
        canvas_text(canvas, NAME_X, LIST_Y - 1, 4, INK(COLOUR_DIM), "Name");
        canvas_text(canvas, RATING_X, LIST_Y - 1, 20, INK(COLOUR_DIM), "Rating  Now");
    }
    draw_list(app, canvas,
              &(List){.rect = list_rect(canvas, LIST_Y, SCREEN_WIDTH),
                      .count = total,
                      .cursor = directory->cursor,
                      .is_paged = true,
                      .page_offset = directory->page_offset,
                      .page_count = directory->page.players_count,
                      .if_empty = directory->has_page
                                      ? "Nobody yet.\nOpen a player's profile and press {f} to make them a friend."
                                      : NULL,
                      .draw_row = draw_player,
                      .on_click = open_row});
}

static KeyTable people_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current}, IN_FOOTER, "Enter", "profile"},
        {{PRESS_TAB, PRESS_BACK_TAB}, {show_other_listing}, IN_FOOTER, "Tab", "other list"},
        {{'/'}, {ask_name}, IN_FOOTER, "/", "find by name"},
        LIST_KEYS(move),
        {{'t'}, {command_turn_to, PAGE_CHAT}, IN_HELP, "t", "chat"},
        {{'r'}, {command_turn_to, PAGE_TRADES}, IN_HELP, "r", "trades"},
        {{PRESS_ESCAPE, 'q', 'o'}, {command_go_home}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen people_screen = {
    .help = "Who is online, and your friends and those whom you block. From a profile you can message, challenge, "
            "watch, trade with, befriend, block or report a player.",
    .extent = EXTENT_TALL,
    .draw = draw_people,
    .keys = people_keys,
};
