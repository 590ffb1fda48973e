#include "client/model/travel.h"

enum {
    STEP_MS = 35,   // within the server's limit on walking
    STALL_MS = 250, // after a step that was refused
    SEARCH_STEPS_MAX = 300,
    JOURNEY_STEPS_MAX = 3000,
    OFF_CHART = -1,
};

static int place_in_chart(Travel *travel, const char *key) {
    for (int i = 0; i < travel->map_count; i++) {
        if (text_equal(travel->maps[i].key, key)) {
            return i;
        }
    }
    if (travel->map_count == CHARTED_MAX) {
        return OFF_CHART;
    }
    travel->maps[travel->map_count] = (ChartedMap){.lodge = NOBODY};
    text_copy(travel->maps[travel->map_count].key, KEY_SIZE, key);
    return travel->map_count++;
}

static void chart(Travel *travel, ChartedMap *charted, const Map *map) {
    *charted = (ChartedMap){.is_charted = true, .lodge = NOBODY};
    text_copy(charted->key, sizeof charted->key, map->key);
    text_copy(charted->name, sizeof charted->name, map->name);
    for (int i = 0; i < map->exit_count; i++) {
        int next = place_in_chart(travel, map->exits[i].to.map);
        bool is_new = next != OFF_CHART;
        for (int known = 0; known < charted->exit_count; known++) {
            is_new &= charted->leads_to[known] != next;
        }
        if (is_new) {
            charted->leads_to[charted->exit_count++] = next;
        }
    }
    for (int i = 0; i < map->person_count; i++) {
        charted->lodge = map->people[i].role == ROLE_LODGE ? i : charted->lodge;
    }
}

static bool survey_one(Travel *travel, Client *client, int place) {
    ChartedMap *charted = &travel->maps[place];
    const Map *map = charted->is_charted ? NULL : catalog_map(&client->catalog, charted->key);
    if (map) {
        chart(travel, charted, map);
    } else if (!charted->is_charted) {
        catalog_want_map(client, charted->key);
    }
    return charted->is_charted;
}

bool travel_survey(Travel *travel, Client *client) {
    const Map *map = world_map(client);
    if (!map || !map_tile(map, world_position(client))) {
        return false;
    }
    if (place_in_chart(travel, map->key) == OFF_CHART) {
        travel->map_count = 0;
        travel->destination.aim = AIM_NONE;
    }
    travel->here = place_in_chart(travel, map->key);
    ChartedMap *here = &travel->maps[travel->here];
    chart(travel, here, map);
    bool is_known = true;
    for (int i = 0; is_known && i < here->exit_count; i++) {
        is_known = survey_one(travel, client, here->leads_to[i]);
    }
    for (int i = 0; is_known && travel->charts_all && i < travel->map_count; i++) {
        is_known = survey_one(travel, client, i);
    }
    return is_known;
}

// Charted maps, nearest first, and for each the neighbour of this one that the way to it begins with.
typedef struct Roads {
    int order[CHARTED_MAX];
    int count;
    int first_leg[CHARTED_MAX];
} Roads;

static Roads roads_from_here(const Travel *travel) {
    Roads roads = {.order = {travel->here}, .count = 1};
    for (int i = 0; i < CHARTED_MAX; i++) {
        roads.first_leg[i] = i == travel->here ? i : OFF_CHART;
    }
    for (int next = 0; next < roads.count; next++) {
        const ChartedMap *from = &travel->maps[roads.order[next]];
        for (const int *to = from->leads_to; to < from->leads_to + from->exit_count; to++) {
            if (roads.first_leg[*to] == OFF_CHART) {
                roads.first_leg[*to] = next == 0 ? *to : roads.first_leg[roads.order[next]];
                roads.order[roads.count++] = *to;
            }
        }
    }
    return roads;
}

Destination travel_nearest_lodge(const Travel *travel) {
    Roads roads = roads_from_here(travel);
    for (const int *place = roads.order; place < roads.order + roads.count; place++) {
        if (travel->maps[*place].lodge != NOBODY) {
            return (Destination){AIM_PERSON, *place, travel->maps[*place].lodge};
        }
    }
    return (Destination){0};
}

// `leg` is on this map, or is the map next door.
static bool is_goal(const Travel *travel, const Client *client, Destination leg, Point at) {
    const Map *map = world_map(client);
    const Exit *exit = map_exit(map, at);
    switch (leg.aim) {
    case AIM_MAP: return exit && text_equal(exit->to.map, travel->maps[leg.map].key);
    case AIM_PERSON: return map_person_among(map, client->world.absent, at) == &map->people[leg.person];
    case AIM_WILD:
        return !exit && map_tile(map, at)->ground == GROUND_WILD && !map_person_among(map, client->world.absent, at);
    case AIM_NONE: break;
    }
    return false;
}

static bool find_route(Travel *travel, const Client *client, Destination leg, PeopleSet absent, Route *route) {
    Reach *reach = &travel->reach;
    reach_spread(reach, world_map(client), absent, world_position(client));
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
        const Person *person = map_person_among(map, client->world.absent, at);
        if (person) {
            route->person = (int)(person - map->people);
            route->length = i + 1;
        }
    }
}

void travel_find_way(Travel *travel, const Client *client, Destination destination, Way *way) {
    Destination leg = destination;
    if (destination.map != travel->here) {
        leg = (Destination){.aim = AIM_MAP, .map = roads_from_here(travel).first_leg[destination.map]};
    }
    way->kind = WAY_NONE;
    if (leg.map == OFF_CHART) {
        return;
    }
    if (find_route(travel, client, leg, client->world.absent, &way->route)) {
        way->kind = WAY_OPEN;
    } else if (find_route(travel, client, leg, client->world.absent | map_passers_by(world_map(client)), &way->route)) {
        end_at_first_person(client, &way->route);
        way->kind = way->route.person == NOBODY ? WAY_NONE : WAY_BARRED;
    }
}

void travel_begin(Travel *travel, Destination destination) {
    travel->destination = destination;
    travel->steps_taken = 0;
    travel->last_place = (Place){0};
}

static Progress step(Travel *travel, Client *client) {
    Destination destination = travel->destination;
    Place place = client->world.confirmed;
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
    travel_find_way(travel, client, destination, &way);
    if (way.kind == WAY_NONE) {
        return TRAVEL_NO_WAY;
    }
    travel->last_place = place;
    travel->next_step_ms = client->now_ms + STEP_MS;
    world_walk(client, way.route.steps[0]);
    if (way.route.length > 1 || way.route.person == NOBODY) {
        return TRAVEL_GOING;
    }
    return way.kind == WAY_BARRED ? TRAVEL_BARRED : TRAVEL_ARRIVED;
}

Progress travel_step(Travel *travel, Client *client) {
    Progress progress = step(travel, client);
    if (progress != TRAVEL_GOING) {
        travel->destination.aim = AIM_NONE;
    }
    return progress;
}
