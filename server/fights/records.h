// How fights are stored.
#pragma once

#include "server/store/record.h"

// Marks a fight whose clocks are running, so that a start finds it without reading every player's last fight.
typedef struct TimedFight {
    FightId id;
    PlayerId player; // any of its players
} TimedFight;

extern const RecordType Fight_record;
extern const RecordType TimedFight_record;

// For other records that hold random draws.
const MessageType *Rng_type(void);
