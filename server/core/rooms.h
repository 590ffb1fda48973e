// Who sees whom. A room is one copy of a map, with at most ROOM_PLAYERS_MAX connected players; a crowd opens another.
// Steps are gathered for a tick and sent as one event. Players in a fight are told nothing until it ends.
#pragma once

#include "server/core/players.h"

// A tick costs a socket write for each member, which is most of what a step costs. So it is as long as leaves movement
// looking prompt, and on a busy server it stretches, so that replies need not wait.
enum {
    ROOM_TICK_MS = 85,
    ROOM_TICK_MS_MAX = 215,
    TICK_WRITES_PER_MS = 24, // beyond this the tick stretches
    TICKS_AT_ONCE = 2,       // between two looks at the sockets, which also staggers the rooms
};

typedef struct Room {
    const Map *map;
    Player *members[ROOM_PLAYERS_MAX];
    int count;
    int64_t ticking_since_ms;
    int ticking_count; // its members then
    struct Room *prev, *next;
    struct Room *ticking_prev, *ticking_next;
} Room;

typedef struct Rooms {
    Room *all;
    Room *ticking;  // those with unsent moves, soonest first
    int listeners;  // in those
    int stretch_ms; // added while ticks run late, as on a slow machine
} Rooms;

// Puts a connected player into a room of the trainer's map, leaving any other, and sends the view from there.
void rooms_enter(Server *server, Player *player);

// The same, for a given room of that map, which has space.
void rooms_join(Server *server, Player *player, Room *room);
void rooms_leave(Server *server, Player *player);
void rooms_note_move(Server *server, Player *player);

// For a player who is in a room. The list lives in the server's scratch arena.
WorldView rooms_view(Server *server, const Player *player);

// Sends the moves that are due, and returns the next deadline.
int64_t rooms_tick(Server *server);
