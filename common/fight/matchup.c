#include "common/fight/matchup.h"

#include "common/fight/match.h"

#include <stdlib.h>

enum { DEALS_COMPARED = 12, NORMAL_EDGE = 10, SPECIAL_EDGE = 10 };

Creature levelled_creature(const Species *species, int level) {
    Creature creature = {.species = species->number,
                         .gender = GENDER_NONE,
                         .level = level,
                         .talent = {LEVELLED_TALENT, LEVELLED_TALENT, LEVELLED_TALENT},
                         .friendship = FRIENDSHIP_START};
    creature_heal(&creature, species);
    return creature;
}

// Species are tuned to be of a strength, with weaker powers where their effects are better. So stats and powers
// mislead, and types alone are the better guide.
static int type_edge(const Species *attacker, const Species *target) {
    return NORMAL_EDGE * type_set_has(target->weaknesses, attacker->normal.type) +
           SPECIAL_EDGE * type_set_has(target->weaknesses, attacker->special.type);
}

int matchup_edge(const Species *own, const Species *foe) {
    return type_edge(own, foe) - type_edge(foe, own);
}

typedef struct Deck {
    const Species *cards[SPECIES_NUMBER_MAX];
    int count;
} Deck;

static TypeSet types_of(const Species *species) {
    return type_set_of(species->types[0]) | type_set_of(species->types[species->type_count - 1]);
}

// Takes a card that has none of these types, or any card if there is no such one. It goes just past the deck's end.
static const Species *draw(Deck *deck, TypeSet avoided, Rng *rng) {
    int fresh = 0;
    for (int i = 0; i < deck->count; i++) {
        if ((types_of(deck->cards[i]) & avoided) == 0) {
            const Species *displaced = deck->cards[fresh];
            deck->cards[fresh++] = deck->cards[i];
            deck->cards[i] = displaced;
        }
    }
    int index = rng_between(rng, 0, (fresh > 0 ? fresh : deck->count) - 1);
    const Species *drawn = deck->cards[index];
    deck->cards[index] = deck->cards[--deck->count];
    deck->cards[deck->count] = drawn;
    return drawn;
}

static SpeciesList deal_team(Deck *deck, int size, Rng *rng) {
    SpeciesList team = {0};
    for (TypeSet held = 0; team.count < size;) {
        const Species *drawn = draw(deck, held, rng);
        held |= types_of(drawn);
        team.species[team.count++] = drawn->number;
    }
    return team;
}

// The leads meet for certain, so their matchup counts a second time.
static int unevenness(const Content *content, const SpeciesList teams[static 2]) {
    int total = 0;
    int leads = 0;
    for (int i = 0; i < teams[0].count; i++) {
        for (int j = 0; j < teams[1].count; j++) {
            int edge = matchup_edge(content_species(content, teams[0].species[i]),
                                    content_species(content, teams[1].species[j]));
            total += edge;
            leads = i == 0 && j == 0 ? edge : leads;
        }
    }
    return abs(total) + abs(leads);
}

void deal_teams(const Content *content, const Format *format, Rng *rng, SpeciesList teams[static 2]) {
    Deck deck = {0};
    for (int i = 0; i < content->species_count; i++) {
        if (!content->species[i]->is_rare && format_allows(format, content->species[i])) {
            deck.cards[deck.count++] = content->species[i];
        }
    }
    int least = INT32_MAX;
    for (int i = 0; i < DEALS_COMPARED; i++) {
        SpeciesList dealt[2];
        dealt[0] = deal_team(&deck, format->team_max, rng);
        dealt[1] = deal_team(&deck, format->team_max, rng);
        deck.count += 2 * format->team_max;
        int gap = unevenness(content, dealt);
        if (gap < least) {
            least = gap;
            teams[0] = dealt[0];
            teams[1] = dealt[1];
        }
    }
}

static int base_total(const Species *species) {
    return species->base.hp + species->base.attack + species->base.defense;
}

static int stage_of(const Species *species) {
    return species->grows_from ? 1 + stage_of(species->grows_from) : 0;
}

static bool is_common(const Species *species) {
    return species->grows_from ? is_common(species->grows_from) : !species->is_starter && !species->is_rare;
}

const Species *species_most_like(const Content *content, const Species *model, const SpeciesSet *taken) {
    const Species *best = model;
    int best_gap = base_total(model) / 5; // any further off, and a second of the model is the better match
    for (int i = 0; i < content->species_count; i++) {
        const Species *species = content->species[i];
        bool has_type =
            species->types[0] == model->types[0] || species->types[species->type_count - 1] == model->types[0];
        int gap = abs(base_total(species) - base_total(model));
        if (has_type && gap < best_gap && stage_of(species) <= stage_of(model) && is_common(species) &&
            !species_set_has(taken, species->number)) {
            best = species;
            best_gap = gap;
        }
    }
    return best;
}
