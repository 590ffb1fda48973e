// Reads one content file: `key: value` lines, then perhaps a grid. All that editors add (a BOM, CRLF, tabs, indents,
// trailing spaces) is dropped here, so no parser sees it. Every failure is reported as "path:line: cause".
// What a Sheet hands out lives in its arena.
#pragma once

#include "common/base/words.h"
#include "common/content/content.h"

typedef struct Sheet {
    const char *path;
    const char *key; // the file's name without its ending
    Arena *arena;
    Problem *problem;
    Bytes rest; // the lines not yet read
    int line;   // the number of the last one read
    char *value;
    uint64_t keys_seen;
    bool failed;
} Sheet;

typedef enum Occurs { OCCURS_ONCE, OCCURS_AT_MOST_ONCE, OCCURS_ANY } Occurs;

typedef struct SheetKey {
    const char *name;
    Occurs occurs;
} SheetKey;

typedef struct SheetKeys {
    const SheetKey *keys; // at most 64, indexed by the parser's own enum
    int count;
} SheetKeys;

enum { SHEET_END = -1 };

bool sheet_open(Sheet *sheet, const ContentFile *file, Arena *arena, Problem *problem);

// The index of the next line's key, or SHEET_END at the end or after a failure.
int sheet_next(Sheet *sheet, SheetKeys keys);

// Fails if a key that must occur has not, then starts counting afresh for the file's next record.
bool sheet_end_record(Sheet *sheet, SheetKeys keys);

// The next line of a grid, or NULL at the end.
const char *sheet_row(Sheet *sheet);

// Records the first failure, at the current line. The readers below go on giving harmless values after one, so a
// parser checks `failed` once rather than at every call.
void sheet_fail(Sheet *sheet, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Each takes the next piece of the current value. Text runs to the next `|`; the others to the next space or `|`.
const char *sheet_text(Sheet *sheet, const char *what, int columns_max);
const char *sheet_token(Sheet *sheet, const char *what);
const char *sheet_content_key(Sheet *sheet, const char *what);
int sheet_integer(Sheet *sheet, const char *what, int lowest, int highest);
int sheet_tenths(Sheet *sheet, const char *what, int lowest, int highest);
int sheet_word(Sheet *sheet, const char *what, const Words *words);
bool sheet_yes(Sheet *sheet, const char *what);
int sheet_colour(Sheet *sheet);
char sheet_symbol(Sheet *sheet);
Point sheet_point(Sheet *sheet);
bool sheet_has_more(Sheet *sheet);

// Fails, naming the limit on `what`, when `count` has reached it.
bool sheet_has_room(Sheet *sheet, int count, int limit, const char *what);
