// Saved games and hosts' maps from release 0.1.0, in today's valley. The samples are that release's maps, less their
// speeches.
#include "common/base/memory.h"
#include "common/model/walk.h"
#include "common/story/progress.h"
#include "common/story/survey.h"
#include "common/trainer/reconcile.h"
#include "tests/support/excursion.h"
#include "tests/support/specimens.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { RELEASED_MAPS = 36, SIDE_MAPS = 12, MAP_FILE_SIZE = 8192 };

typedef struct Released {
    char paths[RELEASED_MAPS][2 * KEY_SIZE];
    char texts[RELEASED_MAPS][MAP_FILE_SIZE];
    ContentFile files[RELEASED_MAPS];
} Released;

static const ContentFile *released_files(void) {
    static Released released;
    glob_t found;
    assert_int_equal(glob(TESTS_FOLDER "/samples/maps-0.1.0/*.txt", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, RELEASED_MAPS);
    for (int i = 0; i < RELEASED_MAPS; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        assert_non_null(file);
        assert_in_range(fread(released.texts[i], 1, MAP_FILE_SIZE - 1, file), 1, MAP_FILE_SIZE - 2);
        assert_int_equal(fclose(file), 0);
        text_format(released.paths[i], sizeof released.paths[i], "maps%s", strrchr(found.gl_pathv[i], '/'));
        released.files[i] = text_file(released.paths[i], released.texts[i]);
    }
    globfree(&found);
    return released.files;
}

static Content *must_load(const ContentFile *files, int count) {
    Problem problem;
    Content *content = content_load((ContentFiles){files, count}, &problem);
    if (!content) {
        fail_msg("%s", problem.text);
        abort();
    }
    return content;
}

// Added maps come last, so today's side maps can be cut away, and the doors to them walled up.
static Content *load_the_release(void) {
    Content *content = must_load(released_files(), RELEASED_MAPS);
    content->maps += content->map_count - RELEASED_MAPS;
    content->map_count = RELEASED_MAPS;
    for (Map *map = content->maps; map < content->maps + RELEASED_MAPS; map++) {
        while (!content_map(content, map->exits[map->exit_count - 1].to.map)) {
            Point door = map->exits[--map->exit_count].at;
            ((char *)map->rows[door.y])[door.x] = map->rows[0][0];
        }
    }
    return content;
}

TEST(a_trainer_stays_on_any_tile_that_could_be_stood_on) {
    Content *release = load_the_release();
    int tiles = 0;
    for (const Map *map = release->maps; map < release->maps + release->map_count; map++) {
        const Map *today = content_map(test_content(), map->key);
        for (int i = 0; i < map->width * map->height; i++) {
            Point at = {i % map->width, i / map->width};
            if (!map_can_stand(map, at) || map_exit(map, at)) {
                continue;
            }
            Trainer trainer = {.place = map_place(map, at)};
            reconcile_trainer(&trainer, test_content());
            if (!text_equal(trainer.place.map, map->key) || !point_equal(trainer.place.at, at) || map_exit(today, at)) {
                fail_msg("%d %d on %s is no longer a place to stand", at.x, at.y, map->key);
            }
            tiles++;
        }
    }
    assert_in_range(tiles, 10000, 30000);
    content_free(release);
}

// A great monster may have woken on the very tile. A trainer who is there can still step off it.
static bool is_still_joined(const Excursion *now, const char *key, Point at) {
    const Map *map = content_map(test_content(), key);
    bool is_joined = excursion_reaches(now, key, at);
    for (Direction way = 0; !is_joined && way < DIRECTION_COUNT && map_person_among(map, 0, at); way++) {
        is_joined = map_tile(map, point_toward(at, way)) && excursion_reaches(now, key, point_toward(at, way));
    }
    return is_joined;
}

static void check_no_way_is_shut(const Excursion *then, const Excursion *now, const char *step) {
    for (int index = 0; index < then->map_count; index++) {
        const Map *map = then->maps[index];
        for (int i = 0; i < map->width * map->height; i++) {
            Point at = {i % map->width, i / map->width};
            if (then->is_reached[index][at.y][at.x] && !is_still_joined(now, map->key, at)) {
                fail_msg("After %s, %d %d on %s is cut off", step, at.x, at.y, map->key);
            }
        }
    }
}

static void check_nothing_is_asked_twice(const Excursion *now, const FlagSet *flags) {
    for (int i = 0; i < now->scene_count; i++) {
        if (flags_have(flags, now->scenes[i]->prize.flag)) {
            fail_msg("%s is asked for twice", now->scenes[i]->flag_name);
        }
    }
}

static void check_all_can_be_had(const Region *region, const FlagSet *flags, const char *step) {
    const Content *content = test_content();
    FlagSet later = flags_copy(flags);
    explore_to_the_end(content, region, &later, 0);
    for (const Task *task = region->tasks; task < region->tasks + region->task_count; task++) {
        if (!flags_have(&later, task->done_by.id)) {
            fail_msg("After %s, %s cannot be had", step, task->done_by.name);
        }
    }
    for (int i = 0; i < content->curio_count; i++) {
        if (content->curios[i]->region == region && !flags_have(&later, content->curios[i]->flag)) {
            fail_msg("After %s, the %s cannot be had", step, content->curios[i]->name);
        }
    }
    flags_free(&later);
}

static bool is_task_of(const Region *region, FlagId flag) {
    bool is_found = false;
    for (int i = 0; i < region->task_count; i++) {
        is_found |= region->tasks[i].done_by.id == flag;
    }
    return is_found;
}

// One who is hasty does what the journal asks before anything else, and the other leaves that to the last.
static const Scene *next_step(const Excursion *excursion, const Region *region, bool is_hasty) {
    for (int i = 0; i < excursion->scene_count; i++) {
        if (is_task_of(region, excursion->scenes[i]->prize.flag) == is_hasty) {
            return excursion->scenes[i];
        }
    }
    return excursion->scene_count > 0 ? excursion->scenes[0] : NULL;
}

// Returns how many steps there were.
static int check_each_step(const Content *release, int index, FlagSet *flags, bool is_hasty) {
    static Excursion then;
    static Excursion now;
    const Region *region = &test_content()->regions[index];
    const char *step = region->name;
    bool moved_story = true;
    for (int steps = 0;; steps++) {
        explore(&then, release, &release->regions[index], flags);
        explore(&now, test_content(), region, flags);
        check_no_way_is_shut(&then, &now, step);
        check_nothing_is_asked_twice(&now, flags);
        if (moved_story) {
            check_all_can_be_had(region, flags, step);
        }
        const Scene *scene = next_step(&then, region, is_hasty);
        if (!scene) {
            return steps;
        }
        assert_true(flags_add(flags, scene->prize.flag));
        step = scene->flag_name;
        moved_story = is_task_of(region, scene->prize.flag) || strstr(step, "-hollow-");
    }
}

TEST(from_every_step_of_the_released_story_no_way_is_shut_and_nothing_is_asked_twice) {
    Content *release = load_the_release();
    for (int is_hasty = 0; is_hasty <= 1; is_hasty++) {
        FlagSet flags = {0};
        for (int i = 0; i < release->region_count; i++) {
            assert_in_range(check_each_step(release, i, &flags, is_hasty), 15, 40);
        }
        assert_true(flags_have(&flags, name_hash("fell-ending")));
        assert_false(flags_have(&flags, name_hash("fell-king-rests")));
        explore_to_the_end(test_content(), &test_content()->regions[release->region_count - 1], &flags, 0);
        assert_true(flags_have(&flags, name_hash("fell-king-rests")));
        flags_free(&flags);
    }
    content_free(release);
}

TEST(a_game_that_is_past_a_hollows_last_fight_is_not_sent_back_to_its_lights) {
    const Content *content = test_content();
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        char name[KEY_SIZE];
        text_format(name, sizeof name, "%s-hollow", region->key);
        const Map *hollow = content_map(content, name);
        FlagSet flags = {0};
        text_append(name, sizeof name, "-3");
        flags_add(&flags, name_hash(name));
        const Sight *sight = sight_of(hollow, &flags);
        assert_true(!sight || sight == &hollow->sights[hollow->sight_count - 1]);
        flags_free(&flags);
    }
}

