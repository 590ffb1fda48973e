// All that a seed decides: the paths, and who and what waits along them. Nothing here depends on what a player has
// done or on any secret, so it is the same on every server that has the same content.
//
// Stages count from 1. Each has a stop in each lane, and a path leads from a stop to some of the next stage's. Every
// LAP_STAGES stages the lanes meet at a keeper, where an ordinary run ends and an endless one goes on.
#pragma once

#include "common/content/content.h"
#include "common/expedition/seed.h"

enum {
    LANES = 3,
    MIDDLE_LANE = 1,
    LAP_STAGES = 13,
    STAGE_MAX = 20 * LAP_STAGES,
    FIRST_PICKS = 3,
    FIRST_LEVEL = 15,
    CHARMS_DRAWN = 12, // for a stop, which offers the first of them that the run lacks
};

typedef enum StopKind {
    STOP_WILD,
    STOP_TRAINER,
    STOP_VETERAN, // a stronger trainer, who carries a charm
    STOP_HOLLOW,
    STOP_REST,
    STOP_PEDLAR,
    STOP_BARGAIN,
    STOP_KEEPER,
    STOP_KIND_COUNT
} StopKind;
extern const Words stop_words;

typedef struct Stop {
    StopKind kind;
    const WaysideEntry *entry; // of its trainer, keeper, hollow or bargain; otherwise NULL
    const Bargain *bargain;
    const MonsterGroup *monsters;
    Fighter guise;                       // in which a hollow is entered
    const Species *creatures[PARTY_MAX]; // those fought, or the one that a bargain gives
    int creature_count;
    int level;            // of those. In an endless run it passes LEVEL_MAX
    TypeSet types;        // that a trainer or a keeper draws on
    const Charm *carried; // by a veteran or a keeper, or NULL
} Stop;

typedef struct FirstPick {
    const Species *species;
    const Charm *charm;
} FirstPick;

typedef struct CharmDraw {
    const Charm *list[CHARMS_DRAWN];
    int count;
} CharmDraw;

static inline bool stage_has_keeper(int stage) {
    return stage > 0 && stage % LAP_STAGES == 0;
}

// Whether a path leads from that lane of the stage to that lane of the next. Stage 0 is where a run sets out.
bool trail_leads(const Seed *seed, int stage, int from_lane, int to_lane);

StopKind trail_kind(const Seed *seed, int stage, int lane);
Stop trail_stop(const Content *content, const Seed *seed, int stage, int lane);
CharmDraw trail_charms(const Content *content, const Seed *seed, int stage, int lane);
void trail_first_picks(const Content *content, const Seed *seed, FirstPick picks[static FIRST_PICKS]);

// What a creature of that species has become by that level. On an expedition, one that grows by friendship does so at
// a level instead.
const Species *species_grown_to(const Species *species, int level);
