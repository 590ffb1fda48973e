#include "common/model/fighter.h"
#include "tests/support/test.h"

TEST(a_new_fighter_is_level_one_and_full_at_half_the_races_life_rounded_down) {
    static const int lives[][3] = {
        {RACE_DWARF, 80, 40}, {RACE_ELF, 99, 49}, {RACE_HALFLING, 60, 30}, {RACE_ORC, 74, 37}};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < COUNT_OF(lives); i++) {
        Fighter fighter = fighter_create((Race)lives[i][0], ARCHETYPE_RANGER, &rng);
        assert_int_equal(race_most_life(fighter.race), lives[i][1]);
        assert_int_equal(fighter.max_life, lives[i][2]);
        assert_int_equal(fighter.life, lives[i][2]);
        assert_int_equal(fighter.level, 1);
        assert_int_equal(fighter.archetype, ARCHETYPE_RANGER);
    }
}

TEST(the_default_is_an_elf_mage) {
    assert_string_equal(words_at(&race_words, DEFAULT_RACE), "elf");
    assert_string_equal(words_at(&archetype_words, DEFAULT_ARCHETYPE), "mage");
}

TEST(mages_and_necromancers_use_mana_and_the_others_stamina) {
    assert_int_equal(archetype_energy(ARCHETYPE_MAGE), ENERGY_MANA);
    assert_int_equal(archetype_energy(ARCHETYPE_NECROMANCER), ENERGY_MANA);
    assert_int_equal(archetype_energy(ARCHETYPE_WARRIOR), ENERGY_STAMINA);
    assert_int_equal(archetype_energy(ARCHETYPE_RANGER), ENERGY_STAMINA);
}

typedef struct Tally {
    int counts[4][11];
    int doubles[4];
} Tally;

static void tally_rolls(Tally *tally, const int rolls[4]) {
    for (int value = 0; value < 4; value++) {
        assert_in_range(rolls[value], 1, 10);
        tally->counts[value][rolls[value]]++;
        tally->doubles[value] += rolls[value] == rolls[(value + 1) % 4];
    }
}

// For 5000 sets of rolls.
static void check_even_and_separate(const Tally *tally) {
    for (int value = 0; value < 4; value++) {
        assert_in_range(tally->doubles[value], 410, 590);
        for (int roll = 1; roll <= 10; roll++) {
            assert_in_range(tally->counts[value][roll], 410, 590);
        }
    }
}

TEST(strength_defense_dexterity_and_energy_are_separate_even_rolls_of_one_to_ten) {
    Tally tally = {0};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 5000; i++) {
        Fighter fighter = fighter_create(RACE_ORC, ARCHETYPE_MAGE, &rng);
        tally_rolls(&tally, (int[]){fighter.strength, fighter.defense, fighter.dexterity, fighter.energy});
    }
    check_even_and_separate(&tally);
}

TEST(a_level_adds_four_separate_rolls_of_one_to_ten_and_fills_life_and_energy) {
    Tally tally = {0};
    Rng rng = rng_from_seed(2);
    for (int i = 0; i < 5000; i++) {
        Fighter fighter = {.race = RACE_ELF,
                           .level = 3,
                           .life = -1,
                           .max_life = 50,
                           .strength = 20,
                           .defense = 30,
                           .dexterity = 40,
                           .energy = i % 11};
        LevelRolls rolls = fighter_level_up(&fighter, &rng);
        const int gains[] = {fighter.max_life - 50, fighter.strength - 20, fighter.defense - 30,
                             fighter.dexterity - 40};
        assert_memory_equal(gains, ((int[]){rolls.life, rolls.strength, rolls.defense, rolls.dexterity}), sizeof gains);
        tally_rolls(&tally, gains);
        assert_int_equal(fighter.level, 4);
        assert_int_equal(fighter.energy, 10);
        assert_int_equal(fighter.life, fighter.max_life);
    }
    check_even_and_separate(&tally);
}

TEST(maximum_life_stops_at_the_races_limit) {
    static const int limits[] = {[RACE_DWARF] = 80, [RACE_ELF] = 99, [RACE_HALFLING] = 60, [RACE_ORC] = 74};
    Rng rng = rng_from_seed(3);
    for (Race race = 0; race < RACE_COUNT; race++) {
        for (int i = 0; i < 440; i++) {
            int room = i % 11;
            Fighter fighter = {.race = race, .level = 5, .life = 1, .max_life = limits[race] - room};
            int roll = fighter_level_up(&fighter, &rng).life;
            assert_int_equal(fighter.max_life, roll >= room ? limits[race] : limits[race] - room + roll);
            assert_int_equal(fighter.life, fighter.max_life);
        }
    }
}

TEST(a_level_is_paid_for_in_full_and_there_is_none_after_the_twentieth) {
    Fighter fighter = {.level = 1, .experience = 59};
    assert_false(fighter_pay_for_level(&fighter));
    fighter_earn(&fighter, 1);
    assert_true(fighter_pay_for_level(&fighter));
    assert_int_equal(fighter.experience, 0);
    fighter = (Fighter){.level = 20};
    fighter_earn(&fighter, 9999);
    assert_int_equal(fighter.experience, 0);
    assert_false(fighter_pay_for_level(&fighter));
}

RUN_TESTS(cmocka_unit_test(a_new_fighter_is_level_one_and_full_at_half_the_races_life_rounded_down),
          cmocka_unit_test(the_default_is_an_elf_mage),
          cmocka_unit_test(mages_and_necromancers_use_mana_and_the_others_stamina),
          cmocka_unit_test(strength_defense_dexterity_and_energy_are_separate_even_rolls_of_one_to_ten),
          cmocka_unit_test(a_level_adds_four_separate_rolls_of_one_to_ten_and_fills_life_and_energy),
          cmocka_unit_test(maximum_life_stops_at_the_races_limit),
          cmocka_unit_test(a_level_is_paid_for_in_full_and_there_is_none_after_the_twentieth))
