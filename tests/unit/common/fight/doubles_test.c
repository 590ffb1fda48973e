// Double battles from their set-up to what they leave with each trainer.
#include "common/fight/doubles.h"
#include "common/fight/picking.h"
#include "common/trainer/aftermath.h"
#include "tests/support/bout.h"

static Keeper keepers[2];
static Participant friends[2];
static Rng rng;
static Happenings last;

static int gather(void **state) {
    (void)state;
    rng = rng_from_seed(1);
    keepers[0] = keeper_of(SPECIMENS(EMBER, DRIP, SPRIG));
    keepers[1] = keeper_of(SPECIMENS(MOSSFLY, STEAM, PLODDER, GRUB));
    keepers[1].trainer.id++;
    for (int i = 0; i < 2; i++) {
        friends[i] = keeper_participant(&keepers[i]);
    }
    return 0;
}

static int part(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        collection_free(&keepers[i].collection);
        flags_free(&keepers[i].trainer.flags);
    }
    return 0;
}

#define TOGETHER(name) cmocka_unit_test_setup_teardown(name, gather, part)

static void begin(Fight *fight) {
    last.count = 0;
    fight_begin(fight, specimen_content(), &last);
}

// Each seat takes the first of its choices, until the fight ends or only the computer is left to play.
static void play_plainly(Fight *fight) {
    for (SeatId seat = 0; !fight_is_over(fight); seat = (seat + 1) % fight->seat_count) {
        Choices choices = fight_choices(fight, specimen_content(), seat, &(Pack){0});
        last.count = 0;
        if (choices.count > 0 && fight->seats[seat].controller == CONTROLLER_PLAYER) {
            assert_int_equal(fight_choose(fight, specimen_content(), seat, choices.list[0], &(Pack){0}, &last),
                             REFUSAL_NONE);
        } else {
            fight_continue(fight, specimen_content(), &last);
        }
    }
}

static void assert_party(const Fight *fight, SeatId seat, Specimens expected) {
    for (int slot = 0; slot <= PARTY_MAX; slot++) {
        bool is_there = slot < fight_lineup(fight, seat).size;
        assert_int_equal(is_there ? fight_creature(fight, seat, slot)->species : 0, expected.list[slot]);
    }
}

TEST(friends_bring_two_each_and_a_host_makes_up_the_numbers_with_its_own_kind) {
    for (int i = 0; i < specimen_content()->species_count; i++) {
        const Species *own = specimen_content()->species[i];
        Roster roster = {.species = {own->number}, .levels = {17}, .count = 1, .controller = CONTROLLER_RANDOM};
        Fight fight = setup_double_roster_battle(friends, 2, &roster, "Host", specimen_content(), &rng);
        assert_party(&fight, 1, SPECIMENS(EMBER, DRIP, MOSSFLY, STEAM));
        assert_true(fight_owns(&fight, 1, 2) && !fight_owns(&fight, 1, 1) && !fight_owns(&fight, 0, 2));
        assert_int_equal(fight_lineup(&fight, 2).size, PARTY_MAX);
        for (int slot = 1; slot < PARTY_MAX; slot++) {
            Contender extra = fight_contender(&fight, specimen_content(), 2, slot);
            assert_int_equal(extra.level, 17);
            assert_true(extra.species->types[0] == own->types[0] || extra.species->types[1] == own->types[0]);
            assert_true(!extra.species->is_rare || extra.species == own);
        }
    }
}

static void reckon(const Fight *fight, SeatId seat, Keeper *keeper) {
    Happenings own = last;
    assert_int_equal(fight_result(fight, seat), RESULT_WON);
    aftermath_apply(fight, seat, (PlayerRecords){&keeper->trainer, &keeper->collection, 0}, specimen_content(), &own);
}

TEST(each_friend_earns_what_they_would_have_alone_for_their_whole_party) {
    Roster roster = {.species = {GRUB, GRUB}, .levels = {4, 5}, .count = 2, .controller = CONTROLLER_RANDOM};
    Keeper alone = keeper_of(SPECIMENS(EMBER));
    Fight single = setup_roster_battle(keeper_participant(&alone), &roster, "Host", specimen_content(), &rng);
    begin(&single);
    play_plainly(&single);
    reckon(&single, 0, &alone);
    const Creature *expected = keeper_creature(&alone, 1);
    assert_true(expected->experience > 0);

    Fight fight = setup_double_roster_battle(friends, 2, &roster, "Host", specimen_content(), &rng);
    begin(&fight);
    play_plainly(&fight);
    for (SeatId seat = 0; seat < 2; seat++) {
        reckon(&fight, seat, &keepers[seat]);
        assert_int_equal(keepers[seat].trainer.fighter.experience, alone.trainer.fighter.experience);
        for (CreatureId id = 1; id <= keepers[seat].trainer.party_count; id++) {
            assert_int_equal(keeper_creature(&keepers[seat], id)->experience, expected->experience);
            assert_int_equal(keeper_creature(&keepers[seat], id)->friendship, expected->friendship);
        }
    }
    collection_free(&alone.collection);
}

