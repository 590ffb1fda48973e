#include "server/runtime/moves.h"

#include "common/base/memory.h"
#include "proto/address.h"
#include "server/runtime/addresses.h"
#include "server/runtime/bus.h"
#include "server/runtime/claims.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

#include <utlist.h>

typedef struct Trip {
    PlayerId player;
    ServerId to;    // of a departure
    int64_t due_ms; // of an arrival
    struct Trip *prev, *next;
} Trip;

typedef struct MoveQueues {
    Trip *departures;
    Trip *arrivals; // soonest due first
} MoveQueues;

void circle_add(Circle *circle, PlayerId id) {
    for (int i = 0; i < circle->count; i++) {
        if (circle->ids[i] == id) {
            return;
        }
    }
    circle->ids = memory_grow(circle->ids, circle->count, &circle->capacity, sizeof id);
    circle->ids[circle->count++] = id;
}

// Only those who are in memory.
static Circle gather_circle(const Runtime *runtime, PlayerId id) {
    Circle circle = {0};
    circle_add(&circle, id);
    for (int i = 0; i < circle.count; i++) {
        RUN_HOOK(runtime->features, add_companions, runtime, circle.ids[i], &circle);
    }
    int kept = 0;
    for (int i = 0; i < circle.count; i++) {
        circle.ids[kept] = circle.ids[i];
        kept += players_find_id(runtime, circle.ids[i]) != NULL;
    }
    circle.count = kept;
    return circle;
}

// Whoever came by a Unix socket may have no other way in.
static bool is_tied(const Runtime *runtime, const Player *player) {
    bool is_found = player->is_expected || (player->connection && player->connection->peer.kind == PEER_UNIX);
    for (int i = 0; i < runtime->features->count && !is_found; i++) {
        const Feature *feature = runtime->features->rows[i];
        is_found = feature->is_tied && feature->is_tied(runtime, player);
    }
    return is_found;
}

Ties moves_find_ties(const Runtime *runtime, PlayerId id) {
    Circle circle = gather_circle(runtime, id);
    Ties ties = TIES_NONE;
    for (int i = 0; i < circle.count && ties != TIES_CLOCK; i++) {
        const Player *player = players_find_id(runtime, circle.ids[i]);
        if (player->is_pinned) {
            ties = TIES_CLOCK;
        } else if (is_tied(runtime, player)) {
            ties = TIES_SOME;
        }
    }
    free(circle.ids);
    return ties;
}

void moves_request(Runtime *runtime, PlayerId id, ServerId to) {
    Trip *trip = NEW(Trip);
    *trip = (Trip){.player = id, .to = to};
    DL_APPEND(runtime->moves->departures, trip);
    commits_batch(runtime);
}

const char *server_address_for(Runtime *runtime, const ServerRow *row, bool is_peer_secure) {
    Address own;
    Address other;
    Problem problem;
    if (is_peer_secure || !address_parse(row->address, &other, &problem) || address_is_loopback(other.host) ||
        !address_parse(runtime->address, &own, &problem)) {
        return row->address;
    }
    text_copy(other.fingerprint, sizeof other.fingerprint, own.fingerprint);
    AddressText whole = address_join_text(&other);
    return arena_text(&runtime->scratch, whole.text, strlen(whole.text));
}

static void log_out(Runtime *runtime, Player *player, const OtherServer *to) {
    if (player->connection) {
        player->is_expected = true;
        runtime->counters.moves++;
        connection_send_on(runtime, player->connection,
                           to ? server_address_for(runtime, &to->row, player->connection->is_secure) : NULL);
    }
}

// If that server has gone meanwhile, the players are let go all the same: the caller has been told to move.
static void depart(Runtime *runtime, const Trip *trip) {
    Circle circle = gather_circle(runtime, trip->player);
    for (int i = 0; i < circle.count; i++) {
        players_find_id(runtime, circle.ids[i])->moving_to = trip->to;
    }
    for (int i = 0; i < circle.count; i++) {
        RUN_HOOK(runtime->features, before_move, runtime, players_find_id(runtime, circle.ids[i]));
    }
    for (int i = 0; i < circle.count; i++) {
        log_out(runtime, players_find_id(runtime, circle.ids[i]), servers_find(runtime, trip->to));
    }
    for (int i = 0; i < circle.count; i++) {
        Player *player = players_find_id(runtime, circle.ids[i]);
        players_send_off(runtime, player, player->is_expected ? trip->to : 0);
    }
    free(circle.ids);
}

