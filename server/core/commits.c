#include "server/core/state.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/core/contacts.h"
#include "server/core/trades.h"

#include <utlist.h>

BatchNumber commits_newest(const Commits *commits) {
    return commits->committed + commits->is_in_flight + (commits->gathering != NULL);
}

// Returns the number of the batch that gathers.
static BatchNumber gather(Commits *commits) {
    if (!commits->gathering) {
        commits->gathering = store_job_create(JOB_COMMIT);
    }
    return commits_newest(commits);
}

static int shift_of(const Player *player) {
    return (int)(player->account.id / WALKING_NEIGHBOURS % WALKING_SHIFTS);
}

static Unsaved *unsaved_of(Server *server, Player *player) {
    Commits *commits = &server->commits;
    player->last_batch = gather(commits);
    if (!player->changed_prev) {
        DL_APPEND2(commits->changed_players, player, changed_prev, changed_next);
    }
    if (player->walked_prev) {
        DL_DELETE2(commits->walked[shift_of(player)], player, walked_prev, walked_next);
        player->walked_prev = NULL;
        player->unsaved.footing = true;
    }
    return &player->unsaved;
}

void save_account(Server *server, Player *player) {
    unsaved_of(server, player)->account = true;
}

void save_receipt(Server *server, Player *player) {
    unsaved_of(server, player)->receipt = true;
}

void save_trainer(Server *server, Player *player) {
    unsaved_of(server, player)->trainer = true;
}

void save_standings(Server *server, Player *player) {
    unsaved_of(server, player)->standings = true;
}

static void save_belonging(Server *server, Player *player, Belonging belonging) {
    Unsaved *unsaved = unsaved_of(server, player);
    for (int i = 0; i < unsaved->belonging_count; i++) {
        if (unsaved->belongings[i].kind == belonging.kind && unsaved->belongings[i].id == belonging.id) {
            return;
        }
    }
    unsaved->belongings =
        memory_grow(unsaved->belongings, unsaved->belonging_count, &unsaved->belonging_capacity, sizeof belonging);
    unsaved->belongings[unsaved->belonging_count++] = belonging;
}

void save_creature(Server *server, Player *player, CreatureId id) {
    save_belonging(server, player, (Belonging){RECORD_CREATURE, id});
}

void save_trade(Server *server, Player *player, TradeId id) {
    save_belonging(server, player, (Belonging){RECORD_TRADE, id});
}

void save_contact(Server *server, Player *player, int64_t id) {
    save_belonging(server, player, (Belonging){RECORD_CONTACT, id});
}

void save_once(Server *server, RecordKind kind, RecordRef record) {
    gather(&server->commits);
    batch_put(server->commits.gathering, kind, record);
}

void save_replacing(Server *server, RecordKind kind, RecordRef record) {
    gather(&server->commits);
    batch_retract(server->commits.gathering, kind, record_id(kind, record));
    batch_put(server->commits.gathering, kind, record);
}

void save_removal(Server *server, RecordKind kind, int64_t id) {
    gather(&server->commits);
    batch_retract(server->commits.gathering, kind, id);
    batch_remove(server->commits.gathering, kind, id);
}

void save_erasure(Server *server, Player *player) {
    unsaved_of(server, player);
    player->is_deleted = true;
    batch_erase_account(server->commits.gathering, player->account.id);
}

void commits_inquire(Server *server, StoreJob *job) {
    StoreJob **queue = server->commits.gathering ? &server->commits.inquiries : &server->store_jobs;
    DL_APPEND(*queue, job);
}

void save_party(Server *server, Player *player) {
    for (int slot = 0; slot < player->trainer.party_count; slot++) {
        save_creature(server, player, player->trainer.party[slot]);
    }
}

void save_fight(Server *server, LiveFight *fight) {
    fight->last_batch = gather(&server->commits);
    if (!fight->changed_prev) {
        DL_APPEND2(server->commits.changed_fights, fight, changed_prev, changed_next);
    }
}

void save_tally(Server *server) {
    gather(&server->commits);
    server->commits.tally_changed = true;
}

