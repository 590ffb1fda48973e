#include "server/store/postgres/pipeline.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <errno.h>
#include <poll.h>
#include <uthash.h>

enum { OID_BYTEA = 17, OID_BIGINT = 20, OID_TEXT = 25, BINARY = 1, OLDEST_VERSION = 140000 };

struct Prepared {
    const char *sql;
    char name[16];
    UT_hash_handle hh;
};

static void write_big_endian(uint8_t *out, uint64_t value, int size) {
    for (int i = size - 1; i >= 0; i--, value >>= 8) {
        out[i] = (uint8_t)value;
    }
}

static uint64_t read_big_endian(Bytes bytes) {
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        value = value << 8 | bytes.data[i];
    }
    return value;
}

static void append_big_endian(Buffer *out, int64_t value, int size) {
    uint8_t bytes[sizeof value];
    write_big_endian(bytes, (uint64_t)value, size);
    buffer_append(out, (Bytes){bytes, (size_t)size});
}

const char *type_name_of(CellKind kind) {
    static const char *const names[] = {[CELL_INTEGER] = "bigint", [CELL_TEXT] = "text", [CELL_BLOB] = "bytea"};
    return names[kind];
}

// The header is its dimensions, whether it may have NULLs, its items' type, their count, and the first one's index.
void array_begin(Buffer *array, CellKind kind) {
    static const int oids[] = {[CELL_INTEGER] = OID_BIGINT, [CELL_TEXT] = OID_TEXT, [CELL_BLOB] = OID_BYTEA};
    const int header[] = {1, true, oids[kind], 0, 1};
    array->length = 0;
    for (int i = 0; i < COUNT_OF(header); i++) {
        append_big_endian(array, header[i], 4);
    }
}

void array_add(Buffer *array, Cell cell) {
    enum { COUNT_AT = 12 };
    write_big_endian(array->data + COUNT_AT, read_big_endian((Bytes){array->data + COUNT_AT, 4}) + 1, 4);
    if (cell.kind == CELL_INTEGER) {
        append_big_endian(array, sizeof cell.number, 4);
        append_big_endian(array, cell.number, sizeof cell.number);
    } else {
        append_big_endian(array, cell.kind == CELL_NULL ? -1 : (int64_t)cell.bytes.length, 4);
        buffer_append(array, cell.bytes);
    }
}

static void forget_rows(Pipeline *pipeline) {
    if (pipeline->rows) {
        pq.clear(pipeline->rows);
        pipeline->rows = NULL;
    }
}

void pipeline_close(Pipeline *pipeline) {
    Prepared *next = pipeline->prepared;
    HASH_CLEAR(hh, pipeline->prepared);
    for (Prepared *prepared = next; prepared; prepared = next) {
        next = prepared->hh.next;
        free(prepared);
    }
    forget_rows(pipeline);
    free((void *)pipeline->counts);
    pipeline->counts = NULL;
    pipeline->queued = pipeline->counts_capacity = 0;
    if (pipeline->connection) {
        pq.finish(pipeline->connection);
        pipeline->connection = NULL;
    }
}

bool pipeline_fail(Pipeline *pipeline, Fault fault, const char *format, ...) {
    Problem cause;
    va_list values;
    va_start(values, format);
    text_format_list(cause.text, sizeof cause.text, format, values);
    va_end(values);
    pipeline->fault = fault;
    pipeline->cause = cause;
    pipeline_close(pipeline);
    return false;
}

void pipeline_explain(const Pipeline *pipeline, Problem *problem) {
    problem_set(problem, "Cannot use the database of store.url: %s.", pipeline->cause.text);
}

// libpq gives a line for each host that it tried, and indents its advice.
static bool fail_as_libpq_says(Pipeline *pipeline, Fault fault) {
    char cause[PROBLEM_SIZE] = "";
    for (const char *line = pq.errorMessage(pipeline->connection); *line != '\0';) {
        int length = (int)strcspn(line, "\n");
        if (line[0] != '\t') {
            text_append(cause, sizeof cause, "%s%.*s", cause[0] != '\0' ? "; " : "", length, line);
        }
        line += length + (line[length] == '\n');
    }
    return pipeline_fail(pipeline, fault, "%s", cause[0] != '\0' ? cause : "the connection was closed");
}

static bool comes_from(const PGresult *result, const char *function) {
    const char *source = pq.resultErrorField(result, PG_DIAG_SOURCE_FUNCTION);
    return source && text_equal(source, function);
}

