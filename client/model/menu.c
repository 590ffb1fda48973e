#include "client/model/menu.h"

#include "client/model/flow.h"
#include "client/text/common.h"
#include "common/base/number.h"

void menu_build(Menu *menu, const Client *client, MenuBuilder builder, const MenuRow *subject) {
    MenuRow copy = subject ? *subject : (MenuRow){0}; // it may be a row of this very menu
    *menu = (Menu){0};
    builder(client, &copy, menu);
}

static MenuRow *add_row(Menu *menu, const MenuRow *row) {
    menu->count = int_min(menu->count + 1, MENU_ROWS_MAX);
    menu->rows[menu->count - 1] = *row;
    return &menu->rows[menu->count - 1];
}

MenuRow *menu_add(Menu *menu, MenuRow row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(row.label, sizeof row.label, format, arguments);
    va_end(arguments);
    return add_row(menu, &row);
}

MenuRow *menu_add_worded(Menu *menu, MenuRow row, RowWords words) {
    row_advise(&row, "%s", words.advice.text);
    return menu_add(menu, row, "%s", words.label.text);
}

MenuRow *menu_ask(Menu *menu, const char *field, MenuRow row) {
    menu->field = field;
    return add_row(menu, &row);
}

void menu_confirm(Menu *menu, ConfirmWords words, MenuRow yes) {
    menu->title = words.question;
    yes.key = 'y';
    menu_add(menu, (MenuRow){.key = 'n', .is_back = true}, TEXT_NO);
    menu_add(menu, yes, "%s", words.yes);
}

const MenuRow *menu_row_with_key(const Menu *menu, int key) {
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->count; row++) {
        if (row->key == key) {
            return row;
        }
    }
    return NULL;
}

MenuRow *row_about(MenuRow *row, const char *name) {
    text_copy(row->name, sizeof row->name, name);
    return row;
}

void row_advise(MenuRow *row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(row->advice, sizeof row->advice, format, arguments);
    va_end(arguments);
}

void row_turn_to(Client *client, const MenuRow *row) {
    flow_turn_to(client, (Stage)row->value);
}
