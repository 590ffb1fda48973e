// The limits of docs/server.md that take time, or a crowd, to reach. The figures are written out, as the manual has
// them.
#include "common/base/memory.h"
#include "server/social/reports.h"
#include "tests/sim/rig/bare.h"

#include <string.h>

#define PASSWORD "tallow and wick"

enum { MINUTE_MS = 60000, HOUR_S = 3600, HOUR_MS = 3600000 };

static ConnectionId visit_from(Bare *bare, int address) {
    Peer peer = {.kind = PEER_REMOTE};
    text_format(peer.address, sizeof peer.address, "192.0.2.%d", address);
    return bare_visit(bare, &peer);
}

// One call on a connection of its own.
static json_t *call_from(Bare *bare, int address, const Request *request) {
    ConnectionId id = visit_from(bare, address);
    json_t *reply = bare_call(bare, id, request);
    bare_leave(bare, id);
    return reply;
}

static const char *outcome(json_t *reply) {
    assert_non_null(reply);
    return json_is_null(json_at(reply, "2")) ? "ok" : text_at(reply, "2.code");
}

#define assert_outcome(reply, code) assert_string_equal(outcome(reply), code)
#define assert_put_off(reply, ms) assert_fits(reply, "[1,1,{'code':'rate_limited','retry_after_ms':%d},'*']", ms)

static json_t *command(Bare *bare, const Request *request) {
    json_t *reply = bare_call(bare, bare_visit(bare, &(Peer){.kind = PEER_ADMIN}), request);
    assert_outcome(reply, "ok");
    return reply;
}

static json_t *log_in(Bare *bare, int address, const char *password) {
    return call_from(bare, address, REQUEST(account_login, {.name = "Ash", .password = password}));
}

static Bare *begin_with_ash(void) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    assert_outcome(call_from(bare, 1, REQUEST(account_register, {.name = "Ash", .password = PASSWORD})), "ok");
    return bare;
}

TEST(a_timed_ban_ends) {
    Bare *bare = begin_with_ash();
    command(bare, REQUEST(admin_ban, {.name = "Ash", .length_s = HOUR_S}));
    command(bare, REQUEST(admin_ban, {.name = "192.0.2.2", .length_s = HOUR_S}));
    bare->now_ms += HOUR_MS - 1;
    assert_outcome(log_in(bare, 1, PASSWORD), "banned");
    assert_fits(bare_heard(bare, visit_from(bare, 2)), "[2,'session.closed',[{'reason':'banned'}]]");
    bare->now_ms += 1;
    assert_outcome(log_in(bare, 2, PASSWORD), "ok");
    bare_free(bare);
}

TEST(a_timed_mute_ends) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ash = visit_from(bare, 1);
    assert_outcome(bare_call(bare, ash, REQUEST(account_register, {.name = "Ash", .password = PASSWORD})), "ok");
    assert_outcome(bare_call(bare, ash, REQUEST(trainer_create, {.rival = "Rook"})), "ok");
    command(bare, REQUEST(admin_mute, {.name = "Ash", .length_s = HOUR_S}));
    bare->now_ms += HOUR_MS - 1;
    assert_outcome(bare_call(bare, ash, REQUEST(chat_say, {.text = "Hello"})), "muted");
    bare->now_ms += 1;
    assert_outcome(bare_call(bare, ash, REQUEST(chat_say, {.text = "Hello"})), "ok");
    bare_free(bare);
}

TEST(an_invitation_goes_out_of_date) {
    Bare *bare = bare_create(REGISTRATION_INVITE);
    const char *code = text_at(command(bare, REQUEST(admin_invite, {5, HOUR_S})), "3.message");
    bare->now_ms += HOUR_MS - 1;
    assert_outcome(call_from(bare, 1, REQUEST(account_register, {"Ash", PASSWORD, code})), "ok");
    bare->now_ms += 1;
    assert_outcome(call_from(bare, 1, REQUEST(account_register, {"Bryn", PASSWORD, code})), "bad_invitation");
    bare_free(bare);
}

static void fail_to_log_in(Bare *bare, int times) {
    for (int i = 0; i < times; i++) {
        assert_outcome(log_in(bare, 1, "not the password"), "bad_login");
    }
}

