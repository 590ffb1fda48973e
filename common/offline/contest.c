#include "common/offline/contest.h"

#include "common/base/number.h"

#include <assert.h>
#include <math.h>

Entries final_stages(const Content *content) {
    Entries entries = {0};
    for (int i = 0; i < content->species_count; i++) {
        if (!content->species[i]->growth.into && !content->species[i]->is_rare) {
            entries.species[entries.count++] = content->species[i];
        }
    }
    return entries;
}

SpeciesList entries_draw_party(const Entries *entries, Rng *rng) {
    SpeciesList party = {0};
    while (party.count < int_min(PARTY_MAX, entries->count)) {
        int species = entries->species[rng_between(rng, 0, entries->count - 1)]->number;
        if (!species_list_has(&party, species)) {
            party.species[party.count++] = species;
        }
    }
    return party;
}

static Choice sparrer_choice(const Sparrer *sparrer, const LocalFight *local, const Content *content, SeatId seat,
                             Rng *rng) {
    if (sparrer->choose) {
        return sparrer->choose(sparrer->context, local, seat);
    }
    return sparrer->plan ? fight_advice_by_plan(&local->fight, content, seat, *sparrer->plan, rng)
                         : fight_advice(&local->fight, content, seat, sparrer->controller, rng);
}

void contest_play(LocalFight *local, const Content *content, const Sparrer sparrers[static TEAM_COUNT],
                  const StepWatcher *watcher, Rng *rng, SparringScore *score) {
    const Fight *fight = &local->fight;
    for (SeatId seat = fight_next_to_choose(fight); seat != SEAT_NONE; seat = fight_next_to_choose(fight)) {
        TeamId team = fight->seats[seat].team;
        Choice choice = sparrer_choice(&sparrers[team], local, content, seat, rng);
        score->actions[choice.action] += team == TEAM_FIRST && fight_is_at_round(fight);
        Refusal refusal = local_fight_choose(local, content, seat, choice, watcher);
        assert(refusal == REFUSAL_NONE);
    }
    score->battles++;
    score->wins += fight_verdict(fight) == VERDICT_FIRST_WON;
    score->rounds += fight_rounds(fight);
}

void score_add(SparringScore *total, const SparringScore *part) {
    total->battles += part->battles;
    total->wins += part->wins;
    total->rounds += part->rounds;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        total->actions[action] += part->actions[action];
    }
}

double score_percent(const SparringScore *score) {
    return 100.0 * score->wins / score->battles;
}

PercentRange score_interval(const SparringScore *score) {
    static const double Z = 1.96;
    double count = score->battles;
    double middle = score->wins + Z * Z / 2;
    double reach = Z * sqrt(score->wins * (count - score->wins) / count + Z * Z / 4);
    double scale = 100 / (count + Z * Z);
    return (PercentRange){fmax(0, scale * (middle - reach)), fmin(100, scale * (middle + reach))};
}
