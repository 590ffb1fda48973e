#include "tests/support/duelling.h"

#include "common/base/number.h"

static Fighter roll_pairing(int pairing, int level, Rng *rng) {
    return fighter_at_level((Race)(pairing / ARCHETYPE_COUNT), (Archetype)(pairing % ARCHETYPE_COUNT), level, rng);
}

static Duel fought(Fighter first, Duelist second, Rng *rng) {
    Duel duel = {.rng = rng_split(rng)};
    duel_add_duelist(&duel, SEAT_FIRST, duelist_of_fighter(first));
    duel_add_duelist(&duel, SEAT_SECOND, second);
    duel_fight_out(&duel);
    return duel;
}

static Duel duel_between(int first, int first_level, int second, int second_level, Rng *rng) {
    Fighter fighter = roll_pairing(first, first_level, rng);
    return fought(fighter, duelist_of_fighter(roll_pairing(second, second_level, rng)), rng);
}

DuelFigures measure_duels(int level, int duels_each) {
    DuelFigures figures = {.lowest_percent = 100};
    Rng rng = rng_from_seed((uint64_t)level);
    int higher = int_min(level + LEVEL_LEAD, FIGHTER_LEVEL_MAX);
    double share = 100.0 / ((PAIRINGS - 1) * duels_each);
    for (int own = 0; own < PAIRINGS; own++) {
        double *percent = &figures.pairing_percent[own];
        for (int i = 0; i < (PAIRINGS - 1) * duels_each; i++) {
            int other = (own + 1 + i % (PAIRINGS - 1)) % PAIRINGS;
            Duel even = duel_between(own, level, other, level, &rng);
            Duel uneven = duel_between(own, higher, other, higher - LEVEL_LEAD, &rng);
            *percent += even.verdict == VERDICT_FIRST_WON ? share : 0;
            figures.short_percent += even.strikes <= SHORT_DUEL_STRIKES ? share / PAIRINGS : 0;
            figures.lead_percent += uneven.verdict == VERDICT_FIRST_WON ? share / PAIRINGS : 0;
        }
        figures.lowest_percent = *percent < figures.lowest_percent ? *percent : figures.lowest_percent;
        figures.highest_percent = *percent > figures.highest_percent ? *percent : figures.highest_percent;
    }
    return figures;
}

bool duels_are_balanced(const DuelFigures *figures) {
    return figures->lowest_percent >= 35 && figures->highest_percent <= 65 && figures->lead_percent >= 80 &&
           figures->short_percent >= 95;
}

double monster_win_percent(const MonsterKind *kind, int level, int fights_each) {
    Rng rng = rng_from_seed((uint64_t)level);
    int wins = 0;
    for (int i = 0; i < PAIRINGS * fights_each; i++) {
        Fighter fighter = roll_pairing(i % PAIRINGS, level, &rng);
        wins += fought(fighter, duelist_of_monster(monster_facing(kind, &fighter)), &rng).verdict == VERDICT_FIRST_WON;
    }
    return 100.0 * wins / (PAIRINGS * fights_each);
}
