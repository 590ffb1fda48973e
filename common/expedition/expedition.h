// One run of an expedition (docs/expedition.md). It is a plain value with its own secret dice, so a stored copy goes on
// exactly as the original would. It knows no player, and nothing in it belongs to anyone's collection.
//
// To run one: begin it, then take one of its options (options.h) at a time. Whenever that leaves it in RUN_FIGHTING,
// set up its fight and hand that back once it is over (encounter.h).
#pragma once

#include "common/expedition/trail.h"
#include "common/model/catching.h"

enum { RUN_CHARMS_MAX = 10, TIDINGS_MAX = 12, RUN_COINS_MAX = 9999, RUN_SCORE_MAX = 999999 };

typedef enum RunPhase {
    RUN_PICKING, // the first creature
    RUN_AT_FORK, // the stage is behind it
    RUN_FIGHTING,
    RUN_AT_STOP,     // a rest, a pedlar or a bargain
    RUN_AT_PRIZE,    // the charms that a win has earned
    RUN_MAKING_ROOM, // for a fifth creature
    RUN_OVER,
} RunPhase;
extern const Words run_phase_words;

typedef enum RunResult { RUN_WON, RUN_LOST, RUN_ABANDONED } RunResult;
extern const Words run_result_words;

typedef enum VisitOutcome {
    VISIT_OPEN,
    VISIT_WON,
    VISIT_CAUGHT,
    VISIT_FLED,
    VISIT_LOST,
    VISIT_TOOK,
    VISIT_PASSED
} VisitOutcome;
extern const Words visit_outcome_words;

// What a run did at one stage.
typedef struct Visit {
    int lane;
    VisitOutcome outcome;
} Visit;

typedef enum TidingKind {
    TIDING_LEVELS, // the party gained `amount`, which like the next two may be below 0
    TIDING_COINS,
    TIDING_HP,     // in percent
    TIDING_JOINED, // `species` did
    TIDING_GREW,   // the species numbered `amount` became `species`
} TidingKind;
extern const Words tiding_words;

// Something that has happened since the last option was taken.
typedef struct Tiding {
    TidingKind kind;
    int amount;
    int species;
} Tiding;

typedef struct Expedition {
    Seed seed;
    bool is_endless;
    Rng dice; // for its fights. The seed says nothing of it
    RunPhase phase;
    RunResult result; // with RUN_OVER
    int step;         // rises whenever its options change
    int stage;        // 0 until the first path is taken
    int score;
    int coins;
    int lanterns;              // a bit for each Lantern that is left
    Creature party[PARTY_MAX]; // the first that stands leads
    int party_count;
    Creature newcomer;          // with RUN_MAKING_ROOM
    int charms[RUN_CHARMS_MAX]; // ids
    int charm_count;
    int charms_on_arrival;    // how many it had on reaching this stop, so that buying one does not change the others
    int wares_taken;          // a bit for each at this stop
    Visit visits[LAP_STAGES]; // of the present lap
    int visit_count;
    Tiding tidings[TIDINGS_MAX];
    int tiding_count;
} Expedition;

// It splits its dice from `secret`.
Expedition expedition_begin(const Seed *seed, bool is_endless, Rng *secret);

// Moves a creature to the front of the party. False if there is none in that slot, or it has fainted.
bool expedition_lead_with(Expedition *run, int slot);

// A run that is given up keeps the score that it has.
void expedition_end(Expedition *run, const Content *content, RunResult result);

// Fits a stored run to the present content: creatures and charms that have gone from that leave the run.
void expedition_reconcile(Expedition *run, const Content *content);

int expedition_lane(const Expedition *run);

// For a run whose stage is above 0.
Stop expedition_stop(const Expedition *run, const Content *content);

// The sum over its charms.
int expedition_bend(const Expedition *run, const Content *content, CharmRule rule);

// The level at which the run would meet the creatures of that stop. It may pass LEVEL_MAX.
int expedition_foe_level(const Expedition *run, const Content *content, const Stop *stop);

// The slot of the first creature that stands, or -1.
int expedition_lead(const Expedition *run);

static inline bool lanterns_have(int lanterns, Lantern lantern) {
    return ((unsigned)lanterns >> (unsigned)lantern & 1U) != 0;
}
