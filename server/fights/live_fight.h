// A fight in memory. Its players are one group (see players.h), and it leaves memory with the last of them.
#pragma once

#include "server/features.h"

typedef struct LiveFight {
    Fight fight;
    Player *players[SIDE_COUNT]; // NULL where the seat has no player
    Unsaved unsaved;

    // While two players are fighting it.
    int64_t clocked_ms; // when its clock last caught up
    struct LiveFight *running_prev, *running_next;
} LiveFight;

typedef struct FightPart {
    LiveFight *live;
} FightPart;

// The player's current or just-ended fight, or NULL.
#define live_fight_of(player) (PLAYER_PART(player, FightPart, FEATURE_fights)->live)

static inline bool player_is_fighting(const Player *player) {
    return live_fight_of(player) && !fight_is_over(&live_fight_of(player)->fight);
}

// For a player who has a fight.
static inline Side player_side(const Player *player) {
    return live_fight_of(player)->players[SIDE_FIRST] == player ? SIDE_FIRST : SIDE_SECOND;
}

// The other player in this one's fight, or NULL.
static inline Player *player_opponent(const Player *player) {
    return live_fight_of(player) ? live_fight_of(player)->players[side_other(player_side(player))] : NULL;
}

// Puts a player who has no fight into that seat.
void live_fight_seat(LiveFight *live, Side side, Player *player);
void live_fight_save(Runtime *runtime, LiveFight *live);

// An ended fight is kept for battle.get until the last of its players leaves it, as beginning another does.
void live_fight_leave(Runtime *runtime, Player *player);
