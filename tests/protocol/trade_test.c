#include "tests/harness/play.h"

static int offer(Outsider *from, const char *to, int give, int want) {
    return number_at(call(from, "trade.offer", "{'to':'%s','give':%d,'want':%d}", to, give, want), "id");
}

static void swap(Outsider *from, Outsider *to, int give, int want) {
    call(to, "trade.accept", "{'id':%d}", offer(from, text_at(call(to, "trainer.get", "{}"), "name"), give, want));
}

SERVER_TEST(a_trade_needs_neither_side_to_wait_and_survives_kills) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int give = leader_of(ana);
    int kept = give_creature_to(server, ana, 4, 8);
    int want = give_creature_to(server, bo, 7, 12);
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    json_t *wanted = json_at(call(ana, "collection.list", "{'owner':'Bo','sort':'newest'}"), "creatures.0");
    int id = offer(ana, "bo", give, want);

    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    json_t *trades = call(bo, "trade.list", "{}");
    assert_fits(trades, "{'trades':[{'id':%d,'state':'open','from':'Ana','to':'Bo','give':{'id':%d}}]}", id, give);
    assert_same(json_at(trades, "trades.0.want"), wanted);
    call(bo, "trade.accept", "{'id':%d,'op':'once'}", id);
    assert_fits(take_named(bo, "trade.update"), "[{'id':%d,'state':'accepted'}]", id);

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    call(bo, "trade.accept", "{'id':%d,'op':'once'}", id);
    assert_refused("not_found", bo, "trade.accept", "{'id':%d}", id);
    assert_fits(
        call(ana, "trainer.get", "{}"),
        "{'party':[%d,%d],'owned':2,'caught':3,'companions':[{'level':12,'caught_by':'Bo'},{'caught_by':null}]}", want,
        kept);
    assert_fits(call(bo, "trainer.get", "{}"), "{'owned':2,'companions':['*',{'id':%d,'caught_by':'Ana'}]}", give);
    assert_fits(call(ana, "trade.list", "{}"), "{'trades':[]}");

    Outsider *cy = join(server, "Cy");
    swap(bo, cy, give, leader_of(cy));
    assert_fits(call(cy, "trainer.get", "{}"), "{'companions':[{'id':%d,'caught_by':'Ana'}]}", give);
}

SERVER_TEST(only_the_right_side_can_end_an_offer) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    int id = offer(ana, "Bo", leader_of(ana), leader_of(bo));
    assert_refused("not_allowed", ana, "trade.accept", "{'id':%d}", id);
    assert_refused("not_allowed", ana, "trade.decline", "{'id':%d}", id);
    assert_refused("not_allowed", bo, "trade.withdraw", "{'id':%d}", id);
    assert_refused("not_found", cy, "trade.accept", "{'id':%d}", id);
    call(bo, "trade.decline", "{'id':%d}", id);
    assert_fits(take_named(ana, "trade.update"), "[{'state':'open'},{'state':'declined'}]");
    assert_refused("not_found", bo, "trade.accept", "{'id':%d}", id);

    take_events(bo);
    id = offer(ana, "Bo", leader_of(ana), leader_of(bo));
    call(ana, "trade.withdraw", "{'id':%d}", id);
    assert_fits(take_named(bo, "trade.update"), "[{'state':'open'},{'state':'withdrawn'}]");
    assert_refused("not_found", bo, "trade.accept", "{'id':%d}", id);
}

SERVER_TEST(an_offer_ends_for_a_partner_who_is_offline_too) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int withdrawn = offer(ana, "Bo", leader_of(ana), leader_of(bo));
    int declined = offer(bo, "Ana", leader_of(bo), leader_of(ana));
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    call(ana, "trade.withdraw", "{'id':%d}", withdrawn);
    call(ana, "trade.decline", "{'id':%d}", declined);
    bo = rejoin(server, bo);
    assert_fits(call(bo, "trade.list", "{}"), "{'trades':[]}");
    assert_refused("not_found", bo, "trade.accept", "{'id':%d}", withdrawn);
}

SERVER_TEST(an_offer_must_name_a_creature_of_each) {
    static const char OFFER[] = "{'to':'%s','give':%d,'want':%d}";
    Outsider *ana = join(server, "Ana");
    int own = leader_of(ana);
    int spare = give_creature_to(server, ana, 7, 5);
    int other = leader_of(join(server, "Bo"));
    assert_refused("not_allowed", ana, "trade.offer", OFFER, "Ana", own, spare);
    assert_refused("not_found", ana, "trade.offer", OFFER, "Bo", own, spare);
    assert_refused("not_found", ana, "trade.offer", OFFER, "Bo", other, other);
    assert_refused("not_found", ana, "trade.offer", OFFER, "Nobody", own, other);
    assert_fits(call(ana, "trade.list", "{}"), "{'trades':[]}");
}

