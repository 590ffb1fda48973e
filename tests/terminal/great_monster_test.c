// A great monster at real clients, for a player who is alone and has the valley's people for allies.
#include "tests/terminal/rig/reader.h"

#include "tests/harness/play.h"

#include <signal.h>

// Just south of the start. It lasts for several rounds, and cannot win.
static const char DOWAGER[] = "person: 21 11 | barrier | A Croak\nwhen: !fen-great\nsays: She is at home.\n"
                              "monsters: together | peat-dowager wick-rat\n"
                              "part: 1 | waits 2 | pace !....... | blows 20 | bite_percent 1\n"
                              "part: 2 | waits 8 | blows 20 | bite_percent 1\n"
                              "ally: dwarf warrior | Brannock\nally: elf mage | Sallow\nsets: fen-great\n";

static void start_by_the_dowager(TestServer *server) {
    add_to_the_village(server, DOWAGER);
    test_server_start(server, NULL);
}

FOLDER_TEST(allies_choices_outlast_a_killed_server_and_the_keepsake_is_kept) {
    start_by_the_dowager(server);
    Window *window = arrive(server, "Ana");
    type(window, DOWN);
    see(window, "She is at home.");
    type(window, ENTER);
    see(window, "Take it on?");
    type(window, "1");
    assert_true(await_turn(window));
    see(window, "Coming blows, 3 at a time");
    see(window, "→ you");
    see(window, "Brannock");
    see(window, "choosing…");
    make_choice(window, "11");
    assert_true(await_turn(window));

    test_server_kill(server);
    see(window, "Reconnecting");
    test_server_start(server, NULL);
    see_no(window, "Reconnecting");
    assert_true(await_turn(window));
    see(window, "Turn 2");
    make_choice(window, "5");
    assert_false(await_turn(window));
    see(window, "The Bog-oak Fan is yours to keep.");
    see(window, "Victory!");
    window_close(window, SIGTERM, 0);
    assert_fits(call(log_in(server, "Ana"), "trainer.get", "{}"), "{'keepsakes':['Bog-oak Fan']}");
    assert_fits(call(join(server, "Bo"), "player.profile", "{'name':'Ana'}"), "{'keepsakes':['Bog-oak Fan']}");
}

FOLDER_TEST(plain_tells_each_trainer_and_what_the_allies_will_do) {
    start_by_the_dowager(server);
    Reader *reader = come_to_the_map(server, "Ana");
    answer(reader, "go croak");
    const char *heard = answer(reader, "1");
    assert_contains(heard, "Brannock will ");
    assert_contains(heard, "Sallow, played by the computer: 49 of 49 life, 10 energy.");
    assert_contains(heard, "Peat Dowager will strike you 3 times for 1 in 2 rounds.");
    write_to(reader, "auto\n");
    hear_then_prompt(reader, "Victory!");
    write_to(reader, "trainer\n");
    hear(reader, "Keepsakes: Bog-oak Fan.");
    reader_close(reader);
}

RUN_TESTS(cmocka_unit_test(allies_choices_outlast_a_killed_server_and_the_keepsake_is_kept),
          cmocka_unit_test(plain_tells_each_trainer_and_what_the_allies_will_do))
