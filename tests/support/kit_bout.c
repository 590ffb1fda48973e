#include "tests/support/kit_bout.h"

static void give_kit(Specimen specimen, Kit kit) {
    Species *species = specimen_content()->species_by_number[specimen];
    species->normal.effect = effect_is_special(kit.effect) ? EFFECT_NONE : kit.effect;
    species->special.effect = effect_is_special(kit.effect) ? kit.effect : EFFECT_NONE;
    species->trait = kit.trait;
}

Bout kit_bout(Kit slow, Kit fast) {
    give_kit(PLODDER, slow);
    give_kit(EMBER, fast);
    Bout bout = bout_of(SPECIMENS(PLODDER, DRIP, DRIP), SPECIMENS(EMBER, DRIP, DRIP), 1);
    for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            for (Status status = 0; status < STATUS_COUNT; status++) {
                bout.battle.parties[seat].members[slot].has_had[status] = true;
            }
        }
    }
    return bout;
}

static void play_evenly(Bout *bout) {
    bout->last.count = 0;
    battle_play_step(&bout->battle, specimen_content(), (Dice){.rolls = {100, 100}, .catch_draw = CATCH_DRAWS - 1},
                     &bout->last);
}

void kit_play(Bout *bout, Choice slow, Choice fast) {
    assert_int_equal(bout_choose(bout, SEAT_FIRST, slow), REFUSAL_NONE);
    assert_int_equal(bout_choose(bout, SEAT_SECOND, fast), REFUSAL_NONE);
    play_evenly(bout);
}

void kit_replace(Bout *bout, SeatId seat, int slot) {
    assert_int_equal(bout_choose(bout, seat, SEND(slot)), REFUSAL_NONE);
    play_evenly(bout);
}
