// Fights in which players share a team: nobody is held hostage, and a team loses only with its last player.
#include "client/model/fights/fight.h"
#include "server/fights/clocks.h"
#include "server/fights/fights.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/script.h"

enum { TURN_MS = 45000, BANK_MS = 120000, RETURN_MS = 60000, DROP_MS = FRIENDLY_RETURN_S * 1000, HOUR_MS = 3600000 };

static Player *player_of(const Rig *rig, int who) {
    return players_find_id(rig->host.server, ledger_id(&rig->ledger, rig->devices[who].name));
}

static Participant participant(const Rig *rig, int who) {
    return trainers_participant(player_of(rig, who));
}

static Rig *start(Rig *rig, Fight fight) {
    fights_start(host_touch(rig), &fight);
    rig_run(rig, 0);
    return rig;
}

// Ash and Bryn against the computer.
static Rig *begin_friends(void) {
    Rig *rig = script_begin(1, 2);
    Roster roster = {
        .count = 1, .species = {test_species("sodkin")->number}, .levels = {5}, .controller = CONTROLLER_WILD};
    Participant members[] = {participant(rig, ASH), participant(rig, BRYN)};
    return start(rig, setup_double_roster_battle(members, 2, &roster, "Host", sim_content(), &rig->rng));
}

// Ash and Bryn against three monsters in turn, at the first town's beacon.
static Rig *begin_hollow(void) {
    Rig *rig = script_begin(1, 2);
    const Person *door = content_map(sim_content(), sim_content()->start.map)->people;
    while (door->scenes[0].fight_count == 0 || door->scenes[0].fights[0].monsters.count == 0) {
        door++;
    }
    Participant members[] = {participant(rig, ASH), participant(rig, BRYN)};
    return start(rig, setup_group_hollow(members, 2, &door->scenes[0].fights[1], false, &rig->rng));
}

// Ash and Bryn against Cora and Dell. Esme is free to watch.
static Rig *begin_pairs(void) {
    Rig *rig = script_begin(1, 5);
    Participant first[] = {participant(rig, ASH), participant(rig, BRYN)};
    Participant second[] = {participant(rig, CORA), participant(rig, DELL)};
    Fight fight = setup_double_player_battle(first, 2, second, 2, sim_content(), &rig->rng);
    fight.origin.kind = ORIGIN_LADDER;
    return start(rig, fight);
}

static const Fight *stored_fight(const Rig *rig, int who) {
    return ledger_find(&rig->ledger, rig->devices[who].name)->fight;
}

static void choose_plainly(Rig *rig, int who) {
    script_choose(rig, who, client_fight(rig->devices[who].client)->view.choices[0]);
}

static void expect_next_turn_in(Rig *rig, int who, int span_ms) {
    int turn = stored_fight(rig, who)->turn;
    rig_run(rig, span_ms - 1);
    assert_int_equal(stored_fight(rig, who)->turn, turn);
    rig_run(rig, 1);
    assert_true(stored_fight(rig, who)->turn > turn);
}

static void play_to_the_end(Rig *rig, int watched) {
    for (int round = 0; !fight_is_over(stored_fight(rig, watched)); round++) {
        assert_true(round < 200);
        for (int who = 0; who < rig->device_count; who++) {
            const Client *client = rig->devices[who].client;
            if (client->link.state == LINK_READY && client_fight(client)->view.choices_count > 0) {
                choose_plainly(rig, who);
            }
        }
    }
}

static const char *toast_of(const Rig *rig, int who) {
    return rig->devices[who].client->toast.text;
}

static void stall(Rig *rig) {
    rig_run(rig, HOUR_MS); // nobody is kept waiting yet
    choose_plainly(rig, ASH);
    assert_fits(last_heard(rig, BRYN, "battle.update"), "{'turn':1,'allies':[{'chosen':{'action':'attack'}}]}");
    assert_fits(last_heard(rig, BRYN, "battle.clock"), "{'covers':[{'name':'Bryn','left_ms':%d,'is_you':true}]}",
                TURN_MS);
    rig_run(rig, TURN_MS - 15000);
    assert_string_equal(toast_of(rig, BRYN), "Your team is waiting. The computer will choose for you in 15 s.");
    expect_next_turn_in(rig, ASH, 15000);
    assert_string_equal(toast_of(rig, ASH), "The computer is choosing for Bryn.");
    assert_fits(fight_of(rig, BRYN), "{'you':{'by_computer':true}}");

    choose_plainly(rig, BRYN);
    assert_fits(last_heard(rig, ASH, "battle.update"), "{'turn':2,'allies':[{'by_computer':null}]}");
    assert_string_equal(toast_of(rig, ASH), "Bryn is back.");
    script_end(rig);
}

