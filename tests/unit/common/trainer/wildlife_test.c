// The wild creatures that can be seen: who they are, and how they move.
#include "tests/support/test.h"

#include "common/model/roaming.h"
#include "common/trainer/wildlife.h"

static const Map *reeds(void) {
    return content_map(test_content(), "whisper-reeds");
}

typedef struct Sighting {
    Roamer list[ROAMERS_MAX];
    int count;
} Sighting;

static Sighting look(const Wildlife *wildlife, const Map *map) {
    Sighting seen = {0};
    seen.count = wildlife_list(wildlife, test_content(), map, seen.list);
    return seen;
}

static bool is_same(const Roamer *one, const Roamer *other) {
    return one->id == other->id && point_equal(one->home, other->home) &&
           one->creature.species == other->creature.species &&
           one->creature.talent.attack == other->creature.talent.attack;
}

TEST(every_map_with_wild_species_has_roamers_with_homes_of_their_own) {
    const Content *content = test_content();
    Rng rng = rng_from_seed(1);
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        Wildlife wildlife = {0};
        assert_int_equal(wildlife_enter(&wildlife, map, &rng), map->wild_count > 0);
        Sighting seen = look(&wildlife, map);
        assert_int_equal(seen.count > 0, map->wild_count > 0);
        for (int i = 0; i < seen.count; i++) {
            assert_true(roaming_reaches(map, seen.list[i].home, seen.list[i].home));
            assert_true(i == 0 || !point_equal(seen.list[i].home, seen.list[i - 1].home));
        }
    }
}

TEST(a_herd_stays_until_six_other_maps_have_been_entered) {
    const Content *content = test_content();
    for (int away = HERDS_MAX - 1; away <= HERDS_MAX; away++) {
        Wildlife wildlife = {0};
        Rng rng = rng_from_seed(1);
        wildlife_enter(&wildlife, reeds(), &rng);
        assert_false(wildlife_enter(&wildlife, reeds(), &rng));
        Sighting before = look(&wildlife, reeds());
        const Map *map = content->maps;
        for (int entered = 0; entered < away; map++) {
            entered += map != reeds() && wildlife_enter(&wildlife, map, &rng);
        }
        assert_int_equal(look(&wildlife, reeds()).count, 0);
        assert_true(wildlife_enter(&wildlife, reeds(), &rng));
        Sighting after = look(&wildlife, reeds());
        assert_int_equal(is_same(&before.list[0], &after.list[0]), away < HERDS_MAX);
    }
}

TEST(a_meeting_never_drives_off_a_creature_that_may_be_wanted) {
    enum { MEETINGS = 400 };
    Wildlife wildlife = {0};
    Rng rng = rng_from_seed(1);
    SpeciesSet caught = {0};
    species_set_add(&caught, test_species("sodkin")->number);
    species_set_add(&caught, test_species("jackalight")->number);
    wildlife_enter(&wildlife, reeds(), &rng);
    int others_gone = 0;
    int rare = 0;
    unsigned manners = 0;
    for (int meeting = 0; meeting < MEETINGS; meeting++) {
        Sighting before = look(&wildlife, reeds());
        int met = meeting % before.count;
        wildlife_replace(&wildlife, before.list, before.count, met, &caught);
        Sighting after = look(&wildlife, reeds());
        assert_int_not_equal(after.list[met].id, before.list[met].id);
        for (int i = 0; i < before.count; i++) {
            bool has_gone = i != met && !is_same(&before.list[i], &after.list[i]);
            assert_true(!has_gone || before.list[i].creature.species == test_species("sodkin")->number);
            others_gone += has_gone;
        }
        rare += after.list[met].is_rare;
        manners |= 1U << (unsigned)after.list[met].manner;
    }
    assert_in_range(others_gone, 1, MEETINGS);
    assert_in_range(rare, MEETINGS / 50, MEETINGS / 8);
    assert_int_equal(__builtin_popcount(manners), manner_words.count);
}

