// Who a name means: across scripts, across versions of the Unicode libraries, and for the host's commands.
#include "tests/harness/upkeep.h"

static void assert_taken(TestServer *server, const char *name) {
    assert_refused("name_taken", greet(server), "account.register", "{'name':'%s','password':'secret'}", name);
}

static int id_of(TestServer *server, const char *name) {
    return number_at(call(log_in(server, name), "trainer.get", "{}"), "id");
}

SERVER_TEST(a_whisper_reaches_only_the_one_who_is_named) {
    static const char *const pairs[][2] = {{"सीता", "सात"}, {"かき", "かぎ"}};
    Outsider *ana = join(server, "Ana");
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Outsider *first = join(server, pairs[i][0]);
        assert_refused("not_found", ana, "chat.say", "{'to':'%s','text':'hush'}", pairs[i][1]);
        Outsider *second = join(server, pairs[i][1]);
        call(ana, "chat.say", "{'to':'%s','text':'hush'}", pairs[i][1]);
        assert_fits(take_named(second, "chat.message"), "[{'text':'hush'}]");
        assert_fits(take_named(first, "chat.message"), "[]");
    }
    join(server, "Ali");
    call(ana, "chat.say", "{'to':'ALI','text':'hush'}");
    assert_contains(text_at(refused(ana, "chat.say", "{'to':'All','text':'hush'}"), "message"), "Did you mean Ali?");
    assert_refused("not_found", ana, "player.profile", "{'name':'All'}");
}

SERVER_TEST(keys_are_made_afresh_when_the_libraries_change) {
    join(server, "Шура");
    join(server, "Þóra");
    restart_after(server, "UPDATE accounts SET name_key = 'old' || id; UPDATE site SET name_recipe = '1 icu 1.0'");
    assert_int_equal(id_of(server, "шура"), 1);
    assert_int_equal(id_of(server, "þora"), 2);
    assert_taken(server, "ШУРА");
}

SERVER_TEST(an_account_is_found_by_its_own_name_whatever_its_key) {
    join(server, "Шура");
    restart_after(server, "UPDATE accounts SET name_key = 'old'");
    assert_taken(server, "Шура");
    assert_int_equal(id_of(server, "Шура"), 1);
}

SERVER_TEST(names_that_come_to_clash_lose_nobody) {
    join(server, "Bill");
    join(server, "Two");
    join(server, "Three");
    restart_after(server,
                  "UPDATE accounts SET name = 'BiII' WHERE id = 2; UPDATE accounts SET name = 'Bíll' WHERE id = 3;"
                  "UPDATE site SET name_recipe = ''");
    Outsider *bill = log_in(server, "Bill");
    assert_int_equal(id_of(server, "biii"), 2);
    assert_int_equal(id_of(server, "Bíll"), 3);
    Outsider *second = log_in(server, "BiII");
    call(bill, "chat.say", "{'to':'BiII','text':'hush'}");
    assert_fits(take_named(second, "chat.message"), "[{'from':'Bill'}]");
    call(bill, "account.delete", "{'password':'" TEST_PASSWORD "'}");
    assert_taken(server, "B1ll");
    test_server_crash_and_restart(server);
    assert_int_equal(id_of(server, "bill"), 3);
}

SERVER_TEST(a_player_named_as_an_address_can_be_banned_and_shields_no_address) {
    join(server, "Troll");
    restart_after(server, "UPDATE accounts SET name = '127.0.0.9'; UPDATE site SET name_recipe = ''");
    assert_contains(admin(server, "ban 127.0.0.9").text, "Banned the player called 127.0.0.9");
    assert_refused("banned", greet(server), "account.login", "{'name':'127.0.0.9','password':'" TEST_PASSWORD "'}");
    admin(server, "unban 127.0.0.9");
    log_in(server, "127.0.0.9");
    assert_contains(admin(server, "ban 127.0.0.9/32").text, "Banned the address 127.0.0.9");
    assert_fits(await_farewell(connect_to(server, "127.0.0.1", "127.0.0.9")), "{'reason':'banned'}");
}

SERVER_TEST(a_search_tells_such_names_apart_too) {
    Outsider *ana = join(server, "Ana");
    call(ana, "collection.rename", "{'id':1,'name':'かぎ'}");
    assert_fits(call(ana, "collection.list", "{'search':'かき'}"), "{'creatures':[]}");
    assert_fits(call(ana, "collection.list", "{'search':'かぎ'}"), "{'creatures':[{'id':1}]}");
}

RUN_TESTS(cmocka_unit_test(a_search_tells_such_names_apart_too),
          cmocka_unit_test(a_whisper_reaches_only_the_one_who_is_named),
          cmocka_unit_test(keys_are_made_afresh_when_the_libraries_change),
          cmocka_unit_test(an_account_is_found_by_its_own_name_whatever_its_key),
          cmocka_unit_test(names_that_come_to_clash_lose_nobody),
          cmocka_unit_test(a_player_named_as_an_address_can_be_banned_and_shields_no_address))
