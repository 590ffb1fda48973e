#include "common/fight/battle/forecast.h"
#include "tests/support/bout.h"

enum { TRIES = 2000, SLACK = 70 };

static Bout meeting(Temper temper, int hp, int seed) {
    Bout bout = bout_with_wild(SPECIMENS(PLODDER), EMBER, seed);
    bout.battle.temper = temper;
    bout_creature(&bout, SEAT_SECOND)->hp = hp;
    return bout;
}

static int forecast_percent(Bout *bout, Choice choice) {
    Choices choices = battle_choices(&bout->battle, specimen_content(), SEAT_FIRST, &bout->pack);
    return battle_forecast(&bout->battle, specimen_content(), *choices_find(&choices, choice)).bolt_percent;
}

// Of the tries in which it was not caught, in thousandths.
static int bolts_of(Bout bout, Choice choice) {
    int bolts = 0;
    int uncaught = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        Bout copy = bout;
        copy.battle.rng = rng_from_seed((uint64_t)seed);
        bout_play(&copy, choice, DO(ATTACK));
        assert_int_equal(copy.battle.has_bolted, copy.battle.verdict == VERDICT_FLED);
        assert_int_equal(copy.battle.has_bolted, happening_of(&copy.last, SEAT_SECOND, HAPPENED_BOLT) != NULL);
        bolts += copy.battle.has_bolted;
        uncaught += copy.battle.verdict != VERDICT_CAUGHT;
    }
    return 1000 * bolts / uncaught;
}

static void check_bolts(Bout bout, Choice choice, int percent) {
    int slack = percent > 0 ? SLACK / 2 : 0;
    assert_int_equal(forecast_percent(&bout, choice), percent);
    assert_in_range(bolts_of(bout, choice), 10 * percent - slack, 10 * percent + slack);
}

TEST(a_provoked_creature_bolts_as_often_as_the_forecast_says) {
    check_bolts(meeting(TEMPER_PLACID, 5, 1), DO(HOLD_BACK), 14);
    check_bolts(meeting(TEMPER_WARY, 5, 1), DO(HOLD_BACK), 35);
    check_bolts(meeting(TEMPER_SKITTISH, 5, 1), DO(HOLD_BACK), 53);
    check_bolts(meeting(TEMPER_SKITTISH, 100, 1), THROW(PLAIN), 18);
    check_bolts(meeting(TEMPER_CALM, 5, 1), DO(HOLD_BACK), 0);
}

TEST(a_true_fight_provokes_nothing) {
    check_bolts(meeting(TEMPER_SKITTISH, 30, 1), DO(ATTACK), 0);
    check_bolts(meeting(TEMPER_SKITTISH, 30, 1), DO(DEFEND), 0);
}

TEST(holding_back_provokes_nothing_if_the_attack_is_never_made) {
    Bout bout = meeting(TEMPER_SKITTISH, 5, 1);
    bout.battle.parties[SEAT_FIRST].members[0].status_rounds[STATUS_PARALYSIS] = 1;
    assert_int_equal(bolts_of(bout, DO(HOLD_BACK)), 0);
}

TEST(paralysis_a_tether_and_patience_each_hold_it) {
    Bout bout = meeting(TEMPER_SKITTISH, 5, 1);
    bout.battle.parties[SEAT_SECOND].members[0].status_rounds[STATUS_PARALYSIS] = 1;
    check_bolts(bout, DO(HOLD_BACK), 0);
    bout = meeting(TEMPER_SKITTISH, 5, 1);
    bout.battle.parties[SEAT_SECOND].places[0].stint.tether_rounds = 1;
    check_bolts(bout, DO(HOLD_BACK), 0);
    bout = meeting(TEMPER_SKITTISH, 5, 1);
    bout.battle.patience = 1;
    check_bolts(bout, DO(HOLD_BACK), 0);
    bout_play(&bout, DO(HOLD_BACK), DO(ATTACK));
    check_bolts(bout, DO(HOLD_BACK), 53);
}

TEST(a_fierce_creature_stays_and_gains_glow) {
    Bout bout = meeting(TEMPER_FIERCE, 5, 1);
    check_bolts(bout, DO(HOLD_BACK), 0);
    bout_play(&bout, DO(HOLD_BACK), DO(ATTACK));
    assert_int_equal(happening_of(&bout.last, SEAT_SECOND, HAPPENED_GLOW)->glow, 1);
}

TEST(tempers_wait_only_until_a_trainers_first_catch) {
    for (int catches = 0; catches <= 1; catches++) {
        Keeper keeper = keeper_of(catches == 0 ? SPECIMENS(PLODDER) : SPECIMENS(PLODDER, DRIP));
        Rng rng = rng_from_seed(1);
        const Species *rarity = content_species(specimen_content(), 151);
        Creature wild = creature_create(rarity, 5, &rng);
        Fight fight = setup_wild_battle(keeper_participant(&keeper), &wild, specimen_content(), &rng);
        assert_int_equal(fight.engine_state.battle.temper, TEMPER_FIERCE);
        assert_int_equal(fight.engine_state.battle.patience, catches == 0 ? 4 : 0);
        collection_free(&keeper.collection);
    }
}

RUN_TESTS(cmocka_unit_test(a_provoked_creature_bolts_as_often_as_the_forecast_says),
          cmocka_unit_test(a_true_fight_provokes_nothing),
          cmocka_unit_test(holding_back_provokes_nothing_if_the_attack_is_never_made),
          cmocka_unit_test(paralysis_a_tether_and_patience_each_hold_it),
          cmocka_unit_test(a_fierce_creature_stays_and_gains_glow),
          cmocka_unit_test(tempers_wait_only_until_a_trainers_first_catch))
