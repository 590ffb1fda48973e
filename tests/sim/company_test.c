// Companies: who may join, who is gathered into a fight, and what a shared fight does to each member's own story.
#include "tests/sim/rig/club.h"

#include "server/company/gatherings.h"
#include "server/company/invites.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"
#include "server/world/arriving.h"
#include "server/world/rooms.h"

#include <string.h>

static const Place BY_PIM = {"whisper-reeds", {42, 19}};   // who is to the east, and gives 15 coins
static const Place BY_THE_IMP = {"fen-hollow", {38, 9}};   // the hollow's first fight is to the south
static const Place BY_THE_DRIP = {"fen-hollow", {30, 16}}; // and its second to the west

static Player *player_on(Bare *bare, ConnectionId id) {
    return connections_find(bare->server, id)->player;
}

static Trainer *trainer_on(Bare *bare, ConnectionId id) {
    return trainer_of(player_on(bare, id));
}

static bool has_flag(Bare *bare, ConnectionId id, const char *flag) {
    return flags_have(&trainer_on(bare, id)->flags, name_hash(flag));
}

static void give_flag(Bare *bare, ConnectionId id, const char *flag) {
    flags_add(&trainer_on(bare, id)->flags, name_hash(flag));
}

static void put(Bare *bare, ConnectionId id, const Place *place) {
    arriving_at(bare->server, player_on(bare, id), place);
    bare_send(bare, id, (Bytes){0});
}

static void bring_in(Bare *bare, ConnectionId host, ConnectionId joiner) {
    club_call(bare, host, REQUEST(company_invite, {club_name(bare, joiner)}));
    club_call(bare, joiner, REQUEST(company_accept, {club_name(bare, host)}));
}

static ConnectionId recruit(Bare *bare, ConnectionId host, const char *name, const Place *place) {
    ConnectionId id = club_join(bare, name);
    bring_in(bare, host, id);
    if (place) {
        put(bare, id, place);
    }
    return id;
}

static json_t *members(Bare *bare, ConnectionId id) {
    return json_at(club_call(bare, id, REQUEST(company_get, {0})), "members");
}

static void block(Bare *bare, ConnectionId id, const char *name) {
    club_call(bare, id, REQUEST(player_relate, {name, RELATION_BLOCKED}));
}

static void pass(Bare *bare, ConnectionId id, int64_t ms) {
    bare->now_ms += ms;
    bare_send(bare, id, (Bytes){0});
}

static bool is_fighting(Bare *bare, ConnectionId id) {
    return player_is_fighting(player_on(bare, id));
}

#define assert_refused(bare, id, code, ...) assert_fits(club_try(bare, id, REQUEST(__VA_ARGS__)), "{'code':'" code "'}")

TEST(a_company_holds_four_and_outlasts_a_restart_and_a_new_name) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId ed = club_join(bare, "Ed");
    assert_refused(bare, ed, "not_found", company_accept, {"Ana"});
    assert_refused(bare, ana, "not_allowed", company_invite, {"ana"});
    club_call(bare, ana, REQUEST(company_invite, {"Ed"}));
    ConnectionId bo = recruit(bare, ana, "Bo", NULL);
    recruit(bare, bo, "Cy", NULL);
    recruit(bare, ana, "Di", NULL);
    assert_refused(bare, ed, "not_allowed", company_accept, {"Ana"});
    bare_order(bare, REQUEST(admin_rename, {"Cy", "Cyrus"}));

    bare_restart(bare, 0);
    bo = club_log_in(bare, "Bo");
    assert_non_null(strstr(club_news(bare, bo), "company.update"));
    assert_fits(members(bare, bo), "[{'name':'Ana','activity':'offline','map':null},"
                                   "{'name':'Bo','place':'Tallowmere'},{'name':'Cyrus'},{'name':'Di'}]");
    club_call(bare, bo, REQUEST(company_dismiss, {"Di"}));
    ana = club_log_in(bare, "Ana");
    assert_refused(bare, bo, "not_allowed", company_dismiss, {"Ana"});
    club_call(bare, ana, REQUEST(company_leave, {0}));

    bare_restart(bare, 0);
    assert_fits(members(bare, club_log_in(bare, "Bo")), "[{'name':'Bo'},{'name':'Cyrus'}]");
    assert_fits(members(bare, club_log_in(bare, "Ana")), "[]");
    bare_free(bare);
}

