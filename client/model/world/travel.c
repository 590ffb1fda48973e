#include "client/model/world/travel.h"

#include "client/model/catalog/catalog.h"
#include "client/model/world/roamers.h"
#include "client/model/world/world.h"

#include <string.h>

enum {
    STEP_MS = 35,   // within the server's limit on walking
    STALL_MS = 250, // after a step that was refused
    SEARCH_STEPS_MAX = 300,
    JOURNEY_STEPS_MAX = 3000,

};

static void chart(Travel *travel, int place, const Map *map) {
    MapNotes *notes = &travel->notes[place];
    *notes = (MapNotes){.is_charted = true, .lodge = NOBODY};
    text_copy(notes->name, sizeof notes->name, map->name);
    travel->chart.maps[place].exit_count = 0;
    for (int i = 0; i < map->exit_count; i++) {
        chart_add_exit(&travel->chart, place, map->exits[i].to.map);
    }
    for (int i = 0; i < map->person_count; i++) {
        notes->lodge = map->people[i].role == ROLE_LODGE ? i : notes->lodge;
    }
}

static bool survey_one(Travel *travel, Client *client, int place) {
    const char *key = travel->chart.maps[place].key;
    const MapNotes *notes = &travel->notes[place];
    const Map *map = notes->is_charted ? NULL : catalog_map(client_catalog(client), key);
    if (map) {
        chart(travel, place, map);
    } else if (!notes->is_charted) {
        catalog_want_map(client, key);
    }
    return notes->is_charted;
}

bool travel_survey(Travel *travel, Client *client) {
    const Map *map = world_map(client);
    travel->reach.count = 0;
    if (!map || !map_tile(map, world_position(client))) {
        return false;
    }
    if (chart_place(&travel->chart, map->key) == OFF_CHART) {
        travel->chart.count = 0;
        memset(travel->notes, 0, sizeof travel->notes);
        travel->destination.aim = AIM_NONE;
    }
    int place = chart_place(&travel->chart, map->key);
    travel->came_from = place == travel->here ? travel->came_from : travel->here;
    travel->here = place;
    const ChartedMap *here = &travel->chart.maps[travel->here];
    chart(travel, place, map);
    bool is_known = true;
    for (int i = 0; is_known && i < here->exit_count; i++) {
        is_known = survey_one(travel, client, here->leads_to[i]);
    }
    for (int i = 0; is_known && travel->charts_all && i < travel->chart.count; i++) {
        is_known = survey_one(travel, client, i);
    }
    return is_known;
}

Destination travel_nearest_lodge(const Travel *travel) {
    Roads roads = chart_roads(&travel->chart, travel->here, OFF_CHART);
    for (const int *place = roads.order; place < roads.order + roads.count; place++) {
        if (travel->notes[*place].is_charted && travel->notes[*place].lodge != NOBODY) {
            return (Destination){AIM_PERSON, *place, travel->notes[*place].lodge};
        }
    }
    return (Destination){0};
}

// `leg` is on this map, or is the map next door.
static bool is_goal(const Travel *travel, const Client *client, Destination leg, Point at) {
    const Map *map = world_map(client);
    const Exit *exit = map_exit(map, at);
    switch (leg.aim) {
    case AIM_MAP: return exit && text_equal(exit->to.map, travel->chart.maps[leg.map].key);
    case AIM_PERSON: return map_person_among(map, client_world(client)->absent, at) == &map->people[leg.person];
    case AIM_ROAMER: return roamers_at(client, at) == leg.person;
    case AIM_WILD:
        return !exit && map_tile(map, at)->ground == GROUND_WILD &&
               !map_person_among(map, client_world(client)->absent, at);
    case AIM_NONE: break;
    }
    return false;
}

