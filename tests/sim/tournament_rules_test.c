// The rules of tournaments that take time or a crowd to reach.
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/tournaments/games.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "tests/sim/rig/club.h"

#define assert_error(error, code) assert_fits(error, "{'code':'%s'}", code)

enum { WAIT_S = 300, HOUR_S = 3600 };

static Bare *bare;
static ConnectionId ana, bo, cy;
static int64_t id;

static int begin(void **state) {
    (void)state;
    bare = bare_create(REGISTRATION_OPEN);
    bare->server->settings.limits_enabled = false;
    ana = club_join(bare, "Ana");
    bo = club_join(bare, "Bo");
    cy = club_join(bare, "Cy");
    return 0;
}

static int end(void **state) {
    (void)state;
    bare_free(bare);
    return 0;
}

static void pass_s(int64_t seconds) {
    bare->now_ms += seconds * 1000;
    bare_send(bare, 0, (Bytes){0});
}

// Ana holds it, and she and Bo enter.
static void hold(TournamentDraft draft) {
    draft.name = "Cup";
    id = number_at(club_call(bare, ana, REQUEST(tournament_create, draft)), "id");
    club_call(bare, ana, REQUEST(tournament_join, {.id = id}));
    club_call(bare, bo, REQUEST(tournament_join, {.id = id}));
}

static void start(void) {
    club_call(bare, ana, REQUEST(tournament_start, {id}));
}

static json_t *view(void) {
    return club_call(bare, cy, REQUEST(tournament_get, {.id = id}));
}

static bool is_in_game(ConnectionId who) {
    const Player *player = connections_find(bare->server, who)->player;
    return player_is_fighting(player) && live_fight_of(player)->fight.origin.kind == ORIGIN_TOURNAMENT;
}

TEST(whoever_has_not_come_is_out_though_the_other_has_since_gone_off_to_fight) {
    hold((TournamentDraft){0});
    bare_leave(bare, bo);
    start();
    club_call(bare, ana, REQUEST(battle_rival, {0}));
    pass_s(WAIT_S - 2);
    assert_fits(view(), "{'state':'running'}");
    pass_s(2);
    assert_fits(view(), "{'winner':'Ana','matches':[{'outcome':'walkover'}],"
                        "'standings':[{'wins':1},{'name':'Bo','losses':1,'status':'absent'}]}");
}

TEST(a_game_waits_for_a_timed_fight_but_not_for_ever) {
    hold((TournamentDraft){0});
    club_challenge(bare, bo, cy);
    start();
    for (int i = 0; i < WAIT_EXTENSIONS_MAX; i++) {
        pass_s(WAIT_S);
        assert_fits(view(), "{'state':'running'}");
    }
    pass_s(WAIT_S);
    assert_fits(view(), "{'winner':'Ana'}");
    hold((TournamentDraft){0});
    start();
    assert_false(is_in_game(ana));
    club_forfeit(bare, cy);
    assert_true(is_in_game(ana) && is_in_game(bo));
}

TEST(a_rest_ends_with_its_time_or_when_the_player_is_ready) {
    hold((TournamentDraft){.has_best_of = true, .best_of = 3});
    club_call(bare, bo, REQUEST(tournament_join, {.id = id, .rest_s = 20}));
    start();
    pass_s(19);
    assert_false(is_in_game(bo));
    pass_s(1);
    club_forfeit(bare, bo);
    assert_fits(club_call(bare, bo, REQUEST(tournament_get, {.id = id})),
                "{'next':{'opponent':'Ana','game':2,'resting':true}}");
    club_call(bare, bo, REQUEST(tournament_ready, {id}));
    assert_true(is_in_game(bo));
}

TEST(a_set_time_is_kept_unless_the_server_was_down_for_long_and_a_wrong_clock_ends_nothing) {
    hold((TournamentDraft){.starts_s = bare->server->now.wall_s + HOUR_S});
    bare_leave(bare, bo);
    assert_error(club_try(bare, ana, REQUEST(tournament_start, {id})), "not_allowed");
    bare->clock_error_s = 400 * (int64_t)DAY_S;
    assert_fits(view(), "{'state':'open'}");
    bare->clock_error_s = 0;
    bo = club_log_in(bare, "Bo");
    pass_s(HOUR_S - 10);
    assert_false(is_in_game(bo));
    pass_s(10);
    assert_true(is_in_game(bo));
    hold((TournamentDraft){.starts_s = bare->server->now.wall_s + 60});
    pass_s(HOUR_S + 60);
    assert_fits(view(), "{'state':'finished','called_off':true}");
    hold((TournamentDraft){0});
    pass_s(DAY_S);
    assert_fits(view(), "{'state':'finished','called_off':true}");
}