SERVER_TEST(two_accepts_and_crossed_offers_swap_once) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int hers = leader_of(ana);
    int his = leader_of(bo);
    json_t *first = json_of("{'id':%d}", offer(ana, "Bo", hers, his));
    int crossed = offer(bo, "Ana", his, hers);
    int calls[] = {send_call(bo, "trade.accept", first), send_call(bo, "trade.accept", first)};
    assert_null(json_at(await_reply(bo, calls[0]), "2.code"));
    assert_fits(json_at(await_reply(bo, calls[1]), "2"), "{'code':'not_found'}");
    assert_refused("stale_offer", ana, "trade.accept", "{'id':%d}", crossed);
    assert_fits(call(ana, "trainer.get", "{}"), "{'party':[%d],'owned':1}", his);
    assert_fits(call(bo, "trainer.get", "{}"), "{'party':[%d],'owned':1}", hers);
}

FOLDER_TEST(an_offer_fails_whole_once_a_creature_has_changed) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    int want = leader_of(bo);
    int grower = give_creature_to(server, ana, PUFFLING, 10);
    int released = give_creature_to(server, ana, 7, 5);
    int traveller = give_creature_to(server, ana, 4, 5);
    int offers[] = {offer(ana, "Bo", grower, want), offer(ana, "Bo", released, want),
                    offer(ana, "Bo", traveller, want)};
    call(ana, "collection.grow", "{'id':%d}", grower);
    call(ana, "collection.release", "{'id':%d}", released);
    assert_refused("stale_offer", bo, "trade.accept", "{'id':%d}", offers[0]);
    assert_refused("stale_offer", bo, "trade.accept", "{'id':%d}", offers[1]);
    int loaned = leader_of(cy);
    swap(ana, cy, traveller, loaned);
    swap(ana, cy, loaned, traveller);
    refused(bo, "trade.accept", "{'id':%d}", offers[2]);
    assert_non_null(json_find(take_named(bo, "trade.update"), json_of("{'id':%d,'state':'lapsed'}", offers[2])));
    assert_fits(call(bo, "trainer.get", "{}"), "{'party':[%d],'owned':1}", want);
    assert_fits(call(ana, "trainer.get", "{}"), "{'owned':3}");
}

SERVER_TEST(an_offer_lapses_when_a_creature_enters_a_battle) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int lodged = give_creature_to(server, bo, 7, 5);
    call(bo, "trainer.arrange", "{'party':[%d]}", leader_of(bo));
    int for_leader = offer(ana, "Bo", leader_of(ana), leader_of(bo));
    int for_lodged = offer(ana, "Bo", leader_of(ana), lodged);
    take_events(ana);
    call(bo, "battle.rival", "{}");
    assert_fits(take_named(ana, "trade.update"), "[{'id':%d,'state':'lapsed'}]", for_leader);
    forfeit(bo);
    assert_refused("not_found", bo, "trade.accept", "{'id':%d}", for_leader);

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(call(ana, "trade.list", "{}"), "{'trades':[{'id':%d}]}", for_lodged);
    call(ana, "battle.rival", "{}");
    forfeit(ana);
    assert_refused("not_found", rejoin(server, bo), "trade.accept", "{'id':%d}", for_lodged);
}

SERVER_TEST(an_offer_made_during_a_battle_waits_for_its_end) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int want = leader_of(bo);
    call(bo, "battle.rival", "{}");
    call(ana, "battle.rival", "{}");
    int id = offer(ana, "Bo", leader_of(ana), want);
    assert_refused("in_fight", bo, "trade.accept", "{'id':%d}", id);
    forfeit(bo);
    test_server_crash_and_restart(server);
    bo = rejoin(server, bo);
    assert_refused("in_fight", bo, "trade.accept", "{'id':%d}", id);
    ana = rejoin(server, ana);
    forfeit(ana);
    call(bo, "trade.accept", "{'id':%d}", id);
    assert_int_equal(leader_of(ana), want);
}

SERVER_TEST(open_offers_are_bounded_both_ways) {
    static const char *const names[] = {"Bo", "Cy", "Di", "Ed"};
    enum { SENT_MAX = 8 };
    Outsider *ana = join(server, "Ana");
    int wanted[SENT_MAX + 1];
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        wanted[i] = give_creature_to(server, ana, 7, 5);
    }
    for (int sender = 0; sender < COUNT_OF(names); sender++) {
        Outsider *other = join(server, names[sender]);
        int give = leader_of(other);
        for (int i = 0; sender < 3 && i < SENT_MAX; i++) {
            offer(other, "Ana", give, wanted[i]);
        }
        assert_refused("not_allowed", other, "trade.offer", "{'to':'Ana','give':%d,'want':%d}", give, wanted[SENT_MAX]);
    }
    assert_int_equal(count_at(call(ana, "trade.list", "{}"), "trades"), 3 * SENT_MAX);
}

RUN_TESTS(cmocka_unit_test(a_trade_needs_neither_side_to_wait_and_survives_kills),
          cmocka_unit_test(only_the_right_side_can_end_an_offer),
          cmocka_unit_test(an_offer_ends_for_a_partner_who_is_offline_too),
          cmocka_unit_test(an_offer_must_name_a_creature_of_each),
          cmocka_unit_test(two_accepts_and_crossed_offers_swap_once),
          cmocka_unit_test(an_offer_fails_whole_once_a_creature_has_changed),
          cmocka_unit_test(an_offer_lapses_when_a_creature_enters_a_battle),
          cmocka_unit_test(an_offer_made_during_a_battle_waits_for_its_end),
          cmocka_unit_test(open_offers_are_bounded_both_ways))
