#include "tests/support/specimens.h"

static Trainer new_trainer(uint64_t seed) {
    Rng rng = rng_from_seed(seed);
    return trainer_create(7, (Fighter){0}, "Rook", specimen_content(), &rng);
}

static const char *lanterns_of(const Trainer *trainer) {
    static char text[128];
    text[0] = '\0';
    for (int i = 0; i < trainer->lantern_count; i++) {
        text_append(text, sizeof text, "%s%s", i > 0 ? " " : "", words_at(&lantern_words, (int)trainer->lanterns[i]));
    }
    return text;
}

TEST(a_new_trainer_has_one_lantern_of_each_kind_and_no_room_for_a_ninth) {
    Trainer trainer = new_trainer(1);
    assert_false(trainer_add_lantern(&trainer, LANTERN_PLAIN));
    assert_string_equal(lanterns_of(&trainer), "plain bright radiant star swift iron hearth dew");
}

TEST(the_named_rival_draws_any_of_the_three_starters_alike) {
    int counts[SPECIES_NUMBER_MAX + 1] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Trainer trainer = new_trainer(seed);
        assert_string_equal(trainer.rival.name, "Rook");
        counts[trainer.rival.species]++;
    }
    assert_in_range(counts[test_species("kilnip")->number], 900, 1100);
    assert_in_range(counts[test_species("ewerling")->number], 900, 1100);
    assert_in_range(counts[test_species("thatchet")->number], 900, 1100);
}

TEST(a_lantern_is_spent_once) {
    Trainer trainer = new_trainer(1);
    assert_true(trainer_spend_lantern(&trainer, LANTERN_RADIANT));
    assert_true(trainer_spend_lantern(&trainer, LANTERN_DEW));
    assert_false(trainer_spend_lantern(&trainer, LANTERN_DEW));
    assert_string_equal(lanterns_of(&trainer), "plain bright star swift iron hearth");
}

TEST(restocking_gives_the_best_spares_and_then_plain_lanterns) {
    Trainer trainer = new_trainer(1);
    trainer_spend_lantern(&trainer, LANTERN_BRIGHT);
    trainer_restock(&trainer);
    assert_string_equal(lanterns_of(&trainer), "plain plain radiant star swift iron hearth dew");
    trainer.spares[LANTERN_DEW] = 2;
    trainer.spares[LANTERN_STAR] = 1;
    trainer_restock(&trainer);
    assert_string_equal(lanterns_of(&trainer), "radiant star star swift iron hearth dew dew");
    trainer.lantern_count = 0;
    trainer_restock(&trainer);
    assert_string_equal(lanterns_of(&trainer), "plain plain plain plain plain plain plain dew");
    Pack pack = trainer_pack(&trainer, &(Collection){0});
    assert_memory_equal(pack.lanterns, ((int[]){7, 0, 0, 0, 0, 0, 0, 1}), sizeof pack.lanterns);
}

TEST(a_party_holds_four_and_the_lodge_five_thousand_more) {
    Keeper keeper = keeper_of(SPECIMENS(EMBER));
    Creature creature = specimen_creature(DRIP, 5);
    for (creature.id = 2; creature.id <= 5004; creature.id++) {
        assert_false(trainer_pack(&keeper.trainer, &keeper.collection).lodge_is_full);
        bool joined = trainer_keep(&keeper.trainer, &keeper.collection, &creature);
        assert_int_equal(joined, creature.id <= 4);
    }
    assert_true(trainer_pack(&keeper.trainer, &keeper.collection).lodge_is_full);
    assert_int_equal(trainer_party_slot(&keeper.trainer, 4), 3);
    assert_int_equal(trainer_party_slot(&keeper.trainer, 5), NOT_IN_PARTY);
    assert_int_equal(species_set_count(&keeper.trainer.caught), 2);
    collection_free(&keeper.collection);
}

TEST(every_64th_step_raises_the_friendship_of_the_party_only) {
    Keeper keeper = keeper_of(SPECIMENS(EMBER, EMBER, EMBER, EMBER, DRIP));
    for (int step = 1; step <= 130; step++) {
        assert_int_equal(trainer_travel(&keeper.trainer, &keeper.collection), step == 64 || step == 128);
    }
    assert_int_equal(keeper_creature(&keeper, 4)->friendship, 72);
    assert_int_equal(keeper_creature(&keeper, 5)->friendship, 70);
    collection_free(&keeper.collection);
}

TEST(a_trainer_whose_last_lodge_is_gone_wakes_on_the_start_map) {
    Trainer trainer = new_trainer(1);
    text_copy(trainer.lodge_map, sizeof trainer.lodge_map, "test-sunken");
    assert_string_equal(trainer_lodge(&trainer, specimen_content()).map, specimen_content()->start.map);
}

TEST(a_prize_lantern_takes_a_plain_ones_place_or_waits_at_the_lodge) {
    Trainer trainer = new_trainer(1);
    for (int flag = 1; flag <= 3; flag++) {
        Prize prize = {.flag = flag, .has_lantern = true, .lantern = LANTERN_STAR};
        assert_int_equal(trainer_take_prize(&trainer, prize), flag == 1 ? AWARD_IN_HAND : AWARD_AT_LODGE);
        assert_int_equal(trainer_take_prize(&trainer, prize), AWARD_NONE);
        assert_string_equal(lanterns_of(&trainer), "bright radiant star star swift iron hearth dew");
        assert_int_equal(trainer.spares[LANTERN_STAR], flag - 1);
    }
    flags_free(&trainer.flags);
}

RUN_TESTS(cmocka_unit_test(a_new_trainer_has_one_lantern_of_each_kind_and_no_room_for_a_ninth),
          cmocka_unit_test(the_named_rival_draws_any_of_the_three_starters_alike),
          cmocka_unit_test(a_lantern_is_spent_once),
          cmocka_unit_test(restocking_gives_the_best_spares_and_then_plain_lanterns),
          cmocka_unit_test(a_party_holds_four_and_the_lodge_five_thousand_more),
          cmocka_unit_test(every_64th_step_raises_the_friendship_of_the_party_only),
          cmocka_unit_test(a_trainer_whose_last_lodge_is_gone_wakes_on_the_start_map),
          cmocka_unit_test(a_prize_lantern_takes_a_plain_ones_place_or_waits_at_the_lodge))