TEST(a_friend_who_stalls_is_covered_until_they_choose) {
    stall(begin_friends());
    stall(begin_hollow());
}

TEST(a_friend_on_auto_is_not_held_up_either) {
    Rig *rig = begin_hollow();
    script_drop(rig, BRYN);
    script_choose(rig, ASH, (ChoiceView){.action = ACTION_AUTO});
    expect_next_turn_in(rig, ASH, DROP_MS);
    assert_true(fight_is_over(stored_fight(rig, ASH)));
    script_end(rig);
}

TEST(a_friend_who_drops_is_covered_sooner_and_takes_over_on_return) {
    Rig *rig = begin_friends();
    script_drop(rig, BRYN);
    choose_plainly(rig, ASH);
    assert_string_equal(toast_of(rig, ASH), "Bryn has dropped. The computer takes over in 15 s.");
    expect_next_turn_in(rig, ASH, DROP_MS);
    script_return(rig, BRYN);
    assert_fits(last_heard(rig, ASH, "battle.update"), "{'allies':[{'by_computer':null}]}");
    choose_plainly(rig, ASH);
    expect_next_turn_in(rig, ASH, TURN_MS);
    script_end(rig);
}

TEST(a_fight_whose_players_have_all_gone_waits_out_of_memory) {
    Rig *rig = begin_friends();
    choose_plainly(rig, ASH);
    script_drop(rig, BRYN);
    script_drop(rig, ASH);
    rig_run(rig, HOUR_MS);
    assert_null(players_first(rig->host.server));
    host_crash(rig);
    rig_run(rig, HOUR_MS);
    assert_int_equal(stored_fight(rig, ASH)->turn, 1);

    script_return(rig, ASH);
    assert_non_null(player_of(rig, BRYN));
    expect_next_turn_in(rig, ASH, DROP_MS); // Ash's choice still stands
    script_end(rig);
}

static void expect_to_finish_alone(Rig *rig, const Trainer *before) {
    assert_null(stored_fight(rig, ASH));
    script_drop(rig, ASH);
    host_crash(rig);
    rig_run(rig, 0);
    script_return(rig, BRYN);
    play_to_the_end(rig, BRYN);
    assert_memory_equal(&script_stored(rig, ASH)->trainer.score, &before->score, sizeof before->score);
    assert_int_equal(script_stored(rig, ASH)->trainer.fighter.experience, before->fighter.experience);
    const Score *score = &script_stored(rig, BRYN)->trainer.score;
    assert_int_equal(score->battles_won + score->battles_lost, 2); // the first was with the rival
}

TEST(a_forfeit_takes_only_its_player_out) {
    Rig *rig = begin_friends();
    Trainer before = script_stored(rig, ASH)->trainer;
    script_forfeit(rig, ASH);
    assert_fits(last_heard(rig, ASH, "battle.update"), "{'result':'fled','ending':'left','choices':[]}");
    assert_fits(last_heard(rig, BRYN, "battle.update"), "{'result':null,'allies':[{'by_computer':true}]}");
    ask(rig, ASH, REQUEST(ladder_join, {0}));
    expect_to_finish_alone(rig, &before);
    script_end(rig);
}

TEST(leaving_the_company_leaves_its_fight) {
    Rig *rig = begin_friends();
    Trainer before = script_stored(rig, ASH)->trainer;
    ask(rig, ASH, REQUEST(company_invite, {"Bryn"}));
    ask(rig, BRYN, REQUEST(company_accept, {"Ash"}));
    ask(rig, ASH, REQUEST(company_leave, {0}));
    expect_to_finish_alone(rig, &before);
    script_end(rig);
}

TEST(the_last_player_is_never_covered) {
    Rig *rig = begin_friends();
    script_drop(rig, BRYN);
    choose_plainly(rig, ASH);
    expect_next_turn_in(rig, ASH, DROP_MS);
    script_forfeit(rig, ASH);
    rig_run(rig, HOUR_MS);
    script_return(rig, BRYN);
    assert_fits(fight_of(rig, BRYN), "{'turn':2,'result':null,'you':{'by_computer':null}}");
    script_forfeit(rig, BRYN);
    assert_fits(fight_of(rig, BRYN), "{'result':'lost'}");
    script_end(rig);
}

TEST(a_choice_is_news_to_its_team_alone) {
    Rig *rig = begin_pairs();
    ask(rig, ESME, REQUEST(watch_join, {stored_fight(rig, ASH)->id}));
    size_t heard[] = {rig->devices[CORA].heard.length, rig->devices[DELL].heard.length,
                      rig->devices[ESME].heard.length};
    choose_plainly(rig, ASH);
    choose_plainly(rig, BRYN);
    assert_fits(last_heard(rig, ASH, "battle.update"), "{'allies':[{'chosen':{'action':'attack'}}]}");
    for (int who = CORA; who <= ESME; who++) {
        assert_int_equal(rig->devices[who].heard.length, heard[who - CORA]);
    }
    script_end(rig);
}

