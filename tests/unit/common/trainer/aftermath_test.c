// Fights from their set-up to what they leave with the trainer.
#include "common/trainer/aftermath.h"
#include "tests/support/bout.h"

enum { FRESH_ID = 99, NO_SLOT = -1 };

// A trainer with an ember and a drip, who last rested on the test marsh.
typedef struct Outing {
    Keeper keeper;
    Rng rng;
    Fight fight;
    Happenings last;
    Aftermath aftermath;
} Outing;

static Outing outing;

static int set_out(void **state) {
    (void)state;
    outing = (Outing){.keeper = keeper_of(SPECIMENS(EMBER, DRIP)), .rng = rng_from_seed(1)};
    text_copy(outing.keeper.trainer.lodge_map, KEY_SIZE, "test-marsh");
    outing.keeper.trainer.rival.species = GRUB;
    return 0;
}

static int go_home(void **state) {
    (void)state;
    collection_free(&outing.keeper.collection);
    flags_free(&outing.keeper.trainer.flags);
    return 0;
}

#define OUTING(name) cmocka_unit_test_setup_teardown(name, set_out, go_home)

static Creature *own(CreatureId id) {
    return keeper_creature(&outing.keeper, id);
}

static BattleCreature *fighting(SeatId seat, int slot) {
    return &outing.fight.engine_state.battle.parties[seat].members[slot];
}

static bool was_rescued(void) {
    for (int i = 0; i < outing.last.count; i++) {
        if (outing.last.list[i].kind == HAPPENED_RESCUE) {
            return true;
        }
    }
    return false;
}

static void reckon(void) {
    PlayerRecords records = {&outing.keeper.trainer, &outing.keeper.collection, FRESH_ID};
    outing.aftermath = aftermath_apply(&outing.fight, SEAT_FIRST, records, specimen_content(), &outing.last);
    if (fight_is_over(&outing.fight)) {
        aftermath_award_prize(&outing.fight, SEAT_FIRST, records.trainer, outing.fight.origin.prize, specimen_content(),
                              &outing.last);
    }
}

// The test chooses for the second seat too.
static void begin(Fight fight) {
    outing.fight = fight;
    outing.fight.seats[SEAT_SECOND].controller = CONTROLLER_PLAYER;
    outing.last.count = 0;
    fight_begin(&outing.fight, specimen_content(), &outing.last);
    reckon();
}

static void meet(Specimen specimen, int level) {
    Creature wild = specimen_creature(specimen, level);
    begin(setup_wild_battle(keeper_participant(&outing.keeper), &wild, specimen_content(), &outing.rng));
}

static Fight rival_fight(void) {
    return setup_rival_battle(keeper_participant(&outing.keeper), specimen_content(), &outing.rng);
}

// The second seat attacks.
static void play(Choice choice) {
    Pack pack = trainer_pack(&outing.keeper.trainer, &outing.keeper.collection);
    outing.last.count = 0;
    assert_int_equal(fight_choose(&outing.fight, specimen_content(), SEAT_SECOND, DO(ATTACK), &pack, &outing.last), 0);
    assert_int_equal(fight_choose(&outing.fight, specimen_content(), SEAT_FIRST, choice, &pack, &outing.last), 0);
    reckon();
}

static Trainer *const trainer = &outing.keeper.trainer;

// What the last step announced must be all that the trainer holds. Leaves none, for the next fight.
static void check_earned(int experience) {
    const Happening *told = happening_of(&outing.last, SEAT_FIRST, HAPPENED_TRAINER_EXPERIENCE);
    assert_int_equal(told ? told->amount : -1, experience > 0 ? experience : -1);
    assert_int_equal(trainer->fighter.experience, experience);
    trainer->fighter.experience = 0;
}

#define assert_score(...) assert_memory_equal(&trainer->score, (&(Score){__VA_ARGS__}), sizeof(Score))

// The trainer fells each foe at a blow, but falls to the one in `deadly_slot`.
static void fight_in_person(SceneFight scene_fight, bool is_warded, int deadly_slot, Choice choice) {
    Fight fight = setup_in_person(keeper_participant(&outing.keeper), &scene_fight, "Host", is_warded, &outing.rng);
    fight.engine_state.duel.parties[SEAT_FIRST].members[0].fighter.dexterity = 999;
    for (int slot = 0; slot < fight.engine_state.duel.parties[SEAT_SECOND].count; slot++) {
        Duelist *foe = &fight.engine_state.duel.parties[SEAT_SECOND].members[slot];
        foe->monster.life = foe->fighter.life = slot == deadly_slot ? 999 : 1;
        foe->monster.strength = foe->fighter.strength = slot == deadly_slot ? 999 : 1;
    }
    begin(fight);
    outing.last.count = 0;
    assert_int_equal(fight_choose(&outing.fight, specimen_content(), SEAT_FIRST, choice, NULL, &outing.last), 0);
    assert_true(fight_is_over(&outing.fight));
    reckon();
}

