// Group commit. A handler changes records in memory and names them here. Before the loop sleeps, all that was named is
// copied into one batch for the store, while the next batch gathers. One batch is in flight at a time.
#pragma once

#include "server/core/players.h"

enum {
    COMMIT_GAP_MS_MAX = 10,  // between the starts of commits, on a crowded server
    COMMIT_RETRY_MS = 1000,  // while the disk is full
    WALKING_SAVED_MS = 3000, // the most walking that a crash can lose
    WALKING_SHIFTS = 30,     // walkers take turns within that time, so that no commit has them all
    WALKING_NEIGHBOURS = 32, // ids that share a shift, since their rows share pages
    SWEEP_GAP_MS = 1000,     // a sweep rides on a commit
    IDLE_SWEEP_MS = 3600000, // or, when there has been none for this long, makes one
};

typedef struct Commits {
    BatchNumber committed;
    StoreJob *gathering; // NULL while nothing has changed
    bool is_in_flight;
    StoreJob *inquiries; // waiting for the gathering batch to go ahead of them
    int64_t sweep_due_ms;
    StoreJob *refused; // the batch in flight, while it waits to be tried again
    bool is_stalled;   // the disk is full
    int64_t next_start_ms;
    Player *changed_players;
    LiveFight *changed_fights;
    bool tally_changed;
    bool post_changed[REGIONS_MAX];
    Player *walked[WALKING_SHIFTS];
    int64_t walked_due_ms; // no shift is due sooner
} Commits;

void save_account(Server *server, Player *player);
void save_receipt(Server *server, Player *player);
void save_trainer(Server *server, Player *player);

void save_standings(Server *server, Player *player);

// Each is also for one that the player has just lost.
void save_trade(Server *server, Player *player, TradeId id);
void save_contact(Server *server, Player *player, int64_t id);
void save_creature(Server *server, Player *player, CreatureId id);
void save_party(Server *server, Player *player);
void save_fight(Server *server, LiveFight *fight);
void save_tally(Server *server);
void save_post(Server *server, int region);

// Copies at once a record that never changes and is not kept in memory.
void save_once(Server *server, RecordKind kind, RecordRef record);

// The same for a record that seldom changes: each overrides what the batch holds of it so far.
void save_replacing(Server *server, RecordKind kind, RecordRef record);
void save_removal(Server *server, RecordKind kind, int64_t id);

// Deletes all that is stored of the player, who stays in memory until that is committed.
void save_erasure(Server *server, Player *player);

// Queues an inquiry behind every change that has been made so far.
void commits_inquire(Server *server, StoreJob *job);

// Saves a position within WALKING_SAVED_MS, or with the player's next change. The second call hurries it.
void save_walk_later(Server *server, Player *player);
void save_walk_now(Server *server, Player *player);

// Removes a fight that no player refers to, from the store and from memory.
void erase_fight(Server *server, LiveFight *fight);

// The batch whose commit makes all present changes durable.
BatchNumber commits_newest(const Commits *commits);

// Starts the next commit if it is time, and returns the next deadline.
int64_t commits_advance(Server *server);
void commits_finish(Server *server, StoreJob *job);
