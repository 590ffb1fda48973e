#include "tests/support/sparring.h"

#include "common/base/number.h"
#include "common/fight/battle/spots.h"
#include "common/fight/match.h"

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
    SparringParty party;
    memcpy(party.species, entries_draw_party(entries, rng).species, sizeof party.species);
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

void spar(Battle battle, const Content *content, Sparrer first, Sparrer second, Rng *rng, SparringScore *score) {
    LocalFight local;
    local_fight_init(&local, &(Fight){.kind = FIGHT_BATTLE, .turn = 1, .engine_state.battle = battle});
    for (SpotId spot = 0; spot < battle_spot_count(&battle); spot++) {
        SeatId seat = battle_seat_at(&battle, spot);
        local.fight.seats[seat].team = spot_team(spot);
        local.fight.seat_count = int_max(local.fight.seat_count, seat + 1);
    }
    contest_play(&local, content, (Sparrer[]){first, second}, NULL, rng, score);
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
