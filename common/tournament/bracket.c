#include "common/tournament/bracket.h"

#include "common/base/memory.h"
#include "common/base/number.h"

DEFINE_WORDS(tournament_system_words, "elimination", "swiss", "round_robin");
DEFINE_WORDS(pairing_outcome_words, "open", "played", "bye", "walkover", "neither");

int system_entrants_max(TournamentSystem system) {
    return system == SYSTEM_ROUND_ROBIN ? ROUND_ROBIN_ENTRANTS_MAX : ENTRANTS_MAX;
}

int bracket_round_count(const Bracket *bracket) {
    int count = bracket->entrant_count;
    if (bracket->system == SYSTEM_ROUND_ROBIN) {
        return count - 1 + count % 2;
    }
    int rounds = 1;
    while (1 << rounds < count) {
        rounds++;
    }
    return rounds;
}

int bracket_round(const Bracket *bracket) {
    int last = 0;
    int first_open = ROUNDS_MAX;
    for (int i = 0; i < bracket->count; i++) {
        const Pairing *pairing = &bracket->pairings[i];
        last = int_max(last, pairing->round);
        first_open = pairing->outcome == PAIRING_OPEN ? int_min(first_open, pairing->round) : first_open;
    }
    return int_min(first_open, last);
}

bool bracket_has_open_match(const Bracket *bracket) {
    for (int i = bracket->count - 1; i >= 0; i--) {
        if (bracket->pairings[i].outcome == PAIRING_OPEN) {
            return true;
        }
    }
    return false;
}

const Pairing *bracket_find(const Bracket *bracket, int round, int slot) {
    for (int i = 0; i < bracket->count; i++) {
        if (bracket->pairings[i].round == round && bracket->pairings[i].slot == slot) {
            return &bracket->pairings[i];
        }
    }
    return NULL;
}

void bracket_add(Bracket *bracket, Pairing pairing) {
    bracket->pairings = memory_grow(bracket->pairings, bracket->count, &bracket->capacity, sizeof pairing);
    bracket->pairings[bracket->count++] = pairing;
}

void bracket_record_game(Bracket *bracket, int index, int winning_side) {
    Pairing *pairing = &bracket->pairings[index];
    if (++pairing->games[winning_side] > bracket->best_of / 2) {
        pairing->outcome = PAIRING_PLAYED;
        pairing->winner = pairing->seeds[winning_side];
    }
}

void bracket_record_void(Bracket *bracket, int index) {
    Pairing *pairing = &bracket->pairings[index];
    if (++pairing->voids >= VOIDS_MAX) {
        pairing->outcome = PAIRING_NEITHER;
    }
}

static int seed_if_present(const Bracket *bracket, int seed) {
    return bracket->has_left[seed] ? NO_SEED : seed;
}

void bracket_settle_unplayable(Bracket *bracket) {
    for (int i = 0; i < bracket->count; i++) {
        Pairing *pairing = &bracket->pairings[i];
        int first = seed_if_present(bracket, pairing->seeds[0]);
        int second = seed_if_present(bracket, pairing->seeds[1]);
        if (pairing->outcome != PAIRING_OPEN || (first != NO_SEED && second != NO_SEED)) {
            continue;
        }
        pairing->winner = first != NO_SEED ? first : second;
        if (pairing->seeds[0] == NO_SEED || pairing->seeds[1] == NO_SEED) {
            pairing->outcome = PAIRING_BYE;
        } else {
            pairing->outcome = pairing->winner != NO_SEED ? PAIRING_WALKOVER : PAIRING_NEITHER;
        }
    }
}

void bracket_free(Bracket *bracket) {
    free(bracket->pairings);
}
