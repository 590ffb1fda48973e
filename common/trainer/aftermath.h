// What a fight changes in a player's records: species seen, lanterns, HP, friendship, experience and a catch.
// The trainer's own experience is only added here; the caller awards the levels, which need random draws.
#pragma once

#include "common/trainer/trainer.h"

typedef struct Aftermath {
    bool trainer_changed;
    bool party_changed;
    bool took_id; // a catch was kept under `fresh_id`
} Aftermath;

typedef struct PlayerRecords {
    Trainer *trainer;
    Collection *collection;
    CreatureId fresh_id; // for a catch
} PlayerRecords;

// Call once for each seated player, each time that the fight has begun or settled something. It reads that step's
// happenings, and adds those of the rewards when the fight is over. A fight that is lent changes nothing.
Aftermath aftermath_apply(const Fight *fight, SeatId seat, PlayerRecords records, const Content *content,
                          Happenings *happenings);

// Gives the trainer the prize if the fight, which is over, has earned it, and adds the happenings that say so.
void aftermath_award_prize(const Fight *fight, SeatId seat, Trainer *trainer, Prize prize, const Content *content,
                           Happenings *happenings);
