#include "server/core/queue.h"

#include "common/base/memory.h"
#include "server/core/state.h"

#include <utlist.h>

static void tell(Server *server, const Seeker *seeker, QueueState state) {
    connection_send(server, seeker->contestant.player->connection, EVENT_OF(ladder_update, {state, seeker->kind}));
}

static void unlink_seeker(Server *server, Player *player) {
    if (player->seeker) {
        DL_DELETE(server->queue.seekers, player->seeker);
        free(player->seeker);
        player->seeker = NULL;
    }
}

void queue_leave(Server *server, Player *player, QueueState state) {
    if (player->seeker) {
        tell(server, player->seeker, state);
        unlink_seeker(server, player);
    }
}

static int rating_of(const Seeker *seeker) {
    return standing_rating(&seeker->contestant.player->standings.ladders[seeker->kind]);
}

// The nearest in rating of those who have waited longer and whose window reaches this one.
static const Seeker *find_partner(const Server *server, const Seeker *seeker) {
    const Seeker *best = NULL;
    int best_gap = INT32_MAX;
    for (const Seeker *other = server->queue.seekers; other != seeker; other = other->next) {
        int gap = abs(rating_of(other) - rating_of(seeker));
        int64_t window = WINDOW_FIRST + (server->now.monotonic_ms - other->since_ms) * WINDOW_GROWTH_PER_S / 1000;
        if (other->kind == seeker->kind && gap <= window && gap < best_gap) {
            best = other;
            best_gap = gap;
        }
    }
    return best;
}

static bool try_pairing(Server *server, const Seeker *seeker) {
    const Seeker *partner = find_partner(server, seeker);
    if (partner) {
        MatchKind kind = seeker->kind;
        Contestant first = partner->contestant;
        Contestant second = seeker->contestant;
        queue_leave(server, first.player, QUEUE_PAIRED);
        queue_leave(server, second.player, QUEUE_PAIRED);
        matches_start(server, kind, (Terms){.is_rated = true, .is_levelled = true}, first, second);
    }
    return partner != NULL;
}

void queue_join(Server *server, Contestant contestant, MatchKind kind) {
    unlink_seeker(server, contestant.player);
    Seeker *seeker = contestant.player->seeker = NEW(Seeker);
    *seeker = (Seeker){.contestant = contestant, .kind = kind, .since_ms = server->now.monotonic_ms};
    DL_APPEND(server->queue.seekers, seeker);
    tell(server, seeker, QUEUE_WAITING);
    try_pairing(server, seeker);
}

int64_t queue_advance(Server *server) {
    Queue *queue = &server->queue;
    int64_t now_ms = server->now.monotonic_ms;
    if (queue->seekers && queue->due_ms <= now_ms) {
        queue->due_ms = now_ms + QUEUE_TICK_MS;
        // A pairing takes this seeker and an earlier one, so the next stays valid.
        for (Seeker *seeker = queue->seekers, *next = NULL; seeker && !server->commits.is_stalled; seeker = next) {
            next = seeker->next;
            if (!try_pairing(server, seeker) && !seeker->was_offered_stand_in &&
                now_ms - seeker->since_ms >= server->settings.stand_in_s * INT64_C(1000)) {
                seeker->was_offered_stand_in = true;
                tell(server, seeker, QUEUE_STAND_IN_OFFERED);
            }
        }
    }
    return queue->seekers ? queue->due_ms : NEVER;
}
