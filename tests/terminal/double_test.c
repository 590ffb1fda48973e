// Double battles between players, at real clients.
#include "tests/harness/play.h"
#include "tests/terminal/rig/reader.h"

#include <signal.h>

static void give_two_more(const TestServer *server, const char *name) {
    admin(server, "give %s creature %d 7", name, test_species("sodkin")->number);
    admin(server, "give %s creature %d 7", name, test_species("quernback")->number);
}

SERVER_TEST(each_commands_both_and_the_second_question_outlasts_a_killed_server) {
    Window *ana = arrive(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    give_two_more(server, "Ana");
    give_two_more(server, "Bo");
    write_to(bo, "versus\nchallenge\nAna\ndouble\neach\n");
    see(ana, "Bo challenges you to a double battle!");
    type(ana, "y");
    assert_true(await_turn(ana));
    type(ana, "1");
    see(ana, "Ewerling attacks whom?");
    type(ana, "2");
    see(ana, "at Sodkin");

    assert_contains(hear_then_prompt(bo, "Choose for Ewerling."), " damage to Sodkin");
    assert_contains(answer(bo, "special"), "Ewerling uses its special on whom?");
    write_to(bo, "sodkin\n");
    hear(bo, "will use its special on Sodkin.\nChoose for Sodkin.");

    test_server_kill(server);
    see(ana, "Reconnecting");
    hear(bo, "Waiting for the server");
    test_server_start(server, NULL);
    write_to(bo, "defend\n");
    hear(bo, "Waiting for Ana to choose");
    see_no(ana, "Reconnecting");
    see(ana, "at Sodkin");
    assert_true(await_turn(ana));
    make_choice(ana, "3");
    hear(bo, "Ana's Sodkin braces itself.");
    assert_true(await_turn(ana));
    write_to(bo, "forfeit\nyes\n");
    see(ana, "Enter hurry");
    assert_false(await_turn(ana));
    see(ana, "Victory! You beat Bo.");
    reader_close(bo);
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(four_agree_and_each_friend_sees_the_others_choice) {
    Outsider *founders[] = {join(server, "Ana"), join(server, "Bo")};
    Outsider *cy = join(server, "Cy");
    Outsider *di = join(server, "Di");
    call(founders[0], "company.invite", "{'to':'Bo'}");
    call(founders[1], "company.accept", "{'from':'Ana'}");
    call(cy, "company.invite", "{'to':'Di'}");
    call(di, "company.accept", "{'from':'Cy'}");
    for (int i = 0; i < COUNT_OF(founders); i++) { // or their clients would open on the rival's greeting
        call(founders[i], "battle.rival", "{}");
        forfeit(founders[i]);
    }
    Window *ana = window_on(server);
    log_in_as(ana, "Ana");
    see(ana, ON_THE_MAP);
    Reader *bo = reader_on(server, BY_PIPES);
    write_to(bo, "log\nBo\n" TEST_PASSWORD "\n");
    hear_then_prompt(bo, "You are in Tallowmere.");
    type(ana, "v3");
    see(ana, "Challenge whom");
    type(ana, "nCy" ENTER);
    type(ana, "op");
    see(ana, "Waiting for Cy, Bo and Di to answer.");
    hear_then_prompt(bo, "Join Ana against Cy and Di?");
    write_to(bo, "accept\n");
    hear(bo, "Waiting for Cy and Di to answer.");
    call(cy, "challenge.accept", "{'from':'Ana'}");
    see(ana, "Waiting for Di to answer.");
    call(di, "challenge.accept", "{'from':'Ana'}");

    assert_true(await_turn(ana));
    see(ana, "Double battle with Cy and Di");
    type(ana, "3");
    see(ana, "Waiting for Bo to choose");
    hear(bo, "Ana's Kilnip will defend.");
    write_to(bo, "attack\ndi\n");
    see(ana, "Waiting for Cy and Di to choose");
    see(ana, "at Di's Kilnip");
    reader_close(bo);
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(each_commands_both_and_the_second_question_outlasts_a_killed_server),
          cmocka_unit_test(four_agree_and_each_friend_sees_the_others_choice))