TEST(a_ban_or_a_deletion_frees_the_place_and_one_member_is_no_company) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    recruit(bare, ana, "Bo", NULL);
    ConnectionId cy = recruit(bare, ana, "Cy", NULL);
    bare_order(bare, REQUEST(admin_ban, {.name = "Bo"}));
    assert_fits(members(bare, ana), "[{'name':'Ana'},{'name':'Cy'}]");
    club_call(bare, cy, REQUEST(account_delete, {CLUB_PASSWORD}));
    assert_fits(members(bare, ana), "[]");
    bare_restart(bare, 0);
    assert_fits(members(bare, club_log_in(bare, "Ana")), "[]");
    bare_free(bare);
}

TEST(a_blocked_player_cannot_come_in_through_a_friend) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", NULL);
    ConnectionId cy = club_join(bare, "Cy");
    ConnectionId di = recruit(bare, bo, "Di", NULL);
    club_call(bare, bo, REQUEST(company_invite, {"Cy"}));
    block(bare, ana, "Cy");
    bare_leave(bare, ana); // it holds while she is away
    assert_refused(bare, cy, "not_allowed", company_accept, {"Bo"});
    assert_refused(bare, di, "not_allowed", company_invite, {"Cy"});
    block(bare, di, "Ana"); // and a newcomer drives nobody out
    assert_fits(members(bare, bo), "[{'name':'Ana'},{'name':'Bo'}]");
    bare_free(bare);
}

TEST(invitations_end_and_cannot_pester) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_news(bare, bo);
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    assert_string_equal(club_news(bare, bo), "[]");
    club_call(bare, bo, REQUEST(company_decline, {"Ana"}));
    assert_refused(bare, ana, "rate_limited", company_invite, {"Bo"});
    club_call(bare, bo, REQUEST(company_invite, {"Ana"}));
    pass(bare, ana, INVITE_OPEN_MS);
    assert_refused(bare, ana, "not_found", company_accept, {"Bo"});
    bare_free(bare);
}

TEST(members_share_a_copy_of_a_crowded_map_and_a_channel) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    bare->server->settings.limits_enabled = false;
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId stranger = 0;
    for (int i = 1; i < ROOM_PLAYERS_MAX; i++) {
        stranger = club_join(bare, (char[]){'C', 'r', (char)('b' + i / 8), (char)('a' + i % 8), '\0'});
    }
    ConnectionId bo = club_join(bare, "Bo");
    assert_ptr_not_equal(room_of(player_on(bare, ana)), room_of(player_on(bare, bo)));
    bring_in(bare, ana, bo);
    assert_ptr_equal(room_of(player_on(bare, ana)), room_of(player_on(bare, bo)));
    bare_leave(bare, bo);
    bo = club_log_in(bare, "Bo"); // though the first copy has a place again
    assert_ptr_equal(room_of(player_on(bare, ana)), room_of(player_on(bare, bo)));
    assert_refused(bare, bo, "not_allowed", world_join, {club_name(bare, stranger)});

    put(bare, bo, &BY_PIM);
    put(bare, stranger, &BY_PIM);
    club_call(bare, bo, REQUEST(chat_say, {.text = "Psst", .channel = CHANNEL_COMPANY}));
    const char *news = club_news(bare, ana);
    assert_non_null(strstr(news, "Psst"));
    assert_non_null(strstr(news, "Whisper Reeds"));
    assert_null(strstr(club_news(bare, stranger), "Psst"));
    bare_free(bare);
}

TEST(a_member_travels_only_where_their_own_story_leads) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_THE_IMP);
    assert_refused(bare, ana, "not_allowed", company_travel, {"Bo"});
    give_flag(bare, ana, "fen-pim");
    give_flag(bare, ana, "fen-keeper");
    club_call(bare, ana, REQUEST(company_travel, {"Bo"}));
    assert_fits(club_call(bare, ana, REQUEST(world_get, {0})), "{'map':'fen-hollow','x':38,'y':9}");
    put(bare, bo, &BY_THE_DRIP); // the same map, but behind a fight that Ana has yet to win
    assert_refused(bare, ana, "not_allowed", company_travel, {"Bo"});
    assert_refused(bare, club_join(bare, "Cy"), "not_found", company_travel, {"Ana"});
    bare_free(bare);
}