static SceneFight three_monsters(void) {
    const MonsterKind *kind = content_monster(specimen_content(), STANDARD_MONSTER);
    return (SceneFight){.monsters = {.kinds = {kind, kind, kind}, .count = 3}};
}

static void strike_the_last_blow(void) {
    fighting(SEAT_SECOND, 0)->creature.hp = 1;
    play(DO(ATTACK));
    assert_int_equal(fight_verdict(&outing.fight), VERDICT_FIRST_WON);
}

#define assert_own(id, hp_, friendship_, experience_) \
    do { \
        assert_int_equal(own(id)->hp, hp_); \
        assert_int_equal(own(id)->friendship, friendship_); \
        assert_int_equal(own(id)->experience, experience_); \
    } while (0)

TEST(a_wild_battle_starts_with_the_partys_wounds_and_its_first_standing_creature) {
    own(1)->hp = 0;
    own(2)->hp = 40;
    meet(PLODDER, 20);
    assert_int_equal(fight_lineup(&outing.fight, SEAT_FIRST).active, 1);
    assert_int_equal(fighting(SEAT_FIRST, 1)->creature.hp, 40);
    assert_int_equal(fighting(SEAT_SECOND, 0)->creature.hp, 100);
}

TEST(a_met_species_is_seen_once_and_not_caught) {
    meet(PLODDER, 20);
    assert_true(outing.aftermath.trainer_changed);
    assert_true(species_set_has(&outing.keeper.trainer.seen, PLODDER));
    assert_false(species_set_has(&outing.keeper.trainer.caught, PLODDER));
    meet(PLODDER, 20);
    assert_false(outing.aftermath.trainer_changed);
}

TEST(a_wild_victory_keeps_wounds_pays_the_whole_party_and_pleases_those_standing) {
    meet(PLODDER, 20);
    fighting(SEAT_FIRST, 0)->creature.hp = 33;
    fighting(SEAT_FIRST, 1)->creature.hp = 0;
    strike_the_last_blow();
    assert_story(outing, "1:attack 2:damage 2:faint 1:experience 1:trainer_experience");
    check_earned(6 + 20);
    assert_score(0);
    assert_own(1, 33, 72, 154);
    assert_own(2, 0, 66, 154);
    assert_true(outing.aftermath.party_changed && !was_rescued() && !outing.aftermath.took_id);
}

TEST(a_level_earned_in_battle_is_announced) {
    own(2)->experience = 246; // level 20 costs 400
    meet(PLODDER, 20);
    strike_the_last_blow();
    const Happening *level_up = happening_of(&outing.last, SEAT_FIRST, HAPPENED_LEVEL_UP);
    assert_int_equal(level_up->target.slot, 1);
    assert_int_equal(level_up->amount, 21);
    assert_own(2, 104, 72, 0);
}

TEST(running_keeps_wounds_earns_nothing_and_does_not_count_an_old_faint_again) {
    own(2)->hp = 0;
    meet(PLODDER, 20);
    fighting(SEAT_FIRST, 0)->creature.hp = 33;
    play(DO(RUN));
    check_earned(0);
    assert_own(1, 33, 70, 0);
    assert_own(2, 0, 70, 0);
}

TEST(a_catch_spends_the_lantern_pays_like_a_victory_and_joins_with_its_hp) {
    meet(PLODDER, 20);
    fighting(SEAT_SECOND, 0)->creature.hp = 12;
    play(THROW(STAR));
    assert_story(outing, "2:throw 2:catch 1:experience 2:join_party 1:trainer_experience");
    check_earned(6 + 20 + 8 + 12);
    assert_own(1, 100, 72, 154);
    assert_own(FRESH_ID, 12, 70, 0);
    assert_true(outing.aftermath.took_id);
    assert_true(species_set_has(&outing.keeper.trainer.caught, PLODDER));
    assert_int_equal(trainer_party_slot(&outing.keeper.trainer, FRESH_ID), 2);
    assert_false(trainer_spend_lantern(&outing.keeper.trainer, LANTERN_STAR));
}

