// A new trainer. These run before any check that fights or trades.
#include "client/bot/conform/checks.h"

static const TrainerView *trainer_of(Exam *exam, Who who) {
    return CALL(player_trainer(exam, who), trainer_get, {0});
}

static void the_census_counts_a_new_trainer(Exam *exam) {
    Probe *probe = probe_greet(exam);
    const CensusView *before = CALL(probe, server_census, {0});
    player_trainer(exam, BO);
    const CensusView *after = CALL(probe, server_census, {0});
    EXPECT(exam, after->races.dwarf > before->races.dwarf && after->archetypes.warrior > before->archetypes.warrior,
           "A new dwarf warrior was not counted.");
}

static void the_default_is_an_elf_mage_named_as_the_account(Exam *exam) {
    const TrainerView *ana = trainer_of(exam, ANA);
    expect_text(exam, "The name", ana->name, exam->accounts[ANA].name);
    expect_text(exam, "The race", race_words.list[ana->race], "elf");
    expect_text(exam, "The archetype", archetype_words.list[ana->archetype], "mage");
}

static void life_is_full_at_half_the_limit_of_the_race(Exam *exam) {
    static const int halves[WHO_COUNT] = {[ANA] = 99 / 2, [BO] = 80 / 2, [CY] = 60 / 2};
    for (Who who = 0; who < WHO_COUNT; who++) {
        const TrainerView *trainer = trainer_of(exam, who);
        expect_number(exam, "max_life", trainer->max_life, halves[who]);
        expect_number(exam, "life", trainer->life, halves[who]);
    }
}

static void rolls_are_from_1_to_10_and_energy_suits_the_archetype(Exam *exam) {
    for (Who who = 0; who < WHO_COUNT; who++) {
        const TrainerView *trainer = trainer_of(exam, who);
        expect_between(exam, "strength", trainer->strength, 1, 10);
        expect_between(exam, "defense", trainer->defense, 1, 10);
        expect_between(exam, "dexterity", trainer->dexterity, 1, 10);
        expect_between(exam, "energy", trainer->energy.amount, 1, 10);
        expect_text(exam, "The energy", energy_type_words.list[trainer->energy.type], who == BO ? "stamina" : "mana");
    }
}

static void a_trainer_starts_with_one_of_each_lantern(Exam *exam) {
    const TrainerView *ana = trainer_of(exam, ANA);
    int carried[LANTERN_COUNT] = {0};
    for (int i = 0; i < ana->lanterns_count; i++) {
        carried[ana->lanterns[i]]++;
    }
    for (Lantern kind = 0; kind < LANTERN_COUNT; kind++) {
        EXPECT(exam, carried[kind] == 1, "There are %d %s lanterns.", carried[kind], lantern_words.list[kind]);
    }
}

static void the_starter_is_of_level_5_and_of_its_type_alone(Exam *exam) {
    static const Type types[WHO_COUNT] = {[ANA] = TYPE_FIRE, [BO] = TYPE_WATER, [CY] = TYPE_PLANT};
    for (Who who = 0; who < WHO_COUNT; who++) {
        Probe *player = player_trainer(exam, who);
        const TrainerView *trainer = CALL(player, trainer_get, {0});
        EXPECT(exam, trainer->party_count == 1 && trainer->companions_count == 1, "The party is not one creature.");
        const CreatureView *starter = &trainer->companions[0];
        const SpeciesView *species = CALL(player, bestiary_get, {starter->species});
        expect_number(exam, "The level", starter->level, 5);
        expect_number(exam, "Friendship", starter->friendship, 70);
        expect_text(exam, "The name", starter->name, species->name);
        EXPECT(exam,
               species->types_count == 1 && species->types[0] == types[who] && species->normal.type == types[who] &&
                   species->special.type == types[who],
               "%s and its attacks are not %s alone.", species->name, type_words.list[types[who]]);
    }
}

static void an_account_has_one_trainer(Exam *exam) {
    REFUSED(TRAINER_EXISTS, player_trainer(exam, ANA), trainer_create, {.starter = STARTER_WATER, .rival = "Other"});
}

DEFINE_TOPIC(trainer, CHECK(the_census_counts_a_new_trainer), CHECK(the_default_is_an_elf_mage_named_as_the_account),
             CHECK(life_is_full_at_half_the_limit_of_the_race),
             CHECK(rolls_are_from_1_to_10_and_energy_suits_the_archetype),
             CHECK(a_trainer_starts_with_one_of_each_lantern), CHECK(the_starter_is_of_level_5_and_of_its_type_alone),
             CHECK(an_account_has_one_trainer));
