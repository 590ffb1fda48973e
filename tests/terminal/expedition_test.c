// Expeditions at real clients: the day's run to its board and replay, and a company's.
#include "tests/terminal/rig/moves.h"

#include <signal.h>

// Keys are held back for a moment when a screen comes unasked, and the footer says when they will act.
#define RUN_OPEN "Enter choose  Tab"

static void catch_with_the_star(Window *window) {
    assert_true(await_turn(window));
    type(window, "7");
    see(window, "never fails");
    type(window, "4");
    see(window, "Yes, throw it");
    type(window, "0");
    assert_false(await_turn(window));
    type(window, ENTER);
    see(window, RUN_OPEN);
}

static void choose_first(Window *window, const char *question) {
    see(window, question);
    see(window, RUN_OPEN);
    type(window, ENTER);
}

SERVER_TEST(a_scored_run_goes_to_the_board_and_a_company_goes_together) {
    Window *ana = arrive(server, "Ana");
    type(ana, "z");
    see(ana, "Set out on today's");
    type(ana, "1");
    choose_first(ana, "Borrow one creature");
    see(ana, ">W<");
    choose_first(ana, "Which way?");
    catch_with_the_star(ana);
    see(ana, "7 lanterns · 0 coins · score 60");
    see(ana, " joins!");
    type(ana, "u");
    see(ana, "Today's score stays at 60.");
    type(ana, "y");
    see(ana, "[ o ] 7 lanterns left");
    see(ana, "w watch the fight");
    type(ana, "w");
    see(ana, "Ana and a wild ");
    type(ana, "q");
    see(ana, "w watch the fight");
    type(ana, ESCAPE);
    see(ana, "Your last run");
    type(ana, "q");
    see(ana, "8 lanterns");

    Outsider *bo = join(server, "Bo");
    call(bo, "company.invite", "{'to':'Ana'}");
    see(ana, "Bo invites");
    type(ana, "y");
    await_event(bo, "company.update");
    call(bo, "expedition.start", "{'together':true,'seed':'Late Heron'}");
    see(ana, "Your company has set out");
    type(ana, "z");
    see(ana, "Join your company's run");
    type(ana, "6");
    see(ana, "Expedition late-heron");
    call(bo, "expedition.choose", "{'option':{'action':'pick'}}");
    choose_first(ana, "Which way?");
    see(ana, "Watch Bo's fight");
    type(ana, "1");
    see(ana, "Bo and a wild ");
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(a_scored_run_goes_to_the_board_and_a_company_goes_together))
