// One client's work is not another's wait: turns on the loop, allowances, proof before loading, and held output.
#include "proto/rpc.h"
#include "server/runtime/allowances.h"
#include "server/runtime/connections.h"
#include "server/runtime/line.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"
#include "tests/sim/rig/club.h"

enum { CROWD = 90, HOARD = 5000, MIB = 1024 * 1024 };

#define BY_NAME REQUEST(collection_list, {.sort = ORDER_NAME, .has_limit = true, .limit = 1})
#define PING REQUEST(ping, {0})

static Bare *bare;

static Now now(void) {
    return (Now){.monotonic_ms = bare->now_ms, .wall_s = 1800000000};
}

static ConnectionId visit_from(int address) {
    Peer peer = {.kind = PEER_REMOTE};
    text_format(peer.address, sizeof peer.address, "192.0.2.%d", address);
    return bare_visit(bare, &peer);
}

// The calls arrive, and the turn of the loop goes on.
static void deliver(ConnectionId id, const Request *request, int count) {
    Buffer frames = {0};
    for (int i = 0; i < count; i++) {
        rpc_write_request(&frames, 1, request, NULL);
    }
    runtime_receive(bare->server, id, buffer_bytes(&frames), now());
    buffer_free(&frames);
}

// Returns how many bytes the connection was sent. Nothing of it is kept.
static size_t end_turn(ConnectionId id) {
    size_t sent = 0;
    runtime_advance(bare->server, now());
    for (Output output; runtime_take_output(bare->server, &output);) {
        sent += output.connection == id ? output.bytes.length : 0;
    }
    return sent;
}

static void end_all_turns(void) {
    do {
        end_turn(0);
    } while (runtime_is_busy(bare->server));
}

static const char *outcome(ConnectionId id, const Request *request) {
    json_t *reply = bare_call(bare, id, request);
    assert_non_null(reply);
    return json_is_null(json_at(reply, "2")) ? "ok" : text_at(reply, "2.code");
}

// How many are answered before the first is refused as too many, with no time passing.
static int spend_all(ConnectionId id, const Request *request) {
    int count = 0;
    while (!text_equal(outcome(id, request), "rate_limited")) {
        assert_true(++count <= 1000);
    }
    return count;
}

static ConnectionId begin_with_hoarder(void) {
    bare = bare_create(REGISTRATION_OPEN);
    ConnectionId id = club_join(bare, "Hoarder");
    Player *player = connections_find(bare->server, id)->player;
    Creature creature = collection_of(player)->entries[0].creature;
    for (creature.id = 1000000; collection_of(player)->count < HOARD; creature.id++) {
        collection_put(collection_of(player), &creature);
        trainers_save_creature(bare->server, player, creature.id);
    }
    bare->now_ms += 60000;
    bare_send(bare, 0, (Bytes){0});
    return id;
}

static const char *take_token(ConnectionId *id) {
    *id = club_visit(bare);
    return text_at(bare_call(bare, *id, REQUEST(account_login, {.name = "Hoarder", .password = CLUB_PASSWORD})),
                   "3.token");
}

static int64_t calls_made(void) {
    return bare->server->counters.calls;
}

TEST(a_burst_gets_a_slice_of_each_turn_and_is_answered_in_the_end) {
    ConnectionId hoarder = begin_with_hoarder();
    ConnectionId bystander = club_join(bare, "Bystander");
    int64_t before = calls_made();
    deliver(hoarder, BY_NAME, 100);
    deliver(bystander, PING, 1);
    assert_true(end_turn(bystander) > 0);
    assert_in_range(calls_made() - before, 2, 6);
    assert_int_equal(runtime_advance(bare->server, now()), bare->now_ms);
    assert_true(runtime_end_input(bare->server, hoarder, now()));
    end_all_turns();
    assert_int_equal(calls_made() - before, 101);
    assert_null(connections_find(bare->server, hoarder));
    bare_free(bare);
}

