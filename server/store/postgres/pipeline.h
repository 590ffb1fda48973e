// Private to this folder: one connection to PostgreSQL, for one thread. Statements are queued, and then run as one
// pipeline, in one round trip. No wait is left to PostgreSQL alone, since a frozen one honours none of its timeouts.
//
// Any fault closes the connection, which ends its transaction, so nothing is ever left to roll back. Until it is
// connected again, queuing does nothing and running fails, so a caller need only check the last step of several.
#pragma once

#include "server/store/cells.h"
#include "server/store/postgres/libpq.h"

enum { PATIENCE_MS = 2000, LONG_PATIENCE_MS = 10 * 60 * 1000, PIPELINE_NAME_SIZE = 64 };

// What our own functions raise when this server's row is not as it should be.
#define SQLSTATE_FENCED "LW001"

typedef enum Fault {
    FAULT_NONE,
    FAULT_PASSING, // a closed connection or a deadlock, so it is worth trying again at once
    FAULT_SILENT,  // a statement had no answer in time
    FAULT_AWAY,    // it cannot be reached, or cannot serve for now
    FAULT_FULL,
    FAULT_FENCED,
    FAULT_LASTING, // trying again would not help
} Fault;

typedef struct Prepared Prepared;

// Set `url`, which is borrowed, and zero the rest.
typedef struct Pipeline {
    const char *url;
    char name[PIPELINE_NAME_SIZE]; // its application_name, from the next connection on
    int patience_ms;               // without progress; 0 for PATIENCE_MS
    PGconn *connection;
    Prepared *prepared;
    PGresult *rows;
    void (*on_rows)(void *context); // during pipeline_run_reading
    void *context;
    int64_t **counts; // for each statement that is queued, where its count of rows goes, or NULL
    int queued;
    int counts_capacity;
    bool was_unconfirmed;
    Fault fault;
    Problem cause; // a phrase, for the end of a sentence
} Pipeline;

// Replaces any connection that it has. It refuses a PostgreSQL that is too old, or is not set to keep what it commits.
bool pipeline_connect(Pipeline *pipeline);
void pipeline_close(Pipeline *pipeline);

// Closes it for a fault that its user has found. It gives false.
bool pipeline_fail(Pipeline *pipeline, Fault fault, const char *format, ...) __attribute__((format(printf, 3, 4)));

// For a fault that stops a start or a command.
void pipeline_explain(const Pipeline *pipeline, Problem *problem);

// The statement's parameters, for a call below. A blob takes the type that the SQL casts it to, and NULL is text.
typedef struct Parameters {
    const Cell *cells;
    int count;
} Parameters;

#define WITH(...) ((Parameters){(const Cell[]){__VA_ARGS__}, (int)(sizeof((Cell[]){__VA_ARGS__}) / sizeof(Cell))})
#define WITH_NONE ((Parameters){0})

// The second prepares the statement once, and knows it by its address, so that must outlast the pipeline.
void pipeline_queue(Pipeline *pipeline, const char *sql, Parameters parameters);
void pipeline_queue_kept(Pipeline *pipeline, const char *sql, Parameters parameters);
bool pipeline_run(Pipeline *pipeline);

// Calls `on_rows` as each statement that returns rows is answered, while they are the last rows.
bool pipeline_run_reading(Pipeline *pipeline, void (*on_rows)(void *context), void *context);

// Has the run set `count` to how many rows the statement that was queued last has changed.
void pipeline_count_changes(Pipeline *pipeline, int64_t *count);

// Queues one statement, and runs all.
bool pipeline_ask(Pipeline *pipeline, const char *sql, Parameters parameters);

// Runs several statements that are in one text. Nothing may be queued.
bool pipeline_run_script(Pipeline *pipeline, const char *sql);

// The rows of the last statement in the last run that returns any. They last until the next run. A cell that is not
// there is NULL, and a text's bytes are followed by a terminator.
int pipeline_row_count(const Pipeline *pipeline);
Cell pipeline_cell(const Pipeline *pipeline, int row, int column);
const char *pipeline_text(const Pipeline *pipeline, int row, int column);

// A column of many rows, as one parameter: an array in PostgreSQL's binary form. The caller frees the buffer.
void array_begin(Buffer *array, CellKind kind);
void array_add(Buffer *array, Cell cell);

// bigint, text or bytea.
const char *type_name_of(CellKind kind);
