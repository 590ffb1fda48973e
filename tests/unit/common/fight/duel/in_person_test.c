// Fights in person through the fight interface, and the built-in figures that show them.
#include "tests/support/bout.h"

static Fight fight_for(Fighter fighter, const SceneFight *scene_fight) {
    Trainer trainer = {.id = 1, .fighter = fighter};
    Rng rng = rng_from_seed(1);
    return setup_in_person((Participant){.name = "Ada", .trainer = &trainer}, scene_fight, "Host", false, &rng);
}

// A monster of 340 life that takes one point a hit.
static Fight long_fight(void) {
    const MonsterKind kind = {.key = STANDARD_MONSTER, .life = 340, .strength = 1};
    Fighter mage = {.race = RACE_ELF, .life = 2, .max_life = 99, .strength = 1, .defense = 1, .dexterity = 1};
    Fight fight = fight_for(mage, &(SceneFight){.monsters = {.kinds = {&kind}, .count = 1}});
    fight_begin(&fight, test_content(), &(Happenings){0});
    return fight;
}

TEST(auto_plays_a_long_fight_out_in_stretches_and_tells_every_strike) {
    Fight fight = long_fight();
    Happenings happenings = {0};
    assert_int_equal(fight_choose(&fight, test_content(), SEAT_FIRST, DO(AUTO), NULL, &happenings), REFUSAL_NONE);
    assert_false(fight_is_over(&fight));
    assert_int_equal(fight_choices(&fight, test_content(), SEAT_FIRST, NULL).count, 0);
    int told = 0;
    int stretches = 0;
    do {
        told += happenings.count;
        happenings.count = 0;
        stretches++;
    } while (fight_continue(&fight, test_content(), &happenings));
    // Twenty pairs of an attack for 1 and a special for 16, with 39 answers, each with its damage, and one faint.
    assert_int_equal(told, 2 * (40 + 39) + 1);
    assert_int_equal(fight.turn, 1 + stretches);
    assert_int_equal(fight_verdict(&fight), VERDICT_FIRST_WON);
    assert_int_equal(fight_contender(&fight, test_content(), SEAT_FIRST, 0).hp, 99 - 39);
}

TEST(auto_plays_only_ones_own_side_of_a_duel_between_players) {
    Trainer quick = {.id = 1, .fighter = {.race = RACE_ELF, .max_life = 49, .strength = 5, .dexterity = 2}};
    Trainer slow = quick;
    slow.fighter.dexterity = 1;
    Rng rng = rng_from_seed(1);
    Fight fight = setup_player_duel((Participant){.name = "Ada", .trainer = &quick},
                                    (Participant){.name = "Bo", .trainer = &slow}, &rng);
    Happenings happenings = {0};
    fight_begin(&fight, test_content(), &happenings);
    assert_int_equal(fight_choose(&fight, test_content(), SEAT_FIRST, DO(AUTO), NULL, &happenings), REFUSAL_NONE);
    assert_string_equal(story_of(&happenings), "2:enter 1:enter 1:attack 2:damage");
    happenings.count = 0;
    assert_int_equal(fight_choose(&fight, test_content(), SEAT_SECOND, DO(ATTACK), NULL, &happenings), REFUSAL_NONE);
    assert_string_equal(story_of(&happenings), "2:attack 1:damage 1:stance 2:damage 1:attack 2:damage");
}

TEST(a_measured_monster_takes_its_values_from_the_trainer_and_its_part) {
    const Fighter fighter = {.max_life = 49, .strength = 10, .defense = 7};
    const MonsterKind kind = {.key = "test", .blows = 3, .bite_percent = 10};
    MonsterPart part = {0};
    assert_int_equal(monster_facing(&kind, &part, &fighter).life, 3 * 15);
    assert_int_equal(monster_facing(&kind, &part, &fighter).strength, 7 + 4);
    assert_true(pace_parse("..!", &part.rhythm.pace));
    assert_int_equal(monster_facing(&kind, &part, &fighter).strength, 7 + 14);
    part.blows = 5;
    part.bite_percent = 50;
    assert_int_equal(monster_facing(&kind, &part, &fighter).life, 5 * 15);
    assert_int_equal(monster_facing(&kind, &part, &fighter).strength, 7 + 24);
}

TEST(twelve_monsters_and_sixteen_portraits_each_have_their_own_figure) {
    const Content *content = test_content();
    const Figure *figures[128];
    int count = 0;
    assert_in_range(content->monster_count, 12, COUNT_OF(figures) - 16);
    for (; count < 16; count++) {
        figures[count] = content_figure(content, portrait_key((Race)(count / 4), (Archetype)(count % 4)));
        assert_non_null(figures[count]);
        assert_in_range(figures[count]->width, 1, 20);
    }
    for (int i = 0; i < content->monster_count; i++) {
        figures[count] = content_figure(content, content->monsters[i].key);
        assert_non_null(figures[count++]);
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            assert_memory_not_equal(figures[i]->rows, figures[j]->rows, sizeof figures[i]->rows);
        }
    }
}

RUN_TESTS(cmocka_unit_test(auto_plays_a_long_fight_out_in_stretches_and_tells_every_strike),
          cmocka_unit_test(auto_plays_only_ones_own_side_of_a_duel_between_players),
          cmocka_unit_test(a_measured_monster_takes_its_values_from_the_trainer_and_its_part),
          cmocka_unit_test(twelve_monsters_and_sixteen_portraits_each_have_their_own_figure))
