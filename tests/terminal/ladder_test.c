// Rated fights, watching and replays, at real clients.
#include "tests/harness/play.h"
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define SAMPLE_REPLAY TESTS_FOLDER "/samples/format-1.lwreplay"
#define WHEEL_UP "\033[<64;10;20M"
#define WHEEL_DOWN "\033[<65;10;20M"

static void queue_for_battle(Window *window) {
    type(window, "v");
    see(window, "Borrowed: ");
    type(window, "1");
}

static void pair(Window *ana, Window *bo) {
    queue_for_battle(ana);
    see(ana, "Looking for a rated battle");
    queue_for_battle(bo);
    see(ana, "Rated battle with Bodil");
    see(bo, "Rated battle with Ana");
    pick_party(ana);
    pick_party(bo);
    assert_true(await_turn(ana) && await_turn(bo));
}

// Saves the replay that is on show, and gives the file that the client names.
static Path save_replay(Window *window, const TestServer *server, const char *ending) {
    type(window, "s");
    see(window, "Saved as");
    see(window, ending);
    const char *shown = strstr(screen_of(window), "/lanternwild/replays/");
    assert_non_null(shown);
    Path path;
    text_format(path.text, sizeof path.text, "%s%.*s", server->folder.text, (int)strcspn(shown, " "), shown);
    return path;
}

SERVER_TEST(a_rated_battle_is_watched_and_its_replay_plays_from_a_file) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    Window *cy = arrive(server, "Cy");
    pair(ana, bo);
    see(ana, "Lv 40");
    see(ana, " this turn");
    type(ana, "3");
    see(ana, "Waiting for Bodil to choose");

    type(cy, "v4");
    see(cy, "1500 Bodil");
    type(cy, ENTER);
    see(cy, "Live · Turn 1");
    see(cy, " this turn");
    assert_lacks(screen_of(cy), "braces itself");
    test_server_kill(server);
    see(cy, "Reconnecting");
    see(bo, "Reconnecting");
    test_server_start(server, NULL);
    see(cy, " this turn"); // all three are back
    see(bo, " this turn");
    make_choice(bo, "1");
    see(cy, "Ana's ");
    see(cy, "braces itself");

    assert_true(await_turn(ana) && await_turn(bo));
    type(bo, "6");
    see(bo, "It counts as a rated loss.");
    type(bo, "0");
    see(ana, "Victory! You beat Bodil. Rating +");
    see(bo, "Defeat. Ana wins this one. Rating -");
    see(cy, "Bodil gives up.");
    see(cy, "Ana beats Bodil.");
    type(bo, F5);
    see(ana, "Bodil wants a rematch!");

    type(ana, ENTER);
    see(ana, "Your replays");
    type(ana, "n6");
    see(ana, "Ana (you)");
    assert_true(spot_of(ana, "Ana (you)").row < spot_of(ana, "Bodil").row);
    type(ana, DOWN ENTER);
    see(ana, "elf mage");
    type(ana, "q");
    see(ana, "Ana (you)");
    type(ana, "q5");
    see(ana, "1500 Bodil");
    type(ana, ENTER);
    see(ana, "Replay · Turn 1");
    Path file = save_replay(ana, server, ".lwreplay");
    assert_int_equal(access(save_replay(ana, server, "-2.lwreplay").text, R_OK), 0);
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGTERM, 0);
    window_close(cy, SIGTERM, 0);
    test_server_stop(server);

    Window *viewer = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--replay", file.text));
    see(viewer, "Bodil shows");
    type(viewer, RIGHT);
    see(viewer, "Ana brings out");
    type(viewer, " ");
    see(viewer, "braces itself");
    see(viewer, "Ana beats Bodil.");
    type(viewer, LEFT LEFT);
    see(viewer, "Replay · Turn 1");
    assert_lacks(screen_of(viewer), "braces itself");
    window_close(viewer, SIGTERM, 0);
}

FOLDER_TEST(a_dropped_opponent_is_shown_and_then_loses) {
    test_server_start(server, ARGS("--set", "battles.return_s=3"));
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    pair(ana, bo);
    window_close(bo, SIGTERM, 0);
    see(ana, "Bodil dropped: ");
    see(ana, "1 s to return");
    see(ana, "Bodil did not come back in time.");
    see(ana, "Victory!");
    window_close(ana, SIGTERM, 0);
}

FOLDER_TEST(a_player_who_stalls_runs_out_of_bank) {
    test_server_start(server, ARGS("--set", "battles.turn_s=1", "--set", "battles.bank_s=4"));
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    pair(ana, bo);
    type(ana, "1");
    see(ana, "Bodil 0:02 bank");
    see(bo, "You ran out of time.");
    see(ana, "Bodil ran out of time.");
    see(ana, "Victory!");
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGTERM, 0);
}