TEST(the_wait_after_failed_logins_doubles_to_a_minute_and_is_forgotten) {
    static const int waits_s[] = {1, 2, 4, 8, 16, 32, 60, 60};
    Bare *bare = begin_with_ash();
    fail_to_log_in(bare, 5);
    for (int i = 0; i < COUNT_OF(waits_s); i++) {
        assert_put_off(log_in(bare, 1, PASSWORD), waits_s[i] * 1000);
        assert_outcome(log_in(bare, 2, PASSWORD), "ok");
        bare->now_ms += waits_s[i] * 1000 - 1;
        assert_put_off(log_in(bare, 1, PASSWORD), 1);
        bare->now_ms += 1;
        fail_to_log_in(bare, 1);
    }
    bare->now_ms += 15 * MINUTE_MS - 1;
    fail_to_log_in(bare, 1);
    assert_put_off(log_in(bare, 1, PASSWORD), MINUTE_MS);
    bare->now_ms += INT64_C(15) * MINUTE_MS;
    fail_to_log_in(bare, 5);
    assert_put_off(log_in(bare, 1, PASSWORD), 1000);
    bare_free(bare);
}

static ConnectionId queue_login(Bare *bare, int address) {
    ConnectionId id = visit_from(bare, address);
    assert_null(bare_call(bare, id, REQUEST(account_login, {.name = "Ash", .password = PASSWORD})));
    return id;
}

TEST(a_flood_of_passwords_waits_in_turn_and_keeps_no_other_address_out) {
    enum { ADDRESSES = 2, EACH = 64 };
    Bare *bare = begin_with_ash();
    ConnectionId waiting[ADDRESSES][EACH];
    bare->holds_passwords = true;
    for (int address = 0; address < ADDRESSES; address++) {
        for (int i = 0; i < EACH; i++) {
            waiting[address][i] = queue_login(bare, address);
        }
        assert_outcome(log_in(bare, address, PASSWORD), "rate_limited");
    }
    ConnectionId newcomer = queue_login(bare, ADDRESSES);
    assert_outcome(log_in(bare, ADDRESSES, PASSWORD), "rate_limited");
    const ConnectionId order[] = {waiting[0][0], waiting[1][0], newcomer, waiting[0][1], waiting[1][1], waiting[0][2]};
    for (int turn = 0; turn < COUNT_OF(order); turn++) {
        assert_int_equal(bare_hash_one(bare), order[turn]);
        assert_outcome(bare_heard(bare, order[turn]), "ok");
        bare_leave(bare, order[turn]); // or an older connection's login would be refused as overtaken
    }
    queue_login(bare, 0); // there is room again
    bare_free(bare);
}

TEST(at_most_256_passwords_wait_and_each_goes_with_its_connection) {
    Bare *bare = begin_with_ash();
    bare->holds_passwords = true;
    ConnectionId first = bare->last_id + 1;
    for (int address = 0; address < 256; address++) {
        queue_login(bare, address);
    }
    ConnectionId late = bare_visit(bare, &(Peer){.kind = PEER_REMOTE, .address = "198.51.100.1"});
    assert_put_off(bare_call(bare, late, REQUEST(account_login, {.name = "Ash", .password = PASSWORD})), 2000);
    for (ConnectionId id = first; id <= late; id++) {
        bare_leave(bare, id);
    }
    assert_int_equal(bare_hash_one(bare), 0);
    const char *metrics = text_at(command(bare, REQUEST(admin_metrics, {0})), "3.text");
    assert_contains(metrics, "\nlanternwild_passwords_waiting 0\n");
    assert_contains(metrics, "\nlanternwild_players_in_memory 0\n");
    bare_free(bare);
}

static int count_in(Bytes text, const char *part) {
    int count = 0;
    for (const uint8_t *at = NULL; (at = memmem(text.data, text.length, part, strlen(part))); count++) {
        text = bytes_after(text, (size_t)(at - text.data) + 1);
    }
    return count;
}

TEST(a_flood_is_counted_in_the_log_and_hides_no_other_kind_of_line) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    for (int address = 0; address < 200; address++) {
        assert_outcome(log_in(bare, address, PASSWORD), "bad_login");
    }
    command(bare, REQUEST(admin_ban, {.name = "192.0.2.7"}));
    Bytes log = runtime_take_log(bare->server);
    assert_int_equal(count_in(log, "failed account.login"), 50);
    assert_int_equal(count_in(log, "150 lines were left out"), 1);
    assert_int_equal(count_in(log, "Banned the address 192.0.2.7"), 1);
    bare->now_ms += 1000;
    assert_outcome(log_in(bare, 1, PASSWORD), "bad_login");
    assert_int_equal(count_in(runtime_take_log(bare->server), "failed account.login"), 1);
    bare_free(bare);
}

static json_t *register_another(Bare *bare, int address) {
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Guest%d", (int)bare->last_id);
    return call_from(bare, address, REQUEST(account_register, {.name = name, .password = PASSWORD}));
}

