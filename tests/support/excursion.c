#include "tests/support/excursion.h"

#include "common/base/memory.h"
#include "common/model/walk.h"
#include "common/story/progress.h"

#include <assert.h>
#include <string.h>

typedef struct Walk {
    Excursion *excursion;
    const Content *content;
    const FlagSet *flags;
    PeopleSet absent[REGION_MAPS_MAX];
    PeopleSet met[REGION_MAPS_MAX];
} Walk;

static int index_of(const Excursion *excursion, const char *key) {
    int index = 0;
    while (index < excursion->map_count && !text_equal(excursion->maps[index]->key, key)) {
        index++;
    }
    return index;
}

static void meet(Walk *walk, int index, const Person *person) {
    Excursion *excursion = walk->excursion;
    PeopleSet self = people_set_of((int)(person - excursion->maps[index]->people));
    const Scene *scene = scene_of(person, walk->flags);
    bool is_reminder = scene->fight_count == 0 && flags_have(walk->flags, scene->prize.flag);
    if ((walk->met[index] & self) == 0 && scene->prize.flag != 0 && !is_reminder) {
        excursion->scenes[excursion->scene_count++] = scene;
    }
    walk->met[index] |= self;
}

static bool gives_way(const Person *person, const FlagSet *flags) {
    const Scene *scene = scene_of(person, flags);
    bool leaves = person->role == ROLE_FIND;
    for (int i = 0; i < person->presence.count && scene->fight_count == 0; i++) {
        leaves |= person->presence.must_lack[i] && person->presence.flags[i].id == scene->prize.flag;
    }
    return leaves;
}

static void enter(Walk *walk, const Map *map, Point at);

static void spread(Walk *walk, int index, Point at) {
    const Map *map = walk->excursion->maps[index];
    if (walk->excursion->is_reached[index][at.y][at.x]) {
        return;
    }
    walk->excursion->is_reached[index][at.y][at.x] = true;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Step step = walk_step_among(map, walk->absent[index], at, way);
        const Map *beyond = step.exit ? content_map(walk->content, step.exit->to.map) : NULL;
        if (step.person) {
            meet(walk, index, step.person);
        }
        if (beyond && beyond->region == map->region) {
            enter(walk, beyond, step.exit->to.at);
        } else if ((step.moved && !beyond) || (step.person && gives_way(step.person, walk->flags))) {
            spread(walk, index, point_toward(at, way));
        }
    }
}

static void enter(Walk *walk, const Map *map, Point at) {
    Excursion *excursion = walk->excursion;
    int index = index_of(excursion, map->key);
    if (index == excursion->map_count) {
        assert(index < REGION_MAPS_MAX);
        excursion->maps[excursion->map_count++] = map;
        memset(excursion->is_reached[index], 0, sizeof excursion->is_reached[index]);
        walk->absent[index] = people_absent(map, walk->flags);
    }
    spread(walk, index, at);
}

void explore(Excursion *excursion, const Content *content, const Region *region, const FlagSet *flags) {
    const Map *home = content_map(content, region->home);
    excursion->map_count = excursion->scene_count = 0;
    enter(&(Walk){.excursion = excursion, .content = content, .flags = flags}, home, home->lodge);
}

bool excursion_reaches(const Excursion *excursion, const char *map, Point at) {
    int index = index_of(excursion, map);
    return index < excursion->map_count && excursion->is_reached[index][at.y][at.x];
}

void explore_to_the_end(const Content *content, const Region *region, FlagSet *flags, FlagId shunned) {
    Excursion *excursion = NEW(Excursion);
    for (int count = -1; count < flags->count;) {
        count = flags->count;
        explore(excursion, content, region, flags);
        for (int i = 0; i < excursion->scene_count; i++) {
            if (excursion->scenes[i]->prize.flag != shunned) {
                flags_add(flags, excursion->scenes[i]->prize.flag);
            }
        }
    }
    free(excursion);
}
