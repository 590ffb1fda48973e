// When the others' steps reach a player.
#include "server/runtime/connections.h"
#include "server/world/rooms.h"
#include "tests/sim/rig/bare.h"

#include "proto/rpc.h"
#include "server/runtime/drive.h"

static ConnectionId arrive(Bare *bare, const char *name) {
    ConnectionId id = bare_visit(bare, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"});
    bare_call(bare, id, REQUEST(account_register, {.name = name, .password = "tallow and wick"}));
    assert_fits(bare_call(bare, id, REQUEST(trainer_create, {.rival = "Rook"})), "[1,1,'*',{'name':'%s'}]", name);
    return id;
}

static void pass(Bare *bare, int ms) {
    bare->now_ms += ms;
    bare_send(bare, 0, (Bytes){0});
}

// Ash, Bryn and Cai, whose players and connections are both numbered from 1, with nothing left to hear.
enum { ASH = 1, BRYN, CAI };

static Bare *gather(void) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    assert_int_equal(arrive(bare, "Ash"), ASH);
    assert_int_equal(arrive(bare, "Bryn"), BRYN);
    assert_int_equal(arrive(bare, "Cai"), CAI);
    pass(bare, TICK_MS);
    bare_heard(bare, ASH);
    bare_heard(bare, BRYN);
    return bare;
}

// Returns the move as world.moved would list it.
static const char *step(Bare *bare, ConnectionId who) {
    json_t *reply = bare_call(bare, who, REQUEST(world_step, {.direction = SOUTH}));
    return json_text(json_of("[%d,%d,%d]", (int)who, number_at(reply, "3.x"), number_at(reply, "3.y")));
}

static void assert_moves(json_t *frame, const char *moves) {
    assert_same(frame, json_of("[2,'world.moved',[{'moves':[%s]}]]", moves));
}

TEST(steps_gather_for_a_tick_and_only_the_last_place_is_sent) {
    Bare *bare = gather();
    step(bare, ASH);
    pass(bare, TICK_MS - 1);
    const char *last = step(bare, ASH);
    assert_null(bare_heard(bare, BRYN));
    pass(bare, 1);
    assert_moves(bare_heard(bare, BRYN), last);
    assert_moves(bare_heard(bare, CAI), last);
    pass(bare, 10 * TICK_MS);
    assert_int_equal(bare->heard[ASH].length + bare->heard[BRYN].length, 0);
    bare_free(bare);
}

TEST(a_step_of_ones_own_brings_the_moves_with_its_reply) {
    Bare *bare = gather();
    const char *ash = step(bare, ASH);
    pass(bare, 10);
    Buffer frame = {0};
    rpc_write_request(&frame, 1, REQUEST(world_step, {.direction = SOUTH}), NULL);
    bare_send(bare, BRYN, buffer_bytes(&frame));
    buffer_free(&frame);
    assert_moves(json_take_msgpack(&bare->heard[BRYN]), ash);
    assert_fits(bare_heard(bare, BRYN), "[1,1,'*',{'x':'*'}]");

    pass(bare, TICK_MS - 10);
    assert_int_equal(count_at(bare_heard(bare, CAI), "2.0.moves"), 2);
    assert_null(bare_heard(bare, BRYN));
    assert_null(bare_heard(bare, ASH));
    pass(bare, 10);
    assert_fits(bare_heard(bare, ASH), "[2,'world.moved',[{'moves':[[%d,'*','*']]}]]", BRYN);
    bare_free(bare);
}

TEST(a_player_in_a_fight_sees_no_moves_until_it_ends) {
    Bare *bare = gather();
    step(bare, ASH);
    bare_call(bare, BRYN, REQUEST(battle_rival, {0}));
    pass(bare, TICK_MS);
    step(bare, CAI);
    pass(bare, TICK_MS);
    assert_null(bare_heard(bare, BRYN));

    assert_same(bare_call(bare, BRYN, REQUEST(battle_forfeit, {1})), json_of("[1,1,null,{}]"));
    const char *ash = step(bare, ASH);
    pass(bare, TICK_MS);
    assert_moves(bare_heard(bare, BRYN), ash);
    bare_free(bare);
}

TEST(players_may_leave_within_a_tick) {
    Bare *bare = gather();
    step(bare, ASH);
    const char *cai = step(bare, CAI);
    bare_leave(bare, ASH);
    pass(bare, TICK_MS);
    assert_moves(bare_heard(bare, BRYN), cai);
    bare_free(bare);
}

TEST(comings_and_goings_share_the_ticks_write) {
    Bare *bare = gather();
    bare_leave(bare, CAI);
    arrive(bare, "Dee");
    pass(bare, TICK_MS - 1);
    assert_null(bare_heard(bare, ASH));
    pass(bare, 1);
    assert_fits(json_take_msgpack(&bare->heard[ASH]), "[2,'world.left',[{'id':%d}]]", CAI);
    assert_fits(bare_heard(bare, ASH), "[2,'world.arrived',[{'name':'Dee'}]]");
    bare_free(bare);
}

TEST(dropping_a_flooded_player_sets_the_deadline_for_the_others_tick) {
    Bare *bare = gather();
    Now now = {.monotonic_ms = bare->now_ms};
    Connection *flooded = connections_find(bare->server, CAI);
    while (flooded->outbox.bytes.length <= OUTBOX_BYTES_MAX) {
        connection_send(bare->server, flooded, EVENT_OF(server_notice, {.message = "There is much to tell."}));
    }
    assert_int_equal(runtime_advance(bare->server, now), bare->now_ms + TICK_MS);
    pass(bare, TICK_MS);
    assert_fits(bare_heard(bare, ASH), "[2,'world.left',[{'id':%d}]]", CAI);
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(dropping_a_flooded_player_sets_the_deadline_for_the_others_tick),
          cmocka_unit_test(comings_and_goings_share_the_ticks_write),
          cmocka_unit_test(steps_gather_for_a_tick_and_only_the_last_place_is_sent),
          cmocka_unit_test(a_step_of_ones_own_brings_the_moves_with_its_reply),
          cmocka_unit_test(a_player_in_a_fight_sees_no_moves_until_it_ends),
          cmocka_unit_test(players_may_leave_within_a_tick))