TEST(a_catch_beyond_a_full_party_goes_to_the_lodge_with_the_lanterns_effect) {
    collection_free(&outing.keeper.collection);
    outing.keeper = keeper_of(SPECIMENS(EMBER, EMBER, EMBER, EMBER));
    int throws = 0;
    for (; !outing.aftermath.took_id && throws < 100; throws++) {
        trainer_gain_lantern(trainer, LANTERN_HEARTH);
        meet(PLODDER, 20);
        play(THROW(HEARTH));
    }
    assert_story(outing, "2:throw 2:catch 1:experience 2:join_lodge 1:trainer_experience");
    assert_own(FRESH_ID, 100, 200, 0);
    assert_int_equal(trainer_party_slot(&outing.keeper.trainer, FRESH_ID), NOT_IN_PARTY);
}

TEST(a_lantern_is_used_up_whatever_the_outcome) {
    int catches = 0;
    for (int i = 0; i < 40; i++) {
        collection_remove(&outing.keeper.collection, FRESH_ID);
        outing.keeper.trainer.party_count = 2;
        trainer_restock(&outing.keeper.trainer);
        meet(PLODDER, 1);
        play(THROW(PLAIN));
        assert_int_equal(outing.keeper.trainer.lantern_count, 7);
        assert_true(outing.aftermath.trainer_changed);
        catches += outing.aftermath.took_id;
    }
    assert_in_range(catches, 1, 39);
}

TEST(a_wild_defeat_costs_only_friendship_and_the_trainer_wakes_healed_at_the_last_lodge) {
    own(1)->experience = 9;
    meet(MOTH, 50);
    fighting(SEAT_FIRST, 0)->creature.hp = 1;
    fighting(SEAT_FIRST, 1)->creature.hp = 0;
    play(DO(ATTACK));
    assert_story(outing, "2:attack 1:damage 1:faint 1:trainer_experience 1:rescue");
    check_earned(8);
    assert_own(1, 100, 66, 9);
    assert_own(2, 100, 66, 0);
    assert_true(was_rescued());
    assert_string_equal(outing.keeper.trainer.place.map, "test-marsh");
    assert_true(point_equal(outing.keeper.trainer.place.at, (Point){0, 1}));
}

TEST(when_both_sides_fall_even_a_winner_is_rescued) {
    int wins = 0;
    for (int i = 0; i < 20; i++) {
        meet(PLODDER, 1);
        fighting(SEAT_FIRST, 1)->creature.hp = 0;
        for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
            fighting(seat, 0)->creature.hp = 1;
            fighting(seat, 0)->status_rounds[STATUS_BURN] = 1;
        }
        play(DO(ATTACK));
        assert_true(was_rescued());
        assert_true(own(1)->hp > 0);
        wins += fight_verdict(&outing.fight) == VERDICT_FIRST_WON;
    }
    assert_in_range(wins, 1, 19);
}

TEST(the_rival_brings_its_starter_at_the_partys_highest_level_grown_to_match) {
    own(1)->level = 3;
    for (int level = 15; level <= 16; level++) {
        own(2)->level = level;
        outing.fight = rival_fight();
        assert_string_equal(outing.fight.seats[SEAT_SECOND].name, "Rook");
        assert_int_equal(outing.fight.seats[SEAT_SECOND].controller, CONTROLLER_RANDOM);
        Contender starter = fight_contender(&outing.fight, specimen_content(), SEAT_SECOND, 0);
        assert_int_equal(starter.level, level);
        assert_int_equal(starter.species->number, level == 15 ? GRUB : PUPA);
        assert_int_equal(starter.hp, starter.max_hp);
    }
}

TEST(the_rival_is_fought_by_rested_copies_and_a_victory_pays) {
    own(1)->hp = 5;
    begin(rival_fight());
    assert_int_equal(fighting(SEAT_FIRST, 0)->creature.hp, 100);
    fighting(SEAT_FIRST, 1)->creature.hp = 0;
    strike_the_last_blow();
    assert_own(1, 5, 72, 154);
    check_earned(20);
    assert_score(.battles_won = 1);
    assert_own(2, 100, 70, 154);
    assert_true(outing.keeper.trainer.rival.has_battled);
}

TEST(losing_to_the_rival_costs_nothing_and_the_next_battle_has_a_full_bag) {
    for (int battle = 0; battle < 2; battle++) {
        begin(rival_fight());
        fighting(SEAT_FIRST, 0)->creature.hp = 50;
        play(USE(POTION));
        play(DO(FORFEIT));
        check_earned(0);
        assert_score(.battles_lost = battle + 1);
        assert_own(1, 100, 70, 0);
        assert_true(outing.keeper.trainer.rival.has_battled && !was_rescued());
    }
}

