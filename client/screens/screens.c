#include "client/screens/screens.h"

#include "client/ui/widgets.h"

#include <stdlib.h>

static const struct {
    Stage stage;
    const Screen *screen;
} rows[] = {
#define SCREEN(stage, name) {stage, &(name)},
#include "client/screens/screens.def"
#undef SCREEN
};

const Screen *screen_for(const Client *client, Stage stage) {
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].stage == stage && (!rows[i].screen->applies || rows[i].screen->applies(client))) {
            return rows[i].screen;
        }
    }
    abort(); // a stage has no row in screens.def
}

void keys_add_shortcuts(KeyTable *table, const Client *client) {
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Screen *screen = rows[i].screen;
        if (screen->shortcut.command.run && (!screen->is_offered || screen->is_offered(client))) {
            keys_add(table, &screen->shortcut, 1);
        }
    }
}

void draw_badges(App *app, Canvas *canvas, Rect rect) {
    int right = rect.x + rect.width - 1;
    for (int i = COUNT_OF(rows) - 1; i >= 0; i--) {
        Sentence badge = rows[i].screen->badge ? rows[i].screen->badge(app) : (Sentence){""};
        if (badge.text[0] != '\0') {
            int x = draw_flush_right(canvas, right, rect.y, (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT}, badge.text);
            app_add_hotspot(app, (Rect){x, rect.y, right - x, 1}, (Command){command_turn_to, (int)rows[i].stage});
            right = x - 1;
        }
    }
}
