#include "client/model/world/stroll.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/goal.h"
#include "client/model/world/roamers.h"
#include "client/model/world/world.h"
#include "client/text/valley.h"
#include "client/text/world.h"
#include "common/base/memory.h"
#include "common/model/route.h"

enum {
    STEP_MS = 45,        // within the server's limit on walking
    UNCONFIRMED_MAX = 4, // steps, so that a slow line does not set the pace
    STEPS_MAX = 6000,
};

void stroll_stop(Client *client) {
    *client_stroll(client) = (Stroll){0};
}

void stroll_go_on(Client *client) {
    client_stroll(client)->is_halted = false;
    client_stroll(client)->waypoint = (Place){0}; // a defeat may have moved the player
}

static void make_for(Client *client, Point at) {
    client_stroll(client)->waypoint = client_world(client)->confirmed;
    client_stroll(client)->waypoint.at = at;
}

void stroll_to_tile(Client *client, Point at) {
    *client_stroll(client) = (Stroll){.bound = BOUND_FOR_TILE, .roamer = roamers_at(client, at)};
    make_for(client, at);
}

void stroll_to_map(Client *client, const char *key, const char *name) {
    Stroll *stroll = client_stroll(client);
    flow_turn_to(client, STAGE_WORLD);
    *stroll = (Stroll){.bound = BOUND_FOR_MAP};
    text_copy(stroll->map, sizeof stroll->map, key);
    text_copy(stroll->name, sizeof stroll->name, name);
}

static void leave_to_player(Client *client) {
    stroll_stop(client);
    client_toast(client, client_trainer(client)->goal ? TEXT_NO_WAY_IS_KNOWN : "%s", goal_line(client).text);
}

void stroll_to_goal(Client *client) {
    flow_turn_to(client, STAGE_WORLD);
    if (goal_guide(client) && goal_guide(client)->has_next) {
        *client_stroll(client) = (Stroll){.bound = BOUND_FOR_GOAL, .name = TEXT_YOUR_GOAL};
    } else {
        leave_to_player(client);
    }
}

// The tag is a hash of where the walk led when it asked, since another may have begun since.
static void on_way(Client *client, const Reply *reply) {
    Stroll *stroll = client_stroll(client);
    if (stroll->bound != BOUND_FOR_MAP || reply->tag != name_hash(stroll->map)) {
        return;
    }
    if (reply->result) {
        make_for(client, (Point){reply->result->world_way.x, reply->result->world_way.y});
    } else {
        stroll_stop(client);
        client_toast(client, "%s", reply->message);
    }
}

// NULL unless this map has one that can be walked to.
static const Person *lodge_in_reach(const Client *client) {
    const Map *map = world_map(client);
    const Person *lodge = NULL;
    Reach *reach = NEW(Reach);
    reach_spread(reach, map, client_world(client)->absent, world_position(client));
    for (const Point *at = reach->order + 1; !lodge && at < reach->order + reach->count; at++) {
        const Person *person = map_person_among(map, client_world(client)->absent, *at);
        lodge = person && person->role == ROLE_LODGE ? person : NULL;
    }
    free(reach);
    return lodge;
}

// For a map that has no waypoint yet.
static void find_waypoint(Client *client) {
    const Stroll *stroll = client_stroll(client);
    const GuideView *guide = goal_guide(client);
    const Person *lodge = stroll->bound != BOUND_FOR_TILE && is_party_weary(client) ? lodge_in_reach(client) : NULL;
    if (lodge) {
        make_for(client, lodge->at);
    } else if (stroll->bound == BOUND_FOR_TILE || text_equal(stroll->map, client_world(client)->confirmed.map)) {
        stroll_stop(client);
    } else if (stroll->bound == BOUND_FOR_GOAL && goal_roamer(client) != NO_ROAMER) {
        stroll_to_tile(client, client_roamers(client)->herd[goal_roamer(client)].at);
    } else if (stroll->bound == BOUND_FOR_GOAL && guide && guide->has_next) {
        make_for(client, (Point){guide->next.x, guide->next.y});
    } else if (stroll->bound == BOUND_FOR_GOAL) {
        leave_to_player(client);
    } else if (!calls_await(&client->link.calls, METHOD_world_way)) {
        calls_make(client, REQUEST(world_way, {stroll->map}), on_way, name_hash(stroll->map));
    }
}

