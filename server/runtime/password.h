// Argon2id work, as a job that runs off the loop because it takes a tenth of a second.
#pragma once

#include "server/runtime/account.h"

enum { PASSWORD_CHARACTERS_MIN = 6 };

// How many may wait, while limits are on.
enum {
    PASSWORD_JOBS_MAX = 256,
    PASSWORD_JOBS_SHARED = 128, // the other places are kept for addresses that have none waiting
    PASSWORD_JOBS_PER_ADDRESS = 64,
};

typedef enum PasswordTask { PASSWORD_HASH, PASSWORD_VERIFY } PasswordTask;

typedef enum PasswordOutcome { PASSWORD_NO_MEMORY, PASSWORD_WRONG, PASSWORD_OK } PasswordOutcome;

typedef struct PasswordJob {
    struct PasswordJob *prev, *next;
    uint64_t waiter; // the connection that is parked on it, which may be gone by the end
    PasswordTask task;
    int rank; // how many from its address were waiting before it
    int memory_kib;
    char password[PASSWORD_SIZE];
    char hash[PASSWORD_HASH_SIZE]; // made, or checked against
    PasswordOutcome outcome;
} PasswordJob;

// What running it will take. A stored hash keeps the cost that it was made with.
int password_job_memory_kib(const PasswordJob *job);

// Safe on any thread. It wipes the password.
void password_job_run(PasswordJob *job);
void password_job_free(PasswordJob *job);
