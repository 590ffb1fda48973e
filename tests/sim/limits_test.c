// The limits of docs/server.md that take time, or a crowd, to reach. The figures are written out, as the manual has
// them.
#include "tests/sim/rig/bare.h"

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

TEST(passwords_wait_in_turn_by_address_up_to_256) {
    enum { ADDRESSES = 4, EACH = 64 };
    Bare *bare = begin_with_ash();
    ConnectionId waiting[ADDRESSES][EACH];
    bare->holds_passwords = true;
    for (int address = 0; address < ADDRESSES; address++) {
        for (int i = 0; i < EACH; i++) {
            waiting[address][i] = visit_from(bare, address);
            assert_null(
                bare_call(bare, waiting[address][i], REQUEST(account_login, {.name = "Ash", .password = PASSWORD})));
        }
        assert_outcome(log_in(bare, address, PASSWORD), "rate_limited");
    }
    assert_outcome(log_in(bare, ADDRESSES, PASSWORD), "rate_limited");
    for (int turn = 0; turn < 3 * ADDRESSES; turn++) {
        ConnectionId next = waiting[turn % ADDRESSES][turn / ADDRESSES];
        assert_int_equal(bare_hash_one(bare), next);
        assert_outcome(bare_heard(bare, next), "ok");
        bare_leave(bare, next); // or an older connection's login would be refused as overtaken
    }
    // There is room again, and a newcomer goes ahead of the floods.
    ConnectionId newcomer = visit_from(bare, ADDRESSES);
    assert_null(bare_call(bare, newcomer, REQUEST(account_login, {.name = "Ash", .password = PASSWORD})));
    assert_int_equal(bare_hash_one(bare), newcomer);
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
    ConnectionId id = bare_visit(bare, &(Peer){.kind = PEER_UNIX, .unix_user = unix_user});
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

RUN_TESTS(cmocka_unit_test(a_timed_ban_ends), cmocka_unit_test(a_timed_mute_ends),
          cmocka_unit_test(an_invitation_goes_out_of_date),
          cmocka_unit_test(the_wait_after_failed_logins_doubles_to_a_minute_and_is_forgotten),
          cmocka_unit_test(passwords_wait_in_turn_by_address_up_to_256),
          cmocka_unit_test(an_address_makes_a_hundred_accounts_and_then_thirty_an_hour),
          cmocka_unit_test(a_unix_user_has_eight_accounts))
