#include "client/screens/form.h"

#include "client/screens/title_scene.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

void form_begin(App *app, int field_count) {
    app->state = (ScreenState){.cursor = app->state.cursor, .is_typing = true, .field_count = field_count};
}

TextField *form_field(App *app) {
    return app->state.is_typing ? &app->state.fields[app->state.focus] : NULL;
}

static void focus_on(App *app, int field) {
    app->state.focus = int_wrap(field, app->state.field_count);
}

void form_move_focus(App *app, int change) {
    focus_on(app, app->state.focus + change);
}

bool form_go_on(App *app) {
    bool is_last = app->state.focus == app->state.field_count - 1;
    app->state.problem[0] = '\0';
    app->state.focus += !is_last;
    return is_last;
}

bool form_passwords_agree(App *app, int field) {
    TextField *pair = &app->state.fields[field];
    if (text_equal(pair[0].text, pair[1].text)) {
        return true;
    }
    text_copy(app->state.problem, sizeof app->state.problem, TEXT_THE_TWO_PASSWORDS_DIFFER);
    text_field_set(&pair[0], "");
    text_field_set(&pair[1], "");
    focus_on(app, field);
    return false;
}

// A refusal, or a wait that the server has asked for. Empty if there is neither.
static Sentence word_refusal(const Client *client, const char *refusal) {
    int64_t wait_ms = client->link.slowed_until_ms - client->now_ms;
    return wait_ms > 0 ? say(TEXT_TOO_MANY_TRIES, (int)((wait_ms - 1) / SECOND_MS + 1))
                       : say("%s", without_field_name(refusal));
}

void form_draw(App *app, Canvas *canvas, const Form *form) {
    enum { LABEL_WIDTH = 13, OUTCOME_ROWS = 3 };
    const ScreenState *state = &app->state;
    Rect panel = FORM_PANEL;
    panel.height = 2 + 2 * state->field_count + OUTCOME_ROWS;
    draw_title_scene(canvas);
    draw_box(canvas, panel, COLOUR_RULE, form->title);
    for (int i = 0; i < state->field_count; i++) {
        Rect rect = {panel.x + 3 + LABEL_WIDTH, panel.y + 1 + 2 * i, panel.width - 6 - LABEL_WIDTH, 1};
        canvas_text(canvas, panel.x + 3, rect.y, LABEL_WIDTH, INK(COLOUR_TEXT), form->labels[i]);
        text_field_draw(&state->fields[i], canvas, rect, i == state->focus);
        app_add_hotspot(app, rect, (Command){focus_on, i});
    }
    Rect outcome = {panel.x + 3, panel.y + panel.height - 1 - OUTCOME_ROWS, panel.width - 6, OUTCOME_ROWS};
    Sentence problem = word_refusal(app->client, state->problem[0] != '\0' ? state->problem : form->refusal);
    if (form->is_busy) {
        draw_paragraph(canvas, outcome, INK(COLOUR_LAMP), TEXT_ONE_MOMENT);
    } else if (problem.text[0] != '\0') {
        draw_paragraph(canvas, outcome, INK(COLOUR_BAD), problem.text);
    } else {
        draw_paragraph(canvas, outcome, INK(COLOUR_DIM), form->advice);
    }
}

void draw_menu_rows(App *app, Canvas *canvas, Rect box, void (*pick)(App *app, int index)) {
    Menu menu;
    screen_menu(app, &menu);
    for (int i = 0; i < menu.count; i++) {
        draw_menu_item(app, canvas, (Rect){box.x + 1, box.y + 1 + i, box.width - 2, 1}, menu_item(&menu, i, pick),
                       i == app->state.cursor);
    }
}
