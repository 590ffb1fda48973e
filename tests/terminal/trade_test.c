// Trading, at real clients.
#include "tests/terminal/rig/moves.h"

#include "tests/harness/play.h"

#include <signal.h>

static void give(const TestServer *server, const char *name, const char *key) {
    admin(server, "give %s creature %d 7", name, test_species(key)->number);
}

// Ana has a Sodkin and Bo a Quernback, besides their starters.
static void give_both(const TestServer *server) {
    give(server, "Ana", "sodkin");
    give(server, "Bo", "quernback");
}

// From Ana's first sight of Bo's collection.
static void offer_sodkin_for_quernback(Window *ana) {
    see(ana, "Which of Bo's do you want?");
    type(ana, "/quern" ENTER);
    see(ana, "1 listed");
    type(ana, ENTER);
    see(ana, "2 Sodkin");
    type(ana, DOWN ENTER);
    see(ana, "You give Sodkin");
    see(ana, "You get Quernback");
    see(ana, test_species("quernback")->special.name);
    type(ana, "y");
    see(ana, "to   Bo");
}

static void open_offer(Window *bo) {
    see(bo, "r  1 trade offer");
    type(bo, "r" ENTER);
    see(bo, "You give Quernback");
    see(bo, "You get Sodkin");
}

SERVER_TEST(two_players_trade_and_a_creature_remembers_its_catcher) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bo");
    give_both(server);
    type(ana, "o/Bo" ENTER);
    see(ana, "t  trade");
    type(ana, "t");
    offer_sodkin_for_quernback(ana);
    see(bo, "A trade offer from Ana: your Quernback for their Sodkin.");
    open_offer(bo);
    type(bo, "yy");
    see(bo, "Traded with Ana");
    see(ana, "Traded with Bo");
    see(ana, "No offers are open.");

    type(ana, "qc");
    see(ana, "2 Quernback");
    type(ana, DOWN);
    see(ana, "First caught by Bo");
    assert_lacks(screen_of(ana), "Sodkin");
    type(bo, "qc");
    see(bo, "2 Sodkin");
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGTERM, 0);
}

SERVER_TEST(an_offer_waits_for_a_player_who_is_offline) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bo");
    give_both(server);
    window_close(bo, SIGTERM, 0);
    type(ana, "roBo" ENTER);
    offer_sodkin_for_quernback(ana);
    window_close(ana, SIGTERM, 0);
    test_server_crash_and_restart(server);

    bo = window_on(server);
    log_in_as(bo, "Bo");
    see(bo, "1 trade offer is waiting for you.");
    open_offer(bo);
    type(bo, "yy");
    see(bo, "Traded with Ana");
    window_close(bo, SIGTERM, 0);
    assert_fits(call(log_in(server, "Ana"), "collection.list", "{'search':'quernback'}"),
                "{'creatures':[{'caught_by':'Bo'}]}");
}

SERVER_TEST(an_offer_is_withdrawn_or_declined_and_nothing_moves) {
    Window *ana = arrive(server, "Ana");
    Window *bo = arrive(server, "Bo");
    give_both(server);
    type(ana, "roBo" ENTER);
    offer_sodkin_for_quernback(ana);
    open_offer(bo);
    type(ana, ENTER "x");
    see(bo, "The trade with Ana was withdrawn");
    see(bo, "No offers are open.");
    see(ana, "No offers are open.");

    type(bo, "q");
    type(ana, "oBo" ENTER);
    offer_sodkin_for_quernback(ana);
    open_offer(bo);
    type(bo, "n");
    see(ana, "The trade with Bo was declined");
    type(ana, "qc");
    see(ana, "2 Sodkin");
    window_close(ana, SIGTERM, 0);
    window_close(bo, SIGTERM, 0);
}

SERVER_TEST(an_offer_for_a_creature_that_has_gone_lapses) {
    Outsider *ana = join(server, "Ana");
    Window *bo = arrive(server, "Bo");
    give_both(server);
    int sodkin = number_at(call(ana, "collection.list", "{}"), "creatures.1.id");
    int quernback = number_at(call(ana, "collection.list", "{'owner':'Bo'}"), "creatures.1.id");
    call(ana, "trade.offer", "{'to':'Bo','give':%d,'want':%d}", sodkin, quernback);
    open_offer(bo);
    type(bo, "y");
    see(bo, "Give your Quernback for good?");
    call(ana, "collection.release", "{'id':%d}", sodkin);
    type(bo, "y");
    see(bo, "No offers are open.");
    type(bo, "q");
    see(bo, "The trade with Ana has lapsed");
    type(bo, "c");
    see(bo, "2 Quernback");
    window_close(bo, SIGTERM, 0);
}

SERVER_TEST(a_lapsed_offer_goes_from_the_screen_unanswered) {
    Outsider *ana = join(server, "Ana");
    Window *bo = arrive(server, "Bo");
    int wanted = number_at(call(ana, "collection.list", "{'owner':'Bo'}"), "creatures.0.id");
    int offered[3];
    for (int i = 0; i < COUNT_OF(offered); i++) {
        offered[i] = give_creature_to(server, ana, test_species("sodkin")->number, 7);
        call(ana, "trade.offer", "{'to':'Bo','give':%d,'want':%d}", offered[i], wanted);
    }
    see(bo, "r  3 trade offers");
    type(bo, "c");
    see_no(bo, "r  3 trade offers");
    call(ana, "collection.release", "{'id':%d}", offered[0]);
    type(bo, "q");
    see(bo, "r  2 trade offers");
    call(ana, "collection.release", "{'id':%d}", offered[1]);
    type(bo, "r");
    see(bo, "1 received");
    call(ana, "collection.release", "{'id':%d}", offered[2]);
    see(bo, "No offers are open.");
    window_close(bo, SIGTERM, 0);
}

SERVER_TEST(the_catcher_leaves_room_for_the_attacks_of_a_creature_with_many_weaknesses) {
    Window *ana = arrive(server, "Ana");
    Outsider *bo = join(server, "Bartholomew Longname");
    int wanted = number_at(call(bo, "collection.list", "{'owner':'Ana'}"), "creatures.0.id");
    call(bo, "trade.offer", "{'to':'Ana','give':%d,'want':%d}",
         give_creature_to(server, bo, test_species("phialeech")->number, 7), wanted);
    see(ana, "r  1 trade offer");
    type(ana, "r" ENTER);
    see(ana, "You get Phialeech");
    type(ana, "yy");
    see(ana, "No offers are open.");
    type(ana, "qc");
    see(ana, "aught by Bartholomew Longname");
    assert_lacks(screen_of(ana), "…");
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(a_lapsed_offer_goes_from_the_screen_unanswered),
          cmocka_unit_test(the_catcher_leaves_room_for_the_attacks_of_a_creature_with_many_weaknesses),
          cmocka_unit_test(an_offer_for_a_creature_that_has_gone_lapses),
          cmocka_unit_test(two_players_trade_and_a_creature_remembers_its_catcher),
          cmocka_unit_test(an_offer_waits_for_a_player_who_is_offline),
          cmocka_unit_test(an_offer_is_withdrawn_or_declined_and_nothing_moves))
