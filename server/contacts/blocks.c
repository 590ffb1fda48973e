#include "server/contacts/blocks.h"

#include "common/base/memory.h"
#include "server/contacts/contacts.h"
#include "server/runtime/commits.h"
#include "server/store/fields.h"

#include <string.h>

// The part of another's contact that the blocked player needs. Damage to the rest is not theirs.
typedef struct Blocker {
    int64_t id;
    PlayerId owner;
} Blocker;

STORED(Blocker)
    KEPT(id, id, HOLDS_LONG)
    KEPT(owner, owner, HOLDS_LONG)
END_STORED

static const RecordType Blocker_record = {"contacts", Blocker_type, .is_part = true};
const RecordQuery blockers_of_player = {&Blocker_record, "other = ?1 AND relation = 'blocked'", "owner"};

static int position_of(const Contacts *contacts, PlayerId other) {
    int low = 0;
    for (int high = contacts->block_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (contacts->blocks[middle].other < other) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Block *blocks_find(const Player *player, PlayerId other) {
    const Contacts *contacts = contacts_of(player);
    int at = position_of(contacts, other);
    const Block *block = at < contacts->block_count ? &contacts->blocks[at] : NULL;
    return block && block->other == other ? block : NULL;
}

static Block *entry_for(Player *player, PlayerId other) {
    Contacts *contacts = contacts_of(player);
    int at = position_of(contacts, other);
    if (at == contacts->block_count || contacts->blocks[at].other != other) {
        contacts->blocks = memory_resize(contacts->blocks, (size_t)contacts->block_count + 1, sizeof(Block));
        memmove(&contacts->blocks[at + 1], &contacts->blocks[at],
                (size_t)(contacts->block_count++ - at) * sizeof(Block));
        contacts->blocks[at] = (Block){.other = other};
    }
    return &contacts->blocks[at];
}

static void drop_if_lifted(Player *player, Block *block) {
    Contacts *contacts = contacts_of(player);
    if (!block->is_own && !block->is_theirs) {
        memmove(block, block + 1, (size_t)(contacts->blocks + --contacts->block_count - block) * sizeof *block);
    }
}

void blocks_adopt(Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &blockers_of_player);
    const Blocker *blockers = stored.items;
    for (int i = 0; i < stored.count; i++) {
        entry_for(player, blockers[i].owner)->is_theirs = true;
    }
    for (int i = 0; i < contacts_of(player)->count; i++) {
        if (contacts_of(player)->all[i].relation == RELATION_BLOCKED) {
            entry_for(player, contacts_of(player)->all[i].other)->is_own = true;
        }
    }
}

void blocks_set(Runtime *runtime, Player *blocker, Player *other, bool is_blocked) {
    Block *own = entry_for(blocker, other->account.id);
    Block *theirs = entry_for(other, blocker->account.id);
    own->is_own = theirs->is_theirs = is_blocked;
    drop_if_lifted(blocker, own);
    drop_if_lifted(other, theirs);
    commits_touch(runtime, blocker);
    commits_touch(runtime, other);
}
