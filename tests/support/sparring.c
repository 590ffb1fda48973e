#include "tests/support/sparring.h"

#include "common/fight/battle/spots.h"
#include "common/fight/match.h"
#include "common/fight/opponent/double_search.h"
#include "common/fight/opponent/guess.h"

#include <assert.h>

Entries final_stages(const Content *content) {
    Entries entries = {0};
    for (int i = 0; i < content->species_count; i++) {
        if (!content->species[i]->growth.into && !content->species[i]->is_rare) {
            entries.species[entries.count++] = content->species[i];
        }
    }
    return entries;
}

const Species *final_stage_of(const Species *species) {
    return species->growth.into ? final_stage_of(species->growth.into) : species;
}

bool party_has(const SparringParty *party, int species) {
    bool is_found = false;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        is_found |= party->species[slot] == species;
    }
    return is_found;
}

SparringParty random_party(const Entries *entries, Rng *rng) {
    SparringParty party = {0};
    for (int slot = 0; slot < PARTY_MAX;) {
        int species = entries->species[rng_between(rng, 0, entries->count - 1)]->number;
        if (!party_has(&party, species)) {
            party.species[slot++] = species;
        }
    }
    return party;
}

SparringParty preset_party(const PresetParty *preset) {
    SparringParty party;
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        party.species[slot] = preset->species[slot];
    }
    return party;
}

SparringParty party_shuffled(SparringParty party, Rng *rng) {
    for (int slot = PARTY_MAX - 1; slot > 0; slot--) {
        int other = rng_between(rng, 0, slot);
        int species = party.species[slot];
        party.species[slot] = party.species[other];
        party.species[other] = species;
    }
    return party;
}

Battle sparring_battle(const Content *content, SparringParty first, SparringParty second, bool is_shown, Rng *rng) {
    Battle battle = {.rng = rng_split(rng)};
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            Creature creature = {.species = (seat == SEAT_FIRST ? first : second).species[slot],
                                 .level = LEVELLED_CREATURE_LEVEL,
                                 .talent = {LEVELLED_TALENT, LEVELLED_TALENT, LEVELLED_TALENT}};
            creature_heal(&creature, content_species(content, creature.species));
            battle_add_creature(&battle, seat, &creature);
            battle.parties[seat].shown.species[slot] = creature.species;
        }
        battle.parties[seat].shown.count = is_shown ? PARTY_MAX : 0;
    }
    return battle;
}

Battle doubled(Battle battle, bool has_friends) {
    Happenings entrances;
    entrances.count = 0;
    battle.is_double = true;
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        battle.parties[team].friends_from = has_friends ? FRIENDS_SHARE : 0;
    }
    battle_begin(&battle, &entrances);
    return battle;
}

Choice sparrer_choice(Sparrer sparrer, const Battle *battle, const Content *content, SeatId seat, Rng *rng) {
    if (!sparrer.plan) {
        return opponent_choice(battle, content, seat, sparrer.controller, rng);
    }
    Battle guess = guess_battle(battle, content, seat, rng);
    return (battle->is_double ? double_search_choice : search_choice)(&guess, content, seat, *sparrer.plan, rng);
}

void spar(Battle battle, const Content *content, Sparrer first, Sparrer second, Rng *rng, SparringScore *score) {
    while (battle.verdict == VERDICT_OPEN) {
        for (SpotId spot = 0; spot < battle_spot_count(&battle); spot++) {
            if (battle_awaits_spot(&battle, spot)) {
                SeatId seat = battle_seat_at(&battle, spot);
                bool is_first = spot_team(spot) == TEAM_FIRST;
                Choice choice = sparrer_choice(is_first ? first : second, &battle, content, seat, rng);
                Refusal refusal = battle_choose(&battle, content, seat, choice, &(Pack){0});
                assert(refusal == REFUSAL_NONE);
                score->actions[choice.action] += is_first && battle_is_up(&battle, spot);
            }
        }
        battle_settle(&battle, content, NULL);
    }
    score->battles++;
    score->wins += battle.verdict == VERDICT_FIRST_WON;
    score->rounds += battle.rounds_played;
}

SparringScore spar_mirrored(const Content *content, Sparrer first, Sparrer second, bool is_shown, int battles,
                            Rng *rng) {
    Entries entries = final_stages(content);
    SparringScore score = {0};
    for (int i = 0; i < battles; i++) {
        SparringParty party = random_party(&entries, rng);
        SparringParty reordered = party_shuffled(party, rng);
        spar(sparring_battle(content, party, reordered, is_shown, rng), content, first, second, rng, &score);
    }
    return score;
}

void spar_at_random(const Content *content, Sparrer both, int battles, Rng *rng, SparringScore scores[]) {
    Entries entries = final_stages(content);
    for (int i = 0; i < battles; i++) {
        SparringParty first = random_party(&entries, rng);
        SparringParty second = random_party(&entries, rng);
        SparringScore score = {0};
        spar(sparring_battle(content, first, second, true, rng), content, both, both, rng, &score);
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            score_add(&scores[first.species[slot]], &(SparringScore){.battles = 1, .wins = score.wins});
            score_add(&scores[second.species[slot]], &(SparringScore){.battles = 1, .wins = !score.wins});
        }
    }
}

SparringScore spar_with(const Content *content, const Species *species, Sparrer both, int battles) {
    Entries entries = final_stages(content);
    SparringScore score = {0};
    for (int i = 0; i < battles; i++) {
        Rng rng = rng_from_seed((uint64_t)i);
        SparringParty own = random_party(&entries, &rng);
        SparringParty foes = random_party(&entries, &rng);
        own.species[i % PARTY_MAX] = species->number;
        spar(sparring_battle(content, own, foes, true, &rng), content, both, both, &rng, &score);
    }
    return score;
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
