// The threads that hash passwords, and their bounds.
#include "server/io/hashing.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/support/test.h"

static PasswordJob last_finished;
static int finished_count;

static void on_finished(uv_loop_t *loop, PasswordJob *job) {
    (void)loop;
    assert_int_equal(job->outcome, PASSWORD_OK);
    last_finished = *job;
    finished_count++;
    password_job_free(job);
}

// `hash` is NULL to make one.
static void add(Hashing *hashing, int memory_kib, const char *hash) {
    PasswordJob *job = NEW(PasswordJob);
    *job = (PasswordJob){.task = hash ? PASSWORD_VERIFY : PASSWORD_HASH, .memory_kib = memory_kib, .password = "wick"};
    text_copy(job->hash, sizeof job->hash, hash ? hash : "");
    assert_true(hashing_make_room(hashing));
    hashing_add(hashing, job);
}

static int finish_running(void) {
    finished_count = 0;
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return finished_count;
}

TEST(hashes_run_together_only_within_both_limits) {
    Hashing hashing;
    hashing_open(&hashing, uv_default_loop(), (HashingLimits){.at_once = 3, .memory_kib = 64}, on_finished);
    for (int i = 0; i < 3; i++) {
        add(&hashing, 8, NULL);
    }
    assert_false(hashing_make_room(&hashing));
    assert_int_equal(finish_running(), 3);

    add(&hashing, 128, NULL); // too large to share, but not refused
    assert_int_equal(finish_running(), 1);

    add(&hashing, 8, NULL);
    add(&hashing, 8, last_finished.hash); // what counts is the stored hash's own cost
    assert_false(hashing_make_room(&hashing));
    assert_int_equal(finish_running(), 1);
    assert_true(hashing_make_room(&hashing));
    assert_int_equal(finish_running(), 1);

    add(&hashing, 64, NULL);
    add(&hashing, 64, NULL);
    hashing_close(&hashing);
    assert_int_equal(finish_running(), 0);
}

static uv_barrier_t meeting;

static void meet(WorkItem *work) {
    (void)work;
    uv_barrier_wait(&meeting);
}

static void count_finished(WorkItem *work, bool is_wanted) {
    (void)work;
    finished_count += is_wanted;
}

TEST(workers_run_side_by_side) {
    WorkItem works[WORKERS_MAX];
    Workers *workers = workers_create(uv_default_loop(), WORKERS_MAX);
    assert_int_equal(uv_barrier_init(&meeting, WORKERS_MAX), 0);
    for (int i = 0; i < WORKERS_MAX; i++) {
        works[i] = (WorkItem){.run = meet, .finish = count_finished};
        workers_add(workers, &works[i]);
    }
    assert_int_equal(finish_running(), WORKERS_MAX);
    uv_barrier_destroy(&meeting);
    workers_close(workers);
    finish_running();
}

RUN_TESTS(cmocka_unit_test(hashes_run_together_only_within_both_limits), cmocka_unit_test(workers_run_side_by_side))
