// Ways of bothering a player that no single call shows, under the default settings.
#include "tests/sim/rig/club.h"

#include <string.h>

#define assert_waits(error, ms) assert_fits(error, "{'code':'rate_limited','retry_after_ms':%d}", ms)

enum { CALL_MS = 250, HOUR_MS = 3600000 };

static Bare *bare;
static ConnectionId ana, bo, cy;

static void begin(void) {
    bare = bare_create(REGISTRATION_OPEN);
    ana = club_join(bare, "Ana");
    bo = club_join(bare, "Bo");
    cy = club_join(bare, "Cy");
}

static void ana_sets_bo(Relation relation) {
    club_call(bare, ana, REQUEST(player_relate, {"Bo", relation}));
}

static void pace_about(ConnectionId walker) {
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        club_call(bare, walker, REQUEST(world_step, {.direction = direction}));
    }
    club_call(bare, walker, REQUEST(ping, {0}));
}

TEST(a_block_takes_each_off_the_others_map_and_out_of_earshot) {
    begin();
    club_news(bare, bo);
    ana_sets_bo(RELATION_BLOCKED);
    assert_contains(club_news(bare, bo), "world.left");
    club_news(bare, cy);
    pace_about(ana);
    club_call(bare, ana, REQUEST(chat_say, {.text = "Here I am"}));
    bare_leave(bare, ana);
    ana = club_log_in(bare, "Ana");
    pace_about(cy);
    const char *news = club_news(bare, cy);
    assert_contains(news, "world.moved");
    assert_contains(news, "Here I am");
    assert_contains(news, "world.arrived");
    news = club_news(bare, bo);
    assert_lacks(news, "Ana");
    assert_lacks(news, "world.left");
    assert_lacks(news, "[[1,"); // a move of player 1
    assert_contains(news, "[[3,");
    ana_sets_bo(RELATION_NONE);
    assert_contains(club_news(bare, bo), "world.arrived");
    bare_free(bare);
}

TEST(a_refusal_does_not_tell_whether_the_blocker_is_online) {
    begin();
    ana_sets_bo(RELATION_BLOCKED);
    json_t *online = club_try(bare, bo, REQUEST(chat_say, {.text = "There?", .to = "Ana"}));
    bare_leave(bare, ana);
    assert_same(club_try(bare, bo, REQUEST(chat_say, {.text = "There?", .to = "Ana"})), online);
    bare_free(bare);
}

TEST(one_who_is_blocked_first_can_still_block_and_the_two_blocks_end_separately) {
    begin();
    club_call(bare, bo, REQUEST(player_relate, {"Ana", RELATION_BLOCKED}));
    assert_fits(club_call(bare, ana, REQUEST(player_profile, {.name = "Bo"})), "{'player':{'blocks_you':true}}");
    ana_sets_bo(RELATION_BLOCKED);
    club_call(bare, bo, REQUEST(player_relate, {"Ana", RELATION_NONE}));
    assert_fits(club_try(bare, bo, REQUEST(challenge_send, {.to = "Ana"})), "{'message':'Ana has blocked you.'}");
    bare_free(bare);
}

TEST(a_block_ends_watching_and_hides_her_fights_in_others_lists) {
    begin();
    club_call(bare, bo, REQUEST(watch_join, {club_challenge(bare, cy, ana)}));
    ana_sets_bo(RELATION_BLOCKED);
    assert_contains(club_news(bare, bo), "watch.ended");
    club_forfeit(bare, cy);
    assert_lacks(club_news(bare, bo), "watch.update");
    assert_fits(club_call(bare, bo, REQUEST(replay_list, {.name = "Cy"})), "{'fights':[]}");
    bare_free(bare);
}

TEST(a_mute_masks_a_fight_under_way_and_a_rivals_name_is_never_shown) {
    begin();
    ConnectionId di = club_visit(bare);
    club_call(bare, di, REQUEST(account_register, {.name = "Di", .password = CLUB_PASSWORD}));
    club_call(bare, di, REQUEST(trainer_create, {.rival = "Oaf"}));
    club_call(bare, di, REQUEST(collection_rename, {club_leader(bare, di), "Stinker"}));
    int fight = club_challenge(bare, di, ana);
    club_call(bare, cy, REQUEST(watch_join, {fight}));
    club_call(bare, cy, REQUEST(player_profile, {.name = "Di"}));
    assert_lacks(club_news(bare, cy), "Oaf");
    assert_contains(club_news(bare, ana), "Stinker");
    bare_order(bare, REQUEST(admin_mute, {.name = "Di"}));
    club_forfeit(bare, di);
    assert_lacks(club_news(bare, ana), "Stinker");
    assert_lacks(club_news(bare, cy), "Stinker");
    assert_fits(club_call(bare, cy, REQUEST(collection_list, {.owner = "Di", .search = "stink"})), "{'total':0}");
    assert_fits(club_call(bare, di, REQUEST(collection_list, {.search = "stink"})), "{'total':1}");
    bare_free(bare);
}

