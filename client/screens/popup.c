#include "client/screens/popup.h"

#include "client/screens/list.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

// Letters are chat there. Yes is 0, which is no choice's key, so a choice that is pressed in haste confirms nothing.
static Key key_at_fight(const MenuRow *row, int index) {
    Key key = menu_item_key(row, index);
    if (key == 'y') {
        return '0';
    }
    if (!rune_is_letter(key)) {
        return key;
    }
    return index < 9 ? '1' + index : ' ';
}

void popup_show(App *app, MenuBuilder builder, const MenuRow *subject) {
    Popup *popup = &app->popup;
    menu_build(&popup->menu, app->client, builder, subject);
    popup->is_open = popup->menu.count > 0;
    popup->field = (TextField){0};
    if (popup->menu.field) {
        text_field_set(&popup->field, popup->menu.rows[0].name);
        return;
    }
    for (int i = 0; i < popup->menu.count; i++) {
        MenuRow *row = &popup->menu.rows[i];
        row->key = (char)(app->screen->has_talk ? key_at_fight(row, i) : menu_item_key(row, i));
        if (row->names_keys) {
            text_copy(row->label, sizeof row->label, with_keys(app, row->label).text);
        }
    }
}

static void close_popup(App *app, int unused) {
    app->popup.is_open = false;
}

static void pick(App *app, int index) {
    MenuRow row = app->popup.menu.rows[index]; // the next popup may take its place
    app->popup.is_open = false;
    app_choose_row(app, &row);
}

static void pick_current(App *app, int unused) {
    pick(app, app->popup.menu.cursor);
}

static void move(App *app, int change) {
    app->popup.menu.cursor = int_wrap(app->popup.menu.cursor + change, app->popup.menu.count);
}

// A wheel is easily turned too far, so unlike the keys it stops at the ends.
static void roll(App *app, int change) {
    app->popup.menu.cursor = int_clamp(app->popup.menu.cursor + change, 0, app->popup.menu.count - 1);
}

static void submit(App *app, int unused) {
    row_about(&app->popup.menu.rows[0], app->popup.field.text);
    pick(app, 0);
}

KeyTable popup_keys(const Popup *popup) {
    static const Binding picking[] = {
        {{PRESS_DOWN, 'j', PRESS_TAB}, {move, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE},
        {{PRESS_UP, 'k', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_WHEEL_DOWN}, {roll, 1}, UNLISTED},
        {{PRESS_WHEEL_UP}, {roll, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE},
        {{PRESS_ESCAPE, 'q', PRESS_BACKSPACE}, {close_popup}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    static const Binding typing[] = {
        {{PRESS_ENTER}, {submit}, IN_FOOTER, "Enter", LEGEND_DONE},
        {{PRESS_ESCAPE}, {close_popup}, IN_FOOTER, "Esc", LEGEND_BACK},
    };
    return popup->menu.field ? KEY_TABLE(typing) : KEY_TABLE(picking);
}

bool popup_take_shortcut(App *app, Key key) {
    for (int i = 0; i < app->popup.menu.count && !app->popup.menu.field; i++) {
        if (app->popup.menu.rows[i].key == key_without_case(key) && key != ' ') {
            pick(app, i);
            return true;
        }
    }
    return false;
}

void popup_draw(App *app, Canvas *canvas) {
    const Popup *popup = &app->popup;
    int count = popup->menu.field ? 0 : popup->menu.count;
    int width = int_max(text_columns(popup->menu.title.text) + 6, popup->menu.field ? 44 : 24);
    for (int i = 0; i < count; i++) {
        width = int_max(width, text_columns(popup->menu.rows[i].label) + 8);
    }
    width = int_min(width, SCREEN_WIDTH - 2);
    int height = 2 + (popup->menu.field ? 3 : count);
    Rect box = {(canvas->frame.width - width) / 2, (canvas->frame.height - height) / 2, width, height};
    if (popup->menu.is_aside) {
        box = (Rect){1, int_max(1, 16 - height), width, height};
    }
    draw_box(canvas, box, COLOUR_LAMP, popup->menu.title.text);
    if (popup->menu.field) {
        text_field_draw(&popup->field, canvas, (Rect){box.x + 3, box.y + 2, width - 6, 1}, true);
    } else {
        // A click outside closes a list. It never throws away what has been typed.
        app_add_hotspot(app, (Rect){0, 0, canvas->frame.width, canvas->frame.height}, (Command){close_popup});
        app_add_hotspot(app, box, (Command){move, 0});
    }
    for (int i = 0; i < count; i++) {

        draw_menu_item(app, canvas, (Rect){box.x + 1, box.y + 1 + i, width - 2, 1}, menu_item(&popup->menu, i, pick),
                       i == popup->menu.cursor);
    }
}
