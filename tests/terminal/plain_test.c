// Play in plain text, on a terminal and on pipes.
#include "tests/terminal/rig/reader.h"

#include <string.h>
#include <termios.h>

enum { TURNS_MAX = 200 };

static bool is_choosing(const Reader *reader) {
    return strstr(reader->last, "1. Attack") != NULL;
}

static void fight_it_out(Reader *reader) {
    for (int turn = 0; is_choosing(reader); turn++) {
        assert_true(turn < TURNS_MAX);
        answer(reader, "1");
    }
}

static void run_from_battles(Reader *reader) {
    for (int turn = 0; is_choosing(reader) || strstr(reader->last, "1. Go on to"); turn++) {
        assert_true(turn < TURNS_MAX);
        answer(reader, is_choosing(reader) ? "run" : "1");
    }
}

SERVER_TEST(a_newcomer_battles_travels_catches_and_rests) {
    Reader *ana = reader_on(server, BY_TERMINAL);
    hear(ana, AT_A_PROMPT);
    answer(ana, "1");
    assert_contains(answer(ana, "Ana"), "Password");
    answer(ana, SECRET);
    assert_contains(answer(ana, SECRET), "Which folk are you from?");
    answer(ana, "2");
    assert_contains(answer(ana, "1"), "2. Ewerling, water");
    answer(ana, "2");
    assert_contains(answer(ana, "Rook"), "Battle with your rival Rook.");
    assert_contains(ana->transcript, "Rival> Rook"); // typing shows again
    assert_contains(answer(ana, "back"), "There is no going back from here.");
    assert_contains(answer(ana, "1"), "Turn 2. Your Ewerling, level 5: ");
    fight_it_out(ana);
    assert_contains(ana->last, "Goal: Go east to Whisper Reeds");
    assert_contains(ana->last, "1. Whisper Reeds, exit east");

    assert_contains(answer(ana, "99"), "Type a number from 1 to");
    assert_contains(answer(ana, "go atlantis"), "no map has that name");
    assert_contains(answer(ana, "go TÉNCH"), "Old Tench: Catching is like fishing");
    assert_contains(answer(ana, "go reeds"), "You come to Whisper Reeds.");
    assert_contains(answer(ana, "search"), "a wild ");
    assert_contains(answer(ana, "lantern"), "Star: 100% to catch");
    answer(ana, "star");
    assert_contains(answer(ana, "yes"), "You caught ");
    assert_contains(ana->last, "7 lanterns");
    answer(ana, "go lodge");
    run_from_battles(ana);
    assert_contains(ana->last, "Your creatures are rested");
    assert_contains(answer(ana, "collection"), "2 in all");
    reader_close(ana);
}

SERVER_TEST(a_far_journey_goes_on_after_battles_until_the_way_is_barred) {
    Reader *ana = come_to_the_map(server, "Ana");
    answer(ana, "go cullet quay");
    run_from_battles(ana);
    assert_contains(ana->transcript, "1. Go on to Cullet Quay");
    assert_contains(ana->last, "The way to Cullet Quay is barred.");
    assert_contains(ana->last, ", barred by ");
    reader_close(ana);
}

// The shortest road to the chapel ends behind a gloom, which only lifts from the far side.
SERVER_TEST(a_journey_goes_round_what_bars_the_straight_way) {
    Reader *ana = come_to_the_map(server, "Ana");
    admin(server, "give Ana creature %d 40", test_species("sodkin")->number);
    hear_then_prompt(ana, "Sodkin is ready to grow");
    assert_contains(answer(ana, "let it grow"), "Sodkin has grown into ");
    for (int stage = 0; stage < FAMILY_MAX && strstr(ana->last, "1. Let it grow"); stage++) {
        answer(ana, "1");
    }
    write_to(ana, "collection\n2\nlead\nback\n");
    hear_then_prompt(ana, "You are in Tallowmere.");
    answer(ana, "go whisper");
    answer(ana, "go pim");
    run_from_battles(ana);
    answer(ana, "a battle");
    fight_it_out(ana);
    answer(ana, "go sunken chapel");
    run_from_battles(ana);
    assert_contains(answer(ana, "look"), "Keeper Sedge, who wants a fight, barred by Sulking Gloom");
    assert_contains(answer(ana, "go sedge"), "so you look for a way round.");
    run_from_battles(ana);
    assert_contains(ana->transcript, "You come to Peat Cuttings.");
    assert_contains(ana->last, "Keeper Sedge: ");
    reader_close(ana);
}

