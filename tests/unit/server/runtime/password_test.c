#include "server/runtime/password.h"

#include "tests/support/test.h"

#include <sodium.h>
#include <sys/resource.h>

static PasswordOutcome verify(const char *hash, const char *password) {
    PasswordJob job = {.task = PASSWORD_VERIFY};
    text_copy(job.hash, sizeof job.hash, hash);
    text_copy(job.password, sizeof job.password, password);
    password_job_run(&job);
    return job.outcome;
}

TEST(a_hash_takes_its_own_password_alone) {
    assert_true(sodium_init() >= 0);
    PasswordJob job = {.task = PASSWORD_HASH, .memory_kib = 8, .password = "caf\u00e9 noir"};
    password_job_run(&job);
    assert_int_equal(job.outcome, PASSWORD_OK);
    assert_int_equal(verify(job.hash, "cafe\u0301 noir"), PASSWORD_OK);
    assert_int_equal(verify(job.hash, "cafe noir"), PASSWORD_WRONG);
    assert_int_equal(verify("$argon2id$v=19$m=8,t=2,p=1$cut", "caf\u00e9 noir"), PASSWORD_WRONG);
}

TEST(want_of_memory_is_no_wrong_password) {
    PasswordJob job = {.task = PASSWORD_HASH, .memory_kib = 4096, .password = "correct horse"};
    password_job_run(&job);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(verify(job.hash, "correct horse"), PASSWORD_OK); // so that the small allocations are at hand
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max}), 0);
    PasswordOutcome outcome = verify(job.hash, "correct horse");
    assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(outcome, PASSWORD_NO_MEMORY);
}

RUN_TESTS(cmocka_unit_test(a_hash_takes_its_own_password_alone), cmocka_unit_test(want_of_memory_is_no_wrong_password))
