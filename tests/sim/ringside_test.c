// Who may watch a fight, and who hears what is said at one.
#include "tests/sim/rig/club.h"

#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"
#include "server/world/rooms.h"

#include <string.h>

static Bare *bare;
static ConnectionId ana, bo, cy, di;

static int open_club(void **state) {
    (void)state;
    bare = bare_create(REGISTRATION_OPEN);
    ana = club_join(bare, "Ana");
    bo = club_join(bare, "Bo");
    cy = club_join(bare, "Cy");
    di = club_join(bare, "Di");
    return 0;
}

static int close_club(void **state) {
    (void)state;
    bare_free(bare);
    return 0;
}

// How often the words have reached that player since the last look.
static int times_heard(ConnectionId who, const char *words) {
    int count = 0;
    for (const char *at = strstr(club_news(bare, who), words); at; at = strstr(at + 1, words)) {
        count++;
    }
    return count;
}

static void relate(ConnectionId who, const char *name, Relation relation) {
    club_call(bare, who, REQUEST(player_relate, {name, relation}));
}

static void befriend_ana_and_bo(void) {
    relate(ana, "Bo", RELATION_FRIEND);
    relate(bo, "Ana", RELATION_FRIEND);
}

static int ana_meets_a_creature(void) {
    bare_order(bare, REQUEST(admin_encounter, {.name = "Ana", .species = 1, .level = 2}));
    return number_at(club_call(bare, ana, REQUEST(battle_get, {0})), "id");
}

static void ana_chooses(Action action) {
    json_t *view = club_call(bare, ana, REQUEST(battle_get, {0}));
    club_call(bare, ana, REQUEST(battle_choose, {number_at(view, "id"), number_at(view, "turn"), {.action = action}}));
}

// Every way in must agree.
static bool can_watch_ana(ConnectionId who, int id) {
    json_t *profile = club_call(bare, who, REQUEST(player_profile, {.name = "Ana"}));
    bool is_shown = json_object_get(json_object_get(profile, "player"), "fight") != NULL;
    assert_int_equal(club_try(bare, who, REQUEST(watch_player, {"Ana"})) == NULL, is_shown);
    assert_int_equal(club_try(bare, who, REQUEST(watch_join, {id})) == NULL, is_shown);
    return is_shown;
}

static void put_ana_on_another_map(void) {
    Player *player = connections_find(bare->server, ana)->player;
    Place *place = &trainer_of(player)->place;
    *place = content_map(test_content(), place->map)->exits[0].to;
    rooms_enter(bare->server, player);
}

static void speak(ConnectionId who, Channel channel, const char *text) {
    club_call(bare, who, REQUEST(chat_say, {.text = text, .channel = channel}));
}

TEST(only_those_who_have_added_each_other_watch_a_wild_battle) {
    int id = ana_meets_a_creature();
    relate(cy, "Ana", RELATION_FRIEND);
    relate(ana, "Di", RELATION_FRIEND);
    befriend_ana_and_bo();
    assert_false(can_watch_ana(cy, id));
    assert_false(can_watch_ana(di, id));
    assert_true(can_watch_ana(bo, id));
    assert_int_equal(json_array_size(json_object_get(club_call(bare, bo, REQUEST(watch_list, {0})), "fights")), 0);
    club_news(bare, bo);
    ana_chooses(ACTION_RUN);
    const char *news = club_news(bare, bo);
    assert_contains(news, "watch.update");
    assert_lacks(news, "\"action\"");
    assert_int_equal(json_array_size(json_object_get(club_call(bare, ana, REQUEST(replay_list, {0})), "fights")), 0);
}

TEST(a_company_can_watch_until_it_parts) {
    club_call(bare, ana, REQUEST(company_invite, {"Bo"}));
    club_call(bare, bo, REQUEST(company_accept, {"Ana"}));
    int id = ana_meets_a_creature();
    assert_true(can_watch_ana(bo, id));
    club_call(bare, bo, REQUEST(company_leave, {0}));
    club_news(bare, bo);
    ana_chooses(ACTION_RUN);
    assert_int_equal(times_heard(bo, "watch.update"), 0);
}

