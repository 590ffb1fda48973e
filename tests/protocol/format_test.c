// Formats: what may be brought, picking a party, and dealt teams.
#include "tests/harness/play.h"

#include <unistd.h>

// The starters' last two stages, out of order.
#define SIX "[9,2,6,3,8,5]"
#define SHOWN "[2,3,5,6,8,9]"

static json_t *pick(Outsider *player, int slot) {
    return choose(player, json_text(json_of("{'action':'pick','slot':%d}", slot)));
}

static void refuse_choice(const char *code, Outsider *player, const char *choice) {
    assert_refused(code, player, "battle.choose", "%s", answer_to(call(player, "battle.get", "{}"), choice));
}

static void arrange(Outsider *player, int second) {
    call(player, "trainer.arrange", "{'party':[%d,%d]}", leader_of(player), second);
}

// It is left at the lodge.
static int give_rarity(const TestServer *server, Outsider *player) {
    int id = give_creature_to(server, player, test_species("orrowl")->number, 30);
    call(player, "trainer.arrange", "{'party':[%d]}", leader_of(player));
    return id;
}

SERVER_TEST(both_pick_in_secret_across_a_restart_and_the_first_pick_leads) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    json_t *view = begin_rated(ana, bo, "{'team':" SIX "}");
    int id = number_at(view, "id");
    assert_fits(view, "{'format':'standard','pick':1,'turn':1,'shown':" SHOWN ",'foe_shown':" SHOWN ",'events':null,"
                      "'you':{'species':2,'size':4},'foe':{'species':2,'size':4},'clock':'*'}");
    assert_int_equal(count_at(view, "choices"), 7);
    refuse_choice("illegal_choice", ana, ATTACK);
    refuse_choice("bad_params", ana, "{'action':'pick'}");
    refuse_choice("bad_params", ana, "{'action':'pick','slot':6}");
    refuse_choice("bad_params", ana, "{'action':'switch','slot':5}");
    pick(ana, 5);
    assert_fits(pick(bo, 3), "{'pick':2,'turn':2,'picks':[3],'foe':{'species':2}}");
    refuse_choice("illegal_choice", ana, "{'action':'pick','slot':5}");
    pick(ana, 0);

    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    cy = rejoin(server, cy);
    assert_fits(call(ana, "battle.get", "{}"), "{'pick':2,'picks':[5,0],'choices':[]}");
    assert_fits(call(cy, "watch.join", "{'id':%d}", id),
                "{'pick':2,'picks':null,'shown':" SHOWN ",'you':{'species':2}}");
    pick(bo, 0);
    for (int slot = 1; slot <= 2; slot++) {
        pick(ana, slot);
        view = pick(bo, slot);
    }
    assert_fits(view, "{'pick':null,'turn':5,'you':{'species':6},'foe':{'species':9,'slot':null},'foe_seen':[9],"
                      "'foe_shown':" SHOWN ",'team':[['*',6,40,'*','*'],['*',2,40,'*','*'],'*','*']}");
    refuse_choice("illegal_choice", ana, "{'action':'pick','slot':4}");
    forfeit(ana);
    json_t *replay = call(cy, "replay.get", "{'id':%d}", id);
    assert_fits(replay, "{'turns':[{'pick':1,'shown':" SHOWN "},{'turn':5},{'result':'lost'}],'cast':['*','*','*']}");
    assert_int_equal(count_at(replay, "turns.0.introduced"), 12);
    assert_lacks(json_text(replay), "picks");
    assert_lacks(json_text(take_events(cy)), "picks");

    call(ana, "challenge.rematch", "{}");
    assert_fits(await_event(bo, "challenge.update"), "{'format':'standard','rematch':true}");
    call(bo, "challenge.accept", "{'from':'Ana'}");
    assert_fits(call(bo, "battle.get", "{}"), "{'pick':1,'picks':null,'shown':" SHOWN ",'foe_shown':" SHOWN "}");
}

