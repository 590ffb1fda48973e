// A whole tournament, at a real client and one in --plain.
#include "tests/terminal/rig/reader.h"

#include <signal.h>

SERVER_TEST(two_players_finish_an_elimination_and_replay_its_final) {
    Window *ana = arrive(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    type(ana, "0");
    see(ana, "Nobody is holding a tournament.");
    type(ana, "n35");
    see(ana, "Fights: Duels");
    type(ana, "8");
    see(ana, "Nobody has entered yet.");
    type(ana, "eiBo" ENTER);
    hear(bo, "Ana invites you to Ana's cup.");
    write_to(bo, "versus\ntournaments\nAna's cup\nenter\n");
    hear_then_prompt(bo, "You have entered.");
    see(ana, "2 of 256 places taken");
    type(ana, "s");
    see(ana, "Your game with Bo starts in");
    hear_then_prompt(bo, "Final: you play Ana.");
    write_to(bo, "ready\n");
    type(ana, "y");
    see(ana, "Tournament game with Bo");
    hear(bo, "Tournament game with Ana");
    test_server_crash_and_restart(server);
    hear_then_prompt(bo, AT_A_PROMPT);
    write_to(bo, "forfeit\nyes\n");
    hear(bo, "Ana has won Ana's cup.");
    assert_false(await_turn(ana));
    type(ana, ENTER);
    see(ana, "You have won Ana's cup!");
    type(ana, ENTER);
    see(ana, "Ana beat Bo 1-0");
    type(ana, "1");
    see(ana, "Replay · Turn");
    type(ana, "q");
    see(ana, "You have won Ana's cup!");
    write_to(bo, "matches\n1\nreplay\nback\nback\n");
    write_to(bo, "standings\nAna\n");
    hear(bo, "Tournaments won: 1. Ana's cup, among 2 players");
    reader_close(bo);
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(two_players_finish_an_elimination_and_replay_its_final))
