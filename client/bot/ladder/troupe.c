#include "client/bot/ladder/troupe.h"

#include "client/model/ladder/ladder.h"
#include "client/model/trainers/trainer.h"
#include "common/base/bot_mark.h"
#include "common/base/text.h"

#include <stdlib.h>

static bool is_queued(const Regular *regular) {
    return client_ladder(regular->client)->is_queued;
}

static int gap_to(const Regular *regular, int rating) {
    return abs(client_trainer(regular->client)->rating - rating);
}

static Regular *nearest_free(Troupe *troupe, int rating) {
    Regular *nearest = NULL;
    for (Regular *regular = troupe->regulars; regular < troupe->regulars + troupe->count; regular++) {
        if (regular_is_free(regular) && (!nearest || gap_to(regular, rating) < gap_to(nearest, rating))) {
            nearest = regular;
        }
    }
    return nearest;
}

// The one who was seen last time keeps their turn for a while. Then it passes on, since they may be in a pool or have
// blocked the bots.
static const PresenceView *next_waiter(const Troupe *troupe, const People *online) {
    enum { SIGHTINGS_MAX = 5 };
    const PresenceView *first = NULL;
    bool is_past_last = false;
    for (const PresenceView *player = online->players; player < online->players + online->players_count; player++) {
        bool is_last = text_equal(player->name, troupe->waiter);
        if (player->activity == ACTIVITY_QUEUED && !name_has_bot_mark(player->name)) {
            if (is_past_last || (is_last && troupe->sightings < SIGHTINGS_MAX)) {
                return player;
            }
            first = first ? first : player;
        }
        is_past_last |= is_last;
    }
    return first;
}

static void note_waiter(Troupe *troupe, const PresenceView *waiter) {
    bool is_same = waiter && text_equal(waiter->name, troupe->waiter);
    troupe->sightings = is_same ? troupe->sightings + 1 : waiter != NULL;
    troupe->waiters_rating = waiter ? waiter->rating : 0;
    text_copy(troupe->waiter, sizeof troupe->waiter, waiter ? waiter->name : "");
}

// The list does not say which ladder a player waits for, so a bot tries each in turn.
static void on_online(Client *client, const Reply *reply) {
    (void)client;
    Troupe *troupe = (Troupe *)(intptr_t)reply->tag; // NOLINT(performance-no-int-to-ptr): a call carries only a number
    note_waiter(troupe, reply->result ? next_waiter(troupe, &reply->result->player_online) : NULL);
    Regular *opponent = troupe->sightings > 1 ? nearest_free(troupe, troupe->waiters_rating) : NULL;
    for (Regular *regular = troupe->regulars; regular < troupe->regulars + troupe->count; regular++) {
        if (regular != opponent && is_queued(regular)) {
            ladder_leave(regular->client);
        }
    }
    if (opponent) {
        regular_queue(opponent, troupe->sightings % 2 == 0 ? MATCH_BATTLE : MATCH_DUEL, NULL);
    }
}

// Every pair meets in turn. A bot that has lost its place, as in a restart, leaves the other queued, who then leaves.
static void warm_up(Troupe *troupe) {
    int queued = 0;
    for (Regular *regular = troupe->regulars; regular < troupe->regulars + troupe->count; regular++) {
        if (!regular_is_free(regular)) {
            return;
        }
        queued += is_queued(regular);
    }
    for (Regular *regular = troupe->regulars; queued == 1 && regular < troupe->regulars + troupe->count; regular++) {
        if (is_queued(regular)) {
            ladder_leave(regular->client);
        }
    }
    if (queued == 0) {
        int first = troupe->warm_ups_begun % troupe->count;
        int second = (first + 1 + troupe->warm_ups_begun / troupe->count % (troupe->count - 1)) % troupe->count;
        regular_queue(&troupe->regulars[first], MATCH_BATTLE, troupe->pool);
        regular_queue(&troupe->regulars[second], MATCH_BATTLE, troupe->pool);
        troupe->warm_ups_begun++;
        troupe->warm_ups_left--;
    }
}

int64_t troupe_advance(Troupe *troupe, int64_t now_ms) {
    if (troupe->warm_ups_left > 0 && troupe->count > 1) {
        warm_up(troupe);
        troupe->next_look_ms = now_ms + LOOK_GAP_MS;
        return NEVER;
    }
    if (now_ms >= troupe->next_look_ms) {
        Regular *scout = nearest_free(troupe, 0);
        if (scout) {
            calls_make(scout->client, REQUEST(player_online, {0}), on_online, (intptr_t)troupe);
        }
        troupe->next_look_ms = now_ms + LOOK_GAP_MS;
    }
    return troupe->next_look_ms;
}
