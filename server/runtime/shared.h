// Records of which every server of a world keeps a copy in memory, such as the bans. A feature lists them in its row.
// They are read at the start, and again whenever another server says that it has changed them. So a copy can be a few
// milliseconds old. Where that matters, see need_fresh in elsewhere.h, or let only the steward write.
#pragma once

#include "server/runtime/topic.h"
#include "server/store/store.h"

typedef struct Shared {
    const char *name;
    ReadFunction *read;                                    // its job's question is the Content
    void (*adopt)(Runtime *runtime, const void *findings); // replaces the copy
    bool is_stewards;                                      // only the steward has a copy
} Shared;

// For a `read` whose findings are the Rows of one query.
const void *shared_read_rows(StoreReader *reader, const RecordQuery *query, int64_t number);

// Says which of them another server has changed.
extern const Topic SharedHint_topic;

void shared_start(Runtime *runtime, StoreReader *reader);

// Call with each change to the copy, which must go into the next batch too.
void shared_note_change(Runtime *runtime, const Shared *shared);

// The first has the copy read again, and gives a number. The second says whether a read that began since that number
// was given has been adopted. `shared` is NULL for all of them.
int64_t shared_refresh(Runtime *runtime, const Shared *shared);
bool shared_is_fresh(const Runtime *runtime, const Shared *shared, int64_t refresh);

void shared_free(Runtime *runtime);
