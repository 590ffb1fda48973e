#include "client/model/world/world.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"

#include <stdlib.h>
#include <string.h>

const Map *world_map(const Client *client) {
    return catalog_map(client_catalog(client), client_world(client)->confirmed.map);
}

Point world_position(const Client *client) {
    const WorldMirror *world = client_world(client);
    const Map *map = world_map(client);
    Point at = world->confirmed.at;
    for (int i = 0; map && i < world->step_count; i++) {
        at = walk_step_among(map, world->absent, at, world->steps[i]).to;
    }
    return at;
}

bool world_heel(const Client *client, Point *heel) {
    *heel = client_world(client)->last_tile;
    return points_apart(*heel, world_position(client)) == 1;
}

const char *world_person_name(const Client *client, const Person *person) {
    return person->role == ROLE_RIVAL ? client_trainer(client)->rival.name : person->name;
}

bool world_is_in_daylight(const Client *client) {
    const Map *map = world_map(client);
    return map && client_world(client)->is_morning && scenery_sky(map_scenery(map)) == SKY_OPEN;
}

const Map *world_map_as_seen(const Client *client, SeenMap *seen) {
    const WorldMirror *world = client_world(client);
    Point lanterns[1 + ROOM_PLAYERS_MAX] = {world_position(client)};
    for (int i = 0; i < world->neighbour_count; i++) {
        lanterns[1 + i] = world->neighbours[i].at;
    }
    const Map *map = world_map(client);
    return map ? map_as_seen(map, &world->lighting, (Bearers){lanterns, 1 + world->neighbour_count}, seen) : NULL;
}

static void confirm(WorldMirror *world, const char *map, int x, int y) {
    text_copy(world->confirmed.map, sizeof world->confirmed.map, map);
    world->confirmed.at = (Point){x, y};
}

// world.meet has the same result as world.step.
static void on_step(Client *client, const Reply *reply) {
    WorldMirror *world = client_world(client);
    if (world->step_count > 0) {
        world->step_count--;
        memmove(world->steps, world->steps + 1, (size_t)world->step_count * sizeof world->steps[0]);
    }
    if (reply->result) {
        confirm(world, reply->result->world_step.map, reply->result->world_step.x, reply->result->world_step.y);
    } else if (reply->error == ERROR_RATE_LIMITED) {
        world->hasty_steps++;
    }
}

static void on_speech(Client *client, const Reply *reply) {
    if (reply->result) {
        dialogue_tell_speech(client, &reply->result->world_talk, (Direction)reply->tag);
    } else if (reply->error != ERROR_IN_FIGHT && reply->error != ERROR_NOT_FOUND) {
        client_toast(client, "%s", reply->message);
    }
}

void world_talk(Client *client, Direction direction) {
    calls_make(client, REQUEST(world_talk, {.direction = direction}), on_speech, direction);
}

// `request` is the call that takes the step, unless someone stands in the way.
static void take_step(Client *client, Direction direction, const Request *request) {
    WorldMirror *world = client_world(client);
    const Calls *calls = &client->link.calls;
    const Map *map = world_map(client);
    Point at = world_position(client);
    // What lies beyond an exit is not known until the server says.
    if (!map || !link_is_in_play(&client->link) || world->step_count == STEPS_AHEAD_MAX ||
        (world->step_count > 0 && map_exit(map, at)) || calls_await(calls, METHOD_world_talk) ||
        calls_await(calls, METHOD_world_meet)) {
        return;
    }
    Step step = walk_step_among(map, world->absent, at, direction);
    if (step.person) {
        world_talk(client, direction);
    } else if (step.moved && calls_make(client, request, on_step, 0)) {
        RUN_CLIENT_HOOK(step_taken, client);
        world->steps[world->step_count++] = direction;
        world->last_tile = at;
        world->heading = direction;
        world->faces_west = faces_west_after(at, step.to, world->faces_west);
    }
}

void world_walk(Client *client, Direction direction) {
    // Until the first catch, any meeting teaches something.
    take_step(client, direction, REQUEST(world_step, {direction, .past_weak = client_trainer(client)->caught > 1}));
}

void world_wade(Client *client, Direction direction) {
    take_step(client, direction, REQUEST(world_step, {.direction = direction}));
}

void world_meet(Client *client, Direction direction, int roamer_id) {
    take_step(client, direction, REQUEST(world_meet, {direction, roamer_id}));
}

void world_join(Client *client, const char *name) {
    calls_make(client, REQUEST(world_join, {name}), NULL, 0);
}

const Neighbour *world_beside(const Client *client) {
    const WorldMirror *world = client_world(client);
    Point here = world_position(client);
    for (int reach = 0; reach <= 1; reach++) {
        for (const Neighbour *other = world->neighbours; other < world->neighbours + world->neighbour_count; other++) {
            if (abs(other->at.x - here.x) <= reach && abs(other->at.y - here.y) <= reach) {
                return other;
            }
        }
    }
    return NULL;
}

static Neighbour *find_neighbour(WorldMirror *world, PlayerId id) {
    for (int i = 0; i < world->neighbour_count; i++) {
        if (world->neighbours[i].id == id) {
            return &world->neighbours[i];
        }
    }
    return NULL;
}

