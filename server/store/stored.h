// Private to store/: the notation in which tables.c and its parts describe each record.
#pragma once

#include "server/store/tables.h"

#define AT(key, member) NAMED(key), .offset = offsetof(Self, member), .size = MEMBER_SIZE(member)
#define KEPT(key, member, holds) {AT(key, member), holds},
#define SPARSE(key, member, holds) {AT(key, member), .presence = PRESENCE_OPTIONAL, holds},
#define FLAGGED(key, holds) \
    {AT(key, key), .presence = PRESENCE_FLAGGED, .flag_offset = offsetof(Self, has_##key), holds},
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be put in parentheses
#define ITEMS(key) \
    NAMED(key), .offset = offsetof(Self, key), .size = MEMBER_SIZE(key[0]), \
                .count_max = (int)(MEMBER_SIZE(key) / MEMBER_SIZE(key[0]))
// NOLINTEND(bugprone-macro-parentheses)
#define ARRAY(key, count, holds) {ITEMS(key), .shape = SHAPE_ARRAY, .count_offset = offsetof(Self, count), holds},
#define LISTED(key, count, most, holds) \
    {NAMED(key), \
     .offset = offsetof(Self, key), \
     .size = sizeof *((Self *)0)->key, \
     .shape = SHAPE_LIST, \
     .count_offset = offsetof(Self, count), \
     .count_max = (most), \
     holds},
#define WHEN(key, test, holds) {AT(key, key), .presence = PRESENCE_OPTIONAL, .applies = (test), holds},
#define FIXED(key, holds) {ITEMS(key), .shape = SHAPE_FIXED, holds},
#define STORED(Name) \
    static const MessageType *Name##_type(void); \
    FIELD_TABLE(Name)
#define END_STORED END_FIELD_TABLE
#define SHARED_STORED(Name) FIELD_TABLE(Name) // one that is declared below

#define AMOUNT HOLDS_INT(0, INT32_MAX)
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
    KEPT(friendship, within friendship, HOLDS_INT(0, FRIENDSHIP_MAX))

// Those of social_tables.c that tables.c uses.
const MessageType *Match_type(void);
const MessageType *Standings_type(void);
const MessageType *Trade_type(void);
const MessageType *Contact_type(void);
const MessageType *Grievance_type(void);
const MessageType *Frame_type(void);
const MessageType *StoredLikeness_type(void);
const MessageType *ReplayHead_type(void);
