// Deletes what has outlived its retention. Frames go a bounded number at a time, so that no commit is long.
#include "server/store/database.h"

#include "common/base/memory.h"

static const char *const statements[] = {
    "DELETE FROM trades WHERE expires_s <= ?1",
    "DELETE FROM reports WHERE at_s < ?4",
    ("WITH bound (id) AS (SELECT min(id) + 20000 FROM frames) DELETE FROM frames WHERE id < coalesce("
     "  (SELECT id FROM frames WHERE id > ?3 AND id < (SELECT id FROM bound) AND at_s >= ?2 ORDER BY id LIMIT 1),"
     "  (SELECT id FROM bound))"),
    "DELETE FROM replays WHERE first_frame < coalesce((SELECT min(id) FROM frames), 1e18)",
};

int sweep_run(Store *store, const Sweep *sweep) {
    const int64_t values[] = {sweep->now_s, sweep->frames_before_s, sweep->frames_through_id, sweep->reports_before_s};
    int code = SQLITE_OK;
    for (int i = 0; i < COUNT_OF(statements) && code == SQLITE_OK; i++) {
        sqlite3_stmt *statement = NULL;
        code = sqlite3_prepare_v2(store->db, statements[i], -1, &statement, NULL);
        for (int at = 0; at < sqlite3_bind_parameter_count(statement) && at < COUNT_OF(values); at++) {
            sqlite3_bind_int64(statement, at + 1, values[at]);
        }
        if (code == SQLITE_OK) {
            sqlite3_step(statement);
            code = sqlite3_finalize(statement);
        }
    }
    return code;
}
