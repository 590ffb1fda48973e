// Brings a world into line with this server's content and libraries, as it joins.
#include "common/base/memory.h"
#include "server/store/name_key.h"
#include "server/store/postgres/database.h"
#include "server/store/species_ledger.h"

#include <sodium.h>

// Runs a statement whose two parameters are arrays, and frees them.
static bool ask_with_pairs(Pipeline *pipeline, const char *sql, Buffer *numbers, Buffer *texts) {
    bool is_done = pipeline_ask(pipeline, sql, WITH(cell_blob(buffer_bytes(numbers)), cell_blob(buffer_bytes(texts))));
    buffer_free(numbers);
    buffer_free(texts);
    return is_done;
}

static bool ask_with_species(Pipeline *pipeline, const char *sql, const Content *content) {
    Buffer numbers = {0};
    Buffer keys = {0};
    array_begin(&numbers, CELL_INTEGER);
    array_begin(&keys, CELL_TEXT);
    for (int i = 0; i < content->species_count; i++) {
        array_add(&numbers, cell_integer(content->species[i]->number));
        array_add(&keys, cell_text(content->species[i]->key));
    }
    return ask_with_pairs(pipeline, sql, &numbers, &keys);
}

bool preparing_check_species(Pipeline *pipeline, const Content *content) {
    if (!ask_with_species(pipeline,
                          "SELECT number, key, (SELECT count(*) FROM creatures WHERE creatures.species = number)"
                          " FROM species WHERE (number, key) NOT IN (SELECT * FROM unnest($1::bigint[], $2::text[]))",
                          content)) {
        return false;
    }
    for (int row = 0; row < pipeline_row_count(pipeline); row++) {
        Problem problem;
        if (!species_ledger_check_unowned(content, (int)pipeline_cell(pipeline, row, 0).number,
                                          pipeline_text(pipeline, row, 1), pipeline_cell(pipeline, row, 2).number,
                                          &problem)) {
            return pipeline_fail(pipeline, FAULT_LASTING, "%.*s", (int)strlen(problem.text) - 1, problem.text);
        }
    }
    return true;
}

static bool record_species(Pipeline *pipeline, const Content *content) {
    return ask_with_species(pipeline,
                            "INSERT INTO species SELECT * FROM unnest($1::bigint[], $2::text[])"
                            " ON CONFLICT (number) DO UPDATE SET key = excluded.key WHERE species.key != excluded.key",
                            content);
}

// Accounts whose keys clash, or are empty, get a namesake's.
static bool remake_keys(Pipeline *pipeline) {
    if (!pipeline_ask(pipeline, "SELECT id, name FROM accounts", WITH_NONE)) {
        return false;
    }
    Buffer ids = {0};
    Buffer keys = {0};
    array_begin(&ids, CELL_INTEGER);
    array_begin(&keys, CELL_TEXT);
    for (int row = 0; row < pipeline_row_count(pipeline); row++) {
        AccountName name;
        text_copy(name.text, sizeof name.text, pipeline_text(pipeline, row, 1));
        name_key_make(&name);
        array_add(&ids, pipeline_cell(pipeline, row, 0));
        array_add(&keys, cell_text(name.key));
    }
    return ask_with_pairs(pipeline,
                          "UPDATE accounts SET name_key = CASE WHEN sharers = 1 AND key != '' THEN key"
                          " ELSE ' ' || made.id END FROM (SELECT *, count(*) OVER (PARTITION BY key) AS sharers"
                          " FROM unnest($1::bigint[], $2::text[]) AS given (id, key)) AS made"
                          " WHERE accounts.id = made.id",
                          &ids, &keys);
}

// Neither statement waits for a running server's lock on the row, unless it has something to change.
static bool prepare_site(Pipeline *pipeline) {
    uint8_t drawn[JOIN_SECRET_LENGTH];
    char secret[JOIN_SECRET_SIZE];
    randombytes_buf(drawn, sizeof drawn);
    join_secret_spell(secret, drawn);
    pipeline_queue(pipeline,
                   "INSERT INTO site (id, join_secret, name_recipe, trusted_s, doubted_ms)"
                   " SELECT 0, $1, '', 0, 0 WHERE NOT EXISTS (SELECT FROM site WHERE id = 0)",
                   WITH(cell_text(secret)));
    return pipeline_ask(pipeline, "UPDATE site SET name_recipe = $1 WHERE id = 0 AND name_recipe != $1 RETURNING id",
                        WITH(cell_text(name_key_recipe().text))) &&
           (pipeline_row_count(pipeline) == 0 || remake_keys(pipeline));
}

bool preparing_run(Pipeline *pipeline, const Content *content) {
    return preparing_check_species(pipeline, content) && record_species(pipeline, content) && prepare_site(pipeline);
}
