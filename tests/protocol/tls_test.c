// TLS on the game's port: the key, a CA's certificate, and who may do without.
#include "common/base/text.h"
#include "proto/address.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static void expect_service(Outsider *outsider) {
    assert_fits(call(outsider, "hello", "{'protocol':1}"), "{'protocol':1}");
}

static const char *fingerprint_now(const TestServer *server) {
    Outsider *outsider = secure(connect_tcp(server));
    hang_up(outsider);
    return fingerprint_seen(outsider);
}

// Gives the address's secret, which a server that only loopback can reach leaves out.
static const char *expect_join_address(const TestServer *server, const char *host, const char *fingerprint) {
    char expected[128];
    Address join;
    Captured line = test_server_read_line(server);
    assert_true(address_parse(last_word(line), &join, &(Problem){""}));
    text_format(expected, sizeof expected, "players join: lanternwild %s:%d%s%s#%s\n", host, server->port,
                join.secret[0] != '\0' ? "/" : "", join.secret, fingerprint);
    assert_string_equal(line.text, expected);
    return json_string_value(json_keep(json_string(join.secret)));
}

// Reads whatever comes, such as an alert, until the server closes the connection.
static void await_end(Outsider *outsider) {
    char ignored[4096];
    do {
        await_input(outsider->fd, "the end of the stream");
    } while (read(outsider->fd, ignored, sizeof ignored) > 0);
}

SERVER_TEST(the_printed_fingerprint_is_that_of_the_key_in_the_handshake) {
    Outsider *ana = secure(connect_tcp(server));
    expect_join_address(server, "127.0.0.1", fingerprint_seen(ana));
    assert_int_equal(SSL_version(ana->tls), TLS1_3_VERSION);
    expect_service(ana);
    call(ana, "schema", "{}"); // several records long
    assert_false(SSL_SESSION_has_ticket(SSL_get_session(ana->tls)));
    call(ana, "account.register", "{'name':'Ana','password':'secret'}");
    expect_service(connect_tcp(server));
}

