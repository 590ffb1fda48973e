// Private to fight/: what one set of rules supplies so that its fights run behind fight.h.
#pragma once

#include "common/fight/fight.h"

typedef struct Engine {
    void (*begin)(Fight *fight, const Content *content, Happenings *happenings);
    Choices (*choices)(const Fight *fight, const Content *content, SeatId seat, const Pack *pack);
    Forecast (*forecast)(const Fight *fight, const Content *content, Choice choice);
    Refusal (*choose)(Fight *fight, const Content *content, SeatId seat, Choice choice, const Pack *pack);

    // Makes the computer's choices and settles one step. False when it must wait for a player, or is over.
    bool (*advance)(Fight *fight, const Content *content, Happenings *happenings);

    void (*call_off)(Fight *fight);
    bool (*reconcile)(Fight *fight, const Content *content, SeatId seat);
    Rng *(*rng)(Fight *fight);

    bool (*awaits)(const Fight *fight, SeatId seat);
    Verdict (*verdict)(const Fight *fight);
    Lineup (*lineup)(const Fight *fight, SeatId seat);
    Contender (*contender)(const Fight *fight, const Content *content, SeatId seat, int slot);
} Engine;

extern const Engine battle_engine;
extern const Engine duel_engine;
extern const Engine picking_engine; // it hands over to the battle engine once the parties are picked
