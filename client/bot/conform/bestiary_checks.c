// The species. A host may add some, so only the first 151 are required.
#include "client/bot/conform/checks.h"

enum { STANDARD_SPECIES = 151 };

static void species_1_to_151_are_listed_in_order(Exam *exam) {
    const Bestiary *bestiary = CALL(player_account(exam, ANA), bestiary_list, {0});
    expect_between(exam, "The count of species", bestiary->species_count, STANDARD_SPECIES, SPECIES_NUMBER_MAX);
    for (int i = 0; i < bestiary->species_count; i++) {
        int next = i == 0 ? 1 : bestiary->species[i - 1].number + 1;
        expect_between(exam, "The next number", bestiary->species[i].number, next,
                       i < STANDARD_SPECIES ? next : SPECIES_NUMBER_MAX);
    }
}

static void each_species_has_a_figure_and_two_attacks(Exam *exam) {
    Probe *ana = player_account(exam, ANA);
    for (int number = 1; number <= STANDARD_SPECIES; number++) {
        const SpeciesView *species = CALL(ana, bestiary_get, {number});
        expect_number(exam, "The number", species->number, number);
        expect_between(exam, "A catch rate", species->catch_rate, 1, 255);
        EXPECT(exam, species->types_count > 0 && species->figure.rows_count > 0, "%s lacks a type or a figure.",
               species->name);
        EXPECT(exam, species->normal.description[0] != '\0' && species->special.description[0] != '\0',
               "An attack of %s has no sentence.", species->name);
    }
}

static void an_unknown_species_is_not_found(Exam *exam) {
    Probe *ana = player_account(exam, ANA);
    REFUSED(NOT_FOUND, ana, bestiary_get, {0});
    REFUSED(NOT_FOUND, ana, bestiary_get, {INT32_MAX});
}

DEFINE_TOPIC(bestiary, CHECK(species_1_to_151_are_listed_in_order), CHECK(each_species_has_a_figure_and_two_attacks),
             CHECK(an_unknown_species_is_not_found));
