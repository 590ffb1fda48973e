// The edges of a world of several servers: players who abuse moving, and servers that can take nobody.
#include "server/directory/directory.h"
#include "server/runtime/bus.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "tests/sim/rig/world_calls.h"

static SimWorld *world;

static int set_up(void **state) {
    (void)state;
    world = sim_world_create(1, 3);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    sim_world_free(world);
    return 0;
}

static int steward_index(void) {
    assert_non_null(cores_find_steward(world->cores));
    return (int)(cores_find_steward(world->cores) - world->cores->all);
}

// One who would lose an open challenge by moving.
static Caller *join_tied(const char *name, const char *challenged, int core) {
    Caller *caller = caller_join(world, name, core);
    caller_join(world, challenged, core);
    CALL(caller, challenge_send, {.to = challenged});
    return caller;
}

TEST(a_player_joins_a_friends_copy_of_the_map_on_another_server) {
    Caller *ana = caller_join(world, "Ana", 0);
    Caller *ben = caller_join(world, "Ben", 1);
    CALL(ana, world_join, {"Ben"});
    assert_int_equal(caller_core(world, ana), caller_core(world, ben));
}

// A move starts the turn's time afresh, so this would be a way never to lose.
TEST(a_companion_cannot_move_a_fight_that_has_a_clock) {
    int home = (steward_index() + 1) % 3;
    Caller *ana = caller_join(world, "Ana", home);
    Caller *mate = caller_join(world, "Mate", home);
    Caller *ben = caller_join(world, "Ben", home);
    join_tied("Cyd", "Dot", steward_index());
    CALL(ana, company_invite, {"Mate"});
    CALL(mate, company_accept, {"Ana"});
    CALL(ana, challenge_send, {.to = "Ben"});
    CALL(ben, challenge_accept, {.from = "Ana"});
    int fight = number_at(AWAIT(ben, "battle.update", "{}"), "id");
    assert_string_equal(TRY(mate, challenge_send, {.to = "Cyd"}), "in_fight");
    assert_string_equal(TRY(mate, tournament_create, {.name = "Cup"}), "in_fight");
    assert_int_equal(ben->moves, 0);

    CALL(ben, battle_forfeit, {fight});
    CALL(mate, tournament_create, {.name = "Cup"});
}

TEST(strangers_cannot_pull_a_player_to_and_fro) {
    Caller *pullers[] = {join_tied("Ben", "Bo", 1), join_tied("Cyd", "Cy", 2)};
    Caller *ana = caller_join(world, "Ana", 0);
    for (int i = 0; i < 6; i++) {
        assert_string_equal(TRY(pullers[i % 2], watch_player, {"Ana"}), "not_found");
    }
    assert_int_equal(ana->moves, 1);
}

TEST(a_player_who_was_sent_to_a_server_and_never_came_can_log_in_once_it_drains) {
    Caller *ana = caller_join(world, "Ana", 0);
    caller_join(world, "Ben", 1);
    caller_send(ana, REQUEST(challenge_send, {.to = "Ben"}));
    while (ana->moves == 0) {
        sim_world_run(world, 1);
    }
    caller_leave(ana);
    CALL(caller_host(world, 1), admin_drain, {0});
    sim_world_run(world, NEWS_MS);
    int64_t since_ms = world->cores->now_ms;
    caller_return(world, ana, 0);
    assert_in_range(world->cores->now_ms - since_ms, 0, 1000);
}

TEST(the_steward_is_a_server_that_players_can_reach_if_there_is_one) {
    int first = steward_index();
    ASK("UPDATE servers SET address = '' WHERE address = '%s'", world->cores->all[first].address);
    sim_world_run(world, 2000);
    int second = steward_index();
    assert_int_not_equal(second, first);

    CALL(caller_host(world, second), admin_drain, {0});
    cores_stop(world->cores, &world->cores->all[first]);
    cores_stop(world->cores, &world->cores->all[3 - first - second]);
    sim_world_run(world, 2000);
    CALL(caller_join(world, "Ana", second), tournament_create, {.name = "Cup"});
}

