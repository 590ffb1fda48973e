// ./run pictures: plays a few scenes at the real client, on a seeded server, and photographs each into the current
// folder. The scenes are cmocka tests, so one that no longer plays says what it waited for.
#include "tests/tools/camera.h"

#include "tests/harness/play.h"

#include <signal.h>

static void give(const TestServer *server, const char *key, int level) {
    admin(server, "give Ana creature %d %d", test_species(key)->number, level);
}

// Ana is on the map with a full party, which a Kilnip leads.
static Window *set_out(const TestServer *server) {
    Window *ana = window_in_true_colour(server);
    register_as(ana, "Ana");
    play_to_the_map(ana);
    give(server, "kilnip", 12);
    give(server, "coracub", 9);
    give(server, "sodkin", 8);
    type(ana, "c");
    see(ana, "4 of 4");
    click(ana, spot_of(ana, "2 Kilnip"));
    type(ana, ENTER "l");
    see(ana, "1 Kilnip");
    return_to_map(ana);
    return ana;
}

// Moves are told a tick late, so this waits for the name to show over the tile. The whole map is in view.
static Outsider *stand_at(const TestServer *server, Window *watcher, const char *name, int x, int y) {
    Outsider *player = join(server, name);
    call(player, "world.step", "{'direction':'%s'}", walk_up_to(player, json_of("{'x':%d,'y':%d}", x, y)));
    see_at(watcher, name, (Spot){TILE_COLUMNS * x + 1 - text_columns(name) / 2, y});
    return player;
}

SERVER_TEST(a_wild_battle) {
    Window *ana = set_out(server);
    admin(server, "encounter Ana %d 11", test_species("filagrub")->number);
    assert_true(await_turn(ana));
    make_choice(ana, "6");
    assert_true(await_turn(ana));
    photograph(ana, "battle.png");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_valley) {
    Window *ana = set_out(server);
    Outsider *bodil = stand_at(server, ana, "Bodil", 27, 11);
    Outsider *tom = stand_at(server, ana, "Old Tom", 13, 10);
    call(tom, "chat.say", "{'text':'There are Filagrubs in the reeds tonight.'}");
    call(bodil, "chat.say", "{'text':'Race you there!'}");
    see(ana, "Race you there!");
    stand_at(server, ana, "Wren", 32, 10);
    type(ana, "t" ESCAPE); // so that nothing is left unread
    see_no(ana, "unread");
    see(ana, ON_THE_MAP);
    photograph(ana, "valley.png");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_map_of_the_valley) {
    Window *ana = set_out(server);
    type(ana, "m");
    see(ana, "Sunken Chapel");
    photograph(ana, "map.png");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(an_expedition) {
    Window *ana = set_out(server);
    type(ana, "z");
    see(ana, "Type a seed");
    type(ana, "4dusk" ENTER);
    see(ana, "Borrow one creature");
    const char *last_kit = test_species("thimbsquire")->special.name; // it comes with the last of the figures
    type(ana, RIGHT RIGHT "\t");
    see(ana, last_kit);
    type(ana, "\t");
    see_no(ana, last_kit);
    photograph(ana, "expedition.png");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_rated_battle) {
    Window *ana = set_out(server);
    Window *bodil = arrive(server, "Bodil");
    type(ana, "v");
    see(ana, "Borrowed: ");
    type(ana, "1");
    type(bodil, "v");
    see(bodil, "Borrowed: ");
    type(bodil, RIGHT "1");
    pick_party(ana);
    pick_party(bodil);
    assert_true(await_turn(ana) && await_turn(bodil));
    type(bodil, "1");
    make_choice(ana, "1");
    assert_true(await_turn(ana));
    see(ana, " this turn");
    photograph(ana, "rated.png");
    window_close(ana, SIGTERM, 0);
    window_close(bodil, SIGTERM, 0);
}

SERVER_TEST(the_collection) {
    enum { AT_THE_LODGE = 22 };
    const Content *content = test_content();
    Window *ana = set_out(server);
    type(ana, "c");
    for (int i = 0; i < AT_THE_LODGE; i++) {
        admin(server, "give Ana creature %d %d", content->species[12 + 5 * i]->number, 4 + i * 7 % 9);
    }
    give(server, "quernback", 30);
    see(ana, "27 of 27");
    type(ana, "sc");
    see(ana, test_species("quernback")->special.name);
    photograph(ana, "collection.png");
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(a_wild_battle), cmocka_unit_test(the_valley), cmocka_unit_test(the_map_of_the_valley),
          cmocka_unit_test(an_expedition), cmocka_unit_test(a_rated_battle), cmocka_unit_test(the_collection))
