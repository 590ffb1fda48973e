// Several servers are one world: each feature spans them, and they can come and go.
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"
#include "tests/sim/rig/world_calls.h"

static SimWorld *world;
static Caller *ana; // on the first core
static Caller *ben; // on the second
static Caller *cyd; // on the third

static int set_up(void **state) {
    (void)state;
    world = sim_world_create(1, 3);
    ana = caller_join(world, "Ana", 0);
    ben = caller_join(world, "Ben", 1);
    cyd = caller_join(world, "Cyd", 2);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    sim_world_free(world);
    return 0;
}

static int leader_of(Caller *caller) {
    return number_at(CALL(caller, trainer_get, {0}), "party.0");
}

static int begin_battle(Caller *challenger, Caller *challenged) {
    CALL(challenger, challenge_send, {.to = challenged->name});
    CALL(challenged, challenge_accept, {.from = challenger->name});
    AWAIT(challenged, "battle.update", "{}");
    return number_at(AWAIT(challenger, "battle.update", "{}"), "id");
}

static void strike(Caller *caller) {
    CALL(caller, battle_choose,
         {number_at(caller->fight, "id"), number_at(caller->fight, "turn"), {.action = ACTION_ATTACK}});
}

static Caller *one_away_from_steward(void) {
    return cores_find_steward(world->cores) == ana->pipe->core ? ben : ana;
}

TEST(a_name_is_given_once_and_an_invitation_is_spent_once) {
    Caller *rivals[3];
    for (int i = 0; i < 3; i++) {
        rivals[i] = caller_visit(world, "Dot", i);
        caller_send(rivals[i], REQUEST(account_register, {.name = i == 0 ? "Dot" : "DOT", .password = "sixsix"}));
    }
    int refused = 0;
    for (int i = 0; i < 3; i++) {
        refused += text_equal(caller_await_reply(world, rivals[i]), "name_taken");
    }
    assert_int_equal(refused, 2);
    assert_int_equal(ASK("SELECT count(*) FROM accounts"), 4);

    const char *code = text_at(CALL(caller_host(world, 0), admin_invite, {2, 1000}), "message");
    for (int i = 0; i < 3; i++) {
        const char *name = (const char *[]){"Eve", "Fay", "Gus"}[i];
        world->cores->all[i].runtime->settings.registration = POLICY_INVITE;
        rivals[i] = caller_visit(world, name, i);
        caller_send(rivals[i], REQUEST(account_register, {name, "sixsix", code}));
    }
    refused = 0;
    for (int i = 0; i < 3; i++) {
        refused += text_equal(caller_await_reply(world, rivals[i]), "bad_invitation");
    }
    assert_int_equal(refused, 1);
    sim_world_run(world, NEWS_MS);
    assert_fits(CALL(caller_host(world, 2), admin_status, {0}),
                "{'accounts':6,'servers':[{'is_this':true},{'is_this':null},{'is_this':null}]}");
    assert_fits(CALL(cyd, server_census, {0}), "{'races':{'elf':3}}");
}

TEST(one_token_works_on_any_server_and_a_login_finds_the_player) {
    AWAIT(ana, "server.list", "{'addresses':['*','*']}");
    caller_leave(ana);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ana, 2);
    assert_int_equal(caller_core(world, ana), 2);

    Caller *second_window = caller_visit(world, "Ana", 1);
    CALL(second_window, account_login, {.name = "Ana", .password = CALLER_PASSWORD});
    AWAIT(ana, "session.closed", "{'reason':'replaced'}");
    assert_string_equal(TRY(caller_visit(world, "Ana", 0), account_login, {.name = "Ana", .password = "guessed"}),
                        "bad_login");
}

TEST(chat_presence_and_friends_span_servers_with_nobody_moved) {
    CALL(ana, chat_say, {.text = "psst", .to = "cyd"});
    AWAIT(cyd, "chat.message", "{'from':'Ana','to':'Cyd','text':'psst'}");
    CALL(ben, chat_say, {.text = "hello all", .channel = CHANNEL_SERVER});
    AWAIT(ana, "chat.message", "{'from':'Ben','text':'hello all'}");
    assert_null(caller_take(ben, "chat.message", json_of("{'text':'psst'}")));
    assert_fits(CALL(cyd, player_online, {0}), "{'total':3}");
    assert_string_equal(TRY(ana, chat_say, {.text = "psst", .to = "Nobody"}), "not_found");

    CALL(ana, player_relate, {"Ben", RELATION_FRIEND});
    CALL(ben, player_relate, {"Ana", RELATION_FRIEND});
    assert_fits(CALL(ana, player_contacts, {0}), "{'players':[{'name':'Ben','activity':'walking','place':'*'}]}");
    assert_fits(CALL(cyd, player_profile, {.name = "Ben"}), "{'player':{'activity':'walking'}}");
    sim_world_run(world, NEWS_MS);
    caller_leave(ben);
    AWAIT(ana, "friend.update", "{'name':'Ben','activity':'offline'}");
    caller_return(world, ben, 2);
    AWAIT(ana, "friend.update", "{'name':'Ben','activity':'walking'}");
    assert_int_equal(ana->moves + cyd->moves, 0);

    CALL(ben, challenge_send, {.to = "Ana"});
    sim_world_run(world, 10000);
    assert_null(caller_take(ana, "friend.update", json_of("{}"))); // a move is no coming or going
}

