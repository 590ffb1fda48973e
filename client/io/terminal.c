#include "client/io/terminal.h"

#include "client/ui/painter.h"
#include "client/ui/stand_ins.h"
#include "common/base/memory.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>
#include <uv.h>
#include <wchar.h>

// Clicks, SGR mouse reports and bracketed paste. An emulator ignores the modes that it lacks.
#define MODES_ON "\033[?1000h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1000l"

#define WRAPPING_ON "\033[?7h"
#define WRAPPING_OFF "\033[?7l"

// Terminals that know these show each picture whole, without tearing.
#define PICTURE_BEGINS "\033[?2026h"
#define PICTURE_ENDS "\033[?2026l"

// One character of each kind that terminals widen, on the second row, and then "where is the cursor?"
#define WIDTH_QUESTION "\033[2;1H▀─·→я\033[6n"
enum { WIDTH_QUESTION_COLUMNS = 5, ANSWER_WAIT_MS = 500 };

static struct {
    SCREEN *screen;
    int input;
    Look look;
    Painter painter;
    Buffer output;
    int answers_owed;
    int64_t asked_ms;
    struct termios original;
    bool takes_modes; // a terminal too old to know of a mouse may print them
    bool is_taken;
    char last_words[256]; // what a crash sends, made while that is safe
} terminal;

static void write_all(Bytes bytes) {
    while (bytes.length > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes.data, bytes.length);
        if (written >= 0) {
            bytes = bytes_after(bytes, (size_t)written);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return; // the terminal has gone, and a hang-up follows
        }
    }
}