TEST(a_crowd_at_one_address_takes_one_place_in_the_line) {
    ConnectionId hoarder = begin_with_hoarder();
    ConnectionId neighbour = visit_from(7);
    ConnectionId crowd[CROWD];
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = visit_from(7);
    }
    Work before = work_done();
    for (int i = 0; i < CROWD; i++) {
        deliver(crowd[i], REQUEST(schema, {0}), 2);
        runtime_advance_early(bare->server, now());
    }
    deliver(neighbour, PING, 1);
    assert_true(end_turn(neighbour) > 0);
    deliver(hoarder, BY_NAME, 1);
    assert_true(end_turn(hoarder) > 0);
    assert_true(work_done() - before < (Work)8 * WORK_MS);
    assert_true(runtime_is_busy(bare->server));
    for (int i = 0; i < CROWD; i++) {
        runtime_hang_up(bare->server, crowd[i], now());
    }
    assert_false(runtime_is_busy(bare->server));
    bare_free(bare);
}

TEST(one_heavy_call_does_not_put_a_crowds_light_calls_of_that_method_in_line) {
    bare = bare_create(REGISTRATION_OPEN);
    Connection *heavy = connections_find(bare->server, visit_from(7));
    ConnectionId first = visit_from(7);
    ConnectionId second = visit_from(7);
    line_note_work(bare->server, heavy, &methods[METHOD_ping], TURN_WORK); // which also uses up the turn
    deliver(first, PING, 1);
    assert_false(runtime_is_busy(bare->server));

    for (int i = 0; i < 3; i++) {
        line_note_work(bare->server, heavy, &methods[METHOD_ping], TURN_WORK);
    }
    deliver(second, PING, 1);
    assert_true(runtime_is_busy(bare->server));
    bare_free(bare);
}

// How many but `busy` are written to by one advance in the middle of a turn.
static int count_told(ConnectionId busy) {
    int told = 0;
    runtime_advance_early(bare->server, now());
    for (Output output; runtime_take_output(bare->server, &output);) {
        told += output.connection != busy;
    }
    return told;
}

TEST(ticks_give_way_to_the_calls_that_wait_in_line) {
    enum { WATCHERS = 8 };
    ConnectionId hoarder = begin_with_hoarder();
    for (int i = 0; i < WATCHERS; i++) {
        club_join(bare, (char[]){'W', (char)('a' + i), 'x', '\0'});
    }
    bare->now_ms += TICK_MS;
    bare_send(bare, 0, (Bytes){0});
    assert_string_equal(outcome(hoarder, REQUEST(world_step, {.direction = SOUTH})), "ok");
    deliver(hoarder, BY_NAME, 100);
    assert_int_equal(count_told(hoarder), 0);
    assert_true(runtime_is_busy(bare->server));
    bare->now_ms += TICK_MS;
    for (int i = 0; i < WATCHERS; i++) {
        assert_int_equal(count_told(hoarder), 1);
    }
    assert_int_equal(count_told(hoarder), 0);
    bare_free(bare);
}

static StoreJob *begin_read_from(int address) {
    deliver(visit_from(address), REQUEST(account_resume, {"7-00"}), 1);
    return runtime_take_store_job(bare->server);
}

static void finish_read(StoreJob *job) {
    store_run(bare->store, job);
    runtime_finish_store_job(bare->server, job, now());
}

TEST(addresses_take_turns_at_reading) {
    bare = bare_create(REGISTRATION_OPEN);
    StoreJob *crowd[5];
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = begin_read_from(1);
    }
    finish_read(crowd[0]);
    StoreJob *newcomer = begin_read_from(2);
    assert_int_equal(newcomer->round, crowd[1]->round);
    assert_true(newcomer->round < crowd[2]->round);
    finish_read(newcomer);
    for (int i = 1; i < COUNT_OF(crowd); i++) {
        finish_read(crowd[i]);
    }
    bare_free(bare);
}

TEST(a_flood_is_not_read_until_it_has_been_answered) {
    bare = bare_create(REGISTRATION_OPEN);
    ConnectionId id = visit_from(1);
    deliver(id, PING, 5000);
    assert_false(runtime_wants_input(bare->server, id));
    end_all_turns();
    assert_true(runtime_wants_input(bare->server, id));
    assert_int_equal(calls_made(), 1 + 5000);
    bare_free(bare);
}

