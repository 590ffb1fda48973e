#include "client/model/client.h"

#include <stdlib.h>
#include <string.h>

const Map *world_map(const Client *client) {
    return catalog_map(&client->catalog, client->world.confirmed.map);
}

Point world_position(const Client *client) {
    const WorldMirror *world = &client->world;
    const Map *map = world_map(client);
    Point at = world->confirmed.at;
    for (int i = 0; map && i < world->step_count; i++) {
        at = walk_step_among(map, world->absent, at, world->steps[i]).to;
    }
    return at;
}

static void confirm(WorldMirror *world, const char *map, int x, int y) {
    text_copy(world->confirmed.map, sizeof world->confirmed.map, map);
    world->confirmed.at = (Point){x, y};
}

static void on_step(Client *client, const Reply *reply) {
    WorldMirror *world = &client->world;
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
        story_tell_speech(client, &reply->result->world_talk, (Direction)reply->tag);
    } else if (reply->error != ERROR_IN_FIGHT && reply->error != ERROR_NOT_FOUND) {
        client_toast(client, "%s", reply->message);
    }
}

void world_talk(Client *client, Direction direction) {
    calls_make(client, REQUEST(world_talk, {direction}), on_speech, direction);
}

void world_walk(Client *client, Direction direction) {
    WorldMirror *world = &client->world;
    const Map *map = world_map(client);
    Point at = world_position(client);
    // What lies beyond an exit is not known until the server says.
    if (!map || client->link.state != LINK_READY || world->step_count == STEPS_AHEAD_MAX ||
        (world->step_count > 0 && map_exit(map, at)) || calls_await(&client->link.calls, METHOD_world_talk)) {
        return;
    }
    Step step = walk_step_among(map, world->absent, at, direction);
    if (step.person) {
        world_talk(client, direction);
    } else if (step.moved && calls_make(client, REQUEST(world_step, {direction}), on_step, 0)) {
        hints_note_step(client);
        world->steps[world->step_count++] = direction;
    }
}

void world_join(Client *client, const char *name) {
    calls_make(client, REQUEST(world_join, {name}), NULL, 0);
}

const Neighbour *world_beside(const Client *client) {
    const WorldMirror *world = &client->world;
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

void world_on_arrived(Client *client, const Walker *walker) {
    WorldMirror *world = &client->world;
    Neighbour *neighbour = find_neighbour(world, walker->id);
    if (!neighbour && world->neighbour_count < ROOM_PLAYERS_MAX) {
        neighbour = &world->neighbours[world->neighbour_count++];
    }
    if (neighbour) {
        *neighbour = (Neighbour){.id = walker->id, .at = {walker->x, walker->y}};
        text_copy(neighbour->name, sizeof neighbour->name, walker->name);
    }
}

static PeopleSet people_of(const int indices[], int count) {
    PeopleSet people = 0;
    for (int i = 0; i < count; i++) {
        people |= people_set_of(indices[i]);
    }
    return people;
}

void world_show_kindling(Client *client) {
    WorldMirror *world = &client->world;
    if (world->kindling == KINDLING_DUE) {
        world->kindling = KINDLING_SHOWN;
        world->kindling_motion = motion_begin(client, BEACON_MOTION_MS);
    }
}

void world_close_kindling(Client *client) {
    client->world.kindling = KINDLING_NONE;
    client->world.kindling_motion = (Motion){0};
}

void world_on_entered(Client *client, const WorldView *view) {
    WorldMirror *world = &client->world;
    if (view->lit && !world->is_lit && text_equal(view->map, world->entered_map)) {
        world->kindling = KINDLING_DUE;
    }
    text_copy(world->entered_map, sizeof world->entered_map, view->map);
    confirm(world, view->map, view->x, view->y);
    world->step_count = 0;
    world->absent = people_of(view->absent, view->absent_count);
    world->eager = people_of(view->eager, view->eager_count);
    world->is_lit = view->lit;
    world->neighbour_count = 0;
    for (int i = 0; i < view->players_count; i++) {
        world_on_arrived(client, &view->players[i]);
    }
}

void world_on_left(Client *client, PlayerId id) {
    WorldMirror *world = &client->world;
    Neighbour *neighbour = find_neighbour(world, id);
    if (neighbour) {
        *neighbour = world->neighbours[--world->neighbour_count];
    }
}

void world_on_moved(Client *client, const Moves *moves) {
    for (const Move *move = moves->moves; move < moves->moves + moves->moves_count; move++) {
        Neighbour *neighbour = find_neighbour(&client->world, move->id);
        if (neighbour) {
            neighbour->at = (Point){move->x, move->y};
        }
    }
}
