// The rules that the built-in roster keeps, beyond those that any content must.
#include "tests/support/sparring.h"
#include "tests/support/test.h"

#include "common/base/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define EACH_SPECIES() \
    for (const Species *species = content_species(test_content(), 1); species; \
         species = content_species(test_content(), species->number + 1))

#define assert_of(species, holds) \
    if (!(holds)) { \
        fail_msg("For %s this is false: %s", (species)->name, #holds); \
    }

TEST(there_are_151_numbered_from_1) {
    const Content *content = test_content();
    assert_int_equal(content->species_count, 151);
    for (int i = 0; i < content->species_count; i++) {
        assert_int_equal(content->species[i]->number, i + 1);
    }
}

TEST(every_type_has_at_least_six_species) {
    for (Type type = 0; type < TYPE_COUNT; type++) {
        int count = 0;
        EACH_SPECIES () {
            count += species_has_type(species, type);
        }
        assert_in_range(count, 6, 151);
    }
}

static void assert_differ(const char *a, const char *b) {
    if (strcasecmp(a, b) == 0) {
        fail_msg("\"%s\" is used twice.", a);
    }
}

TEST(no_name_attack_sentence_or_lore_is_used_twice) {
    enum { TEXTS_EACH = 6 };
    const char *texts[151 * TEXTS_EACH];
    int count = 0;
    EACH_SPECIES () {
        const char *own[TEXTS_EACH] = {species->name,         species->lore,
                                       species->normal.name,  species->normal.description,
                                       species->special.name, species->special.description};
        memcpy(texts + count, own, sizeof own);
        count += TEXTS_EACH;
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            assert_differ(texts[i], texts[j]);
        }
    }
}

static int count_sentences(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += strchr(".!?", *text) && (text[1] == '\0' || strchr(" \"'", text[1]));
    }
    return count;
}

TEST(each_has_two_or_three_sentences_of_lore_and_values_in_their_bands) {
    EACH_SPECIES () {
        const int values[] = {species->base.hp, species->base.attack, species->base.defense, species->speed};
        for (int i = 0; i < COUNT_OF(values); i++) {
            assert_of(species, values[i] >= 30 && values[i] <= 130);
        }
        assert_of(species, count_sentences(species->lore) == 2 || count_sentences(species->lore) == 3);
        assert_of(species, count_sentences(species->normal.description) == 1);
        assert_of(species, count_sentences(species->special.description) == 1);
        assert_of(species, species->catch_rate >= 25 || (species->catch_rate == 3 && species->number >= RARITIES_FROM));
    }
}

// What an attack with each effect is worth to a final stage. An earlier stage has less, and balancing trims the rest.
static bool is_near_its_price(const Attack *attack) {
    static const int prices[EFFECT_COUNT] = {
        [EFFECT_DART] = 43,    [EFFECT_PRY] = 59,   [EFFECT_WAYLAY] = 58, [EFFECT_RETORT] = 52,
        [EFFECT_SIP] = 47,     [EFFECT_SLIP] = 60,  [EFFECT_STOKE] = 49,  [EFFECT_SOOT] = 47,
        [EFFECT_HEAVE] = 149,  [EFFECT_FUSE] = 74,  [EFFECT_AWNING] = 71, [EFFECT_SHARE] = 86,
        [EFFECT_TETHER] = 103, [EFFECT_SNUFF] = 65, [EFFECT_HUSH] = 100,  [EFFECT_FLARE] = 76,
    };
    int price = prices[attack->effect];
    return abs(attack->power - price) * 100 <= price * 40;
}

TEST(the_starters_are_plain_and_every_other_species_has_a_whole_kit) {
    EACH_SPECIES () {
        bool is_plain = species->is_starter;
        assert_of(species, (species->normal.effect == EFFECT_NONE) == is_plain);
        assert_of(species, (species->special.effect == EFFECT_NONE) == is_plain);
        assert_of(species, (species->trait == TRAIT_NONE) == is_plain);
        if (is_plain) {
            assert_of(species, abs(species->normal.power - 40) <= 6 && abs(species->special.power - 70) <= 8);
        } else {
            assert_of(species, is_near_its_price(&species->normal) && is_near_its_price(&species->special));
        }
    }
}

enum { KIT_PARTS = 3 };

static int count_shared_parts(const Species *a, const Species *b) {
    return (a->normal.effect == b->normal.effect) + (a->special.effect == b->special.effect) + (a->trait == b->trait);
}

TEST(no_two_species_share_a_kit_but_the_starters) {
    EACH_SPECIES () {
        for (int other = 1; other < species->number && !species->is_starter; other++) {
            assert_of(species, count_shared_parts(species, content_species(test_content(), other)) < KIT_PARTS);
        }
    }
}

TEST(every_effect_and_trait_is_on_10_to_28_species_and_at_least_5_final_stages) {
    for (Effect effect = EFFECT_NONE + 1; effect < EFFECT_COUNT; effect++) {
        int count = 0;
        int final_count = 0;
        EACH_SPECIES () {
            bool has_it = species->normal.effect == effect || species->special.effect == effect;
            count += has_it;
            final_count += has_it && !species->growth.into;
        }
        assert_in_range(count, 10, 28);
        assert_in_range(final_count, 5, count);
    }
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        int count = 0;
        int final_count = 0;
        EACH_SPECIES () {
            count += species->trait == trait;
            final_count += species->trait == trait && !species->growth.into;
        }
        assert_in_range(count, 10, 28);
        assert_in_range(final_count, 5, count);
    }
}

