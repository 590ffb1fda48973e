#include "tests/bench/echo.h"

#include "tests/bench/bench.h"

#include <netinet/tcp.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <uv.h>

enum { REQUEST_BYTES = 30, WARM_UP_MS = 500, EVENTS_MAX = 1024 };

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    static char bytes[4096];
    (void)handle;
    (void)suggested;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer) {
    uv_buf_t reply = {.base = buffer->base, .len = (size_t)length};
    if (length < 0 || (length > 0 && uv_try_write(stream, &reply, 1) != length)) {
        _exit(1);
    }
}

static void on_connection(uv_stream_t *listener, int status) {
    uv_tcp_t *peer = NEW(uv_tcp_t); // lasts as long as the process
    if (status != 0 || uv_tcp_init(listener->loop, peer) != 0 || uv_accept(listener, (uv_stream_t *)peer) != 0 ||
        uv_tcp_nodelay(peer, 1) != 0 || uv_read_start((uv_stream_t *)peer, lend_buffer, on_read) != 0) {
        _exit(1);
    }
}

static _Noreturn void serve(int fd) {
    uv_tcp_t listener;
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && uv_tcp_init(uv_default_loop(), &listener) == 0 &&
        uv_tcp_open(&listener, fd) == 0 && uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection) == 0) {
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    _exit(1);
}

static pid_t start_echo(struct sockaddr_in *address) {
    int fd = listen_on_loopback(address);
    pid_t pid = fork_pinned();
    if (pid == 0) {
        serve(fd);
    }
    close(fd);
    return pid;
}

typedef struct Driver {
    EchoLoad load;
    int *sockets;
    int poller;
    double start_ms;
    int64_t scheduled; // requests sent by the clock so far
} Driver;

static void send_request(int fd) {
    static const char REQUEST[REQUEST_BYTES] = {0};
    assert_int_equal(send(fd, REQUEST, sizeof REQUEST, MSG_NOSIGNAL), sizeof REQUEST);
}

static int dial(int poller, const struct sockaddr_in *address) {
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(fd, (const struct sockaddr *)address, sizeof *address), 0);
    assert_int_equal(setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)), 0);
    assert_int_equal(epoll_ctl(poller, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {.fd = fd}}), 0);
    return fd;
}

// Whole milliseconds, which is as finely as the load generator's timers keep time.
static void send_due(Driver *driver) {
    int64_t due = (int64_t)(now_ms() - driver->start_ms) * driver->load.connections / driver->load.period_ms;
    for (; driver->scheduled < due; driver->scheduled++) {
        send_request(driver->sockets[driver->scheduled % driver->load.connections]);
    }
}

// Returns how many replies came.
static int drive(Driver *driver, int duration_ms) {
    int replies = 0;
    for (double end_ms = now_ms() + duration_ms; now_ms() < end_ms;) {
        struct epoll_event events[EVENTS_MAX];
        int count = epoll_wait(driver->poller, events, EVENTS_MAX, 1);
        for (int i = 0; i < count; i++, replies++) {
            char reply[REQUEST_BYTES];
            assert_int_equal(recv(events[i].data.fd, reply, sizeof reply, MSG_WAITALL), sizeof reply);
            if (driver->load.period_ms == 0) {
                send_request(events[i].data.fd);
            }
        }
        if (driver->load.period_ms > 0) {
            send_due(driver);
        }
    }
    return replies;
}

double echo_cost_us(EchoLoad load) {
    struct sockaddr_in address;
    pid_t pid = start_echo(&address);
    Driver driver = {.load = load, .sockets = NEW_ARRAY(int, load.connections), .poller = epoll_create1(0)};
    for (int i = 0; i < load.connections; i++) {
        driver.sockets[i] = dial(driver.poller, &address);
        if (load.period_ms == 0) {
            send_request(driver.sockets[i]);
        }
    }
    driver.start_ms = now_ms();
    drive(&driver, WARM_UP_MS);
    double before_us = cpu_us(pid);
    int replies = drive(&driver, load.seconds * 1000);
    double cost_us = (cpu_us(pid) - before_us) / replies;

    end_child(pid);
    for (int i = 0; i < load.connections; i++) {
        close(driver.sockets[i]);
    }
    close(driver.poller);
    free(driver.sockets);
    return cost_us;
}
