#include "client/plain/prompt.h"

#include "client/text/plain.h"
#include "common/base/number.h"

#include <string.h>

void prompt_clear(Prompt *prompt) {
    prompt->kind = PROMPT_ORDINARY;
    prompt->lines[0] = '\0';
    prompt->count = prompt->listed_count = 0;
    prompt->back = (Option){0};
}

void prompt_line(Prompt *prompt, const char *format, ...) {
    char line[2048];
    char safe[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    text_sanitize(safe, sizeof safe, line);
    if (safe[0] != '\0') {
        text_append(prompt->lines, sizeof prompt->lines, "%s\n", safe);
    }
}

// In a full prompt each new choice takes the last one's place, so that the way back is kept.
MenuRow *prompt_add(Prompt *prompt, OptionHandler handler, int64_t value, const char *format, ...) {
    prompt->listed_count = prompt->count = int_min(prompt->count + 1, PROMPT_OPTIONS_MAX);
    Option *option = &prompt->options[prompt->count - 1];
    *option = (Option){handler, {.value = value}};
    MenuRow *row = &option->row;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    return row;
}

void prompt_mark_back(Prompt *prompt) {
    prompt->back = prompt->options[prompt->count - 1];
}

void prompt_add_back(Prompt *prompt, OptionHandler handler, int64_t value) {
    prompt_add(prompt, handler, value, TEXT_BACK);
    prompt_mark_back(prompt);
}

bool options_agree(const Option *a, const Option *b) {
    return a->handler == b->handler && a->row.run == b->row.run && a->row.opens == b->row.opens &&
           a->row.value == b->row.value && text_equal(a->row.name, b->row.name) &&
           text_equal(a->row.label, b->row.label);
}

bool prompts_agree(const Prompt *a, const Prompt *b) {
    bool agree = a->count == b->count && a->listed_count == b->listed_count && a->kind == b->kind;
    for (int i = 0; agree && i < a->count; i++) {
        agree = options_agree(&a->options[i], &b->options[i]);
    }
    return agree;
}

Fit name_fit(const char *name, const char *typed) {
    char whole[2 * ROW_LABEL_SIZE];
    char part[2 * TYPED_BYTES_MAX];
    text_fold(whole, sizeof whole, name);
    text_fold(part, sizeof part, typed);
    const char *found = part[0] != '\0' ? strstr(whole, part) : NULL;
    if (found != whole) {
        return found ? FIT_WITHIN : FIT_NONE;
    }
    return text_equal(whole, part) ? FIT_WHOLE : FIT_START;
}

int prompt_find(const Prompt *prompt, const char *typed, const Option **found) {
    Fit best = FIT_WITHIN;
    int count = 0;
    for (const Option *option = prompt->options; option < prompt->options + prompt->count; option++) {
        Fit fit = name_fit(option->row.label, typed);
        if (fit > best || (fit == best && count == 0)) {
            best = fit;
            count = 0;
            *found = option;
        }
        count += fit == best;
    }
    return count;
}
