#include "server/runtime/addresses.h"

#include "common/base/text.h"
#include "tests/support/test.h"

// One connection from the numbered address, which says how many failures were held against it.
static int visit(Addresses *addresses, int number, bool fails) {
    char text[PEER_ADDRESS_SIZE];
    text_format(text, sizeof text, "2001:db8:%x::1", number);
    KnownAddress *known = addresses_hold(addresses, text);
    int failures = known->failures.count;
    if (fails) {
        failures_note(&known->failures, 1, 0);
    }
    addresses_release(addresses, known, 0);
    return failures;
}

TEST(failures_from_ever_more_addresses_keep_only_the_latest_8192) {
    enum { KEPT = 8192, FLOOD = 3 * KEPT };
    Addresses addresses = {0};
    for (int number = 0; number < FLOOD; number++) {
        visit(&addresses, number, true);
    }
    assert_int_equal(HASH_COUNT(addresses.by_key), KEPT);
    assert_int_equal(visit(&addresses, FLOOD - KEPT - 1, false), 0);
    assert_int_equal(visit(&addresses, FLOOD - KEPT, false), 1);
    addresses_free(&addresses);
}

TEST(an_address_that_did_no_wrong_is_forgotten_with_its_last_connection) {
    Addresses addresses = {0};
    visit(&addresses, 1, false);
    assert_null(addresses.by_key);
}

RUN_TESTS(cmocka_unit_test(failures_from_ever_more_addresses_keep_only_the_latest_8192),
          cmocka_unit_test(an_address_that_did_no_wrong_is_forgotten_with_its_last_connection))
