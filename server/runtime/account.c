#include "server/runtime/account.h"

#include "server/store/fields.h"

STORED(Login)
    KEPT(token_hash, token_hash, HOLDS_OCTETS)
    KEPT(serial, serial, HOLDS_LONG)
END_STORED

STORED(Penalty)
    KEPT(until_s, until_s, HOLDS_LONG)
    SPARSE(reason, reason, HOLDS_CHARS)
END_STORED

STORED(Account)
    KEPT(id, id, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(name_key, name_key, HOLDS_CHARS)
    KEPT(password_hash, password_hash, HOLDS_CHARS)
    KEPT(unix_name, unix_name, HOLDS_CHARS)
    KEPT(is_hosts, is_hosts, HOLDS_BOOL)
    KEPT(is_moderator, is_moderator, HOLDS_BOOL)
    KEPT(created_s, created_s, HOLDS_LONG)
    KEPT(welcome_read, welcome_read, AMOUNT)
    LISTED(logins, login_count, LOGINS_MAX, HOLDS_MESSAGE(Login))
    SPARSE(ban, ban, HOLDS_MESSAGE(Penalty))
    SPARSE(mute, mute, HOLDS_MESSAGE(Penalty))
END_STORED

static void keep_logins(Arena *arena, void *record) {
    Account *account = record;
    account->logins = arena_copy(arena, account->logins, account->login_count, sizeof(Login));
}

const RecordType Account_record = {"accounts", Account_type, OWNED_BY(Account, id), .keep = keep_logins};
const RecordQuery account_by_id = {&Account_record, "id = ?1", NULL};
const RecordQuery account_by_name = {
    &Account_record, "name = ?2 OR name_key = ?3 OR id IN (SELECT player FROM former_names WHERE name_key = ?3)",
    "name = ?2 DESC, name_key = ?3 DESC, id LIMIT 1"};
const RecordQuery accounts_of_unix_user = {&Account_record,
                                           "(unix_name = ?2 AND unix_name != '') OR (is_hosts = 1 AND ?1 = 1)",
                                           "unix_name = ?2 DESC, created_s, id LIMIT 100"};
