// Moderation in a simulated world: under random faults, in races with the store, and against the clock.
#include "client/model/moderation/cautions.h"
#include "client/model/moderation/desk.h"
#include "server/runtime/players.h"
#include "server/social/transcripts.h"
#include "tests/sim/rig/club.h"
#include "tests/sim/rig/script.h"
#include "tests/sim/rig/weather.h"

#include <string.h>

enum { PLAYERS = 4, WARNINGS_SENT_MAX = 4096 };

// What the moderator was told had been done, and what the others were shown.
static struct {
    int warnings_sent;
    bool is_confirmed[WARNINGS_SENT_MAX];
    int times_shown[WARNINGS_SENT_MAX];
    int reports_made;
    int reports_closed;
} tally;

static void on_warned(Client *client, const Reply *reply) {
    (void)client;
    tally.is_confirmed[reply->tag] = reply->result != NULL;
}

static void on_counted(Client *client, const Reply *reply) {
    (void)client;
    *(reply->tag == METHOD_player_report ? &tally.reports_made : &tally.reports_closed) += reply->result != NULL;
}

static void moderate(Rig *rig, Client *client) {
    const ReportList *open = &client_desk(client)->open.list;
    const char *name = rig->devices[rng_between(&rig->rng, 1, PLAYERS - 1)].name;
    if (open->reports_count > 1) {
        calls_make(client, REQUEST(moderation_close, {open->reports[1].id, NULL}), on_counted, METHOD_moderation_close);
    } else if (rng_percent(&rig->rng, 30) && tally.warnings_sent < WARNINGS_SENT_MAX) {
        int number = tally.warnings_sent++;
        calls_make(client, REQUEST(moderation_warn, {name, say("%d", number).text}), on_warned, number);
    }
}

static void read_warnings(Client *client) {
    for (const KeptCaution *caution = NULL; (caution = cautions_next(client)); cautions_close_next(client)) {
        tally.times_shown[strtol(caution->text.text, NULL, 10)]++;
    }
}

// There, the rig's own players read whatever is left.
static bool was_read_in_the_calm(const Rig *rig, int number) {
    bool is_kept = false;
    for (int who = BRYN; who < PLAYERS; who++) {
        const Cautions *cautions = rig->devices[who].client->states[CLIENT_FEATURE_cautions];
        for (int i = 0; i < cautions->count; i++) {
            is_kept |= strtol(cautions->all[i].text.text, NULL, 10) == number;
        }
    }
    return is_kept;
}

static void act(Rig *rig, int who) {
    Client *client = rig_touch(rig, &rig->devices[who]);
    if (client->link.state != LINK_READY || client->link.calls.count > 0) {
        return;
    }
    if (who == ASH) {
        moderate(rig, client);
    } else if (rng_percent(&rig->rng, 1)) {
        calls_make(client, REQUEST(player_report, {rig->devices[1 + who % (PLAYERS - 1)].name, "rude"}), on_counted,
                   METHOD_player_report);
    } else if (rng_percent(&rig->rng, 30)) {
        read_warnings(client);
    }
}

TEST(through_crashes_each_warning_is_shown_once_and_no_report_is_lost) {
    Rig *rig = script_begin((uint64_t)test_setting("SIM_SEED", 1), PLAYERS);
    Runtime *server = host_touch(rig);
    Player *ash = players_find_id(server, script_stored(rig, ASH)->account.id);
    ash->account.is_moderator = true;
    players_save_account(server, ash);
    rig_run(rig, 1000);
    script_restart(rig);
    rig->wires.is_recording = false;
    for (int64_t end_ms = rig->now_ms + 200000; rig->now_ms < end_ms; weather_tick(rig)) {
        for (int who = 0; who < PLAYERS; who++) {
            act(rig, who);
        }
    }
    weather_clear(rig);
    int confirmed = 0;
    for (int number = 0; number < tally.warnings_sent; number++) {
        confirmed += tally.is_confirmed[number];
        bool was_shown = tally.times_shown[number] > 0 || was_read_in_the_calm(rig, number);
        REQUIRE(rig, was_shown == tally.is_confirmed[number] && tally.times_shown[number] <= 1,
                "Warning %d was shown %d times.", number, tally.times_shown[number]);
    }
    assert_int_equal(client_desk(rig->devices[ASH].client)->open.list.reports_count,
                     tally.reports_made - tally.reports_closed);
    assert_true(confirmed >= 100 && tally.reports_closed >= 10 && rig->sights.crashes >= 5);
    script_end(rig);
}

