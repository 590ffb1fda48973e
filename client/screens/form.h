// What the screens about accounts share: a short numbered menu, and a panel of fields over the title's scene. Both
// keep their state in the App's ScreenState.
#pragma once

#include "client/screens/screens.h"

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

// The command's argument is the row's index.
void draw_menu_row(App *app, Canvas *canvas, Rect box, Command pick, const char *label);

#define FORM_KEYS(submit, leave) \
    {{PRESS_ENTER}, {submit}, IN_FOOTER, "Enter", "go on"}, \
        {{PRESS_TAB, PRESS_DOWN}, {form_move_focus, 1}, IN_FOOTER, "Tab", "next field"}, \
        {{PRESS_BACK_TAB, PRESS_UP}, {form_move_focus, -1}, UNLISTED}, { \
        {PRESS_ESCAPE}, {leave}, IN_FOOTER, "Esc", "back" \
    }

#define MENU_KEYS(move, pick_current, pick) \
    {{PRESS_DOWN, 'j', 's', PRESS_WHEEL_DOWN}, {move, 1}, IN_FOOTER, "↑↓", "move"}, \
        {{PRESS_UP, 'k', 'w', PRESS_WHEEL_UP}, {move, -1}, UNLISTED}, \
        {{PRESS_ENTER, ' '}, {pick_current}, IN_FOOTER, "Enter", "choose"}, { \
        {'1'}, {pick, ANY_DIGIT}, IN_HELP, "1-9", "choose at once" \
    }