static json_t *listed(void) {
    pass_s(0);
    return json_at(club_call(bare, cy, REQUEST(tournament_list, {0})), "tournaments");
}

static void set(const char *key, const char *value) {
    assert_true(settings_set(&bare->server->settings, key, value, &(Problem){""}));
}

TEST(the_weekly_one_follows_the_settings_and_comes_again) {
    enum { SATURDAY_19_S = 1800126000 }; // the clock starts at 8:00 on the day before
    assert_false(settings_set(&bare->server->settings, "tournaments.weekly", "19:00", &(Problem){""}));
    assert_false(settings_set(&bare->server->settings, "tournaments.weekly_best_of", "2", &(Problem){""}));
    set("tournaments.weekly", "Saturday 18:00");
    assert_fits(listed(), "[{'name':'The Weekly Lantern','system':'swiss','holder':null}]");
    set("tournaments.weekly", "sat 19:00");
    set("tournaments.weekly_fights", "duels");
    assert_fits(listed(), "[{'kind':'duel','starts_s':%d}]", SATURDAY_19_S);
    id = number_at(listed(), "0.id");
    club_call(bare, ana, REQUEST(tournament_join, {.id = id}));
    club_call(bare, bo, REQUEST(tournament_join, {.id = id}));
    pass_s(SATURDAY_19_S - bare->server->now.wall_s);
    assert_fits(listed(), "[{'state':'open','starts_s':%d},{'state':'running'}]", SATURDAY_19_S + 7 * DAY_S);
    bare_order(bare, REQUEST(admin_role, {"Cy", ACCOUNT_MODERATOR}));
    club_call(bare, cy, REQUEST(moderation_end_tournament, {number_at(listed(), "0.id")}));
    assert_fits(listed(), "[{'state':'running'}]");
}

TEST(a_new_name_is_shown_and_a_deleted_one_is_not) {
    hold((TournamentDraft){0});
    start();
    club_forfeit(bare, ana);
    bare_order(bare, REQUEST(admin_rename, {"Bo", "Bodil"}));
    club_call(bare, ana, REQUEST(account_delete, {CLUB_PASSWORD}));
    bare_restart(bare, 0);
    cy = club_log_in(bare, "Cy");
    assert_fits(view(),
                "{'name':'Tournament','holder':'Someone','winner':'Bodil','standings':[{},{'name':'Someone'}]}");
    pass_s(31 * (int64_t)DAY_S);
    pass_s(HOUR_S);
    pass_s(HOUR_S);
    assert_error(club_try(bare, cy, REQUEST(tournament_get, {.id = id})), "not_found");
    assert_fits(club_call(bare, cy, REQUEST(player_profile, {.name = "Bodil"})),
                "{'trophies':[{'name':'Tournament','players':2}]}");
}

TEST(a_block_changes_nothing_once_it_has_started) {
    hold((TournamentDraft){.has_best_of = true, .best_of = 3});
    club_call(bare, cy, REQUEST(tournament_join, {.id = id}));
    club_call(bare, ana, REQUEST(player_relate, {"Cy", RELATION_BLOCKED}));
    start();
    club_call(bare, ana, REQUEST(player_relate, {"Bo", RELATION_BLOCKED}));
    club_forfeit(bare, ana);
    assert_true(is_in_game(bo));
    assert_fits(club_call(bare, bo, REQUEST(tournament_get, {.id = id})), "{'entrants':2,'you':'entered'}");
}

TEST(one_who_holds_many_pushes_out_only_their_own) {
    hold((TournamentDraft){0});
    club_call(bare, ana, REQUEST(tournament_cancel, {id}));
    int64_t first = 0;
    for (int i = 0; i < FINISHED_MAX + 10; i++) {
        int64_t own = number_at(club_call(bare, bo, REQUEST(tournament_create, {.name = "Spam"})), "id");
        club_call(bare, bo, REQUEST(tournament_cancel, {own}));
        first = i == 0 ? own : first;
    }
    assert_fits(view(), "{'called_off':true}");
    assert_error(club_try(bare, bo, REQUEST(tournament_get, {.id = first})), "not_found");
}

static json_t *pass_unattended_games(int count) {
    for (int i = 0; i < count; i++) {
        bare->now_ms += UNATTENDED_GAP_MS;
        pass_s(0);
    }
    return view();
}