TEST(a_block_a_mute_a_role_and_a_report_span_servers) {
    Caller *host = caller_host(world, 0);
    CALL(host, admin_role, {"Cyd", ACCOUNT_MODERATOR});
    CALL(ben, chat_say, {.text = "rude", .to = "Ana"});
    AWAIT(ana, "chat.message", "{'text':'rude'}");
    CALL(ana, player_report, {"Ben", "He was rude."});
    int report = number_at(AWAIT(cyd, "moderation.update", "{'accused':'Ben'}"), "id");
    assert_contains(json_text(CALL(cyd, moderation_report, {report})), "\"text\":\"rude\"");

    CALL(ana, player_relate, {"Ben", RELATION_BLOCKED});
    sim_world_run(world, NEWS_MS);
    assert_string_equal(TRY(ben, chat_say, {.text = "hey", .to = "Ana"}), "not_allowed");
    assert_string_equal(TRY(ben, challenge_send, {.to = "Ana"}), "not_allowed");
    assert_fits(CALL(ben, player_online, {0}), "{'total':2}");
    assert_int_equal(ana->moves + ben->moves + cyd->moves, 0);

    CALL(cyd, moderation_mute, {.name = "Ben"});
    assert_string_equal(TRY(ben, chat_say, {.text = "hey"}), "muted");
    CALL(host, admin_ban, {.name = "Ben"});
    AWAIT(ben, "session.closed", "{'reason':'banned'}");
    assert_int_equal(ben->moves, 0);
}

TEST(a_hosts_commands_reach_every_server) {
    Caller *host = caller_host(world, 0);
    sim_world_run(world, NEWS_MS);
    assert_contains(text_at(CALL(host, admin_who, {0}), "text"), "Cyd");
    CALL(host, admin_pin, {"Back at nine."});
    AWAIT(ben, "server.notice", "{'message':'Back at nine.','pinned':true}");
    CALL(host, admin_announce, {"Tea."});
    AWAIT(cyd, "server.notice", "{'message':'Tea.'}");
    CALL(host, admin_give_creature, {.everyone = true, .species = 20, .level = 5});
    sim_world_run(world, NEWS_MS);
    assert_int_equal(ASK("SELECT count(DISTINCT owner) FROM creatures WHERE species = 20"), 3);
    assert_int_equal(ASK("SELECT count(*) FROM creatures WHERE species = 20"), 3);
    CALL(host, admin_ban, {.name = "198.51.100.0/24"});
    AWAIT(cyd, "session.closed", "{'reason':'banned'}");
}

TEST(a_new_name_and_a_deletion_reach_other_servers_copies) {
    Caller *host = caller_host(world, 2);
    CALL(ana, player_relate, {"Ben", RELATION_FRIEND});
    CALL(host, admin_rename, {"Ben", "Bert"});
    sim_world_run(world, NEWS_MS);
    caller_leave(ben);
    sim_world_run(world, NEWS_MS);
    assert_fits(CALL(ana, player_contacts, {0}), "{'players':[{'name':'Bert','activity':'offline'}]}");
    world->cores->packets_lost_in_100 = 100; // a letter needs no bus
    CALL(host, admin_delete, {"Bert"});
    sim_world_run(world, 1000);
    assert_fits(CALL(ana, player_contacts, {0}), "{'players':[]}");
    assert_int_equal(ASK("SELECT count(*) FROM letters"), 0);
}

