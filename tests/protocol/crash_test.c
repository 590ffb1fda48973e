// What outlasts kill -9 and a full disk, and what a seed does and does not decide.
#include "tests/harness/play.h"

#include <sys/resource.h>

SERVER_TEST(a_battle_goes_on_from_the_same_turn_with_its_secret_choice) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    begin_battle(ana, bo);
    choose(ana, "{'action':'defend'}");
    json_t *bo_view = choose(bo, ATTACK);
    json_t *ana_view = choose(ana, ATTACK);
    test_server_crash_and_restart(server);

    bo = rejoin(server, bo);
    assert_same(await_event(bo, "battle.update"), bo_view);
    ana = rejoin(server, ana);
    assert_same(await_event(ana, "battle.update"), ana_view);
    assert_fits(choose(bo, "{'action':'defend'}"), "{'turn':3}");
    play_out(ana, bo);
}

// Throws weak lanterns, and returns all that was told. Each restart has another seed, so that any draw that was not
// the fight's own would differ.
static json_t *story_of_a_catch(TestServer *server, bool crashes) {
    static const char *const seeds[] = {"2", "3", "4", "5", "6", "7"};
    json_t *story = json_of("[]");
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    call(ana, "trainer.arrange", "{'party':[%d]}", give_creature_to(server, ana, PUFFBALL, 50));
    admin(server, "encounter Ana 4 50");
    json_t *view = call(ana, "battle.get", "{}");
    for (int i = 0; i < COUNT_OF(seeds) && !json_at(view, "result"); i++) {
        if (crashes) {
            test_server_kill(server);
            test_server_start(server, ARGS("--seed", seeds[i]));
            ana = rejoin(server, ana);
        }
        take_events(ana);
        view = choose(ana, json_text(json_find(json_at(view, "choices"), json_of("{'action':'lantern'}"))));
        json_array_append(story, take_events(ana));
    }
    return story;
}

FOLDER_TEST(a_crash_cannot_reroll_a_catch) {
    TestServer *steady = test_server_create();
    assert_same(story_of_a_catch(server, true), story_of_a_catch(steady, false));
    test_server_free(steady);
}

// The token of a new server's first player, and all that was drawn for them.
static json_t *first_draws(const char *const flags[]) {
    TestServer *server = test_server_create();
    server->is_bare = true;
    test_server_start(server, flags);
    Outsider *ana = join(server, "Ana");
    call(ana, "battle.rival", "{}");
    play_out(ana, NULL);
    json_t *draws = json_keep(json_pack("{sssO}", "token", ana->token, "events", take_events(ana)));
    test_server_free(server);
    return draws;
}

#define CHEAP "--set", "accounts.hash_memory_kib=8"

TEST(a_seed_repeats_the_draws_but_never_the_tokens) {
    json_t *first = first_draws(ARGS(CHEAP, "--seed", "7"));
    json_t *again = first_draws(ARGS(CHEAP, "--seed", "7"));
    assert_same(json_at(first, "events"), json_at(again, "events"));
    assert_string_not_equal(text_at(first, "token"), text_at(again, "token"));
    assert_false(json_equal(json_at(first, "events"), json_at(first_draws(ARGS(CHEAP, "--seed", "8")), "events")));
    assert_false(json_equal(json_at(first_draws(ARGS(CHEAP)), "events"), json_at(first_draws(ARGS(CHEAP)), "events")));
    outsiders_free();
}

SERVER_TEST(a_repeated_op_gets_the_first_reply_even_after_a_crash) {
    static const char CREATE[] = "{'starter':'fire','rival':'Wick','op':'first'}";
    Outsider *ana = sign_up(server, "Ana");
    json_t *reply = call(ana, "trainer.create", "%s", CREATE);
    give_creature_to(server, ana, 4, 5);
    assert_same(call(ana, "trainer.create", "%s", CREATE), reply);
    test_server_crash_and_restart(server);
    ana = log_in(server, "Ana");
    assert_same(call(ana, "trainer.create", "%s", CREATE), reply);
    assert_refused("bad_params", ana, "battle.rival", "{'op':'first'}");
    assert_refused("trainer_exists", ana, "trainer.create", "{'starter':'fire','rival':'Wick','op':'second'}");
    assert_same(call(ana, "trainer.create", "%s", CREATE), reply);
}

