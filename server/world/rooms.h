// Who sees whom. A room is one copy of a map, with at most ROOM_PLAYERS_MAX connected players; a crowd opens another.
// The others' steps, comings and goings gather for a tick, each player's own. A player in a fight is told nothing
// until it ends. Two whom a block parts may share a room, but neither is shown to the other: if they could not, anyone
// could keep a player out of their friends' room.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// Socket writes are most of what a step costs. So a player's tick is as long as leaves movement looking prompt, a step
// of their own ends it early so that the moves share the reply's write, and on a busy server it stretches.
enum {
    TICK_MS = 94,
    TICK_WRITES_PER_MS = 32, // beyond this the tick stretches
    TICKS_AT_ONCE = 16, // between two looks at the sockets, less one for each call, so moves fall behind before replies
};

// A member's latest move.
typedef struct Track {
    Move move;
    int64_t number; // among the room's moves, or 0 for none
} Track;

typedef struct Room {
    const Map *map;
    Player *members[ROOM_PLAYERS_MAX];
    Track tracks[ROOM_PLAYERS_MAX]; // one for each member
    int count;
    int64_t moves;
    struct Visitor *informed; // members who have seen every move
    struct Room *prev, *next;
} Room;

// NULL unless the player is connected and has a trainer.
Room *room_of(const Player *player);

// Puts a connected player into a room of the trainer's map, leaving any other, and sends the view from there.
void rooms_enter(Runtime *runtime, Player *player);

// The same, for a given room of that map, which must have space. The player's company on that map comes along.
bool rooms_have_space(const Runtime *runtime, const Player *player, const Room *room);
void rooms_join(Runtime *runtime, Player *player, Room *room);
void rooms_leave(Runtime *runtime, Player *player);
void rooms_note_move(Runtime *runtime, Player *player);

// Players with the same number, unless it is 0, are kept in one room of whichever map they are both on. If that room is
// full they all move. Call rooms_reunite once a connected player has been given a number.
int64_t rooms_company(const Player *player);
void rooms_set_company(Player *player, int64_t company);
void rooms_reunite(Runtime *runtime, Player *player);

// The others see the player leave, and arrive under a new name or in new attire.
void rooms_show_anew(Runtime *runtime, const Player *player);

// Call when a block begins or ends.
void rooms_note_block(Runtime *runtime, Player *blocker, PlayerId other_id);

// For a player who is in a room. The list lives in the server's scratch arena.
WorldView rooms_view(Runtime *runtime, const Player *player);

// Sends the moves that are due, or as many as one turn of the loop has time for.
void rooms_tick(Runtime *runtime);
int64_t rooms_due_ms(const Runtime *runtime);
