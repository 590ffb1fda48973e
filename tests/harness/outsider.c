#include "tests/harness/outsider.h"

#include "common/base/text.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { KIND_REPLY = 1, KIND_EVENT = 2 };

static Outsider **everyone(void) {
    static Outsider *first;
    return &first;
}

static bool *all_follow_moves(void) {
    static bool follow;
    return &follow;
}

void outsiders_follow_moves(void) {
    *all_follow_moves() = true;
}

static Outsider *outsider_on(int fd) {
    assert_true(fd >= 0);
    Outsider *outsider = NEW(Outsider);
    *outsider = (Outsider){.fd = fd,
                           .events = json_keep(json_array()),
                           .follows_moves = *all_follow_moves(),
                           .unanswered = json_keep(json_array()),
                           .next = *everyone()};
    *everyone() = outsider;
    return outsider;
}

static int dial(const struct addrinfo *address, const char *from_ipv4) {
    int fd = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (from_ipv4) {
        struct sockaddr_in from = {.sin_family = AF_INET, .sin_addr = {inet_addr(from_ipv4)}};
        assert_int_equal(bind(fd, (const struct sockaddr *)&from, sizeof from), 0);
    }
    if (connect(fd, address->ai_addr, address->ai_addrlen) != 0) {
        close(fd);
        return -1;
    }
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

static int dial_host(const char *host, int number, const char *from_ipv4) {
    char port[8];
    struct addrinfo *found = NULL;
    text_format(port, sizeof port, "%d", number);
    assert_int_equal(getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found), 0);
    int fd = -1;
    for (const struct addrinfo *address = found; address && fd < 0; address = address->ai_next) {
        fd = dial(address, from_ipv4);
    }
    freeaddrinfo(found);
    return fd;
}

Outsider *connect_to(const TestServer *server, const char *host, const char *from_ipv4) {
    Outsider *outsider = outsider_on(dial_host(host, server->port, from_ipv4));
    outsider->port = server->port;
    return outsider;
}

Outsider *connect_tcp(const TestServer *server) {
    return connect_to(server, "127.0.0.1", NULL);
}

Outsider *try_connect_tcp(const TestServer *server) {
    int fd = dial_host("127.0.0.1", server->port, NULL);
    return fd >= 0 ? outsider_on(fd) : NULL;
}

Outsider *connect_unix(const TestServer *server, const char *socket_name) {
    return outsider_on(unix_socket_connect(server->data.text, socket_name));
}

Outsider *greet(const TestServer *server) {
    Outsider *outsider = connect_tcp(server);
    call(outsider, "hello", "{'protocol':1}");
    return outsider;
}

static Outsider *enter(const TestServer *server, const char *method, json_t *params) {
    Outsider *outsider = greet(server);
    outsider->token = text_at(call(outsider, method, "%s", json_text(params)), "token");
    return outsider;
}

Outsider *sign_up(const TestServer *server, const char *name) {
    return enter(server, "account.register", json_of("{'name':'%s','password':'" TEST_PASSWORD "'}", name));
}

Outsider *join(const TestServer *server, const char *name) {
    Outsider *outsider = sign_up(server, name);
    call(outsider, "trainer.create", "{'starter':'fire','rival':'Wick'}");
    return outsider;
}

Outsider *log_in(const TestServer *server, const char *name) {
    return enter(server, "account.login", json_of("{'name':'%s','password':'" TEST_PASSWORD "'}", name));
}

Outsider *rejoin(const TestServer *server, const Outsider *earlier) {
    return enter(server, "account.resume", json_of("{'token':'%s'}", earlier->token));
}

void hang_up(Outsider *outsider) {
    if (outsider->fd >= 0) {
        close(outsider->fd);
        outsider->fd = -1;
    }
}

void half_close(Outsider *outsider) {
    assert_true((outsider->tls ? SSL_shutdown(outsider->tls) : shutdown(outsider->fd, SHUT_WR)) >= 0);
}

void outsiders_free(void) {
    while (*everyone()) {
        Outsider *outsider = *everyone();
        *everyone() = outsider->next;
        hang_up(outsider);
        SSL_free(outsider->tls);
        buffer_free(&outsider->input);
        free(outsider);
    }
    *all_follow_moves() = false;
    json_forget_all();
}

