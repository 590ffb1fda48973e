// Shares the loop among connections, by counted work (common/base/work.h).
//
// A call runs as it arrives while the turn of the loop is young and nobody waits. A connection's first few light calls
// of a turn always do. Any other call waits in line, with all that follows it on its connection. At the end of each
// turn the line is served for a while: addresses go in rotation, and so do the connections of each address.
#pragma once

#include "server/runtime/connection.h"

enum {
    LIGHT_CALL_WORK = 100 * WORK_US, // a method is heavy if its latest calls have taken more, on average
    AVERAGED_CALLS = 16,             // one heavy step among a crowd's thousands must not put them all in line
    OWN_WORK = 30 * WORK_US,         // of light calls, which each connection may always begin in a turn
    SLICE_WORK = 250 * WORK_US,      // for a connection at the front of the line
    TURN_WORK = WORK_MS,             // for calls as they arrive, and as much again for the line
};

typedef struct Line {
    KnownAddress *addresses; // those with a connection in line, the next to be served first
    const Connection *served;
    int64_t turn;
    Work work;                // in this turn, or since the serving began
    Work usual[METHOD_COUNT]; // a moving average of each one's calls
} Line;

// Whether the connection may begin a call now. `method` is NULL for what is not a known method.
bool line_lets_run(const Runtime *runtime, const Connection *connection, const Method *method);
void line_note_work(Runtime *runtime, Connection *connection, const Method *method, Work work);

// Each does nothing if the connection is there already, or is not.
void line_join(Line *line, Connection *connection);
void line_leave(Line *line, Connection *connection);

static inline bool line_is_empty(const Line *line) {
    return line->addresses == NULL;
}

static inline bool line_has(const Connection *connection) {
    return connection->line_prev != NULL;
}

// Ends the turn. `serve` is called with each connection whose time has come, which has then left the line.
void line_serve(Runtime *runtime, void (*serve)(Runtime *runtime, Connection *connection));
