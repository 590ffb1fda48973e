// The server's end of the JSON lines that `lanternwild --json` speaks: calls come in, and answers and events go out.
// The simulator has one such conversation on its standard streams, and a match has one with each outside program.
#pragma once

#include "client/offline/params.h"
#include "common/offline/local_fight.h"
#include "proto/net/line_reader.h"

// Zeroed and given its content and its reader's descriptor, it is ready.
typedef struct Conversation {
    const Content *content;
    LineReader lines;
    Buffer output; // whole lines, for the owner to send and empty
    Buffer result; // of the call that is being answered, as JSON; if it stays empty, the result is {}
    Arena arena;   // cleared after each line
    Failure failure;
} Conversation;

// Carries out one call. It fills the conversation's `result`, or else sets its `failure` and returns false.
typedef bool CallHandler(void *context, Bytes method, json_t *params);

// Answers a line that the reader has given, unless it is blank. False if the answer was an error.
bool conversation_answer(Conversation *talk, LineState state, Bytes line, CallHandler *handler, void *context);

// Reads the params of the call that is being answered.
bool conversation_params(Conversation *talk, json_t *params, MessageSlot slot, UnknownKeys unknown);

// Makes the seat's view the result, as battle.get gives it.
void conversation_give_view(Conversation *talk, const LocalFight *local, SeatId seat, bool names_seat);

// Sends battle.update. `happenings` may be NULL.
void conversation_send_update(Conversation *talk, const LocalFight *local, SeatId seat, const Happenings *happenings,
                              bool names_seat);

// Reads the params of battle.choose or battle.forfeit, and refuses them as a server would if they are for another fight
// or turn. Whether the rules allow the choice is not yet known.
bool conversation_read_choice(Conversation *talk, MethodId method, json_t *params, const Fight *fight, SeatId seat,
                              Choice *choice);

// The same for a choice by itself.
bool conversation_complete_choice(Conversation *talk, const ChoiceView *view, const Fight *fight, SeatId seat,
                                  Choice *choice);

// True for REFUSAL_NONE. Any other becomes the failure.
bool conversation_accept(Conversation *talk, Refusal refusal);

void conversation_free(Conversation *talk);
