#include "client/plain/menu.h"

#include "common/base/number.h"

#include <string.h>

void menu_clear(Menu *menu) {
    menu->kind = MENU_ORDINARY;
    menu->lines[0] = '\0';
    menu->count = menu->listed_count = 0;
    menu->back = (Pick){0};
}

void menu_line(Menu *menu, const char *format, ...) {
    char line[2048];
    char safe[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    text_defuse(safe, sizeof safe, line);
    if (safe[0] != '\0') {
        text_append(menu->lines, sizeof menu->lines, "%s\n", safe);
    }
}

// In a full menu each new choice takes the last one's place, so that the way back is kept.
Pick *menu_add(Menu *menu, Deed deed, int64_t value, const char *format, ...) {
    menu->listed_count = menu->count = int_min(menu->count + 1, MENU_CHOICES_MAX);
    Pick *pick = &menu->picks[menu->count - 1];
    *pick = (Pick){.deed = deed, .value = value};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(pick->label, sizeof pick->label, format, arguments);
    va_end(arguments);
    return pick;
}

Pick *pick_about(Pick *pick, const char *name) {
    text_copy(pick->name, sizeof pick->name, name);
    return pick;
}

void pick_advise(Pick *pick, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(pick->advice, sizeof pick->advice, format, arguments);
    va_end(arguments);
}

void menu_add_back(Menu *menu, Deed deed, int64_t value) {
    menu->back = *menu_add(menu, deed, value, "Back");
}

bool picks_agree(const Pick *a, const Pick *b) {
    return a->deed == b->deed && a->value == b->value && text_equal(a->name, b->name) && text_equal(a->label, b->label);
}

bool menus_agree(const Menu *a, const Menu *b) {
    bool agree = a->count == b->count && a->listed_count == b->listed_count && a->kind == b->kind;
    for (int i = 0; agree && i < a->count; i++) {
        agree = picks_agree(&a->picks[i], &b->picks[i]);
    }
    return agree;
}

Fit name_fit(const char *name, const char *typed) {
    char whole[2 * LABEL_SIZE];
    char part[2 * TYPED_BYTES_MAX];
    text_fold(whole, sizeof whole, name);
    text_fold(part, sizeof part, typed);
    const char *found = part[0] != '\0' ? strstr(whole, part) : NULL;
    if (found != whole) {
        return found ? FIT_WITHIN : FIT_NONE;
    }
    return text_equal(whole, part) ? FIT_WHOLE : FIT_START;
}

int menu_find(const Menu *menu, const char *typed, const Pick **found) {
    Fit best = FIT_WITHIN;
    int count = 0;
    for (const Pick *pick = menu->picks; pick < menu->picks + menu->count; pick++) {
        Fit fit = name_fit(pick->label, typed);
        if (fit > best || (fit == best && count == 0)) {
            best = fit;
            count = 0;
            *found = pick;
        }
        count += fit == best;
    }
    return count;
}
