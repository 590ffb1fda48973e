// Who may register, and which accounts a Unix user gets, with peers that one machine's sockets cannot be.
#include "client/model/accounts/account.h"
#include "proto/address.h"
#include "tests/sim/rig/bare.h"

static const Peer STRANGER = {.kind = PEER_REMOTE, .address = "203.0.113.7"};
static const Peer ADMIN = {.kind = PEER_ADMIN};

static Bare *start_by_default(void) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    bare_restart(bare, 0);
    return bare;
}

static json_t *sign_up_from(Bare *bare, const Peer *peer, const char *name, const char *invitation) {
    return bare_call(bare, bare_visit(bare, peer), REQUEST(account_register, {name, "secret", invitation}));
}

static const char *join_address(Bare *bare) {
    runtime_set_address(bare->server, "game.test:7451#nynvgkcyltw5mowwk7qkz4ydlp");
    return text_at(bare_call(bare, bare_visit(bare, &ADMIN), REQUEST(admin_status, {0})), "3.address");
}

TEST(a_stranger_needs_the_secret_and_this_machine_does_not) {
    Bare *bare = start_by_default();
    Address address;
    assert_true(address_parse(join_address(bare), &address, &(Problem){""}));
    assert_fits(bare_call(bare, bare_accept(bare, &STRANGER), REQUEST(hello, {.protocol = 1})),
                "[1,1,'*',{'registration':'invite'}]");
    assert_fits(sign_up_from(bare, &STRANGER, "Ana", NULL), "[1,1,{'code':'bad_invitation'},'*']");
    assert_fits(sign_up_from(bare, &STRANGER, "Ana", address.fingerprint), "[1,1,{'code':'bad_invitation'},'*']");
    assert_fits(sign_up_from(bare, &STRANGER, "Ana", address.secret), "[1,1,'*',{'name':'Ana'}]");
    assert_fits(sign_up_from(bare, &STRANGER, "Bo", join_address(bare)), "[1,1,'*',{'name':'Bo'}]");
    assert_fits(sign_up_from(bare, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"}, "Cy", NULL),
                "[1,1,'*',{'name':'Cy'}]");
    const char *code = text_at(bare_call(bare, bare_visit(bare, &ADMIN), REQUEST(admin_invite, {1, 60})), "3.message");
    assert_fits(sign_up_from(bare, &STRANGER, "Dell", code), "[1,1,'*',{'name':'Dell'}]");
    assert_fits(sign_up_from(bare, &STRANGER, "Esme", code), "[1,1,{'code':'bad_invitation'},'*']");
    bare_free(bare);
}

TEST(the_secret_lasts_until_the_host_renews_it) {
    Bare *bare = start_by_default();
    const char *first = join_address(bare);
    assert_fits(sign_up_from(bare, &STRANGER, "Ana", first), "[1,1,'*',{'name':'Ana'}]");
    bare_restart(bare, 0);
    assert_string_equal(join_address(bare), first);
    bare_order(bare, REQUEST(admin_renew_secret, {0}));
    bare_restart(bare, 0);
    assert_fits(sign_up_from(bare, &STRANGER, "Bo", first), "[1,1,{'code':'bad_invitation'},'*']");
    assert_fits(sign_up_from(bare, &STRANGER, "Bo", join_address(bare)), "[1,1,'*',{'name':'Bo'}]");
    assert_fits(bare_call(bare, bare_visit(bare, &STRANGER), REQUEST(account_login, {"Ana", "secret", NULL})),
                "[1,1,'*',{'name':'Ana'}]");
    bare_free(bare);
}

TEST(a_club_by_invitation_takes_no_secret) {
    Bare *bare = start_by_default();
    const char *address = join_address(bare);
    Settings settings = settings_default();
    settings.registration = POLICY_INVITE;
    runtime_reconfigure(bare->server, &settings, (Now){0, 1800000000});
    assert_string_equal(join_address(bare), "game.test:7451#nynvgkcyltw5mowwk7qkz4ydlp");
    assert_fits(sign_up_from(bare, &STRANGER, "Ana", address), "[1,1,{'code':'bad_invitation'},'*']");
    bare_free(bare);
}

static json_t *come_as(Bare *bare, int uid, const char *unix_name) {
    Peer peer = {.kind = PEER_UNIX, .unix_user = uid};
    text_copy(peer.unix_name, sizeof peer.unix_name, unix_name);
    return json_at(bare_call(bare, bare_visit(bare, &peer), REQUEST(account_local, {0})), "3");
}

TEST(a_unix_users_account_follows_the_user_and_not_the_uid) {
    Bare *bare = start_by_default();
    assert_fits(come_as(bare, 1000, "ana"), "{'id':1,'name':'ana'}");
    bare_restart(bare, 0);
    assert_fits(come_as(bare, 1000, "bo"), "{'id':2,'name':'bo'}");
    assert_fits(come_as(bare, 1007, "ana"), "{'id':1}");
    bare_free(bare);
}

TEST(a_solo_game_belongs_to_whoever_runs_it) {
    Bare *bare = start_by_default();
    bare_restart(bare, 1000);
    assert_fits(come_as(bare, 1000, "admin"), "{'id':1,'name':'Wayfarer'}");
    bare_restart(bare, 501);
    assert_fits(come_as(bare, 501, "ana"), "{'id':1}");
    assert_fits(come_as(bare, 1000, "bo"), "{'id':2}");
    bare_free(bare);
}

TEST(a_mute_during_a_deletion_stays_with_the_name_and_brings_nothing_back) {
    Bare *bare = start_by_default();
    ConnectionId admin = bare_visit(bare, &ADMIN);
    ConnectionId ana = bare_visit(bare, &(Peer){.kind = PEER_LOOPBACK});
    bare_call(bare, ana, REQUEST(account_register, {"Ana", "secret", NULL}));
    bare->holds_jobs = true;
    assert_null(bare_call(bare, ana, REQUEST(account_delete, {"secret"})));
    assert_null(bare_call(bare, admin, REQUEST(admin_mute, {.name = "Ana"})));
    bare->holds_jobs = false;
    bare_send(bare, admin, (Bytes){0});
    assert_fits(bare_heard(bare, admin), "[1,1,'*',{'message':'*'}]");
    bare_restart(bare, 0);
    ana = bare_visit(bare, &(Peer){.kind = PEER_LOOPBACK});
    assert_fits(bare_call(bare, ana, REQUEST(account_login, {"Ana", "secret", NULL})),
                "[1,1,{'code':'bad_login'},'*']");
    bare_call(bare, ana, REQUEST(account_register, {"Ana", "secret", NULL}));
    bare_call(bare, ana, REQUEST(trainer_create, {.rival = "Rook"}));
    assert_fits(bare_call(bare, ana, REQUEST(chat_say, {.text = "Hello"})), "[1,1,{'code':'muted'},'*']");
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_stranger_needs_the_secret_and_this_machine_does_not),
          cmocka_unit_test(the_secret_lasts_until_the_host_renews_it),
          cmocka_unit_test(a_club_by_invitation_takes_no_secret),
          cmocka_unit_test(a_unix_users_account_follows_the_user_and_not_the_uid),
          cmocka_unit_test(a_solo_game_belongs_to_whoever_runs_it),
          cmocka_unit_test(a_mute_during_a_deletion_stays_with_the_name_and_brings_nothing_back))
