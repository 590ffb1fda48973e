#include "common/story/ways.h"

#include "common/base/memory.h"
#include "common/base/work.h"
#include "common/model/walk.h"
#include "common/story/progress.h"

// What is on a tile, beside its ground. It is laid out as a map is entered, so that a step looks through no list.
typedef enum Mark { MARK_NONE, MARK_REACHED, MARK_EXIT, MARK_PERSON } Mark;

// One map, as far as it has been walked.
typedef struct Trodden {
    int reached_count;
    uint32_t open_exits;
    uint8_t marks[]; // a Mark for each tile, row by row
} Trodden;

typedef struct Spot {
    const Map *map;
    Point at;
    Leg leg; // empty until the way here has left the first map, or passed through someone
} Spot;

typedef struct Search {
    const Map *maps; // the only one, if there is no `content`
    const Content *content;
    const FlagSet *flags;
    Passing passing;

    // It stops at this tile, or beside it if someone stands there. Without a map it goes everywhere.
    const Map *goal_map;
    Point goal;
    PersonTest is_sought; // or NULL. Whoever passes it becomes the goal
    const void *context;
    int tiles_max;     // or 0 for no limit
    bool has_met_gate; // someone who comes and goes

    Trodden **trodden; // by map; NULL until it is entered
    Spot *queue;       // nearest first
    int count;
    int capacity;
} Search;

static bool may_pass(const Search *search, const Person *person) {
    const Scene *scene = scene_of(person, search->flags);
    bool is_beatable = scene->fight_count > 0 && scene->prize.flag != 0;
    return person->comes_and_goes &&
           (search->passing == PASS_ANYONE || (search->passing == PASS_THE_BEATABLE && is_beatable));
}

static Trodden *tread(Search *search, const Map *map) {
    Trodden **trodden = &search->trodden[map - search->maps];
    if (!*trodden) {
        PeopleSet absent = people_absent(map, search->flags);
        *trodden = (Trodden *)NEW_ARRAY(uint8_t, (int)sizeof(Trodden) + map->width * map->height);
        for (const Exit *exit = map->exits; exit < map->exits + map->exit_count; exit++) {
            (*trodden)->marks[exit->at.y * map->width + exit->at.x] = MARK_EXIT;
        }
        for (int i = 0; i < map->person_count; i++) {
            if ((absent & people_set_of(i)) == 0) {
                (*trodden)->marks[map->people[i].at.y * map->width + map->people[i].at.x] = MARK_PERSON;
            }
        }
    }
    return *trodden;
}

static inline void enqueue(Search *search, Trodden *trodden, uint8_t *mark, Spot spot) {
    *mark = MARK_REACHED;
    trodden->reached_count++;
    search->queue = memory_grow(search->queue, search->count, &search->capacity, sizeof(Spot));
    search->queue[search->count++] = spot;
}

static void reach(Search *search, Spot spot) {
    Trodden *trodden = tread(search, spot.map);
    uint8_t *mark = &trodden->marks[spot.at.y * spot.map->width + spot.at.x];
    if (*mark != MARK_REACHED) {
        enqueue(search, trodden, mark, spot);
    }
}

static bool is_goal(const Search *search, const Spot *spot) {
    return spot->map == search->goal_map && point_equal(spot->at, search->goal);
}

// Moves the spot to a tile with a person or an exit, and queues it if it can be stood on. True if that meets the person
// at the goal.
static bool try_step(Search *search, Spot *spot, Direction direction) {
    const Map *map = spot->map;
    spot->at = point_toward(spot->at, direction);
    Trodden *trodden = tread(search, map);
    Mark mark = trodden->marks[spot->at.y * map->width + spot->at.x];
    bool has_leg = spot->leg.exit || spot->leg.person;
    if (mark == MARK_PERSON) {
        const Person *person = map_person_among(map, people_absent(map, search->flags), spot->at);
        search->has_met_gate |= person->comes_and_goes;
        spot->leg.person = has_leg ? spot->leg.person : person;
        if (search->is_sought && search->is_sought(map, person, search->context)) {
            search->goal_map = map;
            search->goal = person->at;
        }
        if (is_goal(search, spot) || !may_pass(search, person)) {
            return is_goal(search, spot);
        }
    }
    if (mark == MARK_PERSON && map_tile(map, spot->at)->ground == GROUND_SOLID) {
        return false;
    }
    const Exit *exit = map_exit(map, spot->at);
    if (!exit) {
        reach(search, *spot);
    } else if (search->content) {
        trodden->open_exits |= 1U << (unsigned)(exit - map->exits);
        reach(search, (Spot){content_map(search->content, exit->to.map), exit->to.at,
                             has_leg || mark == MARK_PERSON ? spot->leg : (Leg){.exit = exit}});
    }
    return false;
}

static int map_count_of(const Search *search) {
    return search->content ? search->content->map_count : 1;
}

