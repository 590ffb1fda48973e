// Bans and mutes that reach beyond one account: ranges of addresses, and Unix users.
#include "tests/harness/upkeep.h"

#include <pwd.h>
#include <unistd.h>

#define CREDENTIALS(name) "{'name':'" name "','password':'" TEST_PASSWORD "'}"

static const char *own_user(void) {
    const struct passwd *user = getpwuid(geteuid());
    assert_non_null(user);
    return user->pw_name;
}

static Outsider *join_locally(const TestServer *server, const char *name) {
    Outsider *player = greet_locally(server);
    json_t *session = call(player, "account.local", "{'name':'%s'}", name);
    if (!json_is_true(json_at(session, "has_trainer"))) {
        call(player, "trainer.create", "{'starter':'fire','rival':'Wren'}");
    }
    return player;
}

// The gateway only names an address, so nothing leaves this machine.
static bool is_admitted(const TestServer *server, const char *address) {
    Outsider *gateway = connect_unix(server, "game.sock");
    send_call(gateway, "hello", json_of("{'protocol':1,'forwarded_for':'%s'}", address));
    return json_at(await_frame(gateway, "a welcome or a farewell"), "3.protocol") != NULL;
}

FOLDER_TEST(a_range_keeps_out_what_is_in_it_and_nothing_beside_it) {
    test_server_start(server, ARGS("--set", be_the_gateway()));
    Outsider *inside = greet_for(server, "203.0.113.70");
    Outsider *outside = greet_for(server, "203.0.113.63");
    assert_contains(admin(server, "ban 203.0.113.77/26 1d a school").text, "203.0.113.64/26");
    admin(server, "ban 2001:DB8:0:10::/60");
    admin(server, "ban 2001:db8:ff::7/128");
    assert_fits(await_farewell(inside), "{'reason':'banned'}");
    call(outside, "ping", "{}");
    test_server_crash_and_restart(server);
    static const char *const banned[] = {"203.0.113.64",     "203.0.113.127",    "::ffff:203.0.113.99",
                                         "2001:db8:0:10::1", "2001:db8:0:1f::9", "2001:db8:ff::7"};
    static const char *const spared[] = {"203.0.113.63",    "203.0.113.128",  "2001:db8:0:20::1",
                                         "2001:db8:0:f::1", "2001:db8:ff::8", "cb00:7140::1"};
    for (int i = 0; i < COUNT_OF(banned); i++) {
        assert_false(is_admitted(server, banned[i]));
        assert_true(is_admitted(server, spared[i]));
    }

    expect_failure(admin_try(server, "unban 203.0.113.70"), "a part of 203.0.113.64/26");
    admin(server, "ban 203.0.113.70");
    assert_contains(admin(server, "unban 203.0.113.70/32").text, "still a part of the banned 203.0.113.64/26");
    admin(server, "unban ::ffff:203.0.113.64/122");
    admin(server, "unban 2001:db8:0:1a::/60");
    test_server_crash_and_restart(server);
    assert_true(is_admitted(server, "203.0.113.70"));
    assert_true(is_admitted(server, "2001:db8:0:10::1"));
    expect_failure(admin_try(server, "ban 203.0.113.0/33"), "from 0 to 32");
    expect_failure(admin_try(server, "ban --user %s", own_user()), "gateway");
}

SERVER_TEST(nobody_can_take_a_range_as_a_name) {
    assert_refused("bad_params", greet(server), "account.register", CREDENTIALS("10.0.0.0/8"));
}

SERVER_TEST(a_ban_of_one_trainer_covers_its_unix_user) {
    Outsider *ana = join_locally(server, "Ana");
    Outsider *second = join_locally(server, "Second");
    call(second, "account.password", "{'new_password':'" TEST_PASSWORD "'}");
    Outsider *remote = join(server, "Bo");
    assert_contains(admin(server, "ban Ana 1d cheating").text, own_user());
    assert_fits(await_farewell(ana), "{'reason':'banned'}");
    assert_contains(text_at(await_farewell(second), "message"), "cheating");
    call(remote, "trainer.get", "{}");
    test_server_crash_and_restart(server);
    assert_refused("banned", greet_locally(server), "account.local", "{'name':'Second'}");
    assert_refused("banned", greet_locally(server), "account.local", "{'name':'Third'}");
    assert_refused("banned", greet_locally(server), "account.register", CREDENTIALS("Third"));
    assert_refused("banned", greet(server), "account.login", CREDENTIALS("Second"));
    assert_lacks(admin(server, "accounts").text, "Third");
    assert_contains(admin(server, "bans").text, "account  Second");

    admin(server, "unban Second");
    test_server_crash_and_restart(server);
    join_locally(server, "Ana");
    join_locally(server, "Third");
    assert_string_equal(admin(server, "bans").text, "");
}

SERVER_TEST(a_mute_follows_a_unix_user_to_every_new_account) {
    Outsider *ana = join_locally(server, "Ana");
    admin(server, "mute Ana");
    call(ana, "account.delete", "{}");
    assert_refused("muted", join_locally(server, "Second"), "chat.say", "{'text':'again'}");
    Outsider *with_password = greet_locally(server);
    call(with_password, "account.register", CREDENTIALS("Third"));
    call(with_password, "trainer.create", "{'starter':'fire','rival':'Wren'}");
    assert_refused("muted", with_password, "chat.say", "{'text':'and again'}");
    call(join(server, "Bo"), "chat.say", "{'text':'not me'}");
    admin(server, "unmute --user %d", (int)geteuid());
    call(with_password, "chat.say", "{'text':'sorry'}");
}

SERVER_TEST(the_host_can_name_the_user_or_the_account_alone) {
    join_locally(server, "Ana");
    admin(server, "ban Ana --account-only");
    Outsider *second = join_locally(server, "Second");
    admin(server, "ban --user %s 2h", own_user());
    assert_fits(await_farewell(second), "{'reason':'banned'}");
    admin(server, "unban --user %s", own_user());
    join_locally(server, "Second");
    assert_refused("banned", greet_locally(server), "account.local", "{'name':'Ana'}");
    expect_failure(admin_try(server, "unban --user %s", own_user()), "is not banned");
    assert_contains(admin_try(server, "ban --user no-such-user").err.text, "no Unix user called");
}

SERVER_TEST(a_moderators_penalty_covers_the_user_unless_that_would_reach_a_moderator) {
    Outsider *mod = join(server, "Mo");
    Outsider *second = join_locally(server, "Second");
    join_locally(server, "Ana");
    admin(server, "role Mo moderator");
    assert_lacks(text_at(call(mod, "moderation.mute", "{'name':'Ana'}"), "message"), own_user());
    assert_refused("muted", second, "chat.say", "{'text':'hello'}");
    call(mod, "moderation.unmute", "{'name':'Ana'}");
    admin(server, "role Second moderator");
    call(mod, "moderation.ban", "{'name':'Ana'}");
    call(second, "chat.say", "{'text':'hello'}");
}

RUN_TESTS(cmocka_unit_test(a_range_keeps_out_what_is_in_it_and_nothing_beside_it),
          cmocka_unit_test(nobody_can_take_a_range_as_a_name),
          cmocka_unit_test(a_ban_of_one_trainer_covers_its_unix_user),
          cmocka_unit_test(a_mute_follows_a_unix_user_to_every_new_account),
          cmocka_unit_test(the_host_can_name_the_user_or_the_account_alone),
          cmocka_unit_test(a_moderators_penalty_covers_the_user_unless_that_would_reach_a_moderator))
