#include "common/story/ways.h"

#include "common/base/memory.h"
#include "common/model/walk.h"
#include "common/story/progress.h"

typedef struct Spot {
    const Map *map;
    Point at;
} Spot;

// One map, as far as it has been walked.
typedef struct Trodden {
    PeopleSet absent;
    bool is_reached[MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
} Trodden;

typedef struct Search {
    const Map *maps; // the only one, if there is no `content`
    const Content *content;
    const FlagSet *flags;
    Trodden **trodden; // by map; NULL until it is entered
    Spot *queue;
    int count;
    int capacity;
} Search;

static void reach(Search *search, const Map *map, Point at) {
    Trodden **trodden = &search->trodden[map - search->maps];
    if (!*trodden) {
        *trodden = NEW(Trodden);
        (*trodden)->absent = people_absent(map, search->flags);
    }
    if (!(*trodden)->is_reached[at.y][at.x]) {
        (*trodden)->is_reached[at.y][at.x] = true;
        search->queue = memory_grow(search->queue, search->count, &search->capacity, sizeof(Spot));
        search->queue[search->count++] = (Spot){map, at};
    }
}

// The goal is a tile to stand on, or else `person`.
static bool find(Search search, Spot from, Spot goal, const Person *person) {
    int map_count = search.content ? search.content->map_count : 1;
    bool is_found = false;
    search.trodden = NEW_ARRAY(Trodden *, map_count);
    reach(&search, from.map, from.at);
    for (int next = 0; next < search.count && !is_found; next++) {
        Spot spot = search.queue[next];
        is_found = spot.map == goal.map && point_equal(spot.at, goal.at);
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Step step = walk_step_among(spot.map, search.trodden[spot.map - search.maps]->absent, spot.at, direction);
            is_found |= person && step.person == person;
            if (step.exit && search.content) {
                reach(&search, content_map(search.content, step.exit->to.map), step.exit->to.at);
            } else if (step.moved && !step.exit) {
                reach(&search, spot.map, step.to);
            }
        }
    }
    for (int i = 0; i < map_count; i++) {
        free(search.trodden[i]);
    }
    free((void *)search.trodden);
    free(search.queue);
    return is_found;
}

bool ways_lead_to(const Content *content, const FlagSet *flags, const Place *from, const Place *to) {
    return find((Search){.maps = content->maps, .content = content, .flags = flags},
                (Spot){content_map(content, from->map), from->at}, (Spot){content_map(content, to->map), to->at}, NULL);
}

bool ways_lead_to_person(const Map *map, const FlagSet *flags, Point from, const Person *person) {
    return find((Search){.maps = map, .flags = flags}, (Spot){map, from}, (Spot){0}, person);
}
