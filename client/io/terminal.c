#include "client/io/terminal.h"

#include "common/base/memory.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

// Clicks, SGR mouse reports and bracketed paste. Terminals ignore the modes that they lack.
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"
#define CURSOR_SHOWN "\033[?25h"

// Terminals that know these show each picture whole, without tearing.
#define PICTURE_BEGINS "\033[?2026h"
#define PICTURE_ENDS "\033[?2026l"

static struct {
    SCREEN *screen;
    int input;
    Look look;
    struct termios original;
} terminal;

static void write_raw(const char *sequence) {
    if (write(STDOUT_FILENO, sequence, strlen(sequence)) < 0) {
        return; // the terminal has gone, and a hang-up follows
    }
}

// ncurses is not safe in a signal handler, so this resets what it can by itself. The signal then takes its course.
static void on_crash(int number) {
    write_raw(PICTURE_ENDS MODES_OFF "\033[0m\033[?1049l" CURSOR_SHOWN);
    tcsetattr(STDOUT_FILENO, TCSANOW, &terminal.original);
    (void)raise(number);
}

static void guard_against_crashes(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        sigaction(fatal[i], &action, NULL);
    }
}

static bool environment_is(const char *name, const char *value) {
    const char *actual = getenv(name);
    return actual && text_equal(actual, value);
}

static ColourDepth depth_to_try(void) {
    if (getenv("NO_COLOR") && !environment_is("NO_COLOR", "")) {
        return DEPTH_NONE;
    }
    // GNU screen passes COLORTERM on without passing the colours.
    bool claims_true = environment_is("COLORTERM", "truecolor") || environment_is("COLORTERM", "24bit");
    return claims_true && !getenv("STY") ? DEPTH_TRUE : DEPTH_256;
}

// True colour needs a terminal description that has it. Many new terminals have no description here at all.
static SCREEN *open_screen(const char *name, ColourDepth depth) {
    bool is_tmux = strncmp(name, "tmux", 4) == 0 || strncmp(name, "screen", 6) == 0;
    const char *direct = is_tmux ? "tmux-direct" : "xterm-direct";
    const char *candidates[] = {depth == DEPTH_TRUE ? direct : name, name, "xterm-256color"};
    SCREEN *screen = NULL;
    for (int i = 0; i < COUNT_OF(candidates) && !screen; i++) {
        screen = newterm(candidates[i], stdout, stdin);
    }
    return screen;
}

static ColourDepth start_colours(ColourDepth wanted) {
    if (wanted == DEPTH_NONE || !has_colors() || start_color() != OK) {
        return DEPTH_NONE;
    }
    use_default_colors();
    // Multiplexers often claim to erase in the background colour and do not, which would leave holes in the dusk.
    back_color_erase = FALSE;
    if (COLORS > 256) {
        return DEPTH_TRUE;
    }
    ColourDepth most = COLORS >= 16 && COLOR_PAIRS >= 256 ? DEPTH_16 : DEPTH_8;
    most = COLORS == 256 ? DEPTH_256 : most;
    return wanted < most ? wanted : most;
}

bool terminal_open(const ColourDepth *wanted, Look *look, Problem *problem) {
    const char *name = getenv("TERM");
    const char *device = ttyname(STDIN_FILENO);
    if (!device || tcgetattr(STDOUT_FILENO, &terminal.original) != 0) {
        return FAIL(problem, "Lanternwild needs a terminal, but its input or output is a file or a pipe.");
    }
    if (!name || name[0] == '\0' || text_equal(name, "dumb")) {
        return FAIL(problem,
                    "Lanternwild needs a terminal that can move its cursor: set TERM, such as to xterm-256color.");
    }
    // After su the device belongs to someone else, but /dev/tty still reaches it.
    int flags = O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    if ((terminal.input = open(device, flags)) < 0 && (terminal.input = open("/dev/tty", flags)) < 0) {
        return FAIL(problem, "Cannot read keys from %s.", device);
    }
    (void)setlocale(LC_CTYPE, "");
    ColourDepth depth = wanted ? *wanted : depth_to_try();
    if (!(terminal.screen = open_screen(name, depth))) {
        return FAIL(problem, "There is no description of the terminal '%s' on this machine.", name);
    }
    guard_against_crashes();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    write_raw(MODES_ON);
    *look = terminal.look = (Look){start_colours(depth), text_equal(nl_langinfo(CODESET), "UTF-8")};
    return true;
}

static void hand_back(void) {
    write_raw(MODES_OFF);
    endwin();
    // Scrolling saves the cursor while it is hidden, and some terminals bring that back with the first screen.
    write_raw(CURSOR_SHOWN);
}

void terminal_close(void) {
    hand_back();
    delscreen(terminal.screen);
    close(terminal.input);
}

int terminal_input(void) {
    return terminal.input;
}

void terminal_suspend(void) {
    hand_back();
    kill(getpid(), SIGSTOP);
    write_raw(MODES_ON);
    refresh();
}

TerminalSize terminal_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        clearok(curscr, TRUE);
    }
    return (TerminalSize){COLS, LINES};
}

static wchar_t ascii_for(Rune rune) {
    static const wchar_t from[] = L"╭╮╰╯─│┃■·•●○…←↑↓→▒±";
    static const char to[] = "++++-|##.**o.<^v>%~";
    const wchar_t *found = wcschr(from, rune);
    if (rune < 0x80) {
        return rune;
    }
    return found ? to[found - from] : '?';
}

static int pair_for(const Cell *cell) {
    ColourDepth depth = terminal.look.depth;
    if (depth == DEPTH_NONE) {
        return 0;
    }
    int paper = colour_number(cell->style.paper, depth);
    int ink = colour_number(cell->runes[0] == ' ' ? COLOUR_TEXT : cell->style.ink, depth);
    // With few colours two can become one, and text must not vanish.
    if (ink == paper && depth < DEPTH_256 && cell->runes[0] != UPPER_HALF) {
        ink = paper == COLOR_BLACK ? COLOR_BLUE : COLOR_BLACK;
    }
    int pair = alloc_pair(ink, paper);
    return pair < 0 ? 0 : pair;
}

static void show_cell(const Cell *cell, int x, int y) {
    wchar_t text[CELL_RUNES + 1] = {0};
    int width = rune_columns(cell->runes[0]);
    // A character whose width the C library disputes would shift the rest of its row.
    bool is_showable = terminal.look.has_unicode && wcwidth(cell->runes[0]) == width;
    for (int i = 0, count = 0; is_showable && i < CELL_RUNES && cell->runes[i] != 0; i++) {
        if (i == 0 || wcwidth(cell->runes[i]) == 0) {
            text[count++] = cell->runes[i];
        }
    }
    text[0] = is_showable ? text[0] : ascii_for(cell->runes[0]);
    attr_t attributes = cell->style.emphasis == BOLD ? A_BOLD : A_NORMAL;
    attributes |= cell->style.emphasis == HIGHLIGHT && terminal.look.depth == DEPTH_NONE ? A_REVERSE : A_NORMAL;
    int pair = pair_for(cell);
    cchar_t character;
    setcchar(&character, text, attributes, 0, &pair);
    for (int i = 0; i < (is_showable ? 1 : width); i++) {
        mvadd_wch(y, x + i, &character);
    }
}

void terminal_show(const Canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = &canvas->cells[y * canvas->width + x];
            if (cell->runes[0] != 0) {
                show_cell(cell, x, y);
            }
        }
    }
    write_raw(PICTURE_BEGINS);
    curs_set(canvas->has_cursor);
    leaveok(stdscr, !canvas->has_cursor);
    move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    write_raw(PICTURE_ENDS);
}
