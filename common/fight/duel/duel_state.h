// The state of a fight in person, and the small questions that its rules ask of it. A Duel is a plain value with its
// own RNG.
#pragma once

#include "common/fight/duel/duelist.h"
#include "common/fight/turn/engine_seats.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

typedef struct DuelParty {
    Duelist members[MONSTER_GROUP_MAX];
    int count;
    int front;    // who is struck, unless a strike is aimed
    bool is_auto; // it needs no choices
} DuelParty;

typedef struct Duel {
    DuelParty parties[ENGINE_SEAT_COUNT];
    bool is_together; // all of a party who stand take part at once; otherwise only the one in front
    bool is_warded;   // its monsters were weakened, and are worth less
    SeatId striker;
    Rng rng;
    int strikes;
    Verdict verdict;

    // Between duel_choose and duel_step only, so never stored.
    bool has_choice;
    Choice choice;

    bool is_luckless; // a copy for looking ahead, in which nobody dodges
} Duel;

static inline const Duelist *duel_member(const Duel *duel, ContenderId id) {
    return &duel->parties[id.seat].members[id.slot];
}

static inline ContenderId duel_front(const Duel *duel, SeatId seat) {
    return (ContenderId){seat, duel->parties[seat].front};
}

static inline bool duel_has_monsters(const Duel *duel, SeatId seat) {
    return duel->parties[seat].members[0].is_monster;
}

// Several trainers against monsters (see group.h), who are then the first party and the second.
static inline int group_size(const Duel *duel) {
    return duel->parties[SEAT_FIRST].count;
}

static inline bool duel_is_group(const Duel *duel) {
    return group_size(duel) > 1 && !duel_has_monsters(duel, SEAT_FIRST);
}

static inline ContenderId group_trainer(int slot) {
    return (ContenderId){SEAT_FIRST, slot};
}

static inline ContenderId group_monster(int slot) {
    return (ContenderId){SEAT_SECOND, slot};
}

// Each takes any slot.
bool duel_stands(const Duel *duel, ContenderId id);
bool duel_takes_part(const Duel *duel, ContenderId id);

int duel_standing(const Duel *duel, SeatId seat);

// Whom a monster will strike.
ContenderId duel_prey_of(const Duel *duel, ContenderId monster);

// For a parry whose actor and target are filled in.
Refusal duel_check_parry(const Duel *duel, Choice choice);

// Adds the subject's life to the happening's `hp`, which so can look back past a later change. Without `happenings`,
// nothing is told.
void duel_tell(const Duel *duel, Happenings *happenings, ContenderId actor, ContenderId target, Happening happening);
