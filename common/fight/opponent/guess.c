#include "common/fight/opponent/guess.h"

#include "common/fight/battle/spots.h"

enum { AVERAGE_TALENT = 8, FRIENDSHIP_GROWTH_LEVEL = 25 };

static bool is_known(const Battle *battle, const BattleParty *party, int slot) {
    const BattleCreature *member = &party->members[slot];
    return party_is_out(battle, party, slot) || member->has_been_out || member->creature.hp == 0;
}

static const Species *any_species_for(const Content *content, int level, Rng *rng) {
    const Species *species = content->species[rng_between(rng, 0, content->species_count - 1)];
    if (species->is_rare) {
        species = content->starters[rng_between(rng, 0, STARTER_COUNT - 1)];
    }
    while (species->grows_from) {
        species = species->grows_from;
    }
    while (species->growth.into &&
           level >= (species->growth.cause == GROWS_BY_LEVEL ? species->growth.threshold : FRIENDSHIP_GROWTH_LEVEL)) {
        species = species->growth.into;
    }
    return species;
}

// Leaves in `shown` the species that have yet to come out.
static void cross_off_known(ShownTeam *shown, const Battle *battle, const BattleParty *party) {
    for (int slot = 0; slot < party->count; slot++) {
        for (int i = 0; is_known(battle, party, slot) && i < shown->count; i++) {
            if (shown->species[i] == party->members[slot].creature.species) {
                shown->species[i] = shown->species[--shown->count];
                break;
            }
        }
    }
}

static const Species *draw_shown(ShownTeam *shown, const Content *content, Rng *rng) {
    if (shown->count == 0) {
        return NULL;
    }
    int index = rng_between(rng, 0, shown->count - 1);
    const Species *species = content_species(content, shown->species[index]);
    shown->species[index] = shown->species[--shown->count];
    return species;
}

Battle guess_battle(const Battle *battle, const Content *content, SeatId seat, Rng *rng) {
    Battle guess = *battle;
    SpotId first_foe = spot_first_foe(battle_spot_of(battle, seat));
    BattleParty *foes = PARTY_AT(&guess, first_foe);
    ShownTeam unseen = foes->shown;
    int level = CREATURE_AT(battle, first_foe)->creature.level;
    guess.rng = (Rng){0};
    for (BattlePlace *place = foes->places; place < foes->places + TEAM_PLACES; place++) {
        place->has_choice = false;
        place->choice = (Choice){0};
    }
    cross_off_known(&unseen, battle, foes);
    for (int slot = 0; slot < foes->count; slot++) {
        Creature *creature = &foes->members[slot].creature;
        if (is_known(battle, foes, slot)) {
            // Its maximum HP is on show, and that gives away its talent for HP.
            creature->talent.attack = creature->talent.defense = AVERAGE_TALENT;
            continue;
        }
        const Species *species = draw_shown(&unseen, content, rng);
        species = species ? species : any_species_for(content, level, rng);
        *creature = (Creature){
            .species = species->number, .level = level, .talent = {AVERAGE_TALENT, AVERAGE_TALENT, AVERAGE_TALENT}};
        creature_heal(creature, species);
    }
    return guess;
}
