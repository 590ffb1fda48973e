// A duel played strike by strike, between fighters whose values a test sets. There is one ring.
#pragma once

#include "common/fight/duel/duel.h"
#include "tests/support/bout.h"

#define AIM(name, at) ((Choice){.action = ACTION_##name, .target = {SEAT_SECOND, (at)}, .is_aimed = true})

typedef struct Ring {
    Duel duel;
    Happenings last;
} Ring;

extern Ring ring;
extern Fighter *const first;
extern Fighter *const second;

// With 60 life, 20 strength, 10 defense and 10 energy.
Duelist trainer_of(Race race, Archetype archetype, int dexterity);
Duelist monster_of(int life, int strength);

// Empties the ring and fills it, without beginning.
void enlist(Duelist own, Duelist foe, int foes);

// An elf, who strikes first, against a mage.
void square_up(Archetype archetype, Race foe);

// An elf mage against monsters.
void face(Duelist monster, int count, bool is_together);

// For whichever side has the turn.
void play(Choice choice);

int foe_life(int slot);

// A refusal must change nothing.
void check_refused(SeatId seat, Choice choice, Refusal refusal);
