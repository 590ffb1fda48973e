// Private to this folder.
#pragma once

#include "common/trainer/counsel.h"
#include "server/features.h"

enum { WALKING_SHIFTS = 30 }; // walkers take turns to be saved, so that no commit has them all

// A player in the world.
typedef struct Visitor {
    Player *player;
    struct Room *room;
    int64_t company; // or 0

    // What they have been told of the room's moves. One who is in neither list is looking at a fight.
    int64_t moves_seen;
    int64_t behind_since_ms;     // NEVER unless among those who are behind
    struct Visitor *prev, *next; // there, or among the room's informed

    // The way to their goal, as found on that map, with that many flags and with such a party.
    Guide guide;
    Counsel counsel;
    uint64_t counsel_grounds;
    uint64_t beaten_grounds; // those of the party that last lost the goal's battle, or 0
    const Map *guided_on;
    int guided_flag_count;

    // While their position is not saved.
    int64_t save_due_ms;
    struct Visitor *unsaved_prev, *unsaved_next;
} Visitor;

typedef struct World {
    struct Room *rooms;
    Visitor *behind; // those with moves still to see, longest waiting first
    int behind_count;
    int64_t calls_counted; // by the last rooms_tick
    Visitor *unsaved[WALKING_SHIFTS];
    int64_t save_due_ms; // no shift is due sooner
} World;

#define visitor_of(player) PLAYER_PART(player, Visitor, FEATURE_world)

static inline World *world_of(const Runtime *runtime) {
    return runtime->states[FEATURE_world];
}
