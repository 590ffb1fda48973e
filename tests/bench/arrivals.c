// What it costs to let players in: a return beside a bare handshake, and what a second core adds to handshakes and to
// password hashes. In each comparison the two servers take turns, so that whatever else the machine does falls on both.
#include "tests/bench/bench.h"

#include "common/base/histogram.h"
#include "server/folder/data_folder.h"
#include "server/io/identity.h"
#include "tests/bench/stock.h"
#include "tests/harness/secure.h"

#include <netinet/in.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { RETURNING = 500, WAVE = 50, CREATURES_EACH = 4, HANDSHAKES_AT_ONCE = 200, HASHES_AT_ONCE = 12, ROUNDS = 5 };

// It has the server's key and certificate, and like the server it gives out no tickets.
static _Noreturn void serve_bare_handshakes(int listener, const char *data) {
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    bool is_well = prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && SSL_CTX_set_num_tickets(context, 0) &&
                   SSL_CTX_use_certificate_file(context, path_join(data, CERTIFICATE_FILE).text, SSL_FILETYPE_PEM) &&
                   SSL_CTX_use_PrivateKey_file(context, path_join(data, KEY_FILE).text, SSL_FILETYPE_PEM);
    SSL_CTX_set_mode(context, SSL_MODE_NO_AUTO_CHAIN);
    while (is_well) {
        SSL *ssl = SSL_new(context); // each lasts as long as the process
        is_well = SSL_set_fd(ssl, accept(listener, NULL, NULL)) && SSL_accept(ssl) == 1;
    }
    _exit(1);
}

// Only its pid and its port are set.
static TestServer start_bare(const TestServer *real) {
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    pid_t pid = fork_pinned();
    if (pid == 0) {
        serve_bare_handshakes(listener, real->data.text);
    }
    close(listener);
    return (TestServer){.pid = pid, .port = ntohs(address.sin_port)};
}

static void return_in_a_wave(const TestServer *server, const char *const tokens[static WAVE]) {
    Outsider *players[WAVE];
    for (int i = 0; i < WAVE; i++) {
        players[i] = secure(connect_tcp(server));
        send_call(players[i], "hello", json_of("{'protocol':1}"));
        send_call(players[i], "account.resume", json_of("{'token':'%s'}", tokens[i]));
    }
    for (int i = 0; i < WAVE; i++) {
        await_reply(players[i], players[i]->last_id - 1);
        assert_same(json_at(await_reply(players[i], players[i]->last_id), "2"), json_null());
    }
}

static void measure_returns(const Plan *plan) {
    int count = RETURNING / plan->divisor;
    report_heading("%d players returning to a restarted server: the server's CPU time for each", count);
    TestServer *server = stocked_server(count, CREATURES_EACH);
    const char *tokens[RETURNING] = {0};
    server->flags[0] = "--set";
    server->flags[1] = "backups.every_h=0"; // or the first backup would be charged to the players
    start_pinned(server);
    for (int i = 0; i < count; i++) {
        tokens[i] = log_in(server, keeper_name(i))->token;
    }
    test_server_stop(server);
    start_pinned(server);
    report_tls(server);
    TestServer bare = start_bare(server);
    secure(connect_tcp(&bare)); // the first handshake also sets OpenSSL up
    double real_us = -cpu_us(server->pid);
    double bare_us = -cpu_us(bare.pid);
    for (int first = 0; first < count; first += WAVE) {
        return_in_a_wave(server, tokens + first);
        for (int i = 0; i < WAVE; i++) {
            secure(connect_tcp(&bare));
        }
    }
    real_us += cpu_us(server->pid);
    bare_us += cpu_us(bare.pid);
    report("a bare OpenSSL handshake", bare_us / count / 1000, "ms", NO_TARGET);
    report("a returning player", real_us / count / 1000, "ms", NO_TARGET);
    report("the difference", (real_us - bare_us) / count / 1000, "ms", AT_MOST(0.3));
    end_child(bare.pid);
    outsiders_free();
    test_server_free(server);
}

// A client's half of a handshake costs as much as the server's, and would take the second core for itself. So every
// connection sends the same first message, and takes the server's answer, which follows all its slow work, as the end.
static Buffer make_client_hello(void) {
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    SSL *ssl = SSL_new(context);
    BIO *sent = BIO_new(BIO_s_mem());
    SSL_set_bio(ssl, BIO_new(BIO_s_mem()), sent);
    assert_int_equal(SSL_get_error(ssl, SSL_connect(ssl)), SSL_ERROR_WANT_READ);
    char *bytes = NULL;
    long length = BIO_get_mem_data(sent, &bytes);
    Buffer hello = {0};
    buffer_append(&hello, (Bytes){(const uint8_t *)bytes, (size_t)length});
    SSL_free(ssl);
    SSL_CTX_free(context);
    return hello;
}

