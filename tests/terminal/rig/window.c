#include "tests/terminal/rig/window.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { WINDOWS_MAX = 8 };

static Window *windows;

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int note_property(VTermProp property, VTermValue *value, void *user) {
    Window *window = user;
    if (property == VTERM_PROP_ALTSCREEN) {
        window->is_on_alternate_screen = value->boolean;
    } else if (property == VTERM_PROP_MOUSE) {
        window->reports_clicks = value->number != VTERM_PROP_MOUSE_NONE;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        window->hides_cursor = !value->boolean;
    }
    return 1;
}

Window *window_open(const char *home, const char *const arguments[]) {
    return window_open_with(home, ARGS("TERM=xterm-256color"), arguments);
}

static void become(const char *home, const char *const settings[], const char *const arguments[]) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    clearenv();
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    for (; *settings; settings++) {
        putenv((char *)*settings);
    }
    execv(arguments[0], (char *const *)arguments);
    _exit(127);
}

Window *window_open_with(const char *home, const char *const settings[], const char *const arguments[]) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Window *window = NEW(Window);
    window->pid = forkpty(&window->fd, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    assert_true(window->pid >= 0);
    if (window->pid == 0) {
        become(home, settings, arguments);
    }
    assert_int_equal(fcntl(window->fd, F_SETFD, FD_CLOEXEC), 0);
    window->vterm = vterm_new(24, 80);
    vterm_set_utf8(window->vterm, true);
    VTermScreen *screen = vterm_obtain_screen(window->vterm);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_set_callbacks(screen, &callbacks, window);
    vterm_screen_reset(screen, true);
    window->next = windows;
    return windows = window;
}

// The client brackets each picture as a synchronised update, which libvterm does not follow.
static void note_brackets(Window *window, char byte) {
    static const char BRACKET[] = "\033[?2026";
    if (BRACKET[window->bracket_matched] == '\0') {
        window->is_mid_picture = byte == 'h';
        window->bracket_matched = 0;
    } else {
        window->bracket_matched =
            byte == BRACKET[window->bracket_matched] ? window->bracket_matched + 1 : byte == '\033';
    }
}

// Whole characters only, because libvterm loses one that is split between two writes.
static void emulate(Window *window, const char *bytes, size_t length) {
    Buffer whole = {0};
    for (size_t i = 0; i < length; i++) {
        window->partial[window->partial_length++] = bytes[i];
        window->partial[window->partial_length] = '\0';
        const char *cursor = window->partial;
        Rune rune = text_next(&cursor);
        if (rune != RUNE_INVALID || window->partial_length == RUNE_SIZE - 1) {
            if (window->substitute && rune >= 0x80) {
                rune_encode(window->substitute(rune), window->partial);
            }
            buffer_append(&whole, bytes_of_text(window->partial));
            window->partial_length = 0;
        }
    }
    vterm_input_write(window->vterm, (const char *)whole.data, whole.length);
    buffer_free(&whole);
}

// What the terminal has to say, such as where its cursor is. The client may have gone.
static void answer_questions(Window *window) {
    char answers[1024];
    size_t length = vterm_output_read(window->vterm, answers, sizeof answers);
    if (length > 0 && !window->never_answers && write(window->fd, answers, length) < 0) {
        window->never_answers = true;
    }
}

// Reads on to the end of a picture, because half of one would mislead.
static void read_picture(Window *window) {
    static char bytes[64 * 1024];
    do {
        await_input(window->fd, "the rest of a picture");
        ssize_t length = read(window->fd, bytes, sizeof bytes);
        window->has_hung_up = length <= 0;
        for (ssize_t i = 0; i < length; i++) {
            note_brackets(window, bytes[i]);
        }
        if (window->recording && length > 0) {
            buffer_append(window->recording, (Bytes){(const uint8_t *)bytes, (size_t)length});
        }
        emulate(window, bytes, length > 0 ? (size_t)length : 0);
        answer_questions(window);
    } while (window->is_mid_picture && !window->has_hung_up);
    if (window->on_picture && !window->has_hung_up) {
        window->on_picture(window);
    }
}

Wait wait_for(const char *what, const char *text) {
    return (Wait){what, text, now_ms() + WAIT_MS};
}