void send_bytes(Outsider *outsider, Bytes bytes) {
    ssize_t sent = outsider->tls ? SSL_write(outsider->tls, bytes.data, (int)bytes.length)
                                 : send(outsider->fd, bytes.data, bytes.length, MSG_NOSIGNAL);
    assert_int_equal(sent, bytes.length);
}

// A server that has moved the outsider may have hung up already, which the next read will show.
static void send_frame(Outsider *outsider, json_t *frame) {
    Buffer packed = {0};
    json_to_msgpack(frame, &packed);
    if (outsider->follows_moves && !outsider->tls) {
        (void)send(outsider->fd, packed.data, packed.length, MSG_NOSIGNAL);
    } else {
        send_bytes(outsider, buffer_bytes(&packed));
    }
    buffer_free(&packed);
}

int send_call(Outsider *outsider, const char *method, json_t *params) {
    json_t *frame = json_keep(json_pack("[iis[O]]", 0, ++outsider->last_id, method, params));
    json_array_append(outsider->unanswered, frame);
    send_frame(outsider, frame);
    return outsider->last_id;
}

// False at the end of the stream.
static bool read_more(Outsider *outsider, const char *awaited) {
    uint8_t chunk[64 * 1024];
    await_input(outsider->fd, awaited);
    ssize_t length =
        outsider->tls ? SSL_read(outsider->tls, chunk, sizeof chunk) : read(outsider->fd, chunk, sizeof chunk);
    if (length > 0) {
        buffer_append(&outsider->input, (Bytes){chunk, (size_t)length});
    }
    return length > 0;
}

json_t *await_frame(Outsider *outsider, const char *awaited) {
    json_t *frame = NULL;
    while (!(frame = json_take_msgpack(&outsider->input))) {
        if (!read_more(outsider, awaited)) {
            fail_msg("The server hung up before %s, after these events: %s", awaited, json_text(outsider->events));
        }
    }
    return frame;
}

// The port that a frame moves the outsider to, or 0.
static int port_moved_to(json_t *frame) {
    bool is_reply = number_at(frame, "0") == KIND_REPLY;
    json_t *body = is_reply ? json_array_get(frame, 2) : json_array_get(json_array_get(frame, 2), 0);
    const char *word = json_string_value(json_object_get(body, is_reply ? "code" : "reason"));
    if (!word || !text_equal(word, "moved")) {
        return 0;
    }
    const char *colon = strrchr(text_at(body, "address"), ':');
    int64_t port = 0;
    assert_true(colon && text_to_integer(colon + 1, 1, UINT16_MAX, &port));
    return (int)port;
}

static void queue_event(Outsider *outsider, json_t *frame) {
    assert_fits(frame, "[%d,'*',[{}]]", KIND_EVENT);
    json_array_append_new(outsider->events, json_pack("[OO]", json_at(frame, "1"), json_at(frame, "2.0")));
}

// A call ahead of the unanswered ones. Gives 0 once it has succeeded, or the port to go on to.
static int greet_with(Outsider *outsider, const char *method, json_t *params) {
    send_frame(outsider, json_keep(json_pack("[iis[O]]", 0, 0, method, params)));
    for (;;) {
        json_t *frame = await_frame(outsider, "a reply after a move");
        if (port_moved_to(frame) != 0) {
            return port_moved_to(frame);
        }
        if (number_at(frame, "0") == KIND_REPLY) {
            assert_fits(frame, "[%d,0,'*',{}]", KIND_REPLY);
            return 0;
        }
        queue_event(outsider, frame);
    }
}

static void move_to(Outsider *outsider, int port) {
    enum { TRIES_AT_ONCE = 3, TRIES_MAX = 300, PAUSE_US = 100 * 1000 };
    assert_null(outsider->tls);
    for (int tries = 1; port != 0; tries++) {
        assert_true(tries <= TRIES_MAX);
        if (tries > TRIES_AT_ONCE) {
            usleep(PAUSE_US); // nothing announces the end of a dead server's lease
        }
        hang_up(outsider);
        outsider->input.length = 0;
        outsider->fd = dial_host("127.0.0.1", port, NULL);
        if (outsider->fd < 0) {
            port = outsider->port;
            continue;
        }
        outsider->port = port;
        port = greet_with(outsider, "hello", json_of("{'protocol':1}"));
        if (port == 0 && outsider->token) {
            port = greet_with(outsider, "account.resume", json_of("{'token':'%s'}", outsider->token));
        }
    }
    outsider->moves++;
    for (size_t i = 0; i < json_array_size(outsider->unanswered); i++) {
        send_frame(outsider, json_array_get(outsider->unanswered, i));
    }
}

