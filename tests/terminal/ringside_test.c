// A friend watches a wild battle and talks in it, on the real clients: one of them in plain text.
#include "tests/terminal/rig/reader.h"

#include <signal.h>

SERVER_TEST(a_friend_watches_a_wild_battle_and_both_talk) {
    Reader *bo = come_to_the_map(server, "Bo");
    Window *ana = arrive(server, "Ana");
    write_to(bo, "people\nAna\nadd as\n");
    hear_then_prompt(bo, "Added.");
    admin(server, "encounter Bo 1 2");
    hear_then_prompt(bo, "Turn 1.");
    type(ana, "o");
    see(ana, "in a fight");
    type(ana, "w");
    see(ana, "open only to friends");
    type(ana, ENTER);
    see(ana, "add as a friend");
    type(ana, "f");
    see(ana, "drop as a friend");
    type(ana, "w");
    see(ana, "Bo and a wild ");

    type(ana, "quick, 8 runs" ENTER);
    hear_then_prompt(bo, "Chat, here, Ana: quick, 8 runs\n");
    write_to(bo, "f\n");
    see(ana, "Bo  │ f");
    write_to(bo, "/cheer\n");
    see(ana, "\\o/ cheers");
    write_to(bo, "run\n");
    see(ana, "Bo shades their lantern and slips away.");
    see(ana, "Bo got away.");
    type(ana, F4 "1");
    hear(bo, "Chat, here: Ana waves.");
    window_close(ana, SIGTERM, 0);
    reader_close(bo);
}

RUN_TESTS(cmocka_unit_test(a_friend_watches_a_wild_battle_and_both_talk))
