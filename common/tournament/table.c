#include "common/tournament/table.h"

#include <stdlib.h>

static bool has_two_entrants(const Pairing *pairing) {
    return pairing->seeds[0] != NO_SEED && pairing->seeds[1] != NO_SEED;
}

static void count_results(const Bracket *bracket, const Pairing *pairing, Placing by_seed[]) {
    for (int side = 0; side < PAIRED; side++) {
        Placing *own = &by_seed[pairing->seeds[side]];
        bool has_won = pairing->winner == pairing->seeds[side];
        own->game_margin += pairing->games[side] - pairing->games[1 - side];
        if (pairing->outcome == PAIRING_BYE) {
            own->byes += has_won;
            own->points += has_won && bracket->system != SYSTEM_ROUND_ROBIN;
        } else if (pairing->outcome != PAIRING_OPEN) {
            own->wins += has_won;
            own->points += has_won;
            own->losses += !has_won;
            own->is_out |= !has_won && bracket->system == SYSTEM_ELIMINATION;
        }
    }
}

static void count_opposition(const Pairing *pairing, Placing by_seed[]) {
    for (int side = 0; side < PAIRED && has_two_entrants(pairing) && pairing->outcome != PAIRING_OPEN; side++) {
        by_seed[pairing->seeds[side]].opposition += by_seed[pairing->seeds[1 - side]].points;
    }
}

static void count_head_to_head(const Pairing *pairing, Placing by_seed[]) {
    const Placing *first = &by_seed[pairing->seeds[0]];
    const Placing *second = &by_seed[pairing->seeds[1]];
    if (has_two_entrants(pairing) && first->points == second->points && first->opposition == second->opposition) {
        by_seed[pairing->winner].head_to_head++;
    }
}

static int compare_results(const void *one, const void *other) {
    const Placing *a = one;
    const Placing *b = other;
    const int differences[] = {b->points - a->points,
                               a->losses - b->losses,
                               a->is_out - b->is_out,
                               b->opposition - a->opposition,
                               b->head_to_head - a->head_to_head,
                               b->game_margin - a->game_margin};
    for (size_t i = 0; i < sizeof differences / sizeof differences[0]; i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return a->seed - b->seed;
}

static int compare_with_leavers_last(const void *one, const void *other) {
    int difference = ((const Placing *)one)->is_out - ((const Placing *)other)->is_out;
    return difference != 0 ? difference : compare_results(one, other);
}

void table_rank(const Bracket *bracket, Placing table[static ENTRANTS_MAX]) {
    Placing by_seed[ENTRANTS_MAX + 1] = {0}; // what is counted for NO_SEED is thrown away
    for (int seed = 1; seed <= bracket->entrant_count; seed++) {
        by_seed[seed] = (Placing){.seed = seed, .is_out = bracket->has_left[seed]};
    }
    for (int i = 0; i < bracket->count; i++) {
        count_results(bracket, &bracket->pairings[i], by_seed);
    }
    for (int i = 0; i < bracket->count; i++) {
        count_opposition(&bracket->pairings[i], by_seed);
    }
    for (int i = 0; i < bracket->count; i++) {
        count_head_to_head(&bracket->pairings[i], by_seed);
    }
    for (int i = 0; i < bracket->entrant_count; i++) {
        table[i] = by_seed[i + 1];
    }
    qsort(table, (size_t)bracket->entrant_count, sizeof table[0],
          bracket->system == SYSTEM_ELIMINATION ? compare_results : compare_with_leavers_last);
}

int table_winner(const Bracket *bracket) {
    Placing table[ENTRANTS_MAX] = {0};
    table_rank(bracket, table);
    return table[0].is_out ? NO_SEED : table[0].seed;
}