void save_post(Server *server, int region) {
    gather(&server->commits);
    server->commits.post_changed[region] = true;
}

void save_walk_later(Server *server, Player *player) {
    Commits *commits = &server->commits;
    if (!player->walked_prev) {
        int shift = shift_of(player);
        int64_t latest_ms = server->now.monotonic_ms + WALKING_SAVED_MS;
        player->walked_due_ms = latest_ms - (latest_ms - shift * WALKING_SAVED_MS / WALKING_SHIFTS) % WALKING_SAVED_MS;
        commits->walked_due_ms = earlier(commits->walked_due_ms, player->walked_due_ms);
        DL_APPEND2(commits->walked[shift], player, walked_prev, walked_next);
    }
}

void save_walk_now(Server *server, Player *player) {
    if (player->walked_prev) {
        unsaved_of(server, player);
    }
}

void erase_fight(Server *server, LiveFight *fight) {
    gather(&server->commits);
    batch_remove(server->commits.gathering, RECORD_FIGHT, fight->fight.id);
    if (fight->changed_prev) {
        DL_DELETE2(server->commits.changed_fights, fight, changed_prev, changed_next);
    }
    free(fight);
}

static void copy_belonging(StoreJob *job, const Player *player, Belonging belonging) {
    RecordRef record = {0};
    OwnedCreature owned;
    if (belonging.kind == RECORD_TRADE) {
        record.trade = trades_find(player, belonging.id);
    } else if (belonging.kind == RECORD_CONTACT) {
        record.contact = contacts_find_row(player, belonging.id);
    } else if (collection_find(&player->collection, belonging.id)) {
        owned = (OwnedCreature){player->account.id, *collection_find(&player->collection, belonging.id),
                                *collection_origin(&player->collection, belonging.id)};
        record.creature = &owned;
    }
    if (record.any) {
        batch_put(job, belonging.kind, record);
    } else {
        batch_remove(job, belonging.kind, belonging.id);
    }
}

static void copy_player(StoreJob *job, Player *player) {
    Unsaved *unsaved = &player->unsaved;
    if (player->is_deleted) { // a record written after the erasure would bring the account back
        free(unsaved->belongings);
        *unsaved = (Unsaved){0};
        return;
    }
    if (unsaved->account) {
        batch_put(job, RECORD_ACCOUNT, (RecordRef){.account = &player->account});
    }
    if (unsaved->receipt) {
        batch_put(job, RECORD_RECEIPT, (RecordRef){.receipt = &player->receipt});
    }
    if (unsaved->trainer) {
        batch_put(job, RECORD_TRAINER, (RecordRef){.trainer = &player->trainer});
    } else if (unsaved->footing) {
        Footing footing = {player->account.id, player->trainer.place.at, player->trainer.steps_together};
        batch_put(job, RECORD_FOOTING, (RecordRef){.footing = &footing});
    }
    int caught = unsaved->trainer ? species_set_count(&player->trainer.caught) : player->standings.caught;
    if (unsaved->standings || caught != player->standings.caught) {
        player->standings.caught = caught;
        batch_put(job, RECORD_STANDINGS, (RecordRef){.standings = &player->standings});
    }
    for (int i = 0; i < unsaved->belonging_count; i++) {
        copy_belonging(job, player, unsaved->belongings[i]);
    }
    free(unsaved->belongings);
    *unsaved = (Unsaved){0};
}

static Sweep sweep_of(const Server *server) {
    const Settings *settings = &server->settings;
    int64_t now_s = server->time.now_s;
    return (Sweep){.now_s = now_s,
                   .frames_before_s = now_s - (int64_t)settings->replay_days * DAY_S,
                   .frames_through_id = server->tally.last_frame - settings->replay_turns,
                   .reports_before_s = now_s - (int64_t)settings->report_days * DAY_S,
                   .audit_before_s = now_s - (int64_t)settings->audit_days * DAY_S};
}

