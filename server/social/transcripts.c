#include "server/social/transcripts.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PRUNE_GAP_MS = 60 * 1000 };

_Static_assert(TRANSCRIPT_BYTES_MAX / (LINE_OVERHEAD_BYTES + 1) <= EVIDENCE_LINES_MAX, "a report holds a whole one");

static size_t cost_of(const char *text) {
    return LINE_OVERHEAD_BYTES + strlen(text);
}

static size_t limit_of(const Transcripts *all) {
    return all->bytes > TRANSCRIPTS_CROWDED_BYTES ? CROWDED_TRANSCRIPT_BYTES_MAX : TRANSCRIPT_BYTES_MAX;
}

const Transcript *transcripts_find(const Transcripts *all, PlayerId speaker) {
    Transcript *transcript = NULL;
    HASH_FIND(hh, all->by_speaker, &speaker, sizeof speaker, transcript);
    return transcript;
}

Transcript *transcripts_open(Transcripts *all, PlayerId speaker) {
    Transcript *transcript = NULL;
    HASH_FIND(hh, all->by_speaker, &speaker, sizeof speaker, transcript);
    if (!transcript) {
        transcript = NEW(Transcript);
        transcript->speaker = speaker;
        HASH_ADD(hh, all->by_speaker, speaker, sizeof speaker, transcript);
    }
    return transcript;
}

static void forget(Transcripts *all, Transcript *transcript, int first, int count) {
    for (int i = first; i < first + count; i++) {
        size_t cost = cost_of(transcript->lines[i].text);
        transcript->bytes -= cost;
        all->bytes -= cost;
        free(transcript->lines[i].text);
    }
    transcript->count -= count;
    if (count > 0) {
        memmove(transcript->lines + first, transcript->lines + first + count,
                (size_t)(transcript->count - first) * sizeof(SaidLine));
    }
}

int transcript_make_room(Transcripts *all, Transcript *transcript, const char *text, int64_t now_ms) {
    while (transcript->bytes + cost_of(text) > limit_of(all)) {
        int64_t wait_ms = transcript->lines[0].at_ms + TRANSCRIPT_SURE_MS - now_ms;
        if (wait_ms > 0) {
            return (int)wait_ms;
        }
        forget(all, transcript, 0, 1);
    }
    return 0;
}

static int line_to_spare(const Transcript *transcript, PlayerId to) {
    int middle = transcript->count / 2;
    for (int i = middle; i < transcript->count; i++) {
        if (transcript->lines[i].to == to) {
            return i;
        }
    }
    return middle;
}

void transcript_add(Transcripts *all, Transcript *transcript, PlayerId to, const char *text, int64_t now_ms) {
    while (transcript_make_room(all, transcript, text, now_ms) > 0) {
        forget(all, transcript, line_to_spare(transcript, to), 1);
    }
    transcript->lines = memory_grow(transcript->lines, transcript->count, &transcript->capacity, sizeof(SaidLine));
    transcript->lines[transcript->count++] =
        (SaidLine){.at_ms = now_ms, .to = to, .text = memory_copy(text, (int)strlen(text) + 1, 1)};
    transcript->bytes += cost_of(text);
    all->bytes += cost_of(text);
}

void transcript_add_confidant(Transcript *transcript, PlayerId listener) {
    SaidLine *line = &transcript->lines[transcript->count - 1];
    for (int i = 0; i < COUNT_OF(line->also_to) && !said_line_reached(line, listener); i++) {
        line->also_to[i] = line->also_to[i] == 0 ? listener : line->also_to[i];
    }
}

bool said_line_reached(const SaidLine *line, PlayerId listener) {
    bool has_reached = line->to == 0 || line->to == listener;
    for (int i = 0; i < COUNT_OF(line->also_to); i++) {
        has_reached |= line->also_to[i] == listener;
    }
    return has_reached;
}

// The analyzer cannot see that the table's links agree with its head.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget_until(Transcripts *all, int64_t until_ms) {
    for (Transcript *transcript = all->by_speaker, *next = NULL; transcript; transcript = next) {
        next = transcript->hh.next;
        int count = 0;
        while (count < transcript->count && transcript->lines[count].at_ms <= until_ms) {
            count++;
        }
        forget(all, transcript, 0, count);
        if (transcript->count == 0) {
            HASH_DELETE(hh, all->by_speaker, transcript);
            free(transcript->lines);
            free(transcript);
        } else if (count > 0) {
            transcript->capacity = transcript->count;
            transcript->lines = memory_resize(transcript->lines, (size_t)transcript->count, sizeof(SaidLine));
        }
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

void transcripts_prune(Transcripts *all, int64_t now_ms) {
    if (all->prune_due_ms <= now_ms) {
        all->prune_due_ms = now_ms + PRUNE_GAP_MS;
        forget_until(all, now_ms - (all->bytes > TRANSCRIPTS_ROOMY_BYTES ? TRANSCRIPT_SURE_MS : TRANSCRIPT_KEPT_MS));
    }
}

void transcripts_free(Transcripts *all) {
    forget_until(all, NEVER);
}
