// Monsters' paces, and what a trainer can do about them: parries and riders.
#include "tests/support/ring.h"

#include "common/fight/duel/foresight.h"
#include "tests/support/duelling.h"

static Duelist *monster_at(int slot) {
    return &ring.duel.parties[SEAT_SECOND].members[slot];
}

static MonsterPace pace_of(const char *text) {
    MonsterPace pace;
    assert_true(pace_parse(text, &pace));
    return pace;
}

// Monsters of 200 life whose blows take 5.
static void meet(Archetype archetype, const char *pace, int count) {
    Duelist monster = monster_of(200, 15);
    monster.rhythm.pace = pace_of(pace);
    face(monster, count, true);
    first->archetype = archetype;
    ring.duel.parties[SEAT_SECOND].is_auto = true;
}

// Returns the life that the trainer lost.
static int play_round(Choice choice) {
    int life = first->life;
    play(choice);
    duel_step(&ring.duel, &ring.last);
    return life - first->life;
}

// As a pace is written.
static const char *shown_blows(int slot) {
    static char marks[FORESIGHT_ROUNDS + 1];
    Threat threat = duel_threats(&ring.duel, SEAT_SECOND).list[slot];
    text_copy(marks, sizeof marks, "......");
    for (int i = 0; i < threat.round_count && threat.rounds[i] < FORESIGHT_ROUNDS; i++) {
        marks[threat.rounds[i]] = '!';
    }
    return marks;
}

TEST(a_monster_strikes_when_it_is_shown_to) {
    meet(ARCHETYPE_MAGE, "..!!", 1);
    monster_at(0)->rhythm.waits = 1;
    assert_string_equal(shown_blows(0), "...!!.");
    for (const char *mark = "...!!..!!"; *mark != '\0'; mark++) {
        assert_int_equal(shown_blows(0)[0], *mark);
        assert_int_equal(play_round(DO(ATTACK)), *mark == '!' ? 5 : 0);
    }
    monster_at(0)->rhythm.waits = 8;
    Threat threat = duel_threats(&ring.duel, SEAT_SECOND).list[0];
    assert_int_equal(threat.round_count, 1);
    assert_int_equal(threat.rounds[0], 10);
    assert_int_equal(threat.target.seat, SEAT_FIRST);
}

TEST(a_parry_costs_five_stops_one_due_blow_and_is_not_for_twice_running) {
    meet(ARCHETYPE_MAGE, ".!!!", 2);
    check_refused(SEAT_FIRST, AIM(PARRY, 1), REFUSAL_NO_BLOW_DUE);
    play_round(DO(ATTACK));
    assert_int_equal(play_round(AIM(PARRY, 1)), 5);
    assert_story(ring, "2:attack 1:damage 2:attack 1:parry");
    assert_int_equal(first->energy, 5);
    assert_int_equal(foe_life(1), 200);
    check_refused(SEAT_FIRST, AIM(PARRY, 0), REFUSAL_PARRIED_LAST);
    assert_int_equal(play_round(DO(SPECIAL)), 10);
    check_refused(SEAT_FIRST, AIM(PARRY, 0), REFUSAL_NOT_ENOUGH_ENERGY);
    check_refused(SEAT_FIRST, AIM(PARRY, 2), REFUSAL_TARGET_FALLEN);
}

TEST(a_special_doubles_strength_against_a_monster_unless_its_power_is_more) {
    static const int cases[][2] = {{1, 16}, {15, 30}, {16, 32}, {90, 180}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        meet(ARCHETYPE_MAGE, "!", 1);
        first->strength = cases[i][0];
        play(DO(SPECIAL));
        assert_int_equal(foe_life(0), 200 - cases[i][1]);
    }
}

TEST(a_mages_special_does_an_attacks_damage_to_each_other_monster_that_is_out) {
    meet(ARCHETYPE_MAGE, "!", 3);
    monster_at(2)->monster.life = 20;
    assert_int_equal(play_round(AIM(SPECIAL, 1)), 10);
    assert_memory_equal(((int[]){foe_life(0), foe_life(1), foe_life(2)}), ((int[]){180, 160, -1}), 3 * sizeof(int));
    face(monster_of(200, 15), 2, false);
    play(DO(SPECIAL));
    assert_int_equal(foe_life(1), 200);
}

TEST(a_necromancers_special_restores_a_tenth) {
    meet(ARCHETYPE_NECROMANCER, "..!", 1);
    first->life = 50;
    assert_int_equal(play_round(DO(SPECIAL)), -6);
    assert_int_equal(play_round(DO(SPECIAL)), -4);
}

TEST(a_warriors_special_weakens_one_blow_and_leaves_a_monster_no_opening) {
    meet(ARCHETYPE_WARRIOR, ".!!", 1);
    play_round(DO(SPECIAL));
    Threat threat = duel_threats(&ring.duel, SEAT_SECOND).list[0];
    assert_int_equal(threat.damage, 3);
    assert_int_equal(threat.later_damage, 5);
    assert_int_equal(play_round(DO(SPECIAL)), 3);
    assert_int_equal(play_round(DO(ATTACK)), 5);
}

