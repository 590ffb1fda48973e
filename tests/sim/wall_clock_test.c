// A wall clock that is wrong for a while must delete nothing.
#include "common/ladder/standings.h"
#include "server/runtime/trusted_time.h"
#include "tests/sim/rig/bare.h"

static const int64_t DECADE_S = INT64_C(3650) * DAY_S;

// Makes a commit, and so a sweep, after that long. Returns the audit log.
static const char *audit_after(Bare *bare, int64_t span_ms) {
    bare->now_ms += span_ms;
    bare_order(bare, REQUEST(admin_note, {"later"}));
    return text_at(bare_call(bare, bare_visit(bare, &(Peer){.kind = PEER_ADMIN}), REQUEST(admin_audit, {0})), "3.text");
}

static Bare *start_with_an_entry(void) {
    Bare *bare = bare_create(REGISTRATION_OPEN);
    bare_order(bare, REQUEST(admin_note, {"first"}));
    return bare;
}

TEST(a_leap_that_passes_deletes_nothing) {
    Bare *bare = start_with_an_entry();
    bare->clock_error_s = DECADE_S;
    assert_contains(audit_after(bare, 2000), "first");
    assert_contains(audit_after(bare, TRUSTED_AFTER_MS - 1000), "first");
    bare->clock_error_s = 0;
    assert_contains(audit_after(bare, 2000), "first");
    bare->clock_error_s = DECADE_S;
    assert_contains(audit_after(bare, 2000), "first");
    bare_free(bare);
}

TEST(nor_does_one_at_the_start) {
    Bare *bare = start_with_an_entry();
    bare->clock_error_s = DECADE_S;
    bare_restart(bare, 0);
    assert_contains(audit_after(bare, 2000), "first");
    bare_free(bare);
}

TEST(a_leap_that_lasts_is_believed) {
    Bare *bare = start_with_an_entry();
    bare->clock_error_s = DECADE_S;
    audit_after(bare, 2000);
    assert_lacks(audit_after(bare, TRUSTED_AFTER_MS), "first");
    bare_free(bare);
}

// To a server, the time that it was stopped for is a leap, and a solo game may never run for an hour at once.
TEST(the_hour_adds_up_over_short_runs) {
    Bare *bare = start_with_an_entry();
    bare->clock_error_s = DECADE_S;
    for (int run = 0; run < 3; run++) {
        bare_restart(bare, 0);
        assert_contains(audit_after(bare, TRUSTED_AFTER_MS / 4), "first");
    }
    bare_restart(bare, 0);
    assert_lacks(audit_after(bare, TRUSTED_AFTER_MS / 4), "first");
    bare_free(bare);
}

RUN_TESTS(cmocka_unit_test(the_hour_adds_up_over_short_runs), cmocka_unit_test(a_leap_that_passes_deletes_nothing),
          cmocka_unit_test(nor_does_one_at_the_start), cmocka_unit_test(a_leap_that_lasts_is_believed))
