// Rules that need a clock, a crash or a race.
#include "client/model/fights/challenges.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/world/world.h"
#include "client/session/login.h"
#include "tests/sim/rig/script.h"

TEST(a_challenge_expires_after_a_minute) {
    Rig *rig = script_begin(1, 2);
    Client *ash = rig_touch(rig, &rig->devices[0]);
    const Client *bryn = rig->devices[1].client;
    challenges_send(ash, "Bryn", MATCH_BATTLE);
    rig_run(rig, 59999);
    assert_string_equal(client_challenges(ash)->sent_to, "Bryn");
    assert_int_equal(client_challenges(bryn)->received_count, 1);
    rig_run(rig, 1);
    assert_string_equal(client_challenges(ash)->sent_to, "");
    assert_int_equal(client_challenges(bryn)->received_count, 0);
    assert_contains(ash->toast.text, "went unanswered");
    script_end(rig);
}

// Three steps a second apart, and a crash `crash_ms` after the first. Returns how many were kept.
static int steps_kept(int setting_out_ms, int crash_ms) {
    Rig *rig = script_begin(1, 1);
    Client *ash = rig->devices[0].client;
    rig_run(rig, setting_out_ms);
    Point start = world_position(ash);
    int commits = rig->sights.commits;
    for (int i = 0; i < 3; i++) {
        world_walk(rig_touch(rig, &rig->devices[0]), EAST);
        rig_run(rig, 1000);
    }
    assert_int_equal(rig->sights.commits, commits + 1); // later steps neither put the saving off nor add to it
    rig_run(rig, crash_ms - 3000);
    script_restart(rig);
    int kept = world_position(ash).x - start.x;
    check_mirrors(rig);
    script_end(rig);
    return kept;
}

TEST(walking_is_saved_within_three_seconds) {
    for (int setting_out_ms = 50; setting_out_ms < 3000; setting_out_ms += 700) {
        assert_in_range(steps_kept(setting_out_ms, 3000), 1, 3);
        assert_int_equal(steps_kept(setting_out_ms, 5000), 3);
    }
}

TEST(a_full_lodge_refuses_before_a_lantern_is_spent) {
    Rig *rig = script_begin(1, 1);
    Device *device = &rig->devices[0];
    Client *ash = device->client;
    for (int i = 0; i < 2000 && !client_fight(ash)->is_open; i++) {
        player_hunt(rig, rig_touch(rig, device));
        rig_run(rig, 50);
    }
    REQUIRE(rig, client_fight(ash)->is_open, "Ash met nothing, and is at %s %d,%d.", client_world(ash)->confirmed.map,
            world_position(ash).x, world_position(ash).y);
    const ChoiceView *throws[CHOICES_MAX];
    assert_true(fight_variants(ash, ACTION_LANTERN, throws) > 0);
    ChoiceView throw = *throws[0];
    script_stock(rig, ASH, COLLECTION_MAX);
    script_restart(rig);
    uint64_t digest = ledger_digest(&rig->ledger);
    assert_int_equal(fight_variants(ash, ACTION_LANTERN, throws), 0);
    fight_hurry(rig_touch(rig, device));
    fight_make_choice(ash, throw);
    rig_run(rig, 100);
    assert_string_equal(ash->toast.text, refusal_text(REFUSAL_LODGE_FULL));
    assert_int_equal(ledger_digest(&rig->ledger), digest);
    check_mirrors(rig);
    script_end(rig);
}

TEST(a_reconnect_never_displaces_a_newer_login) {
    Rig *rig = script_begin(1, 1);
    Device *older = &rig->devices[0];
    older->is_offline = true;
    wire_cut(rig, older);
    Device *newer = rig_add_device(rig, "Ash");
    link_open(&rig_touch(rig, newer)->link, &(Target){0});
    rig_run(rig, 100);
    login_submit(&rig_touch(rig, newer)->link, LOGIN_RETURNING, "Ash", SIM_PASSWORD);
    rig_run(rig, 100);
    ConnectionId connection = newer->wire->id;

    older->is_offline = false;
    rig_run(rig, RETRY_LONGEST_MS);
    assert_int_equal(flow_stage(older->client), STAGE_TITLE);
    assert_contains(older->client->link.problem, "logged in somewhere else");
    assert_int_equal(newer->client->link.state, LINK_READY);
    assert_int_equal(newer->wire->id, connection);
    script_end(rig);
}

TEST(a_late_resume_never_displaces_a_newer_connection) {
    Rig *rig = script_begin(1, 1);
    Device *device = &rig->devices[0];
    rig->wires.delay_ms_max = 50;
    for (int tries = 0; device->client->link.state != LINK_OPEN || device->wire->up.bytes.length == 0; tries++) {
        assert_true(tries < 5); // a delay that is drawn may be none at all
        wire_cut(rig, device);
        do {
            rig_run(rig, 1);
        } while (device->client->link.state != LINK_OPEN);
    }
    // The resume is on its way, and is held up until after the client has dialled again.
    Wire *abandoned = device->wire;
    abandoned->up.due_ms = rig->now_ms + 5000;
    abandoned->up.is_closed = true;
    abandoned->has_client = false;
    device->wire = NULL;
    link_on_lost(&rig_touch(rig, device)->link, WIRE_LOST);
    rig_run(rig, 10000);
    check_mirrors(rig);
    script_end(rig);
}

RUN_TESTS(cmocka_unit_test(a_challenge_expires_after_a_minute), cmocka_unit_test(walking_is_saved_within_three_seconds),
          cmocka_unit_test(a_full_lodge_refuses_before_a_lantern_is_spent),
          cmocka_unit_test(a_reconnect_never_displaces_a_newer_login),
          cmocka_unit_test(a_late_resume_never_displaces_a_newer_connection))
