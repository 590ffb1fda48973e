// What a seat can expect of a choice, worked out from what it may know. A member that does not apply is zero.
#pragma once

#include "common/model/archetypes.h"
#include "common/model/kit.h"
#include "common/model/type.h"

typedef struct Forecast {
    int cost; // in HP, or in person in energy
    int heals;

    // Of a strike that lands on a foe who neither defends nor switches.
    bool has_damage;
    int damage_least;
    int damage_most;
    int damage_if_read; // at an even roll, if the foe does what the effect punishes
    bool advantage;
    bool strikes_first; // unless the foe's attack darts
    Effect effect;
    Trait trait;   // that adds to it now
    Status status; // that it would give
    int threat;    // with a battle's normal attack: the harder blow that the foe could strike this round

    // Of a reserve, against the foe who is out: the harder of the two attacks each way, at an even roll.
    int reserve_deals;
    int reserve_takes;
    bool reserve_is_faster;

    int bolt_percent; // the chance that a wild creature which is not caught then bolts

    // In person. None of these depends on the foe's stance, and none counts on a dodge.
    int restores;         // energy
    bool fells;           // its target
    int damage_if_braced; // of a special in a duel
    int loss_if_pressed;  // of an attack in a duel
    int stops;            // what a parry keeps off, or a brace would
    int answers;          // what a press would do
    Rider rider;
    int splash;        // what each other monster loses
    int suffers;       // what the monsters' blows then take this round
    int allies_suffer; // and from the others of a group, in all
} Forecast;
