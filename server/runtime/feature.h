// A feature is a row of hooks and a list of its records. The runtime calls each feature's hook in the order of the
// list, and features call them too, to tell of something without knowing who cares. Any member may be left out.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/runtime/shared.h"
#include "server/store/store.h"

typedef struct Call Call;
typedef struct Circle Circle;
typedef struct Connection Connection;
typedef struct Load Load;
typedef struct NameChanged NameChanged;
typedef struct PlayerRows PlayerRows;
typedef struct Sighting Sighting;

typedef struct Feature {
    size_t state_size;  // of its own state, which starts zeroed
    size_t player_size; // of its part of each Player, likewise

    // Its rows of a player, whose id is ?1. They are loaded with the player and deleted with the account. NULL ends it.
    const RecordQuery *const *player_queries;

    // Other players' rows about that player. They are loaded in the same way, but are not deleted.
    const RecordQuery *const *mention_queries;

    // What every server keeps a copy of, and what servers say to one another. NULL ends each.
    const Shared *const *shared;
    const Topic *const *topics;

    void (*start)(Runtime *runtime, StoreReader *reader); // reads what it keeps in memory
    void (*before_stop)(Runtime *runtime);                // while the players are still connected
    void (*stop)(Runtime *runtime);                       // frees what its state owns

    // These two run where the store does. The first notes any damage in a player's rows. The second adds the players
    // who must be in memory beside the first.
    void (*check_rows)(StoreReader *reader, const Content *content, const PlayerRows *rows);
    void (*load_group)(StoreReader *reader, Load *load);

    // Fills in its part of a player, and changes nothing else, since this may be a snapshot. A new player has no rows.
    void (*adopt)(const Runtime *runtime, Player *player, const PlayerRows *rows);
    void (*adopt_group)(Runtime *runtime, const Load *load, Player *const players[]);
    void (*evicted)(Runtime *runtime, Player *player);    // who can no longer be found
    void (*record_evicted)(Runtime *runtime, int64_t id); // one that players share, and that had a CLAIM_RECORD
    void (*release)(Player *player);                      // frees what its part owns

    void (*before_save)(Runtime *runtime, Player *player, StoreJob *batch); // for each player whom a batch changes
    void (*sweep)(Runtime *runtime, StoreJob *batch); // of what has outlived its retention; see batch_sweep

    void (*admit)(Runtime *runtime, Connection *connection); // may close it
    void (*check_call)(Call *call);                          // may refuse it, or wait for a need
    void (*login)(Runtime *runtime, Player *player);
    void (*logout)(Runtime *runtime, Player *player);
    void (*trainer_created)(Runtime *runtime, Player *player);
    void (*trainer_changed)(Runtime *runtime, const Player *player); // a connected one was sent anew, or entered a map
    void (*blocked)(Runtime *runtime, Player *blocker, PlayerId other);
    void (*unblocked)(Runtime *runtime, Player *blocker, PlayerId other);
    void (*account_deleted)(Runtime *runtime, Player *player); // after the logout
    void (*before_rename)(Runtime *runtime, Player *player);
    void (*account_renamed)(Runtime *runtime, Player *player, const char *old_name);
    void (*own_name_changed)(Runtime *runtime, const NameChanged *change); // once, on the server that has the player
    void (*name_changed)(Runtime *runtime, const NameChanged *change);     // on every server; mends copies of the name

    // These two are called only for fights that the feature began, which are those with its `origin`.
    OriginKind origin;
    void (*own_fight_ended)(Runtime *runtime, Fight *fight); // once, before anyone is rewarded or told
    // For each of its players. It may change the trainer, which is saved and sent afterwards, and add happenings.
    void (*own_fight_reward)(Runtime *runtime, Player *player, Happenings *happenings);

    void (*fight_started)(Runtime *runtime, Player *player);         // for each of its players
    void (*fight_shown)(Runtime *runtime, Fight *fight, Bytes view); // each step that is kept or watched
    void (*fight_stepped)(Runtime *runtime, Player *player, const Happenings *happenings); // for each player, once told
    void (*fight_clock_changed)(Runtime *runtime, const Fight *fight);
    void (*fight_ended)(Runtime *runtime, Player *player); // for each of its players, once told

    // The rest of these are called only in a world of several servers. The first four are for moves.h.
    void (*add_companions)(const Runtime *runtime, PlayerId id, Circle *circle); // who must move if that player does
    bool (*is_tied)(const Runtime *runtime, const Player *player);               // they would lose something by moving
    void (*before_move)(Runtime *runtime, Player *player); // the whole circle has `moving_to`, and none is logged out
    void (*arrival_missed)(Runtime *runtime, Player *player); // who was sent here is no longer expected
    void (*describe_player)(Runtime *runtime, const Player *player, Sighting *sighting);
    void (*seen_elsewhere)(Runtime *runtime, const Sighting *sighting); // they have come online, or gone
    void (*login_elsewhere)(Runtime *runtime, PlayerId id);             // of a trainer, even after a move
    void (*introduce)(Runtime *runtime, ServerId to);                   // sends again all that it has put on the bus
    void (*lost_touch)(Runtime *runtime, ServerId server);              // what that server last said may not be so
    void (*shared_refreshed)(Runtime *runtime, const Shared *shared);
    void (*stewardship_changed)(Runtime *runtime);

    void (*run_timers)(Runtime *runtime);  // before output is released
    int64_t (*deadline)(Runtime *runtime); // after that; when the timers are next due, or NEVER
    void (*paused)(Runtime *runtime,
                   int64_t gap_ms);            // the runtime was not called for that long, RUNTIME_PAUSE_MS or more
    void (*storage_changed)(Runtime *runtime); // the disk has filled up, or has room again
    void (*describe_metrics)(const Runtime *runtime, Buffer *text);
} Feature;

enum { RUNTIME_PAUSE_MS = 1000 };

struct FeatureList {
    const Feature *const *rows;
    int count;
    void (*handle)(Call *call, const AnyParams *params, AnyResult *result); // runs the method's handler
};

// Calls one hook of every feature that has it, with the arguments that follow.
#define RUN_HOOK(features, hook, ...) \
    do { \
        for (int hook_index = 0; hook_index < (features)->count; hook_index++) { \
            if ((features)->rows[hook_index]->hook) { \
                (features)->rows[hook_index]->hook(__VA_ARGS__); \
            } \
        } \
    } while (0)