static Fault fault_of(const char *sqlstate) {
    static const struct {
        const char *prefix;
        Fault fault;
    } rows[] = {
        {SQLSTATE_FENCED, FAULT_FENCED},
        {"08P01", FAULT_LASTING}, // we broke the protocol
        {"08", FAULT_PASSING},    // the connection
        {"25006", FAULT_PASSING}, // it has become a standby
        {"25P03", FAULT_PASSING}, // we left a transaction idle
        {"40", FAULT_PASSING},    // a deadlock, or a failure to serialize
        {"53100", FAULT_FULL},
        {"53", FAULT_AWAY},    // it lacks memory or connections
        {"55P03", FAULT_AWAY}, // a lock was held too long
        {"57", FAULT_PASSING}, // it is stopping, or ended our session
        {"58", FAULT_AWAY},    // its own I/O failed
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (strncmp(sqlstate, rows[i].prefix, strlen(rows[i].prefix)) == 0) {
            return rows[i].fault;
        }
    }
    return FAULT_LASTING;
}

static void fail_with_result(Pipeline *pipeline, const PGresult *result) {
    const char *sqlstate = pq.resultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = pq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (sqlstate && message) {
        // A table that cannot grow for a quota has no SQLSTATE of its own.
        pipeline_fail(pipeline, comes_from(result, "mdextend") ? FAULT_FULL : fault_of(sqlstate), "%s", message);
    } else {
        fail_as_libpq_says(pipeline, FAULT_PASSING);
    }
}

// If its wait for the standby is cancelled, COMMIT succeeds with only a warning.
static void on_notice(void *context, const PGresult *notice) {
    Pipeline *pipeline = context;
    pipeline->was_unconfirmed |= comes_from(notice, "SyncRepWaitForLSN");
}

// Sends and receives until the next result has come whole.
static bool await_result(Pipeline *pipeline) {
    int patience_ms = pipeline->patience_ms > 0 ? pipeline->patience_ms : PATIENCE_MS;
    while (pq.isBusy(pipeline->connection)) {
        int unsent = pq.flush(pipeline->connection);
        if (unsent < 0) {
            return fail_as_libpq_says(pipeline, FAULT_PASSING);
        }
        if (!pq.isBusy(pipeline->connection)) {
            break; // libpq also reads while it cannot send
        }
        struct pollfd socket = {pq.socket(pipeline->connection), unsent > 0 ? POLLIN | POLLOUT : POLLIN, 0};
        int ready = poll(&socket, 1, patience_ms);
        if (ready == 0 || (ready < 0 && errno != EINTR)) {
            return pipeline_fail(pipeline, FAULT_SILENT, "it did not answer within %d seconds", patience_ms / 1000);
        }
        if (!pq.consumeInput(pipeline->connection)) {
            return fail_as_libpq_says(pipeline, FAULT_PASSING);
        }
    }
    return true;
}

// A pipeline ends at its sync, and has a NULL after each statement. A script ends at its only NULL.
static bool collect(Pipeline *pipeline, bool is_pipeline) {
    forget_rows(pipeline);
    pipeline->was_unconfirmed = false;
    int answered = 0;
    for (bool is_done = false; !is_done && pipeline->connection && await_result(pipeline);) {
        PGresult *result = pq.getResult(pipeline->connection);
        ExecStatusType status = result ? pq.resultStatus(result) : PGRES_COMMAND_OK;
        is_done = is_pipeline ? status == PGRES_PIPELINE_SYNC : !result;
        int64_t *count = result && answered < pipeline->queued ? pipeline->counts[answered++] : NULL;
        if (count) {
            *count = strtoll(pq.cmdTuples(result), NULL, 10);
        }
        if (status == PGRES_TUPLES_OK) {
            forget_rows(pipeline);
            pipeline->rows = result;
            if (pipeline->on_rows) {
                pipeline->on_rows(pipeline->context);
            }
            continue;
        }
        if (status != PGRES_COMMAND_OK && status != PGRES_PIPELINE_SYNC) {
            fail_with_result(pipeline, result);
        } else if (!is_done && pq.status(pipeline->connection) != CONNECTION_OK) {
            fail_as_libpq_says(pipeline, FAULT_PASSING);
        }
        pq.clear(result);
    }
    pipeline->queued = 0;
    return pipeline->connection && (!pipeline->was_unconfirmed ||
                                    pipeline_fail(pipeline, FAULT_AWAY, "its standby has not confirmed a commit"));
}

static bool check_call(Pipeline *pipeline, int succeeded) {
    return succeeded || fail_as_libpq_says(pipeline, FAULT_PASSING);
}

