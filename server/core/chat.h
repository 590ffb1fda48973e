// Delivers chat, and paces it. Nothing said is stored unless it is reported, so it never waits for the disk.
#pragma once

#include "server/core/players.h"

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

// Takes a line from the allowances. Returns 0, or how many milliseconds to wait.
int chat_charge(Server *server, Player *from, Channel channel);

// `text` is clean. `to` is for a private line, and otherwise NULL.
void chat_deliver(Server *server, const Player *from, Channel channel, const Player *to, const char *text);

// Adds the accused's last lines, of those that were public or said to the reporter.
void chat_add_evidence(const ChatHistory *chat, PlayerId accused, PlayerId reporter, Grievance *grievance);
void chat_free(ChatHistory *chat);
