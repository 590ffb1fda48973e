// The real server as a child process, on a temporary folder and a free loopback port. Unless flags say otherwise it
// has seed 1, cheap password hashes and no rate limits.
#pragma once

#include "proto/net/paths.h"
#include "tests/harness/process.h"

#define SERVER_PROGRAM (PROGRAMS_FOLDER "/lanternwild-server")

enum { SERVER_FLAGS_MAX = 16 };

typedef struct TestServer {
    Path folder;                             // temporary, and the test's to write in; kept if the test fails
    Path data;                               // within it; the server makes it
    const char *flags[SERVER_FLAGS_MAX + 1]; // after the usual ones, and kept for restarts
    bool is_bare;                            // leaves out the seed and the usual settings
    bool drops_root;
    int log;   // the server's standard error, for capture_read
    int out;   // its standard output, while it runs
    pid_t pid; // 0 while it is not running
    int port;  // 0 until the first start; then the same at each
    char address[32];
    char store[600]; // its store.url flag, or empty
} TestServer;

// Not yet started. With TEST_STORE=postgres in the environment, each has a world of its own in PostgreSQL.
TestServer *test_server_create(void);

// Before its first start: makes it a server of the world at that url (see postgres.h).
void test_server_set_world(TestServer *server, const char *url);

// Stops it if it runs, and removes its folder.
void test_server_free(TestServer *server);

// Returns once it listens. `flags` replace the last ones and must outlive the server; NULL keeps those.
void test_server_start(TestServer *server, const char *const flags[]);

// The next line that it printed after "listening on".
Captured test_server_read_line(const TestServer *server);

// For a start that should fail: runs it to its end.
Finished test_server_attempt(TestServer *server, const char *const flags[]);

// SIGTERM. Any status but 0 fails the test and prints the log, which is how a sanitizer's report shows.
void test_server_stop(TestServer *server);

// SIGKILL. The second call then starts it again.
void test_server_kill(TestServer *server);
void test_server_crash_and_restart(TestServer *server);

// Runs a command such as restore or new-key on its data folder. `argument` may be NULL.
Finished test_server_command(const TestServer *server, const char *command, const char *argument);

// Runs `lanternwild-server admin` with the words of the command. The second call expects success.
Finished admin_try(const TestServer *server, const char *format, ...) __attribute__((format(printf, 2, 3)));
Captured admin(const TestServer *server, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Writes a file, and makes the folders that lead to it.
Path write_file(const Path *folder, const char *name, const char *text);