// It joins with `borrow`, and answers every update that has choices with an attack.
SERVER_TEST(a_program_for_the_release_waits_out_the_picking) {
    Outsider *old = join(server, "Old");
    Outsider *bo = join(server, "Bo");
    json_t *loan = json_at(call(old, "ladder.parties", "{}"), "parties.0");
    assert_int_equal(count_at(loan, "species"), 4);
    call(old, "ladder.join", "{'borrow':'%s'}", text_at(loan, "key"));
    call(bo, "ladder.join", "{'team':" SIX "}");
    for (int turn = 1; turn <= 4; turn++) {
        json_t *view = await_event(old, "battle.update");
        assert_fits(view, "{'turn':%d,'choices':[],'you':{'hp':'*','size':4},'foe':{'hp':'*'}}", turn);
        assert_refused("illegal_choice", old, "battle.choose", "%s", answer_to(view, ATTACK));
        json_t *seen = call(bo, "battle.get", "{}");
        assert_int_equal(number_at(seen, "foe.species"), number_at(seen, "foe_shown.0"));
        assert_true(number_at(seen, "foe_shown.0") < number_at(seen, "foe_shown.1"));
        pick(bo, turn);
    }
    assert_fits(await_event(old, "battle.update"), "{'turn':5,'you':{'species':%d}}", number_at(loan, "species.0"));
    assert_fits(play_out(old, bo), "{'result':'*','rating_change':'*'}");
}

FOLDER_TEST(picking_ends_by_a_forfeit_or_the_clock_and_shows_no_lead) {
    test_server_start(server, ARGS("--set", "battles.turn_s=1", "--set", "battles.bank_s=2"));
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "ladder.join", "{'team':[9,2]}");
    call(bo, "ladder.join", "{'team':" SIX "}");
    int hp = number_at(await_event(bo, "battle.update"), "foe.hp");
    forfeit(ana);
    assert_fits(await_event(bo, "battle.update"),
                "{'result':'won','rating_change':162,'foe':{'species':2},'events':[{'kind':'forfeit','hp':%d}]}", hp);

    call(ana, "challenge.rematch", "{}");
    call(bo, "challenge.rematch", "{}");
    assert_fits(await_event(bo, "battle.update"), "{'pick':1,'foe_shown':[2,9]}");
    assert_fits(await_event(bo, "battle.update"), "{'result':'lost','ending':'clock'}");
}

SERVER_TEST(the_ladder_names_the_creature_that_it_refuses) {
    Outsider *ana = join(server, "Ana");
    int rarity = give_rarity(server, ana);
    call(ana, "collection.rename", "{'id':%d,'name':'Pip'}", rarity);
    arrange(ana, rarity);
    assert_fits(refused(ana, "ladder.join", "{}"),
                "{'code':'not_allowed',"
                "'message':'Pip (Orrowl) is a rarity, and no rarity may fight in the Standard format.'}");
    assert_contains(text_at(refused(ana, "ladder.join", "{'team':[3,6,3]}"), "message"), "Kilnarch is the second of");
    assert_refused("not_found", ana, "ladder.join", "{'team':[3,999]}");
    assert_refused("bad_params", ana, "ladder.join", "{'team':[1,2,3,4,5,6,7]}");
    assert_refused("bad_params", ana, "ladder.join", "{'team':[3],'borrow':'hearthside'}");
    assert_refused("not_allowed", ana, "ladder.join", "{'team':[3],'kind':'duel'}");
    call(ana, "ladder.join", "{'kind':'duel'}");

    // A challenge without a format takes any party, as it always has.
    Outsider *bo = join(server, "Bo");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'Bo','format':'standard'}");
    call(ana, "challenge.send", "{'to':'Bo','levelled':true}");
    assert_refused("not_allowed", bo, "challenge.accept", "{'from':'Ana','team':[3]}");
    call(bo, "challenge.accept", "{'from':'Ana'}");
    assert_fits(call(bo, "battle.get", "{}"), "{'format':null,'foe_shown':null,'foe':{'size':2}}");
}

SERVER_TEST(a_party_that_changes_while_it_waits_is_checked_again) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    int rarity = give_rarity(server, ana);
    call(ana, "challenge.send", "{'to':'Bo','format':'standard'}");
    call(ana, "ladder.join", "{}");
    assert_fits(await_event(ana, "ladder.update"), "{'state':'waiting'}");
    arrange(ana, rarity);
    call(bo, "ladder.join", "{}");
    json_t *update = await_event(ana, "ladder.update");
    assert_fits(update, "{'state':'left'}");
    assert_contains(text_at(update, "reason"), "Orrowl is a rarity");
    assert_refused("not_allowed", bo, "challenge.accept", "{'from':'Ana'}");
    assert_fits(take_named(bo, "battle.update"), "[]");

    // Nor does the computer stand in with her party.
    call(bo, "ladder.stand_in", "{}");
    assert_fits(call(bo, "battle.get", "{}"), "{'pick':null,'turn':1,'foe':{'trainer':'Computer','size':4}}");
}

