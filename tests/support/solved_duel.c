#include "tests/support/solved_duel.h"

#include "common/base/memory.h"
#include "common/fight/duel/exchange.h"
#include "common/fight/duel/instinct.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_HAS_WON, SECOND_HAS_WON, ENDINGS }; // the first two positions
enum { LUCKS = 4, PLAYOUTS = 200, ENERGY_STEPS = ENERGY_MAX / ENERGY_PER_ATTACK + 1 };

typedef struct Position {
    int striker;
    bool can_pay;
    int next[2][2][LUCKS]; // by whether it is a special, whether the foe has braced, and who dodges
    double first_wins;
} Position;

typedef struct Solver {
    double luck_chance[2][LUCKS]; // by striker
    int *places;                  // of each position, by its key; 0 until it is met
    Position *positions;
    int *order; // their places, each after those that follow from it wherever that can be
    int ordered;
    int count;
    int capacity;
} Solver;

static size_t keys_of(const Duelist *trainer) {
    return (size_t)(trainer->fighter.max_life + 1) * ENERGY_STEPS * 4;
}

static size_t key_of(const Duelist *trainer) {
    int key = trainer->fighter.life * ENERGY_STEPS + trainer->fighter.energy / ENERGY_PER_ATTACK;
    return (size_t)key * 4 + (trainer->is_open ? 2 : 0) + trainer->has_rallied;
}

static Dodges dodges_of(int luck) {
    return (Dodges){.of_blow = luck % 2 == 1, .of_answer = luck >= 2};
}

static double chance_of(const Duelist *trainer, bool dodges) {
    double chance = duelist_dodge_percent(trainer) / 100.0;
    return dodges ? chance : 1 - chance;
}

static int explore(Solver *solver, const Duelist pair[2], int striker) {
    if (duelist_life(&pair[0]) == FALLEN || duelist_life(&pair[1]) == FALLEN) {
        return duelist_life(&pair[0]) == FALLEN ? SECOND_HAS_WON : FIRST_HAS_WON;
    }
    int *known = &solver->places[(key_of(&pair[0]) * keys_of(&pair[1]) + key_of(&pair[1])) * 2 + (size_t)striker];
    if (*known != 0) {
        return *known;
    }
    if (solver->count == solver->capacity) {
        solver->capacity *= 2;
        solver->positions = memory_resize(solver->positions, (size_t)solver->capacity, sizeof(Position));
        solver->order = memory_resize(solver->order, (size_t)solver->capacity, sizeof(int));
    }
    *known = solver->count++;
    Position position = {.striker = striker, .can_pay = duelist_can_pay_for_special(&pair[striker]), .first_wins = 0.5};
    for (int way = 0; way < (position.can_pay ? 4 : 2) * LUCKS; way++) {
        int is_special = way / (2 * LUCKS);
        int is_braced = way / LUCKS % 2;
        int luck = way % LUCKS;
        if (solver->luck_chance[striker][luck] > 0) {
            Duelist after[2] = {pair[0], pair[1]};
            after[1 - striker].stance = is_braced ? STANCE_BRACE : STANCE_PRESS;
            exchange_play(&after[striker], &after[1 - striker], is_special ? ACTION_SPECIAL : ACTION_ATTACK,
                          dodges_of(luck));
            position.next[is_special][is_braced][luck] = explore(solver, after, 1 - striker);
        }
    }
    solver->positions[*known] = position;
    solver->order[solver->ordered++] = *known;
    return *known;
}

// The striker's chance.
static double chance_after(const Solver *solver, const Position *position, bool is_special, bool is_braced) {
    const int *next = position->next[is_special && position->can_pay][is_braced];
    double first_wins = 0;
    for (int luck = 0; luck < LUCKS; luck++) {
        first_wins += solver->luck_chance[position->striker][luck] * solver->positions[next[luck]].first_wins;
    }
    return position->striker == 0 ? first_wins : 1 - first_wins;
}

static Guess guess_at(const Solver *solver, const Position *position) {
    return (Guess){chance_after(solver, position, false, true), chance_after(solver, position, false, false),
                   chance_after(solver, position, true, true), chance_after(solver, position, true, false)};
}

// Dodges can bring a position back, so the chances are refined until they settle.
static void settle(Solver *solver) {
    double change = 1;
    while (change > 1e-3) {
        change = 0;
        for (int i = 0; i < solver->ordered; i++) {
            Position *position = &solver->positions[solver->order[i]];
            double gain = guess_solve(guess_at(solver, position)).gain;
            double first_wins = position->striker == 0 ? gain : 1 - gain;
            change = fmax(change, fabs(first_wins - position->first_wins));
            position->first_wins = first_wins;
        }
    }
}

static double draw_share(Rng *rng) {
    return rng_between(rng, 0, 9999) / 10000.0;
}

static void play_out(const Solver *solver, int place, Rng *rng, SolvedDuel *solved) {
    while (place >= ENDINGS) {
        const Position *position = &solver->positions[place];
        Guess guess = guess_at(solver, position);
        Mix mix = guess_solve(guess);
        double fixed =
            fmax(fmin(guess.attack_braced, guess.attack_pressed), fmin(guess.special_braced, guess.special_pressed));
        solved->strikes += 1.0 / PLAYOUTS;
        solved->mixed_strikes += mix.gain - fixed >= 0.01 ? 1.0 / PLAYOUTS : 0;
        const double *chances = solver->luck_chance[position->striker];
        int luck = LUCKS - 1;
        for (double draw = draw_share(rng); luck > 0 && draw >= chances[luck]; luck--) {
            draw -= chances[luck];
        }
        bool is_special = draw_share(rng) < mix.special;
        place = position->next[is_special][draw_share(rng) < mix.brace][luck];
    }
}

SolvedDuel solve_duel(Fighter first, Fighter second) {
    const Duelist pair[2] = {duelist_of_fighter(first), duelist_of_fighter(second)};
    Solver solver = {.places = NEW_ARRAY(int, keys_of(&pair[0]) * keys_of(&pair[1]) * 2),
                     .positions = NEW_ARRAY(Position, ENDINGS),
                     .count = ENDINGS,
                     .capacity = ENDINGS};
    solver.positions[FIRST_HAS_WON].first_wins = 1;
    for (int i = 0; i < 2 * LUCKS; i++) {
        int striker = i / LUCKS;
        Dodges dodges = dodges_of(i % LUCKS);
        solver.luck_chance[striker][i % LUCKS] =
            chance_of(&pair[1 - striker], dodges.of_blow) * chance_of(&pair[striker], dodges.of_answer);
    }
    int openings[2];
    openings[0] = explore(&solver, pair, 0);
    openings[1] = explore(&solver, pair, 1);
    settle(&solver);
    SolvedDuel solved = {.first_wins =
                             (solver.positions[openings[0]].first_wins + solver.positions[openings[1]].first_wins) / 2,
                         .positions = solver.count - ENDINGS};
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < PLAYOUTS; i++) {
        play_out(&solver, openings[i % 2], &rng, &solved);
    }
    free(solver.places);
    free(solver.order);
    free(solver.positions);
    return solved;
}
