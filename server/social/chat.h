// Delivers chat, and paces it. Nothing said is stored unless it is reported, so it never waits for the disk.
#pragma once

#include "server/features.h"
#include "server/social/reports.h"
#include "server/social/transcripts.h"

enum {
    CHAT_BURST = 5,
    CHAT_GAP_MS = 2000, // between one player's lines, after a burst
};

typedef struct ChatHistory {
    Transcripts transcripts;
    int64_t said;
    int64_t server_paid_ms; // when the server-wide channel's allowance is full again
} ChatHistory;

static inline ChatHistory *chat_of(const Runtime *runtime) {
    return runtime->states[FEATURE_social];
}

// Takes a line from the allowances, and makes room to remember it. Returns 0, or how many milliseconds to wait.
int chat_charge(Runtime *runtime, Player *from, Channel channel, const char *text);

// False for the channel of a fight, a team or a company that the speaker does not have.
bool chat_has_audience(Runtime *runtime, const Player *from, Channel channel);

// Whom a private line is for, on any server. It is zeroed for any other line.
typedef struct Listener {
    PlayerId id;
    const char *name;
} Listener;

// Every line goes to every server, even one that nobody there can hear, since a report may be made on any of them.
extern const Topic SpokenLine_topic;

// The channel has an audience, and `text` is clean.
void chat_deliver(Runtime *runtime, const Player *from, Channel channel, Listener to, const char *text);
void chat_deliver_emote(Runtime *runtime, const Player *from, Channel channel, Listener to, Emote emote);

// What stands for it in a report, and in a program that knows no emotes. It lasts for this call.
const char *emote_as_text(Runtime *runtime, Emote emote);

// Adds all that is remembered of what the accused said in public or within the reporter's hearing. The lines last for
// this call.
void chat_add_evidence(Runtime *runtime, PlayerReport *report);
void chat_free(Runtime *runtime);
