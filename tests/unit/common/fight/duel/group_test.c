// Hollows together, through the fight interface.
#include "common/fight/duel/group.h"
#include "common/fight/duel/teamwork.h"
#include "tests/support/bout.h"
#include "tests/support/grouping.h"

enum { LIFE = 100, STRENGTH = 20, BITE = 10, ADA = 0, BO, CY };

static Fight fight;
static Happenings told;

static Fighter fighter_of(Archetype archetype) {
    return (Fighter){.race = RACE_ELF,
                     .archetype = archetype,
                     .level = 5,
                     .max_life = LIFE,
                     .strength = STRENGTH,
                     .defense = 7,
                     .dexterity = 1,
                     .energy = ENERGY_MAX};
}

// Each strikes every round.
static SceneFight monsters(int count, int blows, int bite_percent) {
    SceneFight scene_fight = {.monsters = {.count = count, .is_together = true}};
    for (int i = 0; i < count; i++) {
        scene_fight.monsters.kinds[i] = content_monster(test_content(), "wick-rat");
        scene_fight.monsters.parts[i] = (MonsterPart){.blows = blows, .bite_percent = bite_percent};
    }
    return scene_fight;
}

static void begin(const Fighter fighters[], int count, SceneFight scene_fight) {
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    static Trainer trainers[PLACES_MAX];
    Participant members[PLACES_MAX];
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < count; i++) {
        trainers[i] = (Trainer){.id = i + 1, .fighter = fighters[i]};
        members[i] = (Participant){.name = names[i], .trainer = &trainers[i]};
    }
    fight = setup_group_hollow(members, count, &scene_fight, false, &rng);
    told.count = 0;
    fight_begin(&fight, test_content(), &told);
}

static void begin_alike(int count, Archetype archetype, SceneFight scene_fight) {
    Fighter fighter = fighter_of(archetype);
    begin((Fighter[]){fighter, fighter, fighter, fighter}, count, scene_fight);
}

static Refusal try_choice(SeatId seat, Choice choice) {
    told.count = 0;
    return fight_choose(&fight, test_content(), seat, choice, &(Pack){0}, &told);
}

static void choose(SeatId seat, Action action) {
    assert_int_equal(try_choice(seat, (Choice){.action = action}), REFUSAL_NONE);
}

static int life_of(SeatId seat) {
    return fight_contender(&fight, test_content(), seat, 0).hp;
}

static SeatId foes(void) {
    return fight_foe_of(&fight, ADA);
}

static Threat threat(void) {
    return fight_threats(&fight, foes()).list[0];
}

TEST(the_round_waits_for_everyone_and_a_friends_choice_leaves_the_turn_alone) {
    begin_alike(3, ARCHETYPE_MAGE, monsters(1, 10, BITE));
    int whole = life_of(foes());
    choose(CY, ACTION_ATTACK);
    choose(ADA, ACTION_SPECIAL);
    assert_int_equal(fight.turn, 1);
    assert_int_equal(told.count, 0);
    assert_true(fight_has_chosen(&fight, ADA) && !fight_awaited(&fight).seats[ADA] && fight_awaited(&fight).seats[BO]);
    assert_int_equal(try_choice(ADA, (Choice){.action = ACTION_ATTACK}), REFUSAL_WAITING_FOR_FRIENDS);
    choose(BO, ACTION_ATTACK);
    assert_int_equal(fight.turn, 2);
    assert_int_equal(life_of(foes()), whole - 4 * STRENGTH);
}

TEST(a_flurry_has_a_blow_for_each_trainer_and_anyone_can_parry_one) {
    begin_alike(3, ARCHETYPE_MAGE, monsters(1, 10, BITE));
    assert_int_equal(threat().target.seat, ADA);
    assert_int_equal(threat().blows, 3);
    choose(ADA, ACTION_ATTACK);
    choose(BO, ACTION_PARRY);
    choose(CY, ACTION_ATTACK);
    assert_int_equal(life_of(ADA), LIFE - 2 * BITE);
    assert_int_equal(life_of(BO), LIFE);
    assert_int_equal(threat().target.seat, BO);
    assert_int_equal(try_choice(BO, (Choice){.action = ACTION_PARRY}), REFUSAL_PARRIED_LAST);
}

TEST(blows_that_are_left_go_to_the_next_and_a_fallen_friend_can_be_helped_up) {
    begin_alike(3, ARCHETYPE_MAGE, monsters(1, 10, 50));
    assert_int_equal(try_choice(BO, (Choice){.action = ACTION_HELP}), REFUSAL_NOBODY_FALLEN);
    for (SeatId seat = ADA; seat <= CY; seat++) {
        choose(seat, ACTION_ATTACK);
    }
    assert_int_equal(life_of(ADA), FALLEN);
    assert_int_equal(life_of(BO), LIFE / 2);
    assert_false(fight_awaited(&fight).seats[ADA]);
    assert_int_equal(try_choice(BO, (Choice){.action = ACTION_HELP, .target_place = 3}), REFUSAL_NOBODY_FALLEN);
    assert_int_equal(try_choice(BO, (Choice){.action = ACTION_HELP, .target_place = 4}), REFUSAL_NOBODY_FALLEN);

    fight.engine_state.duel.parties[SEAT_SECOND].members[0].rhythm.waits = 1;
    int monsters_life = life_of(foes());
    choose(BO, ACTION_HELP);
    choose(CY, ACTION_HELP); // needless by then, so it attacks
    assert_int_equal(life_of(ADA), LIFE / 4);
    assert_int_equal(life_of(BO), LIFE / 4);
    assert_int_equal(life_of(CY), LIFE);
    assert_int_equal(life_of(foes()), monsters_life - STRENGTH);
    assert_true(fight_awaited(&fight).seats[ADA]);
}

