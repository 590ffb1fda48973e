// A long history. Lists read only its end, and sweeps delete it a little at a time until nothing expired is left.
#include "common/ladder/standings.h"
#include "server/contacts/contacts.h"
#include "server/runtime/commits.h"
#include "server/watching/records.h"
#include "tests/sim/rig/club.h"

static Bare *bare;

static int count_rows(const RecordType *type) {
    static const RecordQuery all[] = {{&Frame_record, "true", NULL},
                                      {&ReplayHead_record, "true", NULL},
                                      {&Contact_record, "true", NULL},
                                      {&Account_record, "true", NULL}};
    const RecordQuery *query = all;
    while (query->type != type) {
        query++;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    int count = reader_all(&(StoreReader){bare->store, job}, query, (Bindings){0}).count;
    store_job_free(job);
    return count;
}

static void commit(StoreJob *job) {
    store_run(bare->store, job);
    assert_int_equal(job->outcome, STORE_OK);
    store_job_free(job);
}

static void pass_ms(int64_t ms) {
    bare->now_ms += ms;
    bare_send(bare, 0, (Bytes){0});
}

static void put_replay(StoreJob *job, ReplayHead head, int64_t frame_id) {
    head.first_frame = head.last_frame = frame_id;
    batch_put(job, RECORD_OF(Frame, &(Frame){frame_id, 0, head.ended_s, {(const uint8_t *)"-", 1}}));
    batch_put(job, RECORD_OF(ReplayHead, &head));
}

TEST(a_backlog_of_frames_goes_in_small_steps_whatever_gaps_their_ids_have) {
    enum { STEPS = 3, EXPIRED = STEPS * SWEEP_ROWS + 7, KEPT = 5, GAP = 1000000 };
    bare = bare_create(REGISTRATION_OPEN);
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (int64_t i = 1; i <= EXPIRED + KEPT; i++) {
        put_replay(job, (ReplayHead){.id = i, .ended_s = i <= EXPIRED ? 1 : bare->server->now.wall_s}, i * GAP);
    }
    commit(job);
    club_join(bare, "Ana"); // a commit, and so a sweep
    int left = count_rows(&Frame_record);
    assert_in_range(left, KEPT + SWEEP_ROWS, EXPIRED + KEPT - SWEEP_ROWS);
    while (left > KEPT) {
        pass_ms(BACKLOG_GAP_MS);
        left = left - SWEEP_ROWS > KEPT ? left - SWEEP_ROWS : KEPT;
        assert_int_equal(count_rows(&Frame_record), left);
        assert_int_equal(count_rows(&ReplayHead_record), left);
    }
    BatchNumber committed = bare->server->commits->committed;
    pass_ms(SWEEP_GAP_MS);
    assert_int_equal(bare->server->commits->committed, committed);
    bare_free(bare);
}

TEST(a_lapsed_account_goes_after_the_last_of_many_blocks) {
    bare = bare_create(REGISTRATION_OPEN);
    club_call(bare, club_join(bare, "Troll"), REQUEST(account_delete, {CLUB_PASSWORD}));
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (int i = 0; i <= SWEEP_ROWS; i++) {
        batch_put(job, RECORD_OF(Contact, &(Contact){100 + i, 100 + i, 1, "Troll", RELATION_BLOCKED}));
    }
    commit(job);
    pass_ms(INT64_C(31) * DAY_S * 1000);
    assert_int_equal(count_rows(&Contact_record), 1);
    assert_int_equal(count_rows(&Account_record), 1);
    pass_ms(BACKLOG_GAP_MS);
    assert_int_equal(count_rows(&Contact_record) + count_rows(&Account_record), 0);
    bare_free(bare);
}

// Ana has each seat in turn. Every third replay is private, and later ones have lower ids.
TEST(the_list_of_replays_is_the_latest_from_every_seat) {
    enum { REPLAYS = 900 };
    bare = bare_create(REGISTRATION_OPEN);
    ConnectionId ana = club_join(bare, "Ana");
    ConnectionId bo = club_join(bare, "Bo");
    StoreJob *job = store_job_create(JOB_COMMIT);
    for (int id = 1; id <= REPLAYS; id++) {
        ReplayHead head = {.id = id, .is_private = id % 3 == 0, .ended_s = bare->server->now.wall_s - id};
        ReplaySeat *seats[] = {&head.first, &head.second, &head.first_mate, &head.second_mate};
        *seats[id % COUNT_OF(seats)] = (ReplaySeat){1, "Ana", 0};
        put_replay(job, head, id);
    }
    commit(job);
    json_t *own = json_at(club_call(bare, ana, REQUEST(replay_list, {0})), "fights");
    json_t *shown = json_at(club_call(bare, bo, REQUEST(replay_list, {.name = "Ana"})), "fights");
    assert_int_equal(json_array_size(own), LISTED_MAX);
    assert_int_equal(json_array_size(shown), LISTED_MAX);
    for (int i = 0; i < LISTED_MAX; i++) {
        assert_int_equal(number_at(json_array_get(own, (size_t)i), "id"), i + 1);
        assert_int_equal(number_at(json_array_get(shown, (size_t)i), "id"), i + 1 + i / 2);
    }
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(a_backlog_of_frames_goes_in_small_steps_whatever_gaps_their_ids_have),
          cmocka_unit_test(a_lapsed_account_goes_after_the_last_of_many_blocks),
          cmocka_unit_test(the_list_of_replays_is_the_latest_from_every_seat))