static void finish_job(Bare *bare, StoreJob *job) {
    store_run(bare->store, job);
    runtime_finish_store_job(bare->server, job, bare->server->now);
    bare_send(bare, 0, (Bytes){0});
}

// Starts a moderator's call, lets that many of its jobs run, and returns the next, which the store is slow over.
static StoreJob *stall(Bare *bare, ConnectionId moderator, const Request *request, int jobs_run) {
    bare->holds_jobs = true;
    assert_null(bare_call(bare, moderator, request));
    for (int i = 0; i < jobs_run; i++) {
        finish_job(bare, runtime_take_store_job(bare->server));
    }
    StoreJob *job = runtime_take_store_job(bare->server);
    assert_non_null(job);
    bare->holds_jobs = false;
    return job;
}

TEST(a_name_that_is_taken_while_a_rename_waits_stays_taken) {
    for (int jobs_run = 0; jobs_run < 3; jobs_run++) { // the player is read, then the name, then the player again
        Bare *bare = bare_create(REGISTRATION_OPEN);
        ConnectionId mia = club_join(bare, "Mia");
        bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_MODERATOR}));
        bare_leave(bare, club_join(bare, "Bo"));
        StoreJob *job = stall(bare, mia, REQUEST(moderation_rename, {"Bo", "Cy"}), jobs_run);
        bare_leave(bare, club_join(bare, "Cy"));
        finish_job(bare, job);
        assert_null(runtime_failure(bare->server));
        assert_fits(bare_heard(bare, mia), "[1,1,{'code':'name_taken'},'*']");
        bare_free(bare);
    }
}

TEST(a_call_that_is_under_way_ends_with_the_role) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId mia = club_join(bare, "Mia");
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_MODERATOR}));
    bare_leave(bare, club_join(bare, "Bo"));
    StoreJob *job = stall(bare, mia, REQUEST(moderation_ban, {.name = "Bo"}), 0);
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_PLAYER}));
    finish_job(bare, job);
    assert_fits(bare_heard(bare, mia), "[1,1,{'code':'not_allowed'},'*']");
    bare_free(bare);
}

TEST(half_an_hour_of_flooding_buries_nothing) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    char flood[CHAT_COLUMNS + 1] = "";
    memset(flood, 'x', CHAT_COLUMNS);
    club_call(bare, bo, REQUEST(chat_say, {.text = "an insult", .to = "Ana"}));
    int refusals = 0;
    for (int64_t end_ms = bare->now_ms + TRANSCRIPT_SURE_MS - 1000; bare->now_ms < end_ms; bare->now_ms += 2000) {
        refusals += club_try(bare, bo, REQUEST(chat_say, {.text = flood, .to = "Ana"})) != NULL;
    }
    assert_in_range(refusals, 500, 600);
    club_call(bare, ana, REQUEST(player_report, {"Bo", "rude"}));
    ConnectionId host = bare_visit(bare, &(Peer){.kind = PEER_ADMIN});
    assert_contains(json_text(bare_call(bare, host, REQUEST(admin_reports, {0}))), "an insult");
    bare_free(bare);
}

TEST(blocking_a_moderator_does_not_hide_a_player_from_them) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    ConnectionId mia = club_join(bare, "Mia");
    ConnectionId bo = club_join(bare, "Bo");
    bare_order(bare, REQUEST(admin_role, {"Mia", ACCOUNT_MODERATOR}));
    club_call(bare, bo, REQUEST(player_relate, {"Mia", RELATION_BLOCKED}));
    club_call(bare, bo, REQUEST(chat_say, {.text = "an insult"}));
    assert_contains(club_news(bare, mia), "an insult");
    assert_fits(club_call(bare, mia, REQUEST(player_online, {0})), "{'players':['*',{'activity':'walking'}]}");
    assert_non_null(club_try(bare, mia, REQUEST(challenge_send, {.to = "Bo"})));
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(blocking_a_moderator_does_not_hide_a_player_from_them),
          cmocka_unit_test(through_crashes_each_warning_is_shown_once_and_no_report_is_lost),
          cmocka_unit_test(a_name_that_is_taken_while_a_rename_waits_stays_taken),
          cmocka_unit_test(a_call_that_is_under_way_ends_with_the_role),
          cmocka_unit_test(half_an_hour_of_flooding_buries_nothing))
