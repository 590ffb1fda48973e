// How trainers and their creatures are stored.
#pragma once

#include "proto/messages.h"
#include "server/store/fields.h"
#include "server/store/record.h"

typedef struct OwnedCreature {
    PlayerId owner;
    Creature creature;
    TradeHistory history;
} OwnedCreature;

extern const RecordType Trainer_record;
extern const RecordType OwnedCreature_record;
extern const RecordQuery trainer_of_player;
extern const RecordQuery creatures_of_player;

// For other records that hold a fighter, attire or a creature.
const MessageType *Attire_type(void);
const MessageType *Fighter_type(void);

#define SPECIES HOLDS_INT(1, SPECIES_NUMBER_MAX)
#define LIFE HOLDS_INT(FALLEN, VALUE_MAX)
#define TALENT HOLDS_INT(0, TALENT_MAX)

// A creature is stored alike as a row of its own, inside a fight and in a guard. `within` leads to its members.
#define CREATURE_FIELDS(within) \
    KEPT(species, within species, SPECIES) \
    SPARSE(nickname, within nickname, HOLDS_CHARS) \
    KEPT(gender, within gender, HOLDS_WORD(gender_words)) \
    KEPT(talent_hp, within talent.hp, TALENT) \
    KEPT(talent_attack, within talent.attack, TALENT) \
    KEPT(talent_defense, within talent.defense, TALENT) \
    KEPT(level, within level, HOLDS_INT(1, LEVEL_MAX)) \
    SPARSE(experience, within experience, AMOUNT) \
    KEPT(hp, within hp, AMOUNT) \
    KEPT(friendship, within friendship, HOLDS_INT(0, FRIENDSHIP_MAX)) \
    SPARSE(is_moonlit, within is_moonlit, HOLDS_BOOL)
