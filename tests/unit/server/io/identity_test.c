// A server's identity as the project's own client sees it, with both ends on one loop.
#include "common/base/text.h"
#include "server/io/identity.h"
#include "tests/harness/secure.h"

#include <signal.h>
#include <sys/socket.h>

struct StreamOwner {
    Stream *stream;
    TlsPeer peer;
    bool is_secured;
    char heard[16];
    int error;
};

static void on_secured(StreamOwner *owner, const TlsPeer *peer) {
    owner->peer = *peer;
    owner->is_secured = true;
    stream_write(owner->stream, (Bytes){(const uint8_t *)"wick", 4});
}

static void on_received(StreamOwner *owner, Bytes bytes) {
    text_append(owner->heard, sizeof owner->heard, "%.*s", (int)bytes.length, (const char *)bytes.data);
    assert_true(stream_is_secure(owner->stream));
    stream_write(owner->stream, bytes);
    stream_finish(owner->stream);
}

static void on_ended(StreamOwner *owner, int error) {
    owner->error = error;
}

static const StreamEvents events = {on_received, on_ended};

static void pair_up(uv_loop_t *loop, StreamOwner *client, StreamOwner *server) {
    int pair[2];
    StreamOwner *owners[] = {client, server};
    assert_true(signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair), 0);
    for (int i = 0; i < COUNT_OF(pair); i++) {
        *owners[i] = (StreamOwner){.stream = stream_create(loop, TRANSPORT_UNIX)};
        assert_int_equal(uv_pipe_open((uv_pipe_t *)stream_handle(owners[i]->stream), pair[i]), 0);
    }
}

static Identity *open_identity(IdentityFiles files) {
    Problem problem;
    Identity *identity = identity_open(files, &problem);
    if (!identity) {
        fail_msg("%s", problem.text);
    }
    return identity;
}

static Workers *workers;

static void start_pair(Identity *identity, const char *host, StreamOwner *client, StreamOwner *server) {
    pair_up(uv_default_loop(), client, server);
    workers = workers ? workers : workers_create(uv_default_loop(), 1);
    identity_offer(identity, server->stream, workers);
    stream_start(server->stream, &events, server);
    stream_start_secure(client->stream, host, on_secured, &events, client);
}

static TlsPeer meet(IdentityFiles files, const char *host) {
    StreamOwner client;
    StreamOwner server;
    Identity *identity = open_identity(files);
    AddressText join = identity_join_address(identity, &(Address){.host = "marsh", .port = 1}, "");
    start_pair(identity, host, &client, &server);
    identity_free(identity); // as a reload would
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_string_equal(client.heard, "wick");
    assert_string_equal(join.text + sizeof "marsh:1", client.peer.fingerprint);
    return client.peer;
}

static bool is_vouched_for(const Path *folder, const char *issuer, const char *host) {
    make_certificate(folder, "host", issuer);
    Path chain = path_join(folder->text, "host.pem");
    Path key = path_join(folder->text, "host.key");
    return meet((IdentityFiles){folder->text, chain.text, key.text}, host).ca_verdict == CA_VERDICT_VALID;
}

FOLDER_TEST(only_a_known_ca_vouches_and_only_for_the_host_it_names) {
    const Path *folder = &server->folder;
    make_certificate(folder, "known", NULL);
    make_certificate(folder, "unknown", NULL);
    assert_int_equal(setenv("SSL_CERT_FILE", path_join(folder->text, "known.pem").text, 1), 0);
    assert_true(is_vouched_for(folder, "known", "localhost"));
    assert_false(is_vouched_for(folder, "known", "marsh.example"));
    assert_false(is_vouched_for(folder, "known", "127.0.0.1"));
    assert_false(is_vouched_for(folder, "unknown", "localhost"));
    assert_int_equal(meet((IdentityFiles){folder->text, "", ""}, "localhost").ca_verdict, CA_VERDICT_NONE);
    assert_true(is_vouched_for(folder, "known", "localhost."));
}