static json_t *bo_challenges(void) {
    return club_try(bare, bo, REQUEST(challenge_send, {.to = "Ana"}));
}

TEST(a_declined_challenger_waits_longer_each_time) {
    static const int waits_s[] = {15, 30, 60, 120, 240, 480, 600, 600};
    begin();
    for (int i = 0; i < COUNT_OF(waits_s); i++) {
        assert_null(bo_challenges());
        club_call(bare, ana, REQUEST(challenge_decline, {.from = "Bo"}));
        assert_waits(bo_challenges(), waits_s[i] * 1000 - CALL_MS);
        bare->now_ms += waits_s[i] * 1000 - 2 * CALL_MS;
    }
    assert_null(bo_challenges());
    bare_leave(bare, bo);
    bo = club_log_in(bare, "Bo");
    assert_non_null(bo_challenges());
    club_call(bare, bo, REQUEST(challenge_send, {.to = "Cy"}));
    club_call(bare, ana, REQUEST(challenge_send, {.to = "Bo"})); // so she is willing after all
    assert_null(bo_challenges());
    bare_free(bare);
}

TEST(an_ignored_challenger_waits_too_but_two_who_keep_playing_never_do) {
    begin();
    for (int i = 0; i < 10; i++) {
        club_challenge(bare, bo, ana);
        club_forfeit(bare, bo);
    }
    for (int i = 0; i < 3; i++) {
        assert_null(bo_challenges());
        club_call(bare, bo, REQUEST(challenge_withdraw, {0}));
    }
    assert_fits(bo_challenges(), "{'code':'rate_limited'}");
    assert_fits(club_try(bare, bo, REQUEST(challenge_rematch, {0})), "{'code':'rate_limited'}");
    bare->now_ms += HOUR_MS;
    assert_null(bo_challenges());
    bare->now_ms += 60000;
    club_call(bare, cy, REQUEST(ping, {0}));
    assert_waits(bo_challenges(), 15000 - CALL_MS);
    bare->server->settings.limits_enabled = false;
    assert_null(bo_challenges());
    bare_free(bare);
}

TEST(a_declined_or_ignored_trader_waits) {
    begin();
    const Request *to_ana = REQUEST(trade_offer, {"Ana", club_leader(bare, bo), club_leader(bare, ana)});
    const Request *to_cy = REQUEST(trade_offer, {"Cy", club_leader(bare, bo), club_leader(bare, cy)});
    club_call(bare, ana, REQUEST(trade_decline, {number_at(club_call(bare, bo, to_ana), "id")}));
    assert_waits(club_try(bare, bo, to_ana), 5000 - CALL_MS);
    for (int i = 0; i < 8; i++) {
        club_call(bare, bo, REQUEST(trade_withdraw, {number_at(club_call(bare, bo, to_cy), "id")}));
    }
    assert_waits(club_try(bare, bo, to_cy), 5000 - 2 * CALL_MS);
    bare_free(bare);
}

TEST(befriending_and_losing_to_a_guard_cannot_be_used_to_ring_someone) {
    begin();
    club_post_guard(bare, ana);
    club_news(bare, ana);
    for (int i = 0; i < 20; i++) {
        club_call(bare, bo, REQUEST(player_relate, {"Ana", i % 2 == 0 ? RELATION_FRIEND : RELATION_NONE}));
    }
    assert_string_equal(club_news(bare, ana), "[]");
    for (int i = 0; i < 10; i++) {
        club_call(bare, bo, REQUEST(guard_challenge, {0}));
        club_forfeit(bare, bo);
        assert_int_equal(strstr(club_news(bare, ana), "guard.digest") != NULL, i < 3);
    }
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_block_takes_each_off_the_others_map_and_out_of_earshot),
          cmocka_unit_test(a_refusal_does_not_tell_whether_the_blocker_is_online),
          cmocka_unit_test(one_who_is_blocked_first_can_still_block_and_the_two_blocks_end_separately),
          cmocka_unit_test(a_block_ends_watching_and_hides_her_fights_in_others_lists),
          cmocka_unit_test(a_mute_masks_a_fight_under_way_and_a_rivals_name_is_never_shown),
          cmocka_unit_test(a_declined_challenger_waits_longer_each_time),
          cmocka_unit_test(an_ignored_challenger_waits_too_but_two_who_keep_playing_never_do),
          cmocka_unit_test(a_declined_or_ignored_trader_waits),
          cmocka_unit_test(befriending_and_losing_to_a_guard_cannot_be_used_to_ring_someone))
