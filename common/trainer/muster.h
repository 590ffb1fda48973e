// Sets up each kind of fight from trainers' records, which it only reads. The result awaits an id and fight_begin.
//
// A wild battle is in earnest: the party enters as it is. Other battles are sparring, fought by rested copies, and a
// trainer who fights in person always begins whole.
#pragma once

#include "common/model/post.h"
#include "common/trainer/trainer.h"

typedef struct Entrant {
    const char *name;
    const Trainer *trainer;
    const Collection *collection;
} Entrant;

// The entrant's party must be able to fight.
Fight muster_wild(Entrant entrant, const Creature *wild, Rng *rng);

// The rival's starter matches the level of the party's strongest.
Fight muster_rival(Entrant entrant, const Content *content, Rng *rng);
Fight muster_battle(Entrant first, Entrant second, const Content *content, Rng *rng);

Fight muster_duel(Entrant first, Entrant second, Rng *rng);

// `host` is who offers it. With `is_warded`, monsters are so weakened that the entrant cannot lose.
Fight muster_contest(Entrant entrant, const Contest *contest, const char *host, bool is_warded, Rng *rng);

// For a contest with a roster: another trainer's party, or a wild creature.
Fight muster_roster(Entrant entrant, const Roster *roster, const char *host, const Content *content, Rng *rng);

// For a post that has a guard.
Fight muster_guard(Entrant entrant, const Post *post, const Content *content, Rng *rng);

// Brings one side of a mustered battle or duel to the ladder's one level. `loan` may be NULL; it replaces the party.
void muster_level(Fight *fight, Side side, const Loan *loan, const Content *content, Rng *rng);

// Hands the second side of a mustered battle or duel to the computer. `owner` is whose it was, or NULL.
void muster_stand_in(Fight *fight, const char *owner);
