// The real client in a pseudo-terminal, with libvterm to read its screen. Every wait is for something to show, with a
// timeout that prints the screen and fails the test. While one window is waited on, all are read.
#pragma once

#include "common/base/buffer.h"
#include "common/base/glyph.h"
#include "tests/harness/process.h"

#include <vterm.h>

#define CLIENT_PROGRAM (PROGRAMS_FOLDER "/lanternwild")

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ENTER "\r"
#define ESCAPE "\033"
#define BACKSPACE "\177"
#define F2 "\033OQ"
#define F4 "\033OS"
#define F5 "\033[15~"
#define CLEAR_LINE "\025"

enum { WINDOW_TEXT_SIZE = 192 * 1024 };

typedef struct Window {
    pid_t pid;
    int fd;
    VTerm *vterm;
    bool is_on_alternate_screen;
    bool reports_clicks;
    bool hides_cursor;
    bool has_hung_up;
    bool is_mid_picture;
    int bracket_matched;
    char partial[RUNE_SIZE]; // the bytes so far of one character
    int partial_length;

    // For the test to set.
    Buffer *recording; // all that is read is appended; borrowed
    bool never_answers;
    Rune (*substitute)(Rune rune); // what libvterm is given in a character's place, to play another terminal's widths
    void (*on_picture)(struct Window *window);

    char text[WINDOW_TEXT_SIZE];
    struct Window *next;
} Window;

typedef struct Spot {
    int column;
    int row;
} Spot;

typedef struct Wait {
    const char *what;
    const char *text;
    double deadline_ms;
} Wait;

double now_ms(void);

// At 80x24, with `home` as HOME and XDG_DATA_HOME. The arguments begin with the program.
Window *window_open(const char *home, const char *const arguments[]);

// With settings such as "TERM=vt100" in the environment, in place of any usual ones.
Window *window_open_with(const char *home, const char *const settings[], const char *const arguments[]);

// Sends the signal, expects that exit status and a terminal left as it was found, and frees the window.
void window_close(Window *window, int signal, int status);

// Closes the terminal under the client, frees the window, and returns the exit status.
int window_hang_up(Window *window);
void assert_terminal_restored(const Window *window);

void type(Window *window, const char *keys);
void click(Window *window, Spot spot);
void window_resize(Window *window, int columns, int rows);

// The rows as last read, one to a line.
const char *screen_of(Window *window);
bool shows(Window *window, const char *text);
Spot spot_of(Window *window, const char *text);

// Returns the index of the first of the texts, which end at NULL, that is on the screen.
int see_any(Window *window, const char *const texts[]);
void see(Window *window, const char *text);
void see_no(Window *window, const char *text);
void see_at(Window *window, const char *text, Spot spot);

// For other conditions: waits until any window draws. The deadline is fixed, so endless drawing cannot put it off.
Wait wait_for(const char *what, const char *text);
void await_drawing(Window *watched, Wait wait);
