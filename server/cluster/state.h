// Private to this folder: this server's part in a world of several. None of it runs on a server that has its store to
// itself.
#pragma once

#include "server/features.h"
#include "server/runtime/servers.h"

enum {
    BEAT_MS = 500,   // between surveys, each of which follows a commit that shows this server to be alive
    LEASE_MS = 5000, // of silence, after which a server is expelled
};

typedef struct Cluster {
    int64_t next_beat_ms;
    bool is_surveying;
    int64_t surveyed_ms;
    int64_t stewards_refresh; // see shared_refresh
    int64_t told_digest;      // of the list of servers that the players have
    int64_t next_shedding_ms;
    int64_t next_greeting_ms;
} Cluster;

static inline Cluster *cluster_of(const Runtime *runtime) {
    return runtime->states[FEATURE_cluster];
}

// survey.c: reading who else is there, and expelling those who have gone silent.
void survey_start(Runtime *runtime, StoreReader *reader);
void survey_advance(Runtime *runtime);
int64_t survey_due_ms(const Runtime *runtime);

// steward.c: taking that office, and giving it up.
ServerId steward_read(StoreReader *reader, bool may_take);
bool steward_may_take(const Runtime *runtime);
void steward_note(Runtime *runtime, ServerId steward, bool was_offered);
void steward_note_refresh(Runtime *runtime, const Shared *shared);
void steward_resign(Runtime *runtime);

// greetings.c: making up for what the bus has lost, and telling players of the other servers.
extern const Topic Greeting_topic;
void greetings_advance(Runtime *runtime);
void greetings_tell_player(Runtime *runtime, Player *player);
void greetings_tell_players_if_changed(Runtime *runtime);

// shedding.c: sending players away, to empty this server or to even out the world.
void shedding_advance(Runtime *runtime);
int64_t shedding_due_ms(const Runtime *runtime);
void shedding_begin_stop(Runtime *runtime);
void shedding_check_call(Call *call);
