// A trainer: everything about a player's game but the creatures themselves, which are in a Collection beside it.
// A plain value but for its flags, which its holder frees. The party is never empty, and names only creatures of that
// collection.
#pragma once

#include "common/fight/fight.h"
#include "common/model/fighter.h"
#include "common/trainer/collection.h"
#include "common/trainer/wildlife.h"

enum { STARTER_LEVEL = 5, STEPS_PER_FRIENDSHIP = 64, MAPS_VISITED_MAX = 128, COINS_MAX = 999999, SPARES_MAX = 999 };

typedef struct Rival {
    char name[NAME_SIZE];
    int species;
    bool has_battled;
} Rival;

// Battles and duels count those with other trainers, the computer's included.
typedef struct Score {
    int battles_won;
    int battles_lost;
    int duels_won;
    int duels_lost;
    int monsters_beaten;
} Score;

typedef struct Trainer {
    PlayerId id;   // that of the account
    FightId fight; // the current or just-ended fight, or 0
    FlagSet flags;
    Wildlife wildlife;
    FinerySet finery; // bought
    CreatureId party[PARTY_MAX];
    int party_count;
    Fighter fighter;
    Rival rival;
    Lantern lanterns[LANTERNS_MAX]; // in the enum's order
    int lantern_count;
    int spares[LANTERN_COUNT]; // kept at the lodge
    int coins;
    Place place;
    int steps_together;            // since the party's friendship last rose for travel
    int visited[MAPS_VISITED_MAX]; // hashes of maps' keys
    int visited_count;
    Score score;
    int lessons;   // a bit for each hint that the player has read
    Attire attire; // chosen from the trainer's deeds and finery
    DeedSet deeds;
    SpeciesSet seen;
    SpeciesSet caught;
    SpeciesSet moonlit;          // those of which the trainer has owned a moonlit one
    char lodge_map[KEY_SIZE];    // the last that they came to with a lodge
    bool was_beaten_by_monsters; // and has not beaten any since
    bool keeps_private;          // friends may not watch
} Trainer;

// At the start, with one lantern of each kind and a rival who has drawn a starter. The party's first is yet to be kept.
Trainer trainer_create(PlayerId id, Fighter fighter, const char *rival_name, const Content *content, Rng *rng);

// False when the trainer already carries all that can be carried, or has no such lantern.
bool trainer_add_lantern(Trainer *trainer, Lantern lantern);
bool trainer_spend_lantern(Trainer *trainer, Lantern lantern);

// The lantern takes a free place, or a plain lantern's. If there is neither it waits at the lodge, and this is false.
bool trainer_gain_lantern(Trainer *trainer, Lantern lantern);

typedef enum Award { AWARD_NONE, AWARD_IN_HAND, AWARD_AT_LODGE } Award;

// Gives nothing if the trainer already has the prize's flag.
Award trainer_take_prize(Trainer *trainer, Prize prize);

int lantern_price(Lantern lantern);

// Hands over what spares will fit, then fills the free places with plain lanterns, which cost nothing.
void trainer_restock(Trainer *trainer);
Pack trainer_pack(const Trainer *trainer, const Collection *collection);

// Takes a creature with a fresh id into a collection that has room. True if it also joined the party.
bool trainer_keep(Trainer *trainer, Collection *collection, const Creature *creature);
void trainer_record_catch(Trainer *trainer, int species);

// Notes in the bestiary a creature that the trainer has come by, or that has just grown.
void trainer_record_owning(Trainer *trainer, const Creature *creature);

// The creature's place in the party, or NOT_IN_PARTY.
enum { NOT_IN_PARTY = -1 };
int trainer_party_slot(const Trainer *trainer, CreatureId id);
void trainer_leave_party(Trainer *trainer, CreatureId id);
bool trainer_party_can_fight(const Trainer *trainer, const Collection *collection);
void trainer_heal_party(const Trainer *trainer, Collection *collection, const Content *content);

// Draws whether a hidden creature that would have risen keeps out of the way of a much stronger party.
bool trainer_overawes(const Trainer *trainer, const Collection *collection, int species, int level, Rng *rng);

// Counts a step. True if it raised the party's friendship, and so also the trainer's experience.
bool trainer_travel(Trainer *trainer, Collection *collection);

// Notes the map that the trainer is on. True if it is a new one, which earns experience.
bool trainer_explore(Trainer *trainer);
bool trainer_has_visited(const Trainer *trainer, const char *map);

// Where the trainer wakes after a defeat: the lodge of the last map that was noted and has one.
void trainer_note_lodge(Trainer *trainer, const Map *map);
Place trainer_lodge(const Trainer *trainer, const Content *content);