SERVER_TEST(the_key_is_private_and_lasts_until_another_is_made) {
    Path key = path_join(server->data.text, "server.key");
    struct stat status;
    assert_int_equal(stat(key.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    const char *first = fingerprint_now(server);
    test_server_crash_and_restart(server);
    assert_string_equal(fingerprint_now(server), first);
    test_server_kill(server);
    assert_int_equal(unlink(key.text), 0);
    assert_int_equal(test_server_command(server, "new-key", NULL).status, 0);
    test_server_start(server, NULL);
    assert_string_not_equal(fingerprint_now(server), first);
}

SERVER_TEST(a_damaged_key_is_reported_and_left_as_it_is) {
    enum { IN_THE_SECRET = 90 }; // a change here still parses
    test_server_stop(server);
    int file = open(path_join(server->data.text, "server.key").text, O_RDONLY | O_CLOEXEC);
    Captured changed = capture_read(file);
    changed.text[IN_THE_SECRET] = changed.text[IN_THE_SECRET] == 'A' ? 'B' : 'A';
    const char *const keys[] = {changed.text, "not a key", ""};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Path key = write_file(&server->data, "server.key", keys[i]);
        Finished finished = test_server_attempt(server, NULL);
        assert_int_equal(finished.status, 1);
        assert_contains(finished.err.text, "server.key is damaged");
        close(file);
        file = open(key.text, O_RDONLY | O_CLOEXEC);
        assert_string_equal(capture_read(file).text, keys[i]);
    }
    close(file);
}

SERVER_TEST(tls_1_2_is_the_oldest_and_needs_a_modern_cipher) {
    Outsider *ana = connect_tcp(server);
    assert_true(try_secure(ana, (TlsWishes){.version_max = TLS1_2_VERSION}));
    expect_service(ana);
    assert_true(SSL_renegotiate(ana->tls));
    assert_true(SSL_do_handshake(ana->tls) != 1);
    assert_false(try_secure(connect_tcp(server), (TlsWishes){TLS1_2_VERSION, "ECDHE-ECDSA-AES128-SHA256", NULL, NULL}));
    assert_int_equal(ERR_GET_REASON(ERR_peek_error()), SSL_R_SSLV3_ALERT_HANDSHAKE_FAILURE);
    assert_false(try_secure(connect_tcp(server), (TlsWishes){TLS1_1_VERSION, "ALL:@SECLEVEL=0", NULL, NULL}));
    assert_int_equal(ERR_GET_REASON(ERR_peek_error()), SSL_R_TLSV1_ALERT_PROTOCOL_VERSION);
}

static void skip_without_ipv6(void) {
    struct sockaddr_in6 loopback = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    int fd = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool has_ipv6 = bind(fd, (const struct sockaddr *)&loopback, sizeof loopback) == 0;
    close(fd);
    if (!has_ipv6) {
        print_message("Skipped: this machine has no IPv6 loopback address.\n");
        skip();
    }
}

static void serve_on_ipv6(TestServer *server) {
    text_copy(server->address, sizeof server->address, "[::1]:0");
    test_server_start(server, NULL);
    Outsider *ana = secure(connect_to(server, "::1", NULL));
    expect_join_address(server, "[::1]", fingerprint_seen(ana));
    expect_service(ana);
    expect_service(connect_to(server, "::1", NULL));
}

TEST(ipv6_is_served) {
    skip_without_ipv6();
    run_hosted(serve_on_ipv6, false);
}

FOLDER_TEST(a_host_name_is_served_and_a_public_one_is_printed) {
    text_copy(server->address, sizeof server->address, "localhost:0");
    test_server_start(server, ARGS("--set", "server.public_host=marsh.example"));
    Outsider *ana = secure(connect_to(server, "localhost", NULL));
    expect_join_address(server, "marsh.example", fingerprint_seen(ana));
    expect_service(ana);
}

static void start_with_certificate(TestServer *server) {
    char config[3 * sizeof(Path)];
    make_certificate(&server->folder, "ca", NULL);
    make_certificate(&server->folder, "host", "ca");
    text_format(config, sizeof config, "[tls]\ncertificate = %s/host.pem\nkey = %s/host.key\n", server->folder.text,
                server->folder.text);
    write_file(&server->data, "lanternwild.ini", config);
    test_server_start(server, NULL);
}

static Outsider *connect_trusting_ca(const TestServer *server) {
    Outsider *outsider = connect_tcp(server);
    assert_true(try_secure(outsider, (TlsWishes){.authority = path_join(server->folder.text, "ca.pem").text}));
    return outsider;
}

FOLDER_TEST(a_renewed_certificate_is_served_after_sighup_and_nobody_is_cut_off) {
    start_with_certificate(server);
    Outsider *ana = connect_trusting_ca(server);
    expect_join_address(server, "127.0.0.1", fingerprint_seen(ana));
    Outsider *undecided = connect_tcp(server);
    expect_service(ana);
    make_certificate(&server->folder, "host", "ca");
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    admin(server, "status"); // by its reply, the signal has been handled
    Outsider *bo = connect_trusting_ca(server);
    assert_string_not_equal(fingerprint_seen(bo), fingerprint_seen(ana));
    expect_service(bo);
    expect_service(secure(undecided));
    call(ana, "ping", "{}");
}

FOLDER_TEST(a_certificate_that_cannot_be_used_leaves_the_old_one_in_place) {
    start_with_certificate(server);
    const char *first = fingerprint_now(server);
    make_certificate(&server->folder, "other", "ca");
    Path folder = server->folder;
    assert_int_equal(rename(path_join(folder.text, "other.key").text, path_join(folder.text, "host.key").text), 0);
    assert_contains(admin_try(server, "reload").err.text, "does not belong to the certificate");
    write_file(&folder, "host.pem", "half written");
    assert_contains(admin_try(server, "reload").err.text, "not a usable certificate");
    assert_string_equal(fingerprint_seen(connect_trusting_ca(server)), first);
}

FOLDER_TEST(the_reply_to_a_reload_says_that_the_certificate_has_expired) {
    start_with_certificate(server);
    reissue_certificate(&server->folder, "host", "ca", -60);
    assert_contains(admin(server, "reload").text, "host.pem expired at 2");
    reissue_certificate(&server->folder, "host", "ca", 3600);
    assert_string_equal(admin(server, "reload").text, "Reloaded the settings.\n");
}

SERVER_TEST(garbage_closes_that_connection_alone) {
    static const uint8_t bad_hello[] = "\x16\x03\x01\x00\x08nonsense";
    static const uint8_t forged_record[] = "\x17\x03\x03\x00\x14twenty bytes of junk";
    Outsider *bystander = secure(connect_tcp(server));
    Outsider *early = connect_tcp(server);
    send_bytes(early, (Bytes){bad_hello, sizeof bad_hello - 1});
    await_end(early);
    Outsider *late = secure(connect_tcp(server));
    assert_int_equal(write(late->fd, forged_record, sizeof forged_record - 1), sizeof forged_record - 1);
    await_end(late);
    expect_service(bystander);
}

FOLDER_TEST(a_stalled_handshake_has_only_the_time_to_log_in) {
    test_server_start(server, ARGS("--set", "limits.enabled=true", "--set", "limits.login_timeout_s=1"));
    Outsider *bystander = sign_up(server, "Ana");
    Outsider *silent = connect_tcp(server);
    Outsider *stalled = connect_tcp(server);
    send_bytes(stalled, (Bytes){(const uint8_t *)"\x16\x03\x01\x02", 4});
    call(bystander, "ping", "{}");
    assert_fits(await_farewell(silent), "{'reason':'too_slow'}");
    await_end(stalled);
    call(bystander, "ping", "{}");
}

SERVER_TEST(frames_need_not_line_up_with_records_or_reads) {
    static const uint8_t pings[] = "\x94\x00\x01\xa4ping\x90\x94\x00\x02\xa4ping\x90";
    Outsider *ana = secure(connect_tcp(server));
    Outsider *pacer = connect_tcp(server);
    BIO *records = BIO_new(BIO_s_mem());
    SSL_set0_wbio(ana->tls, records);
    for (size_t i = 0; i < sizeof pings - 1; i += 6) {
        send_bytes(ana, (Bytes){pings + i, 6});
    }
    for (char byte = 0; BIO_read(records, &byte, 1) == 1;) {
        assert_int_equal(write(ana->fd, &byte, 1), 1);
        call(pacer, "ping", "{}"); // so that the server reads each byte by itself
    }
    assert_fits(await_reply(ana, 1), "[1,1,'*',{}]");
    assert_fits(await_reply(ana, 2), "[1,2,'*',{}]");
}

static Path own_certificate(const TestServer *server) {
    return path_join(server->data.text, "server.crt");
}

static bool verifies_as(const TestServer *server, const char *name) {
    return try_secure(connect_tcp(server), (TlsWishes){.authority = own_certificate(server).text, .name = name});
}

FOLDER_TEST(a_stock_client_verifies_the_servers_own_certificate_under_each_name) {
    test_server_start(server, ARGS("--set", "server.public_host=Bücher.test.:7000"));
    const char *const names[] = {"xn--bcher-kva.test", "localhost", "127.0.0.1", "::1"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(verifies_as(server, names[i]));
    }
    assert_false(verifies_as(server, "other.test"));
    assert_contains(test_server_read_line(server).text, " xn--bcher-kva.test.:7000");
}

SERVER_TEST(the_servers_own_certificate_changes_only_when_it_must) {
    Captured first = file_text(own_certificate(server).text);
    const char *key = fingerprint_now(server);
    test_server_crash_and_restart(server);
    admin(server, "reload");
    assert_string_equal(file_text(own_certificate(server).text).text, first.text);
    assert_true(verifies_as(server, "localhost"));

    write_file(&server->data, "lanternwild.ini", "[server]\npublic_host = marsh.test\n");
    admin(server, "reload");
    assert_true(verifies_as(server, "marsh.test"));
    write_file(&server->data, "server.crt", "half written");
    admin(server, "reload");
    assert_true(verifies_as(server, "marsh.test"));
    assert_string_equal(fingerprint_now(server), key);
}

FOLDER_TEST(an_authoritys_certificate_in_its_place_is_set_aside) {
    make_certificate(&server->folder, "ca", NULL);
    make_certificate(&server->folder, "host", "ca");
    Captured issued = file_text(path_join(server->folder.text, "host.pem").text);
    write_file(&server->data, "server.crt", issued.text);
    test_server_start(server, NULL);
    assert_true(verifies_as(server, "localhost"));
    assert_string_equal(file_text(path_join(server->data.text, "server.crt.old").text).text, issued.text);
}

SERVER_TEST(a_certificate_that_cannot_be_kept_is_reported_and_still_served) {
    assert_int_equal(unlink(own_certificate(server).text), 0);
    assert_int_equal(mkdir(own_certificate(server).text, 0700), 0);
    test_server_crash_and_restart(server);
    assert_contains(capture_read(server->log).text, "Cannot keep the certificate");
    expect_service(secure(connect_tcp(server)));
}

static int enter_new_network(void) {
    return unshare(CLONE_NEWNET) == 0 ? open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC) : -1;
}

