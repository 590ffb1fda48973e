#include "common/expedition/expedition.h"

#include "common/base/number.h"

#include <string.h>

DEFINE_WORDS(run_phase_words, "picking", "fork", "fighting", "stop", "prize", "making_room", "over");
DEFINE_WORDS(run_result_words, "won", "lost", "abandoned");
DEFINE_WORDS(visit_outcome_words, "open", "won", "caught", "fled", "lost", "took", "passed");
DEFINE_WORDS(tiding_words, "levels", "coins", "hp", "joined", "grew");

enum { SCORE_FOR_LANTERN = 15, SCORE_FOR_WHOLE_CREATURE = 60 };

Expedition expedition_begin(const Seed *seed, bool is_endless, Rng *secret) {
    return (Expedition){.seed = *seed,
                        .is_endless = is_endless,
                        .dice = rng_split(secret),
                        .step = 1,
                        .lanterns = (int)(1U << (unsigned)LANTERN_COUNT) - 1};
}

bool expedition_lead_with(Expedition *run, int slot) {
    if (slot < 0 || slot >= run->party_count || run->party[slot].hp == 0) {
        return false;
    }
    Creature lead = run->party[slot];
    memmove(run->party + 1, run->party, (size_t)slot * sizeof lead);
    run->party[0] = lead;
    run->step++;
    return true;
}

// What a run that is won has left over.
static int closing_score(const Expedition *run, const Content *content) {
    int points = run->coins + SCORE_FOR_LANTERN * __builtin_popcount((unsigned)run->lanterns);
    for (const Creature *creature = run->party; creature < run->party + run->party_count; creature++) {
        points += SCORE_FOR_WHOLE_CREATURE * creature->hp /
                  creature_max_hp(creature, content_species(content, creature->species));
    }
    return points;
}

void expedition_end(Expedition *run, const Content *content, RunResult result) {
    run->score = int_min(run->score + (result == RUN_WON ? closing_score(run, content) : 0), RUN_SCORE_MAX);
    run->newcomer = (Creature){0};
    run->phase = RUN_OVER;
    run->result = result;
    run->step++;
}

static bool keeps(Creature *creature, const Content *content) {
    return creature_reconcile(creature, content_species(content, creature->species));
}

void expedition_reconcile(Expedition *run, const Content *content) {
    int kept = 0;
    for (int slot = 0; slot < run->party_count; slot++) {
        run->party[kept] = run->party[slot];
        kept += keeps(&run->party[kept], content);
    }
    run->party_count = kept;
    kept = 0;
    for (int i = 0; i < run->charm_count; i++) {
        run->charms[kept] = run->charms[i];
        kept += wayside_charm(&content->wayside, run->charms[i]) != NULL;
    }
    run->charm_count = kept;
    run->charms_on_arrival = int_min(run->charms_on_arrival, kept);
    if (run->phase == RUN_MAKING_ROOM && !keeps(&run->newcomer, content)) {
        run->newcomer = (Creature){0};
        run->phase = RUN_AT_FORK;
    }
    bool is_under_way = run->phase != RUN_PICKING && run->phase != RUN_OVER;
    bool has_its_place =
        run->stage > 0 ? run->visit_count == (run->stage - 1) % LAP_STAGES + 1 : run->phase == RUN_AT_FORK;
    if (is_under_way && (expedition_lead(run) < 0 || !has_its_place)) {
        expedition_end(run, content, RUN_ABANDONED);
    }
}

int expedition_lane(const Expedition *run) {
    return run->visit_count > 0 ? run->visits[run->visit_count - 1].lane : MIDDLE_LANE;
}

Stop expedition_stop(const Expedition *run, const Content *content) {
    return trail_stop(content, &run->seed, run->stage, expedition_lane(run));
}

int expedition_bend(const Expedition *run, const Content *content, CharmRule rule) {
    int sum = 0;
    for (int i = 0; i < run->charm_count; i++) {
        sum += wayside_charm(&content->wayside, run->charms[i])->amounts[rule];
    }
    return sum;
}

int expedition_foe_level(const Expedition *run, const Content *content, const Stop *stop) {
    return int_max(1, stop->level + expedition_bend(run, content, CHARM_FOE_LEVELS));
}

int expedition_lead(const Expedition *run) {
    for (int slot = 0; slot < run->party_count; slot++) {
        if (run->party[slot].hp > 0) {
            return slot;
        }
    }
    return -1;
}
