#include "client/screens/screens.h"

#include "client/screens/list.h"
#include "common/base/number.h"

Popup *popup_open(App *app, const char *format, ...) {
    char title[POPUP_LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(title, sizeof title, format, arguments);
    va_end(arguments);
    app->popup = (Popup){.is_open = true, .subject = app->popup.subject};
    text_copy(app->popup.title, sizeof app->popup.title, title);
    return &app->popup;
}

PopupItem *popup_add(Popup *popup, Key shortcut, Command command, const char *format, ...) {
    int index = int_min(popup->item_count, POPUP_ITEMS_MAX - 1);
    Key automatic = index < 9 ? '1' + index : 'a' + index - 9;
    PopupItem *item = &popup->items[index];
    *item = (PopupItem){.shortcut = shortcut != 0 ? shortcut : automatic, .colour = COLOUR_TEXT, .command = command};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    popup->item_count = index + 1;
    return item;
}

void popup_confirm(Popup *popup, Command command, const char *yes) {
    popup_add(popup, 'n', (Command){0}, "No");
    popup_add(popup, 'y', command, "%s", yes);
}

void popup_ask(App *app, Caution caution, Command command) {
    popup_confirm(popup_open(app, "%s", caution.question.text), command, caution.yes);
}

static void close_popup(App *app, int unused) {
    app->popup.is_open = false;
}

static void pick(App *app, int index) {
    Command command = app->popup.items[index].command;
    app->popup.is_open = false;
    if (command.run) {
        command.run(app, command.argument);
    }
}

static void pick_current(App *app, int unused) {
    pick(app, app->popup.cursor);
}

static void move(App *app, int change) {
    app->popup.cursor = int_wrap(app->popup.cursor + change, app->popup.item_count);
}

// A wheel has no sense of the end, so unlike the keys it does not go round.
static void roll(App *app, int change) {
    app->popup.cursor = int_clamp(app->popup.cursor + change, 0, app->popup.item_count - 1);
}

static void submit(App *app, int unused) {
    TextField typed = app->popup.field;
    app->popup.is_open = false;
    app->popup.on_submit(app, typed.text);
}

KeyTable popup_keys(const Popup *popup) {
    static const Binding picking[] = {
        {{PRESS_DOWN, 'j', PRESS_TAB}, {move, 1}, IN_FOOTER, "↑↓", "move"},
        {{PRESS_UP, 'k', PRESS_BACK_TAB}, {move, -1}, UNLISTED},
        {{PRESS_WHEEL_DOWN}, {roll, 1}, UNLISTED},
        {{PRESS_WHEEL_UP}, {roll, -1}, UNLISTED},
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", "choose"},
        {{PRESS_ESCAPE, 'q', PRESS_BACKSPACE}, {close_popup}, IN_FOOTER, "Esc", "back"},
    };
    static const Binding typing[] = {
        {{PRESS_ENTER}, {submit}, IN_FOOTER, "Enter", "done"},
        {{PRESS_ESCAPE}, {close_popup}, IN_FOOTER, "Esc", "back"},
    };
    return popup->on_submit ? KEY_TABLE(typing) : KEY_TABLE(picking);
}

bool popup_take_shortcut(App *app, Key key) {
    for (int i = 0; i < app->popup.item_count; i++) {
        if (app->popup.items[i].shortcut == key_without_case(key)) {
            pick(app, i);
            return true;
        }
    }
    return false;
}

void popup_draw(App *app, Canvas *canvas) {
    const Popup *popup = &app->popup;
    int width = int_max(text_columns(popup->title) + 6, popup->on_submit ? 44 : 24);
    for (int i = 0; i < popup->item_count; i++) {
        width = int_max(width, text_columns(popup->items[i].label) + 8);
    }
    width = int_min(width, SCREEN_WIDTH - 2);
    int height = 2 + (popup->on_submit ? 3 : popup->item_count);
    Rect box = {(canvas->frame.width - width) / 2, (canvas->frame.height - height) / 2, width, height};
    if (popup->keeps_left) {
        box = (Rect){1, int_max(1, 16 - height), width, height};
    }
    draw_box(canvas, box, COLOUR_LAMP, popup->title);
    if (popup->on_submit) {
        text_field_draw(&popup->field, canvas, (Rect){box.x + 3, box.y + 2, width - 6, 1}, true);
    } else {
        // A click outside closes a list. It never throws away what has been typed.
        app_add_hotspot(app, (Rect){0, 0, canvas->frame.width, canvas->frame.height}, (Command){close_popup});
        app_add_hotspot(app, box, (Command){move, 0});
    }
    for (int i = 0; i < popup->item_count; i++) {
        const PopupItem *item = &popup->items[i];
        draw_menu_item(app, canvas, (Rect){box.x + 1, box.y + 1 + i, width - 2, 1},
                       (MenuItem){item->shortcut, item->label, item->colour, {pick, i}}, i == popup->cursor);
    }
}
