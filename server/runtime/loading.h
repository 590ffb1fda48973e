// Reads a player's rows, where the store runs. A damaged row makes only its own account unplayable.
#pragma once

#include "server/runtime/claims.h"
#include "server/runtime/feature.h"

enum { GROUP_MAX = 8, PLAYER_QUERIES_MAX = 32 };

typedef enum LookupKind { LOOKUP_ID, LOOKUP_NAME } LookupKind;

// By name, the account with that very name comes before one that only has its key.
typedef struct Lookup {
    LookupKind kind;
    int64_t number; // the player's id
    AccountName name;
} Lookup;

struct PlayerRows {
    Account account;
    const RecordQuery *queries[PLAYER_QUERIES_MAX];
    Rows rows[PLAYER_QUERIES_MAX]; // one for each query
    int count;
};

// What one of a feature's player_queries found. The second gives its first record, or NULL.
Rows player_rows(const PlayerRows *rows, const RecordQuery *query);
const void *player_row(const PlayerRows *rows, const RecordQuery *query);

typedef struct LoadedClaim {
    ClaimKey key;
    bool was_sent; // to this server, by another
} LoadedClaim;

// The findings of a JOB_LOAD: a player, with those who must be in memory beside them.
struct Load {
    const PlayerRows *players[GROUP_MAX]; // the one asked for is first
    int player_count;                     // 0 when there is no such account, it is damaged, or there is a `holder`
    Record shared;                        // the record that the group shares, such as their fight, if there is one
    void *parts[FEATURES_MAX];            // whatever else each feature has read

    LoadedClaim claims[2 * GROUP_MAX]; // that it has taken
    int claim_count;
    ServerId holder;      // another server, which has a claim that it needs
    PlayerId held_player; // for whom it needs that
    Rows id_marks;
};

// What a load that no call waits for does about a `holder`.
typedef enum IfElsewhere { ELSEWHERE_GIVE_UP, ELSEWHERE_ASK, ELSEWHERE_INSIST } IfElsewhere;

typedef struct LoadQuestion {
    const FeatureList *features;
    const Content *content;
    Lookup lookup;
    bool is_snapshot; // the player alone, without their group, and with no claim taken
    IfElsewhere if_elsewhere;
} LoadQuestion;

StoreJob *load_job_create(LoadQuestion question);

// The findings of an inquiry that reads no more than is needed to judge who is calling.
typedef struct AccountAlone {
    const Account *account; // NULL if there is none, or it is damaged
    const char *last_op;    // of its receipt, if it was looked up by name; or empty
} AccountAlone;

StoreJob *load_job_create_of_account(const Lookup *lookup);
bool load_job_is_of_account(const StoreJob *job);

// For a load_group hook, before it reads what that player shares with others. After false the load has failed.
bool load_claim(StoreReader *reader, ClaimKey key, PlayerId player);

// For a load_group hook. It claims the player first. NULL if there is no such player, or none that is whole.
const PlayerRows *load_player(StoreReader *reader, PlayerId id);

// Whether there is such an account, and it is not deleted. Nothing else of it is read.
bool load_player_exists(StoreReader *reader, PlayerId id);

// Notes that "player ID `cause`". With `is_fatal` the account is set aside.
void load_note_damage(StoreReader *reader, PlayerId id, bool is_fatal, const char *cause);

// Loads every account, one at a time and on the caller's thread. It fails if a server would set any aside.
bool load_check_all(Store *store, const FeatureList *features, const Content *content, Problem *problem);
