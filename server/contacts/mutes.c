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

// True if that is news.
static bool note(Runtime *runtime, const Account *account) {
    Mute *mute = find(runtime, account->id);
    bool is_news = !mute || mute->until_s != account->mute.until_s;
    if (!mute) {
        mute = NEW(Mute);
        mute->id = account->id;
        HASH_ADD(hh, reach_of(runtime)->mutes, id, sizeof mute->id, mute);
    }
    mute->until_s = account->mute.until_s;
    text_copy(mute->unix_name, sizeof mute->unix_name, account->unix_name ? account->unix_name : "");
    return is_news;
}

bool mutes_hold(const Runtime *runtime, PlayerId id) {
    const Player *player = players_find_id(runtime, id);
    if (player) {
        return penalty_on_player(runtime, player, PENALTY_MUTE, NULL);
    }
    const Mute *mute = find(runtime, id);
    return mute && (mute->until_s > runtime->now.wall_s || user_penalty_find(runtime, mute->unix_name, PENALTY_MUTE));
}

static const void *read_mutes(StoreReader *reader) {
    static const RecordQuery muted = {&Account_record, ACCOUNTS_COVERED_BY("mute"), NULL};
    return shared_read_rows(reader, &muted, 0);
}

static void adopt_mutes(Runtime *runtime, const void *findings) {
    const Rows *rows = findings;
    mutes_free(runtime);
    for (int i = 0; i < rows->count; i++) {
        note(runtime, (const Account *)rows->items + i);
    }
}

const Shared shared_mutes = {.name = "mutes", .read = read_mutes, .adopt = adopt_mutes};

void mutes_note(Runtime *runtime, Player *player, StoreJob *batch) {
    const Account *account = &player->account;
    bool is_concerned = account->mute.until_s != 0 || find(runtime, account->id) ||
                        user_penalty_find(runtime, account->unix_name, PENALTY_MUTE);
    if (is_concerned && note(runtime, account)) {
        shared_note_change(runtime, &shared_mutes);
    }
}

void mutes_free(Runtime *runtime) {
    Mute *next = reach_of(runtime)->mutes;
    HASH_CLEAR(hh, reach_of(runtime)->mutes);
    for (Mute *mute = next; mute; mute = next) {
        next = mute->hh.next;
        free(mute);
    }
}
