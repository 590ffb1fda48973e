// A server core with no sockets, whose jobs are done at once. It starts with the trainers Ana, Bo and Cy, logged in on
// the first three booths. Opening a store takes longer than most inputs do, so without one nothing is remembered.
#pragma once

#include "proto/methods.h"
#include "server/runtime/drive.h"
#include "server/store/sqlite/sqlite_store.h"

typedef enum Booth { BOOTH_ANA, BOOTH_BO, BOOTH_CY, BOOTH_STRANGER, BOOTH_ADMIN, BOOTH_COUNT } Booth;

typedef struct Theatre {
    Runtime *server;
    Store *store; // or NULL
    bool is_full;
    int64_t now_ms;
    ConnectionId ids[BOOTH_COUNT];
    ConnectionId last_id;
    Buffer heard[BOOTH_COUNT]; // for the target to read and empty
} Theatre;

void theatre_open(Theatre *theatre, bool has_store, bool has_limits);
void theatre_close(Theatre *theatre);

// Hangs up the booth, and connects it afresh. Logging in is by the booth's name.
void theatre_redial(Theatre *theatre, Booth booth);
void theatre_log_in(Theatre *theatre, Booth booth);

// Each then runs the server until it is quiet. A call's id is its method's.
void theatre_send(Theatre *theatre, Booth booth, Bytes bytes);
void theatre_call(Theatre *theatre, Booth booth, const Request *request, const char *op);
void theatre_wait(Theatre *theatre, int64_t span_ms);
