#include "server/accounts/renaming.h"

#include "common/base/bot_mark.h"
#include "common/ladder/standings.h"
#include "server/accounts/registration.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/name_changes.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"

// The query account_by_name reads these.
typedef struct FormerName {
    int64_t id;
    PlayerId player;
    char name_key[NAME_KEY_SIZE];
    int64_t until_s;
} FormerName;

STORED(FormerName)
    KEPT(id, id, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(name_key, name_key, HOLDS_CHARS)
    KEPT(until_s, until_s, HOLDS_LONG)
END_STORED

static const RecordType FormerName_record = {.table = "former_names", .fields = FormerName_type};

static void rename_player(Runtime *runtime, Player *player, const AccountName *name) {
    AccountName old;
    text_copy(old.text, sizeof old.text, player->account.name);
    name_key_make(&old); // the account's own key may be a namesake's
    FormerName former = {.id = ids_next(runtime, ID_OTHER),
                         .player = player->account.id,
                         .until_s = runtime->now.wall_s + (int64_t)FORMER_NAME_DAYS * DAY_S};
    text_copy(former.name_key, sizeof former.name_key, old.key);
    batch_put(commits_batch(runtime), RECORD_OF(FormerName, &former));

    RUN_HOOK(runtime->features, before_rename, runtime, player);
    players_set_name(runtime, player, name);
    name_changes_note_renaming(runtime, player, old.text);
    RUN_HOOK(runtime->features, account_renamed, runtime, player, old.text);
}

static bool need_name(Call *call, Player *player, const char *field, const char *typed) {
    const char *rival = NULL;
    if (!call_read_name(call, field, typed, &(Lookup){0}) || !registration_need_claim(call) ||
        !need_name_rival(call, player, &call->name, &rival)) {
        return false;
    }
    if (text_equal(call->name.text, player->account.name)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has that name already.", player->account.name);
    } else if (rival) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name is taken, or looks too much like %s.", rival);
    } else if (registration_check_name(call, NULL)) {
        rename_player(call->runtime, player, &call->name);
    }
    return !call->is_refused;
}

bool need_renaming_as_bot(Call *call, Player *player, const char *field, const char *typed) {
    char own[NAME_SIZE - sizeof BOT_MARK + 1];
    char marked[NAME_SIZE];
    Problem problem;
    if (!call_read_name(call, field, typed, &(Lookup){0})) {
        return false;
    }
    call->name.text[length_before_ending(call->name.text, BOT_MARK)] = '\0';
    if (!text_clean(own, sizeof own, BOT_NAME_COLUMNS, call->name.text, "A bot's name, before its mark,", &problem)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s", problem.text);
        return false;
    }
    text_format(marked, sizeof marked, "%s" BOT_MARK, own);
    return need_name(call, player, field, marked);
}

bool need_renaming(Call *call, Player *player, const char *field, const char *typed) {
    return (name_has_bot_mark(player->account.name) ? need_renaming_as_bot : need_name)(call, player, field, typed);
}

void renaming_forget(Runtime *runtime, const Player *deleted) {
    static const RecordQuery own = {&FormerName_record, "player = ?1", NULL};
    batch_delete(commits_batch(runtime), &own, (Bindings){.number = deleted->account.id});
}

void renaming_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery lapsed = {&FormerName_record, SOME_OF("former_names", "until_s <= ?1"), NULL};
    batch_sweep(batch, &lapsed, (Bindings){.number = runtime->trusted_s});
}
