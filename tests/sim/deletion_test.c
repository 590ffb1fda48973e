// What deleting an account ends, and what it does not, under the default settings.
#include "server/contacts/contacts.h"
#include "tests/sim/rig/club.h"

#define DAY_MS INT64_C(86400000)
#define assert_error(error, code) assert_fits(error, "{'code':'%s'}", code)

static Bare *bare;
static ConnectionId ana, troll;

static void begin(void) {
    bare = bare_create(REGISTRATION_OPEN);
    ana = club_join(bare, "Ana");
    troll = club_join(bare, "Troll");
}

static void troll_deletes(void) {
    club_call(bare, troll, REQUEST(account_delete, {CLUB_PASSWORD}));
}

static void restart(void) {
    bare_restart(bare, 0);
    bare->server->settings.registration = POLICY_OPEN;
    ana = club_log_in(bare, "Ana");
}

static json_t *stranger_takes(const char *name) {
    return club_try(bare, club_visit(bare), REQUEST(account_register, {.name = name, .password = "another one"}));
}

static json_t *troll_whispers(void) {
    return club_try(bare, troll, REQUEST(chat_say, {.text = "Back again", .to = "Ana"}));
}

TEST(a_mute_and_a_block_come_back_with_the_name) {
    for (int variant = 0; variant < 4; variant++) {
        begin();
        club_call(bare, ana, REQUEST(player_relate, {"Troll", RELATION_BLOCKED}));
        bare_order(bare, REQUEST(admin_mute, {.name = "Troll"}));
        troll_deletes();
        if (variant % 2 == 1) {
            restart();
        }
        bare->server->settings.limits_enabled = variant < 2;
        assert_error(stranger_takes("troll"), "name_taken");
        troll = club_join(bare, "TROLL");
        assert_error(troll_whispers(), "muted");
        bare_order(bare, REQUEST(admin_unmute, {.name = "Troll"}));
        assert_fits(troll_whispers(), "{'message':'Ana has blocked you.'}");
        assert_fits(club_call(bare, troll, REQUEST(trainer_get, {0})), "{'name':'TROLL','owned':1}");
        bare_free(bare);
    }
}

TEST(one_who_deletes_first_can_still_be_reported_blocked_and_banned) {
    begin();
    club_call(bare, troll, REQUEST(chat_say, {.text = "You smell", .to = "Ana"}));
    troll_deletes();
    assert_error(club_try(bare, ana, REQUEST(player_profile, {.name = "Troll"})), "not_found");
    assert_fits(club_call(bare, ana, REQUEST(player_profile, {"Troll", true})), "{'player':{'deleted':true}}");
    assert_error(club_try(bare, ana, REQUEST(player_relate, {"Troll", RELATION_FRIEND})), "not_found");
    club_call(bare, ana, REQUEST(player_report, {.name = "Troll", .reason = "Rude"}));
    club_call(bare, ana, REQUEST(player_relate, {"Troll", RELATION_BLOCKED}));
    ConnectionId host = bare_visit(bare, &(Peer){.kind = PEER_ADMIN});
    assert_contains(json_text(club_call(bare, host, REQUEST(admin_reports, {0}))), "You smell");
    bare_order(bare, REQUEST(admin_ban, {.name = "Troll", .length_s = 60}));
    assert_error(
        club_try(bare, club_visit(bare), REQUEST(account_register, {.name = "Troll", .password = CLUB_PASSWORD})),
        "banned");
    assert_fits(club_call(bare, host, REQUEST(admin_status, {0})), "{'accounts':1}");
    assert_error(club_try(bare, host, REQUEST(admin_rename, {"Ana", "troll"})), "name_taken");
    bare->now_ms += 60000;
    troll = club_join(bare, "Troll");
    assert_error(troll_whispers(), "not_allowed");
    assert_fits(club_call(bare, host, REQUEST(admin_status, {0})), "{'accounts':2}");
    bare_free(bare);
}

static int count_rows(const RecordQuery *query) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    int count = reader_all(&(StoreReader){bare->store, job}, query, (Bindings){0}).count;
    store_job_free(job);
    return count;
}

