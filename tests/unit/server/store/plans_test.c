// No query grows with history. This asks SQLite for the plan of every RecordQuery in the server, amendments included,
// and fails on one that reads or sorts a whole table which grows.
//
// Nobody has to list the queries. Each is a static constant, so they are found by their shape in this program's own
// data: a RecordType begins with a table's name and a function, and a query with a RecordType and some text.
#include "server/features.h"
#include "server/folder/data_folder.h"
#include "server/runtime/account.h"
#include "server/store/postgres/postgres_store.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/outsider.h"
#include "tests/harness/postgres.h"
#include "tests/stored/shared_tables.h"

#include <link.h>
#include <sqlite3.h>
#include <string.h>

// Each is held whole in memory, or has only what is going on now.
static const char *const small_tables[] = {
    "address_bans", "id_marks",    "invitations",        "letters",        "servers",
    "timed_fights", "tournaments", "tournament_entries", "user_penalties",
};

typedef struct Exception {
    const char *table;
    const char *where; // how the query's condition begins
    const char *step;  // what its plan may hold
} Exception;

#define SORT "USE TEMP B-TREE"

static const Exception exceptions[] = {
    {"accounts", "true", "SCAN accounts"}, // the `check` command is meant to read every account
    {"accounts", "id IN (SELECT id FROM accounts WHERE name", SORT}, // the few accounts that one name can mean
    {"accounts", "name_key >= ' '", SORT},                           // the namesakes, once, at the start
    {"accounts", "((unix_name = ?2", SORT},                          // the accounts of one Unix user
    {"cautions", "player = ?1", SORT},                               // one player may have only so many
    {"trades", "offerer = ?1 OR", SORT},                             // likewise
    {"trainers", "id IN (SELECT other", "TEMP B-TREE"},              // one player's friends and company
    {"replays", "id IN (SELECT id FROM (SELECT", SORT}, // the latest hundred from each of eight ranges of an index
};

enum { SEGMENTS_MAX = 16, QUERIES_MAX = 512, SQL_TEXT_SIZE = 4096 };

typedef struct Segment {
    uintptr_t start, end;
    bool is_code;
} Segment;

static Segment segments[SEGMENTS_MAX];
static int segment_count;
static sqlite3 *db;
static bool is_used[COUNT_OF(exceptions)];

// The program itself comes first, and its libraries are not wanted.
static int note_segments(struct dl_phdr_info *program, size_t size, void *context) {
    (void)size;
    (void)context;
    segment_count = 0;
    for (const ElfW(Phdr) *part = program->dlpi_phdr; part < program->dlpi_phdr + program->dlpi_phnum; part++) {
        uintptr_t start = program->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD && segment_count < SEGMENTS_MAX) {
            segments[segment_count++] = (Segment){start, start + part->p_filesz, (part->p_flags & PF_X) != 0};
        }
    }
    return 1;
}

static const Segment *segment_of(uintptr_t address, size_t size) {
    for (const Segment *segment = segments; segment < segments + segment_count; segment++) {
        if (address >= segment->start && address < segment->end && size <= segment->end - address) {
            return segment;
        }
    }
    return NULL;
}

// NOLINTBEGIN(performance-no-int-to-ptr): each number has been found to lie within the program
// These two read the gaps between variables too, which the sanitizer would object to.
__attribute__((no_sanitize("address"), noinline)) static uintptr_t word_at(uintptr_t address) {
    return *(const volatile uintptr_t *)address;
}

__attribute__((no_sanitize("address"), noinline)) static bool is_text(uintptr_t address) {
    uintptr_t end = address;
    while (segment_of(end, 1) && *(const char *)end >= ' ' && *(const char *)end <= '~') {
        end++;
    }
    return end > address && segment_of(end, 1) && *(const char *)end == '\0';
}

static bool is_record_type(uintptr_t address) {
    if (address % sizeof address != 0 || !segment_of(address, sizeof(RecordType))) {
        return false;
    }
    uintptr_t table = word_at(address + offsetof(RecordType, table));
    const Segment *fields = segment_of(word_at(address + offsetof(RecordType, fields)), 1);
    return fields && fields->is_code && is_text(table) &&
           sqlite3_table_column_metadata(db, "main", (const char *)table, "id", NULL, NULL, NULL, NULL, NULL) ==
               SQLITE_OK;
}

static int find_queries(const RecordQuery *found[static QUERIES_MAX]) {
    int count = 0;
    dl_iterate_phdr(note_segments, NULL);
    for (const Segment *segment = segments; segment < segments + segment_count; segment++) {
        uintptr_t first = (segment->start + sizeof first - 1) / sizeof first * sizeof first;
        for (uintptr_t at = first; at + sizeof(RecordQuery) <= segment->end; at += sizeof at) {
            if (is_record_type(word_at(at + offsetof(RecordQuery, type))) &&
                is_text(word_at(at + offsetof(RecordQuery, where)))) {
                assert_true(count < QUERIES_MAX);
                found[count++] = (const RecordQuery *)at;
            }
        }
    }
    return count;
}
// NOLINTEND(performance-no-int-to-ptr)

// A partial index holds only rows that are wanted, so reading it in order until a limit is no scan of history.
static bool is_partial_index(const char *name) {
    char *sql = sqlite3_mprintf("SELECT 1 FROM sqlite_master WHERE name = %Q AND sql LIKE '%% WHERE %%'", name);
    sqlite3_stmt *row = NULL;
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &row, NULL), SQLITE_OK);
    bool is_partial = sqlite3_step(row) == SQLITE_ROW;
    sqlite3_finalize(row);
    sqlite3_free(sql);
    return is_partial;
}

