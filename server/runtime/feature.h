// A feature is a row of hooks and a list of its records. The runtime calls each feature's hook in the order of the
// list, and features call them too, to tell of something without knowing who cares. Any member may be left out.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/store/store.h"

typedef struct Call Call;
typedef struct Connection Connection;
typedef struct Load Load;
typedef struct PlayerRows PlayerRows;

typedef struct Feature {
    size_t state_size;  // of its own state, which starts zeroed
    size_t player_size; // of its part of each Player, likewise

    // Its rows of a player, whose id is ?1. They are loaded with the player and deleted with the account. NULL ends it.
    const RecordQuery *const *player_queries;

    // Other players' rows about that player. They are loaded in the same way, but are not deleted.
    const RecordQuery *const *mention_queries;

    void (*start)(Runtime *runtime, StoreReader *reader); // reads what it keeps in memory
    void (*stop)(Runtime *runtime);                       // frees what its state owns

    // These two run where the store does. The first notes any damage in a player's rows. The second adds the players
    // who must be in memory beside the first.
    void (*check_rows)(StoreReader *reader, const Content *content, const PlayerRows *rows);
    void (*load_group)(StoreReader *reader, Load *load);

    // Fills in its part of a player, and changes nothing else, since this may be a snapshot. A new player has no rows.
    void (*adopt)(const Runtime *runtime, Player *player, const PlayerRows *rows);
    void (*adopt_group)(Runtime *runtime, const Load *load, Player *const players[]);
    void (*release)(Player *player); // frees what its part owns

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
    void (*account_deleted)(Runtime *runtime, Player *player); // after the logout; copies of the name must go
    void (*before_rename)(Runtime *runtime, Player *player);
    void (*account_renamed)(Runtime *runtime, Player *player, const char *old_name);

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
