// What has been said within the player's hearing, and the line that they are writing. The draft is kept here so that
// it outlasts a fight. Nothing that arrives changes a draft that has been begun, or whom it goes to.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

enum {
    CHAT_LINES_MAX = 200,    // of scrollback
    CHAT_UNANSWERED_MAX = 8, // lines on their way to the server
    CHAT_BRIGHT_MS = 10000,  // after which a line over the map fades
    CHAT_RECENT_MS = 15000,  // and after which it goes
    DRAFT_SIZE = TYPED_BYTES_MAX + 1,
};

typedef enum LineKind {
    LINE_NOTE,
    LINE_MAP,
    LINE_SERVER,
    LINE_PRIVATE_FROM,
    LINE_PRIVATE_TO,
    LINE_FIGHT,
    LINE_TEAM,
    LINE_COMPANY,
} LineKind;

typedef struct HeardLine {
    LineKind kind;
    Emote emote;
    bool is_emote;        // `text` then says what the speaker did
    bool is_moderators;   // `name` is a moderator, who said it
    char name[NAME_SIZE]; // the speaker, or for LINE_PRIVATE_TO the listener; empty for a note
    char text[CHAT_SIZE];
    int64_t heard_ms;
} HeardLine;

typedef struct Unanswered {
    char text[DRAFT_SIZE]; // as typed
    bool is_from_fight;
} Unanswered;

typedef struct Chat {
    HeardLine lines[CHAT_LINES_MAX]; // a ring; read it with chat_line
    int64_t line_count;              // ever heard
    int unread_count;                // up to CHAT_LINES_MAX
    int newer_count;                 // lines after the last on show, while the player looks back
    Channel channel;
    char partner[NAME_SIZE];        // whom the private channel goes to
    char last_whisperer[NAME_SIZE]; // whom /r goes to
    char draft[DRAFT_SIZE];
    Unanswered unanswered[CHAT_UNANSWERED_MAX]; // oldest first
    bool is_writing_at_fight;                   // see fight_talk.h
    bool has_company;
    int unanswered_count;
} Chat;

static inline Chat *client_chat(const Client *client) {
    return client->states[CLIENT_FEATURE_chat];
}

// Lines are numbered from 0 as they are heard. NULL for one that is forgotten or yet to come.
const HeardLine *chat_line(const Chat *chat, int64_t number);

// What stands before a player's name.
const char *line_label(LineKind kind);

// Scrolls toward older lines, or newer ones when negative. Lines that arrive then leave the view where it is.
void chat_look_back(Client *client, int lines);

// Adds a line from the game or the host.
void chat_note(Client *client, const char *text);

// A leading "/r " is acted on at once, so that a message which arrives later cannot redirect the reply.
void chat_set_draft(Client *client, const char *text);

// Says the draft, or obeys its /w, /r, /t, /c or emote. A line that does not get through becomes the draft again.
void chat_send(Client *client);

// Skips the company's and the private channel while there is nobody to write to.
void chat_next_channel(Client *client);
void chat_open_with(Client *client, const char *name);

// Whom the draft goes to, in a few words.
Sentence chat_audience(const Client *client);

// Whether the player is in a fight or watching one.
bool chat_is_at_fight(const Client *client);

// To that fight, or else to the map.
void chat_emote(Client *client, Emote emote);

void chat_on_message(Client *client, const ChatLine *message);

// Returns when a recent line next fades or goes.
int64_t chat_advance(Client *client);
