// A company, at a real client and one in --plain.
#include "tests/terminal/rig/reader.h"
#include "tests/terminal/rig/walking.h"

#include "tests/harness/play.h"

#include <signal.h>

SERVER_TEST(two_players_form_a_company_keep_together_and_part) {
    Window *ana = arrive(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    type(ana, "g");
    see(ana, "Invite Bo, who is beside you");
    type(ana, "q+");
    hear_then_prompt(bo, "Ana invites you to a company.");
    write_to(bo, "accept\n");
    hear_then_prompt(bo, "Your company: Ana in Tallowmere.");
    see(ana, "Bo has joined your company.");

    write_to(bo, "company\nAna\nfollow\n");
    hear_then_prompt(bo, "You follow Ana");
    Place here = test_content()->start;
    walk_to(ana, &here, content_map(test_content(), here.map)->exits[0].at);
    hear(bo, "You are in Whisper Reeds.");
    write_to(bo, "/c Right behind you\n");
    see(ana, "Right behind you");
    type(ana, "g");
    see(ana, "2 of 4");
    see_no(ana, "in Tallowmere");

    type(ana, "xy");
    see(ana, "You are in no company.");
    hear(bo, "You are no longer in a company.");
    reader_close(bo);
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(two_players_form_a_company_keep_together_and_part))