TEST(a_battle_between_players_counts_for_the_trainer_and_leaves_the_party_alone) {
    Keeper other = keeper_of(SPECIMENS(PLODDER));
    own(1)->hp = 5;
    keeper_creature(&other, 1)->hp = 0;
    begin(setup_player_battle(keeper_participant(&outing.keeper), keeper_participant(&other), specimen_content(),
                              &outing.rng));
    collection_free(&other.collection);
    assert_int_equal(fighting(SEAT_FIRST, 0)->creature.hp, 100);
    assert_int_equal(fighting(SEAT_SECOND, 0)->creature.hp, 100);
    strike_the_last_blow();
    assert_own(1, 5, 70, 0);
    check_earned(20);
    assert_score(.battles_won = 1);
    assert_false(outing.aftermath.party_changed);
    assert_true(species_set_has(&outing.keeper.trainer.seen, PLODDER));
}

TEST(a_species_caught_before_earns_no_bonus) {
    trainer_record_catch(trainer, PLODDER);
    meet(PLODDER, 5);
    play(THROW(STAR));
    check_earned(6 + 5 + 8);
}

TEST(a_duel_pays_by_the_foes_level_a_loss_a_little_and_a_forfeit_nothing) {
    const SceneFight duel = {.race = RACE_ELF, .level = 7};
    fight_in_person(duel, false, NO_SLOT, DO(ATTACK));
    check_earned(20 + 14);
    fight_in_person(duel, false, 0, DO(ATTACK));
    check_earned(8);
    assert_false(was_rescued());
    fight_in_person(duel, false, NO_SLOT, DO(FORFEIT));
    check_earned(0);
    assert_score(.duels_won = 1, .duels_lost = 2);
}

TEST(a_win_by_the_other_sides_forfeit_earns_nothing) {
    begin(setup_player_duel(keeper_participant(&outing.keeper), keeper_participant(&outing.keeper), &outing.rng));
    assert_int_equal(fight_choose(&outing.fight, specimen_content(), SEAT_SECOND, DO(FORFEIT), NULL, &outing.last), 0);
    reckon();
    check_earned(0);
    assert_score(.duels_won = 1);
}

TEST(each_monster_pays_by_the_trainers_level_half_when_warded_and_nothing_at_the_last_level) {
    trainer->fighter.level = 4;
    trainer->was_beaten_by_monsters = true;
    fight_in_person(three_monsters(), false, NO_SLOT, DO(AUTO));
    check_earned(3 * (12 + 8));
    assert_false(trainer->was_beaten_by_monsters || was_rescued());
    fight_in_person(three_monsters(), true, NO_SLOT, DO(AUTO));
    check_earned(30);
    trainer->fighter.level = 20;
    fight_in_person(three_monsters(), false, NO_SLOT, DO(AUTO));
    check_earned(0);
    assert_score(.monsters_beaten = 9);
}

TEST(losing_to_monsters_sends_the_trainer_to_the_lodge_with_everything_kept) {
    trainer->fighter.experience = 5;
    own(1)->experience = 9;
    Trainer before = *trainer;
    fight_in_person(three_monsters(), false, 2, DO(AUTO));
    assert_true(was_rescued() && trainer->was_beaten_by_monsters);
    assert_string_equal(trainer->place.map, "test-marsh");
    assert_true(point_equal(trainer->place.at, (Point){0, 1}));
    before.fighter.experience = 5 + 2 * (12 + 2) + 8;
    assert_memory_equal(&trainer->fighter, &before.fighter, sizeof before.fighter);
    assert_memory_equal(trainer->lanterns, before.lanterns, sizeof before.lanterns);
    assert_int_equal(trainer->lantern_count, before.lantern_count);
    assert_own(1, 100, 70, 9);
    assert_score(.monsters_beaten = 2);
}

TEST(every_64th_step_and_each_new_map_earn_experience) {
    for (int step = 1; step <= 128; step++) {
        trainer_travel(trainer, &outing.keeper.collection);
        assert_int_equal(trainer->fighter.experience, step / 64 * 3);
    }
    assert_false(trainer_explore(trainer)); // the start is known
    text_copy(trainer->place.map, KEY_SIZE, "test-marsh");
    assert_true(trainer_explore(trainer));
    assert_false(trainer_explore(trainer));
    assert_int_equal(trainer->fighter.experience, 6 + 25);
}

