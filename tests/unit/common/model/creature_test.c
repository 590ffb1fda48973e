#include "tests/support/specimens.h"

static int earn(Creature *creature, int experience) {
    return creature_earn(creature, specimen_species(creature->species), experience);
}

static bool can_grow(const Creature *creature) {
    return creature_can_grow(creature, specimen_species(creature->species));
}

TEST(hp_attack_defense_and_cp_follow_from_species_level_and_talent) {
    static const struct {
        Specimen specimen;
        int level;
        Stats talent;
        Stats stats;
        int cp;
    } cases[] = {
        {GRUB, 1, {0, 0, 0}, {14, 5, 5}, 10}, // 4.2, raised to the floor
        {GRUB, 13, {7, 15, 3}, {39, 20, 14}, 46},
        {PLODDER, 20, {0, 0, 0}, {100, 25, 25}, 125},
        {MOTH, 50, {15, 15, 15}, {177, 130, 90}, 1640},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Species *species = specimen_species((int)cases[i].specimen);
        Creature creature = {.level = cases[i].level, .talent = cases[i].talent, .hp = 1};
        Stats stats = creature_stats(&creature, species);
        assert_memory_equal(&stats, &cases[i].stats, sizeof stats);
        assert_int_equal(creature_max_hp(&creature, species), cases[i].stats.hp);
        assert_int_equal(creature_cp(&creature, species), cases[i].cp);
    }
}

TEST(a_new_creature_has_full_hp_friendship_70_and_talents_of_0_to_15) {
    Rng rng = rng_from_seed(1);
    unsigned drawn[3] = {0};
    for (int i = 0; i < 500; i++) {
        Creature creature = creature_create(specimen_species(GRUB), 50, &rng);
        assert_int_equal(creature.hp, 112 + creature.talent.hp);
        assert_int_equal(creature.friendship, 70);
        assert_int_equal(creature.experience, 0);
        drawn[0] |= 1U << creature.talent.hp;
        drawn[1] |= 1U << creature.talent.attack;
        drawn[2] |= 1U << creature.talent.defense;
    }
    assert_memory_equal(drawn, ((unsigned[]){0xFFFF, 0xFFFF, 0xFFFF}), sizeof drawn);
}

static int count_gender(Specimen specimen, Gender gender) {
    Rng rng = rng_from_seed(1);
    int count = 0;
    for (int i = 0; i < 2000; i++) {
        count += creature_create(specimen_species((int)specimen), 5, &rng).gender == gender;
    }
    return count;
}

TEST(gender_is_drawn_by_the_species_share_of_females) {
    assert_in_range(count_gender(EMBER, GENDER_FEMALE), 430, 570);
    assert_int_equal(count_gender(DRIP, GENDER_FEMALE), 2000);
    assert_int_equal(count_gender(SPRIG, GENDER_MALE), 2000);
    assert_int_equal(count_gender(MOSSFLY, GENDER_NONE), 2000);
}

TEST(a_creature_goes_by_its_species_name_until_it_is_given_one) {
    Rng rng = rng_from_seed(1);
    Creature creature = creature_create(specimen_species(GRUB), 16, &rng);
    assert_string_equal(creature_name(&creature, specimen_species(GRUB)), "TestGrub");
    creature_grow(&creature, specimen_species(GRUB));
    assert_string_equal(creature_name(&creature, specimen_species(PUPA)), "TestPupa");
    text_copy(creature.nickname, sizeof creature.nickname, "Wick");
    creature_grow(&creature, specimen_species(PUPA));
    assert_string_equal(creature_name(&creature, specimen_species(MOTH)), "Wick");
}

TEST(friendship_stays_within_0_and_255) {
    static const int change_and_result[][2] = {{-69, 1}, {-4, 0}, {254, 254}, {2, 255}};
    Creature creature = specimen_creature(GRUB, 5);
    for (int i = 0; i < COUNT_OF(change_and_result); i++) {
        creature_befriend(&creature, change_and_result[i][0]);
        assert_int_equal(creature.friendship, change_and_result[i][1]);
    }
}

