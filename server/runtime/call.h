// One call, as its handler sees it.
//
// When a handler runs, its params are valid and its caller has the access that methods.def asks for. It is plain
// synchronous code. It first asks for what it needs (needs.h), and returns if that is not at hand. It then checks,
// refusing before it changes anything; calls the rules; marks what it changed (commits.h); and fills in the zeroed
// result, which may borrow from records and from the scratch arena.
#pragma once

#include "proto/rpc.h"
#include "server/runtime/connection.h"
#include "server/runtime/loading.h"

typedef struct Call {
    Runtime *runtime;
    Connection *connection;
    CallId id;
    const Method *method;
    const AnyParams *params;
    const char *op;   // or NULL
    Player *player;   // who is logged in, if anyone
    AccountName name; // the last that was read with call_read_name
    Delivery delivery;
    Bytes encoded_result; // set in place of the result, by a handler that keeps it ready
    bool is_provisional;  // set if the call's effect ends with the connection, as a place in a queue does
    const char *goodbye;  // set to log out and close the connection after the reply
    bool is_refused;
    ErrorCode error;
    Problem problem;
    int retry_after_ms;
    const char *address; // with ERROR_MOVED
} Call;

void call_refuse(Call *call, ErrorCode error, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Refuses with bad_params, naming the field before the problem's sentence.
void call_refuse_field(Call *call, const char *field, const Problem *problem);

// Refuses with rate_limited, giving `why` and the time to wait, unless that is 0 or limits are off.
bool call_check_wait(Call *call, int wait_ms, const char *why);

// Whether the caller is known by their Unix user, which a gateway's players are not, and whether that is the server's.
bool call_is_from_unix_user(const Call *call);
bool call_is_from_own_user(const Call *call);

// Whether the caller is the Unix user whose account that is.
bool call_is_from_owner(const Call *call, const Account *account);

// A copy that lasts until the reply is encoded.
const char *call_keep_text(Call *call, const char *text);

// Cleans one line of chat or the like, or refuses it.
bool call_read_line(Call *call, const char *field, const char *typed, char line[static CHAT_SIZE]);

// Sets the call's name, and how to find its account, or refuses.
bool call_read_name(Call *call, const char *field, const char *typed, Lookup *lookup);

// Refuses unless the name that was read is spelled as this player's, so that nothing meant for Ali goes to All. A name
// that they had until lately passes.
bool call_check_spelling(Call *call, const Player *found);
