// The notation for a record's field table (see record.h). `key` is the stored name.
//
//   KEPT     always stored                     SPARSE   left out when zero
//   FLAGGED  left out unless has_KEY is set    WHEN     a member of a union, stored while its test holds
//   ARRAY    items in place, with a count      LISTED   a pointer to items, with a count
//   FIXED    items in place, all in use
//
// ARRAY_AS and FIXED_AS are for a member whose name is not its key.
#pragma once

#include "proto/field.h"

#define AT(key, member) NAMED(key), .offset = offsetof(Self, member), .size = MEMBER_SIZE(member)
#define KEPT(key, member, holds) {AT(key, member), holds},
#define SPARSE(key, member, holds) {AT(key, member), .presence = PRESENCE_OPTIONAL, holds},
#define FLAGGED(key, holds) \
    {AT(key, key), .presence = PRESENCE_FLAGGED, .flag_offset = offsetof(Self, has_##key), holds},
#define FLAGGED_AS(key, member, flag, holds) \
    {AT(key, member), .presence = PRESENCE_FLAGGED, .flag_offset = offsetof(Self, flag), holds},
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be put in parentheses
#define ITEMS(key, member) \
    NAMED(key), .offset = offsetof(Self, member), .size = MEMBER_SIZE(member[0]), \
                .count_max = (int)(MEMBER_SIZE(member) / MEMBER_SIZE(member[0]))
// NOLINTEND(bugprone-macro-parentheses)
#define ARRAY_AS(key, member, count, ...) \
    {ITEMS(key, member), .shape = SHAPE_ARRAY, .count_offset = offsetof(Self, count), __VA_ARGS__},
#define ARRAY(key, count, holds) ARRAY_AS(key, key, count, holds)
#define LISTED(key, count, most, holds) \
    {NAMED(key), \
     .offset = offsetof(Self, key), \
     .size = sizeof *((Self *)0)->key, \
     .shape = SHAPE_LIST, \
     .count_offset = offsetof(Self, count), \
     .count_max = (most), \
     holds},
#define WHEN(key, member, test, holds) {AT(key, member), .presence = PRESENCE_OPTIONAL, .applies = (test), holds},
#define FIXED_AS(key, member, ...) {ITEMS(key, member), .shape = SHAPE_FIXED, __VA_ARGS__},
#define FIXED(key, holds) FIXED_AS(key, key, holds)
#define STORED(Name) \
    static const MessageType *Name##_type(void); \
    FIELD_TABLE(Name)
#define END_STORED END_FIELD_TABLE
#define SHARED_STORED(Name) FIELD_TABLE(Name) // one whose Name_type a header declares

#define AMOUNT HOLDS_INT(0, INT32_MAX)
#define OWNED_BY(Name, member) .is_owned = true, .owner_offset = offsetof(Name, member)
