// Private to battle/: a round while it is being played, and the small steps that its rules are written in.
#pragma once

#include "common/fight/battle/damage.h"

// What is true of one spot for this round only.
typedef struct SpotRound {
    Action action;
    bool in_force[STATUS_COUNT]; // fixed as the round opens, which is why a new status waits for the next
    bool was_hushed;             // likewise
    bool was_tethered;
    Exposure exposure;
    bool has_attacked;
    bool has_hit;
} SpotRound;

typedef struct Round {
    Battle *battle;
    const Content *content;
    Dice dice;
    Happenings *happenings; // may be NULL
    SpotRound spots[PLACES_MAX];
} Round;

static inline BattleParty *party_of(const Round *round, SpotId spot) {
    return PARTY_AT(round->battle, spot);
}

static inline BattlePlace *place_of(const Round *round, SpotId spot) {
    return PLACE_AT(round->battle, spot);
}

static inline BattleCreature *active_of(const Round *round, SpotId spot) {
    return CREATURE_AT(round->battle, spot);
}

static inline const Species *species_of(const Round *round, SpotId spot) {
    return battle_creature_species(active_of(round, spot), round->content);
}

static inline bool has_trait(const Round *round, SpotId spot, Trait trait) {
    return battle_has_trait(round->battle, spot, species_of(round, spot), trait);
}

static inline int max_hp_of(const Round *round, SpotId spot) {
    return creature_max_hp(&active_of(round, spot)->creature, species_of(round, spot));
}

static inline bool is_up(const Round *round, SpotId spot) {
    return active_of(round, spot)->creature.hp > 0;
}

// Reports something between the creatures at two spots. `subject` is one of the two, as happening_subject has it.
static inline void tell_between(Round *round, SpotId actor, SpotId target, SpotId subject, Happening happening) {
    if (round->happenings) {
        happening.actor = battle_active(round->battle, actor);
        happening.target = battle_active(round->battle, target);
        happening.actor_place = battle_place_number(round->battle, actor);
        happening.target_place = battle_place_number(round->battle, target);
        happening.hp = active_of(round, subject)->creature.hp;
        happenings_add(round->happenings, happening);
    }
}

// Reports something that involves only the creature at the spot.
static inline void tell(Round *round, SpotId spot, Happening happening) {
    tell_between(round, spot, spot, spot, happening);
}

// Reports something that the actor did to the target.
static inline void tell_suffered(Round *round, SpotId actor, SpotId target, Happening happening) {
    tell_between(round, actor, target, target, happening);
}

// In each of these the happening gives the cause and any amount, and is reported with what really changed.

// Returns the HP lost. A creature that has none left faints.
int round_hurt(Round *round, SpotId actor, SpotId target, Happening happening);

// The same for a blow from the other team, which a stubborn creature may survive.
int round_deal_blow(Round *round, SpotId actor, SpotId target, Happening happening);

// `slot` is in the actor's party.
void round_heal(Round *round, SpotId actor, int slot, Happening happening);
void round_set_glow(Round *round, SpotId actor, SpotId target, int glow, Happening happening);
