#include "server/accounts/held_names.h"

#include "common/ladder/standings.h"
#include "server/accounts/passwords.h"
#include "server/accounts/penalty.h"
#include "server/accounts/state.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/penalties/penalties.h"
#include "server/runtime/commits.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"

#include <inttypes.h>

static int64_t hold_s(const Runtime *runtime) {
    return (int64_t)runtime->settings.hold_days * DAY_S;
}

// With nothing against the name, the hold is only a cool-down, and is lifted with the others.
bool held_name_is_free(const Runtime *runtime, const Player *deleted) {
    const Account *account = &deleted->account;
    bool is_sanctioned = penalty_on_account(runtime, account, PENALTY_MUTE, NULL) ||
                         penalty_on_account(runtime, account, PENALTY_BAN, NULL) || reach_has_blocks(deleted);
    return account->deleted_s + hold_s(runtime) <= runtime->trusted_s ||
           (!runtime->settings.limits_enabled && !is_sanctioned);
}

// A namesake's true key is another account's too.
bool held_name_can_pass_on(const Call *call, const Player *holder) {
    return holder && holder->is_deleted && text_equal(holder->account.name_key, call->name.key);
}

bool held_name_need_claim(Call *call, const Player *deleted, const char *password) {
    const Account *account = &deleted->account;
    Penalty ban;
    Problem held;
    problem_set(&held, "%s was deleted lately. Until %s, only its owner can have that name.", account->name,
                log_stamp(account->deleted_s + hold_s(call->runtime)).text);
    bool cannot_pass_on = deleted->is_going || !held_name_can_pass_on(call, deleted);
    if (!cannot_pass_on && held_name_is_free(call->runtime, deleted)) {
        return true;
    }
    if (cannot_pass_on || (!password && !call_is_from_owner(call, account))) {
        call_refuse(call, ERROR_NAME_TAKEN, "%s", held.text);
    } else if (password && !passwords_need_match(call, account, password, held.text)) {
        call->error = call->error == ERROR_BAD_LOGIN ? ERROR_NAME_TAKEN : call->error;
        return false;
    } else if (penalty_on_account(call->runtime, account, PENALTY_BAN, &ban)) {
        call_refuse(call, ERROR_BANNED, "%s", penalty_describe(&ban, "You are banned").text);
    }
    return !call->is_refused;
}

// The old row gives up its name and its key first, because removals come first, and then goes with the next sweep.
void held_name_release(Runtime *runtime, Player *deleted) {
    AccountName none = {0};
    text_format(none.key, sizeof none.key, " %" PRId64, deleted->account.id);
    commits_remove(runtime, &Account_record, deleted->account.id);
    deleted->account.deleted_s = 1;
    players_set_name(runtime, deleted, &none);
}

// It keeps its id, by which blocks and reports know it.
static void revive(Call *call, Player *player, const Account *fresh) {
    Runtime *runtime = call->runtime;
    Account *account = &player->account;
    player->is_deleted = false;
    account->deleted_s = 0;
    account->created_s = runtime->now.wall_s;
    account->is_hosts = fresh->is_hosts;
    account->is_brought_in = false;
    account_set_text(&account->unix_name, fresh->unix_name);
    text_copy(account->password_hash, sizeof account->password_hash, fresh->password_hash);
    players_set_name(runtime, player, &call->name);
    admission_count_deleted(runtime, -1);
}

Player *held_name_take(Call *call, Player *deleted, const Account *account) {
    if (held_name_is_free(call->runtime, deleted)) {
        held_name_release(call->runtime, deleted);
        return players_create(call->runtime, account);
    }
    revive(call, deleted, account);
    return deleted;
}

// An account goes only after the last block of it, since nothing else leads to those.
void held_names_sweep(Runtime *runtime, StoreJob *batch) {
#define LAPSED "(SELECT id FROM accounts WHERE deleted_s > 0 AND deleted_s <= ?1 ORDER BY deleted_s, id" SWEEP_LIMIT ")"
    static const RecordQuery blocks = {&Contact_record, SOME_OF("contacts", "other IN " LAPSED), NULL};
    static const RecordQuery accounts = {
        &Account_record, "id IN " LAPSED " AND NOT EXISTS (SELECT 1 FROM contacts WHERE other = accounts.id)", NULL};
    Bindings latest = {.number = runtime->trusted_s - hold_s(runtime)};
    batch_sweep(batch, &blocks, latest);
    batch_sweep(batch, &accounts, latest);
}