// Tries each step from a spot. True if one meets the person at the goal, and then gives the first leg there. Nearly all
// lead to a tile that has been reached, into a wall or onto bare ground, and every login pays for them.
static bool spread(Search *search, Spot from, Leg *leg) {
    const Map *map = from.map;
    Trodden *trodden = search->trodden[map - search->maps];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point to = point_toward(from.at, direction);
        if (to.x < 0 || to.x >= map->width || to.y < 0 || to.y >= map->height) {
            continue;
        }
        uint8_t *mark = &trodden->marks[to.y * map->width + to.x];
        if (*mark == MARK_REACHED ||
            (*mark != MARK_PERSON && map_legend_tile(map, map->rows[to.y][to.x])->ground == GROUND_SOLID)) {
            continue;
        }
        if (*mark == MARK_NONE) {
            enqueue(search, trodden, mark, (Spot){map, to, from.leg});
            continue;
        }
        Spot spot = from;
        if (try_step(search, &spot, direction)) {
            *leg = spot.leg;
            return true;
        }
    }
    return false;
}

// True if it came to the goal, and then gives the first leg there. Call search_end afterwards.
static bool search_from(Search *search, const Map *map, Point at, Leg *leg) {
    search->trodden = NEW_ARRAY(Trodden *, map_count_of(search));
    reach(search, (Spot){.map = map, .at = at});
    for (int next = 0; next < search->count && (search->tiles_max == 0 || next < search->tiles_max); next++) {
        if (is_goal(search, &search->queue[next])) {
            *leg = search->queue[next].leg;
            return true;
        }
        if (spread(search, search->queue[next], leg)) {
            return true;
        }
    }
    return false;
}

static void search_end(Search *search) {
    work_count(WORK_OF_TILE_WALKED, search->count);
    for (int i = 0; i < map_count_of(search); i++) {
        free(search->trodden[i]);
    }
    free((void *)search->trodden);
    free(search->queue);
}

static bool find(Search search, const Map *map, Point at, Leg *leg) {
    bool is_found = search_from(&search, map, at, leg);
    search_end(&search);
    return is_found;
}

static Search across(const Content *content, const FlagSet *flags) {
    return (Search){.maps = content->maps, .content = content, .flags = flags};
}

bool ways_lead_to(const Content *content, const FlagSet *flags, const Place *from, const Place *to) {
    Search search = across(content, flags);
    search.goal_map = content_map(content, to->map);
    search.goal = to->at;
    Leg leg;
    return !map_person_among(search.goal_map, people_absent(search.goal_map, flags), to->at) &&
           find(search, content_map(content, from->map), from->at, &leg);
}

bool ways_lead_to_person(const Map *map, const FlagSet *flags, Point from, const Person *person) {
    Leg leg;
    return map_person_among(map, people_absent(map, flags), person->at) == person &&
           find((Search){.maps = map, .flags = flags, .goal_map = map, .goal = person->at}, map, from, &leg);
}

bool ways_leg_to_person(const Content *content, const FlagSet *flags, const Place *from, const Map *map,
                        const Person *person, Passing passing, Leg *leg) {
    Search search = across(content, flags);
    search.passing = passing;
    search.goal_map = map;
    search.goal = person->at;
    return find(search, content_map(content, from->map), from->at, leg);
}

Nearest ways_to_nearest(const Content *content, const FlagSet *flags, const Place *from, PersonTest is_sought,
                        const void *context) {
    Search search = across(content, flags);
    search.is_sought = is_sought;
    search.context = context;
    Nearest nearest = {0};
    if (search_from(&search, content_map(content, from->map), from->at, &nearest.leg)) {
        nearest.map = search.goal_map;
        nearest.person = map_person_among(nearest.map, people_absent(nearest.map, flags), search.goal);
    }
    search_end(&search);
    return nearest;
}

// The main part is the one that holds the middle of the tiles that can be reached there.
bool ways_leg_to_map(const Content *content, const FlagSet *flags, const Place *from, const Map *map, Leg *leg) {
    Search search = across(content, flags);
    *leg = (Leg){0};
    search_from(&search, content_map(content, from->map), from->at, leg);
    int to_pass = tread(&search, map)->reached_count / 2;
    for (const Spot *spot = search.queue; spot < search.queue + search.count; spot++) {
        if (spot->map == map && to_pass-- == 0) {
            *leg = spot->leg;
        }
    }
    search_end(&search);
    return leg->exit != NULL;
}

// Whether the exit leads only to a few tiles before a shut gate.
static bool ends_at_gate(const Content *content, const FlagSet *flags, const Exit *exit) {
    enum { FEW_TILES = 24 };
    const Map *map = content_map(content, exit->to.map);
    Search search = {.maps = map, .flags = flags, .tiles_max = FEW_TILES};
    Leg leg;
    search_from(&search, map, exit->to.at, &leg);
    search_end(&search);
    return search.count < FEW_TILES && search.has_met_gate && !map->has_door;
}

void ways_find_open_exits(const Content *content, const FlagSet *flags, const Place *from, uint32_t open_exits[]) {
    Search search = across(content, flags);
    Leg leg;
    search_from(&search, content_map(content, from->map), from->at, &leg);
    for (int i = 0; i < content->map_count; i++) {
        open_exits[i] = search.trodden[i] ? search.trodden[i]->open_exits : 0;
        for (int j = 0; j < content->maps[i].exit_count; j++) {
            uint32_t bit = 1U << (unsigned)j;
            if ((open_exits[i] & bit) != 0 && ends_at_gate(content, flags, &content->maps[i].exits[j])) {
                open_exits[i] &= ~bit;
            }
        }
    }
    search_end(&search);
}
