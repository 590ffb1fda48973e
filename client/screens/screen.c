#include "client/screens/screen.h"

#include "client/model/accounts/menus.h"
#include "client/model/flow.h"

void app_add_hotspot(App *app, Rect rect, Command command) {
    rect.x += app->canvas.frame.x;
    rect.y += app->canvas.frame.y;
    if (app->hotspot_count < HOTSPOTS_MAX) {
        app->hotspots[app->hotspot_count++] = (Hotspot){rect, command};
    }
}

Point app_clicked_square(const App *app) {
    const Grid *grid = &app->grid;
    Point within = {app->click.x - grid->origin.x, app->click.y - grid->origin.y};
    return (Point){within.x < 0 ? -1 : within.x / grid->width, within.y < 0 ? -1 : within.y / grid->height};
}

Sentence with_keys(const App *app, const char *words) {
    return keymap_spell(&app->keymap, words);
}

void command_quit(App *app, int unused) {
    app->wants_to_quit = true;
}

void command_turn_to(App *app, int page) {
    flow_turn_to(app->client, (Stage)page);
}

void command_go_home(App *app, int unused) {
    flow_turn_to(app->client, app->client->home);
}

void command_ask_to_quit(App *app, int unused) {
    popup_show(app, quit_menu, NULL);
}

void app_choose_row(App *app, const MenuRow *row) {
    if (row->run) {
        app->holds_title = false;
        row->run(app->client, row);
    }
    if (row->opens) {
        popup_show(app, row->opens, row);
    }
    app->wants_to_quit |= row->quits;
}

void screen_menu(const App *app, Menu *menu) {
    menu_build(menu, app->client, app->screen->menu, NULL);
}

void command_choose_key(App *app, int key) {
    Menu menu;
    screen_menu(app, &menu);
    const MenuRow *row = menu_row_with_key(&menu, key);
    if (row) {
        app_choose_row(app, row);
    }
}

void keys_add_menu(KeyTable *table, const App *app, Prominence prominence) {
    Menu menu;
    screen_menu(app, &menu);
    for (const MenuRow *row = menu.rows; row < menu.rows + menu.count; row++) {
        Binding binding = {{row->key}, {command_choose_key, row->key}, prominence, {row->key}};
        text_copy(binding.label, sizeof binding.label, row->label);
        keys_add(table, &binding, 1);
    }
}