bool pipeline_run(Pipeline *pipeline) {
    return pipeline->connection && check_call(pipeline, pq.pipelineSync(pipeline->connection)) &&
           collect(pipeline, true);
}

bool pipeline_run_reading(Pipeline *pipeline, void (*on_rows)(void *context), void *context) {
    pipeline->on_rows = on_rows;
    pipeline->context = context;
    bool is_run = pipeline_run(pipeline);
    pipeline->on_rows = NULL;
    pipeline->context = NULL;
    return is_run;
}

bool pipeline_run_script(Pipeline *pipeline, const char *sql) {
    return pipeline->connection && check_call(pipeline, pq.exitPipelineMode(pipeline->connection)) &&
           check_call(pipeline, pq.sendQuery(pipeline->connection, sql)) && collect(pipeline, false) &&
           check_call(pipeline, pq.enterPipelineMode(pipeline->connection));
}

typedef struct Wire {
    Oid types[COLUMNS_MAX];
    const char *values[COLUMNS_MAX];
    int lengths[COLUMNS_MAX];
    int formats[COLUMNS_MAX];
    uint8_t numbers[COLUMNS_MAX][sizeof(int64_t)];
} Wire;

static void lay_out(Wire *wire, Parameters parameters) {
    static const Oid oids[] = {
        [CELL_NULL] = OID_TEXT, [CELL_INTEGER] = OID_BIGINT, [CELL_TEXT] = OID_TEXT, [CELL_BLOB] = 0};
    assert(parameters.count <= COLUMNS_MAX);
    for (int i = 0; i < parameters.count; i++) {
        Cell cell = parameters.cells[i];
        if (cell.kind == CELL_INTEGER) {
            write_big_endian(wire->numbers[i], (uint64_t)cell.number, sizeof cell.number);
            cell.bytes = (Bytes){wire->numbers[i], sizeof cell.number};
        }
        wire->types[i] = oids[cell.kind];
        wire->values[i] = cell.kind != CELL_NULL && !cell.bytes.data ? "" : (const char *)cell.bytes.data;
        wire->lengths[i] = (int)cell.bytes.length;
        wire->formats[i] = BINARY;
    }
}

static void note_queued(Pipeline *pipeline) {
    pipeline->counts = (int64_t **)memory_grow((void *)pipeline->counts, pipeline->queued, &pipeline->counts_capacity,
                                               sizeof *pipeline->counts);
    pipeline->counts[pipeline->queued++] = NULL;
}

void pipeline_count_changes(Pipeline *pipeline, int64_t *count) {
    if (pipeline->queued > 0) {
        pipeline->counts[pipeline->queued - 1] = count;
    }
}

void pipeline_queue(Pipeline *pipeline, const char *sql, Parameters parameters) {
    Wire wire;
    lay_out(&wire, parameters);
    if (pipeline->connection) {
        note_queued(pipeline);
        check_call(pipeline, pq.sendQueryParams(pipeline->connection, sql, parameters.count, wire.types, wire.values,
                                                wire.lengths, wire.formats, BINARY));
    }
}

void pipeline_queue_kept(Pipeline *pipeline, const char *sql, Parameters parameters) {
    if (!pipeline->connection) {
        return;
    }
    Wire wire;
    lay_out(&wire, parameters);
    Prepared *prepared = NULL;
    HASH_FIND_PTR(pipeline->prepared, &sql, prepared);
    if (!prepared) {
        prepared = NEW(Prepared);
        prepared->sql = sql;
        text_format(prepared->name, sizeof prepared->name, "s%u", HASH_COUNT(pipeline->prepared));
        HASH_ADD_PTR(pipeline->prepared, sql, prepared);
        note_queued(pipeline);
        if (!pq.sendPrepare(pipeline->connection, prepared->name, sql, parameters.count, wire.types)) {
            fail_as_libpq_says(pipeline, FAULT_PASSING);
            return;
        }
    }
    note_queued(pipeline);
    check_call(pipeline, pq.sendQueryPrepared(pipeline->connection, prepared->name, parameters.count, wire.values,
                                              wire.lengths, wire.formats, BINARY));
}

bool pipeline_ask(Pipeline *pipeline, const char *sql, Parameters parameters) {
    pipeline_queue(pipeline, sql, parameters);
    return pipeline_run(pipeline);
}

int pipeline_row_count(const Pipeline *pipeline) {
    return pipeline->rows ? pq.ntuples(pipeline->rows) : 0;
}

