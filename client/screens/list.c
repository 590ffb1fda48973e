#include "client/screens/list.h"

#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <assert.h>

enum { PAGED_CHROME_ROWS = 5, OTHER_HOTSPOTS_MAX = 16, TABS_Y = 1 };

static_assert(TALL_HEIGHT_MAX + OTHER_HOTSPOTS_MAX <= HOTSPOTS_MAX, "every row can be clicked");
static_assert(TALL_HEIGHT_MAX - PAGED_CHROME_ROWS <= PAGE_CREATURES_MAX / 2 + 1, "even the last page fills a list");

Rect list_rect(const Canvas *canvas, int top, int width) {
    return (Rect){0, top, width - 1, canvas->frame.height - 1 - top};
}

Style row_style(ListRow row, Style style) {
    return row.is_current ? STYLE_SELECTED : style;
}

void draw_list(App *app, Canvas *canvas, const List *list) {
    Rect rect = list->rect;
    int held_from = list->is_paged ? list->page_offset : 0;
    int held_to = list->is_paged ? held_from + list->page_count : list->count;
    // A tall list could scroll to rows that have not been fetched, so it is kept within the page.
    int first = int_clamp(app->state.scroll, held_from, held_to - rect.height);
    first = app->state.scroll = list_scroll(first, list->cursor, list->count, rect.height);
    for (int i = int_max(first, held_from); i < int_min(held_to, first + rect.height); i++) {
        ListRow row = {i, {rect.x, rect.y + i - first, rect.width, 1}, i == list->cursor};
        canvas_fill(canvas, row.rect, row_style(row, INK(COLOUR_TEXT)));
        list->draw_row(app, canvas, row, list->context);
        app_add_hotspot(app, row.rect, (Command){list->on_click, i});
    }
    if (list->count == 0 && list->if_empty) {
        draw_empty(canvas, rect, with_keys(app, list->if_empty).text);
    }
    if (list->count > rect.height) {
        draw_scrollbar(canvas, (Rect){rect.x + rect.width, rect.y, 1, rect.height}, first, list->count);
    }
}

int draw_tab(App *app, Canvas *canvas, int x, const char *label, bool is_current, Command show) {
    Style style = is_current ? (Style){COLOUR_NIGHT, COLOUR_MOON, HIGHLIGHT} : INK(COLOUR_DIM);
    int end = canvas_print(canvas, x, TABS_Y, SCREEN_WIDTH - x, style, " %s ", label);
    app_add_hotspot(app, (Rect){x, TABS_Y, end - x, 1}, show);
    return end + 1;
}

void draw_menu_item(App *app, Canvas *canvas, Rect row, MenuItem item, bool is_current) {
    Style style = is_current ? STYLE_SELECTED : INK(item.colour);
    canvas_fill(canvas, row, style);
    canvas_rune(canvas, row.x + 1, row.y, item.shortcut, is_current ? style : BOLD_INK(COLOUR_LAMP));
    canvas_text(canvas, row.x + 4, row.y, row.width - 4, style, item.label);
    app_add_hotspot(app, row, item.command);
}

Key menu_item_key(const MenuRow *row, int index) {
    if (row->key != 0) {
        return row->key;
    }
    return index < 9 ? '1' + index : 'a' + index - 9;
}

static Colour colour_of_row(const MenuRow *row) {
    switch (row->tone) {
    case TONE_QUIET: return COLOUR_DIM;
    case TONE_GOOD: return COLOUR_GOOD;
    case TONE_PLAYER: return COLOUR_MOON;
    case TONE_TYPE: return colour_of_type((Type)row->value);
    case TONE_USUAL: break;
    }
    return COLOUR_TEXT;
}

MenuItem menu_item(const Menu *menu, int index, void (*pick)(App *app, int index)) {
    const MenuRow *row = &menu->rows[index];
    return (MenuItem){menu_item_key(row, index), row->label, colour_of_row(row), {pick, index}};
}

void command_choose_index(App *app, int index) {
    Menu menu;
    screen_menu(app, &menu);
    if (index < menu.count) {
        app->state.cursor = index;
        app_choose_row(app, &menu.rows[index]);
    }
}

void command_choose_current(App *app, int unused) {
    command_choose_index(app, app->state.cursor);
}

void command_move_in_menu(App *app, int change) {
    Menu menu;
    screen_menu(app, &menu);
    app->state.cursor = int_wrap(app->state.cursor + change, menu.count);
}
