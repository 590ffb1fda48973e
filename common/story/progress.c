#include "common/story/progress.h"

const Scene *scene_of(const Person *person, const FlagSet *flags) {
    const Scene *scene = person->scenes;
    while (scene < person->scenes + person->scene_count - 1 && !condition_holds(&scene->condition, flags)) {
        scene++;
    }
    return scene;
}

PeopleSet people_absent(const Map *map, const FlagSet *flags) {
    PeopleSet absent = 0;
    for (int i = 0; i < map->person_count; i++) {
        absent |= condition_holds(&map->people[i].presence, flags) ? 0 : people_set_of(i);
    }
    return absent;
}

PeopleSet people_eager(const Map *map, const FlagSet *flags) {
    PeopleSet eager = 0;
    for (int i = 0; i < map->person_count; i++) {
        const Scene *scene = scene_of(&map->people[i], flags);
        bool is_owed = scene->prize.flag != 0 && !flags_have(flags, scene->prize.flag);
        eager |= scene->fight_count > 0 && is_owed ? people_set_of(i) : 0;
    }
    return eager;
}

const char *sitter_of(const Person *person) {
    return person->role == ROLE_RIVAL ? RIVAL_SITTER : person->name;
}

const Sight *sight_of(const Map *map, const FlagSet *flags) {
    for (int i = 0; i < map->sight_count; i++) {
        if (condition_holds(&map->sights[i].condition, flags)) {
            return &map->sights[i];
        }
    }
    return NULL;
}

const Task *next_goal(const Content *content, const FlagSet *flags) {
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        // Lighting a beacon ends its region's goals, even one that was skipped. The last region's go on after that.
        bool is_behind = region < content->regions + content->region_count - 1 && region_is_lit(region, flags);
        const Task *goal = NULL;
        for (int i = region->task_count - 1; i >= 0 && !is_behind; i--) {
            const Task *task = &region->tasks[i];
            if (!task_is_quest(task) && flags_have(flags, task->done_by.id)) {
                break;
            }
            goal = task_is_quest(task) ? goal : task;
        }
        if (goal) {
            return goal;
        }
    }
    return NULL;
}

bool region_is_lit(const Region *region, const FlagSet *flags) {
    return region && flags_have(flags, region->beacon.id);
}

bool sun_is_up(const Content *content, const FlagSet *flags) {
    bool is_up = false;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        is_up |= region->morning.id != 0 && flags_have(flags, region->morning.id);
    }
    return is_up;
}

int map_meeting_level(const Map *map, int species) {
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            for (int i = 0; i < scene->fight_count; i++) {
                if (scene->fights[i].roster.is_wild && scene->fights[i].roster.species[0] == species) {
                    return scene->fights[i].roster.levels[0];
                }
            }
        }
    }
    return 0;
}

static bool fights_for_a_flag_on(const Map *map, const MonsterKind *kind) {
    bool is_found = false;
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            for (int i = 0; i < scene->fight_count && scene->prize.flag != 0; i++) {
                for (int slot = 0; slot < scene->fights[i].monsters.count; slot++) {
                    is_found |= scene->fights[i].monsters.kinds[slot] == kind;
                }
            }
        }
    }
    return is_found;
}

const Region *region_home_of(const Content *content, const MonsterKind *kind) {
    const Region *first = NULL;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        if (map->region && (!first || map->region < first) && fights_for_a_flag_on(map, kind)) {
            first = map->region;
        }
    }
    return first;
}

int list_keepsakes(const Content *content, const FlagSet *flags, const char *names[static REGIONS_MAX]) {
    int count = 0;
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        if (region->keepsake && flags_have(flags, region->keepsake_flag.id)) {
            names[count++] = region->keepsake;
        }
    }
    return count;
}
