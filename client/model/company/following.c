#include "client/model/company/following.h"

#include "client/model/company/company.h"
#include "client/model/flow.h"
#include "client/model/world/world.h"
#include "client/text/company.h"
#include "common/base/memory.h"
#include "common/model/route.h"

enum { STEP_MS = 60, TRAVEL_MS = 600 }; // within the server's limits on each

void following_begin(Client *client, const char *name) {
    text_copy(client_company(client)->followed, NAME_SIZE, name);
    client_toast(client, TEXT_NOW_FOLLOWING, name);
}

void following_stop(Client *client) {
    client_company(client)->followed[0] = '\0';
}

void following_note_step(Client *client) {
    if (!client_company(client)->is_following_step) {
        following_stop(client);
    }
}

static void on_travelled(Client *client, const Reply *reply) {
    if (!reply->result && reply->error == ERROR_NOT_ALLOWED) {
        following_stop(client);
        client_toast(client, "%s", reply->message);
    }
}

// The server knows of ways through other maps, and says if there is none.
static void travel(Client *client) {
    CompanyMirror *mirror = client_company(client);
    calls_make(client, REQUEST(company_travel, {mirror->followed}), on_travelled, 0);
    mirror->next_step_ms = client->now_ms + TRAVEL_MS;
}

static void walk_toward_leader(Client *client, const Map *map, Point goal) {
    CompanyMirror *mirror = client_company(client);
    Point here = world_position(client);
    if (abs(goal.x - here.x) + abs(goal.y - here.y) <= 1 || !map_tile(map, goal) || !map_tile(map, here)) {
        return;
    }
    Reach *reach = NEW(Reach);
    Route route;
    reach_spread(reach, map, client_world(client)->absent, here);
    if (reach->distances.steps[goal.y][goal.x] > 0 && reach_trace(reach, goal, -1, &route)) {
        mirror->is_following_step = true;
        world_walk(client, route.steps[0]);
        mirror->is_following_step = false;
        mirror->next_step_ms = client->now_ms + STEP_MS;
    } else {
        travel(client);
    }
    free(reach);
}

int64_t following_advance(Client *client) {
    const CompanyMirror *mirror = client_company(client);
    const WorldMirror *world = client_world(client);
    const MemberView *leader = company_member(client, mirror->followed);
    const Map *map = leader ? world_map(client) : NULL;
    if (!map || !leader->map || flow_stage(client) != STAGE_WORLD || client->link.calls.count > 0 ||
        world->beacon_scene != BEACON_SCENE_NONE) {
        return NEVER;
    }
    if (client->now_ms < mirror->next_step_ms) {
        return mirror->next_step_ms;
    }
    for (const Neighbour *other = world->neighbours; other < world->neighbours + world->neighbour_count; other++) {
        if (text_equal(other->name, leader->name)) {
            walk_toward_leader(client, map, other->at);
            return NEVER;
        }
    }
    if (!text_equal(leader->map, map->key)) {
        travel(client);
    }
    return NEVER;
}