static bool is_small(const char *table) {
    bool is_listed = false;
    for (int i = 0; i < COUNT_OF(small_tables); i++) {
        is_listed |= text_equal(table, small_tables[i]);
    }
    return is_listed;
}

static bool grows(const RecordQuery *query, const char *step) {
    char table[64];
    if (strstr(step, "TEMP B-TREE") || strstr(step, "AUTOMATIC")) {
        return !is_small(query->type->table);
    }
    if (sscanf(step, "SCAN %63s", table) != 1 || is_small(table)) {
        return false;
    }
    // What is no table is a subquery, whose own steps are judged.
    return sqlite3_table_column_metadata(db, "main", table, NULL, NULL, NULL, NULL, NULL, NULL) == SQLITE_OK &&
           !is_partial_index(strrchr(step, ' ') + 1);
}

static bool is_excepted(const RecordQuery *query, const char *step) {
    for (int i = 0; i < COUNT_OF(exceptions); i++) {
        if (text_equal(exceptions[i].table, query->type->table) && strstr(step, exceptions[i].step) &&
            strncmp(query->where, exceptions[i].where, strlen(exceptions[i].where)) == 0) {
            is_used[i] = true;
            return true;
        }
    }
    return false;
}

// A deletion or an amendment finds its rows as a SELECT does.
static int count_faults(const RecordQuery *query) {
    char sql[SQL_TEXT_SIZE];
    text_format(sql, sizeof sql, "EXPLAIN QUERY PLAN SELECT * FROM %s WHERE %s%s%s", query->type->table, query->where,
                query->order ? " ORDER BY " : "", query->order ? query->order : "");
    sqlite3_stmt *steps = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &steps, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    }
    int faults = 0;
    while (sqlite3_step(steps) == SQLITE_ROW) {
        const char *step = (const char *)sqlite3_column_text(steps, 3);
        if (grows(query, step) && !is_excepted(query, step)) {
            print_message("%s\n    %s\n", sql, step);
            faults++;
        }
    }
    sqlite3_finalize(steps);
    return faults;
}

static void open_new_database(const TestServer *server) {
    Problem problem;
    Path path = path_join(server->folder.text, DATABASE_FILE);
    store_close(sqlite_store_open(path.text, test_content(), &problem));
    assert_int_equal(sqlite3_open_v2(path.text, &db, SQLITE_OPEN_READWRITE, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, SHARED_TABLES_SQL, NULL, NULL, NULL), SQLITE_OK);
}

FOLDER_TEST(no_query_reads_or_sorts_a_table_that_grows) {
    const RecordQuery *queries[QUERIES_MAX];
    open_new_database(server);
    int count = find_queries(queries);
    int faults = 0;
    for (int i = 0; i < count; i++) {
        faults += count_faults(queries[i]);
    }
    print_message("%d queries\n", count);
    assert_int_equal(faults, 0);
    for (int i = 0; i < COUNT_OF(exceptions); i++) {
        if (!is_used[i]) {
            fail_msg("No query needs the exception for '%s' in %s.", exceptions[i].where, exceptions[i].table);
        }
    }

    // Naming the features links them all in, and those of their queries that can be named must have been found.
    for (int i = 0; i < all_features.count; i++) {
        for (const RecordQuery *const *own = all_features.rows[i]->player_queries; own && *own; own++) {
            assert_non_null(
                memmem((const void *)queries, (size_t)count * sizeof(void *), (const void *)own, sizeof(void *)));
        }
    }
    sqlite3_close(db);
}

// An amendment is a query with some text after it, which a query's neighbour could only seem to be.
static const char *set_of(const RecordQuery *query) {
    uintptr_t at = (uintptr_t)query + offsetof(Amendment, set);
    const char *set = segment_of(at, sizeof at) && is_text(word_at(at)) ? (const char *)word_at(at) : ""; // NOLINT
    return strstr(set, " = ") ? set : NULL;
}

// A put of a blank record need not suit the table's constraints, so puts are left to the tests that play.
FOLDER_TEST(every_query_and_amendment_runs_on_postgres) {
    TestWorld world = test_postgres_new_world(test_postgres_shared(), NULL);
    Store *store = postgres_store_open(&(Joining){.url = world.url, .content = test_content()}, &(Problem){""});
    assert_non_null(store);
    const RecordQuery *queries[QUERIES_MAX];
    open_new_database(server);
    int amendments = 0;
    for (int i = find_queries(queries) - 1; i >= 0; i--) {
        StoreJob *job = store_job_create(JOB_COMMIT);
        reader_all(&(StoreReader){store, job}, queries[i], (Bindings){0});
        if (job->outcome == STORE_OK && set_of(queries[i])) {
            batch_amend(job, (const Amendment *)queries[i], (Bindings){0});
            store_run(store, job);
            amendments++;
        }
        if (job->outcome != STORE_OK) {
            fail_msg("%s WHERE %s: %s", queries[i]->type->table, queries[i]->where, job->problem.text);
        }
        store_job_free(job);
    }
    assert_true(amendments >= 5);
    store_close(store);
    sqlite3_close(db);
}

FOLDER_TEST(a_scan_and_a_sort_are_noticed) {
    RecordQuery query = {&Account_record, NULL, NULL};
    open_new_database(server);
    query.where = "created_s = ?1";
    assert_int_equal(count_faults(&query), 1);
    query.where = "id > ?1";
    assert_int_equal(count_faults(&query), 0);
    query.order = "created_s LIMIT 10";
    assert_int_equal(count_faults(&query), 1);
    sqlite3_close(db);
}

RUN_TESTS(cmocka_unit_test(every_query_and_amendment_runs_on_postgres),
          cmocka_unit_test(no_query_reads_or_sorts_a_table_that_grows), cmocka_unit_test(a_scan_and_a_sort_are_noticed))