TEST(a_gathering_asks_those_on_the_map_and_waits_for_nobody_long) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_THE_IMP);
    ConnectionId cy = recruit(bare, ana, "Cy", &BY_THE_IMP);
    ConnectionId di = recruit(bare, ana, "Di", NULL);
    put(bare, ana, &BY_THE_IMP);
    club_call(bare, ana, REQUEST(company_gather, {.direction = SOUTH}));
    assert_refused(bare, di, "not_found", company_answer, {.join = true});
    club_call(bare, ana, REQUEST(company_answer, {.join = false}));
    assert_refused(bare, bo, "not_found", company_answer, {.join = true});

    club_call(bare, ana, REQUEST(company_gather, {.direction = SOUTH}));
    assert_refused(bare, bo, "not_found", company_answer, {.join = true, .id = 1});
    club_call(bare, bo, REQUEST(company_gather, {.direction = SOUTH})); // which agrees
    assert_false(is_fighting(bare, ana));
    pass(bare, ana, GATHERING_MS);
    assert_true(is_fighting(bare, ana));
    assert_int_equal(trainer_on(bare, bo)->fight, trainer_on(bare, ana)->fight);
    assert_false(is_fighting(bare, cy));

    club_call(bare, cy, REQUEST(company_gather, {.direction = SOUTH})); // nobody is left to ask
    assert_true(is_fighting(bare, cy));
    bare_free(bare);
}

TEST(a_gathering_goes_on_without_those_who_refuse_or_leave_and_ends_with_its_starter) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_THE_IMP);
    ConnectionId cy = recruit(bare, ana, "Cy", &BY_THE_IMP);
    ConnectionId di = recruit(bare, ana, "Di", &BY_THE_IMP);
    put(bare, ana, &BY_THE_IMP);
    club_call(bare, di, REQUEST(company_gather, {.direction = SOUTH}));
    club_call(bare, ana, REQUEST(company_answer, {.join = true}));
    bare_leave(bare, di);
    pass(bare, ana, GATHERING_MS);
    assert_false(is_fighting(bare, ana));

    club_call(bare, ana, REQUEST(company_gather, {.direction = SOUTH}));
    club_call(bare, bo, REQUEST(company_answer, {.join = true}));
    block(bare, ana, "Bo");
    club_call(bare, cy, REQUEST(company_answer, {.join = false}));
    assert_true(is_fighting(bare, ana));
    assert_false(is_fighting(bare, bo) || is_fighting(bare, cy));
    bare_free(bare);
}

TEST(agreeing_twice_is_no_news) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_THE_IMP);
    ConnectionId cy = recruit(bare, ana, "Cy", &BY_THE_IMP);
    put(bare, ana, &BY_THE_IMP);
    club_call(bare, ana, REQUEST(company_gather, {.direction = SOUTH}));
    club_call(bare, bo, REQUEST(company_answer, {.join = true}));
    assert_contains(club_news(bare, cy), "agreed");
    club_call(bare, bo, REQUEST(company_answer, {.join = true}));
    assert_string_equal(club_news(bare, cy), "[]");
    bare_free(bare);
}

TEST(a_watcher_is_not_told_who_keeps_a_team_waiting) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", NULL);
    bare_order(bare, REQUEST(admin_monster, {.name = "Ana"}));
    ConnectionId early = recruit(bare, ana, "Cy", NULL);
    ConnectionId late = recruit(bare, ana, "Di", NULL);
    club_call(bare, early, REQUEST(watch_player, {"Ana"}));
    club_news(bare, early);
    FightView view = fights_view(bare->server, player_on(bare, ana), NULL);
    club_call(bare, ana, REQUEST(battle_choose, {view.id, view.turn, view.choices[0]}));
    assert_contains(club_news(bare, bo), "covers");
    assert_string_equal(club_news(bare, early), "[]");
    club_call(bare, late, REQUEST(watch_player, {"Ana"}));
    assert_lacks(club_news(bare, late), "covers");
    bare_free(bare);
}

TEST(the_hosts_monster_meets_every_idle_member) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_PIM);
    ConnectionId cy = recruit(bare, ana, "Cy", NULL);
    club_call(bare, cy, REQUEST(battle_rival, {0}));
    bare_order(bare, REQUEST(admin_monster, {.name = "Ana"}));
    assert_true(is_fighting(bare, ana));
    assert_int_equal(trainer_on(bare, bo)->fight, trainer_on(bare, ana)->fight);
    assert_int_not_equal(trainer_on(bare, cy)->fight, trainer_on(bare, ana)->fight);
    bare_free(bare);
}

