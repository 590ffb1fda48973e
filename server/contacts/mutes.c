#include "server/contacts/mutes.h"

#include "common/base/memory.h"
#include "server/contacts/state.h"
#include "server/penalties/penalties.h"
#include "server/penalties/user_penalties.h"
#include "server/runtime/players.h"

typedef struct Mute {
    PlayerId id;
    int64_t until_s;                // of the account's own
    char unix_name[UNIX_NAME_SIZE]; // whose mute would cover it too
    UT_hash_handle hh;
} Mute;

static Mute *find(const Runtime *runtime, PlayerId id) {
    Mute *mute = NULL;
    HASH_FIND(hh, reach_of(runtime)->mutes, &id, sizeof id, mute);
    return mute;
}

static void note(Runtime *runtime, const Account *account) {
    Mute *mute = find(runtime, account->id);
    if (!mute && (account->mute.until_s != 0 || user_penalty_find(runtime, account->unix_name, PENALTY_MUTE))) {
        mute = NEW(Mute);
        mute->id = account->id;
        HASH_ADD(hh, reach_of(runtime)->mutes, id, sizeof mute->id, mute);
    }
    if (mute) {
        mute->until_s = account->mute.until_s;
        text_copy(mute->unix_name, sizeof mute->unix_name, account->unix_name ? account->unix_name : "");
    }
}

bool mutes_hold(const Runtime *runtime, PlayerId id) {
    const Player *player = players_find_id(runtime, id);
    if (player) {
        return penalty_on_player(runtime, player, PENALTY_MUTE, NULL);
    }
    const Mute *mute = find(runtime, id);
    return mute && (mute->until_s > runtime->now.wall_s || user_penalty_find(runtime, mute->unix_name, PENALTY_MUTE));
}

void mutes_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery muted = {&Account_record, ACCOUNTS_COVERED_BY("mute"), NULL};
    Rows rows = reader_all(reader, &muted, (Bindings){0});
    for (int i = 0; i < rows.count; i++) {
        note(runtime, (const Account *)rows.items + i);
    }
}

void mutes_note(Runtime *runtime, Player *player, StoreJob *batch) {
    note(runtime, &player->account);
}

void mutes_free(Runtime *runtime) {
    Mute *next = reach_of(runtime)->mutes;
    HASH_CLEAR(hh, reach_of(runtime)->mutes);
    for (Mute *mute = next; mute; mute = next) {
        next = mute->hh.next;
        free(mute);
    }
}
