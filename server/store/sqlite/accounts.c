// Brings stored accounts into line with this machine: its libraries' name keys, and its Unix users.
#include "proto/address.h"
#include "server/store/name_key.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/sqlite_store.h"

#include <sodium.h>

static void key_of_name(sqlite3_context *context, int count, sqlite3_value *values[]) {
    (void)count;
    AccountName name;
    const char *text = (const char *)sqlite3_value_text(values[0]);
    text_copy(name.text, sizeof name.text, text ? text : "");
    name_key_make(&name);
    sqlite3_result_text(context, name.key, -1, SQLITE_TRANSIENT);
}

static int remake_keys(sqlite3 *db) {
    // The column must stay unique throughout, so every account gets a namesake's key first. Those that clash keep it.
    static const char REMAKE[] =
        "UPDATE accounts SET name_key = ' ' || id;"
        "UPDATE accounts SET name_key = made.key FROM ("
        "  SELECT min(id) AS id, key_of_name(name) AS key FROM accounts GROUP BY key HAVING count(*) = 1) AS made"
        " WHERE accounts.id = made.id AND made.key != ''";
    int code = sqlite3_create_function(db, "key_of_name", 1, SQLITE_UTF8, NULL, key_of_name, NULL, NULL);
    return code != SQLITE_OK ? code : sqlite3_exec(db, REMAKE, NULL, NULL, NULL);
}

// The secret is on the disk before anyone can be shown it.
static int add_site(sqlite3 *db) {
    uint8_t drawn[JOIN_SECRET_LENGTH];
    char secret[JOIN_SECRET_SIZE];
    randombytes_buf(drawn, sizeof drawn);
    join_secret_spell(secret, drawn);
    char *sql = sqlite3_mprintf("INSERT OR IGNORE INTO site VALUES (0, %Q, '', 0, 0)", secret);
    int code = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return code;
}

int accounts_prepare(sqlite3 *db) {
    char *sql = sqlite3_mprintf("UPDATE site SET name_recipe = %Q WHERE name_recipe != %Q", name_key_recipe().text,
                                name_key_recipe().text);
    int code = add_site(db);
    code = code != SQLITE_OK ? code : sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return code != SQLITE_OK || sqlite3_changes(db) == 0 ? code : remake_keys(db);
}

static void name_of_uid(sqlite3_context *context, int count, sqlite3_value *values[]) {
    (void)count;
    const UnixUsers *users = sqlite3_user_data(context);
    char name[UNIX_NAME_SIZE];
    users->name_of(sqlite3_value_int64(values[0]), name);
    sqlite3_result_text(context, name, -1, SQLITE_TRANSIENT);
}

bool sqlite_store_name_unix_users(Store *store, const UnixUsers *users, Problem *problem) {
    sqlite3 *db = database_of(store)->db;
    int64_t uid_count = 0;
    int code =
        database_integer(db, "SELECT count(DISTINCT unix_user) FROM accounts WHERE unix_user IS NOT NULL", &uid_count);
    if (code == SQLITE_OK && uid_count > 0) {
        // The uid of one person's own game may be anybody's on the machine where it is restored.
        bool is_solo_game = uid_count == 1 && !users->is_shared;
        char *sql = sqlite3_mprintf("UPDATE accounts SET is_hosts = %d OR unix_user = %lld,"
                                    "  unix_name = name_of_uid(iif(%d, %lld, unix_user)), unix_user = NULL"
                                    " WHERE unix_user IS NOT NULL",
                                    is_solo_game, (long long)users->own, is_solo_game, (long long)users->own);
        sqlite3_create_function(db, "name_of_uid", 1, SQLITE_UTF8, (void *)users, name_of_uid, NULL, NULL);
        code = sqlite3_exec(db, sql, NULL, NULL, NULL);
        sqlite3_create_function(db, "name_of_uid", 1, SQLITE_UTF8, NULL, NULL, NULL, NULL);
        sqlite3_free(sql);
    }
    return code == SQLITE_OK || FAIL(problem, "Cannot write to the database: %s.", database_error(db));
}
