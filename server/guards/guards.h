// The beacons' guard posts. There are few, so all stay in memory. A guard retires when it is next looked at after its
// time is up, which no player can tell from its retiring on the second. Only the steward writes them (servers.h): the
// other servers keep a copy to show, and send it what their players have done.
#pragma once

#include "server/runtime/call.h"
#include "server/runtime/name_changes.h"
#include "server/store/store.h"

extern const RecordType GuardPost_record;

typedef struct Guards {
    GuardPost posts[REGIONS_MAX]; // by region
    Unsaved unsaved;
} Guards;

// Reading them matches the stored posts to the content's regions. A guard with a species that has gone retires.
extern const Shared shared_guards;
extern const Topic GuardBout_topic;
extern const Topic guard_name_topic;

GuardPost *guards_post(Runtime *runtime, const Region *region);

// The name of a post's owner, unless a block parts them from the caller. A block leaves the guard open to challenge, or
// its owner could hold the beacon by blocking everyone.
const char *guards_owner_name(const Call *call, const GuardPost *post);

// For a challenge to a guard that has ended.
void guards_settle(Runtime *runtime, Fight *fight);

// Tells a player who is online what has happened to their guards, once.
void guards_send_digest(Runtime *runtime, PlayerId id);
void guards_save(Runtime *runtime, const GuardPost *post);

void guards_note_name(Runtime *runtime, const NameChanged *change);
