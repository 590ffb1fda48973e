// Speaking the protocol within a check. Each frame that comes is held to the envelope and to the tables in proto/, and
// anything amiss, a timeout included, fails the check. What is returned lasts until the check ends.
//
// In a world of several servers a probe follows moves, and sends again what it sent last.
//
// A probe is not a Link of client/session/, which would never send a bad frame, and forgives what a check must not.
//
//     const TrainerView *trainer = CALL(probe, trainer_get, {0});
//     REFUSED(NOT_FOUND, probe, bestiary_get, {.number = 0});
#pragma once

#include "client/bot/conform/exam.h"

#define CALL(probe, name, ...) CALL_ONCE(probe, NULL, name, __VA_ARGS__)
#define CALL_ONCE(probe, op, name, ...) result_of_##name(probe_ask(probe, REQUEST(name, __VA_ARGS__), op))
#define REFUSED(CODE, probe, name, ...) reply_refusal(probe_ask(probe, REQUEST(name, __VA_ARGS__), NULL), ERROR_##CODE)

// The bytes of a string literal, which may hold zeros.
#define LITERAL(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})

typedef struct Response {
    Exam *exam;
    const char *method;
    bool is_refused;
    ErrorBody error;
    AnyResult result;
    size_t result_length; // as it travelled, with any unknown keys
} Response;

// The first has said nothing yet; the second has said hello.
Probe *probe_connect(Exam *exam);
Probe *probe_greet(Exam *exam);

// One call, which is made again for as long as rate_limited says to wait. `op` may be NULL.
const Response *probe_ask(Probe *probe, const Request *request, const char *op);

// The same with any method's name, and with `params` encoded by hand, array and all.
const Response *probe_ask_raw(Probe *probe, const char *method, Bytes params);

// A call in halves. The reply must be the next to come.
void probe_send(Probe *probe, Bytes bytes);
const Response *probe_await(Probe *probe, CallId id, const char *method);

// Each fails the check at the other outcome, or at another code.
const AnyResult *reply_result(const Response *reply);
const ErrorBody *reply_refusal(const Response *reply, ErrorCode code);

// The result under its own type, for CALL.
#define METHOD(name, wire, Params, Result, ...) \
    static inline const Result *result_of_##name(const Response *reply) { \
        return &reply_result(reply)->name; \
    }
#include "proto/methods.def"
#undef METHOD

// Both take the oldest such event. The first gives NULL if none has come so far, and the second waits for one.
const AnyEvent *probe_take(Probe *probe, EventId id);
const AnyEvent *probe_await_event(Probe *probe, EventId id);

// Expects session.closed with this reason, and then the end of the stream.
void probe_await_farewell(Probe *probe, CloseReason reason);