TEST(growing_keeps_two_parts_of_a_kit_and_brings_one_new) {
    EACH_SPECIES () {
        if (species->growth.into && !species->is_starter) {
            assert_of(species, count_shared_parts(species, species->growth.into) == KIT_PARTS - 1);
        }
    }
}

TEST(each_has_a_temper_and_a_rarity_never_bolts) {
    EACH_SPECIES () {
        assert_of(species, species->temper != TEMPER_CALM);
        assert_of(species, species->is_rare == (species->number >= RARITIES_FROM));
        assert_of(species, !species->is_rare || species->temper == TEMPER_FIERCE);
    }
}

// On the full grid, placed as the game places it.
static bool covers(const Figure *figure, int x, int y) {
    return figure_pixel(figure, x - (FIGURE_WIDTH_MAX - figure->width) / 2, y - (FIGURE_HEIGHT_MAX - figure->height)) !=
           TRANSPARENT;
}

static int count_pixels(const Figure *figure) {
    int count = 0;
    for (int i = 0; i < FIGURE_WIDTH_MAX * FIGURE_HEIGHT_MAX; i++) {
        count += covers(figure, i % FIGURE_WIDTH_MAX, i / FIGURE_WIDTH_MAX);
    }
    return count;
}

TEST(a_later_stage_follows_its_earlier_and_is_larger_and_stronger) {
    int by_cause[2] = {0};
    EACH_SPECIES () {
        const Species *later = species->growth.into;
        if (later) {
            by_cause[species->growth.cause]++;
            assert_of(later, later->number == species->number + 1);
            assert_of(later, count_pixels(later->figure) > count_pixels(species->figure));
            assert_of(later, later->base.hp >= species->base.hp && later->base.attack >= species->base.attack &&
                                 later->base.defense >= species->base.defense);
            assert_of(later, (later->female_percent == GENDERLESS) == (species->female_percent == GENDERLESS));
        }
        assert_of(species, species->number < RARITIES_FROM || (!later && !species->grows_from));
    }
    assert_true(by_cause[GROWS_BY_LEVEL] > 0 && by_cause[GROWS_BY_FRIENDSHIP] > 0);
}

TEST(no_two_silhouettes_are_alike) {
    enum { PIXELS = FIGURE_WIDTH_MAX * FIGURE_HEIGHT_MAX, DIFFERENT_PIXELS_MIN = 30 };
    static bool masks[151 + 1][PIXELS];
    EACH_SPECIES () {
        assert_of(species, species->figure->colour_count >= 6 && count_pixels(species->figure) >= 100);
        for (int i = 0; i < PIXELS; i++) {
            masks[species->number][i] = covers(species->figure, i % FIGURE_WIDTH_MAX, i / FIGURE_WIDTH_MAX);
        }
        for (int other = 1; other < species->number; other++) {
            int different = 0;
            for (int i = 0; i < PIXELS; i++) {
                different += masks[other][i] != masks[species->number][i];
            }
            assert_of(species, different >= DIFFERENT_PIXELS_MIN);
        }
    }
}

static const Sparrer GREEDY = {.controller = CONTROLLER_GREEDY};

TEST(each_final_stage_wins_35_to_65_percent) {
    Entries entries = final_stages(test_content());
    SparringScore scores[SPECIES_NUMBER_MAX + 1] = {0};
    Rng rng = rng_from_seed(1);
    spar_at_random(test_content(), GREEDY, 6000, &rng, scores);
    for (int i = 0; i < entries.count; i++) {
        double percent = score_percent(&scores[entries.species[i]->number]);
        assert_of(entries.species[i], percent >= 35 && percent <= 65);
    }
}

TEST(no_starter_leads_another_by_more_than_five_points) {
    const Content *content = test_content();
    double percents[STARTER_COUNT];
    for (int i = 0; i < STARTER_COUNT; i++) {
        SparringScore score = spar_with(content, final_stage_of(content->starters[i]), GREEDY, 1500);
        percents[i] = score_percent(&score);
    }
    for (int i = 0; i < STARTER_COUNT; i++) {
        assert_true(fabs(percents[i] - percents[(i + 1) % STARTER_COUNT]) <= 5);
    }
}

RUN_TESTS(cmocka_unit_test(there_are_151_numbered_from_1), cmocka_unit_test(every_type_has_at_least_six_species),
          cmocka_unit_test(no_name_attack_sentence_or_lore_is_used_twice),
          cmocka_unit_test(each_has_two_or_three_sentences_of_lore_and_values_in_their_bands),
          cmocka_unit_test(the_starters_are_plain_and_every_other_species_has_a_whole_kit),
          cmocka_unit_test(no_two_species_share_a_kit_but_the_starters),
          cmocka_unit_test(every_effect_and_trait_is_on_10_to_28_species_and_at_least_5_final_stages),
          cmocka_unit_test(growing_keeps_two_parts_of_a_kit_and_brings_one_new),
          cmocka_unit_test(each_has_a_temper_and_a_rarity_never_bolts),
          cmocka_unit_test(a_later_stage_follows_its_earlier_and_is_larger_and_stronger),
          cmocka_unit_test(no_two_silhouettes_are_alike), cmocka_unit_test(each_final_stage_wins_35_to_65_percent),
          cmocka_unit_test(no_starter_leads_another_by_more_than_five_points))
