// Deletes by the table: what has outlived its retention, and all that a deleted account had.
#include "server/store/database.h"

#include "common/base/memory.h"

// `statements` ends at NULL. Each takes as many of the values as it has parameters.
static int run_all(Store *store, const char *const statements[], const int64_t values[], int value_count) {
    int code = SQLITE_OK;
    for (const char *const *sql = statements; *sql && code == SQLITE_OK; sql++) {
        sqlite3_stmt *statement = NULL;
        code = sqlite3_prepare_v2(store->db, *sql, -1, &statement, NULL);
        for (int at = 0; at < sqlite3_bind_parameter_count(statement) && at < value_count; at++) {
            sqlite3_bind_int64(statement, at + 1, values[at]);
        }
        if (code == SQLITE_OK) {
            sqlite3_step(statement);
            code = sqlite3_finalize(statement);
        }
    }
    return code;
}

// Frames go a bounded number at a time, so that no commit is long.
int sweep_run(Store *store, const Sweep *sweep) {
    static const char *const statements[] = {
        "DELETE FROM trades WHERE expires_s <= ?1",
        "DELETE FROM reports WHERE at_s < ?4",
        "DELETE FROM audit WHERE at_s < ?5",
        ("WITH bound (id) AS (SELECT min(id) + 20000 FROM frames) DELETE FROM frames WHERE id < coalesce("
         "  (SELECT id FROM frames WHERE id > ?3 AND id < (SELECT id FROM bound) AND at_s >= ?2 ORDER BY id LIMIT 1),"
         "  (SELECT id FROM bound))"),
        "DELETE FROM replays WHERE first_frame < coalesce((SELECT min(id) FROM frames), 1e18)",
        NULL,
    };
    const int64_t values[] = {sweep->now_s, sweep->frames_before_s, sweep->frames_through_id, sweep->reports_before_s,
                              sweep->audit_before_s};
    return run_all(store, statements, values, COUNT_OF(values));
}

int sweep_erase_account(Store *store, PlayerId id) {
    static const char *const statements[] = {
        "DELETE FROM accounts WHERE id = ?1",
        "DELETE FROM receipts WHERE id = ?1",
        "DELETE FROM trainers WHERE id = ?1",
        "DELETE FROM standings WHERE id = ?1",
        "DELETE FROM creatures WHERE owner = ?1",
        "DELETE FROM trades WHERE offerer = ?1 OR receiver = ?1",
        "DELETE FROM contacts WHERE owner = ?1 OR other = ?1",
        NULL,
    };
    return run_all(store, statements, &id, 1);
}