TEST(a_roamer_is_moonlit_as_often_as_any_wild_creature_and_is_then_rare) {
    enum { EXPECTED = 40 };
    Rng rng = rng_from_seed(1);
    int moonlit = 0;
    for (int herd = 0; herd < EXPECTED * MOONLIT_ODDS / ROAMERS_MAX; herd++) {
        Wildlife wildlife = {0};
        wildlife_enter(&wildlife, reeds(), &rng);
        Sighting seen = look(&wildlife, reeds());
        for (int i = 0; i < seen.count; i++) {
            moonlit += seen.list[i].creature.is_moonlit;
            assert_true(seen.list[i].is_rare || !seen.list[i].creature.is_moonlit);
        }
    }
    assert_in_range(moonlit, EXPECTED / 2, EXPECTED * 3 / 2);
}

static const Point HOME = {10, 10};

static const Map *meadow(void) {
    static Map map;
    if (map.height == 0) {
        map_add_legend(&map, 'w', &(Tile){.ground = GROUND_WILD}, &(Problem){""});
        for (int y = 0; y < 2 * HOME.y; y++) {
            map_add_row(&map, "wwwwwwwwwwwwwwwwwwww", &(Problem){""});
        }
    }
    return &map;
}

// How near it has come to a player who stands still, five steps from its home.
static int distance_after_waiting(Manner manner) {
    Roaming creature = {.manner = manner, .home = HOME, .at = HOME};
    Onlooker player = {.at = {HOME.x - 5, HOME.y}, .heading = WEST};
    Rng rng = rng_from_seed(1);
    for (int beat = 0; beat < 20; beat++) {
        roaming_move(meadow(), &creature, 1, 0, player, &rng);
    }
    return points_apart(creature.at, player.at);
}

TEST(each_manner_keeps_its_own_distance) {
    assert_int_equal(distance_after_waiting(MANNER_DRAWN), 1);
    assert_int_equal(distance_after_waiting(MANNER_CURIOUS), 2);
    assert_int_equal(distance_after_waiting(MANNER_SHY), 5);
    assert_int_equal(distance_after_waiting(MANNER_ASLEEP), 5);
}

// The steps that it takes to walk into it, from five steps off.
static int steps_to_meet(Manner manner, uint64_t seed) {
    Roaming creature = {.manner = manner, .home = HOME, .at = HOME};
    Onlooker player = {.at = {HOME.x - 5, HOME.y}, .has_stepped = true};
    Rng rng = rng_from_seed(seed);
    for (int steps = 1; steps < 30; steps++) {
        Point gap = {creature.at.x - player.at.x, creature.at.y - player.at.y};
        player.heading = gap.x != 0 ? (gap.x > 0 ? EAST : WEST) : (gap.y > 0 ? SOUTH : NORTH);
        player.at = point_toward(player.at, player.heading);
        if (point_equal(player.at, creature.at)) {
            return steps;
        }
        Point from = creature.at;
        roaming_move(meadow(), &creature, 1, 0, player, &rng);
        assert_true(roaming_reaches(meadow(), HOME, creature.at));
        assert_true(point_equal(from, creature.at) ||
                    !point_equal(creature.at, point_toward(player.at, player.heading)));
    }
    return INT32_MAX;
}

TEST(any_creature_can_be_caught_up_with_and_a_shy_one_takes_longer) {
    for (uint64_t seed = 1; seed <= 50; seed++) {
        assert_int_equal(steps_to_meet(MANNER_ASLEEP, seed), 5);
        assert_in_range(steps_to_meet(MANNER_CURIOUS, seed), 2, 5);
        assert_in_range(steps_to_meet(MANNER_DRAWN, seed), 2, 5);
        assert_in_range(steps_to_meet(MANNER_SHY, seed), 6, 5 + SHY_FLIGHTS_MAX);
        assert_in_range(steps_to_meet(MANNER_PROWLING, seed), 2, 29);
    }
}

RUN_TESTS(cmocka_unit_test(a_roamer_is_moonlit_as_often_as_any_wild_creature_and_is_then_rare),
          cmocka_unit_test(every_map_with_wild_species_has_roamers_with_homes_of_their_own),
          cmocka_unit_test(a_herd_stays_until_six_other_maps_have_been_entered),
          cmocka_unit_test(a_meeting_never_drives_off_a_creature_that_may_be_wanted),
          cmocka_unit_test(each_manner_keeps_its_own_distance),
          cmocka_unit_test(any_creature_can_be_caught_up_with_and_a_shy_one_takes_longer))
