// What the player is offered, and in which order: growth at a beacon, and a challenge whose terms are swapped.
#include "client/model/fights/challenges.h"
#include "client/model/flow.h"
#include "client/model/trainers/growth.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/world.h"
#include "tests/unit/client/screens/rig.h"

static int64_t id_accepted(void) {
    Unpacker unpacker = {0};
    Arena arena = {0};
    Rpc rpc;
    ChallengeAnswer sent;
    const PendingCall *call = client->link.calls.pending;
    while (call->id != call_of(METHOD_challenge_accept)) {
        call++;
    }
    assert_int_equal(rpc_read(&unpacker, buffer_bytes(&call->frame), REQUEST_BYTES_MAX, &rpc), FRAME_WHOLE);
    assert_true(
        rpc_decode_params(&rpc, SLOT_OF(ChallengeAnswer, &sent), (Decoding){&arena, DECODE_TOLERANT, &(Problem){""}}));
    arena_free(&arena);
    unpacker_free(&unpacker);
    return sent.id;
}

static void be_challenged(MatchKind kind, int64_t id) {
    send_event(
        EVENT_OF(challenge_update,
                 {.from = "Bo", .to = "Ana", .kind = kind, .state = CHALLENGE_OPEN, .levelled = true, .id = id}));
    pass_ms(SECOND_MS);
}

TEST(a_yes_carries_the_id_of_the_challenge_on_show) {
    be_challenged(MATCH_DUEL, 41);
    assert_contains(screen(), "Bo challenges you");
    press('y');
    assert_int_equal(id_accepted(), 41);
}

TEST(terms_that_are_swapped_while_a_party_is_picked_are_not_agreed_to) {
    be_challenged(MATCH_BATTLE, 41);
    assert_contains(screen(), "Bo challenges you");
    press('y');
    be_challenged(MATCH_DUEL, 42);
    assert_contains(screen(), "Your own");
    press('o');
    assert_int_equal(id_accepted(), 41);
    assert_int_equal(challenges_from(client, "Bo")->id, 42);
}

TEST(growth_is_offered_at_once_and_the_beacon_is_shown_whole_after_it) {
    const Place *start = &test_content()->start;
    const CreatureView ready = {.id = 1, .name = "Dot", .species = 1, .grows_into = 2, .level = 16};
    client_trainer(client)->companions = &ready;
    client_trainer(client)->companions_count = 1;
    send_event(EVENT_OF(world_entered, {.map = start->map, .x = start->at.x, .y = start->at.y, .lit = true}));
    assert_int_equal(flow_stage(client), STAGE_GROWTH);
    pass_ms(2 * BEACON_MOTION_MS);
    growth_close(client);
    client_advance(client);
    assert_true(motion_is_on_show(client));
    pass_ms(BEACON_MOTION_MS);
    assert_contains(screen(), "The beacon burns again!");
}

RUN_TESTS(IN_GAME(a_yes_carries_the_id_of_the_challenge_on_show),
          IN_GAME(terms_that_are_swapped_while_a_party_is_picked_are_not_agreed_to),
          IN_GAME(growth_is_offered_at_once_and_the_beacon_is_shown_whole_after_it))
