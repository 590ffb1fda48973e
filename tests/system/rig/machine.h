// Commands and daemons for tests of the installed game, and a throw-away machine on which to run them as root.
#pragma once

#include "tests/terminal/rig/moves.h"

#define GIVEN "/tmp/given"
#define AS(user) "setpriv --reuid " user " --regid " user " --init-groups --reset-env "
#define SERVICE_ADMIN AS("lanternwild") "lanternwild-server admin --data /var/lib/lanternwild "

typedef struct Daemon {
    pid_t pid;
    int output; // both of its streams
    Captured said;
} Daemon;

// Ends the program as skipped, with the reason, unless the shell command succeeds.
void skip_unless(const char *command, const char *reason);

// Starts this program afresh on a throw-away machine (see machine.sh), and returns only there. That machine has an
// ordinary user called ana.
void enter_machine(void);

// Runs a shell command to its end. `must` also fails the test, and shows the output, unless it succeeds.
Finished shell(const char *command);
Finished must(const char *command);

// Starts a shell command, and waits until it has said `ready`.
Daemon daemon_start(const char *command, const char *ready);
void daemon_await(Daemon *daemon, const char *text);
void daemon_stop(Daemon *daemon);

// Does what systemd would with the installed unit's User, RuntimeDirectory, UMask and ExecStart, without its sandbox.
Daemon service_start(void);

// Runs a shell command in a terminal.
Window *window_running(const char *command);
