#include "client/plain/state.h"

#include "common/base/number.h"

void tell(Plain *plain, const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    plain_end(plain);
    buffer_print_line(&plain->output, "%s", line);
}

void open_submenu(Plain *plain, MenuBuilder submenu, const Pick *subject) {
    plain->submenu = submenu;
    plain->subject = subject ? *subject : plain->subject;
}

void ask(Plain *plain, const Questions *questions, const Pick *subject) {
    open_submenu(plain, NULL, subject);
    plain->questions = questions;
    plain->answer_count = 0;
    tell(plain, "%s", questions->advice);
}

void do_nothing(Plain *plain, const Pick *pick) {
}

void do_turn_to(Plain *plain, const Pick *pick) {
    flow_turn_to(plain->client, (Page)pick->value);
}

void do_quit(Plain *plain, const Pick *pick) {
    plain->appetite = WANTS_TO_QUIT;
}

void menu_confirm(Menu *menu, Caution caution, Deed deed, const Pick *subject) {
    menu_line(menu, "%s", caution.question.text);
    menu->back = *menu_add(menu, do_nothing, 0, "No");
    pick_about(menu_add(menu, deed, subject->value, "%s", caution.yes), subject->name);
}

int page_end(Plain *plain, int total) {
    plain->first_row = plain->first_row < total ? plain->first_row : 0;
    return int_min(total, plain->first_row + ROWS_AT_ONCE);
}

static void turn_page(Plain *plain, const Pick *pick) {
    plain->first_row = (int)pick->value;
}

void menu_add_paging(Plain *plain, Menu *menu, int total) {
    int end = page_end(plain, total);
    if (total > ROWS_AT_ONCE) {
        menu_line(menu, "These are %d to %d of %d.", plain->first_row + 1, end, total);
    }
    if (end < total) {
        menu_add(menu, turn_page, end, "Next page");
    }
    if (plain->first_row > 0) {
        menu_add(menu, turn_page, int_max(0, plain->first_row - ROWS_AT_ONCE), "Previous page");
    }
}
