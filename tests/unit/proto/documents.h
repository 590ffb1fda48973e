// Committed files that are made from the protocol's tables. Each one's test rewrites it when UPDATE=1 is set.
#pragma once

#include "common/base/text.h"
#include "proto/schema.h"
#include "tests/unit/proto/wire.h"

#include <stdio.h>

enum { DOCUMENT_BYTES_MAX = 512 * 1024 };

static inline bool is_updating(void) {
    const char *update = getenv("UPDATE");
    return update && text_equal(update, "1");
}

static inline char *document_read(const char *path) {
    char *text = arena_zeroed(test_arena(), DOCUMENT_BYTES_MAX + 1);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_in_range(fread(text, 1, DOCUMENT_BYTES_MAX, file), 1, DOCUMENT_BYTES_MAX - 1);
    assert_int_equal(fclose(file), 0);
    return text;
}

// Fails unless the file holds exactly `text`, which it frees. `test` names the program that updates the file.
static inline void document_expect(const char *path, Buffer *text, const char *test) {
    const char *wanted = arena_text(test_arena(), (const char *)text->data, text->length);
    buffer_free(text);
    if (is_updating()) {
        FILE *file = fopen(path, "w");
        assert_non_null(file);
        assert_true(fputs(wanted, file) >= 0);
        assert_int_equal(fclose(file), 0);
    }
    if (!text_equal(document_read(path), wanted)) {
        fail_msg("%s is behind the tables in proto/. Run `UPDATE=1 build/test/tests/%s` and commit it.", path, test);
    }
}
