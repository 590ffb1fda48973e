// A client written as an outsider would: real sockets and msgpack-c, with none of the project's codec or tables.
//
//     Outsider *ana = join(server, "Ana");
//     assert_fits(call(ana, "world.step", "{'direction':'east'}"), "{'map':'*'}");
//
// Params are JSON literals with printf's conversions. Outsiders and their values last until outsiders_free.
#pragma once

#include "tests/harness/json.h"
#include "tests/harness/server.h"

#define TEST_PASSWORD "correct horse"

typedef struct Outsider {
    int fd;
    int last_id;
    struct ssl_st *tls; // NULL unless secure.h has made one
    Buffer input;
    json_t *events;    // received and not yet awaited, as [name, params]
    const char *token; // of its last login through the calls below
    int port;          // of the server that it is on, over TCP
    bool follows_moves;
    int moves;          // that it has followed
    json_t *unanswered; // the frames of send_call, oldest first
    struct Outsider *next;
} Outsider;

// These have said nothing yet.
Outsider *connect_tcp(const TestServer *server);
Outsider *try_connect_tcp(const TestServer *server);                                     // NULL if nothing listens
Outsider *connect_to(const TestServer *server, const char *host, const char *from_ipv4); // from anywhere if NULL
Outsider *connect_unix(const TestServer *server, const char *socket_name);

// Says hello; and registers; and creates a trainer with the fire starter.
Outsider *greet(const TestServer *server);
Outsider *sign_up(const TestServer *server, const char *name);
Outsider *join(const TestServer *server, const char *name);

// Each of these makes a new connection for an account that exists.
Outsider *log_in(const TestServer *server, const char *name);
Outsider *rejoin(const TestServer *server, const Outsider *earlier);

// Sets `follows_moves` in those that connect from now until outsiders_free. Such an outsider, when it reads a move,
// resumes there and sends its unanswered calls again, so that a test sees only the login's events. It goes only to
// ports of 127.0.0.1, without TLS, and while it is pointed to a dead server it asks the last one again.
void outsiders_follow_moves(void);

// Does the same unasked, for one whose server is lost.
void fail_over(Outsider *outsider, const TestServer *server);

void hang_up(Outsider *outsider);

// Ends its output and goes on reading, as `nc` does; with TLS, by close_notify.
void half_close(Outsider *outsider);
void outsiders_free(void);

// The result, or the error. The other outcome fails the test.
json_t *call(Outsider *outsider, const char *method, const char *params, ...) __attribute__((format(printf, 3, 4)));
json_t *refused(Outsider *outsider, const char *method, const char *params, ...) __attribute__((format(printf, 3, 4)));

#define assert_refused(code, ...) assert_fits(refused(__VA_ARGS__), "{'code':'%s','message':'*'}", code)

// A call in two halves. The reply is the whole frame, [1, id, error, result], and must be the next one to come.
int send_call(Outsider *outsider, const char *method, json_t *params);
json_t *await_reply(Outsider *outsider, int id);
void send_bytes(Outsider *outsider, Bytes bytes);

// The next whole frame from the socket, whether a reply or an event.
json_t *await_frame(Outsider *outsider, const char *awaited);

// Takes the params of the oldest such event, waiting for one if need be.
json_t *await_event(Outsider *outsider, const char *name);

// Takes every event that the server has made so far, as [name, params].
json_t *take_events(Outsider *outsider);

// The same, but returns only the params of those with this name.
json_t *take_named(Outsider *outsider, const char *name);

// Expects the end of the stream, which TLS must announce.
void await_clean_end(Outsider *outsider);

// Expects session.closed and then the end. Returns the event's params.
json_t *await_farewell(Outsider *outsider);

// A test with a `server` of its own: running, or for FOLDER_TEST not yet started.
#define SERVER_TEST(name) HOSTED_TEST(name, true)
#define FOLDER_TEST(name) HOSTED_TEST(name, false)
#define HOSTED_TEST(name, starts) \
    static void name##_on(TestServer *server); \
    TEST(name) { \
        run_hosted(name##_on, starts); \
    } \
    static void name##_on(TestServer *server)
void run_hosted(void (*test)(TestServer *server), bool starts);
