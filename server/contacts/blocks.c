#include "server/contacts/blocks.h"

#include "common/base/memory.h"
#include "server/contacts/contacts.h"
#include "server/runtime/claims.h"
#include "server/runtime/commits.h"
#include "server/runtime/letters.h"
#include "server/runtime/players.h"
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

static void set_theirs(Player *player, PlayerId blocker, bool is_blocked) {
    Block *block = entry_for(player, blocker);
    block->is_theirs = is_blocked;
    drop_if_lifted(player, block);
}

void blocks_forget_blocker(Player *player, PlayerId deleted) {
    if (blocks_find(player, deleted)) {
        set_theirs(player, deleted, false);
    }
}

typedef struct BlockChange {
    PlayerId blocker;
    PlayerId other;
    bool is_blocked;
} BlockChange;

STORED(BlockChange)
    KEPT(blocker, blocker, HOLDS_LONG)
    KEPT(other, other, HOLDS_LONG)
    KEPT(blocked, is_blocked, HOLDS_BOOL)
END_STORED

static void tell_other(Runtime *runtime, const void *value, ServerId from) {
    const BlockChange *change = value;
    Player *other = players_find_id(runtime, change->other);
    if (other) {
        set_theirs(other, change->blocker, change->is_blocked);
        commits_touch(runtime, other);
    } else {
        claims_outdate(runtime, change->other);
    }
}

const Topic BlockChange_topic = {"block", BlockChange_type, tell_other};

void blocks_set(Runtime *runtime, Player *blocker, const Player *other, bool is_blocked) {
    BlockChange change = {blocker->account.id, other->account.id, is_blocked};
    Block *own = entry_for(blocker, change.other);
    own->is_own = is_blocked;
    drop_if_lifted(blocker, own);
    commits_touch(runtime, blocker);
    tell_other(runtime, &change, 0);
    if (!players_find_id(runtime, change.other)) {
        letters_post_to_others(runtime, NOTE_OF(BlockChange, &change));
    }
}
