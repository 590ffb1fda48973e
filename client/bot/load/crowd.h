// The load generator's state. Its players are extras: each keeps a few hundred bytes, and they share the rest.
//
//   run.c    the phases of a run, and the schedule
//   wire.c   an extra's connection, and its calls in flight
//   parts.c  what an extra does next
//   news.c   what it makes of replies and events
#pragma once

#include "client/bot/load/chart.h"
#include "client/bot/load/report.h"
#include "proto/net/stream.h"
#include "proto/rpc.h"

enum {
    FLIGHTS_MAX = 8, // calls that an extra may have unanswered
    TRAIL_MAX = 16,  // latest steps of a walker that a lookout can recognise
    CHARTS_MAX = 8,
    EXTRA_TOKEN_SIZE = 96,
    ID_SLOTS = 3 * LOAD_PLAYERS_MAX,
};

typedef struct Crowd Crowd;

typedef struct Flight {
    int64_t due_us; // when the schedule wanted it sent, however much later it went
    MethodId method;
} Flight;

typedef struct Footprint {
    int64_t due_us;
    Point at;
} Footprint;

typedef enum Standing { EXTRA_AWAY, EXTRA_DIALLING, EXTRA_ENTERING, EXTRA_PLAYING } Standing;

// What an extra knows through one connection, and forgets with it.
typedef struct Visit {
    Standing standing;
    Stream *stream;
    Buffer input; // the start of a frame, of at most REPLY_BYTES_MAX
    Flight flights[FLIGHTS_MAX];
    CallId sent;
    CallId answered;
    int64_t owed_from_us; // the first and last beats that found it waiting for the server; 0 if none did
    int64_t owed_until_us;
    bool wants_to_leave;

    const Chart *chart;
    int64_t entered_us;
    Point at; // for a walker, after the steps in flight
    Direction heading;
    Footprint trail[TRAIL_MAX];
    int steps_taken;
    int steps_seen;
    const struct StreamOwner *lookout; // who times them, since the quicker of two would flatter the server
    int64_t watched_since_us;

    bool is_fighting;
    bool must_choose;
    FightChoice choice;
    bool has_challenged;
    bool must_accept;
} Visit;

typedef struct StreamOwner Extra;
struct StreamOwner {
    Crowd *crowd;
    Part part;
    int rank;        // among those of its part
    bool is_settled; // has finished setting up, or resuming
    int64_t id;
    char token[EXTRA_TOKEN_SIZE];
    int64_t counted_fight; // with the next: the last turn that was counted, kept by the first of a pair
    int counted_turn;
    Visit visit;
};

typedef enum Phase {
    PHASE_SETTING_UP,
    PHASE_AWAITING_LOSS,
    PHASE_KNOCKING, // one extra dials until the server is back
    PHASE_RESUMING,
    PHASE_MEASURING,
    PHASE_DRAINING, // nothing new is due, and late replies still count as late
    PHASE_OVER,
} Phase;

struct Crowd {
    const LoadPlan *plan;
    const Address *address;
    struct sockaddr_storage socket_address;
    bool is_plain;
    uv_loop_t *loop;
    Rng rng;
    int batch; // in every name, to keep runs apart
    char password[32];

    Phase phase;
    int64_t now_us;
    int64_t phase_began_us;
    int64_t opened_us; // when the window did; 0 before
    int64_t first_connect_us;
    LoadReport *report;
    Counts counts;

    Extra *extras;
    int admitted; // the extras before this have been dialled in this phase
    int settled;
    int present; // those who are not away
    int in_flight;
    Extra *walkers_by_id[ID_SLOTS];

    Chart charts[CHARTS_MAX];
    int chart_count;
    bool has_asked_for_loans;
    Loans loans;
    Arena kept; // for the charts and the loans

    Arena scratch; // for one frame
    Unpacker unpacker;
    Buffer output;
};

// wire.c
int64_t crowd_read_clock(Crowd *crowd);
void extra_dial(Extra *extra);
void extra_hang_up(Extra *extra);

// A call needs room among the flights, and waits in the crowd's output for the flush.
void extra_call(Extra *extra, const Request *request, int64_t due_us);
void extra_flush(Extra *extra);

static inline int extra_flights(const Extra *extra) {
    return (int)(extra->visit.sent - extra->visit.answered);
}

// parts.c
typedef enum Beat { BEAT_STEP, BEAT_THINK, BEAT_LEAVE, BEAT_RETURN } Beat;

void extra_enter(Extra *extra, bool is_verified); // as for address_secret_for
void extra_on_beat(Extra *extra, Beat beat, int64_t due_us);

// Does whatever it has been waiting to do, and so does its opponent.
void extra_go_on(Extra *extra);

// The first of a pair challenges the second.
static inline Extra *extra_opponent(Extra *extra) {
    return extra->rank % 2 == 0 ? extra + 1 : extra - 1;
}

// news.c. The last two are false, and say why, for what cannot be decoded.
bool extra_heeds(const Extra *extra, EventId event);
bool extra_on_event(Extra *extra, EventId event, const Rpc *rpc, Problem *problem);
bool extra_on_reply(Extra *extra, MethodId method, const Rpc *rpc, Problem *problem);
