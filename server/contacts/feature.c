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
#include "server/runtime/name_changes.h"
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

// Blocks of a deleted player stay for as long as the name is held. Those that they made go with their rows.
static void forget_deleted(Runtime *runtime, PlayerId deleted) {
    static const RecordQuery friendships = {&Contact_record, "other = ?1 AND relation != 'blocked'", NULL};
    for (Player *each = players_first(runtime); each; each = players_next(each)) {
        contacts_drop_friend(runtime, each, deleted);
        blocks_forget_blocker(each, deleted);
    }
    batch_delete(commits_batch(runtime), &friendships, (Bindings){.number = deleted});
}

static void rename_contact(Player *player, const NameChanged *change) {
    for (int i = 0; i < contacts_of(player)->count; i++) {
        Contact *contact = &contacts_of(player)->all[i];
        if (contact->other == change->player) {
            text_copy(contact->name, sizeof contact->name, change->name);
        }
    }
}

static void name_changed(Runtime *runtime, const NameChanged *change) {
    static const Amendment naming_player = {{&Contact_record, "other = ?1", NULL}, "name = ?2"};
    if (change->is_deleted) {
        forget_deleted(runtime, change->player);
        return;
    }
    for (Player *player = players_first(runtime); player; player = players_next(player)) {
        rename_contact(player, change);
    }
    batch_amend(commits_batch(runtime), &naming_player, (Bindings){.number = change->player, .text = change->name});
}

static void account_deleted(Runtime *runtime, Player *deleted) {
    for (Player *each = players_first(runtime); each; each = players_next(each)) {
        contacts_set(runtime, deleted, each, RELATION_NONE);
    }
}

const Feature contacts_feature = {
    .state_size = sizeof(Reach),
    .player_size = sizeof(Contacts),
    .player_queries = (const RecordQuery *const[]){&contacts_of_player, NULL},
    .mention_queries = (const RecordQuery *const[]){&blockers_of_player, NULL},
    .shared = (const Shared *const[]){&shared_mutes, NULL},
    .topics = (const Topic *const[]){&ApproachCount_topic, &BlockChange_topic, NULL},
    .stop = stop,
    .adopt = adopt,
    .release = release,
    .before_save = mutes_note,
    .check_call = reach_check_call,
    .account_deleted = account_deleted,
    .name_changed = name_changed,
};
