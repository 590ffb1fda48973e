// Dialling a name. This program is its own resolver, so every address is one of its own listeners on loopback.
#include "proto/net/dial.h"
#include "tests/support/test.h"

#include <netdb.h>
#include <poll.h>
#include <unistd.h>

enum { ANSWERS_MAX = 4, PATIENCE_MS = 10000 };

static struct sockaddr_in places[ANSWERS_MAX];
static struct addrinfo answers[ANSWERS_MAX];
static int answer_count;
static int lookup_error;

// These take the place of the C library's, for libuv too.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int getaddrinfo(const char *host, const char *port, const struct addrinfo *hints, struct addrinfo **found) {
    (void)host;
    (void)port;
    (void)hints;
    for (int i = 0; i < answer_count; i++) {
        answers[i] = (struct addrinfo){.ai_family = AF_INET,
                                       .ai_addr = (struct sockaddr *)&places[i],
                                       .ai_next = i + 1 < answer_count ? &answers[i + 1] : NULL};
    }
    *found = lookup_error == 0 ? answers : NULL;
    return lookup_error;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void freeaddrinfo(struct addrinfo *found) {
    (void)found;
}

typedef enum Behaviour { ANSWERING, REFUSING, SILENT } Behaviour;

// Adds an address to the name, and returns its socket.
static int add_place(Behaviour manner) {
    struct sockaddr_in *place = &places[answer_count++];
    *place = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(fd, (struct sockaddr *)place, sizeof *place), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)place, &(socklen_t){sizeof *place}), 0);
    assert_true(manner == REFUSING || listen(fd, 0) == 0);
    if (manner == SILENT) { // with its queue of one full, the kernel drops every further attempt
        int filler = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        assert_int_equal(connect(filler, (struct sockaddr *)place, sizeof *place), 0);
        assert_int_equal(poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, PATIENCE_MS), 1);
    }
    return fd;
}

static int forget_places(void **state) {
    (void)state;
    answer_count = lookup_error = 0;
    return 0;
}

static const Address name = {.host = "game.test", .port = 1};

static void expect_peer(int fd, int place) {
    struct sockaddr_in peer = {0};
    assert_int_equal(getpeername(fd, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}), 0);
    assert_int_equal(peer.sin_port, places[place].sin_port);
}

static const char *refusal(int timeout_ms) {
    static Problem problem;
    int error = dial_and_wait(&name, DIAL_ANYWHERE, timeout_ms);
    assert_true(error < 0);
    dial_explain(error, name.host, &problem);
    return problem.text;
}

TEST(silent_and_refusing_addresses_are_passed_over) {
    add_place(SILENT);
    add_place(REFUSING);
    add_place(SILENT);
    add_place(ANSWERING);
    expect_peer(dial_and_wait(&name, DIAL_ANYWHERE, PATIENCE_MS), 3);
}

static void expect_first(void *owner, Stream *stream, int error) {
    uv_os_fd_t fd = -1;
    assert_int_equal(error, 0);
    uv_fileno((uv_handle_t *)stream_handle(stream), &fd);
    expect_peer(fd, 0);
    stream_close(stream);
    *(bool *)owner = true;
}

TEST(a_slow_address_still_wins_after_the_next_has_been_tried) {
    uv_loop_t *loop = uv_default_loop();
    int slow = add_place(SILENT);
    add_place(SILENT);
    bool has_connected = false;
    dial_start(loop, &name, DIAL_ANYWHERE, expect_first, &has_connected);
    do { // the lookup's request gives way to one for each address
        uv_run(loop, UV_RUN_ONCE);
    } while (loop->active_reqs.count < 2);
    close(accept(slow, NULL, NULL)); // which makes room for the kernel's next try
    uv_run(loop, UV_RUN_DEFAULT);
    assert_true(has_connected);
}

TEST(each_failure_has_its_own_words) {
    add_place(REFUSING);
    add_place(REFUSING);
    assert_contains(refusal(PATIENCE_MS), "no server is listening");
    lookup_error = EAI_NONAME;
    assert_contains(refusal(PATIENCE_MS), "is not known");
    lookup_error = EAI_AGAIN;
    assert_contains(refusal(PATIENCE_MS), "cannot be looked up at the moment");
}

static void expect_no_call(void *owner, Stream *stream, int error) {
    (void)owner;
    (void)stream;
    fail_msg("A cancelled dial ended with %d", error);
}

TEST(a_dial_can_be_cancelled_while_it_looks_up_or_connects) {
    uv_loop_t *loop = uv_default_loop();
    add_place(SILENT);
    add_place(SILENT);
    for (unsigned requests = 1; requests <= 2; requests++) {
        Dial *dial = dial_start(loop, &name, DIAL_ANYWHERE, expect_no_call, NULL);
        while (loop->active_reqs.count < requests) {
            uv_run(loop, UV_RUN_ONCE);
        }
        dial_cancel(dial);
        uv_run(loop, UV_RUN_DEFAULT);
    }
    assert_int_equal(uv_loop_close(loop), 0);
}

#define AFRESH(test) cmocka_unit_test_setup(test, forget_places)

RUN_TESTS(AFRESH(silent_and_refusing_addresses_are_passed_over),
          AFRESH(a_slow_address_still_wins_after_the_next_has_been_tried), AFRESH(each_failure_has_its_own_words),
          AFRESH(a_dial_can_be_cancelled_while_it_looks_up_or_connects))