static void begin_handshakes(const TestServer *server, Outsider *clients[static HANDSHAKES_AT_ONCE]) {
    static Buffer hello; // lasts as long as the process
    hello = hello.length > 0 ? hello : make_client_hello();
    for (int i = 0; i < HANDSHAKES_AT_ONCE; i++) {
        clients[i] = connect_tcp(server);
        send_bytes(clients[i], buffer_bytes(&hello));
    }
}

// An alert or a request to try another group is far shorter than an answer with a certificate.
static void end_handshakes(Outsider *clients[static HANDSHAKES_AT_ONCE]) {
    enum { ANSWER_BYTES_MIN = 400 };
    for (int i = 0; i < HANDSHAKES_AT_ONCE; i++) {
        char answer[4096];
        await_input(clients[i]->fd, "the server's half of a handshake");
        assert_true(read(clients[i]->fd, answer, sizeof answer) > ANSWER_BYTES_MIN);
        hang_up(clients[i]);
    }
}

// Each does a burst of work, and returns how many pieces that was.
typedef int Burst(const TestServer *server, int round);

static int shake_hands(const TestServer *server, int round) {
    (void)round;
    Outsider *clients[HANDSHAKES_AT_ONCE];
    begin_handshakes(server, clients);
    end_handshakes(clients);
    return HANDSHAKES_AT_ONCE;
}

static int register_accounts(const TestServer *server, int round) {
    Outsider *clients[HASHES_AT_ONCE];
    for (int i = 0; i < HASHES_AT_ONCE; i++) {
        clients[i] = greet(server);
        send_call(clients[i], "account.register",
                  json_of("{'name':'%s','password':'" TEST_PASSWORD "'}", keeper_name(round * HASHES_AT_ONCE + i)));
    }
    for (int i = 0; i < HASHES_AT_ONCE; i++) {
        assert_same(json_at(await_reply(clients[i], clients[i]->last_id), "2"), json_null());
    }
    return HASHES_AT_ONCE;
}

static void compare_cores(const char *what, Burst *burst, TestServer *const servers[static 2]) {
    int count = 0;
    double elapsed_ms[2] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < 2; i++) {
            double start_ms = now_ms();
            count = burst(servers[i], round);
            elapsed_ms[i] += now_ms() - start_ms;
        }
    }
    report(what, ROUNDS * count * 1000 / elapsed_ms[0], "/s", NO_TARGET);
    report("  on two", ROUNDS * count * 1000 / elapsed_ms[1], "/s", NO_TARGET);
    report("  the second to the first", elapsed_ms[0] / elapsed_ms[1], "times", AT_LEAST(1.7));
}

static void measure_bystander(const TestServer *server) {
    Outsider *bystander = secure(connect_tcp(server));
    Outsider *clients[HANDSHAKES_AT_ONCE];
    Histogram reply_us = {0};
    for (int round = 0; round < ROUNDS; round++) {
        begin_handshakes(server, clients);
        while (poll(&(struct pollfd){.fd = clients[HANDSHAKES_AT_ONCE - 1]->fd, .events = POLLIN}, 1, 1) == 0) {
            double start_ms = now_ms();
            call(bystander, "ping", "{}");
            histogram_add(&reply_us, (int64_t)((now_ms() - start_ms) * 1000));
        }
        end_handshakes(clients);
    }
    report("a ping during handshakes, on one core, p99", (double)histogram_percentile(&reply_us, 99) / 1000, "ms",
           AT_MOST(20));
}

static void measure_second_core(void) {
    static const char *const usual_hashes[] = {"--set", "accounts.hash_memory_kib=65536", NULL};
    report_heading("A second core for the server");
    TestServer *servers[] = {server_on_disk(), server_on_disk()};
    run_on(CORE_SERVER);
    test_server_start(servers[0], usual_hashes);
    run_on(CORE_BOTH);
    test_server_start(servers[1], usual_hashes);
    run_on(CORE_CLIENTS);
    report_tls(servers[0]);
    compare_cores("handshakes on one core", shake_hands, servers);
    compare_cores("password hashes on one core", register_accounts, servers);
    measure_bystander(servers[0]);
    outsiders_free();
    test_server_free(servers[0]);
    test_server_free(servers[1]);
}

void bench_arrivals(const Plan *plan) {
    measure_returns(plan);
    measure_second_core();
}
