#include "server/runtime/account.h"

#include "common/base/memory.h"
#include "server/store/fields.h"

#include <string.h>

STORED(Login)
    KEPT(token_hash, token_hash, HOLDS_OCTETS)
    KEPT(serial, serial, HOLDS_LONG)
END_STORED

STORED(KeptPenalty)
    KEPT(until_s, until_s, HOLDS_LONG)
    SPARSE(reason, reason, HOLDS_TEXT(PENALTY_REASON_SIZE - 1))
END_STORED

STORED(Account)
    KEPT(id, id, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(name_key, name_key, HOLDS_TEXT(NAME_KEY_SIZE - 1))
    KEPT(password_hash, password_hash, HOLDS_CHARS)
    KEPT(unix_name, unix_name, HOLDS_TEXT(UNIX_NAME_SIZE - 1))
    KEPT(is_hosts, is_hosts, HOLDS_BOOL)
    KEPT(is_moderator, is_moderator, HOLDS_BOOL)
    KEPT(is_brought_in, is_brought_in, HOLDS_BOOL)
    KEPT(created_s, created_s, HOLDS_LONG)
    KEPT(deleted_s, deleted_s, HOLDS_LONG)
    KEPT(welcome_read, welcome_read, AMOUNT)
    LISTED(logins, login_count, LOGINS_MAX, HOLDS_MESSAGE(Login))
    SPARSE(ban, ban, HOLDS_MESSAGE(KeptPenalty))
    SPARSE(mute, mute, HOLDS_MESSAGE(KeptPenalty))
END_STORED

static const char *keep_text(Arena *arena, const char *text) {
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

static void keep_parts(Arena *arena, void *record) {
    Account *account = record;
    account->logins = arena_copy(arena, account->logins, account->login_count, sizeof(Login));
    account->name_key = keep_text(arena, account->name_key);
    account->unix_name = keep_text(arena, account->unix_name);
    account->ban.reason = keep_text(arena, account->ban.reason);
    account->mute.reason = keep_text(arena, account->mute.reason);
}

const RecordType Account_record = {"accounts", Account_type, OWNED_BY(Account, id), .keep = keep_parts};
const RecordQuery account_by_id = {&Account_record, "id = ?1", NULL};
const RecordQuery account_by_name = {&Account_record,
                                     "id IN (SELECT id FROM accounts WHERE name = ?2 OR name_key = ?3"
                                     " UNION ALL SELECT player FROM former_names WHERE name_key = ?3)",
                                     "name = ?2 DESC, name_key = ?3 DESC, id LIMIT 1"};
const RecordQuery accounts_of_unix_user = {
    &Account_record, "((unix_name = ?2 AND unix_name != '') OR (is_hosts = 1 AND ?1 = 1)) AND deleted_s = 0",
    "unix_name = ?2 DESC, created_s, id LIMIT 100"};

static const char *copy_text(const char *text) {
    return text && text[0] != '\0' ? memory_copy(text, (int)strlen(text) + 1, 1) : NULL;
}

Account account_copy(const Account *account) {
    Account copy = *account;
    copy.logins = memory_copy(account->logins, account->login_count, sizeof(Login));
    copy.name_key = memory_copy(account->name_key, (int)strlen(account->name_key) + 1, 1);
    copy.unix_name = copy_text(account->unix_name);
    copy.ban.reason = copy_text(account->ban.reason);
    copy.mute.reason = copy_text(account->mute.reason);
    return copy;
}

void account_free(Account *account) {
    free(account->logins);
    free((char *)account->name_key);
    free((char *)account->unix_name);
    free((char *)account->ban.reason);
    free((char *)account->mute.reason);
}

void account_set_text(const char **member, const char *text) {
    const char *copy = copy_text(text);
    free((char *)*member);
    *member = copy;
}

void account_set_penalty(KeptPenalty *member, const Penalty *penalty) {
    member->until_s = penalty->until_s;
    account_set_text(&member->reason, penalty->reason);
}