static const Reach *reach_from_here(Travel *travel, const Client *client, PeopleSet absent) {
    Reach *reach = &travel->reach;
    if (reach->count == 0 || travel->reach_absent != absent || !point_equal(reach->order[0], world_position(client))) {
        reach_spread(reach, world_map(client), absent, world_position(client));
        travel->reach_absent = absent;
    }
    return reach;
}

static bool find_route(Travel *travel, const Client *client, Destination leg, PeopleSet absent, Route *route) {
    const Reach *reach = reach_from_here(travel, client, absent);
    for (int i = 1; i < reach->count; i++) {
        if (is_goal(travel, client, leg, reach->order[i])) {
            return reach_trace(reach, reach->order[i], leg.aim == AIM_PERSON ? leg.person : NOBODY, route);
        }
    }
    return false;
}

static void end_at_first_person(const Client *client, Route *route) {
    const Map *map = world_map(client);
    Point at = world_position(client);
    for (int i = 0; i < route->length; i++) {
        at = point_toward(at, route->steps[i]);
        const Person *person = map_person_among(map, client_world(client)->absent, at);
        if (person) {
            route->person = (int)(person - map->people);
            route->length = i + 1;
        }
    }
}

void travel_find_way(Travel *travel, const Client *client, Destination destination, Way *way) {
    Destination leg = destination;
    if (destination.map != travel->here) {
        leg = (Destination){.aim = AIM_MAP,
                            .map = chart_roads(&travel->chart, travel->here, OFF_CHART).first_leg[destination.map]};
    }
    way->kind = WAY_NONE;
    if (leg.map == OFF_CHART) {
        return;
    }
    if (find_route(travel, client, leg, client_world(client)->absent, &way->route)) {
        way->kind = WAY_OPEN;
    } else if (find_route(travel, client, leg, client_world(client)->absent | map_conditional_people(world_map(client)),
                          &way->route)) {
        end_at_first_person(client, &way->route);
        way->kind = way->route.person == NOBODY ? WAY_NONE : WAY_BARRED;
    }
}

void travel_begin(Travel *travel, Destination destination) {
    const Destination *last = &travel->destination;
    if (last->aim != destination.aim || last->map != destination.map || last->person != destination.person) {
        memset(travel->passages, 0, sizeof travel->passages);
        travel->is_detouring = false;
    }
    travel->destination = destination;
    travel->steps_taken = 0;
    travel->last_place = (Place){0};
}

static int entrance_from(const ChartedMap *map, int neighbour) {
    for (int i = 0; i < map->exit_count; i++) {
        if (map->leads_to[i] == neighbour) {
            return i;
        }
    }
    return MAP_EXITS_MAX;
}

static void note_passage(Travel *travel, const Client *client) {
    const ChartedMap *here = &travel->chart.maps[travel->here];
    const Map *map = world_map(client);
    Passage passage = {.is_tried = true};
    const Reach *reach = reach_from_here(travel, client, client_world(client)->absent);
    for (int i = 0; i < here->exit_count; i++) {
        for (const Exit *exit = map->exits; exit < map->exits + map->exit_count; exit++) {
            bool is_open = map_tile(map, exit->at) && reach->distances.steps[exit->at.y][exit->at.x] > 0;
            passage.open_exits |=
                is_open && text_equal(exit->to.map, travel->chart.maps[here->leads_to[i]].key) ? 1U << (unsigned)i : 0;
        }
    }
    travel->passages[travel->here][entrance_from(here, travel->came_from)] = passage;
}

