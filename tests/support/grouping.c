#include "tests/support/grouping.h"

#include "common/fight/duel/group.h"
#include "common/fight/duel/lookahead.h"
#include "common/fight/duel/muster.h"
#include "common/fight/duel/teamwork.h"
#include "common/trainer/fight_setup.h"

Duel group_duel(const MonsterGroup *monsters, const Fighter fighters[], int count, bool is_warded, Rng *rng) {
    Duel duel = {.rng = rng_split(rng)};
    for (int i = 0; i < count; i++) {
        duel_add_duelist(&duel, SEAT_FIRST, duelist_of_fighter(fighters[i]));
    }
    muster_monsters(&duel, monsters, is_warded);
    return duel;
}

Duel random_group_duel(const MonsterGroup *monsters, int count, int level, Rng *rng) {
    Fighter fighters[PLACES_MAX];
    for (int i = 0; i < count; i++) {
        Race race = (Race)rng_between(rng, 0, RACE_COUNT - 1);
        fighters[i] = fighter_at_level(race, (Archetype)rng_between(rng, 0, ARCHETYPE_COUNT - 1), level, rng);
    }
    return group_duel(monsters, fighters, count, false, rng);
}

Duel allied_duel(const SceneFight *great, Fighter fighter, Rng *rng) {
    Trainer trainer = {.id = 1, .fighter = fighter};
    return setup_in_person((Participant){.name = "Ada", .trainer = &trainer}, great, "", false, rng).engine_state.duel;
}

bool group_search_out(Duel *duel, int searchers, int passes, long *playouts) {
    while (duel->verdict == VERDICT_OPEN) {
        for (int i = 0; i < passes * searchers; i++) {
            int trainer = group_size(duel) - 1 - i % searchers;
            group_withdraw_order(duel, trainer);
            *playouts += group_awaits(duel, trainer) ? lookahead_give_order(duel, trainer) : 0;
        }
        teamwork_play_round(duel);
    }
    return duel->verdict == VERDICT_FIRST_WON;
}