TEST(an_address_makes_a_hundred_accounts_and_then_thirty_an_hour) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    for (int i = 0; i < 100; i++) {
        assert_outcome(register_another(bare, 1), "ok");
    }
    for (int i = 0; i < 30; i++) {
        assert_put_off(register_another(bare, 1), HOUR_MS / 30);
        bare->now_ms += HOUR_MS / 30;
        assert_outcome(register_another(bare, 1), "ok");
    }
    assert_outcome(register_another(bare, 2), "ok");
    bare_free(bare);
}

static json_t *log_in_locally(Bare *bare, int unix_user, const char *name) {
    Peer peer = {.kind = PEER_UNIX, .unix_user = unix_user};
    text_format(peer.unix_name, sizeof peer.unix_name, "user%d", unix_user);
    ConnectionId id = bare_visit(bare, &peer);
    return bare_call(bare, id, REQUEST(account_local, {.name = name}));
}

TEST(a_unix_user_has_eight_accounts) {
    static const char *const names[] = {"Ash", "Bryn", "Cora", "Dell", "Esme", "Finn", "Gwen", "Hale"};
    Bare *bare = bare_create(REGISTRATION_OPEN);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_outcome(log_in_locally(bare, 1000, names[i]), "ok");
    }
    assert_outcome(log_in_locally(bare, 1000, "Ivy"), "not_allowed");
    assert_outcome(log_in_locally(bare, 1000, "Hale"), "ok");
    assert_outcome(log_in_locally(bare, 1001, "Ivy"), "ok");
    bare_free(bare);
}

// A login whose password is never hashed, and `length` bytes behind it. True if the connection is closed for them.
static bool overflows(Bare *bare, int address, size_t length) {
    ConnectionId id = visit_from(bare, address);
    assert_null(bare_call(bare, id, REQUEST(account_login, {.name = "Ash", .password = PASSWORD})));
    uint8_t *waiting = NEW_ARRAY(uint8_t, length);
    bare_send(bare, id, (Bytes){waiting, length});
    free(waiting);
    json_t *heard = bare_heard(bare, id);
    return heard && json_fits(heard, json_of("[2,'session.closed',[{'reason':'bad_frame'}]]"));
}

TEST(calls_waiting_behind_logins_are_bounded_for_each_and_for_all) {
    static const size_t KIB = 1024;
    static const size_t MIB = 1048576;
    Bare *bare = begin_with_ash();
    bare->holds_passwords = true;
    assert_true(overflows(bare, 1, MIB));
    for (int address = 2; address < 2 + 17; address++) {
        assert_false(overflows(bare, address, MIB - KIB));
    }
    ConnectionId last = bare->last_id;
    assert_true(overflows(bare, 20, 16 * KIB));
    assert_false(overflows(bare, 21, 15 * KIB));
    bare_leave(bare, last);
    bare_leave(bare, last - 1);
    assert_false(overflows(bare, 22, MIB - KIB));
    bare_free(bare);
}

static int reports_stored(Bare *bare) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    static const RecordQuery all = {&PlayerReport_record, "true", NULL};
    int count = reader_all(&(StoreReader){bare->store, job}, &all, (Bindings){0}).count;
    store_job_free(job);
    return count;
}

TEST(an_idle_server_too_forgets_old_reports) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    StoreJob *job = store_job_create(JOB_COMMIT);
    batch_put(job, RECORD_OF(PlayerReport, &(PlayerReport){.id = 1, .at_s = 1}));
    store_run(bare->store, job);
    store_job_free(job);
    bare->now_ms += HOUR_MS - 1;
    bare_send(bare, 0, (Bytes){0});
    assert_int_equal(reports_stored(bare), 1);
    bare->now_ms += 1;
    bare_send(bare, 0, (Bytes){0});
    assert_int_equal(reports_stored(bare), 0);
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(calls_waiting_behind_logins_are_bounded_for_each_and_for_all),
          cmocka_unit_test(an_idle_server_too_forgets_old_reports), cmocka_unit_test(a_timed_ban_ends),
          cmocka_unit_test(a_timed_mute_ends), cmocka_unit_test(an_invitation_goes_out_of_date),
          cmocka_unit_test(the_wait_after_failed_logins_doubles_to_a_minute_and_is_forgotten),
          cmocka_unit_test(a_flood_of_passwords_waits_in_turn_and_keeps_no_other_address_out),
          cmocka_unit_test(at_most_256_passwords_wait_and_each_goes_with_its_connection),
          cmocka_unit_test(a_flood_is_counted_in_the_log_and_hides_no_other_kind_of_line),
          cmocka_unit_test(an_address_makes_a_hundred_accounts_and_then_thirty_an_hour),
          cmocka_unit_test(a_unix_user_has_eight_accounts))