FOLDER_TEST(a_client_cannot_speak_before_it_has_judged_the_server) {
    StreamOwner client;
    StreamOwner host;
    Identity *identity = open_identity((IdentityFiles){server->folder.text, "", ""});
    start_pair(identity, "localhost", &client, &host);
    stream_write(client.stream, (Bytes){(const uint8_t *)"secret", 6});
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_int_equal(client.error, UV_ENOTCONN);
    assert_string_equal(host.heard, "");
    identity_free(identity);
}

static uv_sem_t gate;

static void wait_at_gate(WorkItem *work) {
    (void)work;
    uv_sem_wait(&gate);
}

static void leave_gate(WorkItem *work, bool is_wanted) {
    (void)work;
    assert_true(is_wanted);
}

FOLDER_TEST(waiting_handshakes_hold_up_nobody_and_may_be_given_up) {
    enum { CROWD = 20 };
    StreamOwner clients[CROWD];
    StreamOwner hosts[CROWD];
    StreamOwner plain_client;
    StreamOwner plain_host;
    Identity *identity = open_identity((IdentityFiles){server->folder.text, "", ""});
    for (int i = 0; i < CROWD; i++) {
        start_pair(identity, "localhost", &clients[i], &hosts[i]);
    }
    WorkItem blocker = {.run = wait_at_gate, .finish = leave_gate};
    assert_int_equal(uv_sem_init(&gate, 0), 0);
    workers_add(workers, &blocker);
    pair_up(uv_default_loop(), &plain_client, &plain_host);
    stream_start(plain_host.stream, &events, &plain_host);
    stream_close(plain_client.stream);
    while (plain_host.error == 0) {
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    }
    assert_false(clients[0].is_secured);

    // The first are taken out of the queue. Of the next, some are running or done by the time that they are closed.
    for (int i = 0; i < CROWD - 1; i++) {
        if (i == CROWD / 2) {
            uv_sem_post(&gate);
            uv_run(uv_default_loop(), UV_RUN_ONCE);
        }
        stream_close(hosts[i].stream);
    }
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_false(clients[0].is_secured);
    assert_string_equal(clients[CROWD - 1].heard, "wick");
    identity_free(identity);
}

FOLDER_TEST(a_public_host_may_name_its_own_port) {
    Address listening = {.host = "::", .port = 7000};
    Identity *identity = open_identity((IdentityFiles){server->folder.text, "", ""});
    assert_contains(identity_join_address(identity, &listening, "marsh.example").text, "marsh.example:7000#");
    assert_contains(identity_join_address(identity, &listening, "marsh.example:7451").text, "marsh.example:7451#");
    assert_contains(identity_join_address(identity, &listening, "2001:db8::1").text, "[2001:db8::1]:7000#");
    identity_free(identity);
}

FOLDER_TEST(a_certificate_is_remade_near_its_end_and_not_before) {
    const ServerNames names = {{{"marsh.test"}}, 1};
    Path file = path_join(server->folder.text, CERTIFICATE_FILE);
    Problem problem;
    TlsCredentials *credentials = credentials_open_own(path_join(server->folder.text, "key").text, &problem);
    assert_true(credentials_sign_for_self(credentials, file.text, &names, 1800000000, &problem));
    time_t until = credentials_validity(credentials).until;
    assert_true(credentials_sign_for_self(credentials, file.text, &names, until - CERTIFICATE_RENEWAL_S - 1, &problem));
    assert_int_equal(credentials_validity(credentials).until, until);
    assert_true(credentials_sign_for_self(credentials, file.text, &names, until - CERTIFICATE_RENEWAL_S, &problem));
    assert_true(credentials_validity(credentials).until > until);
    assert_true(
        credentials_sign_for_self(credentials, file.text, &names, 1800000000, &problem)); // the clock is put right
    assert_int_equal(credentials_validity(credentials).until, until);
    credentials_release(credentials);
}

RUN_TESTS(cmocka_unit_test(a_certificate_is_remade_near_its_end_and_not_before),
          cmocka_unit_test(only_a_known_ca_vouches_and_only_for_the_host_it_names),
          cmocka_unit_test(a_client_cannot_speak_before_it_has_judged_the_server),
          cmocka_unit_test(waiting_handshakes_hold_up_nobody_and_may_be_given_up),
          cmocka_unit_test(a_public_host_may_name_its_own_port))