static void contend(bool is_wild, FlagId flag) {
    Roster roster = {.species = {PLODDER}, .levels = {20}, .count = 1, .is_wild = is_wild};
    Fight fight =
        setup_roster_battle(keeper_participant(&outing.keeper), &roster, "Host", specimen_content(), &outing.rng);
    fight.origin.prize = (Prize){.flag = flag, .coins = 30};
    begin(fight);
}

TEST(a_prize_with_a_flag_is_given_for_the_first_win_only) {
    contend(false, 5);
    play(DO(FORFEIT));
    contend(false, 5);
    fighting(SEAT_FIRST, 0)->creature.hp = 1;
    fighting(SEAT_FIRST, 1)->creature.hp = 0;
    play(DO(ATTACK));
    assert_int_equal(fight_verdict(&outing.fight), VERDICT_SECOND_WON);
    assert_int_equal(trainer->coins + trainer->flags.count, 0);
    for (int win = 1; win <= 2; win++) {
        contend(false, 5);
        strike_the_last_blow();
        assert_int_equal(happening_of(&outing.last, SEAT_FIRST, HAPPENED_COINS) != NULL, win == 1);
        assert_int_equal(trainer->coins, 30);
        assert_true(flags_have(&trainer->flags, 5));
    }
}

TEST(a_prize_without_a_flag_is_given_for_every_win) {
    for (int win = 1; win <= 2; win++) {
        contend(false, 0);
        strike_the_last_blow();
        assert_int_equal(trainer->coins, 30 * win);
    }
}

TEST(a_meetings_prize_is_only_for_a_catch) {
    contend(true, 5);
    strike_the_last_blow();
    contend(true, 5);
    play(DO(RUN));
    assert_int_equal(trainer->coins + trainer->flags.count, 0);
    contend(true, 5);
    play(THROW(STAR));
    assert_int_equal(trainer->coins, 30);
    assert_true(flags_have(&trainer->flags, 5));
}

TEST(each_of_the_party_earns_by_its_own_level) {
    own(2)->level = 22;
    meet(PLODDER, 20);
    strike_the_last_blow();
    assert_int_equal(own(1)->experience, 154);
    assert_int_equal(own(2)->experience, 92);
}

RUN_TESTS(OUTING(a_wild_battle_starts_with_the_partys_wounds_and_its_first_standing_creature),
          OUTING(a_met_species_is_seen_once_and_not_caught),
          OUTING(a_wild_victory_keeps_wounds_pays_the_whole_party_and_pleases_those_standing),
          OUTING(a_level_earned_in_battle_is_announced),
          OUTING(running_keeps_wounds_earns_nothing_and_does_not_count_an_old_faint_again),
          OUTING(a_catch_spends_the_lantern_pays_like_a_victory_and_joins_with_its_hp),
          OUTING(a_catch_beyond_a_full_party_goes_to_the_lodge_with_the_lanterns_effect),
          OUTING(a_lantern_is_used_up_whatever_the_outcome),
          OUTING(a_wild_defeat_costs_only_friendship_and_the_trainer_wakes_healed_at_the_last_lodge),
          OUTING(when_both_sides_fall_even_a_winner_is_rescued),
          OUTING(the_rival_brings_its_starter_at_the_partys_highest_level_grown_to_match),
          OUTING(the_rival_is_fought_by_rested_copies_and_a_victory_pays),
          OUTING(losing_to_the_rival_costs_nothing_and_the_next_battle_has_a_full_bag),
          OUTING(a_battle_between_players_counts_for_the_trainer_and_leaves_the_party_alone),
          OUTING(a_species_caught_before_earns_no_bonus),
          OUTING(a_duel_pays_by_the_foes_level_a_loss_a_little_and_a_forfeit_nothing),
          OUTING(a_win_by_the_other_sides_forfeit_earns_nothing),
          OUTING(each_monster_pays_by_the_trainers_level_half_when_warded_and_nothing_at_the_last_level),
          OUTING(losing_to_monsters_sends_the_trainer_to_the_lodge_with_everything_kept),
          OUTING(every_64th_step_and_each_new_map_earn_experience),
          OUTING(a_prize_with_a_flag_is_given_for_the_first_win_only),
          OUTING(a_prize_without_a_flag_is_given_for_every_win), OUTING(a_meetings_prize_is_only_for_a_catch),
          OUTING(each_of_the_party_earns_by_its_own_level))