SERVER_TEST(a_choice_whose_reply_was_lost_is_made_once) {
    static const char CHOICE[] = "{'id':1,'turn':1,'choice':" ATTACK ",'op':'only'}";
    Outsider *ana = join(server, "Ana");
    call(ana, "battle.rival", "{}");
    send_call(ana, "battle.choose", json_of("%s", CHOICE));
    // Whether the first was committed is a race; the second certainly is.
    for (int crash = 0; crash < 2; crash++) {
        test_server_crash_and_restart(server);
        ana = rejoin(server, ana);
        call(ana, "battle.choose", "%s", CHOICE);
        assert_fits(call(ana, "battle.get", "{}"), "{'turn':2}");
    }
}

static void set_disk_full(const TestServer *server, bool is_full) {
    struct rlimit limit;
    assert_int_equal(prlimit(server->pid, RLIMIT_FSIZE, NULL, &limit), 0);
    limit.rlim_cur = is_full ? 1 : limit.rlim_max;
    assert_int_equal(prlimit(server->pid, RLIMIT_FSIZE, &limit, NULL), 0);
}

// Returns the id of a rename that the disk cannot take, once the player has been told why.
static int stall(const TestServer *server, Outsider *player) {
    take_events(player);
    set_disk_full(server, true);
    int id = send_call(player, "collection.rename", json_of("{'id':1,'name':'Held'}"));
    assert_fits(await_event(player, "server.notice"), "{'kind':'storage_unavailable','message':'*'}");
    assert_fits(player->events, "[]");
    return id;
}

SERVER_TEST(a_full_disk_pauses_play_until_there_is_room) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int held = stall(server, ana);
    assert_refused("storage_unavailable", bo, "battle.rival", "{}");
    assert_fits(await_event(bo, "server.notice"), "{'kind':'storage_unavailable'}");
    Outsider *newcomer = connect_tcp(server);
    call(newcomer, "ping", "{}"); // until its first byte, the server cannot tell whether to speak TLS
    assert_fits(await_event(newcomer, "server.notice"), "{'kind':'storage_unavailable'}");
    assert_contains(admin(server, "status").text, "storage: full\n");
    assert_contains(admin_try(server, "give Bo creature 4 5").err.text, "disk is full");

    set_disk_full(server, false);
    assert_fits(await_event(ana, "server.notice"), "{'kind':'storage_restored'}");
    assert_fits(await_reply(ana, held), "[1,'*','*',{}]");
    call(bo, "battle.rival", "{}");
    test_server_crash_and_restart(server);
    assert_fits(call(rejoin(server, ana), "trainer.get", "{}"), "{'companions':[{'name':'Held'}]}");
}

SERVER_TEST(stopping_on_a_full_disk_loses_only_what_nobody_was_told) {
    Outsider *ana = join(server, "Ana");
    call(ana, "collection.rename", "{'id':1,'name':'Told'}");
    stall(server, ana);
    test_server_stop(server);
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "trainer.get", "{}"), "{'companions':[{'name':'Told'}]}");
}

RUN_TESTS(cmocka_unit_test(a_battle_goes_on_from_the_same_turn_with_its_secret_choice),
          cmocka_unit_test(a_crash_cannot_reroll_a_catch),
          cmocka_unit_test(a_seed_repeats_the_draws_but_never_the_tokens),
          cmocka_unit_test(a_repeated_op_gets_the_first_reply_even_after_a_crash),
          cmocka_unit_test(a_choice_whose_reply_was_lost_is_made_once),
          cmocka_unit_test(a_full_disk_pauses_play_until_there_is_room),
          cmocka_unit_test(stopping_on_a_full_disk_loses_only_what_nobody_was_told))
