// Finding the way about the valley: the guide to the goal, the lie of the land, and how hard its fights are.
#include "common/story/gazetteer.h"
#include "common/story/guide.h"
#include "common/story/progress.h"
#include "common/trainer/danger.h"
#include "tests/support/test.h"

static const Map *map_of(const char *key) {
    return content_map(test_content(), key);
}

TEST(the_guide_leads_on_from_each_map_and_round_a_shut_gate) {
    const Content *content = test_content();
    FlagSet flags = {0};
    Place place = content->start;
    Guide guide = guide_to_goal(content, &flags, &place);
    assert_string_equal(guide.person->name, "Paddler Pim");
    assert_string_equal(guide.leg.exit->to.map, "whisper-reeds");
    place = guide.leg.exit->to;
    guide = guide_to_goal(content, &flags, &place);
    assert_null(guide.leg.exit);
    assert_ptr_equal(guide.leg.person, guide.person);
    assert_int_equal(errand_at(guide.person, &flags), ERRAND_BATTLE);

    // The reeds have an exit to the chapel, but it ends at a gate.
    flags_add(&flags, name_hash("fen-pim"));
    assert_string_equal(guide_to_goal(content, &flags, &place).leg.exit->to.map, "fen-cuttings");
    Leg leg;
    assert_true(ways_leg_to_map(content, &flags, &place, map_of("fen-chapel"), &leg));
    assert_string_equal(leg.exit->to.map, "fen-cuttings");
    assert_false(ways_leg_to_map(content, &flags, &place, map_of("wood-entry"), &leg));
    flags_free(&flags);
}

// As a player would who is left to work something out. False if this map has nothing new within reach.
static bool try_something_here(const Place *place, FlagSet *flags) {
    const Map *map = map_of(place->map);
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        FlagId flag = scene_of(person, flags)->prize.flag;
        if (flag != 0 && !flags_have(flags, flag) && ways_lead_to_person(map, flags, place->at, person)) {
            return flags_add(flags, flag);
        }
    }
    return false;
}

TEST(following_the_guide_finishes_the_story) {
    enum { STEPS_MAX = 600 };
    const Content *content = test_content();
    FlagSet flags = {0};
    Place place = content->start;
    for (int step = 0; next_goal(content, &flags); step++) {
        Guide guide = guide_to_goal(content, &flags, &place);
        assert_true(step < STEPS_MAX);
        if (guide.leg.exit) {
            place = guide.leg.exit->to;
        } else if (guide.leg.person) {
            assert_true(ways_lead_to_person(map_of(place.map), &flags, place.at, guide.leg.person));
            assert_true(flags_add(&flags, scene_of(guide.leg.person, &flags)->prize.flag));
        } else if (!try_something_here(&place, &flags)) {
            fail_msg("The guide leaves the player in %s, short of: %s", place.map, next_goal(content, &flags)->text);
        }
    }
    flags_free(&flags);
}

static const LaidPlace *laid(const Gazetteer *gazetteer, const char *key) {
    assert_int_not_equal(gazetteer_find(gazetteer, key), OFF_CHART);
    return &gazetteer->places[gazetteer_find(gazetteer, key)];
}

#define MEADOW(name, y) \
    "name: " name "\nlegend: . | grass\nexit: 3 1 | tallowmere | 1 " y "\nentrance: 2 1 | tallowmere | 0 " y \
    " | road\ngrid:\n....\n....\n....\n"