static void start_commit(Server *server) {
    Commits *commits = &server->commits;
    StoreJob *job = commits->gathering;
    for (Player *player = commits->changed_players; player; player = player->changed_next) {
        copy_player(job, player);
        player->changed_prev = NULL;
    }
    for (LiveFight *fight = commits->changed_fights; fight; fight = fight->changed_next) {
        batch_put(job, RECORD_FIGHT, (RecordRef){.fight = &fight->fight});
        fight->changed_prev = NULL;
    }
    if (commits->tally_changed) {
        batch_put(job, RECORD_TALLY, (RecordRef){.tally = &server->tally});
    }
    for (int region = 0; region < REGIONS_MAX; region++) {
        if (commits->post_changed[region]) {
            batch_put(job, RECORD_POST, (RecordRef){.post = &server->posts[region]});
        }
        commits->post_changed[region] = false;
    }
    if (commits->sweep_due_ms <= server->now.monotonic_ms) {
        commits->sweep_due_ms = server->now.monotonic_ms + SWEEP_GAP_MS;
        job->batch.sweep = sweep_of(server);
        trusted_time_save(server);
    }
    commits->changed_players = NULL;
    commits->changed_fights = NULL;
    commits->tally_changed = false;
    commits->gathering = NULL;
    commits->is_in_flight = true;
    // A commit costs the same for one change as for many, so a crowd shares them. A few players never wait.
    commits->next_start_ms = server->now.monotonic_ms + int_min(server->players.online / 10, COMMIT_GAP_MS_MAX);
    DL_APPEND(server->store_jobs, job);
    DL_CONCAT(server->store_jobs, commits->inquiries);
    commits->inquiries = NULL;
}

static int64_t save_due_walks(Server *server) {
    Commits *commits = &server->commits;
    int64_t now_ms = server->now.monotonic_ms;
    if (commits->walked_due_ms <= now_ms) {
        commits->walked_due_ms = NEVER;
        for (Player **shift = commits->walked; shift < commits->walked + WALKING_SHIFTS; shift++) {
            while (*shift && (*shift)->walked_due_ms <= now_ms) {
                save_walk_now(server, *shift);
            }
            commits->walked_due_ms = earlier(commits->walked_due_ms, *shift ? (*shift)->walked_due_ms : NEVER);
        }
    }
    return commits->walked_due_ms;
}

static int64_t sweep_when_idle(Server *server) {
    Commits *commits = &server->commits;
    int64_t last_ms = commits->sweep_due_ms > server->started_ms ? commits->sweep_due_ms : server->started_ms;
    if (last_ms + IDLE_SWEEP_MS > server->now.monotonic_ms) {
        return last_ms + IDLE_SWEEP_MS;
    }
    gather(commits);
    return server->now.monotonic_ms + IDLE_SWEEP_MS;
}

int64_t commits_advance(Server *server) {
    Commits *commits = &server->commits;
    int64_t now_ms = server->now.monotonic_ms;
    int64_t deadline_ms = earlier(sweep_when_idle(server), save_due_walks(server));
    if (commits->refused && commits->next_start_ms <= now_ms) {
        DL_APPEND(server->store_jobs, commits->refused);
        commits->refused = NULL;
    } else if (commits->gathering && !commits->is_in_flight && commits->next_start_ms <= now_ms) {
        start_commit(server);
    }
    bool is_waiting = commits->refused || (commits->gathering && !commits->is_in_flight);
    return earlier(deadline_ms, is_waiting ? commits->next_start_ms : NEVER);
}

void commits_finish(Server *server, StoreJob *job) {
    Commits *commits = &server->commits;
    bool is_full = job->outcome == STORE_FULL;
    if (is_full != commits->is_stalled) {
        clocks_catch_up_all(server);
        commits->is_stalled = is_full;
        clocks_announce_all(server);
        log_line(server, is_full ? "The disk is full, so play is paused until there is room." : "Saving works again.");
        connections_notify(server, is_full ? NOTICE_STORAGE_UNAVAILABLE : NOTICE_STORAGE_RESTORED);
    }
    if (is_full) {
        commits->refused = job;
        commits->next_start_ms = server->now.monotonic_ms + COMMIT_RETRY_MS;
        return;
    }
    commits->committed++;
    commits->is_in_flight = false;
    store_job_free(job);
}
