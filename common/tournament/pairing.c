#include "common/tournament/pairing.h"

#include "common/tournament/swiss.h"

static void add_match(Bracket *bracket, int round, int slot, int first, int second) {
    bracket_add(bracket, (Pairing){.round = round,
                                   .slot = slot,
                                   .seeds = {first <= bracket->entrant_count ? first : NO_SEED,
                                             second <= bracket->entrant_count ? second : NO_SEED}});
}

// The seed on that line of a draw with `size` lines: 1 8 4 5 2 7 3 6. The best meet last, and they get any byes.
static int seed_on_line(int line, int size) {
    int seed = 1;
    for (int lines = 2; lines <= size; lines *= 2) {
        seed = line / (size / lines) % 2 == 0 ? seed : lines + 1 - seed;
    }
    return seed;
}

static bool is_decided(const Pairing *pairing) {
    return pairing && pairing->outcome != PAIRING_OPEN;
}

static void pair_elimination(Bracket *bracket) {
    int rounds = bracket_round_count(bracket);
    int known = bracket->count;
    for (int line = 0; known == 0 && line < 1 << rounds; line += PAIRED) {
        add_match(bracket, 1, line / PAIRED, seed_on_line(line, 1 << rounds), seed_on_line(line + 1, 1 << rounds));
    }
    for (int i = 0; i < known; i++) {
        Pairing upper = bracket->pairings[i];
        if (upper.round < rounds && upper.slot % 2 == 0 && is_decided(&upper)) {
            const Pairing *lower = bracket_find(bracket, upper.round, upper.slot + 1);
            if (is_decided(lower) && !bracket_find(bracket, upper.round + 1, upper.slot / 2)) {
                add_match(bracket, upper.round + 1, upper.slot / 2, upper.winner, lower->winner);
            }
        }
    }
}

// The circle method: the first seed stands still while the others go round. It meets the second seed last.
static void pair_round_robin(Bracket *bracket, int round) {
    int circle = bracket_round_count(bracket); // the places in it
    int turn = circle - round;
    add_match(bracket, round, 0, 1, 2 + turn);
    for (int slot = 1; slot <= circle / 2; slot++) {
        add_match(bracket, round, slot, 2 + (turn + slot) % circle, 2 + (turn + circle - slot) % circle);
    }
}

static void pair_next(Bracket *bracket) {
    int round = bracket_round(bracket) + 1;
    if (bracket->system == SYSTEM_ELIMINATION) {
        pair_elimination(bracket);
    } else if (!bracket_has_open_match(bracket) && round <= bracket_round_count(bracket)) {
        (bracket->system == SYSTEM_SWISS ? swiss_pair : pair_round_robin)(bracket, round);
    }
}

void pairing_advance(Bracket *bracket) {
    for (int known = -1; known != bracket->count;) {
        known = bracket->count;
        bracket_settle_unplayable(bracket);
        pair_next(bracket);
    }
}
