// Friends and blocks, and who may reach whom.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/contacts/approaches.h"
#include "server/contacts/blocks.h"
#include "server/contacts/contacts.h"
#include "server/contacts/mutes.h"
#include "server/contacts/reach.h"
#include "server/contacts/state.h"
#include "server/runtime/commits.h"
#include "server/runtime/players.h"

#include <stdlib.h>

// A renamed player is in memory until every read can see the change, so this also mends rows that were read before it.
static void refresh_names(const Runtime *runtime, Player *player) {
    for (int i = 0; i < contacts_of(player)->count; i++) {
        Contact *contact = &contacts_of(player)->all[i];
        const Player *other = players_find_id(runtime, contact->other);
        if (other) {
            text_copy(contact->name, sizeof contact->name, other->account.name);
        }
    }
}

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &contacts_of_player);
    int count = int_min(stored.count, CONTACTS_MAX);
    *contacts_of(player) = (Contacts){.all = memory_copy(stored.items, count, sizeof(Contact)), .count = count};
    blocks_adopt(player, rows);
    refresh_names(runtime, player);
}

static void release(Player *player) {
    free(contacts_of(player)->all);
    free(contacts_of(player)->blocks);
}

static void stop(Runtime *runtime) {
    mutes_free(runtime);
    approaches_free(runtime);
}

// Blocks of the deleted player stay for as long as the name is held.
static void account_deleted(Runtime *runtime, Player *deleted) {
    static const RecordQuery friendships = {&Contact_record, "other = ?1 AND relation != 'blocked'", NULL};
    for (Player *each = players_first(runtime); each; each = players_next(each)) {
        if (contacts_relation(each, deleted->account.id) == RELATION_FRIEND) {
            contacts_set(runtime, each, deleted, RELATION_NONE);
        }
        contacts_set(runtime, deleted, each, RELATION_NONE);
    }
    batch_delete(commits_batch(runtime), &friendships, (Bindings){.number = deleted->account.id});
}

static void account_renamed(Runtime *runtime, Player *renamed, const char *old_name) {
    static const Amendment naming_player = {{&Contact_record, "other = ?1", NULL}, "name = ?2"};
    for (Player *player = players_first(runtime); player; player = players_next(player)) {
        if (contacts_relation(player, renamed->account.id) != RELATION_NONE) {
            refresh_names(runtime, player);
        }
    }
    batch_amend(commits_batch(runtime), &naming_player,
                (Bindings){.number = renamed->account.id, .text = renamed->account.name});
}

const Feature contacts_feature = {
    .state_size = sizeof(Reach),
    .player_size = sizeof(Contacts),
    .player_queries = (const RecordQuery *const[]){&contacts_of_player, NULL},
    .mention_queries = (const RecordQuery *const[]){&blockers_of_player, NULL},
    .start = mutes_start,
    .stop = stop,
    .adopt = adopt,
    .release = release,
    .before_save = mutes_note,
    .check_call = reach_check_call,
    .account_deleted = account_deleted,
    .account_renamed = account_renamed,
};
