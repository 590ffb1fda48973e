#include "server/social/transcripts.h"
#include "tests/support/test.h"

#include <string.h>

enum { TROLL = 1, VICTIM = 2, LINE_GAP_MS = 2000 };

static const char *longest_line(void) {
    static char line[CHAT_SIZE];
    return memset(line, 'x', sizeof line - 1);
}

// As chat does with limits on. Returns the wait.
static int speak(Transcripts *all, PlayerId speaker, const char *text, int64_t now_ms) {
    Transcript *transcript = transcripts_open(all, speaker);
    int wait_ms = transcript_make_room(all, transcript, text, now_ms);
    if (wait_ms == 0) {
        transcript_add(all, transcript, VICTIM, text, now_ms);
        transcripts_prune(all, now_ms);
    }
    return wait_ms;
}

static const char *oldest_of(const Transcripts *all, PlayerId speaker) {
    return transcripts_find(all, speaker)->lines[0].text;
}

TEST(a_flooder_waits_rather_than_push_a_line_out) {
    Transcripts all = {0};
    speak(&all, TROLL, "an insult", 0);
    int64_t now_ms = 0;
    while (speak(&all, TROLL, longest_line(), now_ms) == 0) {
        now_ms += LINE_GAP_MS;
    }
    assert_int_equal(speak(&all, TROLL, longest_line(), TRANSCRIPT_SURE_MS - 1), 1);
    assert_string_equal(oldest_of(&all, TROLL), "an insult");
    assert_true(all.bytes <= TRANSCRIPT_BYTES_MAX);
    assert_int_equal(speak(&all, TROLL, longest_line(), TRANSCRIPT_SURE_MS), 0);
    transcripts_free(&all);
}

TEST(someone_who_types_without_a_pause_never_waits) {
    Transcripts all = {0};
    for (int64_t now_ms = 0; now_ms < INT64_C(3) * TRANSCRIPT_SURE_MS; now_ms += LINE_GAP_MS) {
        assert_int_equal(speak(&all, TROLL, "120 words a minute ..", now_ms), 0);
    }
    transcripts_free(&all);
}

TEST(a_crowd_of_flooders_is_slowed_and_pushes_out_nothing_recent) {
    enum { FLOODERS = 1200, LINES_EACH = 100 };
    Transcripts all = {0};
    speak(&all, TROLL, "an insult", 0);
    for (int i = 0; i < FLOODERS * LINES_EACH; i++) {
        speak(&all, VICTIM + 1 + i % FLOODERS, longest_line(), i);
    }
    assert_in_range(all.bytes, TRANSCRIPTS_CROWDED_BYTES, TRANSCRIPTS_CROWDED_BYTES + TRANSCRIPT_BYTES_MAX);
    assert_int_equal(speak(&all, VICTIM, "I can still talk.", TRANSCRIPT_SURE_MS - 1), 0);
    assert_string_equal(oldest_of(&all, TROLL), "an insult");
    transcripts_prune(&all, INT64_C(2) * TRANSCRIPT_SURE_MS);
    assert_null(all.by_speaker);
    assert_int_equal(all.bytes, 0);
}

TEST(a_quiet_server_remembers_for_a_day) {
    Transcripts all = {0};
    speak(&all, TROLL, "an insult", 0);
    transcripts_prune(&all, TRANSCRIPT_KEPT_MS - 1);
    assert_string_equal(oldest_of(&all, TROLL), "an insult");
    transcripts_prune(&all, TRANSCRIPT_KEPT_MS + TRANSCRIPT_SURE_MS);
    assert_null(transcripts_find(&all, TROLL));
}

RUN_TESTS(cmocka_unit_test(a_flooder_waits_rather_than_push_a_line_out),
          cmocka_unit_test(someone_who_types_without_a_pause_never_waits),
          cmocka_unit_test(a_crowd_of_flooders_is_slowed_and_pushes_out_nothing_recent),
          cmocka_unit_test(a_quiet_server_remembers_for_a_day))