// Each parries when they can, and otherwise sends the first of their choices.
static void win(Bare *bare, const ConnectionId team[], int count) {
    for (int turns = 0; is_fighting(bare, team[0]); turns++) {
        assert_true(turns < 200);
        ConnectionId id = team[turns % count];
        FightView view = fights_view(bare->server, player_on(bare, id), NULL);
        int choice = 0;
        for (int i = view.choices_count - 1; i > 0; i--) {
            choice = view.choices[i].action == ACTION_PARRY ? i : choice;
        }
        if (view.choices_count > 0) {
            club_call(bare, id, REQUEST(battle_choose, {view.id, view.turn, view.choices[choice]}));
        }
    }
    assert_fits(club_call(bare, team[0], REQUEST(battle_get, {0})), "{'result':'won'}");
}

static void strengthen(Bare *bare, const char *name) {
    bare_order(bare, REQUEST(admin_give_creature, {.name = name, .species = 3, .level = 50}));
}

TEST(a_shared_win_moves_on_only_the_stories_that_are_at_it_across_a_restart) {
    static const char *const names[] = {"Ana", "Bo", "Cy", "Di"};
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId team[4] = {club_join(bare, "Ana")};
    int coins[4];
    for (int i = 1; i < 4; i++) {
        team[i] = recruit(bare, team[0], names[i], NULL);
    }
    give_flag(bare, team[0], "fen-hollow-1");
    give_flag(bare, team[1], "fen-hollow-1");
    give_flag(bare, team[2], "fen-hollow-1"); // Cy is past this fight, and Di has not come to it
    give_flag(bare, team[2], "fen-hollow-2");
    for (int i = 0; i < 4; i++) {
        put(bare, team[i], i == 0 ? &BY_THE_DRIP : &BY_THE_IMP);
        coins[i] = trainer_on(bare, team[i])->coins;
    }
    club_call(bare, team[0], REQUEST(company_gather, {.direction = WEST}));
    for (int i = 1; i < 4; i++) {
        assert_int_equal(strstr(club_news(bare, team[i]), "as_guest") != NULL, i > 1);
        club_call(bare, team[i], REQUEST(company_answer, {.join = true}));
    }
    for (int restarts = 0; restarts < 2; restarts++) {
        bare_restart(bare, 0);
        for (int i = 0; i < 4; i++) {
            team[i] = club_log_in(bare, names[i]);
        }
        if (restarts == 0) {
            win(bare, team, 4);
        }
        for (int i = 0; i < 4; i++) {
            assert_int_equal(has_flag(bare, team[i], "fen-hollow-2"), i < 3);
            assert_int_equal(trainer_on(bare, team[i])->coins - coins[i], i < 2 ? 20 : 0);
            assert_true(trainer_on(bare, team[i])->score.monsters_beaten > 0);
        }
    }
    assert_false(has_flag(bare, team[3], "fen-hollow-1"));
    bare_free(bare);
}

TEST(two_take_on_a_trainer_and_a_third_has_no_place) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = recruit(bare, ana, "Bo", &BY_PIM);
    ConnectionId cy = recruit(bare, ana, "Cy", &BY_PIM);
    put(bare, ana, &BY_PIM);
    strengthen(bare, "Ana");
    assert_fits(club_call(bare, ana, REQUEST(world_talk, {.direction = EAST})),
                "{'terms':[{'together':true,'as_double':true}]}");
    club_call(bare, ana, REQUEST(company_gather, {.direction = EAST}));
    club_call(bare, bo, REQUEST(company_answer, {.join = true}));
    assert_refused(bare, cy, "not_found", company_answer, {.join = true});
    win(bare, (ConnectionId[]){ana, bo}, 2);
    assert_true(has_flag(bare, ana, "fen-pim") && has_flag(bare, bo, "fen-pim"));
    assert_false(has_flag(bare, cy, "fen-pim"));

    assert_refused(bare, cy, "not_allowed", world_fight, {.direction = EAST, .as_double = true}); // with one creature
    assert_refused(bare, cy, "not_allowed", company_gather, {.direction = EAST, .stand_ins = true});
    strengthen(bare, "Cy");
    club_call(bare, cy, REQUEST(world_fight, {.direction = EAST, .as_double = true}));
    assert_int_equal(count_at(club_call(bare, cy, REQUEST(battle_get, {0})), "other_foes"), 1);
    assert_false(is_fighting(bare, ana));
    win(bare, &cy, 1);
    assert_true(has_flag(bare, cy, "fen-pim"));
    bare_free(bare);
}

