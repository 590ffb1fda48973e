// One line of text being typed, edited as in a shell. A zeroed TextField is empty.
#pragma once

#include "client/ui/canvas.h"
#include "client/ui/input.h"

enum { TEXT_FIELD_SIZE = 257 };

typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    char last_cut[TEXT_FIELD_SIZE]; // for Ctrl-Y
    size_t cursor;                  // in bytes
    bool is_secret;
} TextField;

void text_field_set(TextField *field, const char *text);

// False for a key that is not about editing, which is left for the screen.
bool text_field_edit(TextField *field, Key key);

// Scrolls to keep the cursor in view, and places the terminal's cursor if it has the focus.
void text_field_draw(const TextField *field, Canvas *canvas, Rect rect, bool has_focus);
