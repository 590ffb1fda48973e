// All of ncurses: opens the terminal, shows a canvas on it, and leaves it as it was found, even after a crash.
// ncurses sets the terminal up and describes its controls, and ui/painter.h paints the cells.
// There is one terminal, so this module keeps its state to itself. Input is read as raw bytes (ui/input.h).
#pragma once

#include "client/ui/canvas.h"
#include "common/base/problem.h"

typedef struct TerminalSize {
    int width;
    int height;
} TerminalSize;

// `wanted` is NULL to go by the environment. Sets what the terminal can show.
bool terminal_open(const ColourDepth *wanted, Look *look, Problem *problem);
void terminal_close(void);

// A descriptor of its own for reading keys, so that making it non-blocking does not affect the shell.
int terminal_input(void);

// Also tells ncurses of a new size.
TerminalSize terminal_size(void);
void terminal_show(const Canvas *canvas);

// A picture that is sent whole also asks the terminal how wide it draws characters of ambiguous width. This takes the
// column of the PRESS_CURSOR_REPORT that answers, lays text out to suit, and returns what the terminal can show.
Look terminal_on_cursor_report(int x);

// For when something else may have drawn there: the next picture is sent whole.
void terminal_forget_picture(void);

// Hands the terminal back and stops the process, as Ctrl-Z should. SIGCONT always follows, and the next picture takes
// the terminal again.
void terminal_suspend(void);
