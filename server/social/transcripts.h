// What each player has lately said, kept in memory as evidence for reports. A transcript belongs to its speaker's id,
// so it outlasts their login and their name, and one who says nothing has none.
//
// No line is forgotten until it is SURE_MS old. A speaker whose transcript is full of newer lines must wait to speak,
// so a flood cannot push anything out. Older lines stay up to KEPT_MS while there is room.
#pragma once

#include "server/runtime/runtime.h"

#include <uthash.h>

enum {
    TRANSCRIPT_SURE_MS = 30 * 60 * 1000,
    TRANSCRIPT_KEPT_MS = 24 * 60 * 60 * 1000,
    CONFIDANTS_MAX = 4,                   // who hear a line that is not public, beside its speaker
    LINE_OVERHEAD_BYTES = 48,             // what a line counts for beside its text
    TRANSCRIPT_BYTES_MAX = 64 * 1024,     // over twice what a fast typist could write in SURE_MS
    TRANSCRIPTS_ROOMY_BYTES = 8 << 20,    // in all. Beyond this, only the sure lines are kept
    TRANSCRIPTS_CROWDED_BYTES = 64 << 20, // and beyond this, a transcript is full at the next size
    CROWDED_TRANSCRIPT_BYTES_MAX = 8 * 1024,
};

typedef struct SaidLine {
    int64_t at_ms;
    PlayerId to;                          // 0 if it was said in public
    PlayerId also_to[CONFIDANTS_MAX - 1]; // the others of a team or a private fight
    char *text;                           // owned
} SaidLine;

typedef struct Transcript {
    PlayerId speaker;
    int64_t paid_ms; // when their allowance of lines is full again. It is here so that reconnecting cannot refill it
    SaidLine *lines; // oldest first
    int count;
    int capacity;
    size_t bytes;
    UT_hash_handle hh;
} Transcript;

// It starts zeroed.
typedef struct Transcripts {
    Transcript *by_speaker;
    size_t bytes;
    int64_t prune_due_ms;
} Transcripts;

// The first gives NULL where the second makes one. Either lasts until the next transcripts_prune.
const Transcript *transcripts_find(const Transcripts *all, PlayerId speaker);
Transcript *transcripts_open(Transcripts *all, PlayerId speaker);

// Makes room for the text among old lines. Returns 0, or in how many milliseconds another line will be old.
int transcript_make_room(Transcripts *all, Transcript *transcript, const char *text, int64_t now_ms);

// With limits off nobody waits, so there may be no room. Lines with the same audience then go from the middle, which
// keeps how the flood began and ended, and what was said to anyone else.
void transcript_add(Transcripts *all, Transcript *transcript, PlayerId to, const char *text, int64_t now_ms);

// Notes one more who heard the newest line, which was not public.
void transcript_add_confidant(Transcript *transcript, PlayerId listener);
bool said_line_reached(const SaidLine *line, PlayerId listener);

// Call often. Once a minute it forgets what has had its time.
void transcripts_prune(Transcripts *all, int64_t now_ms);
void transcripts_free(Transcripts *all);
