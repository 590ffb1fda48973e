// The rows of methods.def, events.def and errors.def, as enums and tables.
#pragma once

#include "common/base/buffer.h"
#include "proto/messages.h"

// Who may call a method. All from ACCESS_ACCOUNT to ACCESS_FIGHTING need a login.
typedef enum Access {
    ACCESS_ANYONE,
    ACCESS_GREETED, // has said hello, and is not yet logged in
    ACCESS_ACCOUNT,
    ACCESS_MODERATOR, // an account with that role
    ACCESS_TRAINER,
    ACCESS_IDLE,     // a trainer who is not fighting
    ACCESS_FIGHTING, // a trainer with a current or just-ended fight
    ACCESS_ADMIN,    // the admin socket; to others the method does not exist
} Access;
extern const Words access_words;

typedef enum Impact {
    IMPACT_PING, // says nothing that is stored, so it never waits for a commit
    IMPACT_READ,
    IMPACT_CHAT,   // never stored, so it never waits; never resent
    IMPACT_STEP,   // saved lazily, so it waits only if it starts or grants something; never resent
    IMPACT_LOGIN,  // stored, but without its reply, which holds a secret or ends the session
    IMPACT_CHANGE, // stored, with its `op` and reply
} Impact;

// What a method does where either of two players blocks the other. server/contacts/reach.h carries it out.
typedef enum BlockTreatment {
    BLOCK_UNSTATED, // for a method that takes no free text and gives no name
    BLOCK_REFUSES,  // the call is refused; by the dispatcher, if the row says which param `names` the player
    BLOCK_HIDES,    // it works, with the other player left out
    BLOCK_IGNORED,  // it works as it does for anyone
    BLOCK_MOOT,     // its texts and names are no other player's
} BlockTreatment;
extern const Words block_treatment_words;

// What it does about the words of a player who is muted.
typedef enum MuteTreatment {
    MUTE_UNSTATED,
    MUTE_REFUSES, // the dispatcher refuses a caller who is muted
    MUTE_MASKS,   // what a muted player has written is replaced, as is what a blocked one has
    MUTE_MOOT,    // a mute makes no difference, since it shows nobody's words to other players
} MuteTreatment;
extern const Words mute_treatment_words;

typedef enum MethodId {
#define METHOD(name, ...) METHOD_##name,
#include "proto/methods.def"
#undef METHOD
    METHOD_COUNT
} MethodId;

typedef struct Method {
    const char *name;
    const MessageType *(*params)(void);
    const MessageType *(*result)(void);
    MethodId id;
    Access access;
    Impact impact;
    int cost; // the least that a call takes from the caller's allowance
    const char *about;
    BlockTreatment block;
    MuteTreatment mute;
    const char *names;  // the param that names another player, or NULL
    bool finds_deleted; // that player may have deleted their account, so long as its name is held
} Method;

// Room for any method's params or result, under the method's name.
typedef union AnyParams {
#define METHOD(name, wire, Params, ...) Params name;
#include "proto/methods.def"
#undef METHOD
} AnyParams;

typedef union AnyResult {
#define METHOD(name, wire, Params, Reply, ...) Reply name;
#include "proto/methods.def"
#undef METHOD
} AnyResult;

typedef enum EventId {
#define EVENT(name, ...) EVENT_##name,
#include "proto/events.def"
#undef EVENT
    EVENT_COUNT
} EventId;

typedef struct EventRow {
    EventId id;
    const char *name;
    const MessageType *(*params)(void);
    const char *about;
} EventRow;

typedef union AnyEvent {
#define EVENT(name, wire, Params, ...) Params name;
#include "proto/events.def"
#undef EVENT
} AnyEvent;

// A request or an event, ready to encode: `REQUEST(ping, {0})`, `EVENT_OF(world_left, {.id = 7})`. The compiler checks
// the initialiser against the row's type.
typedef struct Request {
    MethodId method;
    AnyParams params;
} Request;
#define REQUEST(name, ...) (&(const Request){METHOD_##name, {.name = __VA_ARGS__}})

typedef struct Event {
    EventId id;
    AnyEvent params;
} Event;
#define EVENT_OF(name, ...) (&(const Event){EVENT_##name, {.name = __VA_ARGS__}})

typedef enum ErrorCode {
#define ERROR(NAME, ...) ERROR_##NAME,
#include "proto/errors.def"
#undef ERROR
    ERROR_COUNT // also stands for a code that only a newer server knows
} ErrorCode;

typedef struct ErrorRow {
    const char *code;
    const char *about;
} ErrorRow;

extern const Method methods[METHOD_COUNT];
extern const EventRow events[EVENT_COUNT];
extern const ErrorRow errors[ERROR_COUNT];

// Each of the first two gives NULL for an unknown name.
const Method *method_find(Bytes name);
const EventRow *event_find(Bytes name);
ErrorCode error_find(const char *code);

// Whether a repeat of its `op` is recognised. Any other method ignores one.
bool method_takes_op(const Method *method);
