// Friends and blocks.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/contacts/contacts.h"
#include "server/runtime/commits.h"
#include "server/runtime/players.h"

#include <stdlib.h>

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &contacts_of_player);
    int count = int_min(stored.count, CONTACTS_MAX);
    *contacts_of(player) = (Contacts){memory_copy(stored.items, count, sizeof(Contact)), count};
}

static void release(Player *player) {
    free(contacts_of(player)->all);
}

static void account_deleted(Runtime *runtime, Player *deleted) {
    static const RecordQuery naming_player = {&Contact_record, "other = ?1", NULL};
    for (Player *player = players_first(runtime); player; player = players_next(player)) {
        contacts_set(runtime, player, &deleted->account, RELATION_NONE);
    }
    batch_delete(commits_batch(runtime), &naming_player, (Bindings){.number = deleted->account.id});
}

const Feature contacts_feature = {
    .player_size = sizeof(Contacts),
    .player_queries = (const RecordQuery *const[]){&contacts_of_player, NULL},
    .adopt = adopt,
    .release = release,
    .account_deleted = account_deleted,
};