TEST(a_warrior_draws_the_flurry_and_a_necromancer_mends_the_most_hurt) {
    begin((Fighter[]){fighter_of(ARCHETYPE_NECROMANCER), fighter_of(ARCHETYPE_WARRIOR)}, 2, monsters(1, 10, 20));
    choose(ADA, ACTION_ATTACK);
    choose(BO, ACTION_SPECIAL);
    assert_int_equal(life_of(ADA), LIFE);
    assert_int_equal(life_of(BO), LIFE - 2 * 12);
    choose(ADA, ACTION_SPECIAL);
    choose(BO, ACTION_ATTACK);
    assert_int_equal(life_of(BO), LIFE - 2 * 12 + MENDED_PERCENT);
}

TEST(nobody_pays_to_parry_a_blow_that_a_ranger_puts_off) {
    begin_alike(2, ARCHETYPE_RANGER, monsters(1, 10, BITE));
    choose(ADA, ACTION_PARRY);
    choose(BO, ACTION_SPECIAL);
    assert_int_equal(life_of(ADA), LIFE);
    assert_int_equal(fight_fighter(&fight, ADA, 0)->energy, ENERGY_MAX);
}

TEST(an_orc_who_is_mended_out_of_a_fury_attacks_if_it_cannot_pay) {
    begin((Fighter[]){fighter_of(ARCHETYPE_NECROMANCER), fighter_of(ARCHETYPE_MAGE)}, 2, monsters(1, 10, BITE));
    Fighter *orc = &fight.engine_state.duel.parties[SEAT_FIRST].members[BO].fighter;
    orc->race = RACE_ORC;
    orc->life = LIFE / 3;
    orc->energy = 0;
    choose(BO, ACTION_SPECIAL);
    choose(ADA, ACTION_SPECIAL);
    assert_int_equal(orc->energy, ENERGY_PER_ATTACK);
}

TEST(a_veteran_strikes_only_a_little_harder_and_is_hurt_as_much) {
    Fighter veteran = fighter_of(ARCHETYPE_MAGE);
    Fighter newcomer = veteran;
    veteran.strength = veteran.defense = 150;
    newcomer.max_life = LIFE / 2;
    begin((Fighter[]){veteran, newcomer}, 2, monsters(2, 10, BITE));
    int whole = life_of(foes());
    assert_int_equal(whole, 2 * monster_life_for(10, &newcomer));
    choose(ADA, ACTION_ATTACK);
    choose(BO, ACTION_ATTACK);
    assert_int_equal(life_of(foes()), whole - STRENGTH * 5 / 4 - STRENGTH);
    assert_int_equal(life_of(ADA), LIFE - 2 * BITE);
    assert_int_equal(life_of(BO), LIFE / 2 - BITE);
}

TEST(the_computer_plays_a_seat_until_its_player_returns) {
    begin_alike(2, ARCHETYPE_MAGE, monsters(1, 10, BITE));
    fight_set_controller(&fight, BO, CONTROLLER_KEEN);
    assert_false(fight_continue(&fight, test_content(), &told));
    choose(ADA, ACTION_ATTACK);
    assert_int_equal(fight.turn, 2);
    assert_true(fight_has_chosen(&fight, BO));
    fight_set_controller(&fight, BO, CONTROLLER_PLAYER);
    assert_true(fight_awaited(&fight).seats[BO]);
}

TEST(a_lone_trainer_meets_each_great_monster_beside_the_valleys_people) {
    Encounters great = list_great_encounters(test_content());
    assert_int_equal(great.count, test_content()->region_count);
    for (const Encounter *encounter = great.list; encounter < great.list + great.count; encounter++) {
        begin_alike(1, ARCHETYPE_MAGE, *encounter->scene_fight);
        assert_int_equal(fight.seat_count, encounter->scene_fight->ally_count + 2);
        assert_true(fight_reconcile(&fight, test_content()));
        assert_true(fight.seats[BO].player == 0 && fight_has_chosen(&fight, BO));
        choose(ADA, ACTION_AUTO);
        while (!fight_is_over(&fight)) {
            told.count = 0;
            assert_true(fight_continue(&fight, test_content(), &told));
        }
    }
}

static int damage_to(SeatId seat) {
    int damage = 0;
    for (const Happening *happening = told.list; happening < told.list + told.count; happening++) {
        damage += happening->kind == HAPPENED_DAMAGE && happening->target.seat == seat ? happening->amount : 0;
    }
    return damage;
}

