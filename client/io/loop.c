#include "client/io/loop.h"

#include "client/io/book_file.h"
#include "client/io/preferences_file.h"
#include "client/io/saved_files.h"
#include "client/io/terminal.h"
#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "common/base/memory.h"

#include <errno.h>
#include <unistd.h>

static const int signal_numbers[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP};

typedef struct Loop {
    uv_loop_t uv; // its `data` leads every callback back here
    App *app;
    Dialer dialer;
    InputParser parser;
    bool is_suspended; // until SIGCONT is handled, so that a SIGTERM sent with it is seen before any drawing
    uv_poll_t keys;
    uv_timer_t escape_wait;
    uv_timer_t deadline;
    uv_prepare_t before_sleep;
    uv_signal_t signals[COUNT_OF(signal_numbers)];
} Loop;

static void press(Loop *loop, Press pressed) {
    loop->app->client->now_ms = (int64_t)uv_now(&loop->uv);
    if (pressed.key == CONTROL('l')) {
        terminal_forget_picture();
    } else if (pressed.key == PRESS_CURSOR_REPORT) {
        loop->app->canvas.look = terminal_on_cursor_report(pressed.x);
    } else {
        app_press(loop->app, pressed);
    }
}

static void on_escape_wait(uv_timer_t *timer) {
    Loop *loop = timer->loop->data;
    Press pressed;
    if (input_time_out(&loop->parser, &pressed)) {
        press(loop, pressed);
    }
}

static void on_keys(uv_poll_t *poll, int error, int happened) {
    (void)happened;
    Loop *loop = poll->loop->data;
    uint8_t bytes[1024];
    ssize_t length = error == 0 ? read(terminal_input(), bytes, sizeof bytes) : 0;
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR)) {
        loop->app->wants_to_quit = true; // the terminal has gone
    }
    for (ssize_t i = 0; i < length; i++) {
        Press pressed;
        if (input_feed(&loop->parser, bytes[i], &pressed)) {
            press(loop, pressed);
        }
    }
    if (input_is_waiting(&loop->parser)) {
        uv_timer_start(&loop->escape_wait, on_escape_wait, ESCAPE_WAIT_MS, 0);
    }
}

static void on_signal(uv_signal_t *signal, int number) {
    Loop *loop = signal->loop->data;
    switch (number) {
    case SIGTSTP:
        if (!link_is_gateway(&loop->app->client->link)) {
            loop->is_suspended = true;
            terminal_suspend();
        }
        break;
    case SIGCONT:
        loop->is_suspended = false;
        terminal_forget_picture();
        break;
    case SIGWINCH: terminal_forget_picture(); break; // even at the old size, it may have been smaller meanwhile
    default: loop->app->wants_to_quit = true;
    }
}

static void before_sleep(uv_prepare_t *prepare) {
    Loop *loop = prepare->loop->data;
    Client *client = loop->app->client;
    client->now_ms = (int64_t)uv_now(&loop->uv);
    saved_files_serve(client);
    // Twice, because connecting at once gives the model a greeting to send.
    int64_t deadline_ms = NEVER;
    for (int pass = 0; pass < 2; pass++) {
        deadline_ms = client_advance(client);
        if (client->can_save_files) {
            book_file_serve(client);
        }
        dialer_serve(&loop->dialer);
    }
    if (loop->app->wants_to_quit || link_is_closed_gateway(&client->link)) {
        uv_stop(&loop->uv);
        return;
    }
    if (!loop->is_suspended) {
        TerminalSize size = terminal_size();
        app_draw(loop->app, size.width, size.height);
        terminal_show(&loop->app->canvas);
    }
    loop_wake_at(&loop->deadline, sooner(deadline_ms, app_deadline(loop->app)));
}

bool loop_run(App *app, const char *data_folder, Trace *trace, Problem *problem) {
    Loop loop = {.app = app};
    int error = uv_loop_init(&loop.uv);
    error = error != 0 ? error : uv_poll_init(&loop.uv, &loop.keys, terminal_input());
    if (error != 0) {
        return FAIL(problem, "Cannot start the event loop: %s.", uv_strerror(error));
    }
    loop.uv.data = &loop;
    Preferences preferences = preferences_file_read(app->client);
    app->keymap = preferences.keymap;
    app->client->is_still = preferences.is_still;
    uv_poll_start(&loop.keys, UV_READABLE, on_keys);
    uv_timer_init(&loop.uv, &loop.escape_wait);
    uv_timer_init(&loop.uv, &loop.deadline);
    uv_prepare_init(&loop.uv, &loop.before_sleep);
    uv_prepare_start(&loop.before_sleep, before_sleep);
    for (int i = 0; i < COUNT_OF(signal_numbers); i++) {
        uv_signal_init(&loop.uv, &loop.signals[i]);
        uv_signal_start(&loop.signals[i], on_signal, signal_numbers[i]);
    }
    dialer_init(&loop.dialer, &loop.uv, &app->client->link, data_folder);
    loop.dialer.tap = trace_tap(trace);
    uv_run(&loop.uv, UV_RUN_DEFAULT);

    dialer_close(&loop.dialer);
    loop_wind_up(&loop.uv);
    return true;
}
