#include "client/bot/conform/exam.h"

#include <inttypes.h>

static void tidy_up(Exam *exam) {
    while (exam->probe_count > 0) {
        socket_close(&exam->probes[--exam->probe_count].socket);
    }
    arena_free(&exam->arena);
    buffer_free(&exam->draft);
    unpacker_free(&exam->unpacker);
    exam->unpacker = (Unpacker){0};
}

Outcome exam_try(Exam *exam, CheckFunction *check) {
    exam->outcome = OUTCOME_PASSED;
    exam->bytes_received = 0;
    exam->deadline_ms = socket_now_ms() + CHECK_MS_MAX;
    if (setjmp(exam->way_out) == 0) {
        check(exam);
    }
    tidy_up(exam);
    return exam->outcome;
}

void exam_stop(Exam *exam, Outcome outcome, const char *format, ...) {
    Problem why; // the arguments may quote the last one
    va_list values;
    va_start(values, format);
    text_format_list(why.text, sizeof why.text, format, values);
    va_end(values);
    exam->why = why;
    exam->outcome = outcome;
    longjmp(exam->way_out, 1);
}

void expect_number(Exam *exam, const char *what, int64_t found, int64_t expected) {
    EXPECT(exam, found == expected, "%s is %" PRId64 ", not %" PRId64 ".", what, found, expected);
}

void expect_text(Exam *exam, const char *what, const char *found, const char *expected) {
    EXPECT(exam, text_equal(found, expected), "%s is '%s', not '%s'.", what, found, expected);
}

void expect_between(Exam *exam, const char *what, int found, int lowest, int highest) {
    EXPECT(exam, found >= lowest && found <= highest, "%s is %d, not from %d to %d.", what, found, lowest, highest);
}

int64_t exam_step_deadline(const Exam *exam) {
    int64_t deadline_ms = socket_now_ms() + exam->timeout_ms;
    return deadline_ms < exam->deadline_ms ? deadline_ms : exam->deadline_ms;
}

const char *exam_invitation(const Exam *exam) {
    return exam->invitation ? exam->invitation : address_secret_for(&exam->address, exam->is_plain);
}

Bytes exam_keep(Exam *exam, Bytes bytes) {
    return (Bytes){(const uint8_t *)arena_text(&exam->arena, (const char *)bytes.data, bytes.length), bytes.length};
}

const char *exam_fresh_op(Exam *exam) {
    enum { OP_SIZE = 17 };
    char *op = arena_zeroed(&exam->arena, OP_SIZE);
    text_format(op, OP_SIZE, "%016" PRIx64, rng_next(&exam->rng));
    return op;
}