void await_drawing(Window *watched, Wait wait) {
    struct pollfd polled[WINDOWS_MAX] = {0};
    nfds_t count = 0;
    for (const Window *window = windows; window; window = window->next) {
        assert_true(count < WINDOWS_MAX);
        polled[count++] = (struct pollfd){.fd = window->has_hung_up ? -1 : window->fd, .events = POLLIN};
    }
    int left_ms = (int)(wait.deadline_ms - now_ms());
    if (watched->has_hung_up || left_ms <= 0 || poll(polled, count, left_ms) <= 0) {
        (void)fputs(screen_of(watched), stderr);
        fail_msg("Waited in vain for %s: %s", wait.what, wait.text);
    }
    count = 0;
    for (Window *window = windows; window; window = window->next) {
        if (polled[count++].revents != 0) {
            read_picture(window);
        }
    }
}

void assert_terminal_restored(const Window *window) {
    struct termios modes;
    assert_int_equal(tcgetattr(window->fd, &modes), 0);
    assert_true((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_iflag & ICRNL));
    assert_false(window->is_on_alternate_screen);
    assert_false(window->reports_clicks);
    assert_false(window->hides_cursor);
}

static void free_window(Window *window) {
    Window **link = &windows;
    while (*link != window) {
        link = &(*link)->next;
    }
    *link = window->next;
    close(window->fd);
    vterm_free(window->vterm);
    free(window);
}

void window_close(Window *window, int signal, int status) {
    assert_true(signal == 0 || kill(window->pid, signal) == 0);
    for (Wait wait = wait_for("the end of", "the client"); !window->has_hung_up;) {
        await_drawing(window, wait);
    }
    int actual = process_wait(window->pid);
    if (actual != status) {
        (void)fputs(screen_of(window), stderr);
        fail_msg("The client ended with status %d.", actual);
    }
    assert_terminal_restored(window);
    free_window(window);
}

int window_hang_up(Window *window) {
    pid_t pid = window->pid;
    free_window(window);
    return process_wait(pid);
}

void type(Window *window, const char *keys) {
    assert_int_equal(write(window->fd, keys, strlen(keys)), strlen(keys));
}

void click(Window *window, Spot spot) {
    char report[64];
    assert_true(window->reports_clicks);
    text_format(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", spot.column + 1, spot.row + 1, spot.column + 1,
                spot.row + 1);
    type(window, report);
}

void window_resize(Window *window, int columns, int rows) {
    vterm_set_size(window->vterm, rows, columns);
    assert_int_equal(
        ioctl(window->fd, TIOCSWINSZ, &(struct winsize){.ws_row = (uint16_t)rows, .ws_col = (uint16_t)columns}), 0);
}

const char *screen_of(Window *window) {
    int rows = 0;
    int columns = 0;
    size_t used = 0;
    vterm_get_size(window->vterm, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        used += vterm_screen_get_text(vterm_obtain_screen(window->vterm), window->text + used,
                                      sizeof window->text - used - 3, (VTermRect){row, row + 1, 0, columns});
        window->text[used++] = ' '; // so that a row's last word ends as the others do
        window->text[used++] = '\n';
    }
    window->text[used] = '\0';
    return window->text;
}

bool shows(Window *window, const char *text) {
    return strstr(screen_of(window), text) != NULL;
}

Spot spot_of(Window *window, const char *text) {
    see(window, text);
    Spot spot = {0};
    for (const char *cursor = window->text, *found = strstr(cursor, text); cursor < found;) {
        Rune rune = text_next(&cursor);
        spot = rune == '\n' ? (Spot){0, spot.row + 1} : (Spot){spot.column + rune_screen_columns(rune), spot.row};
    }
    return spot;
}

int see_any(Window *window, const char *const texts[]) {
    for (Wait wait = wait_for("text to show", texts[0]);; await_drawing(window, wait)) {
        for (int i = 0; texts[i]; i++) {
            if (shows(window, texts[i])) {
                return i;
            }
        }
    }
}

void see(Window *window, const char *text) {
    see_any(window, ARGS(text));
}

void see_no(Window *window, const char *text) {
    for (Wait wait = wait_for("text to go", text); shows(window, text);) {
        await_drawing(window, wait);
    }
}

void see_at(Window *window, const char *text, Spot spot) {
    Wait wait = wait_for("text to move", text);
    for (Spot at = spot_of(window, text); at.column != spot.column || at.row != spot.row; at = spot_of(window, text)) {
        await_drawing(window, wait);
    }
}
