// A battle on the real client and server: the forecasts, the kits, the party after a faint, and a slip.
#include "tests/terminal/rig/moves.h"

#include <signal.h>

static const Species *slipper(void) {
    int i = 0;
    while (test_content()->species[i]->normal.effect != EFFECT_SLIP) {
        assert_true(++i < test_content()->species_count);
    }
    return test_content()->species[i];
}

SERVER_TEST(after_a_faint_a_reserve_is_picked_by_its_matchup_and_can_slip_away) {
    Window *ana = arrive(server, "Ana");
    const Species *last_stage = test_species("quernback");
    const Species *slips = slipper();
    while (slips->growth.into && slips->growth.into->normal.effect == EFFECT_SLIP) {
        slips = slips->growth.into;
    }
    admin(server, "give Ana creature %d %d", last_stage->number, LEVEL_MAX);
    admin(server, "give Ana creature %d %d", slips->number, LEVEL_MAX);
    admin(server, "encounter Ana %d 30", last_stage->number);
    assert_true(await_turn(ana));
    see(ana, "costs 3 HP");
    type(ana, "\t");
    see(ana, trait_text(last_stage->trait)->description);
    type(ana, "\t");
    while (see_any(ana, ARGS(PARTY_OPEN, CHOICES_OPEN)) != 0) {
        make_choice(ana, "1");
    }
    see(ana, "deals ");
    make_choice(ana, "2");
    see(ana, "9 Slip");
    type(ana, "9");
    see(ana, "slip away to whom?");
    make_choice(ana, "1");
    see(ana, "slips away.");
    see(ana, "Quernback steps into the light.");
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(after_a_faint_a_reserve_is_picked_by_its_matchup_and_can_slip_away))
