// Turns a canvas into the bytes that bring a terminal from the last picture to this one. Each colour is sent by its
// value, so there are no colour pairs to run out of. Text whose width a terminal may dispute harms no other cell.
#pragma once

#include "client/ui/canvas.h"

enum { CONTROL_SIZE = 64 };

// How one kind of terminal is driven. A string is empty where it has no such control.
typedef struct Controls {
    void (*move_cursor)(Buffer *out, int x, int y);
    char clear[CONTROL_SIZE];
    char plain[CONTROL_SIZE]; // ends bold, reverse and colours
    char bold[CONTROL_SIZE];
    char reverse[CONTROL_SIZE];
    char show_cursor[CONTROL_SIZE];
    char hide_cursor[CONTROL_SIZE];
    char stop_wrapping[CONTROL_SIZE];
    char start_wrapping[CONTROL_SIZE];
    bool scrolls_at_last_cell; // so that cell is left alone
    bool is_multiplexer;       // it draws on another terminal, which may give joined characters another width
} Controls;

// Zero all but the controls.
typedef struct Painter {
    Controls controls;
    Canvas shown; // what the terminal has; without cells when that is not known
} Painter;

// Appends nothing when nothing has changed.
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out);

// The next picture is painted whole. It also frees all that the painter holds.
void painter_forget(Painter *painter);
