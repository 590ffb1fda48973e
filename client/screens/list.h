// What every list and menu shares, so that they look alike and all take clicks: rows, tabs and the empty state.
#pragma once

#include "client/screens/screen.h"
#include "client/text/common.h"
#include "client/text/screens.h"

typedef struct ListRow {
    int index;
    Rect rect; // already filled, if it is the current one
    bool is_current;
} ListRow;

typedef struct List {
    Rect rect; // the scrollbar takes the column after it
    int count;
    int cursor;
    bool is_paged; // then only the page that starts at `page_offset` is drawn
    int page_offset;
    int page_count;
    const char *if_empty; // with keys in braces; NULL until the rows have arrived
    void (*draw_row)(App *app, Canvas *canvas, ListRow row, const void *context);
    const void *context;
    void (*on_click)(App *app, int index);
} List;

typedef struct MenuItem {
    Key shortcut;
    const char *label;
    Colour colour;
    Command command;
} MenuItem;

// From row `top` down to the footer, leaving the last of `width` columns for the scrollbar.
Rect list_rect(const Canvas *canvas, int top, int width);

// Keeps its scrolling in the App's ScreenState.
void draw_list(App *app, Canvas *canvas, const List *list);

// The style, unless the row is the current one.
Style row_style(ListRow row, Style style);

// One of the tabs under the heading. Returns the column for the next.
int draw_tab(App *app, Canvas *canvas, int x, const char *label, bool is_current, Command show);

// A row of a short menu, after the key that picks it.
void draw_menu_item(App *app, Canvas *canvas, Rect row, MenuItem item, bool is_current);

// The rows that move through a long list, by a command that takes the distance.
#define LIST_KEYS(move) \
    {{PRESS_DOWN, 'j', PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE}, \
        {{PRESS_UP, 'k', PRESS_WHEEL_UP}, {move, -1}, UNLISTED}, \
        {{PRESS_PAGE_DOWN, PRESS_RIGHT}, {move, 18}, IN_HELP, "PgUp PgDn", LEGEND_PAGE_AT_TIME}, \
        {{PRESS_PAGE_UP, PRESS_LEFT}, {move, -18}, UNLISTED}, \
        {{PRESS_END}, {move, VALUE_MAX}, IN_HELP, "Home End", LEGEND_FIRST_OR_LAST}, { \
        {PRESS_HOME}, {move, -VALUE_MAX}, UNLISTED \
    }

// The row's own key, or else its number, or a letter after the ninth.
Key menu_item_key(const MenuRow *row, int index);

// A row of one of the model's menus. `pick` is given its index.
MenuItem menu_item(const Menu *menu, int index, void (*pick)(App *app, int index));

// Moves the screen's cursor to that row of the screen's menu and chooses it, if there is one.
void command_choose_index(App *app, int index);
void command_choose_current(App *app, int unused);
void command_move_in_menu(App *app, int change);