TEST(levelling_one_friend_leaves_the_other_as_they_were) {
    keepers[0].trainer.party_count = 1;
    Fight fight = setup_double_player_battle(friends, 2, &friends[1], 1, specimen_content(), &rng);
    assert_party(&fight, 0, SPECIMENS(EMBER, MOSSFLY, STEAM));
    fight_level_seat(&fight, 0, &(SpeciesList){{MOTH, PUPA, GRUB, DRIP}, 4}, specimen_content());
    assert_party(&fight, 0, SPECIMENS(MOTH, PUPA, MOSSFLY, STEAM));
    assert_int_equal(fight_creature(&fight, 1, 2)->level, SPECIMEN_LEVEL);
    fight_level_seat(&fight, 1, &(SpeciesList){0}, specimen_content());
    assert_int_equal(fight_creature(&fight, 1, 2)->level, LEVELLED_CREATURE_LEVEL);
    fight_level_seat(&fight, 2, &(SpeciesList){{MOTH, PUPA, GRUB}, 3}, specimen_content());
    assert_party(&fight, 2, SPECIMENS(MOTH, PUPA, GRUB));
    assert_int_equal(fight_brought_team(&fight, 0).count, 2);
    assert_int_equal(fight_brought_team(&fight, 1).count, 0);
    begin(&fight);
    assert_int_equal(fight_occupant(&fight, 2).id.slot, 2);
    assert_true(fight_reconcile(&fight, specimen_content()));
    fight.seats[1].team = TEAM_SECOND;
    assert_false(fight_reconcile(&fight, specimen_content()));
}

TEST(in_a_format_the_first_two_picks_lead) {
    Fight fight = setup_double_player_battle(&friends[0], 1, &friends[1], 1, specimen_content(), &rng);
    SpeciesList team = {{PLODDER, EMBER, DRIP, SPRIG, MOSSFLY, STEAM}, 6};
    for (SeatId seat = 0; seat < 2; seat++) {
        fight_show_team(&fight, seat, &team, &(Format){.id = 1, .party_max = 4, .level = 30}, specimen_content());
    }
    begin(&fight);
    for (int i = 0; i < 2 * PARTY_MAX; i++) {
        Choice pick = {.action = ACTION_PICK, .target.slot = 5 - i / 2};
        assert_int_equal(fight_choose(&fight, specimen_content(), i % 2, pick, &(Pack){0}, &last), REFUSAL_NONE);
    }
    SpeciesList out = fight_seen_team(&fight, 1);
    assert_true(out.count == 2 && out.species[0] == STEAM && out.species[1] == MOSSFLY);
    play_plainly(&fight);
}

TEST(every_grade_can_take_over_a_friends_seat_in_parties_of_any_size) {
    for (int i = 0; i < 12; i++) {
        Controller grade = (Controller)(CONTROLLER_RANDOM + i % CONTROLLER_MASTER);
        keepers[0].trainer.party_count = 1 + i % 3;
        Fight fight = setup_double_player_battle(friends, 2, friends, 1 + i / 6, specimen_content(), &rng);
        begin(&fight);
        fight_set_controller(&fight, i % 2, grade);
        play_plainly(&fight);
        assert_int_not_equal(fight_result(&fight, 0), fight_result(&fight, 2));
        assert_int_equal(fight_result(&fight, 0), fight_result(&fight, 1));
    }
}

RUN_TESTS(TOGETHER(friends_bring_two_each_and_a_host_makes_up_the_numbers_with_its_own_kind),
          TOGETHER(each_friend_earns_what_they_would_have_alone_for_their_whole_party),
          TOGETHER(levelling_one_friend_leaves_the_other_as_they_were), TOGETHER(in_a_format_the_first_two_picks_lead),
          TOGETHER(every_grade_can_take_over_a_friends_seat_in_parties_of_any_size))
