#include "server/runtime/failures.h"

#include "common/base/memory.h"
#include "common/base/number.h"

#include <string.h>

static int count_of(const Failure *failure, int64_t now_ms) {
    return failure && now_ms - failure->last_ms < FAILURES_FORGOTTEN_MS ? failure->count : 0;
}

static Failure *find(const Failures *failures, Subject subject) {
    for (int i = 0; i < failures->count; i++) {
        if (failures->all[i].subject == subject) {
            return &failures->all[i];
        }
    }
    return NULL;
}

static int wait_ms(int excess, int64_t last_ms, int64_t now_ms) {
    enum { DOUBLINGS_MAX = 10 };
    int64_t due_ms = last_ms + int_min(1000 << int_min(excess, DOUBLINGS_MAX), FAILURE_WAIT_MS_MAX);
    return due_ms > now_ms ? (int)(due_ms - now_ms) : 0;
}

int failures_wait_for_subject_ms(const Failures *failures, Subject subject, int64_t now_ms) {
    const Failure *failure = find(failures, subject);
    int excess = count_of(failure, now_ms) - FREE_FAILURES_OF_ACCOUNT;
    return failure && excess >= 0 ? wait_ms(excess, failure->last_ms, now_ms) : 0;
}

// One person who has forgotten a password may try for ever, so the worst subject counts only for its free failures.
int failures_wait_for_all_ms(const Failures *failures, int64_t now_ms) {
    int total = 0;
    int worst = 0;
    for (int i = 0; i < failures->count; i++) {
        total += count_of(&failures->all[i], now_ms);
        worst = int_max(worst, count_of(&failures->all[i], now_ms));
    }
    int excess = total - int_max(0, worst - FREE_FAILURES_OF_ACCOUNT) - FREE_FAILURES_OF_ADDRESS;
    return excess >= 0 ? wait_ms(excess, failures->all[failures->count - 1].last_ms, now_ms) : 0;
}

static void drop(Failures *failures, Failure *failure) {
    memmove(failure, failure + 1, (size_t)(failures->all + --failures->count - failure) * sizeof *failure);
}

void failures_forgive(Failures *failures, Subject subject) {
    Failure *failure = find(failures, subject);
    if (failure) {
        drop(failures, failure);
    }
}

void failures_note(Failures *failures, Subject subject, int64_t now_ms) {
    enum { COUNT_MAX = 1000 };
    Failure failure = {subject, int_min(count_of(find(failures, subject), now_ms) + 1, COUNT_MAX), now_ms};
    failures_forgive(failures, subject);
    while (failures->count == FAILED_SUBJECTS_MAX || (failures->count > 0 && count_of(failures->all, now_ms) == 0)) {
        drop(failures, failures->all);
    }
    failures->all = memory_resize(failures->all, (size_t)failures->count + 1, sizeof failure);
    failures->all[failures->count++] = failure;
}

void failures_free(Failures *failures) {
    free(failures->all);
}
