#include "server/directory/directory.h"

#include "common/base/memory.h"
#include "server/directory/state.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"

#include <utlist.h>

int64_t directory_name_id(const char *name_key) {
    return id_of_contents(bytes_of_text(name_key));
}

static DirectoryEntry *find(const Runtime *runtime, PlayerId id) {
    DirectoryEntry *entry = NULL;
    HASH_FIND(by_id, directory_of(runtime)->by_id, &id, sizeof id, entry);
    return entry;
}

const Sighting *directory_find_id(const Runtime *runtime, PlayerId id) {
    return (const Sighting *)find(runtime, id);
}

const Sighting *directory_find(const Runtime *runtime, const Lookup *lookup) {
    if (lookup->kind == LOOKUP_ID) {
        return directory_find_id(runtime, lookup->number);
    }
    int64_t name_id = directory_name_id(lookup->name.key);
    DirectoryEntry *entry = NULL;
    HASH_FIND(by_name, directory_of(runtime)->by_name, &name_id, sizeof name_id, entry);
    return (const Sighting *)entry;
}

const Sighting *directory_first(const Runtime *runtime) {
    return (const Sighting *)directory_of(runtime)->by_id;
}

const Sighting *directory_next(const Sighting *sighting) {
    return ((const DirectoryEntry *)sighting)->by_id.next;
}

int directory_count(const Runtime *runtime) {
    return (int)HASH_CNT(by_id, directory_of(runtime)->by_id);
}

bool directory_has_trainer(const Runtime *runtime, PlayerId id) {
    const Sighting *sighting = directory_find_id(runtime, id);
    return sighting && sighting->activity != ACTIVITY_OFFLINE;
}

bool sighting_has_friend(const Sighting *sighting, PlayerId id) {
    bool is_found = false;
    for (int i = 0; i < sighting->friend_count; i++) {
        is_found |= sighting->friends[i] == id;
    }
    return is_found;
}

// The analyzer cannot see that an entry is in both tables, and that their links agree with the heads.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void trust(Directory *directory, DirectoryEntry *entry) {
    if (entry->prev) {
        DL_DELETE(directory->doubted, entry);
        entry->prev = NULL;
    }
}

static void doubt(Runtime *runtime, DirectoryEntry *entry) {
    if (!entry->prev) {
        entry->expires_ms = runtime->now.monotonic_ms + DIRECTORY_GRACE_MS;
        DL_APPEND(directory_of(runtime)->doubted, entry);
    }
}

static void remove_entry(Runtime *runtime, DirectoryEntry *entry, bool has_left) {
    Directory *directory = directory_of(runtime);
    trust(directory, entry);
    HASH_DELETE(by_id, directory->by_id, entry);
    HASH_DELETE(by_name, directory->by_name, entry);
    if (has_left) {
        entry->sighting.whereabouts = WHEREABOUTS_GONE;
        RUN_HOOK(runtime->features, seen_elsewhere, runtime, &entry->sighting);
    }
    free((PlayerId *)entry->sighting.friends);
    free(entry);
}

void directory_forget(Runtime *runtime, PlayerId id) {
    DirectoryEntry *entry = find(runtime, id);
    if (entry) {
        remove_entry(runtime, entry, false);
    }
}

// It keeps its place in the list.
static DirectoryEntry *store(Runtime *runtime, DirectoryEntry *entry, const Sighting *sighting) {
    Directory *directory = directory_of(runtime);
    if (entry) {
        trust(directory, entry);
        HASH_DELETE(by_name, directory->by_name, entry);
        free((PlayerId *)entry->sighting.friends);
    } else {
        entry = NEW(DirectoryEntry);
        entry->sighting.id = sighting->id;
        HASH_ADD(by_id, directory->by_id, sighting.id, sizeof sighting->id, entry);
    }
    entry->sighting = *sighting;
    entry->sighting.friends = memory_copy(sighting->friends, sighting->friend_count, sizeof(PlayerId));
    HASH_ADD(by_name, directory->by_name, sighting.name_id, sizeof sighting->name_id, entry);
    return entry;
}

// Two servers' packets come in either order, so word of an earlier visit may come after word of a later one.
void directory_take_in(Runtime *runtime, const Sighting *sighting) {
    DirectoryEntry *old = find(runtime, sighting->id);
    const Player *own = players_find_id(runtime, sighting->id);
    if ((own && own->connection && own->moving_to == 0) || (old && old->sighting.visit > sighting->visit)) {
        return;
    }
    if (sighting->whereabouts == WHEREABOUTS_GONE) {
        if (old) {
            remove_entry(runtime, old, true);
        }
        return;
    }
    bool is_new_visit = !old || old->sighting.visit != sighting->visit;
    DirectoryEntry *entry = store(runtime, old, sighting);
    if (sighting->whereabouts == WHEREABOUTS_MOVING) {
        doubt(runtime, entry);
        return;
    }
    if (!old) {
        RUN_HOOK(runtime->features, seen_elsewhere, runtime, &entry->sighting);
    }
    if (is_new_visit && sighting->activity != ACTIVITY_OFFLINE) {
        RUN_HOOK(runtime->features, login_elsewhere, runtime, sighting->id);
    }
}

void directory_doubt_server(Runtime *runtime, ServerId server) {
    for (DirectoryEntry *entry = directory_of(runtime)->by_id; entry; entry = entry->by_id.next) {
        if (entry->sighting.server == server) {
            doubt(runtime, entry);
        }
    }
}

int64_t directory_due_ms(const Runtime *runtime) {
    return directory_of(runtime)->doubted ? directory_of(runtime)->doubted->expires_ms : NEVER;
}

void directory_expire(Runtime *runtime) {
    while (directory_due_ms(runtime) <= runtime->now.monotonic_ms) {
        remove_entry(runtime, directory_of(runtime)->doubted, true);
    }
}

void directory_free(Runtime *runtime) {
    while (directory_of(runtime)->by_id) {
        remove_entry(runtime, directory_of(runtime)->by_id, false);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
