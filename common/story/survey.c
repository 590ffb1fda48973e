#include "common/story/survey.h"

#include "common/base/memory.h"
#include "common/model/walk.h"
#include "common/story/progress.h"

#include <strings.h>

typedef struct Visited {
    bool is_reached[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
    bool is_entered;
} Visited;

typedef struct Spot {
    const Map *map;
    Point at;
} Spot;

typedef struct Survey {
    const Content *content;
    Problem *problem;
    SpeciesSet *obtainable;
    FlagSet flags;
    Visited *visited; // by map
    Spot *frontier;
    int frontier_count;
    int frontier_capacity;
} Survey;

static Visited *visited_of(const Survey *survey, const Map *map) {
    return &survey->visited[map - survey->content->maps];
}

static void obtain(Survey *survey, int number) {
    for (const Species *species = content_species(survey->content, number); species; species = species->growth.into) {
        species_set_add(survey->obtainable, species->number);
    }
}

static void reach(Survey *survey, const Map *map, Point at) {
    Visited *visited = visited_of(survey, map);
    if (visited->is_reached[at.y][at.x]) {
        return;
    }
    visited->is_reached[at.y][at.x] = visited->is_entered = true;
    survey->frontier = memory_grow(survey->frontier, survey->frontier_count, &survey->frontier_capacity, sizeof(Spot));
    survey->frontier[survey->frontier_count++] = (Spot){map, at};
    for (int i = 0; i < map->wild_count && map->encounter_percent > 0 && map_tile(map, at)->ground == GROUND_WILD;
         i++) {
        obtain(survey, map->wild[i].species);
    }
}

static void take_step(Survey *survey, const Map *map, Step step) {
    if (step.exit) {
        reach(survey, content_map(survey->content, step.exit->to.map), step.exit->to.at);
    } else if (step.moved) {
        reach(survey, map, step.to);
    }
}

// Visits every tile that can be walked to from the frontier. People who come and go block the way until `meet` finds
// them gone.
static void explore(Survey *survey) {
    while (survey->frontier_count > 0) {
        Spot spot = survey->frontier[--survey->frontier_count];
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            take_step(survey, spot.map, walk_step_among(spot.map, 0, spot.at, direction));
        }
    }
}

// Finds a reached tile beside the point, and the direction from there to the point. False if there is none.
static bool find_approach(const Survey *survey, const Map *map, Point at, Direction *way, Point *from) {
    for (*way = 0; *way < DIRECTION_COUNT; ++*way) {
        Point beyond = point_toward(at, *way);
        *from = (Point){2 * at.x - beyond.x, 2 * at.y - beyond.y};
        if (map_tile(map, *from) && visited_of(survey, map)->is_reached[from->y][from->x]) {
            return true;
        }
    }
    return false;
}

// True if the story moved on.
static bool meet(Survey *survey, const Map *map, int index) {
    const Person *person = &map->people[index];
    Direction way = NORTH;
    Point from;
    if (!find_approach(survey, map, person->at, &way, &from)) {
        return false;
    }
    if (!condition_holds(&person->presence, &survey->flags)) {
        take_step(survey, map, walk_step_among(map, people_absent(map, &survey->flags), from, way));
        return survey->frontier_count > 0;
    }
    const Scene *scene = scene_of(person, &survey->flags);
    for (int i = 0; i < scene->fight_count; i++) {
        if (scene->fights[i].roster.is_wild) {
            obtain(survey, scene->fights[i].roster.species[0]);
        }
    }
    return scene->prize.flag != 0 && flags_add(&survey->flags, scene->prize.flag);
}

static void play_through(Survey *survey) {
    const Content *content = survey->content;
    reach(survey, content_map(content, content->start.map), content->start.at);
    for (bool moved_on = true; moved_on;) {
        moved_on = false;
        explore(survey);
        for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
            for (int i = 0; i < map->person_count; i++) {
                moved_on |= meet(survey, map, i);
            }
        }
    }
}

static bool leads_to(const Content *content, const Map *from, const Map *to, bool is_seen[]) {
    is_seen[from - content->maps] = true;
    for (int i = 0; i < from->exit_count && from != to; i++) {
        const Map *next = content_map(content, from->exits[i].to.map);
        if (!is_seen[next - content->maps] && leads_to(content, next, to, is_seen)) {
            return true;
        }
    }
    return from == to;
}

// The name under which some scene sets this flag, or NULL.
static const char *setter_name(const Content *content, FlagId id) {
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            for (int i = 0; i < person->scene_count; i++) {
                if (person->scenes[i].prize.flag == id) {
                    return person->scenes[i].flag_name;
                }
            }
        }
    }
    return NULL;
}