SERVER_TEST(two_players_chat_battle_and_save_the_replay) {
    Reader *ana = come_to_the_map(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    write_to(ana, "say good evening\n");
    hear_then_prompt(bo, "\nChat, map, Ana: good evening\n");
    write_to(ana, "say and a line that runs on for long enough to need another row: You have won.\n");
    hear_then_prompt(bo, "need another row:\n  You have won.\n");
    write_to(ana, "versus\nchallenge\nBo\nbattle\n1\n");
    hear_then_prompt(bo, "Ana challenges you to a battle!");
    assert_contains(answer(bo, "1"), "The choices changed while you were choosing"); // 1 was the road east
    assert_contains(answer(bo, "1"), "Battle with Ana.");
    hear_then_prompt(ana, "Waiting for Bo to choose");
    write_to(bo, "1\n");
    hear_then_prompt(ana, "Turn 2. Your Ewerling");
    hear_then_prompt(bo, "Turn 2. Your Ewerling");
    write_to(bo, "forfeit\nyes\n");
    hear_then_prompt(ana, "Victory! You beat Bo.");
    answer(ana, "go on");
    answer(ana, "replays");
    assert_contains(answer(ana, "1"), "Friendly battle: ");
    assert_contains(answer(ana, "tell the rest"), "Ana beats Bo.");
    write_to(ana, "save\n");
    hear(ana, "Saved");
    reader_close(ana);
    reader_close(bo);
}

SERVER_TEST(two_players_duel_and_have_a_rematch) {
    Reader *ana = come_to_the_map(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    write_to(ana, "versus\nchallenge\nBo\nduel\n");
    hear_then_prompt(bo, "Ana challenges you to a duel!");
    write_to(bo, "accept\nauto\n");
    write_to(ana, "auto\n");
    hear(ana, " falls.");
    assert_contains(hear(ana, AT_A_PROMPT), "2. Ask for a rematch");
    hear_then_prompt(bo, " falls.");
    write_to(ana, "rematch\n");
    hear_then_prompt(ana, "You have asked Bo for a rematch");
    hear_then_prompt(bo, "Ana wants a rematch!");
    assert_contains(answer(bo, "accept"), "Duel with Ana.");
    hear_then_prompt(ana, "Duel with Bo.");
    write_to(ana, "forfeit\nyes\n");
    hear(bo, "Ana gives up.");
    reader_close(ana);
    reader_close(bo);
}

SERVER_TEST(two_players_trade) {
    Reader *ana = come_to_the_map(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    admin(server, "give Ana creature %d 7", test_species("sodkin")->number);
    admin(server, "give Bo creature %d 7", test_species("quernback")->number);
    write_to(ana, "trades\nmake\nBo\nquern\nsodkin\nsend\n");
    hear(bo, "A trade offer from Ana: your Quernback for their Sodkin.");
    write_to(bo, "trades\nfrom ana\naccept\nyes\n");
    hear(ana, "Traded with Bo");
    write_to(ana, "back\ncollection\nquern\nrename\nMill\nmill\n");
    hear(ana, "Mill: level 7");
    hear(ana, "First caught by Bo.");
    reader_close(ana);
    reader_close(bo);
}

SERVER_TEST(bad_bytes_are_refused_and_never_printed) {
    Reader *ana = come_to_the_map(server, "Ana");
    assert_contains(answer(ana, "\xff\xfe"), "That was not taken");
    assert_contains(answer(ana, "go \033[2J"), "no map has that name");
    assert_contains(answer(ana, ""), "1. Whisper Reeds");
    reader_close(ana);
}

SERVER_TEST(a_lost_server_is_told_and_typed_lines_wait_for_it) {
    Reader *ana = come_to_the_map(server, "Ana");
    test_server_kill(server);
    hear_then_prompt(ana, "Waiting for the server.");
    write_to(ana, "go tench\n");
    test_server_start(server, NULL);
    hear(ana, "Old Tench: ");
    reader_close(ana);
}

SERVER_TEST(an_interrupt_at_a_password_leaves_typing_visible) {
    struct termios modes;
    Reader *ana = reader_on(server, BY_TERMINAL);
    hear(ana, AT_A_PROMPT);
    answer(ana, "log in");
    answer(ana, "Ana");
    assert_true(tcgetattr(ana->in, &modes) == 0 && (modes.c_lflag & ECHO) == 0);
    write_to(ana, "\003");
    while (read_more(ana, "the end")) {
    }
    assert_true(tcgetattr(ana->in, &modes) == 0 && (modes.c_lflag & ECHO) != 0);
    reader_close(ana);
}

SERVER_TEST(a_challenge_that_is_swapped_before_the_answer_starts_no_fight) {
    Reader *ana = come_to_the_map(server, "Ana");
    Reader *bo = come_to_the_map(server, "Bo");
    write_to(ana, "versus\nchallenge\nBo\nbattle\n");
    hear_then_prompt(bo, "Ana challenges you to a battle!");
    write_to(ana, "withdraw\nchallenge\nBo\nduel\n");
    hear_then_prompt(bo, "Ana challenges you to a duel!");
    assert_contains(answer(bo, "accept"), "The challenge changed while you were choosing");
    assert_contains(answer(bo, "accept"), "Duel with Ana.");
    reader_close(ana);
    reader_close(bo);
}

RUN_TESTS(cmocka_unit_test(a_challenge_that_is_swapped_before_the_answer_starts_no_fight),
          cmocka_unit_test(a_newcomer_battles_travels_catches_and_rests),
          cmocka_unit_test(a_far_journey_goes_on_after_battles_until_the_way_is_barred),
          cmocka_unit_test(two_players_chat_battle_and_save_the_replay),
          cmocka_unit_test(a_journey_goes_round_what_bars_the_straight_way), cmocka_unit_test(two_players_trade),
          cmocka_unit_test(two_players_duel_and_have_a_rematch),
          cmocka_unit_test(bad_bytes_are_refused_and_never_printed),
          cmocka_unit_test(a_lost_server_is_told_and_typed_lines_wait_for_it),
          cmocka_unit_test(an_interrupt_at_a_password_leaves_typing_visible))
