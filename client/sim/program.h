// An outside program that plays one side of a match. It is sent battle.update and calls battle.choose, as it would
// through `lanternwild --json`. It runs in a process group of its own, with the simulator's standard error.
#pragma once

#include "client/sim/conversation.h"

#include <sys/types.h>

// Zeroed and given its first three members, it is ready to start.
typedef struct Program {
    const char *command; // for the shell
    int timeout_ms;      // for one choice
    Conversation talk;   // needs its content

    pid_t pid; // 0 while it is not running
    int input; // its standard input, while it runs
    bool has_seen_turn;
    Problem fault;     // empty, or why it was stopped, as the end of a sentence
    int refusal_count; // of its lines, over all its runs
} Program;

// Starts it if it is not running, and clears its fault.
void program_prepare(Program *program);

// Sends it the step that has just been settled.
void program_show_step(Program *program, const LocalFight *local, SeatId seat);

// Answers its calls until it has made a legal choice. If it ends, or runs out of time, or a signal arrives, it is
// stopped and given a `fault`, and the choice is to forfeit.
Choice program_choose(Program *program, const LocalFight *local, SeatId seat);

// Ends its input, gives it a moment to finish, and stops whatever is left of it.
void program_finish(Program *program);
