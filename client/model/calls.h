// Calls to the server, from being made until they are answered. They go out in order, and survive a lost connection:
// each change carries an `op` and only one is in flight, so sending it again is always safe. Steps are not resent.
#pragma once

#include "proto/rpc.h"

typedef struct Client Client;

enum { CALLS_MAX = 64, SLOW_AFTER_MS = 1500 };

typedef struct Reply {
    const AnyResult *result; // NULL for a refusal
    ErrorCode error;
    const char *message;
    int retry_after_ms; // with ERROR_RATE_LIMITED
    Arena *arena;       // holds the result; hand it over to keep that
    int64_t tag;
} Reply;

typedef void (*ReplyHandler)(Client *client, const Reply *reply);

typedef struct PendingCall {
    CallId id;
    MethodId method;
    Buffer frame;
    bool is_sent;
    int64_t sent_ms;
    ReplyHandler on_reply;
    int64_t tag;
} PendingCall;

typedef struct Calls {
    PendingCall pending[CALLS_MAX]; // oldest first
    int count;
    CallId last_id;
    int64_t paused_until_ms; // after rate_limited
    Buffer output;           // for the I/O layer to send and empty
} Calls;

// Queues a call, or returns false when too many are waiting. Without a handler, a refusal becomes a toast.
bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag);
bool calls_await(const Calls *calls, MethodId method);
bool calls_are_slow(const Client *client);

// False if the response is not valid.
bool calls_on_response(Client *client, const Rpc *rpc, Problem *problem);
void calls_on_disconnect(Calls *calls);
void calls_clear(Calls *calls);

// Moves what may be sent to the output, and returns the next deadline.
int64_t calls_advance(Client *client);

// Frees what `keeper` held, and gives it all that `giver` holds.
void arena_hand_over(Arena *keeper, Arena *giver);
