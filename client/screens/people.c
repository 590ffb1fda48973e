// Who is online, and the player's friends and blocks.
#include "client/screens/social.h"

#include "client/screens/screens.h"
#include "client/ui/social_wording.h"
#include "common/base/number.h"

static const Rect list = {0, 4, SCREEN_WIDTH - 1, SCREEN_HEIGHT - 5};
enum { NAME_X = 3, RELATION_X = 24, RATING_X = 32, DOING_X = 40 };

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

static int draw_tab(App *app, Canvas *canvas, int x, Listing listing, const char *label) {
    bool is_current = app->client->social.directory.listing == listing;
    Style style = is_current ? (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT} : INK(COLOUR_DIM);
    int end = canvas_print(canvas, x, 1, 30, style, " %s ", label);
    app_add_hotspot(app, (Rect){x, 1, end - x, 1}, (Command){show_listing, (int)listing});
    return end + 1;
}

static void draw_player(const Client *client, Canvas *canvas, Rect row, const PresenceView *player, bool is_current) {
    bool is_online = player->activity != ACTIVITY_OFFLINE;
    Style style = is_current ? STYLE_SELECTED : INK(is_online ? COLOUR_TEXT : COLOUR_DIM);
    Style mark = INK(player->relation == RELATION_BLOCKED ? COLOUR_BAD : COLOUR_GOOD);
    canvas_fill(canvas, row, style);
    canvas_rune(canvas, 1, row.y, is_online ? U'●' : U'○', is_current || !is_online ? style : INK(COLOUR_GOOD));
    canvas_text(canvas, NAME_X, row.y, NAME_COLUMNS, style, player->name);
    canvas_text(canvas, RELATION_X, row.y, 7, is_current ? style : mark,
                text_equal(player->name, client->link.player_name) ? "you" : relation_label(player->relation));
    if (is_online) {
        canvas_print(canvas, RATING_X, row.y, 6, style, "%6d", player->rating);
    }
    canvas_text(canvas, DOING_X, row.y, row.width - DOING_X, style, word_presence(player).text);
}

static void draw_people(App *app, Canvas *canvas) {
    const Directory *directory = &app->client->social.directory;
    int total = int_min(directory->page.total, VALUE_MAX);
    int first = app->state.scroll = list_scroll(app->state.scroll, directory->cursor, total, list.height);
    char count[48];
    text_format(count, sizeof count, directory->listing == LISTING_ONLINE ? "%d online" : "%d of %d contacts", total,
                CONTACTS_MAX);
    draw_heading(canvas, "Players", directory->has_page ? count : "");
    draw_tab(app, canvas, draw_tab(app, canvas, 1, LISTING_ONLINE, "Online"), LISTING_CONTACTS, "Friends and blocked");
    canvas_text(canvas, NAME_X, list.y - 1, 4, INK(COLOUR_DIM), "Name");
    canvas_text(canvas, RATING_X, list.y - 1, 20, INK(COLOUR_DIM), "Rating  Now");
    for (int i = first; i < first + list.height; i++) {
        Rect row = {list.x, list.y + i - first, list.width, 1};
        if (directory_row(directory, i)) {
            draw_player(app->client, canvas, row, directory_row(directory, i), i == directory->cursor);
            app_add_hotspot(app, row, (Command){open_row, i});
        }
    }
    if (directory->has_page && total == 0) {
        draw_centred(canvas, (Rect){0, 10, SCREEN_WIDTH, 2}, INK(COLOUR_LAMP),
                     "Nobody yet. Open a player's profile and press f to make them a friend.");
    }
    if (total > list.height) {
        draw_scrollbar(canvas, (Rect){list.width, list.y, 1, list.height}, first, total);
    }
}

static KeyTable people_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_ENTER, ' '}, {open_current}, IN_FOOTER, "Enter", "profile"},
        {{PRESS_TAB, PRESS_BACK_TAB}, {show_other_listing}, IN_FOOTER, "Tab", "other list"},
        {{'/'}, {ask_name}, IN_FOOTER, "/", "find by name"},
        LIST_KEYS(move),
        {{'t'}, {command_turn_to, PAGE_CHAT}, IN_HELP, "t", "chat"},
        {{'r'}, {command_turn_to, PAGE_TRADES}, IN_HELP, "r", "trades"},
        {{PRESS_ESCAPE, 'q', 'o'}, {command_turn_to, PAGE_MAP}, IN_FOOTER, "Esc", "back"},
    };
    return KEY_TABLE(rows);
}

const Screen people_screen = {
    .help = "Who is online, and your friends and those whom you block. From a profile you can message, challenge, "
            "watch, trade with, befriend, block or report a player.",
    .draw = draw_people,
    .keys = people_keys,
};
