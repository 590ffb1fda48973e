#include "client/screens/social.h"

static void draw(App *app, Canvas *canvas) {
}
static KeyTable keys(const App *app) {
    static const Binding rows[] = {{{PRESS_ESCAPE}, {command_turn_to, PAGE_MAP}, IN_FOOTER, "Esc", "back"}};
    return KEY_TABLE(rows);
}
void draw_chatter(App *app, Canvas *canvas, Rect rect) {
}
void show_profile(App *app, const char *name) {
}
const Screen chat_screen = {.help = "", .draw = draw, .keys = keys};
const Screen people_screen = {.help = "", .draw = draw, .keys = keys};
const Screen profile_screen = {.help = "", .draw = draw, .keys = keys};
const Screen trades_screen = {.help = "", .draw = draw, .keys = keys};
const Screen barter_screen = {.help = "", .draw = draw, .keys = keys};
