// Building a team, bringing it and picking from it, at the real client on the full screen and in --plain.
#include "tests/harness/play.h"
#include "tests/terminal/rig/reader.h"

#include <signal.h>

#define PASTED(text) "\033[200~" text "\033[201~"

SERVER_TEST(a_pasted_team_is_changed_saved_and_picked_from) {
    Outsider *bo = join(server, "Bodil");
    Window *ana = arrive(server, "Ana");
    type(ana, "vt");
    see(ana, "0 of 12 saved");
    type(ana, "p" PASTED("Kilnarch, Nobody") ENTER);
    see(ana, "There is no species 'nobody'.");
    type(ana, "p" PASTED("Old Guard: KILNARCH\r\namphocrane\r\nOrrowl\r\nKilnip, Ewerling") ENTER);
    see(ana, "Orrowl may not fight in the Standard format.");
    type(ana, "3/plant rickr" ENTER "thatchet" ENTER);
    see(ana, "6 of 6");
    see(ana, "9 types each beat 2 of them.");
    type(ana, ESCAPE);
    see(ana, "Old Guard: Kilnarch, Amphocrane, Kilnip, Ewerling, Rickreeve, Thatchet");
    type(ana, "q");
    see(ana, "Saved: Old Guard");
    type(ana, "1");
    see(ana, "Looking for a rated battle");
    call(bo, "ladder.join", "{'team':[5,2]}");

    see(ana, "Pick 4. The first one leads.");
    type(ana, "12");
    see(ana, "Pick 2 more.");
    type(ana, BACKSPACE BACKSPACE "6421");
    see(ana, "send them in");
    assert_fits(call(bo, "battle.get", "{}"), "{'turn':1}");
    type(ana, ENTER);
    assert_true(await_turn(ana));
    see(ana, "Turn 1");
    assert_fits(call(bo, "battle.get", "{}"), "{'turn':5,'foe':{'name':'Rickreeve'}}");
    type(ana, F2);
    see(ana, "Both teams");
    see(ana, "●");
    see(ana, "lead");
    type(ana, F2);
    see(ana, CHOICES_OPEN);
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_refused_party_is_shown_the_way_forward) {
    Window *ana = arrive(server, "Ana");
    admin(server, "give Ana creature %d 9", test_species("orrowl")->number);
    type(ana, "v");
    see(ana, "Borrowed: ");
    type(ana, LEFT "1");
    see(ana, "Orrowl is a rarity");
    see(ana, "or saved team");
    type(ana, RIGHT "1");
    see(ana, "Looking for a rated battle");
    see_no(ana, "rarity");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_challenge_in_a_format_can_be_answered_again_after_a_refusal) {
    Outsider *bo = join(server, "Bodil");
    Window *ana = arrive(server, "Ana");
    admin(server, "give Ana creature %d 9", test_species("orrowl")->number);
    type(ana, "p12");
    assert_fits(await_event(bo, "challenge.update"), "{'format':'quick'}");
    call(bo, "challenge.decline", "{'from':'Ana'}");
    call(bo, "challenge.send", "{'to':'Ana','format':'standard'}");
    see(ana, "Bodil challenges you to a Standard battle!");
    type(ana, "yo");
    see(ana, "Orrowl is a rarity");
    see(ana, "Bodil challenges you to a Standard battle!");
    type(ana, "y1");
    pick_party(ana);
    assert_true(await_turn(ana));
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_same_can_be_done_in_plain) {
    Outsider *bo = join(server, "Bodil");
    Reader *ana = come_to_the_map(server, "Ana");
    answer(ana, "versus");
    answer(ana, "teams");
    answer(ana, "paste");
    assert_contains(answer(ana, "Mine: 1 3 4 6 7"), "Building Mine for the Standard format, with 5 of 6.");
    answer(ana, "add");
    assert_contains(answer(ana, "plant"), "Final stages come first.");
    assert_contains(answer(ana, "rickreeve"), "Base HP");
    assert_contains(answer(ana, "add"), "2 are weak to ");
    assert_contains(answer(ana, "save"), "Mine is saved");
    assert_contains(answer(ana, "mine"), "Mine: Kilnip, Kilnarch, Ewerling, Amphocrane, Thatchet, Rickreeve");
    answer(ana, "back");
    answer(ana, "back");
    answer(ana, "rated battle");
    answer(ana, "bring mine");
    call(bo, "ladder.join", "{'team':[3]}");
    hear(ana, "Bodil shows Kilnarch (fire).");
    hear_then_prompt(ana, "Pick Amphocrane: water. Strong against Kilnarch.");
    answer(ana, "kilnip");
    answer(ana, "undo");
    answer(ana, "amphocrane");
    answer(ana, "1");
    answer(ana, "2");
    assert_contains(answer(ana, "3"), "Picked, lead first: Amphocrane, Kilnip, Kilnarch, Ewerling.");
    write_to(ana, "send\n");
    hear_then_prompt(ana, "Turn 1. ");
    assert_contains(answer(ana, "both teams"), "Seen so far: Kilnarch");
    reader_close(ana);
}

RUN_TESTS(cmocka_unit_test(a_pasted_team_is_changed_saved_and_picked_from),
          cmocka_unit_test(a_refused_party_is_shown_the_way_forward),
          cmocka_unit_test(a_challenge_in_a_format_can_be_answered_again_after_a_refusal),
          cmocka_unit_test(the_same_can_be_done_in_plain))