// False if there is no getting nearer. Nobody is talked to, and no exit taken, unless it is the very tile.
// Only the route's first step is sure to be taken.
static bool find_route(const Client *client, Point goal, bool skirts_wilds, Route *route) {
    const Map *map = world_map(client);
    PeopleSet absent = client_world(client)->absent;
    Point nearest = world_position(client);
    Reach *reach = NEW(Reach);
    reach_spread(reach, map, absent, nearest);
    for (const Point *at = reach->order; at < reach->order + reach->count; at++) {
        if (points_apart(*at, goal) < points_apart(nearest, goal) &&
            (point_equal(*at, goal) || (!map_exit(map, *at) && !map_person_among(map, absent, *at)))) {
            nearest = *at;
        }
    }
    bool is_found = reach_trace(reach, nearest, -1, route);
    if (is_found && skirts_wilds && point_equal(nearest, goal)) {
        route->steps[0] = reach_skirt_wilds(reach, map, absent, goal);
    }
    free(reach);
    return is_found;
}

static void step(Client *client) {
    Stroll *stroll = client_stroll(client);
    Route route;
    bool is_chasing =
        stroll->bound == BOUND_FOR_TILE && stroll->roamer != NO_ROAMER && stroll->roamer < roamers_count(client);
    if (is_chasing) {
        stroll->waypoint.at = client_roamers(client)->herd[stroll->roamer].at;
    }
    // One who has only a starter has yet to be taught to catch, and a meeting does that.
    bool skirts_wilds = !is_chasing && client_trainer(client)->caught > 1;
    if (++stroll->steps_taken > STEPS_MAX || !find_route(client, stroll->waypoint.at, skirts_wilds, &route)) {
        stroll_stop(client);
        return;
    }
    const Person *met =
        walk_step_among(world_map(client), client_world(client)->absent, world_position(client), route.steps[0]).person;
    stroll->next_step_ms = client->now_ms + STEP_MS;
    stroll->is_stepping = true;
    (is_chasing && route.length == 1 ? roamers_walk : world_walk)(client, route.steps[0]);
    stroll->is_stepping = false;
    if (met && met->role == ROLE_LODGE && stroll->bound != BOUND_FOR_TILE &&
        !text_equal(stroll->map, client_world(client)->confirmed.map)) {
        stroll->is_halted = true; // it was only a rest on the way
    } else if (met || (is_chasing && route.length == 1)) {
        stroll_stop(client);
    }
}

static bool is_ready_to_step(const Client *client) {
    const WorldMirror *world = client_world(client);
    const Map *map = world_map(client);
    return map && text_equal(world->entered_map, map->key) && map_tile(map, world_position(client)) &&
           world->step_count < UNCONFIRMED_MAX && !(world->step_count > 0 && map_exit(map, world_position(client)));
}

static int64_t advance(Client *client) {
    Stroll *stroll = client_stroll(client);
    if (stroll->bound == BOUND_NOWHERE) {
        return NEVER;
    }
    stroll->is_halted |= flow_stage(client) != STAGE_WORLD || client_world(client)->beacon_scene != BEACON_SCENE_NONE;
    if (stroll->is_halted && stroll->bound == BOUND_FOR_TILE) {
        stroll_stop(client);
    }
    if (stroll->bound == BOUND_NOWHERE || stroll->is_halted || !is_ready_to_step(client)) {
        return NEVER;
    }
    if (!text_equal(stroll->waypoint.map, client_world(client)->confirmed.map)) {
        find_waypoint(client);
    }
    if (!text_equal(stroll->waypoint.map, client_world(client)->confirmed.map)) {
        return NEVER;
    }
    if (client->now_ms >= stroll->next_step_ms) {
        step(client);
    }
    return stroll->bound == BOUND_NOWHERE ? NEVER : stroll->next_step_ms;
}

static void on_step_taken(Client *client) {
    if (!client_stroll(client)->is_stepping) {
        stroll_stop(client);
    }
}

const ClientFeature stroll_client_feature = {
    .state_size = sizeof(Stroll),
    .fetch = advance,
    .step_taken = on_step_taken,
};
