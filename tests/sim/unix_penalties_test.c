// Bans and mutes of Unix users, with several users and with time passing, which a real socket cannot give a test.
#include "common/base/text.h"
#include "tests/sim/rig/bare.h"

enum { HOUR_S = 3600, HOUR_MS = 3600000, ALICE = 1001, BOB = 1002 };

static ConnectionId visit_as(Bare *bare, int uid) {
    Peer peer = {.kind = PEER_UNIX, .unix_user = uid};
    text_format(peer.address, sizeof peer.address, "unix:%d", uid);
    text_copy(peer.unix_name, sizeof peer.unix_name, uid == ALICE ? "alice" : "bob");
    return bare_visit(bare, &peer);
}

static const char *outcome(Bare *bare, ConnectionId id, const Request *request) {
    json_t *reply = bare_call(bare, id, request);
    return json_is_null(json_at(reply, "2")) ? "ok" : text_at(reply, "2.code");
}

static const char *log_in(Bare *bare, int uid, const char *name) {
    return outcome(bare, visit_as(bare, uid), REQUEST(account_local, {.name = name}));
}

static ConnectionId arrive(Bare *bare, int uid, const char *name) {
    ConnectionId id = visit_as(bare, uid);
    assert_string_equal(outcome(bare, id, REQUEST(account_local, {.name = name})), "ok");
    assert_string_equal(outcome(bare, id, REQUEST(trainer_create, {.rival = "Rook"})), "ok");
    return id;
}

TEST(a_ban_covers_one_user_for_its_time) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    arrive(bare, ALICE, "Ana");
    ConnectionId bo = arrive(bare, BOB, "Bo");
    bare_order(bare, REQUEST(admin_ban, {.name = "Ana", .length_s = HOUR_S}));
    assert_string_equal(outcome(bare, bo, REQUEST(trainer_get, {0})), "ok");
    bare_restart(bare, 0);
    bare->now_ms += HOUR_MS - 1;
    assert_string_equal(log_in(bare, ALICE, "Second"), "banned");
    assert_string_equal(log_in(bare, BOB, "Third"), "ok");
    bare->now_ms += 1;
    assert_string_equal(log_in(bare, ALICE, "Second"), "ok");
    assert_string_equal(log_in(bare, ALICE, "Ana"), "ok");
    bare_free(bare);
}

static const char *name_that_bob_sees(Bare *bare) {
    ConnectionId bo = visit_as(bare, BOB);
    assert_string_equal(outcome(bare, bo, REQUEST(account_local, {0})), "ok");
    return text_at(bare_call(bare, bo, REQUEST(collection_list, {.owner = "Second"})), "3.creatures.0.name");
}

TEST(a_mute_masks_the_words_of_a_users_other_trainer_who_is_away) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId second = arrive(bare, ALICE, "Second");
    int pet = number_at(bare_call(bare, second, REQUEST(trainer_get, {0})), "3.party.0");
    assert_string_equal(outcome(bare, second, REQUEST(collection_rename, {.id = pet, .name = "Rude"})), "ok");
    bare_leave(bare, second);
    arrive(bare, ALICE, "Ana");
    arrive(bare, BOB, "Bo");
    bare_order(bare, REQUEST(admin_mute, {.name = "Ana", .length_s = HOUR_S}));
    assert_string_equal(name_that_bob_sees(bare), "Kilnip");
    bare_restart(bare, 0);
    assert_string_equal(name_that_bob_sees(bare), "Kilnip");
    bare->now_ms += HOUR_MS;
    assert_string_equal(name_that_bob_sees(bare), "Rude");
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_ban_covers_one_user_for_its_time),
          cmocka_unit_test(a_mute_masks_the_words_of_a_users_other_trainer_who_is_away))
