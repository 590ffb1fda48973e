#include "tests/harness/meddler.h"

#include "common/base/text.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { CHUNK_SIZE = 64 * 1024, SILENCE_MS_MAX = 3 * WAIT_MS };

Meddler meddler_open(const TestServer *server, Spoiler spoiler) {
    Meddler meddler = {
        .server = server, .spoiler = spoiler, .listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(bind(meddler.listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(meddler.listener, RELAYS_MAX), 0);
    assert_int_equal(getsockname(meddler.listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}), 0);
    text_format(meddler.address, sizeof meddler.address, "127.0.0.1:%d", ntohs(address.sin_port));
    return meddler;
}

static void admit(Meddler *meddler) {
    Relay *relay = meddler->relays;
    while (relay->program != 0) {
        assert_true(++relay < meddler->relays + RELAYS_MAX);
    }
    Outsider *onward = connect_tcp(meddler->server);
    *relay = (Relay){.program = accept4(meddler->listener, NULL, NULL, SOCK_CLOEXEC), .server = onward->fd};
    onward->fd = -1;
    assert_true(relay->program > 0);
    setsockopt(relay->program, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

static void end_relay(Relay *relay) {
    if (relay->program != 0) {
        close(relay->program);
        close(relay->server);
        buffer_free(&relay->from_server);
        *relay = (Relay){0};
    }
}

// A side that has gone is noticed by the next read.
void relay_send_bytes(const Relay *relay, Bytes bytes) {
    (void)send(relay->program, bytes.data, bytes.length, MSG_NOSIGNAL);
}

void relay_send(const Relay *relay, json_t *frame) {
    Buffer bytes = {0};
    json_to_msgpack(frame, &bytes);
    relay_send_bytes(relay, buffer_bytes(&bytes));
    buffer_free(&bytes);
}

static bool pass_requests(Meddler *meddler, Relay *relay) {
    char chunk[CHUNK_SIZE];
    ssize_t length = read(relay->program, chunk, sizeof chunk);
    if (length <= 0) {
        return false;
    }
    if (meddler->spoiler.request) {
        meddler->spoiler.request(meddler, relay, chunk, (size_t)length);
    }
    (void)send(relay->server, chunk, (size_t)length, MSG_NOSIGNAL);
    return true;
}

static bool pass_frames(const Meddler *meddler, Relay *relay) {
    uint8_t chunk[CHUNK_SIZE];
    ssize_t length = read(relay->server, chunk, sizeof chunk);
    if (length <= 0) {
        return false;
    }
    buffer_append(&relay->from_server, (Bytes){chunk, (size_t)length});
    for (json_t *frame = NULL; (frame = json_take_msgpack(&relay->from_server));) {
        if (!meddler->spoiler.frame || meddler->spoiler.frame(relay, frame)) {
            relay_send(relay, frame);
        }
    }
    return true;
}

// Returns whether `out` is ready.
static bool serve_once(Meddler *meddler, int out) {
    enum { OWN = 2 * RELAYS_MAX };
    struct pollfd watched[OWN + 2] = {[OWN] = {meddler->listener, POLLIN, 0}, {out, POLLIN, 0}};
    for (size_t i = 0; i < RELAYS_MAX; i++) {
        const Relay *relay = &meddler->relays[i];
        watched[2 * i] = (struct pollfd){relay->program != 0 ? relay->program : -1, POLLIN, 0};
        watched[2 * i + 1] = (struct pollfd){relay->program != 0 ? relay->server : -1, POLLIN, 0};
    }
    assert_true(poll(watched, COUNT_OF(watched), SILENCE_MS_MAX) > 0);
    for (size_t i = 0; i < RELAYS_MAX; i++) {
        Relay *relay = &meddler->relays[i];
        if ((watched[2 * i].revents && !pass_requests(meddler, relay)) ||
            (watched[2 * i + 1].revents && !pass_frames(meddler, relay))) {
            end_relay(relay);
        }
    }
    if (watched[OWN].revents) {
        admit(meddler);
    }
    return watched[OWN + 1].revents != 0;
}

Captured meddler_serve(Meddler *meddler, int out) {
    Captured printed = {0};
    for (size_t length = 0;;) {
        if (serve_once(meddler, out)) {
            assert_true(length < sizeof printed.text - 1);
            ssize_t more = read(out, printed.text + length, sizeof printed.text - 1 - length);
            if (more <= 0) {
                return printed;
            }
            length += (size_t)more;
        }
    }
}

void meddler_close(Meddler *meddler) {
    for (int i = 0; i < RELAYS_MAX; i++) {
        end_relay(&meddler->relays[i]);
    }
    close(meddler->listener);
}

TestServer meddler_start(Meddler *meddler) {
    TestServer proxy = {.pid = fork(), .port = (int)strtol(strchr(meddler->address, ':') + 1, NULL, 10)};
    assert_true(proxy.pid >= 0);
    if (proxy.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setenv("CMOCKA_TEST_ABORT", "1", 1); // or a failure here would go on to run the other tests
        for (;;) {
            serve_once(meddler, -1);
        }
    }
    text_copy(proxy.address, sizeof proxy.address, meddler->address);
    meddler_close(meddler);
    return proxy;
}

void meddler_kill(const TestServer *proxy) {
    assert_int_equal(kill(proxy->pid, SIGKILL), 0);
    assert_int_equal(process_wait(proxy->pid), 128 + SIGKILL);
}

typedef struct Signpost {
    const char *method;
    const char *address;
} Signpost;

static Signpost *signpost(void) {
    static Signpost only;
    return &only;
}

static void misspell(Meddler *meddler, Relay *relay, char *bytes, size_t length) {
    (void)meddler;
    const char *method = signpost()->method;
    for (char *found = NULL; (found = memmem(bytes, length, method, strlen(method)));) {
        found[0] = '?';
        relay->memo = json_true();
    }
}

static bool refuse_as_moved(Relay *relay, json_t *frame) {
    json_t *error = json_array_get(frame, 2);
    const char *code = json_string_value(json_object_get(error, "code"));
    if (relay->memo && code && text_equal(code, "unknown_method")) {
        json_object_set_new(error, "code", json_string("moved"));
        json_object_set_new(error, "address", json_string(signpost()->address));
    }
    return true;
}

Spoiler spoiler_that_moves(const char *method, const char *address) {
    *signpost() = (Signpost){method, address};
    return (Spoiler){misspell, refuse_as_moved};
}
