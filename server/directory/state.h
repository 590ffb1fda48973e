// Private to this folder.
#pragma once

#include "server/directory/directory.h"
#include "server/features.h"

typedef struct DirectoryEntry {
    Sighting sighting;  // first, so that a pointer to it is one to this. It owns its friends
    int64_t expires_ms; // while it is in doubt
    struct DirectoryEntry *prev, *next;
    UT_hash_handle by_id;
    UT_hash_handle by_name;
} DirectoryEntry;

// A player of this server, as the others were last told.
typedef struct Announced {
    Player *player;
    int64_t visit;
    int64_t digest;
    struct Announced *prev, *next; // among those who may have changed
} Announced;

typedef struct Directory {
    DirectoryEntry *by_id;
    DirectoryEntry *by_name;
    DirectoryEntry *doubted; // soonest to expire first
    Announced *changed;
    int64_t next_announcement_ms;
} Directory;

static inline Directory *directory_of(const Runtime *runtime) {
    return runtime->states[FEATURE_directory];
}

// directory.c keeps what the others announce.
int64_t directory_name_id(const char *name_key);
void directory_take_in(Runtime *runtime, const Sighting *sighting);
void directory_forget(Runtime *runtime, PlayerId id);

// Its entries expire unless they are announced again.
void directory_doubt_server(Runtime *runtime, ServerId server);

void directory_expire(Runtime *runtime);
int64_t directory_due_ms(const Runtime *runtime);
void directory_free(Runtime *runtime);

// events.c
extern const Topic PassedEvent_topic;
