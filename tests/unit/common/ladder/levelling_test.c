// The ladder's terms, and how even they leave the sides. The figures that it prints are those of docs/ladder.md.
#include "common/base/number.h"
#include "common/trainer/fight_setup.h"
#include "tests/support/duelling.h"
#include "tests/support/test.h"

TEST(levelling_sets_one_level_and_talent_and_keeps_the_rest) {
    Rng rng = rng_from_seed(1);
    Creature own = creature_create(test_species("kilnip"), 5, &rng);
    own.id = 7;
    own.hp = 0;
    Fight fight = {.kind = FIGHT_BATTLE};
    battle_add_creature(&fight.engine_state.battle, SEAT_FIRST, &own);
    fight_level_seat(&fight, SEAT_FIRST, &(SpeciesList){0}, test_content());
    const Creature *levelled = &fight.engine_state.battle.parties[SEAT_FIRST].members[0].creature;
    assert_int_equal(levelled->id, 7);
    assert_int_equal(levelled->level, 40);
    assert_int_equal(levelled->talent.attack, 8);
    assert_int_equal(levelled->hp, 12 + 40 * (58 + 60 + 8) / 50);
}

TEST(average_rolls_are_five_and_a_half_each) {
    Fighter orc = fighter_of_average_rolls(RACE_ORC, ARCHETYPE_MAGE, 3);
    assert_int_equal(orc.strength, 16);
    assert_int_equal(orc.max_life, 37 + 11);
    assert_int_equal(fighter_of_average_rolls(RACE_ORC, ARCHETYPE_MAGE, 20).max_life, 74);
}

static bool first_wins(const PresetParty *first, const PresetParty *second, Rng *rng) {
    Fight fight = fight_create(FIGHT_BATTLE, rng);
    fight_seat_computer(&fight, TEAM_FIRST, CONTROLLER_KEEN, "");
    fight_seat_computer(&fight, TEAM_SECOND, CONTROLLER_KEEN, "");
    Happenings happenings = {0};
    SpeciesList parties[] = {species_list_of(first->species, PARTY_MAX), species_list_of(second->species, PARTY_MAX)};
    fight_level_seat(&fight, SEAT_FIRST, &parties[0], test_content());
    fight_level_seat(&fight, SEAT_SECOND, &parties[1], test_content());
    fight_begin(&fight, test_content(), &happenings);
    do {
        happenings.count = 0;
    } while (fight_continue(&fight, test_content(), &happenings));
    return fight_verdict(&fight) == VERDICT_FIRST_WON;
}

TEST(ready_made_parties_are_final_stages_and_evenly_matched) {
    enum { BATTLES = 500 };
    const Content *content = test_content();
    Rng rng = rng_from_seed(1);
    int best = 0;
    assert_int_equal(content->preset_count, 6);
    for (const PresetParty *preset = content->presets; preset < content->presets + content->preset_count; preset++) {
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            assert_null(content_species(content, preset->species[slot])->growth.into);
        }
        for (const PresetParty *other = content->presets; other < preset; other++) {
            int won = 0;
            for (int i = 0; i < BATTLES; i++) {
                won += first_wins(preset, other, &rng);
            }
            best = int_max(best, int_max(won, BATTLES - won));
        }
    }
    print_message("The most one-sided pair of parties: %d of %d.\n", best, BATTLES);
    assert_in_range(best, BATTLES / 2, BATTLES * 65 / 100);
}

static Duelist levelled(int pairing) {
    return duelist_of_fighter(fighter_of_average_rolls((Race)(pairing % RACE_COUNT), (Archetype)(pairing / RACE_COUNT),
                                                       LEVELLED_FIGHTER_LEVEL));
}

TEST(no_race_and_archetype_owns_the_duel_ladder) {
    enum { DUELS = 1500 };
    Rng rng = rng_from_seed(1);
    int fewest = DUELS;
    int most = 0;
    for (int pairing = 0; pairing < PAIRINGS; pairing++) {
        int won = 0;
        for (int i = 0; i < DUELS; i++) {
            Duel duel = {.rng = rng_split(&rng)};
            duel_add_duelist(&duel, SEAT_FIRST, levelled(pairing));
            duel_add_duelist(&duel, SEAT_SECOND, levelled((pairing + 1 + i % (PAIRINGS - 1)) % PAIRINGS));
            won += duel_fight_out(&duel) > 0;
        }
        fewest = int_min(fewest, won);
        most = int_max(most, won);
    }
    print_message("Pairings win from %d to %d of %d.\n", fewest, most, DUELS);
    assert_in_range(fewest, DUELS * 30 / 100, DUELS / 2);
    assert_in_range(most, DUELS / 2, DUELS * 75 / 100);
}

RUN_TESTS(cmocka_unit_test(levelling_sets_one_level_and_talent_and_keeps_the_rest),
          cmocka_unit_test(average_rolls_are_five_and_a_half_each),
          cmocka_unit_test(ready_made_parties_are_final_stages_and_evenly_matched),
          cmocka_unit_test(no_race_and_archetype_owns_the_duel_ladder))
