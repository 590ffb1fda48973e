// Delivers chat, and paces it. Nothing said is stored unless it is reported, so it never waits for the disk.
#pragma once

#include "server/features.h"
#include "server/social/reports.h"

enum {
    CHAT_BURST = 5,
    CHAT_GAP_MS = 2000,    // between one player's lines, after a burst
    CHAT_RECENT_MAX = 512, // lines remembered, as evidence for reports and to pace one who reconnects
};

typedef struct SaidLine {
    PlayerId from;
    PlayerId to;     // 0 unless it was private
    int64_t paid_ms; // the speaker's allowance afterwards
    char text[CHAT_SIZE];
} SaidLine;

typedef struct ChatHistory {
    SaidLine *recent; // a ring, made when first needed
    int64_t said;
    int64_t server_paid_ms; // when the server-wide channel's allowance is full again
} ChatHistory;

typedef struct Speaker {
    int64_t paid_ms; // when the player's allowance is full again
} Speaker;

static inline ChatHistory *chat_of(const Runtime *runtime) {
    return runtime->states[FEATURE_social];
}

// Takes a line from the allowances. Returns 0, or how many milliseconds to wait.
int chat_charge(Runtime *runtime, Player *from, Channel channel);

// `text` is clean. `to` is for a private line, and otherwise NULL.
void chat_deliver(Runtime *runtime, const Player *from, Channel channel, const Player *to, const char *text);

// Adds the accused's last lines, of those that were public or said to the reporter.
void chat_add_evidence(const ChatHistory *chat, PlayerId accused, PlayerId reporter, PlayerReport *report);
void chat_free(Runtime *runtime);
