// Sends messages on connections: puts them in each outbox, and hands the I/O layer the bytes that are safe to write.
#pragma once

#include "server/runtime/connection.h"

typedef struct Sending {
    Connection *changed;    // those whose outbox has new bytes, or may have been released
    Connection *held;       // those that only wait for a commit
    BatchNumber held_since; // the last committed batch when `held` was last looked at
    Connection *next_out;   // how far sending_take_output has come through `changed`
    Connection *last_out;   // whose bytes the I/O layer is still reading
} Sending;

// Where to encode a message for this connection.
Buffer *connection_out(Runtime *runtime, Connection *connection, Delivery delivery);

// `connection` may be NULL, for a player who is away.
void connection_send(Runtime *runtime, Connection *connection, const Event *event);

// Says that the disk is full, or has room again, ahead of whatever is held for a commit.
void connection_notify(Runtime *runtime, Connection *connection, NoticeKind kind);

// Call once in each turn of the loop, and then take the output until there is none.
void sending_release(Runtime *runtime);
bool sending_take_output(Runtime *runtime, Output *output);

// The connection whose final output was the last taken, or NULL. Free it before taking more.
Connection *sending_find_finished(const Sending *sending);

// Call before freeing a connection.
void sending_forget(Sending *sending, Connection *connection);
