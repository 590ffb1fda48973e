// Sets up each kind of fight from trainers' records, which it only reads. The player is in the first team. The
// caller gives the result an id and an origin, and calls fight_begin.
//
// In a wild battle the party enters with its wounds. Other battles are fought by healed copies, and a trainer who
// fights in person always begins at full life.
#pragma once

#include "common/fight/seating.h"
#include "common/model/guard_post.h"
#include "common/trainer/trainer.h"

typedef struct Participant {
    const char *name;
    const Trainer *trainer;
    const Collection *collection;
    bool is_stand_in; // the computer plays a copy of this trainer, who is not there and earns nothing
} Participant;

// The participant's party must be able to fight.
Fight setup_wild_battle(Participant participant, const Creature *wild, const Content *content, Rng *rng);

// The rival's starter matches the level of the party's strongest.
Fight setup_rival_battle(Participant participant, const Content *content, Rng *rng);
Fight setup_player_battle(Participant first, Participant second, const Content *content, Rng *rng);

Fight setup_player_duel(Participant first, Participant second, Rng *rng);

// For a scene's duel or monsters. `host` is who offers it. With `is_warded` the monsters are weaker.
Fight setup_in_person(Participant participant, const SceneFight *scene_fight, const char *host, bool is_warded,
                      Rng *rng);

// For a scene's monsters, against one to four trainers in this order. One alone fights as in setup_in_person; but
// against a great monster, either way, the scene's own people stand in for friends.
Fight setup_group_hollow(const Participant members[], int count, const SceneFight *scene_fight, bool is_warded,
                         Rng *rng);

// For a scene's roster: another trainer's party, or a wild creature.
Fight setup_roster_battle(Participant participant, const Roster *roster, const char *host, const Content *content,
                          Rng *rng);

// For a post that has a guard.
Fight setup_guard_battle(Participant participant, const GuardPost *post, const Content *content, Rng *rng);

// Hands the second team of a battle or duel between players to the computer. `owner` is whose it was, or NULL.
void setup_stand_in(Fight *fight, const char *owner);

// Double battles (see common/fight/doubles.h), for one or two a team. Two friends bring the first two of their parties
// each. Seats are in the order given.
Fight setup_double_player_battle(const Participant first[], int first_count, const Participant second[],
                                 int second_count, const Content *content, Rng *rng);

// The roster must not be wild. If it has fewer creatures than the members bring, or only one, the host adds others
// like its own. A rival's starter is that of the first member's rival.
Fight setup_double_roster_battle(const Participant members[], int count, const Roster *roster, const char *host,
                                 const Content *content, Rng *rng);