SERVER_TEST(a_stand_in_picks_too) {
    Outsider *ana = join(server, "Ana");
    call(ana, "ladder.join", "{'team':" SIX "}");
    call(ana, "ladder.stand_in", "{}");
    for (int slot = 0; slot < 4; slot++) {
        assert_fits(call(ana, "battle.get", "{}"), "{'pick':%d,'stand_in':true}", slot + 1);
        pick(ana, slot);
    }
    assert_int_equal(count_at(call(ana, "battle.get", "{}"), "foe_shown"), 6);
    assert_fits(play_out(ana, NULL), "{'result':'*'}");
}

SERVER_TEST(the_quick_format_deals_afresh_for_a_rematch) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_fits(call(ana, "ladder.formats", "{}"), "{'formats':[{'key':'standard','team':6,'party':4,'ladder':true},"
                                                   "{'key':'quick','dealt':true,'ladder':null}]}");
    assert_refused("not_found", ana, "challenge.send", "{'to':'Bo','format':'slow'}");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'Bo','format':'quick','kind':'duel'}");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'Bo','format':'quick','team':[3]}");
    arrange(ana, give_rarity(server, ana)); // which does not matter, since her party stays out of it
    call(ana, "challenge.send", "{'to':'Bo','format':'quick'}");
    assert_fits(await_event(bo, "challenge.update"), "{'format':'quick','levelled':true}");
    call(bo, "challenge.accept", "{'from':'Ana'}");
    json_t *first = call(ana, "battle.get", "{}");
    assert_fits(first, "{'format':'quick','pick':null,'shown':['*','*','*','*'],'you':{'level':40,'size':4}}");
    play_out(ana, bo);
    call(ana, "challenge.rematch", "{}");
    call(bo, "challenge.rematch", "{}");
    json_t *second = call(ana, "battle.get", "{}");
    assert_fits(second, "{'format':'quick','result':null}");
    assert_false(json_equal(json_at(first, "shown"), json_at(second, "shown")));
}

FOLDER_TEST(a_host_adds_a_format_and_may_remove_it_in_mid_fight) {
    Path file =
        write_file(&server->data, "content/formats/pairs.txt",
                   "name: Pairs\nabout: Two of three.\nteam: 3\nparty: 2\nlevel: 10\nrepeats: yes\nbanned: kilnarch\n");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_fits(json_at(call(ana, "team.species", "{'format':'pairs'}"), "species.2"), "{'number':3,'barred':true}");
    assert_contains(text_at(refused(ana, "challenge.send", "{'to':'Bo','format':'pairs','team':[3]}"), "message"),
                    "Kilnarch is banned in the Pairs format.");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'Bo','format':'pairs','borrow':'hearthside'}");
    call(ana, "challenge.send", "{'to':'Bo','format':'pairs','team':[1,4,1]}");
    call(bo, "challenge.accept", "{'from':'Ana'}");
    pick(ana, 1);

    test_server_kill(server);
    assert_int_equal(unlink(file.text), 0);
    test_server_start(server, NULL);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    assert_fits(pick(ana, 0), "{'pick':null,'team':[['*',1,10,'*','*'],['*',1,10,'*','*']],'foe':{'level':10}}");
    forfeit(bo);
    assert_refused("not_found", ana, "challenge.rematch", "{}");
}

RUN_TESTS(cmocka_unit_test(both_pick_in_secret_across_a_restart_and_the_first_pick_leads),
          cmocka_unit_test(a_program_for_the_release_waits_out_the_picking),
          cmocka_unit_test(picking_ends_by_a_forfeit_or_the_clock_and_shows_no_lead),
          cmocka_unit_test(the_ladder_names_the_creature_that_it_refuses),
          cmocka_unit_test(a_party_that_changes_while_it_waits_is_checked_again),
          cmocka_unit_test(a_stand_in_picks_too), cmocka_unit_test(the_quick_format_deals_afresh_for_a_rematch),
          cmocka_unit_test(a_host_adds_a_format_and_may_remove_it_in_mid_fight))