// The analyzer cannot see that a list's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void drop_first(Trip **list) {
    Trip *first = *list;
    DL_DELETE(*list, first);
    free(first);
}

void moves_depart(Runtime *runtime) {
    for (Trip **departures = &runtime->moves->departures; *departures; drop_first(departures)) {
        depart(runtime, *departures);
    }
}

int64_t moves_expire(Runtime *runtime) {
    Trip **arrivals = &runtime->moves->arrivals;
    for (; *arrivals && (*arrivals)->due_ms <= runtime->now.monotonic_ms; drop_first(arrivals)) {
        Player *player = players_find_id(runtime, (*arrivals)->player);
        if (player && player->is_expected && player->arrived_ms + ARRIVAL_MS == (*arrivals)->due_ms) {
            player->is_expected = false;
            RUN_HOOK(runtime->features, arrival_missed, runtime, player);
            players_consider_evicting(runtime, player);
        }
    }
    return *arrivals ? (*arrivals)->due_ms : NEVER;
}

void moves_free(Runtime *runtime) {
    while (runtime->moves->departures) {
        drop_first(&runtime->moves->departures);
    }
    while (runtime->moves->arrivals) {
        drop_first(&runtime->moves->arrivals);
    }
    free(runtime->moves);
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

bool moves_are_waiting(const Runtime *runtime) {
    return runtime->moves->departures != NULL;
}

void moves_start(Runtime *runtime) {
    runtime->moves = NEW(MoveQueues);
}

void moves_expect(Runtime *runtime, Player *player) {
    Trip *trip = NEW(Trip);
    player->is_expected = true;
    player->arrived_ms = runtime->now.monotonic_ms;
    *trip = (Trip){.player = player->account.id, .due_ms = player->arrived_ms + ARRIVAL_MS};
    DL_APPEND(runtime->moves->arrivals, trip);
}

static void load(Runtime *runtime, PlayerId id, IfElsewhere if_elsewhere) {
    LoadQuestion question = {.features = runtime->features,
                             .content = runtime->content,
                             .lookup = {.kind = LOOKUP_ID, .number = id},
                             .if_elsewhere = if_elsewhere};
    if (!players_find_id(runtime, id)) {
        jobs_add(runtime, load_job_create(question));
    }
}

void moves_load(Runtime *runtime, PlayerId id) {
    load(runtime, id, ELSEWHERE_GIVE_UP);
}

void moves_fetch(Runtime *runtime, PlayerId id, bool insists) {
    load(runtime, id, insists ? ELSEWHERE_INSIST : ELSEWHERE_ASK);
}

bool moves_is_free_to_go(const Runtime *runtime, PlayerId id) {
    Circle circle = gather_circle(runtime, id);
    free(circle.ids);
    return circle.count == 1 && moves_find_ties(runtime, id) == TIES_NONE;
}

typedef struct MoveWish {
    PlayerId player;
    bool insists;
} MoveWish;

STORED(MoveWish)
    KEPT(player, player, HOLDS_LONG)
    SPARSE(insists, insists, HOLDS_BOOL)
END_STORED

static bool has_just_moved(const Runtime *runtime, Circle circle) {
    bool is_found = false;
    for (int i = 0; i < circle.count; i++) {
        const Player *player = players_find_id(runtime, circle.ids[i]);
        is_found |= player->was_moved && runtime->now.monotonic_ms - player->arrived_ms < MOVE_REST_MS;
    }
    return is_found;
}

// This server may have the claim and not the player, who was sent here and never came. Loading them frees it.
static void receive_wish(Runtime *runtime, const void *value, ServerId from) {
    const MoveWish *wish = value;
    Circle circle = gather_circle(runtime, wish->player);
    if (circle.count == 0) {
        moves_load(runtime, wish->player);
    } else if (server_takes_players(servers_find(runtime, from)) &&
               (wish->insists ||
                (moves_find_ties(runtime, wish->player) == TIES_NONE && !has_just_moved(runtime, circle)))) {
        moves_request(runtime, wish->player, from);
    }
    free(circle.ids);
}

const Topic MoveWish_topic = {"move", MoveWish_type, receive_wish};

void moves_ask_for(Runtime *runtime, PlayerId id, ServerId holder, bool insists) {
    bus_send(runtime, holder, NOTE_OF(MoveWish, &(MoveWish){id, insists}));
}
