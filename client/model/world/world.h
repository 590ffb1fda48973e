// Where the player is, and who else is there. Steps are shown at once, by the server's own function, on top of the
// last position that the server confirmed.
#pragma once

#include "client/model/motion.h"
#include "common/model/seeing.h"

enum { STEPS_AHEAD_MAX = 24, BEACON_MOTION_MS = 2800 };

typedef struct Neighbour {
    PlayerId id;
    char name[NAME_SIZE];
    Point at;
    bool faces_west;
    char title[NAME_SIZE]; // empty if they wear none
    Finery lantern;
    Finery cloak;
} Neighbour;

// A beacon that the player has just relit is shown once the talking is over, and stays until they have seen it.
typedef enum BeaconScene { BEACON_SCENE_NONE, BEACON_SCENE_DUE, BEACON_SCENE_SHOWN } BeaconScene;

typedef struct WorldMirror {
    Place confirmed;            // its map is empty until the server has said
    char entered_map[KEY_SIZE]; // the map of the next five; after an exit, `confirmed` may name the new map first
    PeopleSet absent;
    PeopleSet eager;
    bool is_lit;
    bool is_morning;
    Lighting lighting;
    char note[SENTENCE_BYTES_MAX + 1]; // on the light here, or empty
    BeaconScene beacon_scene;
    Motion beacon_scene_motion;
    Direction steps[STEPS_AHEAD_MAX];
    int step_count;
    Point last_tile; // that the player stepped from
    Direction heading;
    bool faces_west;
    int hasty_steps; // refused, in all, for coming too fast
    Neighbour neighbours[ROOM_PLAYERS_MAX];
    int neighbour_count;
} WorldMirror;

static inline WorldMirror *client_world(const Client *client) {
    return client->states[CLIENT_FEATURE_world];
}

// NULL until the map has arrived.
const Map *world_map(const Client *client);
Point world_position(const Client *client);

// Whether the sun is up, and there is sky for it to shine from.
bool world_is_in_daylight(const Client *client);

// The tile behind the player, where their leading creature stands. False until they have taken a step here.
bool world_heel(const Client *client, Point *heel);

// A person's name, or for the rival the one that the player chose.
const char *world_person_name(const Client *client, const Person *person);

// The map for drawing, as map_as_seen gives it, by the light of every player's lantern.
const Map *world_map_as_seen(const Client *client, SeenMap *seen);

// Walks, or talks to whoever stands in the way.
void world_walk(Client *client, Direction direction);

// The same for one who is looking for hidden creatures, however weak.
void world_wade(Client *client, Direction direction);

// Walks onto a wild creature that can be seen, and meets it (roamers.h).
void world_meet(Client *client, Direction direction, int roamer_id);

// Talks to whoever is on the next tile. It is no fault if they have gone.
void world_talk(Client *client, Direction direction);

// Moves to the copy of this map that a friend is on.
void world_join(Client *client, const char *name);

// The nearest other player within a step, or NULL.
const Neighbour *world_beside(const Client *client);

void world_close_beacon_scene(Client *client);