TEST(a_pair_loses_on_the_clock_only_with_its_last_player) {
    Rig *rig = begin_pairs();
    for (int who = BRYN; who <= DELL; who++) {
        choose_plainly(rig, who);
    }
    expect_next_turn_in(rig, ASH, TURN_MS + BANK_MS);
    assert_fits(fight_of(rig, CORA), "{'result':null,'foe':{'trainer':'Ash','by_computer':true}}");
    choose_plainly(rig, CORA);
    choose_plainly(rig, DELL);
    expect_next_turn_in(rig, ASH, TURN_MS + BANK_MS);
    assert_fits(fight_of(rig, ASH), "{'result':'lost','ending':'clock'}");
    assert_fits(fight_of(rig, DELL), "{'result':'won'}");
    script_end(rig);
}

TEST(a_pair_loses_by_absence_only_with_its_last_player) {
    Rig *rig = begin_pairs();
    script_drop(rig, CORA);
    assert_fits(last_heard(rig, ASH, "battle.clock"),
                "{'paused':true,'foe_away_ms':null,'covers':[{'name':'Cora','left_ms':%d,'away':true}]}", RETURN_MS);
    rig_run(rig, RETURN_MS);
    assert_fits(last_heard(rig, ASH, "battle.clock"), "{'paused':null,'covers':null}");
    script_drop(rig, DELL);
    assert_fits(last_heard(rig, ASH, "battle.clock"), "{'foe_away_ms':%d}", RETURN_MS);
    expect_next_turn_in(rig, ASH, RETURN_MS);
    assert_fits(fight_of(rig, BRYN), "{'result':'won','ending':'absence'}");
    script_end(rig);
}

TEST(the_clock_outlasts_its_first_players_leaving_and_a_restart) {
    Rig *rig = begin_pairs();
    script_forfeit(rig, ASH);
    for (int who = ASH; who <= ESME; who++) {
        script_drop(rig, who);
    }
    host_crash(rig);
    rig_run(rig, 0);
    expect_next_turn_in(rig, BRYN, RETURN_MS);
    assert_int_equal(stored_fight(rig, BRYN)->match.ending, ENDING_VOID);
    assert_null(players_first(rig->host.server));
    script_end(rig);
}

TEST(lists_and_replays_name_all_four) {
    const char *names = "{'fights':[{'first':'Ash','first_mate':'Bryn','second':'Cora','second_mate':'Dell'}]}";
    Rig *rig = begin_pairs();
    FightId id = stored_fight(rig, ASH)->id;
    assert_fits(ask(rig, ESME, REQUEST(watch_list, {0})), "%s", names);
    script_forfeit(rig, ASH);
    play_to_the_end(rig, BRYN);
    for (int who = ASH; who <= DELL; who++) {
        assert_fits(ask(rig, ESME, REQUEST(replay_list, {.name = rig->devices[who].name})), "%s", names);
    }
    ask(rig, DELL, REQUEST(player_relate, {"Esme", RELATION_BLOCKED}));
    assert_fits(ask(rig, ESME, REQUEST(replay_list, {.name = "Ash"})), "{'fights':[]}");
    assert_fits(json_at(ask(rig, BRYN, REQUEST(replay_get, {id})), "turns.0"),
                "{'allies':[{'trainer':'Bryn'}],'other_foes':[{'trainer':'Dell'}]}");
    script_end(rig);
}

RUN_TESTS(cmocka_unit_test(a_friend_on_auto_is_not_held_up_either),
          cmocka_unit_test(leaving_the_company_leaves_its_fight),
          cmocka_unit_test(a_friend_who_stalls_is_covered_until_they_choose),
          cmocka_unit_test(a_friend_who_drops_is_covered_sooner_and_takes_over_on_return),
          cmocka_unit_test(a_fight_whose_players_have_all_gone_waits_out_of_memory),
          cmocka_unit_test(a_forfeit_takes_only_its_player_out), cmocka_unit_test(the_last_player_is_never_covered),
          cmocka_unit_test(a_choice_is_news_to_its_team_alone),
          cmocka_unit_test(a_pair_loses_on_the_clock_only_with_its_last_player),
          cmocka_unit_test(a_pair_loses_by_absence_only_with_its_last_player),
          cmocka_unit_test(the_clock_outlasts_its_first_players_leaving_and_a_restart),
          cmocka_unit_test(lists_and_replays_name_all_four))
