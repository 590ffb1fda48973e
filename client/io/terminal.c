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

// Clicks, SGR mouse reports and bracketed paste. An emulator ignores the modes that it lacks.
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"

// Terminals that know these show each picture whole, without tearing.
#define PICTURE_BEGINS "\033[?2026h"
#define PICTURE_ENDS "\033[?2026l"

static struct {
    SCREEN *screen;
    int input;
    Look look;
    struct termios original;
    bool takes_modes; // a terminal too old to know of a mouse may print them
    bool is_taken;
    char last_words[256]; // what a crash sends, made while that is safe
} terminal;

static void write_raw(const char *sequence) {
    if (write(STDOUT_FILENO, sequence, strlen(sequence)) < 0) {
        return; // the terminal has gone, and a hang-up follows
    }
}

static void write_modes(const char *sequence) {
    if (terminal.takes_modes) {
        write_raw(sequence);
    }
}

static const char *or_nothing(const char *capability) {
    // Padding is an order to ncurses, which the terminal would print.
    return capability && !strstr(capability, "$<") ? capability : "";
}

// ncurses is not safe in a signal handler, so this resets what it can by itself. The signal then takes its course.
static void on_crash(int number) {
    if (terminal.is_taken) {
        write_raw(terminal.last_words);
        tcsetattr(STDOUT_FILENO, TCSANOW, &terminal.original);
    }
    (void)raise(number);
}

static void guard_against_crashes(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP, SIGSYS,
                                SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGXFSZ};
    static char spare_stack[64 * 1024]; // for when the crash is that the stack ran out
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags == SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    text_format(terminal.last_words, sizeof terminal.last_words, "%s\033[0m%s%s",
                terminal.takes_modes ? PICTURE_ENDS MODES_OFF : "", or_nothing(exit_ca_mode),
                or_nothing(cursor_normal));
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        sigaction(fatal[i], &action, NULL);
    }
}

static bool environment_is(const char *name, const char *value) {
    const char *actual = getenv(name);
    return actual && text_equal(actual, value);
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static ColourDepth depth_to_try(const char *name) {
    if (getenv("NO_COLOR") && !environment_is("NO_COLOR", "")) {
        return DEPTH_NONE;
    }
    // GNU screen and serial lines pass COLORTERM on without passing the colours.
    bool is_inherited =
        getenv("STY") || begins_with(name, "vt1") || begins_with(name, "vt2") || begins_with(name, "linux");
    bool claims_true = environment_is("COLORTERM", "truecolor") || environment_is("COLORTERM", "24bit");
    return claims_true && !is_inherited ? DEPTH_TRUE : DEPTH_256;
}

// Asked first, because a newterm that fails leaks.
static bool is_described(const char *name) {
    int error = 0;
    return setupterm(name, STDOUT_FILENO, &error) == OK && del_curterm(cur_term) == OK;
}

// True colour needs a terminal description that has it. Many new terminals have no description here at all.
static SCREEN *open_screen(const char *name, ColourDepth depth) {
    bool is_tmux = begins_with(name, "tmux") || begins_with(name, "screen");
    const char *direct = is_tmux ? "tmux-direct" : "xterm-direct";
    const char *candidates[] = {depth == DEPTH_TRUE ? direct : name, name, "xterm-256color"};
    SCREEN *screen = NULL;
    for (int i = 0; i < COUNT_OF(candidates) && !screen; i++) {
        screen = is_described(candidates[i]) ? newterm(candidates[i], stdout, stdin) : NULL;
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

// ssh passes on the name of a locale that this machine may lack, and the name still says what the terminal speaks.
static bool start_locale(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT_OF(variables) && name[0] == '\0'; i++) {
        const char *value = getenv(variables[i]);
        name = value ? value : "";
    }
    if (!setlocale(LC_CTYPE, "") && (strcasestr(name, "UTF-8") || strcasestr(name, "UTF8"))) {
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    }
    return text_equal(nl_langinfo(CODESET), "UTF-8");
}

static void take(void) {
    reset_prog_mode(); // first, because in the background this is what stops the process
    terminal.is_taken = true;
    write_modes(MODES_ON);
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
    bool has_unicode = start_locale();
    ColourDepth depth = wanted ? *wanted : depth_to_try(name);
    if (!(terminal.screen = open_screen(name, depth))) {
        return FAIL(problem, "There is no description of the terminal '%s' on this machine.", name);
    }
    terminal.takes_modes = key_mouse != NULL || max_colors >= 256;
    guard_against_crashes();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    take();
    *look = terminal.look = (Look){start_colours(depth), has_unicode};
    return true;
}

static void hand_back(void) {
    if (!terminal.is_taken) {
        return;
    }
    // Without a second screen to leave, the shell would go on in the midst of the picture.
    if (!exit_ca_mode) {
        erase();
        refresh();
    }
    write_modes(MODES_OFF);
    endwin();
    // Scrolling saves the cursor while it is hidden, and some terminals bring that back with the first screen.
    write_raw(or_nothing(cursor_normal));
    terminal.is_taken = false;
}

void terminal_close(void) {
    hand_back();
    delscreen(terminal.screen);
    close(terminal.input);
}

int terminal_input(void) {
    return terminal.input;
}

// Unlike SIGSTOP, SIGTSTP does nothing where there is no shell to continue the process.
void terminal_suspend(void) {
    struct sigaction handled;
    hand_back();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &handled);
    (void)raise(SIGTSTP);
    sigaction(SIGTSTP, &handled, NULL);
    (void)raise(SIGCONT);
}

void terminal_forget_picture(void) {
    clearok(curscr, TRUE);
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
    if (!terminal.is_taken) {
        take();
    }
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = &canvas->cells[y * canvas->width + x];
            if (cell->runes[0] != 0) {
                show_cell(cell, x, y);
            }
        }
    }
    write_modes(PICTURE_BEGINS);
    curs_set(canvas->has_cursor);
    leaveok(stdscr, !canvas->has_cursor);
    move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    write_modes(PICTURE_ENDS);
}