void fail_over(Outsider *outsider, const TestServer *server) {
    move_to(outsider, server->port);
}

static void note_answer(Outsider *outsider, json_t *reply) {
    const char *token = json_string_value(json_object_get(json_array_get(reply, 3), "token"));
    outsider->token = token && outsider->follows_moves ? token : outsider->token;
    while (json_array_size(outsider->unanswered) > 0 &&
           json_integer_value(json_at(outsider->unanswered, "0.1")) <= json_integer_value(json_at(reply, "1"))) {
        json_array_remove(outsider->unanswered, 0);
    }
}

// Returns the next frame if it is a reply. An event is queued instead, and a move may be followed.
static json_t *receive(Outsider *outsider, const char *awaited) {
    json_t *frame = await_frame(outsider, awaited);
    if (outsider->follows_moves && port_moved_to(frame) != 0) {
        move_to(outsider, port_moved_to(frame));
    } else if (number_at(frame, "0") == KIND_REPLY) {
        note_answer(outsider, frame);
        return frame;
    } else {
        queue_event(outsider, frame);
    }
    return NULL;
}

json_t *await_reply(Outsider *outsider, int id) {
    json_t *reply = NULL;
    while (!reply) {
        reply = receive(outsider, "a reply");
    }
    assert_fits(reply, "[%d,%d,'*','*']", KIND_REPLY, id);
    return reply;
}

static json_t *exchange(Outsider *outsider, const char *method, json_t *params, bool must_succeed) {
    json_t *reply = await_reply(outsider, send_call(outsider, method, params));
    if (json_is_null(json_at(reply, "2")) != must_succeed) {
        fail_msg("%s %s was answered with %s", method, json_text(params), json_text(reply));
    }
    return json_at(reply, must_succeed ? "3" : "2");
}

json_t *call(Outsider *outsider, const char *method, const char *params, ...) {
    va_list values;
    va_start(values, params);
    json_t *parsed = json_of_list(params, values);
    va_end(values);
    return exchange(outsider, method, parsed, true);
}

json_t *refused(Outsider *outsider, const char *method, const char *params, ...) {
    va_list values;
    va_start(values, params);
    json_t *parsed = json_of_list(params, values);
    va_end(values);
    return exchange(outsider, method, parsed, false);
}

json_t *await_event(Outsider *outsider, const char *name) {
    for (size_t i = 0;; i++) {
        while (i == json_array_size(outsider->events)) {
            assert_null(receive(outsider, name));
        }
        json_t *event = json_array_get(outsider->events, i);
        if (text_equal(text_at(event, "0"), name)) {
            json_t *params = json_at(event, "1"); // its frame is kept
            json_array_remove(outsider->events, i);
            return params;
        }
    }
}

// A connection's messages leave in order, so all that was made before the ping comes before its reply.
json_t *take_events(Outsider *outsider) {
    call(outsider, "ping", "{}");
    json_t *events = outsider->events;
    outsider->events = json_keep(json_array());
    return events;
}

json_t *take_named(Outsider *outsider, const char *name) {
    json_t *events = take_events(outsider);
    json_t *named = json_keep(json_array());
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (text_equal(text_at(event, "0"), name)) {
            json_array_append(named, json_at(event, "1"));
        }
    }
    return named;
}

void await_clean_end(Outsider *outsider) {
    assert_false(read_more(outsider, "the end of the stream"));
    assert_true(!outsider->tls || SSL_get_shutdown(outsider->tls) & SSL_RECEIVED_SHUTDOWN);
    assert_int_equal(outsider->input.length, 0);
    hang_up(outsider);
}

json_t *await_farewell(Outsider *outsider) {
    json_t *farewell = await_event(outsider, "session.closed");
    await_clean_end(outsider);
    return farewell;
}

void run_hosted(void (*test)(TestServer *server), bool starts) {
    TestServer *server = test_server_create();
    if (starts) {
        test_server_start(server, NULL);
    }
    test(server);
    test_server_free(server);
    outsiders_free();
}