Cell pipeline_cell(const Pipeline *pipeline, int row, int column) {
    if (row >= pipeline_row_count(pipeline) || pq.getisnull(pipeline->rows, row, column)) {
        return (Cell){0};
    }
    Bytes bytes = {(const uint8_t *)pq.getvalue(pipeline->rows, row, column),
                   (size_t)pq.getlength(pipeline->rows, row, column)};
    switch (pq.ftype(pipeline->rows, column)) {
    case OID_TEXT: return (Cell){.kind = CELL_TEXT, .bytes = bytes};
    case OID_BYTEA: return cell_blob(bytes);
    default: return cell_integer((int64_t)read_big_endian(bytes)); // a bigint, a boolean, or a small count
    }
}

const char *pipeline_text(const Pipeline *pipeline, int row, int column) {
    Cell cell = pipeline_cell(pipeline, row, column);
    return cell.kind == CELL_TEXT ? (const char *)cell.bytes.data : "";
}

// libpq's own complaint would quote the string, and with it perhaps the password.
static bool check_url(Pipeline *pipeline) {
    PQconninfoOption *options = pq.conninfoParse(pipeline->url, NULL);
    pq.conninfoFree(options);
    return options || pipeline_fail(pipeline, FAULT_LASTING,
                                    "store.url is not a connection string that libpq can read: check its keywords, "
                                    "its quotes and its %% signs");
}

static bool set_up_session(Pipeline *pipeline) {
    // Our queries are written to walk indexes, as SQLite does. A plan that is made while a table is small must not scan
    // it for ever after. The lock's wait is over deadlock_timeout, and under our own patience.
    static const char SETTINGS[] =
        "SET default_transaction_isolation = 'read committed'; SET idle_in_transaction_session_timeout = 3000;"
        "SET lock_timeout = 1500; SET statement_timeout = 0; SET idle_session_timeout = 0;"
        "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;"
        "SET tcp_user_timeout = 5000; SET client_min_messages = warning; SET plan_cache_mode = force_generic_plan;"
        "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;"
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') != "
        "'remote_apply'";
    if (pq.serverVersion(pipeline->connection) < OLDEST_VERSION) {
        return pipeline_fail(pipeline, FAULT_LASTING, "the game needs PostgreSQL 14 or later");
    }
    if (!pipeline_run_script(pipeline, SETTINGS) ||
        !pipeline_ask(pipeline, "SELECT current_setting('fsync'), current_setting('server_encoding')", WITH_NONE)) {
        return false;
    }
    if (!text_equal(pipeline_text(pipeline, 0, 0), "on")) {
        return pipeline_fail(pipeline, FAULT_AWAY,
                             "its fsync is off, so a power cut could lose the game: turn that on");
    }
    return text_equal(pipeline_text(pipeline, 0, 1), "UTF8") ||
           text_equal(pipeline_text(pipeline, 0, 1), "SQL_ASCII") ||
           pipeline_fail(pipeline, FAULT_LASTING, "its encoding is %s, which cannot hold every name: make it with UTF8",
                         pipeline_text(pipeline, 0, 1));
}

// This one call blocks, because only then does libpq give each of several hosts its own connect_timeout.
bool pipeline_connect(Pipeline *pipeline) {
    // What comes before dbname is a default, which the host's string may change.
    const char *const pairs[][2] = {{"connect_timeout", "2"},
                                    {"target_session_attrs", "read-write"},
                                    {"keepalives_idle", "5"},
                                    {"keepalives_interval", "1"},
                                    {"keepalives_count", "3"},
                                    {"tcp_user_timeout", "5000"},
                                    {"dbname", pipeline->url},
                                    {"client_encoding", "UTF8"},
                                    {"application_name", pipeline->name[0] != '\0' ? pipeline->name : "lanternwild"}};
    const char *keywords[COUNT_OF(pairs) + 1] = {0};
    const char *values[COUNT_OF(pairs) + 1] = {0};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        keywords[i] = pairs[i][0];
        values[i] = pairs[i][1];
    }
    pipeline_close(pipeline);
    pipeline->fault = FAULT_NONE;
    if (!check_url(pipeline)) {
        return false;
    }
    pipeline->connection = pq.connectdbParams(keywords, values, true);
    if (pq.status(pipeline->connection) != CONNECTION_OK || pq.setnonblocking(pipeline->connection, true) != 0) {
        return fail_as_libpq_says(pipeline, FAULT_AWAY);
    }
    pq.setNoticeReceiver(pipeline->connection, on_notice, pipeline);
    return set_up_session(pipeline);
}
