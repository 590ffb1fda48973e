// What tests of hosting do beside playing: look into and tamper with a data folder, and stand in for the gateway.
#pragma once

#include "tests/harness/play.h"

// A failure is status 1 and one line that holds `cause`, after any warnings.
void expect_failure(Finished finished, const char *cause);

// Runs SQL on a database that no server has open, and returns its rows with a bar after each value. If its
// folder has a world in PostgreSQL instead, the SQL is run there.
Captured run_sql_on(const char *database, const char *sql);

// Changes one bit in the first entry of an index that has one page, so that only comparing it with its table finds it.
void damage_index(const char *database, const char *index);

// Stops the server, runs SQL on its database, and starts it again.
void restart_after(TestServer *server, const char *sql);

// The start of a text file.
Captured file_text(const char *path);

// The names that match a pattern within the folder, in order, each followed by a space.
Captured names_in(const Path *folder, const char *pattern);

// Whether any file directly in the folder holds the text. One that others could open fails the test.
bool folder_holds(const Path *folder, const char *text);
int mode_of(const Path *folder, const char *name);

// Waits for a name to match; the folder need not exist yet. Returns the first such path.
Path await_file(const Path *folder, const char *pattern);

// The usual log cannot be watched, so call the first before the server starts.
void log_to_file(TestServer *server);
void await_log(const TestServer *server, const char *text);

// The --set pair that makes the tests' own Unix user the gateway.
const char *be_the_gateway(void);

// Each says hello on the Unix socket; the second as the gateway does for a player at that address.
Outsider *greet_locally(const TestServer *server);
Outsider *greet_for(const TestServer *server, const char *address);

// The last word that an admin command printed. It lasts as the harness's JSON does.
const char *last_word(Captured printed);