TEST(keeping_private_sends_watchers_away_and_outlasts_a_restart) {
    int id = ana_meets_a_creature();
    befriend_ana_and_bo();
    assert_true(can_watch_ana(bo, id));
    club_call(bare, ana, REQUEST(watch_privacy, {true}));
    assert_int_equal(times_heard(bo, "watch.ended"), 1);
    bare_restart(bare, 0);
    ana = club_log_in(bare, "Ana");
    bo = club_log_in(bare, "Bo");
    assert_false(can_watch_ana(bo, id));
    club_call(bare, ana, REQUEST(watch_privacy, {false}));
    assert_true(can_watch_ana(bo, id));
}

TEST(a_dropped_friend_sees_and_hears_no_more) {
    int id = ana_meets_a_creature();
    befriend_ana_and_bo();
    assert_true(can_watch_ana(bo, id));
    relate(ana, "Bo", RELATION_NONE);
    speak(ana, CHANNEL_FIGHT, "alone at last");
    assert_int_equal(times_heard(bo, "alone at last"), 0);
    befriend_ana_and_bo();
    assert_true(can_watch_ana(bo, id));
    relate(ana, "Bo", RELATION_NONE);
    ana_chooses(ACTION_RUN);
    assert_int_equal(times_heard(bo, "watch.update"), 0);
}

TEST(watching_ends_when_the_friend_goes) {
    int id = ana_meets_a_creature();
    befriend_ana_and_bo();
    assert_true(can_watch_ana(bo, id));
    club_call(bare, ana, REQUEST(account_logout, {0}));
    assert_int_equal(times_heard(bo, "watch.ended"), 1);
    assert_non_null(club_try(bare, bo, REQUEST(chat_say, {.text = "Ana?", .channel = CHANNEL_FIGHT})));
}

TEST(a_muted_friends_nicknames_are_kept_from_a_watcher) {
    club_call(bare, ana, REQUEST(collection_rename, {club_leader(bare, ana), "Stinker"}));
    int id = ana_meets_a_creature();
    befriend_ana_and_bo();
    bare_order(bare, REQUEST(admin_mute, {.name = "Ana"}));
    assert_true(can_watch_ana(bo, id));
    assert_int_equal(times_heard(bo, "Stinker"), 0);
}

TEST(each_channel_reaches_its_own_and_nobody_twice) {
    static const struct {
        Channel channel;
        int ana, bo, cy, di;
    } cases[] = {{CHANNEL_MAP, 1, 1, 1, 1}, {CHANNEL_FIGHT, 1, 1, 1, 0}, {CHANNEL_TEAM, 1, 0, 0, 0}};
    club_call(bare, cy, REQUEST(watch_join, {club_challenge(bare, ana, bo)}));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        speak(ana, cases[i].channel, "gl hf");
        assert_int_equal(times_heard(ana, "gl hf"), cases[i].ana);
        assert_int_equal(times_heard(bo, "gl hf"), cases[i].bo);
        assert_int_equal(times_heard(cy, "gl hf"), cases[i].cy);
        assert_int_equal(times_heard(di, "gl hf"), cases[i].di);
    }
    assert_non_null(club_try(bare, cy, REQUEST(chat_say, {.text = "psst", .channel = CHANNEL_TEAM})));
    assert_non_null(club_try(bare, di, REQUEST(chat_say, {.text = "psst", .channel = CHANNEL_FIGHT})));
}

