// A throw-away PostgreSQL, as a child process on a temporary folder. It listens only on a socket in that folder.
#pragma once

#include "proto/net/paths.h"
#include "tests/harness/process.h"

typedef struct TestPostgres {
    Path folder; // holds its data, its socket and its log; kept if the test fails
    pid_t pid;   // 0 while it is not running
    int world_count;
    bool is_stock; // has PostgreSQL's own settings, and not the small ones that suit a test
} TestPostgres;

// An empty place for a world, which is a schema of its own.
typedef struct TestWorld {
    char schema[16];
    char url[512];
} TestWorld;

// Why this machine or this build cannot run one, or NULL if it can.
const char *test_postgres_obstacle(void);

// Returns once it serves. If this machine or this build lacks PostgreSQL, it skips the test and says why.
TestPostgres *test_postgres_create(void);
void test_postgres_free(TestPostgres *postgres);

// For measuring: with PostgreSQL's own settings, in a new folder within that one.
TestPostgres *test_postgres_create_stock(const char *parent);

// Of all its processes, those that have ended included.
double test_postgres_cpu_us(const TestPostgres *postgres);

// One for the whole program, which the first call starts. It is for tests that do it no harm.
TestPostgres *test_postgres_shared(void);

// The url names the standby as a second host, unless that is NULL.
TestWorld test_postgres_new_world(TestPostgres *postgres, const TestPostgres *standby);

// Runs SQL, which must succeed, in that world if one is given. The rows come a line each, with | between columns and no
// last line end.
Captured test_postgres_ask(const TestPostgres *postgres, const TestWorld *world, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

Captured test_postgres_ask_at(const char *url, const char *sql);

// Asks again and again, until the condition is true.
void test_postgres_await(const TestPostgres *postgres, const TestWorld *world, const char *condition);

// Each signals all its processes: SIGKILL, SIGSTOP and SIGCONT.
void test_postgres_kill(TestPostgres *postgres);
void test_postgres_freeze(const TestPostgres *postgres);
void test_postgres_thaw(const TestPostgres *postgres);

// After a kill.
void test_postgres_start(TestPostgres *postgres);

// A copy that follows the primary. From now on, each of the primary's commits waits for it.
TestPostgres *test_postgres_add_standby(const TestPostgres *primary);
void test_postgres_promote(const TestPostgres *standby);

// The path of one of its programs, such as pg_dump.
Path test_postgres_program(const char *name);