static void enter_network(int network) {
    assert_int_equal(setns(network, CLONE_NEWNET), 0);
}

static bool shell(const char *command) {
    return process_run((Launch){.arguments = ARGS("/bin/sh", "-c", command)}).status == 0;
}

// The server has the network that this starts in, and a cable leads from there to the players' one.
static void serve_another_network(TestServer *server) {
    char cable[256];
    text_copy(server->address, sizeof server->address, "*:0");
    int near = open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC);
    int far = enter_new_network();
    text_format(cable, sizeof cable,
                "ip link add far type veth peer name near netns /proc/%d/fd/%d && "
                "ip address add 192.0.2.2/24 dev far && ip link set far up",
                getpid(), near);
    assert_true(shell(cable));
    enter_network(near);
    assert_true(shell("ip address add 192.0.2.1/24 dev near && ip link set near up && ip link set lo up && "
                      "until ip link show near | grep -q 'state UP'; do :; done"));
    test_server_start(server, NULL);
    expect_service(connect_tcp(server));

    enter_network(far);
    Outsider *plain = connect_to(server, "192.0.2.1", NULL);
    send_call(plain, "hello", json_of("{'protocol':1}"));
    assert_fits(await_farewell(plain), "{'reason':'not_local'}");
    Outsider *ana = secure(connect_to(server, "192.0.2.1", NULL));
    const char *secret = expect_join_address(server, "192.0.2.1", fingerprint_seen(ana));
    expect_service(ana);
    assert_refused("bad_invitation", ana, "account.register", "{'name':'Ana','password':'secret'}");
    call(ana, "account.register", "{'name':'Ana','password':'secret','invitation':'%s'}", secret);
    close(near);
    close(far);
}

