// The title, and the wait for a server.
#include "client/model/accounts/menus.h"
#include "client/screens/form.h"
#include "client/screens/title_scene.h"
#include "client/ui/art.h"
#include "client/ui/widgets.h"

// After a failed join, trying again is the likely wish.
static void show_title(App *app) {
    app->state.cursor = app->client->link.target.address.host[0] != '\0';
}

static void draw_title(App *app, Canvas *canvas) {
    const Link *link = &app->client->link;
    Menu menu;
    screen_menu(app, &menu);

    Rect box = menu.count > 4 ? (Rect){27, 9, 44, menu.count + 2} : (Rect){34, 11, 30, menu.count + 2};
    draw_title_scene(canvas);
    draw_box(canvas, box, COLOUR_RULE, "");
    draw_menu_rows(app, canvas, box, command_choose_index);
    if (link->state == LINK_CLOSED && link->problem[0] != '\0') {
        draw_box(canvas, (Rect){2, 18, SCREEN_WIDTH - 4, 5}, link->has_left ? COLOUR_RULE : COLOUR_BAD, "");
        draw_paragraph(canvas, (Rect){4, 19, SCREEN_WIDTH - 8, 3}, INK(COLOUR_TEXT), link->problem);
    }
}

static KeyTable title_keys(const App *app) {
    static const Binding rows[] = {
        MENU_KEYS,
        {{'e'}, {command_choose_key, 'e'}, UNLISTED},
        {{'q'}, {command_quit}, IN_FOOTER, "q", LEGEND_QUIT},
    };
    return KEY_TABLE(rows);
}

const Screen title_screen = {
    .menu = title_menu,
    .help = HELP_TITLE,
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
    text_format(text, sizeof text, !target_is_remote(target) ? TEXT_TRIMMING_THE_WICK : TEXT_CONNECTING_TO,
                address.text);
    draw_title_scene(canvas);
    draw_centred(canvas, (Rect){20, 13, WORDMARK_WIDTH, 2}, INK(COLOUR_LAMP), text);
}

static KeyTable connecting_keys(const App *app) {
    static const Binding rows[] = {{{PRESS_ESCAPE, 'q'}, {give_up}, IN_FOOTER, "Esc", LEGEND_CANCEL}};
    return KEY_TABLE(rows);
}

const Screen connecting_screen = {.help = HELP_CONNECTING, .draw = draw_connecting, .keys = connecting_keys};