TEST(newer_tournaments_cannot_keep_the_computer_from_an_older_one) {
    hold((TournamentDraft){.kind = MATCH_DUEL, .fill = true});
    TournamentDraft crowded = {.name = "Crowd", .kind = MATCH_DUEL, .fill = true, .has_places = true, .places = 32};
    int64_t newer = number_at(club_call(bare, cy, REQUEST(tournament_create, crowded)), "id");
    club_call(bare, cy, REQUEST(tournament_join, {.id = newer}));
    club_call(bare, cy, REQUEST(tournament_start, {newer}));
    start();
    club_forfeit(bare, ana);
    club_forfeit(bare, bo);
    assert_fits(pass_unattended_games(1), "{'state':'finished','called_off':null}");
}

TEST(a_holder_has_their_deed_at_once_though_the_computer_wins) {
    hold((TournamentDraft){.kind = MATCH_DUEL, .fill = true, .has_places = true, .places = 8});
    ConnectionId players[] = {ana, bo, cy, club_join(bare, "Di")};
    club_call(bare, cy, REQUEST(tournament_join, {.id = id}));
    club_call(bare, players[3], REQUEST(tournament_join, {.id = id}));
    start();
    for (int i = 0; i < COUNT_OF(players); i++) {
        club_forfeit(bare, players[i]);
    }
    assert_fits(pass_unattended_games(3), "{'state':'finished'}");
    assert_contains(club_news(bare, ana), "impresario");
}

TEST(the_largest_has_256_entrants_who_all_play_at_once_and_to_the_end) {
    ConnectionId entrants[ENTRANTS_MAX] = {ana, bo};
    hold((TournamentDraft){.system = SYSTEM_SWISS});
    for (int i = 2; i < ENTRANTS_MAX; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "Guest %c%c", 'a' + i / 16 + (i / 16 >= 8) * 4,
                    'a' + i % 16 + (i % 16 >= 8) * 4);
        entrants[i] = club_join(bare, name);
        club_call(bare, entrants[i], REQUEST(tournament_join, {.id = id}));
    }
    assert_fits(club_try(bare, cy, REQUEST(tournament_join, {.id = id})), "{'message':'That tournament is full.'}");
    start();
    assert_fits(view(), "{'entrants':256,'rounds':8}");
    assert_int_equal(count_at(club_call(bare, cy, REQUEST(watch_list, {0})), "fights"), LISTED_MAX);
    assert_int_equal(count_at(view(), "matches"), ENTRANTS_MAX / 2);
    assert_null(json_find(json_at(view(), "matches"), json_of("{'live':null}")));

    for (int games = 0, i = 0; games < 8 * ENTRANTS_MAX / 2; i = (i + 1) % ENTRANTS_MAX) {
        assert_int_equal(roster_find(bare->server, id)->state, TOURNAMENT_RUNNING);
        if (is_in_game(entrants[i])) {
            club_forfeit(bare, entrants[i]);
            games++;
        }
        bare->heard[entrants[i]].length = 0;
    }
    bare_restart(bare, 0);
    cy = club_log_in(bare, "Cy");
    json_t *ended = view();
    assert_fits(ended, "{'state':'finished','round':8,'winner':'%s'}", text_at(ended, "standings.0.name"));
    int wins = 0;
    for (int i = 0; i < ENTRANTS_MAX; i++) {
        json_t *row = json_array_get(json_at(ended, "standings"), (size_t)i);
        assert_int_equal(number_at(row, "wins") + number_at(row, "losses"), 8);
        wins += number_at(row, "wins");
    }
    assert_int_equal(wins, 8 * ENTRANTS_MAX / 2);
}

#define AT_THE_CLUB(name) cmocka_unit_test_setup_teardown(name, begin, end)

RUN_TESTS(AT_THE_CLUB(whoever_has_not_come_is_out_though_the_other_has_since_gone_off_to_fight),
          AT_THE_CLUB(a_game_waits_for_a_timed_fight_but_not_for_ever),
          AT_THE_CLUB(a_rest_ends_with_its_time_or_when_the_player_is_ready),
          AT_THE_CLUB(a_set_time_is_kept_unless_the_server_was_down_for_long_and_a_wrong_clock_ends_nothing),
          AT_THE_CLUB(the_weekly_one_follows_the_settings_and_comes_again),
          AT_THE_CLUB(a_new_name_is_shown_and_a_deleted_one_is_not),
          AT_THE_CLUB(a_block_changes_nothing_once_it_has_started),
          AT_THE_CLUB(one_who_holds_many_pushes_out_only_their_own),
          AT_THE_CLUB(newer_tournaments_cannot_keep_the_computer_from_an_older_one),
          AT_THE_CLUB(a_holder_has_their_deed_at_once_though_the_computer_wins),
          AT_THE_CLUB(the_largest_has_256_entrants_who_all_play_at_once_and_to_the_end))
