#include "server/contacts/mutes.h"

#include "common/base/memory.h"
#include "server/contacts/state.h"
#include "server/runtime/players.h"

typedef struct Mute {
    PlayerId id;
    int64_t until_s;
    UT_hash_handle hh;
} Mute;

static Mute *find(const Runtime *runtime, PlayerId id) {
    Mute *mute = NULL;
    HASH_FIND(hh, reach_of(runtime)->mutes, &id, sizeof id, mute);
    return mute;
}

static void note(Runtime *runtime, const Account *account) {
    Mute *mute = find(runtime, account->id);
    if (!mute && account->mute.until_s != 0) {
        mute = NEW(Mute);
        mute->id = account->id;
        HASH_ADD(hh, reach_of(runtime)->mutes, id, sizeof mute->id, mute);
    }
    if (mute) {
        mute->until_s = account->mute.until_s;
    }
}

bool mutes_hold(const Runtime *runtime, PlayerId id) {
    const Player *player = players_find_id(runtime, id);
    if (player) {
        return account_is_muted(&player->account, runtime->now.wall_s);
    }
    const Mute *mute = find(runtime, id);
    return mute && mute->until_s > runtime->now.wall_s;
}

void mutes_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery muted = {&Account_record, "mute IS NOT NULL", NULL};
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
