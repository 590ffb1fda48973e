// One call, as its handler sees it, and the handler that each method row requires.
//
// When a handler runs, its params are valid, its row's guards have passed and all that the row needs is in memory. It
// is plain synchronous code: it checks, refusing before it changes anything; calls the rules; names what it changed
// (commits.h); and fills in the zeroed result, which may borrow from records and from the scratch arena.
#pragma once

#include "server/core/state.h"

typedef struct Call {
    Server *server;
    Connection *connection;
    const Method *method;
    const char *op;  // or NULL
    Player *player;  // who is logged in, if anyone
    Player *subject; // whom the row's need found, if anyone
    bool is_subject_damaged;
    AccountName name;         // the name that the need looked up
    const Findings *findings; // of the need's inquiry
    Delivery delivery;
    bool asks_for_fight; // set if all that the call did is forgotten when the connection ends
    const char *goodbye; // set to log out and close the connection after the reply
    bool is_refused;
    ErrorCode error;
    Problem problem;
    int retry_after_ms;
} Call;

void call_refuse(Call *call, ErrorCode error, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Refuses with bad_params, naming the field before the problem's sentence.
void call_refuse_field(Call *call, const char *field, const Problem *problem);

// A copy that lasts until the reply is encoded.
const char *call_keep_text(Call *call, const char *text);

// Says what an admin command did: to the host, the log and the audit log.
Report call_report(Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Cleans one line of chat or the like, or refuses it.
bool call_read_line(Call *call, const char *field, const char *typed, char line[static CHAT_SIZE]);

// Refuses unless the name that was looked up is spelled as this player's, so that nothing meant for Ali goes to All.
bool call_check_spelling(Call *call, const Player *found);

// The connected trainer with that name, or NULL after a refusal. Anyone connected is in memory, so nothing is loaded.
Player *call_find_online(Call *call, const char *field, const char *typed);

// Each refuses and gives false: if the other player is the caller or blocks them; if the key names no party.
bool call_may_approach(Call *call, const Player *other, const char *verb);
bool call_find_loan(Call *call, const char *key, const Loan **loan);

#define METHOD(name, wire, Params, Reply, ...) void handle_##name(Call *call, const Params *params, Reply *result);
#include "proto/methods.def"
#undef METHOD
