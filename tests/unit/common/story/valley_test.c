// What the built-in valley must hold.
#include "common/story/progress.h"
#include "common/story/survey.h"
#include "common/trainer/reconcile.h"
#include "tests/support/excursion.h"
#include "tests/support/sparring.h"
#include "tests/support/test.h"

typedef bool SceneTest(const Person *person, const Scene *scene, int wanted);

static int count_people(SceneTest *passes, int wanted) {
    const Content *content = test_content();
    int count = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            bool has_passed = false;
            for (int i = 0; i < person->scene_count; i++) {
                has_passed |= passes(person, &person->scenes[i], wanted);
            }
            count += has_passed;
        }
    }
    return count;
}

static bool offers_battle(const Person *person __attribute__((unused)), const Scene *scene,
                          int wanted __attribute__((unused))) {
    bool offers = false;
    for (int i = 0; i < scene->fight_count; i++) {
        offers |= scene->fights[i].roster.count > 0 && !scene->fights[i].roster.is_wild;
    }
    return offers;
}

static bool only_talks(const Person *person, const Scene *scene, int wanted __attribute__((unused))) {
    bool fights = false;
    for (int i = 0; i < person->scene_count; i++) {
        fights |= person->scenes[i].fight_count > 0;
    }
    return person->role == ROLE_VILLAGER && scene->page_count > 0 && !fights;
}

static bool is_star(Prize prize) {
    return prize.has_lantern && prize.lantern == LANTERN_STAR;
}

static bool gives_star_with(const Person *person __attribute__((unused)), const Scene *scene, int flag) {
    return is_star(scene->prize) && scene->prize.flag == flag;
}

static bool waits_for_a_star(const Person *person, const Scene *scene, int species) {
    if (scene->fight_count == 0 || !scene->fights[0].roster.is_wild || scene->fights[0].roster.species[0] != species) {
        return false;
    }
    bool waits = false;
    for (int i = 0; i < person->presence.count; i++) {
        waits |= !person->presence.must_lack[i] && count_people(gives_star_with, person->presence.flags[i].id) > 0;
    }
    return waits;
}

static bool always_stakes_a_star(const Person *person, const Scene *scene, int flag) {
    FlagSet flags = {&flag, 1};
    return gives_star_with(person, scene, 0) && scene->fight_count > 0 && scene == scene_of(person, &flags) &&
           condition_holds(&person->presence, &flags);
}

TEST(the_valley_can_be_finished_and_yields_all_151) {
    SpeciesSet obtainable;
    Problem problem;
    if (!survey_content(test_content(), &obtainable, &problem)) {
        fail_msg("%s", problem.text);
    }
    for (int number = 1; number <= 151; number++) {
        if (!species_set_has(&obtainable, number)) {
            fail_msg("species %d cannot be had", number);
        }
    }
}

TEST(the_valley_is_as_large_as_promised) {
    const Content *content = test_content();
    assert_int_equal(content->region_count, 6);
    assert_in_range(content->map_count, 36, 999);
    assert_in_range(count_people(offers_battle, 0), 50, 999);
    assert_in_range(count_people(only_talks, 0), 45, 999);
}

// A quest may take several lines of the journal, each begun by the end of the one above.
TEST(a_position_inside_a_wall_moves_to_its_regions_lodge) {
    const Content *content = test_content();
    Trainer trainer = {.place = {"fell-tarn", {0, 0}}, .lodge_map = "tallowmere"};
    reconcile_trainer(&trainer, content);
    assert_string_equal(trainer.place.map, "fell-ingleby");
    assert_true(map_can_stand(content_map(content, "fell-ingleby"), trainer.place.at));

    trainer.place = (Place){"a-map-that-has-gone", {0, 0}};
    reconcile_trainer(&trainer, content);
    assert_string_equal(trainer.place.map, "tallowmere");
}

TEST(eight_quests_are_for_rarities_six_for_great_monsters_and_one_for_the_king) {
    const Content *content = test_content();
    int quests = 0;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (const Task *task = region->tasks; task < region->tasks + region->task_count; task++) {
            bool goes_on = task > region->tasks && task_is_quest(task - 1) && task[-1].done_by.id == task->begun_by.id;
            quests += task_is_quest(task) && !goes_on;
        }
    }
    assert_int_equal(quests, 8 + 6 + 1);
}

TEST(each_rarity_appears_once_its_quest_has_given_a_star_lantern) {
    for (int number = RARITIES_FROM; number < RARITIES_FROM + 8; number++) {
        assert_int_equal(count_people(waits_for_a_star, number), 1);
    }
}

TEST(star_lanterns_can_be_won_again_and_again_only_after_the_ending) {
    assert_true(count_people(always_stakes_a_star, name_hash("fell-ending")) > 0);
    assert_int_equal(count_people(always_stakes_a_star, name_hash("beacon-fell")), 0);
}

