// A battle between specimens in which the test makes both seats' choices.
#pragma once

#include "common/fight/battle/damage.h"
#include "tests/support/specimens.h"

#define DO(name) ((Choice){.action = ACTION_##name})
#define USE(name) ((Choice){.action = ACTION_ITEM, .item = ITEM_##name})
#define SEND(to) ((Choice){.action = ACTION_SWITCH, .target.slot = (to)})
#define THROW(name) ((Choice){.action = ACTION_LANTERN, .lantern = LANTERN_##name})

typedef struct Bout {
    Battle battle;
    Pack pack;       // one lantern of each kind
    Happenings last; // of the last step
} Bout;

Bout bout_of(Specimens first, Specimens second, int seed);
Bout bout_with_wild(Specimens party, Specimen wild, int seed);

Refusal bout_choose(Bout *bout, SeatId seat, Choice choice);
bool bout_settle(Bout *bout);

// Both choices must be accepted, and settle a step.
void bout_play(Bout *bout, Choice first, Choice second);

// The seat's creature that is out.
Creature *bout_creature(Bout *bout, SeatId seat);

// The listed choice that means the same as `wanted`, or NULL.
const Choice *choices_find(const Choices *choices, Choice wanted);

// The first happening of that kind whose subject is the seat's, or NULL.
const Happening *happening_of(const Happenings *happenings, SeatId seat, HappeningKind kind);

// The happenings as "1:attack 2:damage", by the subject's seat and the kind. Valid until the next call.
const char *story_of(const Happenings *happenings);

#define assert_story(bout, story) assert_string_equal(story_of(&(bout).last), story)
#define assert_hp(bout, seat, expected) assert_int_equal(bout_creature(&(bout), seat)->hp, expected)