TEST(stand_ins_are_absent_members_and_friends_but_nobody_who_blocks) {
    static const Place by_the_dowager = {"fen-hollow", {7, 13}};
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    recruit(bare, ana, "Bo", NULL);
    ConnectionId cy = club_join(bare, "Cy");
    club_join(bare, "Di");
    club_join(bare, "Ed");
    club_call(bare, ana, REQUEST(player_relate, {"Bo", RELATION_FRIEND}));
    club_call(bare, ana, REQUEST(player_relate, {"Cy", RELATION_FRIEND}));
    club_call(bare, ana, REQUEST(player_relate, {"Di", RELATION_FRIEND}));
    block(bare, cy, "Ana");
    bare_restart(bare, 0);
    ana = club_log_in(bare, "Ana");
    give_flag(bare, ana, "beacon-fen");
    put(bare, ana, &by_the_dowager);
    club_call(bare, ana, REQUEST(company_gather, {.direction = SOUTH, .stand_ins = true}));
    assert_fits(club_call(bare, ana, REQUEST(battle_get, {0})),
                "{'allies':[{'name':'Bo','by_computer':true},{'name':'Di','by_computer':true}]}");
    assert_false(is_fighting(bare, club_log_in(bare, "Bo")));
    bare_free(bare);
}

TEST(a_lamp_is_lit_for_those_of_the_company_who_could_have_lit_it) {
    static const Place by_the_candle = {"fen-hollow", {38, 13}};
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId stranger = club_join(bare, "Ed");
    ConnectionId near = recruit(bare, ana, "Bo", &BY_THE_IMP);
    ConnectionId barred = recruit(bare, ana, "Cy", &BY_THE_IMP);
    ConnectionId away = recruit(bare, ana, "Di", NULL);
    put(bare, ana, &by_the_candle);
    put(bare, stranger, &by_the_candle);
    give_flag(bare, near, "fen-hollow-1");
    give_flag(bare, away, "fen-hollow-1");
    assert_fits(club_call(bare, near, REQUEST(world_get, {0})), "{'sight':3,'guises':['h#']}");
    club_call(bare, ana, REQUEST(world_talk, {.direction = EAST}));
    assert_contains(club_news(bare, near), "The First Candle");
    assert_lacks(club_news(bare, barred), "company.shared");
    assert_fits(club_call(bare, near, REQUEST(world_get, {0})), "{'guises':['1I','a*','p*','h#']}");
    assert_true(has_flag(bare, ana, "fen-candle-first") && has_flag(bare, near, "fen-candle-first"));
    assert_false(has_flag(bare, barred, "fen-candle-first") || has_flag(bare, away, "fen-candle-first") ||
                 has_flag(bare, stranger, "fen-candle-first"));
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_lamp_is_lit_for_those_of_the_company_who_could_have_lit_it),
          cmocka_unit_test(stand_ins_are_absent_members_and_friends_but_nobody_who_blocks),
          cmocka_unit_test(a_company_holds_four_and_outlasts_a_restart_and_a_new_name),
          cmocka_unit_test(a_ban_or_a_deletion_frees_the_place_and_one_member_is_no_company),
          cmocka_unit_test(a_blocked_player_cannot_come_in_through_a_friend),
          cmocka_unit_test(invitations_end_and_cannot_pester),
          cmocka_unit_test(members_share_a_copy_of_a_crowded_map_and_a_channel),
          cmocka_unit_test(a_member_travels_only_where_their_own_story_leads),
          cmocka_unit_test(a_gathering_asks_those_on_the_map_and_waits_for_nobody_long),
          cmocka_unit_test(a_gathering_goes_on_without_those_who_refuse_or_leave_and_ends_with_its_starter),
          cmocka_unit_test(agreeing_twice_is_no_news), cmocka_unit_test(a_watcher_is_not_told_who_keeps_a_team_waiting),
          cmocka_unit_test(the_hosts_monster_meets_every_idle_member),
          cmocka_unit_test(a_shared_win_moves_on_only_the_stories_that_are_at_it_across_a_restart),
          cmocka_unit_test(two_take_on_a_trainer_and_a_third_has_no_place))
