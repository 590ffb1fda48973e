// A session's messages that its caller has yet to take, oldest first. A program that only makes calls never takes its
// events, so past a limit the oldest are dropped. Answers are never dropped; the session limits those.
#pragma once

#include "client/library/value.h"

#include <sys/queue.h>

enum { INBOX_EVENT_BYTES_MAX = 16 * 1024 * 1024 };

typedef struct Letter Letter;

// It must not be moved once inbox_init has been called.
typedef struct Inbox {
    STAILQ_HEAD(Letters, Letter) letters;
    size_t event_bytes;
    int answer_count;
    int64_t dropped_count; // since the caller was last told
} Inbox;

void inbox_init(Inbox *inbox);
void inbox_free(Inbox *inbox);

// Each takes over its references. `key` is "result" or "error".
void inbox_add_event(Inbox *inbox, json_t *name, json_t *params);
void inbox_add_answer(Inbox *inbox, int64_t id, const char *key, json_t *body);

bool inbox_is_empty(const Inbox *inbox);

// For an inbox that is not empty.
lw_value *inbox_take(Inbox *inbox);
