// The title, and the wait for a server.
#include "client/screens/form.h"

#include "client/ui/art.h"
#include "client/ui/question_wording.h"
#include "common/base/number.h"

static void draw_wordmark(Canvas *canvas, int left, int top) {
    for (int y = 0; y < WORDMARK_HEIGHT; y++) {
        for (int x = 0; x < WORDMARK_WIDTH; x++) {
            if (wordmark[y][x] == '#') {
                canvas_pixel(canvas, left + x, top + y,
                             colour_mix(COLOUR_FLAME, 0xFF9440, y * 100 / (WORDMARK_HEIGHT - 1)));
            }
        }
    }
}

void draw_title_scene(Canvas *canvas) {
    enum { TEXT_X = 20 };
    draw_dusk(canvas, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT - 1}, 2);
    draw_glow(canvas, (Rect){-12, -3, 44, 22}, 40);
    draw_figure(canvas, (Rect){2, 1, 16, 12}, &title_lantern, (Pose){0});
    if (canvas_has_pixels(canvas)) {
        draw_wordmark(canvas, TEXT_X, 7);
    } else {
        draw_centred(canvas, (Rect){TEXT_X, 5, WORDMARK_WIDTH, 1}, BOLD_INK(COLOUR_LAMP), "L A N T E R N W I L D");
    }
    draw_centred(canvas, (Rect){TEXT_X, 8, WORDMARK_WIDTH, 1}, INK(COLOUR_TEXT),
                 "The beacons are out. The reeds are full of eyes.");
}

static void play_here(App *app, int unused) {
    const Link *link = &app->client->link;
    app->holds_title = false;
    if (link->state == LINK_CLOSED || !link->target.is_local) {
        link_open(&app->client->link, &(Target){.is_local = true});
    }
}

static void join(App *app, const char *typed) {
    Problem problem;
    app->holds_title = false;
    if (!link_join(&app->client->link, typed, &problem)) {
        link_close(&app->client->link, problem.text);
    }
}

static void ask_address(App *app, int unused) {
    Address last = app->client->link.target.address;
    last.secret[0] = '\0';
    AddressText shown = address_join_text(&last); // without its fingerprint, trying again would take any key
    Popup *popup = popup_open(app, PROMPT_ADDRESS);
    popup->on_submit = join;
    text_field_set(&popup->field, last.host[0] != '\0' ? shown.text : "");
}

static void join_shared(App *app, int unused) {
    app->holds_title = false;
    link_open(&app->client->link, &(Target){.socket = app->client->shared_socket});
}

static void join_recent(App *app, int index) {
    app->holds_title = false;
    link_open(&app->client->link, &(Target){.address = app->client->recents.addresses[index]});
}

typedef struct Entry {
    Sentence label;
    Command command;
} Entry;

typedef struct Menu {
    Entry entries[4 + RECENT_MAX];
    int count;
} Menu;

// What comes and goes is last, so that the first three keep their numbers.
static Menu title_menu(const Client *client) {
    Menu menu = {
        {{{"Play on this machine"}, {play_here}}, {{"Join a server"}, {ask_address}}, {{"Quit"}, {command_quit}}}, 3};
    if (client->shared_socket) {
        menu.entries[menu.count++] = (Entry){{"Join the server on this machine"}, {join_shared}};
    }
    for (int i = 0; i < client->recents.count; i++) {
        menu.entries[menu.count++] =
            (Entry){say("Back to %s", address_text(&client->recents.addresses[i]).text), {join_recent, i}};
    }
    return menu;
}

static void pick(App *app, int index) {
    Menu menu = title_menu(app->client);
    if (index < menu.count) {
        app->state.cursor = index;
        menu.entries[index].command.run(app, menu.entries[index].command.argument);
    }
}

static void pick_current(App *app, int unused) {
    pick(app, app->state.cursor);
}

static void move(App *app, int change) {
    app->state.cursor = int_wrap(app->state.cursor + change, title_menu(app->client).count);
}

// After a failed join, trying again is the likely wish.
static void show_title(App *app) {
    app->state.cursor = app->client->link.target.address.host[0] != '\0';
}

static void draw_title(App *app, Canvas *canvas) {
    const Link *link = &app->client->link;
    Menu menu = title_menu(app->client);
    Rect box = menu.count > 3 ? (Rect){27, 9, 44, menu.count + 2} : (Rect){34, 11, 30, menu.count + 2};
    draw_title_scene(canvas);
    draw_box(canvas, box, COLOUR_RULE, "");
    for (int i = 0; i < menu.count; i++) {
        draw_menu_row(app, canvas, box, (Command){pick, i}, menu.entries[i].label.text);
    }
    if (link->state == LINK_CLOSED && link->problem[0] != '\0') {
        draw_box(canvas, (Rect){2, 18, SCREEN_WIDTH - 4, 5}, link->has_left ? COLOUR_RULE : COLOUR_BAD, "");
        draw_paragraph(canvas, (Rect){4, 19, SCREEN_WIDTH - 8, 3}, INK(COLOUR_TEXT), link->problem);
    }
}

static KeyTable title_keys(const App *app) {
    static const Binding rows[] = {
        MENU_KEYS(move, pick_current, pick),
        {{'q'}, {command_quit}, IN_FOOTER, "q", "quit"},
    };
    return KEY_TABLE(rows);
}

const Screen title_screen = {
    .help = "Catch creatures with lanterns, and battle with them by turns.\n"
            "A game on this machine is yours alone, and needs no password or network. To play with others, join a "
            "server that one of you hosts.",
    .draw = draw_title,
    .keys = title_keys,
    .on_show = show_title,
};

static void give_up(App *app, int unused) {
    link_close(&app->client->link, "");
}

static void draw_connecting(App *app, Canvas *canvas) {
    const Target *target = &app->client->link.target;
    AddressText address = address_text(&target->address);
    char text[sizeof address + 32];
    text_format(text, sizeof text, !target_is_remote(target) ? "Trimming the wick…" : "Connecting to %s…",
                address.text);
    draw_title_scene(canvas);
    draw_centred(canvas, (Rect){20, 13, WORDMARK_WIDTH, 2}, INK(COLOUR_LAMP), text);
}

static KeyTable connecting_keys(const App *app) {
    static const Binding rows[] = {{{PRESS_ESCAPE, 'q'}, {give_up}, IN_FOOTER, "Esc", "cancel"}};
    return KEY_TABLE(rows);
}

const Screen connecting_screen = {
    .help = "The game is reaching its server.", .draw = draw_connecting, .keys = connecting_keys};