TEST(a_trade_crosses_servers_and_a_withdrawn_one_cannot_be_taken) {
    int give = leader_of(ana);
    int want = leader_of(ben);
    int id = number_at(CALL(ana, trade_offer, {"Ben", give, want}), "id");
    caller_leave(ana);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ana, 2);
    world->cores->packets_lost_in_100 = 100;
    CALL(ana, trade_withdraw, {id});
    assert_string_equal(TRY(ben, trade_accept, {id}), "not_found"); // he is moved to her, and so reads his offers anew
    world->cores->packets_lost_in_100 = 0;

    id = number_at(CALL(ana, trade_offer, {"Ben", give, want}), "id");
    caller_leave(ana);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ana, 0);
    CALL(ben, trade_accept, {id});
    AWAIT(ana, "trade.update", "{'id':%d,'state':'accepted'}", id);
    assert_int_equal(leader_of(ana), want);
    assert_int_equal(leader_of(ben), give);
}

TEST(two_who_challenge_each_other_at_once_meet) {
    caller_send(ana, REQUEST(challenge_send, {.to = "Ben"}));
    caller_send(ben, REQUEST(challenge_send, {.to = "Ana"}));
    assert_string_equal(caller_await_reply(world, ana), "");
    assert_string_equal(caller_await_reply(world, ben), "");
    assert_int_equal(caller_core(world, ana), caller_core(world, ben));
    assert_in_range(ana->moves + ben->moves, 1, 3);
}

TEST(the_ladders_queue_spans_servers_and_a_fight_can_be_watched_from_a_third) {
    CALL(ana, ladder_join, {.kind = MATCH_DUEL});
    CALL(ben, ladder_join, {.kind = MATCH_DUEL});
    int64_t since_ms = world->cores->now_ms;
    int id = number_at(AWAIT(ana, "battle.update", "{}"), "id");
    assert_in_range(world->cores->now_ms - since_ms, 0, 1500);
    sim_world_run(world, NEWS_MS);
    assert_fits(CALL(cyd, watch_list, {0}), "{'fights':[{'id':%d,'rated':true}]}", id);
    assert_fits(CALL(cyd, player_profile, {.name = "Ana"}), "{'player':{'activity':'fighting','fight':%d}}", id);
    CALL(cyd, watch_join, {id});
    CALL(ben, battle_forfeit, {id});
    AWAIT(cyd, "watch.update", "{'result':'*'}");
    assert_contains(json_text(CALL(caller_join(world, "Dot", 2), ladder_leaders, {BOARD_DUEL})), "Ana");
}

TEST(a_company_gathers_from_three_servers_and_moves_as_one) {
    Caller *dot = caller_join(world, "Dot", 0);
    CALL(ana, company_invite, {"Ben"});
    CALL(ana, company_invite, {"Cyd"}); // her first invitation would lapse if she moved again, so Cyd comes to her
    CALL(ben, company_accept, {"Ana"});
    CALL(cyd, company_accept, {"Ana"});
    CALL(ben, expedition_start, {.together = true});
    CALL(cyd, challenge_send, {.to = "Dot"});
    assert_fits(CALL(ana, company_get, {0}), "{'members':[{'name':'Ana'},{'name':'Ben'},{'name':'Cyd'}]}");
    assert_fits(CALL(ben, expedition_get, {0}), "{'together':true}");
    assert_int_equal(caller_core(world, ben), caller_core(world, dot));

    caller_leave(ben);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ben, 2);
    assert_int_equal(caller_core(world, ben), caller_core(world, ana));
}

TEST(a_guard_is_posted_and_challenged_away_from_the_steward) {
    Caller *owner = one_away_from_steward();
    Player *player = players_first(owner->pipe->core->runtime);
    flags_add(&trainer_of(player)->flags,
              content_map(test_content(), trainer_of(player)->place.map)->region->beacon.id);
    trainers_save(owner->pipe->core->runtime, player);
    int home = caller_core(world, owner);
    CALL(owner, guard_post, {0});
    caller_leave(owner);
    sim_world_run(world, NEWS_MS);
    caller_return(world, owner, home);

    Caller *dot = caller_join(world, "Dot", home);
    assert_contains(json_text(CALL(dot, world_journal, {0})), owner->name);
    CALL(dot, guard_challenge, {0});
    CALL(dot, battle_forfeit, {number_at(dot->fight, "id")});
    AWAIT(owner, "guard.digest", "{'news':[{'challenger':'Dot'}]}");
    assert_int_equal(dot->moves, 0);
}