static void write_raw(const char *sequence) {
    write_all(bytes_of_text(sequence));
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
                terminal.takes_modes ? PICTURE_ENDS WRAPPING_ON MODES_OFF : "", or_nothing(exit_ca_mode),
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

// By the environment and the terminal's description, which must be open.
static ColourDepth depth_claimed(const char *name) {
    if ((getenv("NO_COLOR") && !environment_is("NO_COLOR", "")) || max_colors < 8 || !set_a_foreground) {
        return DEPTH_NONE;
    }
    // GNU screen and serial lines pass COLORTERM on without passing the colours.
    bool is_inherited = getenv("STY") || begins_with(name, "vt2") || begins_with(name, "linux");
    bool claims_true = environment_is("COLORTERM", "truecolor") || environment_is("COLORTERM", "24bit");
    if ((claims_true && !is_inherited) || max_colors > 256 || strstr(name, "-direct")) {
        return DEPTH_TRUE;
    }
    if (max_colors == 256) {
        return DEPTH_256;
    }
    return max_colors >= 16 ? DEPTH_16 : DEPTH_8;
}

// Asked first, because a newterm that fails leaks.
static bool is_described(const char *name) {
    int error = 0;
    return setupterm(name, STDOUT_FILENO, &error) == OK && del_curterm(cur_term) == OK;
}

// Many new terminals have no description here at all.
static SCREEN *open_screen(const char *name) {
    const char *candidates[] = {name, "xterm-256color"};
    SCREEN *screen = NULL;
    for (int i = 0; i < COUNT_OF(candidates) && !screen; i++) {
        screen = is_described(candidates[i]) ? newterm(candidates[i], stdout, stdin) : NULL;
    }
    return screen;
}

// Without the pauses that a description asks for, as in "$<5>". They were for terminals without flow control.
static void copy_control(char out[static CONTROL_SIZE], const char *capability) {
    text_copy(out, CONTROL_SIZE, capability ? capability : "");
    for (char *pause = strstr(out, "$<"); pause && strchr(pause, '>'); pause = strstr(pause, "$<")) {
        const char *rest = strchr(pause, '>') + 1;
        memmove(pause, rest, strlen(rest) + 1);
    }
}

static void move_cursor(Buffer *out, int x, int y) {
    char control[CONTROL_SIZE];
    copy_control(control, tiparm(cursor_address, y, x));
    buffer_append(out, bytes_of_text(control));
}

static Controls read_controls(const char *name) {
    Controls controls = {
        .move_cursor = move_cursor,
        .scrolls_at_last_cell = auto_right_margin && !eat_newline_glitch,
        .is_multiplexer = begins_with(name, "tmux") || begins_with(name, "screen") || getenv("TMUX"),
    };
    copy_control(controls.clear, clear_screen);
    copy_control(controls.plain, exit_attribute_mode ? exit_attribute_mode : exit_standout_mode);
    copy_control(controls.bold, enter_bold_mode);
    copy_control(controls.reverse, enter_reverse_mode ? enter_reverse_mode : enter_standout_mode);
    copy_control(controls.show_cursor, cursor_normal);
    copy_control(controls.hide_cursor, cursor_invisible);
    copy_control(controls.stop_wrapping, terminal.takes_modes ? WRAPPING_OFF : exit_am_mode);
    copy_control(controls.start_wrapping, terminal.takes_modes ? WRAPPING_ON : enter_am_mode);
    return controls;
}

static void set_widens_ambiguous(bool widens) {
    terminal.look.widens_ambiguous = widens;
    glyph_set_widened(widens ? rune_may_be_widened : NULL);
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
    refresh(); // goes to the second screen
    write_modes(MODES_ON);
    terminal_forget_picture();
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
    if (!(terminal.screen = open_screen(name))) {
        return FAIL(problem, "There is no description of the terminal '%s' on this machine.", name);
    }
    if (!cursor_address) {
        endwin();
        delscreen(terminal.screen);
        return FAIL(problem, "A '%s' terminal cannot move its cursor. Play with --plain, or set TERM.", name);
    }
    terminal.takes_modes = key_mouse != NULL || max_colors >= 256;
    guard_against_crashes();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    take();
    terminal.painter.controls = read_controls(name);
    terminal.look = (Look){.depth = wanted ? *wanted : depth_claimed(name), .has_unicode = has_unicode};
    set_widens_ambiguous(has_unicode && wcwidth(L'─') > 1); // the locale's word, until the terminal gives its own
    *look = terminal.look;
    return true;
}

static int64_t clock_ms(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

// An answer that is still on its way would be typed at the shell.
static void take_owed_answers(void) {
    while (terminal.answers_owed > 0) {
        int64_t left_ms = terminal.asked_ms + ANSWER_WAIT_MS - clock_ms();
        char byte = 0;
        if (left_ms <= 0 || poll(&(struct pollfd){.fd = terminal.input, .events = POLLIN}, 1, (int)left_ms) != 1 ||
            read(terminal.input, &byte, 1) != 1) {
            break;
        }
        terminal.answers_owed -= byte == 'R';
    }
    terminal.answers_owed = 0;
}

static void hand_back(void) {
    if (!terminal.is_taken) {
        return;
    }
    take_owed_answers();
    write_raw(terminal.painter.controls.plain);
    // Without a second screen to leave, the shell would go on in the midst of the picture.
    if (!exit_ca_mode) {
        clearok(curscr, TRUE);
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
    painter_forget(&terminal.painter);
    buffer_free(&terminal.output);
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
    painter_forget(&terminal.painter);
}

TerminalSize terminal_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        terminal_forget_picture();
    }
    return (TerminalSize){COLS, LINES};
}

Look terminal_on_cursor_report(int x) {
    if (terminal.answers_owed > 0) {
        terminal.answers_owed--;
        set_widens_ambiguous(x > WIDTH_QUESTION_COLUMNS);
    }
    return terminal.look;
}

// The picture that follows clears the question away, and does not wait for the answer.
static void ask_about_widths(const Canvas *canvas) {
    bool has_room = canvas->width > 2 * WIDTH_QUESTION_COLUMNS && canvas->height > 1;
    if (terminal.takes_modes && terminal.look.has_unicode && has_room) {
        buffer_append(&terminal.output, bytes_of_text(WIDTH_QUESTION));
        terminal.answers_owed++;
        terminal.asked_ms = clock_ms();
    }
}

void terminal_show(const Canvas *canvas) {
    Buffer *output = &terminal.output;
    if (!terminal.is_taken) {
        take();
    }
    output->length = 0;
    buffer_append(output, bytes_of_text(terminal.takes_modes ? PICTURE_BEGINS : ""));
    size_t empty_length = output->length;
    if (!terminal.painter.shown.cells) {
        ask_about_widths(canvas);
    }
    painter_paint(&terminal.painter, canvas, output);
    if (output->length > empty_length) {
        buffer_append(output, bytes_of_text(terminal.takes_modes ? PICTURE_ENDS : ""));
        write_all(buffer_bytes(output));
    }
}
