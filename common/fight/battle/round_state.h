// Private to battle/: a round while it is being played, and the small steps that its rules are written in.
#pragma once

#include "common/fight/battle/damage.h"

// What is true of one seat for this round only.
typedef struct SeatRound {
    Action action;
    bool in_force[STATUS_COUNT]; // fixed as the round opens, which is why a new status waits for the next
    bool was_hushed;             // likewise
    bool was_tethered;
    Exposure exposure;
    bool has_attacked;
    bool has_hit;
} SeatRound;

typedef struct Round {
    Battle *battle;
    const Content *content;
    Dice dice;
    Happenings *happenings; // may be NULL
    SeatRound seats[ENGINE_SEAT_COUNT];
} Round;

static inline BattleParty *party_of(const Round *round, SeatId seat) {
    return &round->battle->parties[seat];
}

static inline BattleCreature *active_of(const Round *round, SeatId seat) {
    return &party_of(round, seat)->members[party_of(round, seat)->active];
}

static inline const Species *species_of(const Round *round, SeatId seat) {
    return battle_creature_species(active_of(round, seat), round->content);
}

static inline int max_hp_of(const Round *round, SeatId seat) {
    return creature_max_hp(&active_of(round, seat)->creature, species_of(round, seat));
}

static inline bool is_up(const Round *round, SeatId seat) {
    return active_of(round, seat)->creature.hp > 0;
}

// Reports something between two seats' active creatures. `subject` is one of the two, as happening_subject has it.
static inline void tell_between(Round *round, SeatId actor, SeatId target, SeatId subject, Happening happening) {
    if (round->happenings) {
        happening.actor = battle_active(round->battle, actor);
        happening.target = battle_active(round->battle, target);
        happening.hp = active_of(round, subject)->creature.hp;
        happenings_add(round->happenings, happening);
    }
}

// Reports something that involves only the seat's own creature.
static inline void tell(Round *round, SeatId seat, Happening happening) {
    tell_between(round, seat, seat, seat, happening);
}

// Reports something that the other seat did to this one's creature.
static inline void tell_suffered(Round *round, SeatId seat, Happening happening) {
    tell_between(round, engine_other_seat(seat), seat, seat, happening);
}

// In each of these the happening gives the cause and any amount, and is reported with what really changed.

// Returns the HP lost. A creature that has none left faints.
int round_hurt(Round *round, SeatId actor, SeatId target, Happening happening);

// The same for a blow from the other seat, which a stubborn creature may survive.
int round_deal_blow(Round *round, SeatId target, Happening happening);
void round_heal(Round *round, ContenderId healed, Happening happening);
void round_set_glow(Round *round, SeatId actor, SeatId target, int glow, Happening happening);