FOLDER_TEST(a_lone_player_is_queued_again_after_a_restart_and_offered_a_stand_in) {
    test_server_start(server, ARGS("--set", "ladder.stand_in_s=1"));
    hang_up(join(server, "Bodil"));
    Window *ana = arrive(server, "Ana");
    type(ana, "v");
    see(ana, "Borrowed: ");
    type(ana, LEFT "1");
    see(ana, "x leave");
    test_server_kill(server);
    see(ana, "Reconnecting");
    test_server_start(server, NULL);
    see_no(ana, "Reconnecting");
    see(ana, "u play the computer instead, unrated");
    type(ana, "u");
    see(ana, "Unrated, played by the computer: Computer (Bodil)");
    assert_true(await_turn(ana));
    assert_lacks(screen_of(ana), " this turn");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_levelled_private_challenge_lends_both_sides_a_party) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    type(bo, "p1pl1");
    see(ana, "Bodil challenges you to a private levelled battle!");
    type(ana, "y2");
    assert_true(await_turn(ana));
    see(ana, "Lv 40");
    assert_lacks(screen_of(ana), "Ewerling");
    assert_fits(call(join(server, "Cy"), "watch.list", "{}"), "{'fights':[]}");
    type(ana, ESCAPE);
    see(ana, "Back to the fight");
    type(ana, "3");
    see(ana, "Quit in mid-fight? It counts as a loss.");
    type(ana, "0");
    see(bo, "Ana gives up.");
    window_close(ana, 0, 0);
    window_close(bo, SIGTERM, 0);
}

static void read_back_to(Window *window, const char *text) {
    see_no(window, text);
    for (int i = 0; i < 20; i++) {
        type(window, WHEEL_UP);
    }
    see(window, text);
    for (int i = 0; i < 20; i++) {
        type(window, WHEEL_DOWN);
    }
    see_no(window, text);
}

SERVER_TEST(the_longest_names_are_listed_whole_and_the_wheel_reads_back_their_fight) {
    enum { ROUNDS = 3 };
    Outsider *first = join(server, "Bartholomew Longname");
    Outsider *second = join(server, "Wilhelmina Farthings");
    Window *cy = arrive(server, "Cy");
    begin_rated(first, second, "{}");
    type(cy, "v4");
    see(cy, "1500 Bartholomew Longname  1500 Wilhelmina Farthings");
    type(cy, ENTER);
    see(cy, "Live · Turn 1");
    choose(first, "{'action':'defend'}");
    choose(second, "{'action':'defend'}");
    see(cy, "braces itself");
    for (int i = 0; i < ROUNDS; i++) {
        choose(first, ATTACK);
        choose(second, ATTACK);
    }
    forfeit(second);
    see(cy, " beats ");
    read_back_to(cy, "braces itself");

    type(cy, ESCAPE);
    see_no(cy, "stop watching");
    type(cy, "qqo/Wilhelmina Farthings" ENTER);
    see(cy, "v  their replays");
    type(cy, "v");
    see(cy, "1500 Bartholomew Longname  1500 Wilhelmina Farthings");
    assert_lacks(screen_of(cy), "…");
    type(cy, ENTER);
    see(cy, "Replay · Turn 1");
    type(cy, "\033[F");
    see(cy, " beats ");
    read_back_to(cy, "braces itself");
    window_close(cy, SIGTERM, 0);
}

FOLDER_TEST(a_replay_of_the_first_format_still_plays) {
    Window *viewer = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--replay", SAMPLE_REPLAY));
    see(viewer, "Rated battle: Ana and Bodil");
    type(viewer, "\033[F");
    see(viewer, " beats ");
    window_close(viewer, SIGTERM, 0);
}

static void assert_not_played(Path file, const char *why) {
    Finished finished = process_run((Launch){.arguments = ARGS(CLIENT_PROGRAM, "--replay", file.text)});
    assert_int_equal(finished.status, 1);
    assert_contains(finished.err.text, file.text);
    assert_contains(finished.err.text, why);
}

FOLDER_TEST(a_file_that_is_no_replay_gets_a_clear_refusal) {
    const Path *folder = &server->folder;
    assert_not_played(path_join(folder->text, "absent"), "cannot be read");
    assert_not_played(*folder, "cannot be read");
    assert_not_played(write_file(folder, "empty", ""), "is not a Lanternwild replay");
    assert_not_played(write_file(folder, "letter", "Dear Ana"), "is not a Lanternwild replay");
    assert_not_played(write_file(folder, "foreign", "\x81\xA1x\x01"), "is not a Lanternwild replay");
    assert_not_played(write_file(folder, "cut", "\x84\xB2lanternwild_replay\x01"), "cut short");
    assert_not_played(write_file(folder, "bare", "\x81\xB2lanternwild_replay\x01"), "is damaged: 'match'");
    assert_not_played(write_file(folder, "newer", "\x81\xB2lanternwild_replay\x02"), "needs a newer Lanternwild");
    Path huge = write_file(folder, "huge", "");
    assert_int_equal(truncate(huge.text, 2 << 20), 0);
    assert_not_played(huge, "is too large");
}

RUN_TESTS(cmocka_unit_test(the_longest_names_are_listed_whole_and_the_wheel_reads_back_their_fight),
          cmocka_unit_test(a_rated_battle_is_watched_and_its_replay_plays_from_a_file),
          cmocka_unit_test(a_dropped_opponent_is_shown_and_then_loses),
          cmocka_unit_test(a_player_who_stalls_runs_out_of_bank),
          cmocka_unit_test(a_lone_player_is_queued_again_after_a_restart_and_offered_a_stand_in),
          cmocka_unit_test(a_levelled_private_challenge_lends_both_sides_a_party),
          cmocka_unit_test(a_replay_of_the_first_format_still_plays),
          cmocka_unit_test(a_file_that_is_no_replay_gets_a_clear_refusal))
