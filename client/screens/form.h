// What the screens about accounts share: a short numbered menu, and a panel of fields over the title's scene. Both
// keep their state in the App's ScreenState.
#pragma once

#include "client/screens/list.h"
#include "client/text/accounts.h"

#define FORM_PANEL ((Rect){22, 10, 54, 13}) // with every field

typedef struct Form {
    const char *title;
    const char *labels[FORM_FIELDS_MAX]; // NULL past the last
    const char *advice;                  // shown while there is no problem
    const char *refusal;                 // the server's; may be empty
    bool is_busy;
} Form;

// Starts with that many empty fields.
void form_begin(App *app, int field_count);
void form_draw(App *app, Canvas *canvas, const Form *form);
TextField *form_field(App *app);
void form_move_focus(App *app, int change);

// For Enter: moves to the next field, or returns true at the last.
bool form_go_on(App *app);

// Whether this field and the next hold the same password. If not it says so, and has both typed again.
bool form_passwords_agree(App *app, int field);

// The rows of the screen's menu, within a box. `pick` is given a row's index.
void draw_menu_rows(App *app, Canvas *canvas, Rect box, void (*pick)(App *app, int index));

#define FORM_KEYS(submit, leave) \
    {{PRESS_ENTER}, {submit}, IN_FOOTER, "Enter", LEGEND_GO_ON}, \
        {{PRESS_TAB, PRESS_DOWN}, {form_move_focus, 1}, IN_FOOTER, "Tab", LEGEND_NEXT_FIELD}, \
        {{PRESS_BACK_TAB, PRESS_UP}, {form_move_focus, -1}, UNLISTED}, { \
        {PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", LEGEND_BACK \
    }

#define MENU_KEYS \
    {{PRESS_DOWN, 'j', 's', PRESS_WHEEL_DOWN}, {command_move_in_menu, 1}, IN_FOOTER, "↑↓", LEGEND_MOVE}, \
        {{PRESS_UP, 'k', 'w', PRESS_WHEEL_UP}, {command_move_in_menu, -1}, UNLISTED}, \
        {{PRESS_ENTER, ' '}, {command_choose_current}, IN_FOOTER, "Enter", LEGEND_CHOOSE}, { \
        {'1'}, {command_choose_index, ANY_DIGIT}, IN_HELP, "1-9", LEGEND_CHOOSE_AT_ONCE \
    }
