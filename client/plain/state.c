#include "client/plain/state.h"

#include "client/model/flow.h"
#include "client/text/plain.h"
#include "common/base/number.h"

void end_input_line(Plain *plain) {
    buffer_append(&plain->output, bytes_of_text(plain->is_prompting ? "\n" : ""));
    plain->is_prompting = false;
}

void tell(Plain *plain, const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    end_input_line(plain);
    buffer_print_line(&plain->output, "%s", line);
}

void open_subprompt(Plain *plain, PromptBuilder subprompt, const MenuRow *subject) {
    plain->subprompt = subprompt;
    plain->subject = subject ? *subject : plain->subject;
}

void ask_form(Plain *plain, const PlainForm *form, const MenuRow *subject) {
    open_subprompt(plain, NULL, subject);
    plain->form = form;
    plain->answer_count = 0;
    tell(plain, "%s", form->advice);
}

void choose_nothing(Plain *plain, const MenuRow *row) {
}

void choose_turn_to(Plain *plain, const MenuRow *row) {
    flow_turn_to(plain->client, (Stage)row->value);
}

void choose_quit(Plain *plain, const MenuRow *row) {
    plain->wanted_input = WANTS_TO_QUIT;
}

void prompt_add_menu(Plain *plain, Prompt *prompt, MenuBuilder builder, OptionHandler handler) {
    Menu menu;
    menu_build(&menu, plain->client, builder, &plain->subject);
    prompt_line(prompt, "%s", menu.title.text);
    prompt_line(prompt, "%s", menu.advice.text);
    for (const MenuRow *row = menu.rows; row < menu.rows + menu.count; row++) {
        *prompt_add(prompt, handler, 0, "%s", "") = *row;
        if (row->is_back) {
            prompt_mark_back(prompt);
        }
    }
    prompt->listed_count = menu.is_unnumbered ? 0 : prompt->listed_count;
}

static void opened_menu_prompt(Plain *plain, Prompt *prompt) {
    prompt_add_menu(plain, prompt, plain->subject.opens, choose_row);
    if (!prompt->back.handler) {
        prompt_add_back(prompt, choose_nothing, 0);
    }
}

static void on_menu_answered(Plain *plain) {
    MenuRow row = plain->asking.rows[0];
    choose_row(plain, row_about(&row, plain->answers[0]));
}

static void open_menu(Plain *plain, const MenuRow *subject) {
    Menu *menu = &plain->asking;
    menu_build(menu, plain->client, subject->opens, subject);
    if (!menu->field) {
        open_subprompt(plain, opened_menu_prompt, subject);
        return;
    }
    bool has_advice = menu->advice.text[0] != '\0';
    if (has_advice) {
        tell(plain, "%s", menu->title.text);
    }
    plain->asking_form = (PlainForm){has_advice ? menu->advice.text : menu->title.text,
                                     on_menu_answered,
                                     {{menu->field, .may_be_empty = menu->may_be_empty}}};
    ask_form(plain, &plain->asking_form, subject);
}

void choose_row(Plain *plain, const MenuRow *row) {
    if (row->outcome[0] != '\0') {
        plain->outcome = say("%s", row->outcome);
    }
    if (row->run) {
        row->run(plain->client, row);
    }
    if (row->opens) {
        open_menu(plain, row);
    }
    if (row->quits) {
        choose_quit(plain, row);
    }
}

bool passwords_agree(Plain *plain, int first) {
    bool agree = text_equal(plain->answers[first], plain->answers[first + 1]);
    if (!agree) {
        tell(plain, TEXT_PASSWORDS_DIFFER_PLAIN);
    }
    return agree;
}

int page_end(Plain *plain, int total) {
    plain->first_row = plain->first_row < total ? plain->first_row : 0;
    return int_min(total, plain->first_row + ROWS_AT_ONCE);
}

static void turn_page(Plain *plain, const MenuRow *row) {
    plain->first_row = (int)row->value;
}

void prompt_add_paging(Plain *plain, Prompt *prompt, int total) {
    int end = page_end(plain, total);
    if (total > ROWS_AT_ONCE) {
        prompt_line(prompt, TEXT_PAGE_RANGE, plain->first_row + 1, end, total);
    }
    if (end < total) {
        prompt_add(prompt, turn_page, end, TEXT_NEXT_PAGE);
    }
    if (plain->first_row > 0) {
        prompt_add(prompt, turn_page, int_max(0, plain->first_row - ROWS_AT_ONCE), TEXT_PREVIOUS_PAGE);
    }
}
