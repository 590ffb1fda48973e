#include "server/store/species_ledger.h"

#include "server/store/sqlite/database.h"

static bool check_unowned(sqlite3 *db, const Content *content, int number, const char *key, Problem *problem) {
    char sql[128];
    int64_t owned = 0;
    text_format(sql, sizeof sql, "SELECT count(*) FROM creatures WHERE species = %d", number);
    if (database_integer(db, sql, &owned) != SQLITE_OK) {
        return FAIL(problem, "Cannot read the database: %s.", sqlite3_errmsg(db));
    }
    return species_ledger_check_unowned(content, number, key, owned, problem);
}

static bool record(sqlite3 *db, const Content *content, const bool is_recorded[], Problem *problem) {
    sqlite3_stmt *insert = NULL;
    int code = sqlite3_prepare_v2(db, "INSERT OR REPLACE INTO species (number, key) VALUES (?, ?)", -1, &insert, NULL);
    for (int i = 0; i < content->species_count && code == SQLITE_OK; i++) {
        const Species *species = content->species[i];
        if (!is_recorded[species->number]) {
            sqlite3_bind_int(insert, 1, species->number);
            sqlite3_bind_text(insert, 2, species->key, -1, NULL);
            sqlite3_step(insert);
            code = sqlite3_reset(insert);
        }
    }
    if (code != SQLITE_OK) {
        problem_set(problem, "Cannot write to the database: %s.", sqlite3_errmsg(db));
    }
    sqlite3_finalize(insert);
    return code == SQLITE_OK;
}

bool species_ledger_update(sqlite3 *db, const Content *content, Problem *problem) {
    bool is_recorded[SPECIES_NUMBER_MAX + 1] = {0};
    sqlite3_stmt *select = NULL;
    bool valid = sqlite3_prepare_v2(db, "SELECT number, key FROM species", -1, &select, NULL) == SQLITE_OK ||
                 FAIL(problem, "Cannot read the database: %s.", sqlite3_errmsg(db));
    while (valid && sqlite3_step(select) == SQLITE_ROW) {
        int number = sqlite3_column_int(select, 0);
        const char *key = (const char *)sqlite3_column_text(select, 1);
        const Species *species = content_species(content, number);
        if (species && text_equal(species->key, key)) {
            is_recorded[number] = true;
        } else {
            valid = check_unowned(db, content, number, key, problem);
        }
    }
    sqlite3_finalize(select);
    return valid && record(db, content, is_recorded, problem);
}
