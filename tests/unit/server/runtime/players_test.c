// When players leave memory, which no client can see.
#include "server/fights/clocks.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/drive.h"
#include "server/runtime/players.h"
#include "server/runtime/sessions.h"
#include "server/trainers/trainers.h"
#include "tests/stored/stored.h"

#include "tests/support/test.h"

static const Now NOW = {0};

static Runtime *new_server(void) {
    return runtime_create(
        &(RuntimeSetup){.features = &all_features, .content = test_content(), .settings = settings_default()},
        empty_store(), NOW, &(Problem){""});
}

// On the connection that has the player's id.
static Player *connect_trainer(Runtime *runtime, const char *name) {
    Account account = {0};
    text_copy(account.name, sizeof account.name, name);
    account.name_key = name;
    Player *player = players_create(runtime, &account);
    ConnectionId id = (ConnectionId)player->account.id;
    Fighter fighter = fighter_create(DEFAULT_RACE, DEFAULT_ARCHETYPE, &runtime->rng);
    *trainer_of(player) = trainer_create(player->account.id, fighter, "Wick", runtime->content, &runtime->rng);
    TRAINER_PART(player)->exists = true;
    trainers_give_creature(runtime, player,
                           creature_create(runtime->content->starters[STARTER_FIRE], STARTER_LEVEL, &runtime->rng));
    runtime_accept(runtime, id, &(Peer){.kind = PEER_LOOPBACK}, NOW);
    session_begin(runtime, connections_find(runtime, id), player, 1);
    return player;
}

static void disconnect(Runtime *runtime, const Player *player) {
    runtime_hang_up(runtime, (ConnectionId)player->account.id, NOW);
}

static void start_battle(Runtime *runtime, const Player *first, const Player *second) {
    Fight fight =
        setup_player_battle(trainers_participant(first), trainers_participant(second), runtime->content, &runtime->rng);
    fights_start(runtime, &fight);
}

static unsigned count_after_commits(Runtime *runtime) {
    runtime_advance(runtime, NOW);
    for (StoreJob *job = NULL; (job = runtime_take_store_job(runtime)); runtime_advance(runtime, NOW)) {
        runtime_finish_store_job(runtime, job, NOW);
    }
    return HASH_CNT(by_id, runtime->players->by_id);
}

TEST(a_player_who_has_left_stays_until_committed) {
    Runtime *runtime = new_server();
    disconnect(runtime, connect_trainer(runtime, "ana"));
    runtime_advance(runtime, NOW);
    assert_non_null(runtime->players->by_id);
    assert_int_equal(count_after_commits(runtime), 0);
    runtime_free(runtime);
}

TEST(the_players_of_a_fight_leave_together_once_its_clock_has_ended_it) {
    Runtime *runtime = new_server();
    Player *ana = connect_trainer(runtime, "ana");
    Player *bo = connect_trainer(runtime, "bo");
    start_battle(runtime, ana, bo);
    disconnect(runtime, ana);
    assert_int_equal(count_after_commits(runtime), 2);
    disconnect(runtime, bo);
    assert_int_equal(count_after_commits(runtime), 2);
    for (int64_t at_ms = 0; at_ms <= runtime->settings.return_s * INT64_C(1000); at_ms += CLOCK_BEAT_MS) {
        runtime_advance(runtime, (Now){at_ms, NOW.wall_s});
    }
    assert_int_equal(count_after_commits(runtime), 0);
    runtime_free(runtime);
}

TEST(an_absent_player_leaves_once_either_side_of_an_ended_fight_moves_on) {
    for (int mover = 0; mover < 2; mover++) {
        Runtime *runtime = new_server();
        Player *players[] = {connect_trainer(runtime, "ana"), connect_trainer(runtime, "bo")};
        start_battle(runtime, players[0], players[1]);
        fights_choose(runtime, players[0], (Choice){.action = ACTION_FORFEIT});
        disconnect(runtime, players[0]);
        assert_int_equal(count_after_commits(runtime), 2);
        fights_start_wild(runtime, players[mover], runtime->content->starters[STARTER_FIRE], 1);
        assert_int_equal(count_after_commits(runtime), 1);
        runtime_free(runtime);
    }
}

RUN_TESTS(cmocka_unit_test(a_player_who_has_left_stays_until_committed),
          cmocka_unit_test(the_players_of_a_fight_leave_together_once_its_clock_has_ended_it),
          cmocka_unit_test(an_absent_player_leaves_once_either_side_of_an_ended_fight_moves_on))
