#include "client/io/plain_loop.h"

#include "client/io/book_file.h"
#include "client/io/saved_files.h"
#include "client/plain/plain.h"
#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "common/base/memory.h"
#include "proto/net/line_reader.h"

#include <errno.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

static const int signal_numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

typedef struct PlainLoop {
    uv_loop_t uv; // its `data` leads every callback back here
    Client *client;
    Plain *plain;
    Dialer dialer;
    LineReader reader;
    bool hides_typing;
    bool is_over;
    uv_timer_t deadline;
    uv_prepare_t before_sleep;
    uv_signal_t signals[COUNT_OF(signal_numbers)];
} PlainLoop;

static void hide_typing(PlainLoop *loop, bool hides) {
    struct termios modes;
    if (hides != loop->hides_typing && tcgetattr(STDIN_FILENO, &modes) == 0 && (!hides || (modes.c_lflag & ECHO))) {
        modes.c_lflag = hides ? modes.c_lflag & ~(tcflag_t)ECHO : modes.c_lflag | ECHO;
        loop->hides_typing = tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0 && hides;
    }
}

// A reader who has gone ends the game.
static void write_output(PlainLoop *loop) {
    Buffer *output = plain_output(loop->plain);
    while (output->length > 0) {
        ssize_t written = write(STDOUT_FILENO, output->data, output->length);
        if (written < 0 && errno == EAGAIN) {
            (void)poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (written >= 0 || errno != EINTR) {
            loop->is_over |= written < 0;
            buffer_consume(output, written < 0 ? output->length : (size_t)written);
        }
    }
}

static void on_signal(uv_signal_t *signal, int number) {
    PlainLoop *loop = signal->loop->data;
    if (number != SIGTSTP) {
        loop->is_over = true;
    } else if (!link_is_gateway(&loop->client->link)) {
        hide_typing(loop, false);
        (void)kill(getpid(), SIGSTOP);
    }
}

static int64_t advance(PlainLoop *loop) {
    Client *client = loop->client;
    int64_t deadline_ms = NEVER;
    // Twice, because connecting at once gives the model a greeting to send, and saving gives it something to say.
    for (int pass = 0; pass < 2 && !link_is_closed_gateway(&client->link); pass++) {
        deadline_ms = plain_advance(loop->plain);
        saved_files_serve(client);
        if (client->can_save_files) {
            book_file_serve(client);
        }
        dialer_serve(&loop->dialer);
    }
    if (link_is_closed_gateway(&client->link)) {
        loop->is_over = true;
        plain_output(loop->plain)->length = 0; // it may hold the title
    }
    return deadline_ms;
}

// False if no line is wanted, or there is none yet.
static bool feed(PlainLoop *loop) {
    WantedInput wanted_input = plain_wanted_input(loop->plain);
    // Before the prompt is written, so that no part of a quick answer shows. A pause keeps it as it was.
    if (wanted_input != WANTS_NOTHING) {
        hide_typing(loop, wanted_input == WANTS_SECRET);
    }
    write_output(loop);
    loop->is_over |= wanted_input == WANTS_TO_QUIT;
    if (loop->is_over || wanted_input == WANTS_NOTHING) {
        return false;
    }
    Bytes line = {0};
    LineState state = line_reader_next(&loop->reader, &line);
    loop->is_over = state == LINE_NONE_LEFT;
    if (state == LINE_READY || state == LINE_TOO_LONG) {
        plain_take_line(loop->plain, state == LINE_READY ? line : (Bytes){(const uint8_t *)"\xff", 1});
    }
    return state == LINE_READY || state == LINE_TOO_LONG;
}

static void before_sleep(uv_prepare_t *prepare) {
    PlainLoop *loop = prepare->loop->data;
    Client *client = loop->client;
    client->now_ms = (int64_t)uv_now(&loop->uv);
    int64_t deadline_ms = advance(loop);
    // One line to each turn of the loop, so that a flood of them keeps out neither the server nor a signal.
    if (feed(loop)) {
        deadline_ms = client->now_ms;
    }
    if (loop->is_over) {
        uv_stop(&loop->uv);
    } else {
        loop_wake_at(&loop->deadline, deadline_ms);
    }
}

bool plain_loop_run(Client *client, const char *data_folder, Trace *trace, Problem *problem) {
    PlainLoop loop = {.client = client};
    if (!loop_open(&loop.uv, problem)) {
        return false;
    }
    loop.uv.data = &loop;
    loop.plain = plain_create(client, isatty(STDIN_FILENO) == 1);
    line_reader_init(&loop.reader, &loop.uv);
    uv_timer_init(&loop.uv, &loop.deadline);
    uv_prepare_init(&loop.uv, &loop.before_sleep);
    uv_prepare_start(&loop.before_sleep, before_sleep);
    for (int i = 0; i < COUNT_OF(signal_numbers); i++) {
        uv_signal_init(&loop.uv, &loop.signals[i]);
        uv_signal_start(&loop.signals[i], on_signal, signal_numbers[i]);
    }
    dialer_init(&loop.dialer, &loop.uv, &client->link, data_folder);
    loop.dialer.tap = trace_tap(trace);
    uv_run(&loop.uv, UV_RUN_DEFAULT);

    hide_typing(&loop, false);
    plain_end(loop.plain);
    write_output(&loop);
    dialer_close(&loop.dialer);
    loop_wind_up(&loop.uv);
    line_reader_free(&loop.reader);
    plain_free(loop.plain);
    return true;
}