TEST(a_tournament_fetches_its_players_and_outlives_its_steward) {
    Caller *players[] = {ana, ben, cyd};
    int id = number_at(CALL(ana, tournament_create, {.name = "Cup", .kind = MATCH_DUEL}), "id");
    int steward = (int)(cores_find_steward(world->cores) - world->cores->all);
    for (int i = 0; i < 2; i++) {
        CALL(players[i], tournament_join, {.id = id});
    }
    caller_leave(ben);
    sim_world_run(world, NEWS_MS);
    caller_return(world, ben, (steward + 1) % 3);
    AWAIT(ben, "tournament.update", "{'id':%d}", id);
    int moves = ben->moves;
    assert_fits(CALL(ben, tournament_get, {.id = id}), "{'state':'open','standings':[{},{}]}");
    assert_fits(CALL(ben, tournament_list, {0}), "{'tournaments':[{'name':'Cup'}]}");
    assert_int_equal(ben->moves, moves);

    CALL(ana, tournament_start, {id});
    int fight = number_at(AWAIT(ben, "battle.update", "{}"), "id");
    cores_crash(world->cores, &world->cores->all[steward]);
    CALL(ben, battle_forfeit, {fight});
    AWAIT(ben, "tournament.update", "{'state':'finished','winner':'Ana'}"); // she may not be back yet
    assert_fits(CALL(cyd, tournament_get, {.id = id}), "{'standings':[{'name':'Ana','wins':1},{'losses':1}]}");
}

static void check_fight_goes_on(int id, int64_t since_ms) {
    assert_fits(CALL(ana, battle_get, {0}), "{'id':%d,'turn':1,'choices':[]}", id);
    strike(ben);
    AWAIT(ana, "battle.update", "{'id':%d,'turn':2}", id);
    assert_in_range(world->cores->now_ms - since_ms, 0, 10000);
}

TEST(a_fight_goes_on_with_its_secret_choice_when_its_server_dies_freezes_or_is_cut_off) {
    for (int fault = 0; fault < 3; fault++) {
        json_array_clear(ana->events);
        json_array_clear(ben->events);
        int id = begin_battle(ana, ben);
        Core *core = ana->pipe->core;
        int64_t since_ms = world->cores->now_ms;
        strike(ana);
        if (fault == 0) {
            cores_crash(world->cores, core);
        } else {
            *(fault == 1 ? &core->frozen_until_ms : &core->cut_off_until_ms) = since_ms + 12000;
        }
        check_fight_goes_on(id, since_ms);
        CALL(ana, battle_forfeit, {id});
        sim_world_run(world, 16000);
        assert_null(core->runtime);
        cores_start(world->cores, core);
    }
    assert_int_equal(world->cores->expulsions, 2);
}

TEST(a_fight_that_nobody_returns_to_is_still_ended) {
    begin_battle(ana, ben);
    Core *core = ana->pipe->core;
    caller_leave(ana);
    caller_leave(ben);
    cores_crash(world->cores, core);
    sim_world_run(world, 15000 + 1000 * world->cores->settings.return_s);
    assert_int_equal(ASK("SELECT count(*) FROM timed_fights"), 0);
}

TEST(nobody_is_expelled_while_the_database_is_away) {
    int id = begin_battle(ana, ben);
    strike(ana);
    for (int i = 0; i < 3; i++) {
        world->cores->all[i].cut_off_until_ms = world->cores->now_ms + 20000 + 900 * (int64_t)i;
    }
    sim_world_run(world, 25000);
    check_fight_goes_on(id, world->cores->now_ms);
    assert_int_equal(ASK("SELECT count(*) FROM servers"), 3);
}

TEST(draining_and_stopping_lose_no_fight_and_no_place_in_the_queue) {
    Caller *dot = caller_join(world, "Dot", 1);
    int id = begin_battle(ana, ben);
    strike(ana);
    CALL(dot, ladder_join, {.kind = MATCH_DUEL});
    CALL(caller_host(world, 1), admin_drain, {0});
    assert_null(players_first(world->cores->all[1].runtime));
    assert_int_not_equal(caller_core(world, caller_join(world, "Eve", 1)), 1);
    sim_world_run(world, NEWS_MS);

    int64_t since_ms = world->cores->now_ms;
    cores_stop(world->cores, ana->pipe->core);
    check_fight_goes_on(id, since_ms);
    assert_in_range(world->cores->now_ms - since_ms, 0, 500);
    sim_world_run(world, 1500);
    CALL(dot, ladder_leave, {0});
    assert_non_null(cores_find_steward(world->cores));
    assert_string_equal(TRY(caller_host(world, caller_core(world, ana)), admin_drain, {0}), "not_allowed");
}

static void share_all_that_two_can(void) {
    CALL(ana, company_invite, {"Ben"});
    CALL(ben, company_accept, {"Ana"});
    CALL(ben, expedition_start, {.together = true});
    CALL(ana, expedition_start, {.together = true});
    begin_battle(ana, ben);
}