TEST(a_level_is_reached_exactly_at_its_cost_and_the_rest_carries_over) {
    Creature creature = specimen_creature(GRUB, 5); // levels 5, 6 and 7 cost 62, 78 and 94
    earn(&creature, 61);
    assert_int_equal(creature.level, 5);
    earn(&creature, 1);
    assert_int_equal(creature.level, 6);
    earn(&creature, 78 + 94 + 3);
    assert_int_equal(creature.level, 8);
    assert_int_equal(creature.experience, 3);
}

TEST(a_level_adds_its_new_hp_but_does_not_wake_the_fainted) {
    for (int hp = 0; hp <= 1; hp++) {
        Creature creature = specimen_creature(GRUB, 5);
        creature.hp = hp;
        earn(&creature, 62);
        assert_int_equal(creature.hp, hp == 0 ? 0 : 3);
    }
}

TEST(a_close_friend_earns_a_quarter_more) {
    Creature creature = specimen_creature(GRUB, 30);
    creature.friendship = 199;
    assert_int_equal(earn(&creature, 103), 103);
    creature.friendship = 200;
    assert_int_equal(earn(&creature, 103), 128);
    assert_int_equal(creature.experience, 231);
}

TEST(levels_stop_at_50) {
    Creature creature = specimen_creature(GRUB, 49);
    earn(&creature, 100000);
    assert_int_equal(earn(&creature, 100000), 0);
    assert_int_equal(creature.level, 50);
    assert_int_equal(creature.experience, 0);
}

TEST(a_species_grows_by_level_or_by_friendship_or_not_at_all) {
    assert_false(can_grow(&(Creature){.species = GRUB, .level = 15, .friendship = 255}));
    assert_true(can_grow(&(Creature){.species = GRUB, .level = 16}));
    assert_false(can_grow(&(Creature){.species = PUPA, .level = 50, .friendship = 179}));
    assert_true(can_grow(&(Creature){.species = PUPA, .level = 1, .friendship = 180}));
    assert_false(can_grow(&(Creature){.species = MOTH, .level = 50, .friendship = 255}));
}

TEST(growing_changes_the_species_and_keeps_level_and_wounds) {
    Creature creature = specimen_creature(GRUB, 20); // 52 HP, and 62 once grown
    creature.hp = 40;
    creature_grow(&creature, specimen_species(GRUB));
    assert_int_equal(creature.species, PUPA);
    assert_int_equal(creature.level, 20);
    assert_int_equal(creature.hp, 50);
}

TEST(experience_falls_by_a_fifth_for_each_level_above_the_foe_but_never_to_nothing) {
    static const int shares[] = {200, 200, 160, 120, 80, 40, 10, 10};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        assert_int_equal(experience_share(200, 9 + i, 10), shares[i]);
    }
    assert_int_equal(experience_share(7, 50, 1), 1);
}

TEST(a_set_counts_species_of_every_number) {
    SpeciesSet set = {0};
    for (int number = 1; number <= SPECIES_NUMBER_MAX; number++) {
        species_set_add(&set, number);
        assert_int_equal(species_set_count(&set), number);
    }
}

RUN_TESTS(cmocka_unit_test(a_set_counts_species_of_every_number),
          cmocka_unit_test(hp_attack_defense_and_cp_follow_from_species_level_and_talent),
          cmocka_unit_test(a_new_creature_has_full_hp_friendship_70_and_talents_of_0_to_15),
          cmocka_unit_test(gender_is_drawn_by_the_species_share_of_females),
          cmocka_unit_test(a_creature_goes_by_its_species_name_until_it_is_given_one),
          cmocka_unit_test(friendship_stays_within_0_and_255),
          cmocka_unit_test(a_level_is_reached_exactly_at_its_cost_and_the_rest_carries_over),
          cmocka_unit_test(a_level_adds_its_new_hp_but_does_not_wake_the_fainted),
          cmocka_unit_test(a_close_friend_earns_a_quarter_more), cmocka_unit_test(levels_stop_at_50),
          cmocka_unit_test(a_species_grows_by_level_or_by_friendship_or_not_at_all),
          cmocka_unit_test(growing_changes_the_species_and_keeps_level_and_wounds),
          cmocka_unit_test(experience_falls_by_a_fifth_for_each_level_above_the_foe_but_never_to_nothing))
