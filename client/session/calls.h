// The queue of calls to the server, from being made until they are answered. They go out in order, and survive a lost
// connection: each change carries an `op` and only one is in flight, so sending it again is always safe. Steps and chat
// are sent again only after a move, which leaves no doubt that they did not run. A call that is refused with
// `rate_limited` waits for as long as the server asks, and is repeated.
#pragma once

#include "common/base/rng.h"
#include "proto/rpc.h"

enum { CALLS_MAX = 64, CALLS_KEPT_FOR_RECONNECTING = 4, SLOW_AFTER_MS = 1500 };

// Stands for a function of any type. Convert it back to its own type before calling it.
typedef void AnyFunction(void);

// What the maker of a call wants back with its reply. The queue only carries it.
typedef struct Continuation {
    AnyFunction *handler;
    int64_t tag;
    bool is_internal; // the link made the call for itself, so its owner is not told of the reply
    bool is_packed;   // see calls_add_packed
} Continuation;

typedef struct Reply {
    const AnyResult *result; // NULL for a refusal
    ErrorCode error;
    const char *message;
    int retry_after_ms;   // with ERROR_RATE_LIMITED
    Arena *arena;         // holds the result; hand it over to keep that
    int64_t tag;          // the continuation's
    const Packed *packed; // the result or the error, as it came
} Reply;

typedef struct PendingCall {
    CallId id;
    MethodId method;
    Buffer frame;
    bool is_sent;
    int64_t sent_ms;
    Continuation continuation;
} PendingCall;

// Zeroed and given its `rng`, it is empty and ready.
typedef struct Calls {
    PendingCall pending[CALLS_MAX]; // oldest first
    int count;
    CallId last_id;
    Rng rng;                 // for `op` strings
    int64_t paused_until_ms; // after rate_limited
    Buffer output;           // for the I/O layer to send and empty
} Calls;

// The calls that suit each stage of a connection. The others wait in the queue.
typedef enum CallStage { CALL_STAGE_HELLO, CALL_STAGE_LOGIN, CALL_STAGE_PLAY } CallStage;

// False when too many are waiting.
bool calls_add(Calls *calls, const Request *request, Continuation continuation);

// The same for a frame that the caller has packed with that id, and for which it knows there is room. It is taken over,
// and sent at CALL_STAGE_PLAY, and its result is not decoded. `method` is METHOD_COUNT for one that only a newer server
// knows, which is treated as a change.
void calls_add_packed(Calls *calls, MethodId method, CallId id, Buffer frame, int64_t tag);

void calls_put_last_first(Calls *calls);

bool calls_await(const Calls *calls, MethodId method);

// The call with that id, if it has been sent and not answered; or else NULL.
const PendingCall *calls_find_sent(const Calls *calls, CallId id);

// Moves to the output whatever may be sent at that stage and time.
void calls_send(Calls *calls, CallStage stage, int64_t now_ms);

// When the call that has been unanswered longest was sent, or NEVER.
int64_t calls_oldest_sent_ms(const Calls *calls);

// Whether the first call has been unanswered for SLOW_AFTER_MS, or the queue is waiting out `rate_limited`.
bool calls_are_slow(const Calls *calls, int64_t now_ms);

// When that will next change, or NEVER.
int64_t calls_deadline_ms(const Calls *calls, int64_t now_ms);

// A decoded response. Zero it first, and free its arena afterwards.
typedef struct CallOutcome {
    bool is_final; // false if the call stays in the queue, to be repeated
    Reply reply;   // points into this struct
    Continuation continuation;
    AnyResult result;
    Arena arena;
} CallOutcome;

// Decodes a response and takes its call off the queue. False if it is not valid.
bool calls_take_response(Calls *calls, const Rpc *rpc, int64_t now_ms, CallOutcome *outcome, Problem *problem);

// When a connection ends, the first makes every call unsent, but drops those that begin a connection. The second drops
// steps and chat.
void calls_take_back(Calls *calls);
void calls_drop_fleeting(Calls *calls);

void calls_clear(Calls *calls);

typedef struct OpText {
    char text[32];
} OpText;

OpText op_draw(Rng *rng);

// Writes a request, with a fresh `op` if its method takes one. For a program that keeps its own list of calls.
void request_write(Buffer *out, CallId id, const Request *request, Rng *rng);