TEST(a_host_who_kept_the_released_maps_gets_the_side_maps_too) {
    Content *content = must_load(released_files(), RELEASED_MAPS);
    assert_int_equal(content->left_out.count, 0);
    assert_int_equal(content->map_count, RELEASED_MAPS + SIDE_MAPS);
    content_free(content);
}

// The chandlery's door is at 12 7, and its way out leads to 12 8.
static Content *load_tallowmere_with(const char *lines) {
    static char text[2 * MAP_FILE_SIZE];
    const ContentFile *village = released_files();
    while (!text_equal(village->path, "maps/tallowmere.txt")) {
        village++;
    }
    const char *whole = (const char *)village->text.data;
    const char *grid = strstr(whole, "grid:");
    text_format(text, sizeof text, "%.*s%s%s", (int)(grid - whole), whole, lines, grid);
    ContentFile file = text_file(village->path, text);
    return must_load(&file, 1);
}

TEST(a_side_map_that_does_not_fit_a_hosts_map_is_left_out) {
    static const char *const clashes[] = {
        "person: 12 7 | sign | A Shut Door\nsays: Closed.\n",
        "person: 12 8 | villager | A Doorman\nsays: Closed.\n",
        "exit: 12 8 | whisper-reeds | 1 13\n",
    };
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        Content *content = load_tallowmere_with(clashes[i]);
        Problem problem;
        assert_int_equal(content->left_out.count, 1);
        assert_string_equal(content->left_out.keys[0], "fen-chandlery");
        assert_null(content_map(content, "fen-chandlery"));
        assert_false(map_can_stand(content_map(content, "tallowmere"), (Point){12, 7}));
        assert_true(survey_content(content, &(SpeciesSet){0}, &problem));
        content_free(content);
    }
}

RUN_TESTS(cmocka_unit_test(a_trainer_stays_on_any_tile_that_could_be_stood_on),
          cmocka_unit_test(from_every_step_of_the_released_story_no_way_is_shut_and_nothing_is_asked_twice),
          cmocka_unit_test(a_game_that_is_past_a_hollows_last_fight_is_not_sent_back_to_its_lights),
          cmocka_unit_test(a_host_who_kept_the_released_maps_gets_the_side_maps_too),
          cmocka_unit_test(a_side_map_that_does_not_fit_a_hosts_map_is_left_out))
