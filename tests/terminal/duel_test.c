// Trainers fighting in person, at real clients.
#include "tests/terminal/rig/walking.h"

#include "common/model/walk.h"

#include <signal.h>

SERVER_TEST(the_opening_shows_the_census_and_makes_the_chosen_trainer) {
    call(sign_up(server, "Bo"), "trainer.create",
         "{'starter':'fire','rival':'Moth','race':'orc','archetype':'ranger'}");
    Window *window = window_on(server);
    register_as(window, "Ana");
    see(window, "Up to 99 life.");
    assert_int_equal(spot_of(window, "1 on this server").column / 20, 3);
    type(window, "3");
    see(window, "Light feet");
    type(window, ENTER RIGHT);
    see(window, "Borrowed Light");
    type(window, ENTER ENTER ENTER);
    see(window, "One friendly battle");
    window_close(window, SIGTERM, 0);
    assert_fits(call(log_in(server, "Ana"), "trainer.get", "{}"), "{'race':'halfling','archetype':'necromancer'}");
}

SERVER_TEST(a_level_up_shows_each_roll_and_the_sheet_follows) {
    Window *window = arrive(server, "Ana");
    admin(server, "give Ana levels 2");
    see(window, "You reach level 2!");
    see(window, "Dexterity  ■");
    type(window, ENTER);
    see(window, "You reach level 3!");
    type(window, ENTER "i");
    see(window, "elf mage");
    see(window, "Level      3");
    see(window, "Energy     10 mana");
    see(window, "Battles      0     1");
    window_close(window, SIGTERM, 0);
}

static Point beacon_door(void) {
    const Map *village = content_map(test_content(), test_content()->start.map);
    const Person *person = village->people;
    while (person->scenes[0].fight_count == 0 || person->scenes[0].fights[0].monsters.count == 0) {
        person++;
    }
    return person->at;
}

static void open_offers(Window *window) {
    Place here = {.at = content_map(test_content(), test_content()->start.map)->lodge};
    text_copy(here.map, sizeof here.map, test_content()->start.map);
    walk_to(window, &here, point_toward(beacon_door(), SOUTH));
    type(window, UP);
    see(window, "Esc skip");
    type(window, ENTER ENTER);
    see(window, "Take it on?");
}

SERVER_TEST(a_loss_to_monsters_leads_to_the_lodge_and_then_to_an_easier_fight) {
    Window *window = arrive(server, "Ana");
    admin(server, "encounter Ana monster");
    assert_true(await_turn(window));
    see(window, "85/85 life");
    see(window, "Coming blows");
    make_choice(window, "4");
    assert_false(await_turn(window));
    see(window, "You wake at the lodge");
    return_to_map(window);

    open_offers(window);
    see(window, "8  Smudge Imp, Wick Rat, Clinker Crab, together (warded");
    type(window, "8");
    assert_true(await_turn(window));
    type(window, "1");
    see(window, "Strike which?");
    make_choice(window, "3");
    assert_true(await_turn(window));
    make_choice(window, "4");
    assert_false(await_turn(window));
    see(window, "Victory!");
    window_close(window, SIGTERM, 0);
}

// Whoever has the first strike.
static bool strikes_first(Window *window) {
    see(window, "Duel with");
    while (see_any(window, ARGS(CHOICES_OPEN, "to choose…", "Enter hurry")) == 2) {
        type(window, "9");
        see_no(window, "Enter hurry");
    }
    return shows(window, CHOICES_OPEN);
}

static void attack_and_press(Window *window) {
    type(window, "1");
    see(window, "guess their next strike");
    make_choice(window, "2");
}

SERVER_TEST(two_players_duel_to_the_end_across_a_killed_server) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bodil");
    type(bo, "p1d");
    see(ana, "Bodil challenges you to a duel!");
    type(ana, "y");
    Window *first = strikes_first(ana) ? ana : bo;
    Window *second = first == ana ? bo : ana;
    assert_true(await_turn(first));
    see(first, "49/49 life");
    see(first, " energy");
    attack_and_press(first);
    see(first, "In secret, you mean to press.");
    see(second, "Turn 2");

    test_server_kill(server);
    see(ana, "Reconnecting");
    see(bo, "Reconnecting");
    test_server_start(server, NULL);
    see(ana, "Turn 2");
    see(bo, "Turn 2");
    assert_true(await_turn(second));
    make_choice(second, "3"); // auto answers each strike from here on
    see(first, "Turn 3");
    while (await_turn(first)) {
        attack_and_press(first);
    }
    assert_false(await_turn(second));
    assert_true(shows(first, "Victory!") ? shows(second, "Defeat.")
                                         : shows(first, "Defeat.") && shows(second, "Victory!"));
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(the_opening_shows_the_census_and_makes_the_chosen_trainer),
          cmocka_unit_test(a_level_up_shows_each_roll_and_the_sheet_follows),
          cmocka_unit_test(a_loss_to_monsters_leads_to_the_lodge_and_then_to_an_easier_fight),
          cmocka_unit_test(two_players_duel_to_the_end_across_a_killed_server))
