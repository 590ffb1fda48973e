// The story's fights against monsters can all be won, whatever the rolls, and are not won without thought.
#include "tests/support/duelling.h"
#include "tests/support/test.h"

#include "common/fight/duel/careful.h"

// Through the calls that a player's choices take, and with whatever luck the fight has.
static Verdict follow(Duel duel, const Line *line) {
    for (int round = 0; round < line->count; round++) {
        assert_int_equal(duel_choose(&duel, SEAT_FIRST, line->choices[round]), REFUSAL_NONE);
        while (duel_step(&duel, NULL)) {
        }
    }
    return duel.verdict;
}

static void prove_winnable(const Encounter *encounter, Fighter fighter, Line *line, Rng *rng) {
    Duel duel = encounter_duel(encounter, fighter, false, rng);
    if (!find_line(&duel, VERDICT_FIRST_WON, line) || follow(duel, line) != VERDICT_FIRST_WON) {
        fail_msg("In %s, the %s beats a level %d %s %s with %d life, %d strength and %d energy", encounter->map->name,
                 encounter->monsters->kinds[0]->name, fighter.level, race_words.list[fighter.race],
                 archetype_words.list[fighter.archetype], fighter.max_life, fighter.strength, fighter.energy);
    }
}

// Walking to the first hollow earns a level, and a level brings full energy.
static int lowest_level(const Encounter *encounter) {
    return encounter->is_in_hollow ? 2 : 1;
}

// Random rolls at every level, and each extreme at the lowest level, the highest, and one between.
static void prove_for_pairing(const Encounter *encounter, Race race, Archetype archetype, Rng *rng) {
    Line line = {0};
    for (int level = lowest_level(encounter); level <= FIGHTER_LEVEL_MAX; level++) {
        bool has_extremes = level == lowest_level(encounter) || level == 8 || level == FIGHTER_LEVEL_MAX;
        for (unsigned tens = 0; has_extremes && tens < EXTREME_ROLLS; tens++) {
            prove_winnable(encounter, fighter_of_extreme_rolls(race, archetype, level, tens), &line, rng);
        }
        prove_winnable(encounter, fighter_at_level(race, archetype, level, rng), &line, rng);
    }
}

TEST(any_rolls_win_every_fight_by_good_play_and_without_luck) {
    Encounters all = list_encounters(test_content());
    Rng rng = rng_from_seed(1);
    int fixed = 0;
    for (const Encounter *encounter = all.list; encounter < all.list + all.count; encounter++) {
        fixed += !encounter_scales(encounter);
        assert_true(encounter_scales(encounter) || !encounter->is_in_hollow);
        for (int i = 0; encounter_scales(encounter) && i < PAIRINGS; i++) {
            prove_for_pairing(encounter, (Race)(i / ARCHETYPE_COUNT), (Archetype)(i % ARCHETYPE_COUNT), &rng);
        }
    }
    assert_int_equal(fixed, 1); // the standard monster, which is off the road
}

TEST(a_search_leads_the_simple_rule_by_twenty_points_and_that_leads_auto) {
    Encounters all = list_encounters(test_content());
    MonsterFigures sum = {0};
    int count = 0;
    for (const Encounter *encounter = all.list; encounter < all.list + all.count; encounter++) {
        if (encounter->is_in_hollow) {
            MonsterFigures figures = measure_encounter(encounter, 10, false, 2);
            sum.on_auto += figures.on_auto;
            sum.by_rule += figures.by_rule;
            sum.by_search += figures.by_search;
            count++;
        }
    }
    assert_int_equal(count, 18);
    assert_true(sum.by_search - sum.by_rule >= 20 * count);
    assert_true(sum.by_rule > sum.on_auto);
}

static void check_ward(const Encounter *encounter, Fighter fighter, bool must_be_losable, Rng *rng) {
    Duel warded = encounter_duel(encounter, fighter, true, rng);
    Duel whole = encounter_duel(encounter, fighter, false, rng);
    for (int slot = 0; slot < encounter->monsters->count; slot++) {
        const Monster *weak = &warded.parties[SEAT_SECOND].members[slot].monster;
        const Monster *strong = &whole.parties[SEAT_SECOND].members[slot].monster;
        assert_true(weak->life <= strong->life && weak->strength <= strong->strength);
    }
    if (must_be_losable && !find_line(&warded, VERDICT_SECOND_WON, &(Line){0})) {
        fail_msg("In %s, a %s %s cannot lose to the warded %s", encounter->map->name, race_words.list[fighter.race],
                 archetype_words.list[fighter.archetype], encounter->monsters->kinds[0]->name);
    }
    Duel on_auto = warded;
    assert_int_equal(duel_fight_out(&on_auto), 1);
    assert_true(careful_fight_out(&warded, SEAT_FIRST));
}

TEST(a_ward_yields_to_the_simple_rule_and_can_still_be_lost) {
    Encounters all = list_encounters(test_content());
    Rng rng = rng_from_seed(1);
    for (const Encounter *encounter = all.list; encounter < all.list + all.count; encounter++) {
        for (int i = 0; i < PAIRINGS; i++) {
            Race race = (Race)(i / ARCHETYPE_COUNT);
            Archetype archetype = (Archetype)(i % ARCHETYPE_COUNT);
            check_ward(encounter, fighter_of_extreme_rolls(race, archetype, 1, 0), false, &rng);
            check_ward(encounter, fighter_of_extreme_rolls(race, archetype, FIGHTER_LEVEL_MAX, 0),
                       encounter->is_in_hollow, &rng);
            check_ward(encounter, fighter_at_level(race, archetype, 10, &rng), encounter->is_in_hollow, &rng);
        }
    }
}

TEST(a_ward_tames_the_worst_that_a_host_can_write) {
    const MonsterKind doom = {.key = STANDARD_MONSTER, .life = 999, .strength = 999};
    MonsterGroup group = {.kinds = {&doom, &doom, &doom, &doom}, .count = MONSTER_GROUP_MAX, .is_together = true};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < PAIRINGS; i++) {
        Fighter frail = fighter_of_extreme_rolls((Race)(i / ARCHETYPE_COUNT), (Archetype)(i % ARCHETYPE_COUNT), 1, 0);
        Duel duel = encounter_duel(&(Encounter){.monsters = &group}, frail, false, &rng);
        assert_false(find_line(&duel, VERDICT_FIRST_WON, &(Line){0}));
        check_ward(&(Encounter){.monsters = &group}, frail, false, &rng);
    }
}

RUN_TESTS(cmocka_unit_test(any_rolls_win_every_fight_by_good_play_and_without_luck),
          cmocka_unit_test(a_search_leads_the_simple_rule_by_twenty_points_and_that_leads_auto),
          cmocka_unit_test(a_ward_yields_to_the_simple_rule_and_can_still_be_lost),
          cmocka_unit_test(a_ward_tames_the_worst_that_a_host_can_write))
