// A Swiss has at most eight rounds, so nobody has met more than seven others. Among any sixteen, then, each has yet to
// meet at least half, and by Dirac's theorem they can all be paired afresh. So the top of the table is paired greedily
// without ever leading to a dead end, and only the last sixteen need a search.
#include "common/tournament/swiss.h"

#include "common/base/memory.h"
#include "common/tournament/table.h"

#include <stdint.h>
#include <string.h>

enum { SEARCHED_MAX = 16, REPEAT_COST = 100000, SECOND_BYE_COST = 1000 };

_Static_assert(ENTRANTS_MAX <= 1 << (SEARCHED_MAX / 2), "no more rounds than half of those who are searched");

// A set of the last sixteen, as bits.
typedef uint32_t Unpaired;

typedef struct Round {
    Placing waiting[ENTRANTS_MAX]; // in the order of pairing. With an odd number, the last is NO_SEED: the bye
    int count;
    bool have_met[ENTRANTS_MAX + 1][ENTRANTS_MAX + 1];
    int least_cost[1 << SEARCHED_MAX]; // of pairing each set, plus one; 0 until it is known
} Round;

// Among those who are level on points, the upper half is to meet the lower half: 1 4 2 5 3 6, and then any odd one.
static void line_up(Round *round, const Placing table[], int count) {
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && table[end].points == table[start].points) {
            end++;
        }
        int half = (end - start) / 2;
        for (int i = 0; i < end - start; i++) {
            round->waiting[round->count++] = table[start + (i < 2 * half ? i / 2 + i % 2 * half : i)];
        }
    }
    if (count % 2 == 1) {
        round->waiting[round->count++] = (Placing){.seed = NO_SEED, .points = -1};
    }
}

static int cost_of(const Round *round, int upper, int lower) {
    const Placing *a = &round->waiting[upper];
    const Placing *b = &round->waiting[lower];
    int penalty = b->seed == NO_SEED ? SECOND_BYE_COST : REPEAT_COST;
    return (a->points - b->points) * (a->points - b->points) + (round->have_met[a->seed][b->seed] ? penalty : 0);
}

static int least_cost(Round *round, Unpaired set);

// The best opponent for the first of the set, and what the whole set then costs.
static int best_opponent(Round *round, Unpaired set, int *cost) {
    int upper = __builtin_ctz(set);
    int best = 0;
    *cost = INT32_MAX;
    for (int lower = upper + 1; lower < SEARCHED_MAX; lower++) {
        if (set >> lower & 1) {
            int total = cost_of(round, upper, lower) + least_cost(round, set & ~(1U << upper | 1U << lower));
            best = total < *cost ? lower : best;
            *cost = total < *cost ? total : *cost;
        }
    }
    return best;
}

static int least_cost(Round *round, Unpaired set) {
    if (set != 0 && round->least_cost[set] == 0) {
        int cost = 0;
        best_opponent(round, set, &cost);
        round->least_cost[set] = cost + 1;
    }
    return set != 0 ? round->least_cost[set] - 1 : 0;
}

static void take_out(Round *round, int index) {
    round->count--;
    memmove(&round->waiting[index], &round->waiting[index + 1], (size_t)(round->count - index) * sizeof(Placing));
}

static void add_matches(Bracket *bracket, Round *round, Pairing next) {
    for (; round->count > SEARCHED_MAX; next.slot++) {
        int lower = 1;
        while (lower < round->count - 1 && round->have_met[round->waiting[0].seed][round->waiting[lower].seed]) {
            lower++;
        }
        next.seeds[0] = round->waiting[0].seed;
        next.seeds[1] = round->waiting[lower].seed;
        bracket_add(bracket, next);
        take_out(round, lower);
        take_out(round, 0);
    }
    for (Unpaired set = (1U << round->count) - 1; set != 0; next.slot++) {
        int upper = __builtin_ctz(set);
        int lower = best_opponent(round, set, &(int){0});
        next.seeds[0] = round->waiting[upper].seed;
        next.seeds[1] = round->waiting[lower].seed;
        bracket_add(bracket, next);
        set &= ~(1U << upper | 1U << lower);
    }
}

void swiss_pair(Bracket *bracket, int round) {
    Placing table[ENTRANTS_MAX];
    table_rank(bracket, table);
    int remaining = 0;
    while (remaining < bracket->entrant_count && !table[remaining].is_out) {
        remaining++;
    }
    if (remaining < PAIRED) {
        return;
    }
    Round *search = NEW(Round);
    for (int i = 0; i < bracket->count; i++) {
        const int *seeds = bracket->pairings[i].seeds;
        search->have_met[seeds[0]][seeds[1]] = search->have_met[seeds[1]][seeds[0]] = true;
    }
    line_up(search, table, remaining);
    add_matches(bracket, search, (Pairing){.round = round});
    free(search);
}
