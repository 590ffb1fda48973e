#include "client/model/world/roamers.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/world/world.h"

int roamers_count(const Client *client) {
    const Roamers *roamers = client_roamers(client);
    return text_equal(roamers->map, client_world(client)->confirmed.map) ? roamers->count : 0;
}

int roamers_at(const Client *client, Point at) {
    int place = roamers_count(client) - 1;
    while (place > NO_ROAMER && !point_equal(client_roamers(client)->herd[place].at, at)) {
        place--;
    }
    return place;
}

int roamers_nearest(const Client *client, int steps_max) {
    Point player = world_position(client);
    int nearest = NO_ROAMER;
    for (int place = roamers_count(client) - 1; place >= 0; place--) {
        int steps = points_apart(client_roamers(client)->herd[place].at, player);
        if (steps <= steps_max) {
            nearest = place;
            steps_max = steps;
        }
    }
    return nearest;
}

int roamers_sighting(const Client *client) {
    const Roamers *roamers = client_roamers(client);
    int rarest = NO_ROAMER;
    for (int place = 0; place < roamers_count(client); place++) {
        const RoamerView *view = &roamers->views[place];
        if (view->moonlit) {
            return place;
        }
        rarest = view->rare && roamers->steps_since_sighting < SIGHTING_STEPS ? place : rarest;
    }
    return rarest;
}

void roamers_walk(Client *client, Direction direction) {
    int place = roamers_at(client, point_toward(world_position(client), direction));
    if (place == NO_ROAMER) {
        world_walk(client, direction);
    } else {
        world_meet(client, direction, client_roamers(client)->views[place].id);
    }
}

static bool is_same_creature(const RoamerView *one, const RoamerView *other) {
    return one->id == other->id && one->species == other->species && one->x == other->x && one->y == other->y;
}

// Those who were here before a fight are where they were.
static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id != EVENT_world_entered) {
        return;
    }
    const WorldView *view = &event->params.world_entered;
    Roamers *roamers = client_roamers(client);
    int kept_count = text_equal(roamers->map, view->map) ? roamers->count : 0;
    for (int place = 0; place < view->roamers_count; place++) {
        const RoamerView *fresh = &view->roamers[place];
        if (place >= kept_count || !is_same_creature(fresh, &roamers->views[place])) {
            Point home = {fresh->x, fresh->y};
            roamers->herd[place] = (Roaming){fresh->manner, home, home, .faces_west = fresh->id % 2 == 0};
            roamers->steps_since_sighting = fresh->rare ? 0 : roamers->steps_since_sighting;
        }
        roamers->views[place] = *fresh;
        text_copy(roamers->names[place], NAME_SIZE, fresh->name);
        roamers->views[place].name = roamers->names[place];
    }
    text_copy(roamers->map, sizeof roamers->map, view->map);
    roamers->count = view->roamers_count;
    roamers->player = (Point){view->x, view->y};
    roamers->settles_ms = client->now_ms + ROAMING_SETTLES_MS;
}

static int64_t advance(Client *client) {
    Roamers *roamers = client_roamers(client);
    if (roamers_count(client) == 0 || !world_map(client) || flow_stage(client) != STAGE_WORLD ||
        calls_await(&client->link.calls, METHOD_world_meet)) {
        return NEVER;
    }
    Onlooker player = {world_position(client), client_world(client)->heading};
    player.has_stepped = !point_equal(player.at, roamers->player);
    roamers->player = player.at;
    roamers->steps_since_sighting += player.has_stepped && roamers->steps_since_sighting < SIGHTING_STEPS;
    roamers->settles_ms = player.has_stepped ? client->now_ms + ROAMING_SETTLES_MS : roamers->settles_ms;
    bool is_lively = !client->is_still && client->now_ms < roamers->settles_ms;
    bool is_beat = is_lively && client->now_ms >= roamers->next_beat_ms;
    roamers->next_beat_ms = is_beat ? client->now_ms + ROAMING_BEAT_MS : roamers->next_beat_ms;
    for (int place = 0; place < roamers->count; place++) {
        // Far off they keep their own pace, however fast the player runs.
        int distance = points_apart(roamers->herd[place].at, player.at);
        bool is_stirred = player.has_stepped && (client->is_still || distance <= NOTICES_WITHIN);
        if (is_beat || is_stirred || distance == 0) {
            roaming_move(world_map(client), roamers->herd, roamers->count, place, player, &roamers->rng);
        }
    }
    return is_lively ? roamers->next_beat_ms : NEVER;
}

// For their colours and figures.
static int64_t fetch(Client *client) {
    for (int place = 0; place < roamers_count(client) && !client->is_plain; place++) {
        catalog_want_species(client, client_roamers(client)->views[place].species);
    }
    return NEVER;
}

const ClientFeature roamers_client_feature = {
    .state_size = sizeof(Roamers),
    .on_event = on_event,
    .advance = advance,
    .fetch = fetch,
};
