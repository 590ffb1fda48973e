// Private to fight/: what one set of rules supplies so that its fights run behind fight.h.
#pragma once

#include "common/fight/fight.h"

typedef struct Engine {
    void (*begin)(Fight *fight, const Content *content, Happenings *happenings);
    Choices (*choices)(const Fight *fight, const Content *content, Side side, const Pack *pack);
    Refusal (*choose)(Fight *fight, const Content *content, Side side, Choice choice, const Pack *pack);

    // Makes the computer's choices and settles one step. False when it must wait for a player, or is over.
    bool (*advance)(Fight *fight, const Content *content, Happenings *happenings);

    bool (*awaits)(const Fight *fight, Side side);
    Verdict (*verdict)(const Fight *fight);
    Lineup (*lineup)(const Fight *fight, Side side);
    Contender (*contender)(const Fight *fight, const Content *content, Side side, int slot);
} Engine;

extern const Engine battle_engine;
extern const Engine duel_engine;