static FlagId flag_in(const Region *region, const char *name) {
    char flag[2 * KEY_SIZE];
    text_format(flag, sizeof flag, "%s-%s", region->key, name);
    return name_hash(flag);
}

static bool can_light_without(const Region *region, FlagId shunned) {
    FlagSet flags = {0};
    if (region > test_content()->regions) {
        flags_add(&flags, region[-1].beacon.id);
    }
    explore_to_the_end(test_content(), region, &flags, shunned);
    bool is_lit = region_is_lit(region, &flags);
    flags_free(&flags);
    return is_lit;
}

TEST(each_hollow_needs_its_lights_and_has_a_way_round_its_second_fight) {
    static const char *const lights[] = {"candle-last", "foxfire", "mirror-3", "bell-3", "moth", "curtain"};
    for (int i = 0; i < COUNT_OF(lights); i++) {
        const Region *region = &test_content()->regions[i];
        assert_true(can_light_without(region, flag_in(region, "hollow-2")));
        assert_false(can_light_without(region, flag_in(region, "hollow-1")));
        assert_false(can_light_without(region, flag_in(region, "hollow-3")));
        assert_false(can_light_without(region, flag_in(region, lights[i])));
    }
}

static bool closes_a_meeting(const Person *person, const Scene *scene, int species) {
    return scene->curio && waits_for_a_star(person, person->scenes, species);
}

TEST(each_rarity_leaves_a_curio_and_each_region_has_three_more) {
    for (int number = RARITIES_FROM; number < RARITIES_FROM + 8; number++) {
        assert_int_equal(count_people(closes_a_meeting, number), 1);
    }
    assert_int_equal(test_content()->curio_count, 8 + 3 * 6);
}

// Whoever has nothing more to ask of the player. The rival has moved on, and the star-catcher comes only with the dawn.
TEST(everybody_has_something_new_to_say_in_the_morning) {
    const Content *content = test_content();
    FlagSet morning = {0};
    FlagSet night = {0};
    for (int i = 0; i < content->region_count; i++) {
        explore_to_the_end(content, &content->regions[i], &morning, 0);
        explore_to_the_end(content, &content->regions[i], &night, name_hash("fell-ending"));
    }
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            const Scene *before = scene_of(person, &night);
            const Scene *after = scene_of(person, &morning);
            bool is_folk = person->role == ROLE_VILLAGER || person->role == ROLE_TRAINER || person->role == ROLE_LODGE;
            if (is_folk && !person->comes_and_goes && before == after) {
                fail_msg("%s has no morning line", person->name);
            }
            assert_memory_equal(before->sells, after->sells, sizeof before->sells);
            assert_int_equal(before->fight_count, after->fight_count);
        }
    }
    flags_free(&morning);
    flags_free(&night);
}

static bool is_night_sky(const Tile *tile) {
    return strstr(tile->name, "fell-sky") || strstr(tile->name, "aurora") || strstr(tile->name, "dawn");
}

TEST(no_night_sky_outlasts_the_sunrise) {
    const Content *content = test_content();
    FlagSet morning = {0};
    int count = 0;
    flags_add(&morning, name_hash("fell-ending"));
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const LegendEntry *entry = map->legend; entry < map->legend + map->legend_count; entry++) {
            bool has_guise = false;
            for (const Guise *guise = map->guises; guise < map->guises + map->guise_count; guise++) {
                has_guise |= guise->symbols[0] == entry->symbol && condition_holds(&guise->condition, &morning);
            }
            count += is_night_sky(&entry->tile);
            if (is_night_sky(&entry->tile) && !has_guise) {
                fail_msg("%s shows %s in the morning", map->name, entry->tile.name);
            }
        }
    }
    assert_true(count > 0);
    flags_free(&morning);
}

RUN_TESTS(cmocka_unit_test(no_night_sky_outlasts_the_sunrise),
          cmocka_unit_test(each_hollow_needs_its_lights_and_has_a_way_round_its_second_fight),
          cmocka_unit_test(each_rarity_leaves_a_curio_and_each_region_has_three_more),
          cmocka_unit_test(everybody_has_something_new_to_say_in_the_morning),
          cmocka_unit_test(the_valley_can_be_finished_and_yields_all_151),
          cmocka_unit_test(the_valley_is_as_large_as_promised),
          cmocka_unit_test(a_position_inside_a_wall_moves_to_its_regions_lodge),
          cmocka_unit_test(eight_quests_are_for_rarities_six_for_great_monsters_and_one_for_the_king),
          cmocka_unit_test(each_rarity_appears_once_its_quest_has_given_a_star_lantern),
          cmocka_unit_test(star_lanterns_can_be_won_again_and_again_only_after_the_ending))
