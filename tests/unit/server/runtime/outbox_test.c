#include "server/runtime/outbox.h"

#include "tests/support/test.h"

#include <string.h>

static void add(Outbox *outbox, const char *text, bool must_wait) {
    buffer_append(&outbox->bytes, bytes_of_text(text));
    outbox->must_wait |= must_wait;
}

// Ends a turn of the loop, and expects exactly `sent` to leave.
static void expect_sent(Outbox *outbox, BatchNumber newest, BatchNumber committed, const char *sent) {
    outbox_settle(outbox, newest, committed);
    assert_int_equal(outbox->released, strlen(sent));
    assert_memory_equal(outbox->bytes.data, sent, strlen(sent));
    outbox_drop_released(outbox);
}

TEST(nothing_waits_when_all_is_committed_or_it_reveals_nothing) {
    Outbox outbox = {0};
    add(&outbox, "read", true);
    expect_sent(&outbox, 3, 3, "read");
    add(&outbox, "ping", false);
    expect_sent(&outbox, 4, 3, "ping");
    buffer_free(&outbox.bytes);
}

TEST(each_message_waits_for_its_own_batch_and_for_those_ahead_of_it) {
    Outbox outbox = {0};
    add(&outbox, "first", true);
    expect_sent(&outbox, 1, 0, "");
    add(&outbox, " ping", false);
    expect_sent(&outbox, 2, 0, "");
    add(&outbox, "second", true);
    expect_sent(&outbox, 2, 0, "");
    add(&outbox, " too", true);
    expect_sent(&outbox, 2, 0, "");
    add(&outbox, "third", true);
    expect_sent(&outbox, 3, 1, "first ping");
    expect_sent(&outbox, 3, 2, "second too");
    expect_sent(&outbox, 3, 3, "third");
    buffer_free(&outbox.bytes);
}

TEST(a_notice_overtakes_what_is_held_and_releases_none_of_it) {
    Outbox outbox = {0};
    add(&outbox, "free ", false);
    outbox_settle(&outbox, 0, 0);
    add(&outbox, "held", true);
    outbox_settle(&outbox, 1, 0);
    add(&outbox, "unsealed", true);
    outbox_overtake(&outbox, bytes_of_text("notice"));
    expect_sent(&outbox, 2, 0, "free notice");
    expect_sent(&outbox, 2, 1, "held");
    expect_sent(&outbox, 2, 2, "unsealed");
    buffer_free(&outbox.bytes);
}

RUN_TESTS(cmocka_unit_test(nothing_waits_when_all_is_committed_or_it_reveals_nothing),
          cmocka_unit_test(each_message_waits_for_its_own_batch_and_for_those_ahead_of_it),
          cmocka_unit_test(a_notice_overtakes_what_is_held_and_releases_none_of_it))
