// The map of the valley.
#include "client/model/world/valley.h"
#include "client/model/world/stroll.h"
#include "client/screens/list.h"
#include "client/screens/surroundings.h"
#include "client/screens/valley_land.h"
#include "client/screens/valley_view.h"
#include "client/text/valley.h"
#include "client/text/world.h"
#include "client/ui/widgets.h"

enum { NOTE_ROWS = 2, LARGE_FROM_HEIGHT = 36 };

static void move(App *app, int direction) {
    valley_move(app->client, (Direction)direction);
}

// With one way to go, it asks nothing.
static void go(App *app, int unused) {
    Menu menu;
    screen_menu(app, &menu);
    if (menu.count == 0) {
        command_turn_to(app, STAGE_WORLD);
    } else if (menu.count == 1) {
        app_choose_row(app, &menu.rows[0]);
    } else {
        popup_show(app, valley_go_menu, NULL);
    }
}

static void pick_or_go(App *app, int unused) {
    Point square = app_clicked_square(app);
    if (point_equal(square, client_valley(app->client)->cursor)) {
        go(app, 0);
    } else if (valley_facts(app->client, square).place) {
        client_valley(app->client)->cursor = square;
    }
}

static void pick(App *app, int place) {
    ValleyMirror *mirror = client_valley(app->client);
    if (place < mirror->atlas.places_count) {
        mirror->cursor = square_of(&mirror->atlas.places[place]);
    }
}

static void walk_to_goal(App *app, int unused) {
    stroll_to_goal(app->client);
}

static void ask_species(App *app, int unused) {
    popup_show(app, valley_species_menu, NULL);
}

static void next_habitat(App *app, int unused) {
    valley_move_to_next_habitat(app->client);
}

static void draw_notes(const Client *client, Canvas *canvas, int y) {
    Point square = client_valley(client)->cursor;
    const PlaceView *place = valley_facts(client, square).place;
    int width = canvas->frame.width - 1;
    if (place) {
        int x = canvas_text(canvas, 1, y, width, BOLD_INK(COLOUR_TEXT), place->name) + 2;
        canvas_text(canvas, x, y, width + 1 - x, INK(COLOUR_DIM),
                    word_place(place, valley_facts(client, square).has_you).text);
        draw_paragraph(canvas, (Rect){1, y + 1, width, NOTE_ROWS}, INK(COLOUR_MOON), valley_notes(client, square).text);
    }
}

static void draw_page(App *app, Canvas *canvas) {
    const Client *client = app->client;
    int goal_y = canvas->frame.height - 2;
    int notes_y = goal_y - NOTE_ROWS - 1;
    bool is_large = canvas->frame.height >= LARGE_FROM_HEIGHT;
    draw_heading(canvas, TEXT_THE_VALLEY, valley_summary(client).text);
    if (client_valley(client)->atlas.places_count > 0) {
        int top = 1 + draw_valley_overview(app, canvas, 1, is_large ? 6 : 2, pick);
        Rect rect = {0, top, canvas->frame.width, notes_y - top - is_large};
        app->grid = draw_valley(client, canvas, rect);
        app_add_hotspot(app, rect, (Command){pick_or_go});
        draw_centred(canvas, (Rect){0, notes_y - 1, rect.width, is_large}, INK(COLOUR_FAINT),
                     land_is_painted(canvas) ? TEXT_MAP_LEGEND : TEXT_MAP_LEGEND_IN_LINES);
        draw_notes(client, canvas, notes_y);
    }
    draw_goal(client, canvas, goal_y);
    app_add_hotspot(app, (Rect){0, goal_y, canvas->frame.width, 1}, (Command){walk_to_goal});
}

static KeyTable valley_keys(const App *app) {
    static const Binding rows[] = {
        {{PRESS_UP, 'w', 'k'}, {move, NORTH}, IN_FOOTER, "←↑↓→", LEGEND_PLACE},
        {{PRESS_DOWN, 's', 'j'}, {move, SOUTH}, UNLISTED},
        {{PRESS_RIGHT, 'd', 'l', PRESS_WHEEL_DOWN}, {move, EAST}, UNLISTED},
        {{PRESS_LEFT, 'a', 'h', PRESS_WHEEL_UP}, {move, WEST}, UNLISTED},
        {{PRESS_ENTER}, {go}, IN_FOOTER, "Enter", LEGEND_GO_THERE},
        {{'g'}, {walk_to_goal}, IN_FOOTER, "g", LEGEND_TO_GOAL},
        {{'f'}, {ask_species}, IN_FOOTER, "f", LEGEND_SPECIES},
        {{'n', ' '}, {next_habitat}, IN_HELP, "n", LEGEND_NEXT_HABITAT},
        {{PRESS_TAB, PRESS_BACK_TAB}, {command_turn_to, STAGE_JOURNAL}, IN_FOOTER, "Tab", LEGEND_JOURNAL},
        {{PRESS_ESCAPE, 'q', 'm'}, {command_turn_to, STAGE_WORLD}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return KEY_TABLE(rows);
}

const Screen valley_screen = {
    .help = HELP_VALLEY,
    .extent = EXTENT_WHOLE,
    .menu = valley_go_menu,
    .draw = draw_page,
    .keys = valley_keys,
};
