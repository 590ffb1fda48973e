// Two friends at real clients, one on the screens and one in plain text, fight on one side while the server is killed.
#include "tests/terminal/rig/reader.h"

#include "tests/harness/play.h"

#include <signal.h>
#include <string.h>

enum { ROUNDS_MAX = 60 };

// On either side of where a newcomer stands. Each pays for a win.
static const char PEOPLE[] =
    "person: 20 10 | trainer | Patron\nsays: Two of you?\nbattle: random | sodkin 2 sodkin 2\ncoins: 40\n\n"
    "person: 22 10 | villager | Cellarer\nsays: Mind the imps.\nmonsters: in-turn | smudge-imp\ncoins: 7\n";

static void form_company(Window *ana, Reader *bo) {
    type(ana, "g");
    see(ana, "Invite Bo, who is beside you");
    type(ana, "q+");
    hear_then_prompt(bo, "Ana invites you to a company.");
    write_to(bo, "accept\n");
    hear_then_prompt(bo, "Your company: Ana in Tallowmere.");
    see(ana, "Bo has joined your company.");
}

static void gather(Window *ana, Reader *bo, const char *toward) {
    type(ana, toward);
    see(ana, "Esc skip");
    type(ana, ENTER);
    see(ana, "Take it on?");
    type(ana, "1");
    hear_then_prompt(bo, "Join the fight");
    write_to(bo, "join\n");
}

// Waits until Bo is asked what to do in that round, or has won. He aims at the first foe.
static bool await_question(Reader *bo, int round) {
    char turn[16];
    text_format(turn, sizeof turn, "Turn %d.", round);
    for (;;) {
        const char *heard = hear(bo, AT_A_PROMPT);
        if (strstr(heard, "Victory!")) {
            return false;
        }
        if (strstr(heard, turn)) {
            return true;
        }
        if (strstr(heard, "whom?")) {
            write_to(bo, "1\n");
        }
    }
}

static void attack(Window *ana) {
    assert_true(await_turn(ana));
    type(ana, "1");
    if (see_any(ana, ARGS("whom?", "Waiting for Bo")) == 0) {
        type(ana, "1");
        see(ana, "Waiting for Bo");
    }
}

// The server dies between Ana's first choice and Bo's, and she is not asked for hers again.
static void win_across_a_kill(TestServer *server, Window *ana, Reader *bo) {
    assert_true(await_question(bo, 1));
    attack(ana);
    test_server_kill(server);
    see(ana, "Reconnecting");
    hear(bo, "Waiting for the server");
    test_server_start(server, NULL);
    see_no(ana, "Reconnecting");
    see(ana, "Waiting for Bo");
    write_to(bo, "attack\n");
    for (int round = 2; await_question(bo, round); round++) {
        assert_true(round < ROUNDS_MAX);
        attack(ana);
        write_to(bo, "attack\n");
    }
    assert_false(await_turn(ana));
    see(ana, "Victory!");
    return_to_map(ana);
}

FOLDER_TEST(two_friends_win_a_hollow_and_a_double_battle_across_a_killed_server) {
    add_to_the_village(server, PEOPLE);
    test_server_start(server, NULL);
    Window *ana = arrive(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    form_company(ana, bo);
    gather(ana, bo, RIGHT);
    win_across_a_kill(server, ana, bo);
    gather(ana, bo, LEFT);
    win_across_a_kill(server, ana, bo);
    write_to(bo, "trainer\n");
    hear(bo, "Coins: 47.");
    reader_close(bo);
    window_close(ana, SIGTERM, 0);
    assert_fits(call(log_in(server, "Ana"), "trainer.get", "{}"), "{'coins':47}");
}

RUN_TESTS(cmocka_unit_test(two_friends_win_a_hollow_and_a_double_battle_across_a_killed_server))