TEST(an_entrant_who_never_follows_a_move_is_put_out) {
    int steward = steward_index();
    int elsewhere = (steward + 1) % 3;
    world->cores->all[steward].runtime->settings.tournament_wait_s = 3;
    Caller *ana = caller_join(world, "Ana", steward);
    Caller *ben = caller_join(world, "Ben", steward);
    int id = number_at(CALL(ana, tournament_create, {.name = "Cup", .kind = MATCH_DUEL}), "id");
    CALL(ana, tournament_join, {.id = id});
    CALL(ben, tournament_join, {.id = id});
    caller_leave(ben);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ben, elsewhere);
    sim_world_run(world, NEWS_MS);
    caller_send(ana, REQUEST(tournament_start, {id}));
    for (int round = 0; round < 6; round++) {
        for (int moves = ben->moves, waited_ms = 0; ben->moves == moves && waited_ms < 1000; waited_ms++) {
            sim_world_run(world, 1);
        }
        caller_leave(ben);
        sim_world_run(world, 4000);
        caller_return(world, ben, elsewhere);
    }
    assert_fits(CALL(ana, tournament_get, {.id = id}), "{'state':'finished','winner':'Ana'}");
}

TEST(a_challenger_who_was_turned_down_must_wait_on_every_server) {
    for (int i = 0; i < 3; i++) {
        world->cores->all[i].runtime->settings.limits_enabled = true;
    }
    Caller *ana = caller_join(world, "Ana", 0);
    Caller *ben = caller_join(world, "Ben", 0);
    CALL(ben, challenge_send, {.to = "Ana"});
    CALL(ana, challenge_decline, {.from = "Ben"});
    caller_leave(ana);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ana, 1);
    assert_string_equal(TRY(ben, challenge_send, {.to = "Ana"}), "rate_limited");
}

TEST(a_server_that_stops_during_a_move_says_goodbye_to_the_rest) {
    Core *core = &world->cores->all[0];
    caller_join(world, "Ana", 0);
    Caller *ben = caller_join(world, "Ben", 0);
    Servers *servers = core->runtime->servers;
    moves_request(core->runtime, players_first(core->runtime)->account.id, servers->others[0].row.id);
    servers->others[0].row.is_draining = servers->others[1].row.is_draining = true; // so nobody else can be sent
    cores_stop(world->cores, core);
    AWAIT(ben, "session.closed", "{'reason':'stopping'}");
    sim_world_run(world, NEWS_MS);
    assert_null(core->runtime);
}

TEST(a_packet_that_is_repeated_counts_once) {
    Caller *ben = caller_join(world, "Ben", 1);
    Runtime *sender = world->cores->all[0].runtime;
    sim_world_run(world, NEWS_MS);
    directory_send_to_all(sender, EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, "Tea.", false}));
    bus_release(sender);
    Bytes packet = bus_take_packet(sender);
    for (int i = 0; i < 2; i++) {
        bus_receive_packet(ben->pipe->core->runtime, packet);
    }
    AWAIT(ben, "server.notice", "{'message':'Tea.'}");
    assert_null(caller_take(ben, "server.notice", json_of("{}")));
}

TEST(nobody_is_sent_to_a_server_that_has_just_died) {
    Caller *ana = caller_join(world, "Ana", 0);
    cores_crash(world->cores, &world->cores->all[0]);
    caller_leave(ana);
    caller_return(world, ana, 1);
    assert_int_equal(ana->moves, 0);
}

TEST(a_login_finds_its_player_while_the_bus_is_down) {
    Caller *ana = caller_join(world, "Ana", 0);
    Caller *again = caller_visit(world, "Ana", 1);
    world->cores->packets_lost_in_100 = 100;
    caller_call(world, again, REQUEST(account_resume, {ana->token}));
    assert_int_equal(caller_core(world, again), 0);
}

#define IN_WORLD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

RUN_TESTS(IN_WORLD(a_player_joins_a_friends_copy_of_the_map_on_another_server),
          IN_WORLD(a_companion_cannot_move_a_fight_that_has_a_clock),
          IN_WORLD(strangers_cannot_pull_a_player_to_and_fro),
          IN_WORLD(a_player_who_was_sent_to_a_server_and_never_came_can_log_in_once_it_drains),
          IN_WORLD(the_steward_is_a_server_that_players_can_reach_if_there_is_one),
          IN_WORLD(an_entrant_who_never_follows_a_move_is_put_out),
          IN_WORLD(a_challenger_who_was_turned_down_must_wait_on_every_server),
          IN_WORLD(a_server_that_stops_during_a_move_says_goodbye_to_the_rest),
          IN_WORLD(nobody_is_sent_to_a_server_that_has_just_died),
          IN_WORLD(a_login_finds_its_player_while_the_bus_is_down), IN_WORLD(a_packet_that_is_repeated_counts_once))
