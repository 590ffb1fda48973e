#include "tests/support/specimens.h"

#include <stdio.h>
#include <string.h>

typedef struct Vector {
    Species species;
    int max_hp;
    int hp;
    Lantern lantern;
    int winning_draws;
} Vector;

// The next field of a line of the table, without its decimal point: 52.6 reads as 526.
static int next_number(char **line) {
    char *field = strsep(line, ",\r\n");
    char *point = strchr(field, '.');
    if (point) {
        memmove(point, point + 1, strlen(point));
    }
    int64_t number = 0;
    assert_true(text_to_integer(field, 0, 99999, &number));
    return (int)number;
}

static Vector read_vector(char *line) {
    Vector vector = {0};
    vector.species.catch_rate = next_number(&line);
    vector.species.speed = next_number(&line);
    vector.species.weight_hg = next_number(&line);
    vector.max_hp = next_number(&line);
    vector.hp = next_number(&line);
    const char *name = strsep(&line, ",");
    int lantern = words_find(&lantern_words, name, strlen(name));
    assert_int_not_equal(lantern, WORD_UNKNOWN);
    vector.lantern = (Lantern)lantern;
    vector.winning_draws = next_number(&line);
    vector.species.base.hp = vector.max_hp - 72; // gives that maximum at level 50
    return vector;
}

static bool succeeds(const Vector *vector, int draw) {
    Creature wild = {.level = 50, .hp = vector->hp};
    return catch_attempt(vector->lantern, &wild, &vector->species, draw);
}

TEST(every_vector_has_its_odds_and_turns_at_its_boundary_draw) {
    FILE *file = fopen(TESTS_FOLDER "/vectors/catch.csv", "r");
    assert_non_null(file);
    char line[128];
    assert_non_null(fgets(line, sizeof line, file));
    int rows = 0;
    for (; fgets(line, sizeof line, file); rows++) {
        Vector vector = read_vector(line);
        int odds = catch_odds(vector.lantern, &vector.species, vector.hp, vector.max_hp);
        if (odds != vector.winning_draws) {
            fail_msg("Line %d gives %d winning draws, not %d", rows + 2, odds, vector.winning_draws);
        }
        assert_true(succeeds(&vector, 0));
        assert_true(succeeds(&vector, vector.winning_draws - 1));
        assert_true(vector.winning_draws == 256 || !succeeds(&vector, vector.winning_draws));
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(rows, 544);
}

TEST(a_rate_of_190_at_full_hp_is_caught_by_draws_up_to_63_at_any_level) {
    for (int level = 1; level <= 50; level++) {
        Creature wild = specimen_creature(PLODDER, level);
        assert_true(catch_attempt(LANTERN_PLAIN, &wild, specimen_species(PLODDER), 63));
        assert_false(catch_attempt(LANTERN_PLAIN, &wild, specimen_species(PLODDER), 64));
    }
}

TEST(a_swift_lantern_quadruples_from_a_speed_of_100) {
    assert_int_equal(catch_odds(LANTERN_SWIFT, &(Species){.catch_rate = 90, .speed = 99}, 30, 30), 31);
    assert_int_equal(catch_odds(LANTERN_SWIFT, &(Species){.catch_rate = 90, .speed = 100}, 30, 30), 121);
}

TEST(an_iron_lantern_steps_at_100_200_and_300_kg) {
    static const int odds_by_weight[][2] = {{999, 24},  {1000, 31}, {1999, 31}, {2000, 37},
                                            {2999, 37}, {3000, 41}, {99999, 41}};
    for (int i = 0; i < COUNT_OF(odds_by_weight); i++) {
        Species species = {.catch_rate = 90, .weight_hg = odds_by_weight[i][0]};
        assert_int_equal(catch_odds(LANTERN_IRON, &species, 30, 30), odds_by_weight[i][1]);
    }
}

TEST(only_hearth_and_dew_change_the_creature_and_only_when_they_catch) {
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        Creature wild = specimen_creature(PLODDER, SPECIMEN_LEVEL);
        wild.hp = 90;
        assert_int_equal(catch_attempt(lantern, &wild, specimen_species(PLODDER), 255), lantern == LANTERN_STAR);
        assert_int_equal(wild.hp, 90);
        assert_int_equal(wild.friendship, 70);
        assert_true(catch_attempt(lantern, &wild, specimen_species(PLODDER), 0));
        assert_int_equal(wild.hp, lantern == LANTERN_DEW ? 100 : 90);
        assert_int_equal(wild.friendship, lantern == LANTERN_HEARTH ? 200 : 70);
    }
}

RUN_TESTS(cmocka_unit_test(every_vector_has_its_odds_and_turns_at_its_boundary_draw),
          cmocka_unit_test(a_rate_of_190_at_full_hp_is_caught_by_draws_up_to_63_at_any_level),
          cmocka_unit_test(a_swift_lantern_quadruples_from_a_speed_of_100),
          cmocka_unit_test(an_iron_lantern_steps_at_100_200_and_300_kg),
          cmocka_unit_test(only_hearth_and_dew_change_the_creature_and_only_when_they_catch))
