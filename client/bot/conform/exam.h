// One run of the conformance checks against a server.
//
// A check is a plain function that stops at its first failure, by a jump back to exam_try. So it owns nothing: its
// connections and all that it is handed belong to the Exam, and last until the check ends.
#pragma once

#include "client/bot/conform/socket.h"
#include "common/base/memory.h"
#include "proto/rpc.h"

#include <setjmp.h>

enum {
    PROBES_MAX = 8,                     // connections of one check
    HEARD_MAX = 256,                    // events kept for one connection; the oldest give way
    CHECK_BYTES_MAX = 32 * 1024 * 1024, // of frames received in one check
    CHECK_MS_MAX = 3 * 60 * 1000,
    TIMEOUTS_MAX = 3, // after which the server is taken to be stuck
};

typedef enum Outcome { OUTCOME_PASSED, OUTCOME_FAILED, OUTCOME_SKIPPED, OUTCOME_ABORTED } Outcome;

// A throw-away account, which is registered when a check first needs it.
typedef enum Who { ANA, BO, CY, WHO_COUNT } Who;

typedef struct TestAccount {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    char token[TYPED_BYTES_MAX + 1]; // empty without an account
    bool may_exist;                  // registering was asked for, whatever came back
} TestAccount;

typedef struct Exam Exam;

// A connection to the server; see probe.h.
typedef struct Probe {
    Exam *exam;
    Socket socket;
    bool has_ended;
    CallId last_id;
    const char *name;     // of its account, once it has logged in
    const char *token;    // likewise
    Bytes last_sent;      // to send again after a move
    const char *moved_to; // while it has yet to go there
    int moves;
    const Event *heard[HEARD_MAX];
    int heard_count;
} Probe;

struct Exam {
    Address address; // the first key that the server shows is pinned here
    bool is_plain;
    const char *invitation; // borrowed; may be NULL
    Credentials moderator;  // borrowed; its name may be NULL
    int timeout_ms;
    Rng rng;
    TestAccount accounts[WHO_COUNT];
    int timeouts;

    // These are for the check under way.
    Probe probes[PROBES_MAX];
    int probe_count;
    Arena arena;
    Buffer draft; // for building what is sent
    Unpacker unpacker;
    size_t bytes_received;
    int64_t deadline_ms;
    jmp_buf way_out;
    Outcome outcome;
    Problem why; // may quote the server, so defuse it
};

typedef void CheckFunction(Exam *exam);

// Runs a check, and closes its connections. Unless it passed, `exam->why` explains.
Outcome exam_try(Exam *exam, CheckFunction *check);

// Ends the check. The second does so, as a failure, unless `holds`.
_Noreturn void exam_stop(Exam *exam, Outcome outcome, const char *format, ...) __attribute__((format(printf, 3, 4)));
#define EXPECT(exam, holds, ...) ((holds) ? (void)0 : exam_stop(exam, OUTCOME_FAILED, __VA_ARGS__))

// Each fails with "`what` is X, not Y".
void expect_number(Exam *exam, const char *what, int64_t found, int64_t expected);
void expect_text(Exam *exam, const char *what, const char *found, const char *expected);
void expect_between(Exam *exam, const char *what, int found, int lowest, int highest);

// When a wait that begins now must end.
int64_t exam_step_deadline(const Exam *exam);

// What to register with: the code, or else the address's secret, or NULL. Ask once connected.
const char *exam_invitation(const Exam *exam);

// A copy that lasts until the check ends.
Bytes exam_keep(Exam *exam, Bytes bytes);

// Text that no other run has used.
const char *exam_fresh_op(Exam *exam);