static void world_on_arrived(Client *client, const Walker *walker) {
    WorldMirror *world = client_world(client);
    Neighbour *neighbour = find_neighbour(world, walker->id);
    if (!neighbour && world->neighbour_count < ROOM_PLAYERS_MAX) {
        neighbour = &world->neighbours[world->neighbour_count++];
    }
    if (neighbour) {
        *neighbour = (Neighbour){.id = walker->id,
                                 .at = {walker->x, walker->y},
                                 .lantern = walker->attire.lantern,
                                 .cloak = walker->attire.cloak};
        text_copy(neighbour->title, sizeof neighbour->title, walker->attire.title ? walker->attire.title : "");
        text_copy(neighbour->name, sizeof neighbour->name, walker->name);
    }
}

static PeopleSet characters_of(const int indices[], int count) {
    PeopleSet people = 0;
    for (int i = 0; i < count; i++) {
        people |= people_set_of(indices[i]);
    }
    return people;
}

static void world_show_beacon_scene(Client *client) {
    WorldMirror *world = client_world(client);
    if (world->beacon_scene == BEACON_SCENE_DUE) {
        world->beacon_scene = BEACON_SCENE_SHOWN;
        world->beacon_scene_motion = motion_begin(client, BEACON_MOTION_MS);
    }
}

void world_close_beacon_scene(Client *client) {
    client_world(client)->beacon_scene = BEACON_SCENE_NONE;
    client_world(client)->beacon_scene_motion = (Motion){0};
}

static Lighting lighting_of(const WorldView *view) {
    Lighting lighting = {.sight = view->sight};
    for (int i = 0; i < view->guises_count; i++) {
        if (strlen(view->guises[i]) == sizeof lighting.guises[0]) {
            memcpy(lighting.guises[lighting.guise_count++], view->guises[i], sizeof lighting.guises[0]);
        }
    }
    return lighting;
}

static void world_on_entered(Client *client, const WorldView *view) {
    WorldMirror *world = client_world(client);
    if (view->lit && !world->is_lit && text_equal(view->map, world->entered_map)) {
        world->beacon_scene = BEACON_SCENE_DUE;
    }
    if (!text_equal(view->map, world->entered_map)) {
        world->last_tile = (Point){view->x, view->y};
    }
    text_copy(world->entered_map, sizeof world->entered_map, view->map);
    confirm(world, view->map, view->x, view->y);
    world->step_count = link_is_moving(&client->link) ? world->step_count : 0; // after a move they are sent again
    world->absent = characters_of(view->absent, view->absent_count);
    world->eager = characters_of(view->eager, view->eager_count);
    world->is_lit = view->lit;
    world->is_morning = view->morning;
    world->lighting = lighting_of(view);
    text_copy(world->note, sizeof world->note, view->note ? view->note : "");
    world->neighbour_count = 0;
    for (int i = 0; i < view->players_count; i++) {
        world_on_arrived(client, &view->players[i]);
    }
}

static void world_on_left(Client *client, PlayerId id) {
    WorldMirror *world = client_world(client);
    Neighbour *neighbour = find_neighbour(world, id);
    if (neighbour) {
        *neighbour = world->neighbours[--world->neighbour_count];
    }
}

static void world_on_moved(Client *client, const Moves *moves) {
    for (const Move *move = moves->moves; move < moves->moves + moves->moves_count; move++) {
        Neighbour *neighbour = find_neighbour(client_world(client), move->id);
        if (neighbour) {
            Point to = {move->x, move->y};
            neighbour->faces_west = faces_west_after(neighbour->at, to, neighbour->faces_west);
            neighbour->at = to;
        }
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    switch (event->id) {
    case EVENT_world_entered: world_on_entered(client, &event->params.world_entered); break;
    case EVENT_world_arrived: world_on_arrived(client, &event->params.world_arrived); break;
    case EVENT_world_left: world_on_left(client, event->params.world_left.id); break;
    case EVENT_world_moved: world_on_moved(client, &event->params.world_moved); break;
    default: break;
    }
}

// An offer to grow has claimed the stage by now if there is one, so it neither waits on the beacon nor cuts it short.
static int64_t fetch(Client *client) {
    if (flow_stage(client) == STAGE_WORLD && !calls_await(&client->link.calls, METHOD_world_talk)) {
        world_show_beacon_scene(client);
    }
    if (client_world(client)->confirmed.map[0] != '\0') {
        catalog_want_map(client, client_world(client)->confirmed.map);
    }
    return NEVER;
}

static void on_link_lost(Client *client) {
    client_world(client)->step_count = 0;
}

static Motion motion_on_show(const Client *client) {
    return flow_stage(client) == STAGE_WORLD ? client_world(client)->beacon_scene_motion : (Motion){0};
}

static void skip_motion(Client *client) {
    client_world(client)->beacon_scene_motion = (Motion){0};
}

const ClientFeature world_client_feature = {
    .state_size = sizeof(WorldMirror),
    .link_lost = on_link_lost,
    .on_event = on_event,
    .fetch = fetch,
    .motion = motion_on_show,
    .skip_motion = skip_motion,
};