static bool check_flag(const Survey *survey, const Map *map, const char *tester, Flag flag) {
    const char *name = setter_name(survey->content, flag.id);
    if (!name) {
        return FAIL(survey->problem, "maps/%s.txt: %s tests the flag %s, which nothing sets.", map->key, tester,
                    flag.name);
    }
    return text_equal(name, flag.name) ||
           FAIL(survey->problem, "maps/%s.txt: the flags %s and %s would be stored alike; rename one.", map->key, name,
                flag.name);
}

static bool check_condition(const Survey *survey, const Map *map, const char *tester, const Condition *condition) {
    bool is_sound = true;
    for (int i = 0; is_sound && i < condition->count; i++) {
        is_sound = check_flag(survey, map, tester, condition->flags[i]);
    }
    return is_sound;
}

static bool check_flags(const Survey *survey, const Map *map) {
    bool is_sound = true;
    for (const Person *person = map->people; is_sound && person < map->people + map->person_count; person++) {
        is_sound = check_condition(survey, map, person->name, &person->presence);
        for (const Scene *scene = person->scenes; is_sound && scene < person->scenes + person->scene_count; scene++) {
            is_sound = check_condition(survey, map, person->name, &scene->condition) &&
                       (scene->prize.flag == 0 ||
                        check_flag(survey, map, person->name, (Flag){scene->prize.flag, scene->flag_name}));
        }
    }
    for (int i = 0; is_sound && i < map->sight_count; i++) {
        is_sound = check_condition(survey, map, "a sight", &map->sights[i].condition);
    }
    for (int i = 0; is_sound && i < map->guise_count; i++) {
        is_sound = check_condition(survey, map, "a guise", &map->guises[i].condition);
    }
    return is_sound;
}

static bool check_ways(const Survey *survey, const Map *map) {
    const Content *content = survey->content;
    if (!visited_of(survey, map)->is_entered) {
        return FAIL(survey->problem, "maps/%s.txt: no player can ever reach this map.", map->key);
    }
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        if (!find_approach(survey, map, person->at, &(Direction){0}, &(Point){0})) {
            return FAIL(survey->problem, "maps/%s.txt: no player can ever reach %s.", map->key, person->name);
        }
    }
    bool *is_seen = NEW_ARRAY(bool, content->map_count);
    bool has_way_back = leads_to(content, map, content_map(content, content->start.map), is_seen);
    free(is_seen);
    return has_way_back || FAIL(survey->problem, "maps/%s.txt: there is no way back from here to the start.", map->key);
}

static bool check_tasks(const Survey *survey, const Region *region) {
    for (int i = -1; i < region->task_count; i++) {
        Flag flag = i < 0 ? region->beacon : region->tasks[i].done_by;
        Flag first = i >= 0 && task_is_quest(&region->tasks[i]) ? region->tasks[i].begun_by : flag;
        if (!flags_have(&survey->flags, first.id) || !flags_have(&survey->flags, flag.id)) {
            return FAIL(survey->problem, "story/%s.txt: no player can ever get the flag %s.", region->key,
                        flags_have(&survey->flags, first.id) ? flag.name : first.name);
        }
    }
    if (region->morning.id != 0 && !flags_have(&survey->flags, region->morning.id)) {
        return FAIL(survey->problem, "story/%s.txt: no player can ever get the flag %s.", region->key,
                    region->morning.name);
    }
    return !region->keepsake || flags_have(&survey->flags, region->keepsake_flag.id) ||
           FAIL(survey->problem, "story/%s.txt: no player can ever get the flag %s.", region->key,
                region->keepsake_flag.name);
}

bool survey_content(const Content *content, SpeciesSet *obtainable, Problem *problem) {
    Survey survey = {.content = content,
                     .problem = problem,
                     .obtainable = obtainable,
                     .visited = NEW_ARRAY(Visited, content->map_count)};
    *obtainable = (SpeciesSet){0};
    play_through(&survey);
    bool is_sound =
        survey.flags.count < FLAGS_MAX || FAIL(problem, "maps/: the story sets %d flags or more.", FLAGS_MAX);
    for (int i = 0; is_sound && i < content->map_count; i++) {
        is_sound = check_flags(&survey, &content->maps[i]);
    }
    for (int i = 0; is_sound && i < content->region_count; i++) {
        is_sound = check_tasks(&survey, &content->regions[i]);
    }
    for (int i = 0; is_sound && i < content->map_count; i++) {
        is_sound = check_ways(&survey, &content->maps[i]);
    }
    free(survey.visited);
    free(survey.frontier);
    flags_free(&survey.flags);
    return is_sound;
}

bool portrait_is_of_nobody(const Content *content, const NamedFigure *figure) {
    bool is_of_nobody = figure->sitter != NULL;
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (int i = 0; i < map->person_count && is_of_nobody; i++) {
            is_of_nobody = strcasecmp(sitter_of(&map->people[i]), figure->sitter) != 0;
        }
    }
    return is_of_nobody;
}