TEST(a_call_costs_what_it_works_and_reconnecting_refills_nothing) {
    ConnectionId id = begin_with_hoarder();
    ConnectionId modest = club_join(bare, "Modest");
    bare->now_ms += 5000;
    assert_int_equal(spend_all(modest, BY_NAME), 250);
    const char *token = take_token(&id);
    assert_in_range(spend_all(id, BY_NAME), 100, 200);
    bare->now_ms += 20;
    ConnectionId second = visit_from(2); // which takes over
    assert_string_equal(outcome(second, REQUEST(account_resume, {token})), "ok");
    assert_true(spend_all(second, BY_NAME) <= 2);
    bare_leave(bare, second);
    bare->now_ms += 20;
    ConnectionId third = visit_from(3); // which loads the player, and owes for that
    assert_string_equal(outcome(third, REQUEST(account_resume, {token})), "ok");
    assert_int_equal(spend_all(third, PING), 0);
    bare_leave(bare, third);
    ConnectionId fourth = visit_from(4);
    assert_string_equal(outcome(fourth, REQUEST(account_resume, {token})), "rate_limited");
    bare->now_ms += 6000;
    assert_string_equal(outcome(fourth, REQUEST(account_resume, {token})), "ok");
    assert_true(spend_all(fourth, PING) > 800);
    bare_free(bare);
}

TEST(calls_before_a_login_are_charged_to_the_address) {
    const Request *dear = REQUEST(account_list_local, {0});
    bare = bare_create(REGISTRATION_OPEN);
    ConnectionId player = visit_from(1);
    assert_string_equal(outcome(player, REQUEST(account_register, {.name = "Ash", .password = CLUB_PASSWORD})), "ok");
    bare->now_ms += 1000;
    int answered = 0;
    for (int i = 0; i < 12; i++) {
        ConnectionId id = bare_accept(bare, &(Peer){.kind = PEER_REMOTE, .address = "192.0.2.1"});
        answered += spend_all(id, dear);
        bare_leave(bare, id);
    }
    assert_int_equal(answered, 1000);
    assert_int_equal(spend_all(player, PING), 1000);
    bare_leave(bare, player);
    ConnectionId again = bare_accept(bare, &(Peer){.kind = PEER_REMOTE, .address = "192.0.2.1"});
    assert_int_equal(spend_all(again, dear), 0);
    assert_int_equal(spend_all(visit_from(2), dear), 99);
    bare->server->settings.limits_enabled = false;
    assert_string_equal(outcome(again, PING), "ok");
    bare_free(bare);
}

TEST(a_full_class_at_one_address_starts_in_the_same_instant) {
    bare = bare_create(REGISTRATION_OPEN);
    for (int i = 0; i < 100; i++) {
        assert_string_equal(outcome(visit_from(1), REQUEST(schema, {0})), "ok");
    }
    for (ConnectionId id = 1; id <= 100; id++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "Pupil %d", 200 + (int)id);
        deliver(id, REQUEST(account_register, {.name = name, .password = CLUB_PASSWORD}), 1);
        bare_send(bare, 0, (Bytes){0});
    }
    assert_int_equal(players_count_online(bare->server), 100);
    bare_free(bare);
}

TEST(only_so_many_accounts_are_remembered) {
    bare = bare_create(REGISTRATION_OPEN);
    Player player = {0};
    Connection connection = {.player = &player, .allowance = {.spent = 2000000}};
    for (player.account.id = 1; player.account.id <= REMEMBERED_ACCOUNTS_MAX + 1; player.account.id++) {
        allowances_log_out(bare->server, &connection);
    }
    assert_int_equal(allowances_debt_ms(bare->server, 1), 0);
    assert_int_equal(allowances_debt_ms(bare->server, 2), 5001);
    bare_free(bare);
}

static Work work_of(const Request *request, const char *expected) {
    ConnectionId id = club_visit(bare);
    Work before = bare->server->counters.work;
    assert_string_equal(outcome(id, request), expected);
    return bare->server->counters.work - before;
}

TEST(nothing_is_loaded_for_a_wrong_token_or_password_or_a_taken_name) {
    ConnectionId id = begin_with_hoarder();
    const char *token = take_token(&id);
    bare_leave(bare, id);
    assert_true(work_of(REQUEST(account_resume, {"1-00"}), "bad_login") < LIGHT_CALL_WORK);
    assert_true(work_of(REQUEST(account_login, {.name = "Hoarder", .password = "a guess"}), "bad_login") <
                LIGHT_CALL_WORK);
    assert_true(work_of(REQUEST(account_register, {.name = "Hoarder", .password = "a guess"}), "name_taken") <
                LIGHT_CALL_WORK);
    assert_true(work_of(REQUEST(account_resume, {token}), "ok") > (Work)HOARD * WORK_OF_ROW_READ);
    bare_free(bare);
}