TEST(a_line_with_no_channel_reaches_a_fight_from_another_map_until_it_ends) {
    put_ana_on_another_map();
    club_call(bare, cy, REQUEST(watch_join, {club_challenge(bare, ana, bo)}));
    speak(ana, CHANNEL_MAP, "gl hf");
    assert_int_equal(times_heard(bo, "gl hf"), 1);
    assert_int_equal(times_heard(cy, "gl hf"), 1);
    assert_int_equal(times_heard(di, "gl hf"), 0);
    speak(cy, CHANNEL_MAP, "go on");
    assert_int_equal(times_heard(ana, "go on"), 1);
    club_forfeit(bare, ana);
    speak(ana, CHANNEL_MAP, "walking on");
    assert_int_equal(times_heard(bo, "walking on"), 0);
}

TEST(all_can_still_talk_when_it_is_over) {
    club_call(bare, cy, REQUEST(watch_join, {club_challenge(bare, ana, bo)}));
    club_forfeit(bare, ana);
    speak(cy, CHANNEL_FIGHT, "well fought");
    assert_int_equal(times_heard(ana, "well fought"), 1);
    speak(bo, CHANNEL_FIGHT, "good game");
    assert_int_equal(times_heard(cy, "good game"), 1);
    ana_meets_a_creature();
    speak(cy, CHANNEL_FIGHT, "once more");
    assert_int_equal(times_heard(ana, "once more"), 0);
    assert_int_equal(times_heard(bo, "once more"), 1);
}

TEST(a_block_holds_for_lines_and_emotes_in_a_fight) {
    club_call(bare, cy, REQUEST(watch_join, {club_challenge(bare, ana, bo)}));
    relate(bo, "Ana", RELATION_BLOCKED);
    speak(ana, CHANNEL_FIGHT, "*wave*");
    club_call(bare, ana, REQUEST(chat_emote, {.emote = EMOTE_WAVE}));
    assert_int_equal(times_heard(bo, "*wave*"), 0);
    assert_int_equal(times_heard(cy, "*wave*"), 2);
}

// Bo and Di each report Ana. Only Bo heard her.
TEST(a_line_of_a_private_fight_is_evidence_only_for_one_who_heard_it) {
    club_call(bare, ana, REQUEST(challenge_send, {.to = "Bo", .is_private = true}));
    club_call(bare, bo, REQUEST(challenge_accept, {.from = "Ana"}));
    speak(ana, CHANNEL_FIGHT, "you oaf");
    bare_order(bare, REQUEST(admin_role, {"Cy", ACCOUNT_MODERATOR}));
    const ConnectionId reporters[] = {di, bo};
    for (int i = 0; i < COUNT_OF(reporters); i++) {
        club_call(bare, reporters[i], REQUEST(player_report, {.name = "Ana", .reason = "Rude"}));
        json_t *reports = json_object_get(club_call(bare, cy, REQUEST(moderation_reports, {0})), "reports");
        club_call(bare, cy, REQUEST(moderation_report, {number_at(json_array_get(reports, 0), "id")}));
        assert_int_equal(times_heard(cy, "you oaf"), i);
    }
}

#define IN_CLUB(name) cmocka_unit_test_setup_teardown(name, open_club, close_club)

RUN_TESTS(IN_CLUB(only_those_who_have_added_each_other_watch_a_wild_battle),
          IN_CLUB(a_company_can_watch_until_it_parts),
          IN_CLUB(keeping_private_sends_watchers_away_and_outlasts_a_restart),
          IN_CLUB(a_dropped_friend_sees_and_hears_no_more), IN_CLUB(watching_ends_when_the_friend_goes),
          IN_CLUB(a_muted_friends_nicknames_are_kept_from_a_watcher),
          IN_CLUB(each_channel_reaches_its_own_and_nobody_twice),
          IN_CLUB(a_line_with_no_channel_reaches_a_fight_from_another_map_until_it_ends),
          IN_CLUB(all_can_still_talk_when_it_is_over), IN_CLUB(a_block_holds_for_lines_and_emotes_in_a_fight),
          IN_CLUB(a_line_of_a_private_fight_is_evidence_only_for_one_who_heard_it))
