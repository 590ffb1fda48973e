// When players leave memory, which no client can see.
#include "server/core/fights.h"
#include "server/core/gifts.h"
#include "server/core/sessions.h"
#include "server/core/state.h"

#include "tests/support/test.h"

static const Now NOW = {0};

static Server *new_server(void) {
    return server_create(&(ServerSetup){.content = test_content(), .settings = settings_default()}, NOW);
}

// On the connection that has the player's id.
static Player *connect_trainer(Server *server, const char *name) {
    Account account = {0};
    text_copy(account.name, sizeof account.name, name);
    text_copy(account.name_key, sizeof account.name_key, name);
    Player *player = players_create(server, &account);
    ConnectionId id = (ConnectionId)player->account.id;
    Fighter fighter = fighter_create(DEFAULT_RACE, DEFAULT_ARCHETYPE, &server->rng);
    player->trainer = trainer_create(player->account.id, fighter, "Wick", server->content, &server->rng);
    player->has_trainer = true;
    give_creature(server, player, server->content->starters[STARTER_FIRE], STARTER_LEVEL);
    server_accept(server, id, &(Peer){.kind = PEER_LOOPBACK}, NOW);
    session_begin(server, connections_find(server, id), player, 1);
    return player;
}

static void disconnect(Server *server, const Player *player) {
    server_hang_up(server, (ConnectionId)player->account.id, NOW);
}

static void start_battle(Server *server, const Player *first, const Player *second) {
    Fight fight = muster_battle(fights_entrant(first), fights_entrant(second), server->content, &server->rng);
    fights_start(server, &fight);
}

static unsigned count_after_commits(Server *server) {
    server_advance(server, NOW);
    for (StoreJob *job = NULL; (job = server_take_store_job(server)); server_advance(server, NOW)) {
        server_finish_store_job(server, job, NOW);
    }
    return HASH_CNT(by_id, server->players.by_id);
}

TEST(a_player_who_has_left_stays_until_committed) {
    Server *server = new_server();
    disconnect(server, connect_trainer(server, "ana"));
    server_advance(server, NOW);
    assert_non_null(server->players.by_id);
    assert_int_equal(count_after_commits(server), 0);
    server_free(server);
}

TEST(the_players_of_a_fight_leave_together_once_its_clock_has_ended_it) {
    Server *server = new_server();
    Player *ana = connect_trainer(server, "ana");
    Player *bo = connect_trainer(server, "bo");
    start_battle(server, ana, bo);
    disconnect(server, ana);
    assert_int_equal(count_after_commits(server), 2);
    disconnect(server, bo);
    assert_int_equal(count_after_commits(server), 2);
    for (int64_t at_ms = 0; at_ms <= server->settings.return_s * INT64_C(1000); at_ms += CLOCK_BEAT_MS) {
        server_advance(server, (Now){at_ms, NOW.wall_s});
    }
    assert_int_equal(count_after_commits(server), 0);
    server_free(server);
}

TEST(an_absent_player_leaves_once_either_side_of_an_ended_fight_moves_on) {
    for (Side mover = 0; mover < SIDE_COUNT; mover++) {
        Server *server = new_server();
        Player *players[] = {connect_trainer(server, "ana"), connect_trainer(server, "bo")};
        start_battle(server, players[0], players[1]);
        fights_choose(server, players[0], (Choice){.action = ACTION_FORFEIT});
        disconnect(server, players[0]);
        assert_int_equal(count_after_commits(server), 2);
        fights_start_wild(server, players[mover], server->content->starters[STARTER_FIRE], 1);
        assert_int_equal(count_after_commits(server), 1);
        server_free(server);
    }
}

RUN_TESTS(cmocka_unit_test(a_player_who_has_left_stays_until_committed),
          cmocka_unit_test(the_players_of_a_fight_leave_together_once_its_clock_has_ended_it),
          cmocka_unit_test(an_absent_player_leaves_once_either_side_of_an_ended_fight_moves_on))
