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

static Outsider *outsider_on(int fd) {
    assert_true(fd >= 0);
    Outsider *outsider = NEW(Outsider);
    *outsider = (Outsider){.fd = fd, .events = json_keep(json_array()), .next = *everyone()};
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

Outsider *connect_to(const TestServer *server, const char *host, const char *from_ipv4) {
    char port[8];
    struct addrinfo *found = NULL;
    text_format(port, sizeof port, "%d", server->port);
    assert_int_equal(getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found), 0);
    int fd = -1;
    for (const struct addrinfo *address = found; address && fd < 0; address = address->ai_next) {
        fd = dial(address, from_ipv4);
    }
    freeaddrinfo(found);
    return outsider_on(fd);
}

Outsider *connect_tcp(const TestServer *server) {
    return connect_to(server, "127.0.0.1", NULL);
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
    json_forget_all();
}

void send_bytes(Outsider *outsider, Bytes bytes) {
    ssize_t sent = outsider->tls ? SSL_write(outsider->tls, bytes.data, (int)bytes.length)
                                 : send(outsider->fd, bytes.data, bytes.length, MSG_NOSIGNAL);
    assert_int_equal(sent, bytes.length);
}

int send_call(Outsider *outsider, const char *method, json_t *params) {
    Buffer frame = {0};
    json_to_msgpack(json_keep(json_pack("[iis[O]]", 0, ++outsider->last_id, method, params)), &frame);
    send_bytes(outsider, buffer_bytes(&frame));
    buffer_free(&frame);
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

// Returns the next frame if it is a reply. An event is queued instead.
static json_t *receive(Outsider *outsider, const char *awaited) {
    json_t *frame = await_frame(outsider, awaited);
    if (number_at(frame, "0") == KIND_REPLY) {
        return frame;
    }
    assert_fits(frame, "[%d,'*',[{}]]", KIND_EVENT);
    json_array_append_new(outsider->events, json_pack("[OO]", json_at(frame, "1"), json_at(frame, "2.0")));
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
        if (i == json_array_size(outsider->events)) {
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
