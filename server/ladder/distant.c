#include "server/ladder/distant.h"

#include "common/base/memory.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/ladder/state.h"
#include "server/runtime/bus.h"
#include "server/runtime/letters.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"
#include "server/trainers/trainers.h"

#include <utlist.h>

enum {
    ADVERT_GAP_MS = 400, // and the wait before a player is in one, in which most are paired where they are
    ADVERTISED_MAX = 100,
    CARRIED_MS = 2 * ARRIVAL_MS,
};

typedef struct Waiter {
    PlayerId player;
    MatchKind kind;
    char pool[KEY_SIZE];
    int rating;
    int64_t waited_ms;
    bool can_move;
} Waiter;

typedef struct QueueAdvert {
    const Waiter *waiters; // longest waiting first
    int count;
} QueueAdvert;

typedef struct CarriedPlace {
    Waiter waiter;
    SpeciesList team;
    bool wants_privacy;
    bool was_offered_stand_in;
    int64_t came_ms; // this and the links are not sent
    struct CarriedPlace *prev, *next;
} CarriedPlace;

STORED(Waiter)
    KEPT(player, player, HOLDS_LONG)
    KEPT(kind, kind, HOLDS_WORD(match_kind_words))
    SPARSE(pool, pool, HOLDS_CHARS)
    KEPT(rating, rating, AMOUNT)
    KEPT(waited_ms, waited_ms, HOLDS_LONG)
    KEPT(can_move, can_move, HOLDS_BOOL)
END_STORED

STORED(QueueAdvert)
    LISTED(waiters, count, ADVERTISED_MAX, HOLDS_MESSAGE(Waiter))
END_STORED

STORED(CarriedPlace)
    KEPT(waiter, waiter, HOLDS_MESSAGE(Waiter))
    ARRAY_AS(team, team.species, team.count, HOLDS_INT(1, SPECIES_NUMBER_MAX))
    SPARSE(wants_privacy, wants_privacy, HOLDS_BOOL)
    SPARSE(offered_stand_in, was_offered_stand_in, HOLDS_BOOL)
END_STORED

static Waiter describe(const Runtime *runtime, const QueueEntry *entry) {
    PlayerId id = entry->match_player.player->account.id;
    Waiter waiter = {.player = id,
                     .kind = entry->kind,
                     .rating = queue_rating(entry),
                     .waited_ms = runtime->now.monotonic_ms - entry->since_ms,
                     .can_move = moves_find_ties(runtime, id) != TIES_CLOCK};
    text_copy(waiter.pool, sizeof waiter.pool, entry->pool);
    return waiter;
}

static int list_waiters(const Runtime *runtime, Waiter waiters[static ADVERTISED_MAX]) {
    int count = 0;
    for (const QueueEntry *entry = ladder_of(runtime)->queue;
         entry && count < ADVERTISED_MAX && entry->since_ms + ADVERT_GAP_MS <= runtime->now.monotonic_ms;
         entry = entry->next) {
        waiters[count++] = describe(runtime, entry);
    }
    return count;
}

int64_t distant_due_ms(const Runtime *runtime) {
    return ladder_of(runtime)->queue && servers_have_others(runtime) ? ladder_of(runtime)->next_advert_ms : NEVER;
}

void distant_advertise(Runtime *runtime) {
    if (distant_due_ms(runtime) > runtime->now.monotonic_ms) {
        return;
    }
    ladder_of(runtime)->next_advert_ms = runtime->now.monotonic_ms + ADVERT_GAP_MS;
    Waiter waiters[ADVERTISED_MAX];
    QueueAdvert advert = {waiters, list_waiters(runtime, waiters)};
    if (advert.count > 0) {
        bus_send(runtime, EVERY_SERVER, NOTE_OF(QueueAdvert, &advert));
    }
}

// Both servers ask this, each of its own player, and only one is told yes.
static bool should_go_to(const Runtime *runtime, const Waiter *own, const Waiter *other) {
    int64_t waited_ms = own->waited_ms > other->waited_ms ? own->waited_ms : other->waited_ms;
    return own->can_move && (own->player > other->player || !other->can_move) && own->kind == other->kind &&
           text_equal(own->pool, other->pool) && queue_window_reaches(own->rating, other->rating, waited_ms) &&
           !reach_is_blocked(players_find_id(runtime, own->player), other->player);
}

static void receive_advert(Runtime *runtime, const void *value, ServerId from) {
    const QueueAdvert *advert = value;
    Waiter own[ADVERTISED_MAX];
    bool is_taken[ADVERTISED_MAX] = {false};
    int count = server_takes_players(servers_find(runtime, from)) ? list_waiters(runtime, own) : 0;
    for (int i = 0; i < count; i++) {
        int match = 0;
        while (match < advert->count && (is_taken[match] || !should_go_to(runtime, &own[i], &advert->waiters[match]))) {
            match++;
        }
        if (match < advert->count) {
            is_taken[match] = true;
            moves_request(runtime, own[i].player, from);
        }
    }
}

const Topic QueueAdvert_topic = {"queue", QueueAdvert_type, receive_advert};

void distant_send_place(Runtime *runtime, Player *player) {
    const QueueEntry *entry = queue_entry_of(player);
    if (entry) {
        CarriedPlace place = {.waiter = describe(runtime, entry),
                              .team = entry->match_player.team,
                              .wants_privacy = entry->match_player.wants_privacy,
                              .was_offered_stand_in = entry->was_offered_stand_in};
        letters_post(runtime, player->moving_to, NOTE_OF(CarriedPlace, &place));
    }
}

static void restore(Runtime *runtime, Player *player, const CarriedPlace *place) {
    QueueEntry entry = {.match_player = {player, place->team, place->wants_privacy},
                        .kind = place->waiter.kind,
                        .since_ms = place->came_ms - place->waiter.waited_ms,
                        .was_offered_stand_in = place->was_offered_stand_in};
    text_copy(entry.pool, sizeof entry.pool, place->waiter.pool);
    if (has_trainer(player) && !player_is_fighting(player) && !queue_entry_of(player)) {
        queue_restore(runtime, entry);
    }
}

// The analyzer cannot see that the list's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(Runtime *runtime, CarriedPlace *place) {
    DL_DELETE(ladder_of(runtime)->carried, place);
    free(place);
}

static void forget_until(Runtime *runtime, int64_t came_ms) {
    while (ladder_of(runtime)->carried && ladder_of(runtime)->carried->came_ms <= came_ms) {
        forget(runtime, ladder_of(runtime)->carried);
    }
}

void distant_restore_place(Runtime *runtime, Player *player) {
    CarriedPlace *place = NULL;
    forget_until(runtime, runtime->now.monotonic_ms - CARRIED_MS);
    DL_SEARCH_SCALAR(ladder_of(runtime)->carried, place, waiter.player, player->account.id);
    if (place) {
        restore(runtime, player, place);
        forget(runtime, place);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

// The player may come before their place, or after it.
static void receive_place(Runtime *runtime, const void *value, ServerId from) {
    CarriedPlace *place = memory_copy(value, 1, sizeof *place);
    Player *player = players_find_id(runtime, place->waiter.player);
    place->came_ms = runtime->now.monotonic_ms;
    DL_APPEND(ladder_of(runtime)->carried, place);
    if (player && player->connection) {
        distant_restore_place(runtime, player);
    }
}

const Topic CarriedPlace_topic = {"place", CarriedPlace_type, receive_place};

void distant_free(Runtime *runtime) {
    forget_until(runtime, NEVER);
}
