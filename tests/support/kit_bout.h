// A bout with exact numbers, for testing one effect or trait at a time. The first seat leads with a slow PLODDER and
// the second with a fast EMBER, and each has two DRIPs in reserve. Nobody can be given a status, and every roll is
// even: a normal attack does 10, and a special does 20 and costs 10.
#pragma once

#include "tests/support/bout.h"

#define SLIP(to) ((Choice){.action = ACTION_SLIP, .target.slot = (to)})

typedef struct Kit {
    Effect effect; // of whichever attack it suits
    Trait trait;
} Kit;

// It changes the two species in specimen_content, until it is next called.
Bout kit_bout(Kit slow, Kit fast);

void kit_play(Bout *bout, Choice slow, Choice fast);

// Lets a seat whose creature has fainted send out a reserve.
void kit_replace(Bout *bout, SeatId seat, int slot);

static inline int bout_glow(const Bout *bout, SeatId seat) {
    return bout->battle.parties[seat].places[0].stint.glow;
}

#define assert_both_hp(bout, slow, fast) \
    do { \
        assert_hp(bout, SEAT_FIRST, slow); \
        assert_hp(bout, SEAT_SECOND, fast); \
    } while (0)