// The map next door that leads soonest to an untried entrance of the destination's, or OFF_CHART. An entrance that has
// not been tried is assumed to lead to every exit.
static int way_round(const Travel *travel) {
    typedef struct Arrival {
        int map;
        int entrance;
        int first_leg;
    } Arrival;
    Arrival queue[CHARTED_MAX * ENTRANCES_MAX + 1] = {
        {travel->here, entrance_from(&travel->chart.maps[travel->here], travel->came_from), OFF_CHART}};
    bool is_queued[CHARTED_MAX][ENTRANCES_MAX] = {0};
    for (int next = 0, count = 1; next < count; next++) {
        Arrival at = queue[next];
        const ChartedMap *map = &travel->chart.maps[at.map];
        const Passage *passage = &travel->passages[at.map][at.entrance];
        if (at.map == travel->destination.map && !passage->is_tried) {
            return at.first_leg;
        }
        for (int i = 0; i < map->exit_count; i++) {
            int to = map->leads_to[i];
            int entrance = entrance_from(&travel->chart.maps[to], at.map);
            if ((!passage->is_tried || (passage->open_exits & (1U << (unsigned)i)) != 0) && !is_queued[to][entrance]) {
                is_queued[to][entrance] = true;
                queue[count++] = (Arrival){to, entrance, next == 0 ? to : at.first_leg};
            }
        }
    }
    return OFF_CHART;
}

// Takes the shortest way if it is open, or else a detour. With none left, takes the shortest as far as whoever bars it.
static Progress choose_way(Travel *travel, const Client *client, Way *way) {
    Destination destination = travel->destination;
    travel_find_way(travel, client, destination, way);
    if (destination.aim == AIM_WILD || (way->kind == WAY_OPEN && destination.map == travel->here)) {
        return TRAVEL_GOING;
    }
    note_passage(travel, client);
    int detour = way->kind != WAY_OPEN || travel->is_detouring ? way_round(travel) : OFF_CHART;
    if (detour == OFF_CHART) {
        return TRAVEL_GOING;
    }
    travel_find_way(travel, client, (Destination){.aim = AIM_MAP, .map = detour}, way);
    Progress progress = travel->is_detouring ? TRAVEL_GOING : TRAVEL_TURNING_ASIDE;
    travel->is_detouring = true;
    return progress;
}

static Progress step(Travel *travel, Client *client) {
    Destination destination = travel->destination;
    Place place = client_world(client)->confirmed;
    if (destination.aim == AIM_MAP && destination.map == travel->here) {
        return TRAVEL_ARRIVED;
    }
    if (client->now_ms < travel->next_step_ms) {
        return TRAVEL_GOING;
    }
    if (text_equal(place.map, travel->last_place.map) && point_equal(place.at, travel->last_place.at)) {
        travel->last_place = (Place){0};
        travel->next_step_ms = client->now_ms + STALL_MS;
        return TRAVEL_GOING;
    }
    if (++travel->steps_taken > (destination.aim == AIM_WILD ? SEARCH_STEPS_MAX : JOURNEY_STEPS_MAX)) {
        return TRAVEL_GAVE_UP;
    }
    Way way;
    Progress progress = choose_way(travel, client, &way);
    if (way.kind != WAY_OPEN && !travel->charts_all) { // a way round may lie through maps that are not yet known
        travel->charts_all = true;
        travel->next_step_ms = client->now_ms + STEP_MS;
        return TRAVEL_GOING;
    }
    if (way.kind == WAY_NONE) {
        return TRAVEL_NO_WAY;
    }
    travel->last_place = place;
    travel->next_step_ms = client->now_ms + STEP_MS;
    if (destination.aim == AIM_ROAMER && way.kind == WAY_OPEN && way.route.length == 1 &&
        destination.map == travel->here) {
        roamers_walk(client, way.route.steps[0]);
        return TRAVEL_ARRIVED;
    }
    (destination.aim == AIM_WILD ? world_wade : world_walk)(client, way.route.steps[0]);
    if (way.route.length > 1 || way.route.person == NOBODY) {
        return progress;
    }
    return way.kind == WAY_BARRED ? TRAVEL_BARRED : TRAVEL_ARRIVED;
}

Progress travel_step(Travel *travel, Client *client) {
    Progress progress = step(travel, client);
    if (progress != TRAVEL_GOING && progress != TRAVEL_TURNING_ASIDE) {
        travel->destination.aim = AIM_NONE;
    }
    return progress;
}