TEST(a_rangers_special_delays_each_blow_once) {
    meet(ARCHETYPE_RANGER, "!", 1);
    assert_int_equal(play_round(DO(SPECIAL)), 0);
    assert_int_equal(play_round(DO(SPECIAL)), 5);
    first->energy = 5;
    assert_int_equal(play_round(DO(SPECIAL)), 0);
}

static void spur(Spur spur) {
    monster_at(0)->rhythm.spur = spur;
    monster_at(0)->rhythm.quick_pace = pace_of("!!.");
}

TEST(a_monster_quickens_at_half_its_life_but_only_from_the_next_round) {
    meet(ARCHETYPE_MAGE, "...!", 1);
    spur(SPUR_WOUNDED);
    monster_at(0)->monster.life = 121;
    play_round(DO(ATTACK));
    assert_string_equal(shown_blows(0), "..!...");
    monster_at(0)->monster.life = 120;
    assert_int_equal(play_round(DO(ATTACK)), 0);
    assert_story(ring, "1:attack 2:damage 2:quicken");
    assert_string_equal(shown_blows(0), "!!.!!.");
    play_round(DO(ATTACK));
    assert_string_equal(shown_blows(0), "!.!!.!");
}

TEST(a_monster_quickens_when_it_is_left_alone) {
    meet(ARCHETYPE_MAGE, "...!", 3);
    spur(SPUR_ALONE);
    monster_at(1)->monster.life = monster_at(2)->monster.life = 1;
    play_round(AIM(ATTACK, 1));
    assert_string_equal(shown_blows(0), "..!...");
    play_round(AIM(ATTACK, 2));
    assert_string_equal(shown_blows(0), "!!.!!.");
}

TEST(the_others_flee_when_their_leader_falls) {
    meet(ARCHETYPE_MAGE, "!", 3);
    monster_at(1)->leads = true;
    monster_at(1)->monster.life = 1;
    assert_int_equal(play_round(AIM(ATTACK, 1)), 0);
    assert_story(ring, "1:attack 2:damage 2:faint 2:flee 2:flee");
    assert_int_equal(ring.duel.verdict, VERDICT_FIRST_WON);
}

static int sum_of(HappeningKind kind, ContenderId target) {
    int sum = 0;
    for (const Happening *told = ring.last.list; told < ring.last.list + ring.last.count; told++) {
        sum += told->kind == kind && told->target.seat == target.seat && told->target.slot == target.slot ? told->amount
                                                                                                          : 0;
    }
    return sum;
}

TEST(every_forecast_in_the_story_comes_true) {
    Encounters all = list_encounters(test_content());
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < all.count * ARCHETYPE_COUNT; i++) {
        Fighter fighter =
            fighter_at_level(i % 3 == 0 ? RACE_ORC : RACE_DWARF, (Archetype)(i % ARCHETYPE_COUNT), 8, &rng);
        ring.duel = encounter_duel(&all.list[i / ARCHETYPE_COUNT], fighter, false, &rng);
        while (ring.duel.verdict == VERDICT_OPEN) {
            Choices choices = duel_choices(&ring.duel, SEAT_FIRST);
            Choice choice = choices.list[rng_between(&rng, 0, choices.count - 3)]; // not auto or forfeit
            Forecast forecast = duel_forecast(&ring.duel, choice);
            int energy = first->energy;
            play_round(choice);
            assert_int_equal(sum_of(HAPPENED_DAMAGE, choice.target), forecast.damage_least);
            assert_int_equal(sum_of(HAPPENED_DAMAGE, choice.actor), forecast.suffers);
            assert_int_equal(sum_of(HAPPENED_DRAIN, choice.actor), forecast.heals);
            assert_int_equal(first->energy, energy - forecast.cost + forecast.restores);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_monster_strikes_when_it_is_shown_to),
          cmocka_unit_test(a_parry_costs_five_stops_one_due_blow_and_is_not_for_twice_running),
          cmocka_unit_test(a_special_doubles_strength_against_a_monster_unless_its_power_is_more),
          cmocka_unit_test(a_mages_special_does_an_attacks_damage_to_each_other_monster_that_is_out),
          cmocka_unit_test(a_necromancers_special_restores_a_tenth),
          cmocka_unit_test(a_warriors_special_weakens_one_blow_and_leaves_a_monster_no_opening),
          cmocka_unit_test(a_rangers_special_delays_each_blow_once),
          cmocka_unit_test(a_monster_quickens_at_half_its_life_but_only_from_the_next_round),
          cmocka_unit_test(a_monster_quickens_when_it_is_left_alone),
          cmocka_unit_test(the_others_flee_when_their_leader_falls),
          cmocka_unit_test(every_forecast_in_the_story_comes_true))
