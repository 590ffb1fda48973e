// Double battles among the real species: what the computer may know, and how strong it is.
#include "common/fight/battle/forecast.h"
#include "tests/support/bout.h"
#include "tests/support/sparring.h"

static Battle random_double(bool has_friends, Rng *rng) {
    Entries entries = final_stages(test_content());
    SparringParty party = random_party(&entries, rng);
    return doubled(sparring_battle(test_content(), party, party_shuffled(party, rng), false, rng), has_friends);
}

// Any legal choice but to forfeit, which is the last.
static void choose_any(Battle *battle, SpotId spot, Rng *rng) {
    SeatId seat = battle_seat_at(battle, spot);
    Choices legal = battle_choices(battle, test_content(), seat, &(Pack){0});
    Choice choice = legal.list[rng_between(rng, 0, legal.count - 2)];
    battle_forecast(battle, test_content(), choice);
    assert_int_equal(battle_choose(battle, test_content(), seat, choice, &(Pack){0}), REFUSAL_NONE);
}

// Changes everything about the second team that the first cannot know.
static Battle with_other_secrets(Battle battle, Rng *rng) {
    BattleParty *party = &battle.parties[TEAM_SECOND];
    battle.rng = rng_split(rng);
    for (int slot = 0; slot < party->count; slot++) {
        Creature *creature = &party->members[slot].creature;
        if (!party_is_out(&battle, party, slot) && !party->members[slot].has_been_out) {
            *creature = creature_create(test_content()->species[rng_between(rng, 0, 100)], 30, rng);
        }
        creature->talent.attack = creature->talent.defense = rng_between(rng, 0, TALENT_MAX);
    }
    for (SpotId spot = TEAM_SECOND; spot < PLACES_MAX; spot += TEAM_COUNT) {
        if (battle_awaits_spot(&battle, spot)) {
            choose_any(&battle, spot, rng);
        }
    }
    return battle;
}

static void choose_blind_to_secrets(Battle *battle, SpotId spot, Controller grade, Rng *rng) {
    SeatId seat = battle_seat_at(battle, spot);
    Battle other = with_other_secrets(*battle, rng);
    Rng same = *rng;
    Choice choice = opponent_choice(battle, test_content(), seat, grade, rng);
    Choice again = opponent_choice(&other, test_content(), seat, grade, &same);
    assert_non_null(choices_find(&(Choices){{choice}, 1}, again));
    assert_int_equal(choice.target_place, again.target_place);
    assert_int_equal(battle_choose(battle, test_content(), seat, choice, &(Pack){0}), REFUSAL_NONE);
}

// The first team is played by `grade`, or like the second at random if that is CONTROLLER_PLAYER.
static void play_out(Battle battle, Controller grade, Rng *rng) {
    while (battle.verdict == VERDICT_OPEN) {
        for (int place = 1; place <= PLACES_MAX; place++) {
            SpotId spot = spot_at(place);
            if (!battle_awaits_spot(&battle, spot)) {
                continue;
            }
            if (spot_team(spot) == TEAM_FIRST && grade != CONTROLLER_PLAYER) {
                choose_blind_to_secrets(&battle, spot, grade, rng);
            } else {
                choose_any(&battle, spot, rng);
            }
        }
        Happenings step;
        step.count = 0;
        assert_true(battle_settle(&battle, test_content(), &step));
        assert_in_range(step.count, 1, STEP_HAPPENINGS_MAX / 2);
        for (TeamId team = 0; team < TEAM_COUNT; team++) {
            assert_int_not_equal(battle.parties[team].places[0].active, battle.parties[team].places[1].active);
        }
    }
}

TEST(every_listed_choice_is_accepted_and_no_creature_is_ever_in_two_places) {
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 400; i++) {
        play_out(random_double(i % 2 == 1, &rng), CONTROLLER_PLAYER, &rng);
    }
}

TEST(no_secret_changes_what_the_computer_chooses) {
    Rng rng = rng_from_seed(2);
    for (int i = 0; i < 8; i++) {
        play_out(random_double(i >= 4, &rng), (Controller)(CONTROLLER_GREEDY + i % 4), &rng);
    }
}

TEST(the_rival_still_picks_attack_special_and_defend_alike) {
    Rng rng = rng_from_seed(3);
    Battle battle = random_double(false, &rng);
    int picks[ACTION_COUNT] = {0};
    for (int i = 0; i < 3000; i++) {
        picks[opponent_choice(&battle, test_content(), SEAT_SECOND, CONTROLLER_RANDOM, &rng).action]++;
    }
    for (Action action = 0; action <= ACTION_DEFEND; action++) {
        assert_in_range(picks[action], 900, 1100);
    }
}

TEST(the_search_beats_the_greedy_rule) {
    Rng rng = rng_from_seed(4);
    SparringScore score = {0};
    for (int i = 0; i < 60; i++) {
        spar(random_double(i % 2 == 1, &rng), test_content(), (Sparrer){.controller = CONTROLLER_KEEN},
             (Sparrer){.controller = CONTROLLER_GREEDY}, &rng, &score);
    }
    assert_true(score_percent(&score) >= 70);
}

RUN_TESTS(cmocka_unit_test(every_listed_choice_is_accepted_and_no_creature_is_ever_in_two_places),
          cmocka_unit_test(no_secret_changes_what_the_computer_chooses),
          cmocka_unit_test(the_rival_still_picks_attack_special_and_defend_alike),
          cmocka_unit_test(the_search_beats_the_greedy_rule))