// Of the one who chooses last. True if there was a round to play.
static bool check_a_round(Rng *rng) {
    int turn = fight.turn;
    for (SeatId seat = 0; seat < PLACES_MAX && fight.turn == turn; seat++) {
        Choices choices = fight_choices(&fight, test_content(), seat, &(Pack){0});
        if (choices.count == 0) {
            continue;
        }
        Choice choice = choices.list[rng_between(rng, 0, choices.count - 3)]; // not auto or forfeit
        Forecast forecast = fight_forecast(&fight, test_content(), choice);
        assert_int_equal(try_choice(seat, choice), REFUSAL_NONE);
        if (fight.turn != turn) {
            assert_in_range(told.count, 1, STEP_HAPPENINGS_MAX - 8); // the rest is for rewards
            assert_int_equal(damage_to(seat), forecast.suffers);
            assert_int_equal(damage_to(0) + damage_to(1) + damage_to(2) + damage_to(3),
                             forecast.suffers + forecast.allies_suffer);
        }
    }
    return fight.turn != turn;
}

TEST(any_choice_on_offer_is_taken_and_its_forecast_comes_true) {
    Encounters lists[] = {list_encounters(test_content()), list_great_encounters(test_content())};
    Rng rng = rng_from_seed(1);
    for (const Encounters *all = lists; all < lists + COUNT_OF(lists); all++) {
        for (int i = 0; i < all->count; i++) {
            Fighter fighters[PLACES_MAX];
            for (int seat = 0; seat < PLACES_MAX; seat++) {
                fighters[seat] = fighter_at_level(seat % 2 == 0 ? RACE_ORC : RACE_DWARF, (Archetype)((seat + i) % 4),
                                                  1 + 6 * seat, &rng);
            }
            begin(fighters, PLACES_MAX, *all->list[i].scene_fight);
            while (check_a_round(&rng)) {
            }
            assert_true(fight_is_over(&fight));
        }
    }
}

TEST(a_ward_yields_to_the_simple_rule_whatever_a_host_writes) {
    const MonsterKind doom = {.key = STANDARD_MONSTER, .life = 999, .strength = 999};
    MonsterGroup worst = {.kinds = {&doom, &doom, &doom, &doom}, .count = MONSTER_GROUP_MAX, .is_together = true};
    Encounters great = list_great_encounters(test_content());
    Rng rng = rng_from_seed(1);
    Fighter frail = fighter_of_extreme_rolls(RACE_ORC, ARCHETYPE_WARRIOR, 1, 0);
    for (int size = 2; size <= PLACES_MAX; size++) {
        for (int i = 0; i <= great.count; i++) {
            Duel duel = group_duel(i < great.count ? great.list[i].monsters : &worst,
                                   (Fighter[]){frail, frail, frail, frail}, size, true, &rng);
            assert_true(duel.is_warded && teamwork_fight_out(&duel));
        }
    }
}

TEST(looking_ahead_leads_the_simple_rule_by_twenty_points) {
    Encounters all = list_encounters(test_content());
    Rng rng = rng_from_seed(1);
    for (int size = 2; size <= PLACES_MAX; size += 2) {
        int lead = 0;
        int count = 0;
        for (int i = 0; i < 3 * all.count; i++) {
            if (all.list[i / 3].is_in_hollow) {
                Duel ruled = random_group_duel(all.list[i / 3].monsters, size, 10, &rng);
                Duel searched = ruled;
                lead += group_search_out(&searched, size, GROUP_SEARCH_PASSES, &(long){0}) - teamwork_fight_out(&ruled);
                count++;
            }
        }
        assert_true(100 * lead >= 20 * count);
    }
}

RUN_TESTS(cmocka_unit_test(the_round_waits_for_everyone_and_a_friends_choice_leaves_the_turn_alone),
          cmocka_unit_test(a_flurry_has_a_blow_for_each_trainer_and_anyone_can_parry_one),
          cmocka_unit_test(blows_that_are_left_go_to_the_next_and_a_fallen_friend_can_be_helped_up),
          cmocka_unit_test(a_warrior_draws_the_flurry_and_a_necromancer_mends_the_most_hurt),
          cmocka_unit_test(nobody_pays_to_parry_a_blow_that_a_ranger_puts_off),
          cmocka_unit_test(an_orc_who_is_mended_out_of_a_fury_attacks_if_it_cannot_pay),
          cmocka_unit_test(a_veteran_strikes_only_a_little_harder_and_is_hurt_as_much),
          cmocka_unit_test(the_computer_plays_a_seat_until_its_player_returns),
          cmocka_unit_test(a_lone_trainer_meets_each_great_monster_beside_the_valleys_people),
          cmocka_unit_test(any_choice_on_offer_is_taken_and_its_forecast_comes_true),
          cmocka_unit_test(a_ward_yields_to_the_simple_rule_whatever_a_host_writes),
          cmocka_unit_test(looking_ahead_leads_the_simple_rule_by_twenty_points))
