// One address's wrong passwords and codes, by the account that each was for. Many people may share the address, so a
// mistake slows only its own account, and is forgiven once that account is got right. Only many mistakes that nobody
// puts right, which is what guessing looks like, slow the whole address.
#pragma once

#include <stdint.h>

enum {
    FREE_FAILURES_OF_ACCOUNT = 5,
    FREE_FAILURES_OF_ADDRESS = 30,
    FAILURE_WAIT_MS_MAX = 60 * 1000,
    FAILURES_FORGOTTEN_MS = 15 * 60 * 1000,
    FAILED_SUBJECTS_MAX = 64, // the waits let fewer than this gather before the oldest is forgotten
};

typedef int64_t Subject; // what was guessed at; the caller says which account each number means

typedef struct Failure {
    Subject subject;
    int count;
    int64_t last_ms;
} Failure;

// It starts zeroed.
typedef struct Failures {
    Failure *all; // owned, oldest first
    int count;
} Failures;

// How long to wait before another guess is judged: at that subject, or at any. Each doubles with every failure.
int failures_wait_for_subject_ms(const Failures *failures, Subject subject, int64_t now_ms);
int failures_wait_for_all_ms(const Failures *failures, int64_t now_ms);

void failures_note(Failures *failures, Subject subject, int64_t now_ms);
void failures_forgive(Failures *failures, Subject subject);
void failures_free(Failures *failures);
