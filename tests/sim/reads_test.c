// Reads that come back late, after commits which they did not see.
#include "server/runtime/players.h"
#include "tests/sim/rig/club.h"

enum { BO = 2 };

static Bare *bare;
static ConnectionId ana;

// Bo has an account, and is not in memory.
static void begin(void) {
    bare = bare_create(REGISTRATION_OPEN);
    ana = club_join(bare, "Ana");
    bare_leave(bare, club_join(bare, "Bo"));
    assert_null(players_find_id(bare->server, BO));
}

static StoreJob *next_job(StoreJobKind kind) {
    StoreJob *job = runtime_take_store_job(bare->server);
    assert_non_null(job);
    assert_int_equal(job->kind, kind);
    return job;
}

static void hand_back(StoreJob *job) {
    runtime_finish_store_job(bare->server, job, bare->server->now);
    bare_send(bare, 0, (Bytes){0});
}

// The store reads at once for Ana's call, and the server does not hear of it yet.
static StoreJob *read_for(const Request *request, StoreJobKind kind) {
    bare->holds_jobs = true;
    assert_null(bare_call(bare, ana, request));
    StoreJob *job = next_job(kind);
    store_run(bare->store, job);
    bare->holds_jobs = false;
    return job;
}

TEST(a_late_load_does_not_bring_back_an_old_copy) {
    begin();
    StoreJob *load = read_for(REQUEST(player_relate, {"Bo", RELATION_FRIEND}), JOB_LOAD);
    ConnectionId bo = club_log_in(bare, "Bo");
    club_call(bare, bo, REQUEST(player_relate, {"Ana", RELATION_BLOCKED}));
    bare_order(bare, REQUEST(admin_rename, {"Bo", "Cy"}));
    bare_leave(bare, bo);
    hand_back(load);
    assert_fits(bare_heard(bare, ana), "[1,1,{'message':'Cy has blocked you.'},'*']");
    assert_null(players_find_id(bare->server, BO));
    bare_free(bare);
}

TEST(a_deleted_name_can_be_taken_again_though_a_read_is_slow) {
    begin();
    StoreJob *inquiry = read_for(REQUEST(replay_list, {0}), JOB_INQUIRE);
    club_call(bare, club_log_in(bare, "Bo"), REQUEST(account_delete, {CLUB_PASSWORD}));
    ConnectionId bo = club_visit(bare);
    assert_null(bare_call(bare, bo, REQUEST(account_register, {.name = "Bo", .password = CLUB_PASSWORD})));
    hand_back(inquiry);
    assert_fits(json_at(bare_heard(bare, bo), "3"), "{'id':2,'has_trainer':false}");
    bare_free(bare);
}

// Starts a commit, and behind it an inquiry of Ana's.
static StoreJob *commit_then_inquire(void) {
    ConnectionId bo = club_log_in(bare, "Bo");
    bare->holds_jobs = true;
    assert_null(bare_call(bare, bo, REQUEST(player_relate, {"Ana", RELATION_FRIEND})));
    StoreJob *commit = next_job(JOB_COMMIT);
    assert_null(bare_call(bare, ana, REQUEST(replay_list, {0})));
    assert_null(runtime_take_store_job(bare->server));
    return commit;
}

TEST(an_inquiry_waits_for_the_batch_before_it) {
    begin();
    StoreJob *commit = commit_then_inquire();
    store_run(bare->store, commit);
    hand_back(commit);
    store_job_free(next_job(JOB_INQUIRE));
    bare_free(bare);
}

TEST(an_inquiry_goes_ahead_of_a_refused_batch_and_is_made_again_if_that_commits_first) {
    begin();
    StoreJob *commit = commit_then_inquire();
    commit->outcome = STORE_FULL;
    hand_back(commit);
    StoreJob *inquiry = next_job(JOB_INQUIRE);
    store_run(bare->store, inquiry);
    bare->now_ms += 1000;
    bare->holds_jobs = false;
    bare_send(bare, 0, (Bytes){0});
    bare->holds_jobs = true;
    hand_back(inquiry);
    store_job_free(next_job(JOB_INQUIRE));
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_late_load_does_not_bring_back_an_old_copy),
          cmocka_unit_test(a_deleted_name_can_be_taken_again_though_a_read_is_slow),
          cmocka_unit_test(an_inquiry_waits_for_the_batch_before_it),
          cmocka_unit_test(an_inquiry_goes_ahead_of_a_refused_batch_and_is_made_again_if_that_commits_first))
