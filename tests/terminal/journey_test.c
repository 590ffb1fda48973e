// The game as its players meet it: a real server, and real clients in pseudo-terminals.
#include "tests/terminal/rig/walking.h"

#include "common/trainer/trainer.h"

#include <signal.h>
#include <string.h>

// Whether one of the party's meters on the map is short of full.
static bool is_anyone_hurt(Window *window) {
    return shows(window, "■·") || shows(window, " ····");
}

static void see_lanterns(Window *window, int count) {
    char text[32];
    text_format(text, sizeof text, " %d lanterns", count);
    see(window, text);
}

static void battle_the_rival(Window *window) {
    type(window, ENTER);
    see(window, "Battle with your rival Rook");
    while (await_turn(window)) {
        make_choice(window, "1");
    }
    see_any(window, ARGS("Victory! You beat Rook", "Defeat. Rook wins"));
    type(window, ENTER ENTER);
    see(window, "Fire beats plant");
    return_to_map(window);
}

// Weakens it, and throws the lantern that never fails.
static void catch_it(Window *window) {
    assert_true(await_turn(window));
    do {
        make_choice(window, "6");
        assert_true(await_turn(window));
    } while (!shows(window, "holds back") || !is_anyone_hurt(window));
    do {
        type(window, "7");
        see(window, "the odds of a catch");
        assert_int_equal(spot_of(window, "100%  never fails").row, spot_of(window, "Star ").row);
        assert_int_equal(spot_of(window, "%  an honest light").row, spot_of(window, "Plain ").row);
        make_choice(window, "40");
    } while (await_turn(window));
    see(window, "You caught ");
}

static void find_the_catch(Window *window, const Species *caught) {
    const Species *starter = test_species("ewerling");
    char row[NAME_SIZE + 2];
    text_format(row, sizeof row, "2 %s", caught->name);
    type(window, "c");
    see(window, "2 of 2");
    see(window, starter->special.name);
    click(window, spot_of(window, row));
    see(window, caught->special.name);
    assert_true(caught == starter || !shows(window, starter->special.name));
    return_to_map(window);
}

static const Species *wild_species_shown(Window *window) {
    const Content *content = test_content();
    for (int i = 0; i < content->species_count; i++) {
        char title[NAME_SIZE + 8];
        text_format(title, sizeof title, "A wild %s ", content->species[i]->name);
        if (shows(window, title)) {
            return content->species[i];
        }
    }
    fail_msg("No wild creature is named in:\n%s", screen_of(window));
    abort();
}

SERVER_TEST(a_new_player_battles_the_rival_catches_a_creature_and_rests) {
    Window *ana = window_on(server);
    register_as(ana, "Ana");
    answer_opening(ana, "Rook");
    battle_the_rival(ana);
    see_lanterns(ana, LANTERNS_MAX);

    Place here = test_content()->start;
    walk_until_met(ana, &here);
    const Species *wild = wild_species_shown(ana);
    catch_it(ana);
    return_to_map(ana);
    find_the_catch(ana, wild);
    see_lanterns(ana, LANTERNS_MAX - 1);
    assert_true(is_anyone_hurt(ana));

    walk_into_lodge(ana, &here);
    see(ana, "Esc skip");
    return_to_map(ana);
    see_lanterns(ana, LANTERNS_MAX);
    assert_false(is_anyone_hurt(ana));
    type(ana, "qy");
    window_close(ana, 0, 0);
}

static void see_walk_east(Window *watcher, Window *walker, const char *name) {
    Spot before = spot_of(watcher, name);
    type(walker, RIGHT);
    see_at(watcher, name, (Spot){before.column + TILE_COLUMNS, before.row});
}

static void play_to_the_end(Window *first, Window *second) {
    while (await_turn(first)) {
        assert_true(await_turn(second));
        type(first, "1");
        see(first, "to choose…");
        make_choice(second, "1");
        see_no(first, "to choose…");
    }
    assert_false(await_turn(second));
    assert_true(shows(first, "Victory!") ? shows(second, "Defeat.")
                                         : shows(first, "Defeat.") && shows(second, "Victory!"));
}

SERVER_TEST(two_players_meet_battle_and_outlast_a_killed_server) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    see_walk_east(ana, bo, "Bodil");
    see_walk_east(bo, ana, "Ana");
    type(ana, "p1b");
    see(bo, "Ana challenges you to a battle!");
    type(bo, "y");
    assert_true(await_turn(ana) && await_turn(bo));
    type(ana, "1");
    make_choice(bo, "1");
    see(ana, "Turn 2");
    assert_true(await_turn(ana) && await_turn(bo));
    type(ana, "3");
    see(ana, "Waiting for Bodil to choose");

    test_server_kill(server);
    see(ana, "Reconnecting");
    see(bo, "Reconnecting");
    test_server_start(server, NULL);
    see(ana, "Turn 2");
    see(bo, "Turn 2");
    see(ana, "Waiting for Bodil to choose");
    assert_lacks(screen_of(bo), "braces itself");
    make_choice(bo, "1");
    see(ana, "Turn 3");
    assert_true(await_turn(bo));
    see(bo, "braces itself"); // the choice made before the kill

    play_to_the_end(ana, bo);
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGINT, 0);
}

RUN_TESTS(cmocka_unit_test(a_new_player_battles_the_rival_catches_a_creature_and_rests),
          cmocka_unit_test(two_players_meet_battle_and_outlast_a_killed_server))
