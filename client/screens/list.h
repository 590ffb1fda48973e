// What every list and menu shares, so that they look alike and all take clicks: rows, tabs and the empty state.
#pragma once

#include "client/screens/app.h"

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
