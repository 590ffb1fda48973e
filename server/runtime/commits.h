// Group commit. A handler changes records in memory and marks them here. Before the loop sleeps, all that was marked is
// copied into one batch for the store, while the next batch gathers. One batch is in flight at a time.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/store/job.h"

enum {
    COMMIT_GAP_MS_MAX = 10,  // between the starts of commits, on a crowded server
    COMMIT_RETRY_MS = 1000,  // while the disk is full, or the database away
    COMMIT_LATE_MS = 250,    // after which a shared store may turn out to have been away
    SWEEP_GAP_MS = 1000,     // between sweeps of expired records, which are added to a commit
    BACKLOG_GAP_MS = 20,     // from a sweep that left some to the next, which needs no other change to go with
    IDLE_SWEEP_MS = 3600000, // with no commit for this long, one is made for the sweep alone
};

typedef struct Commits {
    BatchNumber committed;
    StoreJob *gathering; // NULL while nothing has changed
    bool is_in_flight;
    bool may_go_away;    // the store is one that can
    int64_t started_ms;  // of the batch in flight
    StoreJob *inquiries; // those that wait for a batch to commit, oldest first
    int64_t sweep_due_ms;
    bool has_backlog;  // the last sweep left some
    StoreJob *refused; // the batch in flight, while it waits to be tried again
    int64_t next_start_ms;
    Player *changed_players;
    Mark *marks; // the gathering batch's
} Commits;

// A holder is whatever keeps records in memory, such as a player or a fight. This puts the holder's record with that id
// into the batch, or removes it from the store if the holder has lost it.
typedef void CopyRecord(StoreJob *batch, const void *holder, int64_t id);

// Has `copy` called once when the batch is made, however often the same record is marked. The holder must last until
// then, or have its marks cancelled.
void commits_mark(Runtime *runtime, Unsaved *unsaved, CopyRecord *copy, const void *holder, int64_t id);
void commits_cancel(Unsaved *unsaved);

// The same, with the player as the holder. It does nothing for a deleted player, whose records must not come back.
void commits_mark_player(Runtime *runtime, Player *player, CopyRecord *copy, int64_t id);

// Has the before_save hooks called for the player, with no record marked.
void commits_touch(Runtime *runtime, Player *player);

// The next batch. Use it directly for a record that is not kept in memory, and so must be copied at once.
StoreJob *commits_batch(Runtime *runtime);

// Each cancels any earlier put of the same record in the next batch.
void commits_replace(Runtime *runtime, Record record);
void commits_remove(Runtime *runtime, const RecordType *type, int64_t id);

// Queues an inquiry once every change that has been made so far is committed. It does not wait for a batch that the
// disk has refused, since its connection could then neither ping nor chat.
void commits_inquire(Runtime *runtime, StoreJob *job);

// The batch whose commit makes all present changes durable.
BatchNumber commits_newest(const Commits *commits);

// The time up to which players may be charged. It is now, unless a commit is late: a database is known to be away only
// seconds after it went, and a clock that had run out meanwhile could not be wound back.
int64_t commits_chargeable_ms(const Runtime *runtime);

// Whether commits_advance would start one now.
bool commits_is_due(const Runtime *runtime);

// Starts the next commit if it is time, and returns the next deadline.
int64_t commits_advance(Runtime *runtime, int players_online);
void commits_finish(Runtime *runtime, StoreJob *job);
void commits_free(Commits *commits);
