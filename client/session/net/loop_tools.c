#include "client/session/net/loop_tools.h"

#include "common/base/limits.h"

#include <fcntl.h>
#include <unistd.h>

void fill_standard_streams(void) {
    int fd = 0;
    do {
        fd = open("/dev/null", O_RDWR);
    } while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0) {
        close(fd);
    }
}

bool loop_open(uv_loop_t *loop, Problem *problem) {
    fill_standard_streams(); // libuv aborts rather than close a descriptor with one of their numbers
    int error = uv_loop_init(loop);
    return error == 0 || FAIL(problem, "Cannot start the event loop: %s.", uv_strerror(error));
}

static void do_nothing(uv_timer_t *timer) {
    (void)timer;
}

void loop_wake_at(uv_timer_t *timer, int64_t deadline_ms) {
    int64_t now_ms = (int64_t)uv_now(timer->loop);
    if (deadline_ms != NEVER) {
        uv_timer_start(timer, do_nothing, deadline_ms > now_ms ? (uint64_t)(deadline_ms - now_ms) : 0, 0);
    }
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

void loop_wind_up(uv_loop_t *loop) {
    uv_walk(loop, close_handle, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}
