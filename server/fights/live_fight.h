// A fight in memory. Its players are one group (see players.h), and it leaves memory with the last of them.
#pragma once

#include "common/base/pool.h"
#include "server/features.h"

typedef struct LiveFight {
    Fight fight;
    Player *players[SEATS_MAX]; // NULL where the seat has no player
    Unsaved unsaved;
    Pool *pool;
    int watcher_count; // kept by whoever seats them, so that a fight that nobody watches need not be shown

    // While its clock runs.
    int64_t clocked_ms; // when its clock last caught up
    struct LiveFight *running_prev, *running_next;
} LiveFight;

typedef struct FightPart {
    LiveFight *live;
} FightPart;

// A copy of the fight, with nobody seated. Whoever takes out its last player frees it.
LiveFight *live_fight_create(Runtime *runtime, const Fight *fight);
void live_fight_free(LiveFight *live);

// The player's current or just-ended fight, or NULL.
#define live_fight_of(player) (PLAYER_PART(player, FightPart, FEATURE_fights)->live)

static inline bool player_is_fighting(const Player *player) {
    return live_fight_of(player) && !fight_is_over(&live_fight_of(player)->fight);
}

// For a player who has a fight.
SeatId player_seat(const Player *player);

// Whether this creature of the player's is in a battle that is not over.
bool player_is_fighting_with(const Player *player, CreatureId id);

// The player in the lowest seat that has one, or that has a connected one; or NULL.
Player *live_fight_first_player(const LiveFight *live);
Player *live_fight_first_connected(const LiveFight *live);

// The team's first player, or NULL.
Player *live_fight_leader(const LiveFight *live, TeamId team);

// Puts a player who has no fight into that seat.
void live_fight_seat(LiveFight *live, SeatId seat, Player *player);
void live_fight_save(Runtime *runtime, LiveFight *live);

// Call before a fight is shown. Where a mute or a block keeps one player's nicknames from another in it or from its
// watchers, they are dropped for everyone, since watchers and the replay share one view.
void live_fight_mask_words(const Runtime *runtime, LiveFight *live);

// An ended fight is kept for battle.get until the last of its players leaves it, as beginning another does.
void live_fight_leave(Runtime *runtime, Player *player);
