// The title, and the wait for a server.
#include "client/screens/screens.h"

#include "client/ui/art.h"
#include "common/base/memory.h"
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
        link_open(app->client, &(Target){.is_local = true});
    }
}

static void join(App *app, const char *typed) {
    Target target = {0};
    Problem problem;
    app->holds_title = false;
    if (address_parse(typed, &target.address, &problem)) {
        link_open(app->client, &target);
    } else {
        link_close(app->client, problem.text);
    }
}

static void ask_address(App *app, int unused) {
    const Address *last = &app->client->link.target.address;
    AddressText shown = address_text(last);
    Popup *popup = popup_open(app, "The server's address: HOST or HOST:PORT");
    popup->on_submit = join;
    text_field_set(&popup->field, last->host[0] != '\0' ? shown.text : "");
}

static const struct {
    const char *label;
    void (*run)(App *app, int unused);
} entries[] = {{"Play on this machine", play_here}, {"Join a server", ask_address}, {"Quit", command_quit}};

static void pick(App *app, int index) {
    if (index < COUNT_OF(entries)) {
        app->state.cursor = index;
        entries[index].run(app, 0);
    }
}

static void pick_current(App *app, int unused) {
    pick(app, app->state.cursor);
}

static void move(App *app, int change) {
    app->state.cursor = int_wrap(app->state.cursor + change, COUNT_OF(entries));
}

// After a failed join, trying again is the likely wish.
static void show_title(App *app) {
    app->state.cursor = app->client->link.target.address.host[0] != '\0';
}

static void draw_title(App *app, Canvas *canvas) {
    Rect box = {34, 11, 30, COUNT_OF(entries) + 2};
    draw_title_scene(canvas);
    draw_box(canvas, box, COLOUR_RULE, "");
    for (int i = 0; i < COUNT_OF(entries); i++) {
        Rect row = {box.x + 1, box.y + 1 + i, box.width - 2, 1};
        Style style = i == app->state.cursor ? STYLE_SELECTED : INK(COLOUR_TEXT);
        canvas_fill(canvas, row, style);
        canvas_print(canvas, row.x + 1, row.y, row.width, style, "%d  %s", i + 1, entries[i].label);
        app_add_hotspot(app, row, (Command){pick, i});
    }
    if (app->client->link.state == LINK_CLOSED && app->client->link.problem[0] != '\0') {
        draw_box(canvas, (Rect){2, 17, SCREEN_WIDTH - 4, 5}, COLOUR_BAD, "");
        draw_paragraph(canvas, (Rect){4, 18, SCREEN_WIDTH - 8, 3}, INK(COLOUR_TEXT), app->client->link.problem);
    }
}

static KeyTable title_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_DOWN, 'j', 's', PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", "move"},
        {{PRESS_UP, 'k', 'w', PRESS_WHEEL_UP}, {move, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", "choose"},
        {{'1'}, {pick, ANY_DIGIT}, IN_HELP, "1-3", "choose at once"},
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
    link_close(app->client, "");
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
