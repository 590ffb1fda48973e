// What a fight leaves with a trainer: species seen, lanterns spent, wounds, friendship, experience and a catch.
// The trainer's own experience is only added here; levels, which need draws, are the caller's to award.
#pragma once

#include "common/trainer/trainer.h"

typedef struct Aftermath {
    bool trainer_changed;
    bool party_changed;
    bool took_id; // a catch was kept under `fresh_id`
} Aftermath;

typedef struct Stakes {
    Trainer *trainer;
    Collection *collection;
    CreatureId fresh_id; // for a catch
} Stakes;

// Call once for each seated player, each time that the fight has begun or settled something. It reads that step's
// happenings, and adds those of the rewards when the fight is over.
Aftermath aftermath_apply(const Fight *fight, Side side, Stakes stakes, const Content *content, Happenings *happenings);