// This comes last, since it leaves the program in a network of its own.
TEST(another_network_is_served_only_through_tls) {
    int network = enter_new_network();
    if (network < 0 || close(network) != 0 || !shell("ip link add probe type veth && ip link delete probe")) {
        print_message("Skipped: joining two network namespaces needs root, iproute2 and the veth driver.\n");
        skip();
    }
    run_hosted(serve_another_network, false);
}

RUN_TESTS(cmocka_unit_test(the_reply_to_a_reload_says_that_the_certificate_has_expired),
          cmocka_unit_test(a_stock_client_verifies_the_servers_own_certificate_under_each_name),
          cmocka_unit_test(the_servers_own_certificate_changes_only_when_it_must),
          cmocka_unit_test(an_authoritys_certificate_in_its_place_is_set_aside),
          cmocka_unit_test(a_certificate_that_cannot_be_kept_is_reported_and_still_served),
          cmocka_unit_test(the_printed_fingerprint_is_that_of_the_key_in_the_handshake),
          cmocka_unit_test(the_key_is_private_and_lasts_until_another_is_made),
          cmocka_unit_test(a_damaged_key_is_reported_and_left_as_it_is),
          cmocka_unit_test(tls_1_2_is_the_oldest_and_needs_a_modern_cipher), cmocka_unit_test(ipv6_is_served),
          cmocka_unit_test(a_host_name_is_served_and_a_public_one_is_printed),
          cmocka_unit_test(a_renewed_certificate_is_served_after_sighup_and_nobody_is_cut_off),
          cmocka_unit_test(a_certificate_that_cannot_be_used_leaves_the_old_one_in_place),
          cmocka_unit_test(garbage_closes_that_connection_alone),
          cmocka_unit_test(a_stalled_handshake_has_only_the_time_to_log_in),
          cmocka_unit_test(frames_need_not_line_up_with_records_or_reads),
          cmocka_unit_test(another_network_is_served_only_through_tls))