TEST(the_hold_ends_after_thirty_days_and_leaves_nothing) {
    static const RecordQuery deleted = {&Account_record, "id = 2", NULL};
    static const RecordQuery contacts = {&Contact_record, "true", NULL};
    begin();
    club_call(bare, ana, REQUEST(player_relate, {"Troll", RELATION_BLOCKED}));
    bare_order(bare, REQUEST(admin_mute, {.name = "Troll"}));
    troll_deletes();
    bare->now_ms += 30 * DAY_MS - 2000;
    assert_error(stranger_takes("Troll"), "name_taken");
    assert_int_equal(count_rows(&deleted) + count_rows(&contacts), 2);
    bare->now_ms += 2000;
    troll = club_join(bare, "Troll");
    assert_null(troll_whispers());
    assert_int_equal(count_rows(&deleted) + count_rows(&contacts), 0);
    bare_free(bare);
}

static ConnectionId visit_as(const char *unix_name) {
    Peer peer = {.kind = PEER_UNIX, .unix_user = 1000 + unix_name[0]};
    text_copy(peer.unix_name, sizeof peer.unix_name, unix_name);
    return bare_visit(bare, &peer);
}

TEST(a_unix_user_can_start_again_under_the_same_name) {
    begin();
    ConnectionId di = visit_as("di");
    club_call(bare, di, REQUEST(account_local, {0}));
    club_call(bare, di, REQUEST(trainer_create, {.rival = "Rook"}));
    club_call(bare, di, REQUEST(account_delete, {0}));
    assert_error(club_try(bare, visit_as("ed"), REQUEST(account_local, {.name = "di"})), "name_taken");
    assert_error(stranger_takes("di"), "name_taken");
    assert_error(club_try(bare, visit_as("di"), REQUEST(account_local, {.existing_only = true})), "not_found");
    assert_fits(club_call(bare, visit_as("di"), REQUEST(account_local, {0})), "{'name':'di','has_trainer':false}");
    bare_free(bare);
}

static void expect_no_troll(ConnectionId id, const Request *request) {
    const char *result = json_text(club_call(bare, id, request));
    assert_lacks(result, "Troll");
    assert_lacks(result, "Stinker");
    assert_contains(result, "Someone");
}

TEST(the_name_goes_from_creatures_replays_last_fights_and_beacons) {
    for (int is_away = 0; is_away < 2; is_away++) {
        begin();
        TradeOffer offer = {"Ana", club_leader(bare, troll), club_leader(bare, ana)};
        club_call(bare, ana,
                  REQUEST(trade_accept, {number_at(club_call(bare, troll, REQUEST(trade_offer, offer)), "id")}));
        club_call(bare, troll, REQUEST(collection_rename, {club_leader(bare, troll), "Stinker"}));
        club_post_guard(bare, troll);
        int duel = club_pair(bare, ana, troll);
        club_forfeit(bare, ana);
        int battle = club_challenge(bare, troll, ana);
        club_forfeit(bare, troll);
        club_call(bare, troll, REQUEST(battle_rival, {0})); // so he has left the fight that Ana still has
        club_forfeit(bare, troll);
        if (is_away) {
            bare_leave(bare, ana);
        }
        troll_deletes();
        for (int run = is_away; run < 2; run++) {
            if (run == 1) {
                restart();
            }
            expect_no_troll(ana, REQUEST(collection_list, {0}));
            expect_no_troll(ana, REQUEST(replay_list, {0}));
            expect_no_troll(ana, REQUEST(replay_get, {duel}));
            expect_no_troll(ana, REQUEST(replay_get, {battle}));
            expect_no_troll(ana, REQUEST(battle_get, {0}));
            expect_no_troll(ana, REQUEST(world_journal, {0}));
        }
        troll = club_join(bare, "Troll");
        assert_fits(club_call(bare, troll, REQUEST(replay_list, {0})), "{'fights':[]}");
        assert_lacks(club_news(bare, troll), "guard.digest");
        bare_free(bare);
    }
}

RUN_TESTS(cmocka_unit_test(a_mute_and_a_block_come_back_with_the_name),
          cmocka_unit_test(one_who_deletes_first_can_still_be_reported_blocked_and_banned),
          cmocka_unit_test(the_hold_ends_after_thirty_days_and_leaves_nothing),
          cmocka_unit_test(a_unix_user_can_start_again_under_the_same_name),
          cmocka_unit_test(the_name_goes_from_creatures_replays_last_fights_and_beacons))