TEST(every_map_has_a_square_of_its_own_or_lies_inside_one_and_so_do_a_hosts) {
    const ContentFile files[] = {{"maps/near.txt", bytes_of_text(MEADOW("Near", "12"))},
                                 {"maps/next.txt", bytes_of_text(MEADOW("Next", "10"))}};
    Problem problem;
    Content *content = content_load((ContentFiles){files, COUNT_OF(files)}, &problem);
    assert_non_null(content);
    Gazetteer *all = NEW(Gazetteer);
    gazetteer_lay_out(all, content, content_map(content, "fell-gate"));
    assert_int_equal(all->count, content->map_count);
    for (const LaidPlace *place = all->places; place < all->places + all->count; place++) {
        int in_the_open = 0;
        for (const LaidPlace *other = all->places; other < all->places + all->count; other++) {
            in_the_open += !other->is_inside && point_equal(other->square, place->square);
        }
        assert_int_equal(in_the_open, 1);
        Point before = all->places[place->reached_from].square;
        assert_true(abs(before.x - place->square.x) + abs(before.y - place->square.y) <= 1);
        assert_true(place->square.x >= 0 && place->square.y >= 0);
    }
    Point start = laid(all, "tallowmere")->square;
    assert_true(point_equal(laid(all, "whisper-reeds")->square, (Point){start.x + 1, start.y}));
    assert_int_equal(laid(all, "near")->square.x, start.x - 1);
    assert_int_equal(laid(all, "fen-hollow")->kind, PLACE_HOLLOW);
    assert_true(point_equal(laid(all, "fen-hollow")->square, laid(all, "fen-chapel")->square));
    free(all);
    content_free(content);
}

static Danger danger_for(int creature_level, int trainer_level, SceneFight fight, bool is_warded) {
    Rng rng = rng_from_seed(3);
    Trainer trainer = {.fighter = fighter_of_average_rolls(RACE_ELF, ARCHETYPE_MAGE, trainer_level)};
    Collection collection = {0};
    Creature creature = creature_create(test_species("kilnip"), creature_level, &rng);
    creature.id = 1;
    trainer_keep(&trainer, &collection, &creature);
    Participant participant = {.name = "Ana", .trainer = &trainer, .collection = &collection};
    Danger danger = danger_of(participant, &fight, is_warded, test_content());
    collection_free(&collection);
    return danger;
}

TEST(a_fight_grows_easier_as_the_player_grows) {
    SceneFight battle = {
        .roster = {
            .species = {test_species("kilnip")->number}, .levels = {20}, .count = 1, .controller = CONTROLLER_GREEDY}};
    assert_int_equal(danger_for(10, 1, battle, false), DANGER_DIRE);
    assert_int_equal(danger_for(17, 1, battle, false), DANGER_HARD);
    assert_int_equal(danger_for(20, 1, battle, false), DANGER_FAIR);
    assert_int_equal(danger_for(30, 1, battle, false), DANGER_EASY);
    SceneFight duel = {.race = RACE_ELF, .archetype = ARCHETYPE_MAGE, .level = 5};
    assert_int_equal(danger_for(5, 1, duel, false), DANGER_DIRE);
    assert_int_equal(danger_for(5, 5, duel, false), DANGER_FAIR);
    assert_int_equal(danger_for(5, 12, duel, false), DANGER_EASY);
    SceneFight warden = {.monsters = {.kinds = {content_monster(test_content(), STANDARD_MONSTER)}, .count = 1}};
    assert_int_equal(danger_for(5, 1, warden, false), DANGER_DIRE);
    assert_true(danger_for(5, 1, warden, true) <= DANGER_FAIR);
    assert_int_equal(danger_for(5, 20, warden, false), DANGER_EASY);

    // One who parries every blow comes to no harm here, and one who does not soon falls.
    warden.monsters.parts[0] = (MonsterPart){.blows = MONSTER_BLOWS_MAX, .bite_percent = 60};
    assert_true(pace_parse("...!", &warden.monsters.parts[0].rhythm.pace));
    assert_int_equal(danger_for(5, 10, warden, false), DANGER_HARD);
}

RUN_TESTS(cmocka_unit_test(the_guide_leads_on_from_each_map_and_round_a_shut_gate),
          cmocka_unit_test(following_the_guide_finishes_the_story),
          cmocka_unit_test(every_map_has_a_square_of_its_own_or_lies_inside_one_and_so_do_a_hosts),
          cmocka_unit_test(a_fight_grows_easier_as_the_player_grows))
