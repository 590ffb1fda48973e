#include "server/ladder/queue.h"

#include "common/base/memory.h"
#include "server/contacts/reach.h"
#include "server/ladder/state.h"
#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"

#include <stdlib.h>
#include <utlist.h>

static void tell(Runtime *runtime, const QueueEntry *entry, QueueState state) {
    connection_send(runtime, entry->match_player.player->connection,
                    EVENT_OF(ladder_update, {.state = state, .kind = entry->kind}));
}

static void remove_entry(Runtime *runtime, Player *player) {
    if (ladder_part(player)->queued) {
        DL_DELETE(ladder_of(runtime)->queue, ladder_part(player)->queued);
        free(ladder_part(player)->queued);
        ladder_part(player)->queued = NULL;
    }
}

void queue_leave(Runtime *runtime, Player *player, QueueState state) {
    if (ladder_part(player)->queued) {
        tell(runtime, ladder_part(player)->queued, state);
        remove_entry(runtime, player);
    }
}

int queue_rating(const QueueEntry *entry) {
    return standing_rating(&standings_of(entry->match_player.player)->ladders[entry->kind]);
}

bool queue_window_reaches(int rating, int other_rating, int64_t waited_ms) {
    return abs(rating - other_rating) <= WINDOW_FIRST + waited_ms * WINDOW_GROWTH_PER_S / 1000;
}

static bool may_meet(const QueueEntry *entry, const QueueEntry *other) {
    return other->kind == entry->kind && text_equal(other->pool, entry->pool) &&
           !reach_is_blocked(entry->match_player.player, other->match_player.player->account.id);
}

// The nearest in rating of those who have waited longer and whose window reaches this one.
static const QueueEntry *find_partner(const Runtime *runtime, const QueueEntry *entry) {
    const QueueEntry *best = NULL;
    int best_gap = INT32_MAX;
    for (const QueueEntry *other = ladder_of(runtime)->queue; other != entry; other = other->next) {
        int gap = abs(queue_rating(other) - queue_rating(entry));
        if (gap < best_gap && may_meet(entry, other) &&
            queue_window_reaches(queue_rating(entry), queue_rating(other),
                                 runtime->now.monotonic_ms - other->since_ms)) {
            best = other;
            best_gap = gap;
        }
    }
    return best;
}

// A player can rearrange their party while they wait. True if that has cost them their place.
static bool dismiss_if_unfit(Runtime *runtime, const QueueEntry *entry) {
    Player *player = entry->match_player.player;
    Problem problem;
    if (entries_check_team(runtime->content, player, matches_ladder_format(runtime->content, entry->kind),
                           &entry->match_player.team, &problem)) {
        return false;
    }
    connection_send(runtime, player->connection, EVENT_OF(ladder_update, {QUEUE_LEFT, entry->kind, problem.text}));
    remove_entry(runtime, player);
    return true;
}

// True if the entry has left the queue. Earlier ones may have too.
static bool try_pairing(Runtime *runtime, const QueueEntry *entry) {
    if (dismiss_if_unfit(runtime, entry)) {
        return true;
    }
    const QueueEntry *partner = NULL;
    do {
        partner = find_partner(runtime, entry);
    } while (partner && dismiss_if_unfit(runtime, partner));
    if (partner) {
        MatchKind kind = entry->kind;
        MatchPlayer first = partner->match_player;
        MatchPlayer second = entry->match_player;
        queue_leave(runtime, first.player, QUEUE_PAIRED);
        queue_leave(runtime, second.player, QUEUE_PAIRED);
        Terms terms = terms_in_format(matches_ladder_format(runtime->content, kind));
        terms.is_rated = true;
        matches_start(runtime, kind, terms, first, second);
    }
    return partner != NULL;
}

void queue_join(Runtime *runtime, MatchPlayer match_player, MatchKind kind, const char *pool) {
    remove_entry(runtime, match_player.player);
    QueueEntry *entry = ladder_part(match_player.player)->queued = NEW(QueueEntry);
    *entry = (QueueEntry){.match_player = match_player, .kind = kind, .since_ms = runtime->now.monotonic_ms};
    text_copy(entry->pool, sizeof entry->pool, pool);
    DL_APPEND(ladder_of(runtime)->queue, entry);
    tell(runtime, entry, QUEUE_WAITING);
    try_pairing(runtime, entry);
}

static int compare_waits(const QueueEntry *entry, const QueueEntry *other) {
    return (entry->since_ms > other->since_ms) - (entry->since_ms < other->since_ms);
}

void queue_restore(Runtime *runtime, QueueEntry entry) {
    QueueEntry *restored = ladder_part(entry.match_player.player)->queued = memory_copy(&entry, 1, sizeof entry);
    DL_INSERT_INORDER(ladder_of(runtime)->queue, restored, compare_waits);
    ladder_of(runtime)->queue_due_ms = runtime->now.monotonic_ms;
    tell(runtime, restored, QUEUE_WAITING);
}

void queue_advance(Runtime *runtime) {
    Ladder *ladder = ladder_of(runtime);
    int64_t now_ms = runtime->now.monotonic_ms;
    if (ladder->queue && ladder->queue_due_ms <= now_ms) {
        ladder->queue_due_ms = now_ms + QUEUE_TICK_MS;
        // A pairing takes this entry and an earlier one, so the next stays valid.
        for (QueueEntry *entry = ladder->queue, *next = NULL; entry && !runtime->is_disk_full; entry = next) {
            next = entry->next;
            if (!try_pairing(runtime, entry) && !entry->was_offered_stand_in &&
                now_ms - entry->since_ms >= runtime->settings.stand_in_s * INT64_C(1000)) {
                entry->was_offered_stand_in = true;
                tell(runtime, entry, QUEUE_STAND_IN_OFFERED);
            }
        }
    }
}

int64_t queue_due_ms(const Runtime *runtime) {
    return ladder_of(runtime)->queue ? ladder_of(runtime)->queue_due_ms : NEVER;
}

const QueueEntry *queue_entry_of(const Player *player) {
    return ladder_part(player)->queued;
}