static void drain_their_server(void) {
    sim_world_run(world, NEWS_MS);
    json_array_clear(ana->events);
    json_array_clear(ben->events);
    CALL(caller_host(world, caller_core(world, ana)), admin_drain, {0});
    sim_world_run(world, NEWS_MS);
}

static void assert_neither_heard(const char *words) {
    assert_lacks(json_text(ana->events), words);
    assert_lacks(json_text(ben->events), words);
}

TEST(those_who_move_together_are_not_told_that_the_other_has_gone) {
    share_all_that_two_can();
    drain_their_server();
    assert_neither_heard("away_ms");
    assert_neither_heard("\"paused\"");
    assert_neither_heard("\"offline\"");
    assert_neither_heard("\"away\"");
    AWAIT(ana, "battle.clock", "{}");
    AWAIT(ben, "company.update", "{'members':[{'activity':'fighting'},{'activity':'fighting'}]}");
}

TEST(one_who_never_comes_after_a_move_is_missed) {
    share_all_that_two_can();
    ben->is_away = true;
    drain_their_server();
    AWAIT(ana, "company.update", "{'members':[{'name':'Ana'},{'activity':'offline'}]}");
    assert_true(number_at(AWAIT(ana, "battle.clock", "{'paused':true}"), "foe_away_ms") > 0);
    AWAIT(ana, "expedition.update", "{'wayfarers':[{'name':'Ana'},{'away':true}]}");
}

// Ben accepts just as his server freezes. Elsewhere, Ana's creature then goes to Cyd. Gives whether all still load.
static bool trade_beside_a_frozen_server(void) {
    int give = leader_of(ana);
    int to_ben = number_at(CALL(ana, trade_offer, {"Ben", give, leader_of(ben)}), "id");
    Core *core = ben->pipe->core;
    core->frozen_until_ms = world->cores->now_ms + 20000;
    caller_send(ben, REQUEST(trade_accept, {to_ben}));
    ben->is_away = true;
    CALL(cyd, trade_accept, {number_at(CALL(ana, trade_offer, {"Cyd", give, leader_of(cyd)}), "id")});
    caller_leave(ana);
    caller_leave(cyd);
    sim_world_run(world, 20000);
    return load_check_all(world->cores->database.disk, &all_features, test_content(), &(Problem){""}) &&
           ASK("SELECT count(*) FROM creatures, accounts WHERE owner = accounts.id AND name = 'Cyd'"
               " AND creatures.id = %d",
               give) == 1;
}

TEST(an_expelled_server_cannot_write) {
    assert_true(trade_beside_a_frozen_server());
}

TEST(without_the_fence_it_would) {
    world->cores->database.has_no_fence = true;
    assert_false(trade_beside_a_frozen_server());
}

#define IN_WORLD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

RUN_TESTS(IN_WORLD(a_name_is_given_once_and_an_invitation_is_spent_once),
          IN_WORLD(one_token_works_on_any_server_and_a_login_finds_the_player),
          IN_WORLD(chat_presence_and_friends_span_servers_with_nobody_moved),
          IN_WORLD(a_block_a_mute_a_role_and_a_report_span_servers), IN_WORLD(a_hosts_commands_reach_every_server),
          IN_WORLD(a_new_name_and_a_deletion_reach_other_servers_copies),
          IN_WORLD(a_trade_crosses_servers_and_a_withdrawn_one_cannot_be_taken),
          IN_WORLD(two_who_challenge_each_other_at_once_meet),
          IN_WORLD(the_ladders_queue_spans_servers_and_a_fight_can_be_watched_from_a_third),
          IN_WORLD(a_company_gathers_from_three_servers_and_moves_as_one),
          IN_WORLD(a_guard_is_posted_and_challenged_away_from_the_steward),
          IN_WORLD(a_tournament_fetches_its_players_and_outlives_its_steward),
          IN_WORLD(a_fight_goes_on_with_its_secret_choice_when_its_server_dies_freezes_or_is_cut_off),
          IN_WORLD(a_fight_that_nobody_returns_to_is_still_ended),
          IN_WORLD(nobody_is_expelled_while_the_database_is_away),
          IN_WORLD(draining_and_stopping_lose_no_fight_and_no_place_in_the_queue),
          IN_WORLD(those_who_move_together_are_not_told_that_the_other_has_gone),
          IN_WORLD(one_who_never_comes_after_a_move_is_missed), IN_WORLD(an_expelled_server_cannot_write),
          IN_WORLD(without_the_fence_it_would))