TEST(a_proof_is_checked_again_once_the_player_is_loaded) {
    bare = bare_create(REGISTRATION_OPEN);
    bare_leave(bare, club_join(bare, "Hoarder"));
    ConnectionId id = 0;
    const char *token = take_token(&id);
    bare_leave(bare, id);
    ConnectionId late = club_visit(bare);
    deliver(late, REQUEST(account_resume, {token}), 1);
    StoreJob *reading = runtime_take_store_job(bare->server);
    store_run(bare->store, reading);
    bare_order(bare, REQUEST(admin_reset_password, {.name = "Hoarder", .password = "another one"}));
    bare->heard[late].length = 0;
    runtime_finish_store_job(bare->server, reading, now());
    bare_send(bare, 0, (Bytes){0});
    assert_fits(bare_heard(bare, late), "[1,1,{'code':'bad_login'},'*']");
    bare_free(bare);
}

// Everything that is sent from now on waits for a commit, until the store is let go.
static void hold_output(void) {
    bare = bare_create(REGISTRATION_OPEN);
    bare->server->settings.limits_enabled = false;
    ConnectionId player = club_join(bare, "Ash");
    bare->holds_jobs = true;
    assert_null(bare_call(bare, player, REQUEST(watch_privacy, {0})));
}

static ConnectionId ask_for_schemas(int count) {
    ConnectionId id = bare_accept(bare, &(Peer){.kind = PEER_LOOPBACK, .address = "127.0.0.1"});
    deliver(id, REQUEST(schema, {0}), count);
    end_all_turns();
    return id;
}

static size_t bytes_in_outboxes(void) {
    size_t bytes = 0;
    for (Connection *each = connections_first(bare->server); each; each = connections_next(each)) {
        bytes += each->outbox.bytes.length;
    }
    return bytes;
}

TEST(calls_wait_while_their_replies_would_only_pile_up) {
    hold_output();
    int64_t before = calls_made();
    for (int i = 0; i < CROWD; i++) {
        ask_for_schemas(50);
    }
    assert_in_range(bytes_in_outboxes(), MIB, 17 * MIB);
    assert_int_equal(runtime_held_bytes(bare->server), bytes_in_outboxes());
    StoreJob *commit = runtime_take_store_job(bare->server);
    store_run(bare->store, commit);
    runtime_finish_store_job(bare->server, commit, now());
    end_all_turns();
    assert_int_equal(calls_made() - before, CROWD * 50);
    assert_int_equal(runtime_held_bytes(bare->server), 0);
    bare_free(bare);
}

TEST(past_the_total_whoever_holds_most_is_closed) {
    hold_output();
    for (int i = 0; i < VISITS_MAX - 10; i++) {
        ask_for_schemas(2);
    }
    end_turn(0);
    assert_in_range(bytes_in_outboxes(), 30 * MIB, 32 * MIB);
    assert_true(connections_count(bare->server) < VISITS_MAX - 10);
    assert_int_equal(players_count_online(bare->server), 1);
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_burst_gets_a_slice_of_each_turn_and_is_answered_in_the_end),
          cmocka_unit_test(a_crowd_at_one_address_takes_one_place_in_the_line),
          cmocka_unit_test(one_heavy_call_does_not_put_a_crowds_light_calls_of_that_method_in_line),
          cmocka_unit_test(ticks_give_way_to_the_calls_that_wait_in_line),
          cmocka_unit_test(addresses_take_turns_at_reading),
          cmocka_unit_test(a_flood_is_not_read_until_it_has_been_answered),
          cmocka_unit_test(a_call_costs_what_it_works_and_reconnecting_refills_nothing),
          cmocka_unit_test(calls_before_a_login_are_charged_to_the_address),
          cmocka_unit_test(a_full_class_at_one_address_starts_in_the_same_instant),
          cmocka_unit_test(only_so_many_accounts_are_remembered),
          cmocka_unit_test(nothing_is_loaded_for_a_wrong_token_or_password_or_a_taken_name),
          cmocka_unit_test(a_proof_is_checked_again_once_the_player_is_loaded),
          cmocka_unit_test(calls_wait_while_their_replies_would_only_pile_up),
          cmocka_unit_test(past_the_total_whoever_holds_most_is_closed))
