// A fight with no server: the rules' Fight, with what a server would keep beside it. It is a plain value. Nobody earns
// anything from it, and it has no clock.
#pragma once

#include "common/fight/advice.h"

typedef struct LocalFight {
    Fight fight;
    Pack pack;         // one lantern of each kind, until it is thrown
    Happenings latest; // of the last step that was settled
} LocalFight;

// Is told of each step, at the moments when a server would send battle.update. Wherever one is taken, it may be NULL.
typedef struct StepWatcher {
    void (*on_step)(void *context, const LocalFight *local);
    void *context;
} StepWatcher;

// Takes a fight that has been seated (see seating.h).
void local_fight_init(LocalFight *local, const Fight *seated);
void local_fight_begin(LocalFight *local, const Content *content, const StepWatcher *watcher);

// The same as an assignment, but quicker, since most of `latest` is unused.
void local_fight_copy(LocalFight *copy, const LocalFight *original);

// Takes a player's choice, and plays on until a player must choose or the fight is over. A refusal changes nothing.
Refusal local_fight_choose(LocalFight *local, const Content *content, SeatId seat, Choice choice,
                           const StepWatcher *watcher);

// Whether the seat is one that the caller chooses for, and not the computer's.
static inline bool local_fight_is_driven(const LocalFight *local, SeatId seat) {
    return seat >= 0 && seat < local->fight.seat_count && local->fight.seats[seat].player != 0;
}

// The place in `choices`, which are the seat's and not empty, of what that controller would choose. It takes none of
// the fight's draws, so one position always gets one answer. It is -1 if they are not that seat's.
int local_fight_advise(LocalFight *local, const Content *content, SeatId seat, Controller controller,
                       const Choices *choices);
