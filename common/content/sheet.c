#include "common/content/sheet.h"

#include "common/base/lines.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char KEY_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

void sheet_fail(Sheet *sheet, const char *format, ...) {
    if (sheet->failed) {
        return;
    }
    char cause[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char located[PROBLEM_SIZE];
    text_format(located, sizeof located, "%s:%d: %s.", sheet->path, sheet->line > 0 ? sheet->line : 1, cause);
    text_sanitize(sheet->problem->text, sizeof sheet->problem->text, located);
    sheet->failed = true;
}

// A lower-case copy, which must be fit to be a key.
static const char *checked_key(Sheet *sheet, const char *text, size_t length, const char *what) {
    char *key = arena_text(sheet->arena, text, length);
    for (char *at = key; *at != '\0'; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at = (char)(*at - 'A' + 'a');
        }
    }
    if (length == 0 || length >= KEY_SIZE || strspn(key, KEY_CHARACTERS) != length) {
        sheet_fail(sheet, "%s must be 1 to %d letters, digits and hyphens", what, KEY_SIZE - 1);
    }
    return key;
}

bool sheet_open(Sheet *sheet, const ContentFile *file, Arena *arena, Problem *problem) {
    Bytes text = lines_skip_byte_order_mark(file->text);
    *sheet = (Sheet){.path = file->path, .arena = arena, .problem = problem};
    sheet->rest = arena_bytes(arena, text);
    const char *slash = strrchr(file->path, '/');
    const char *name = slash ? slash + 1 : file->path;
    const char *dot = strrchr(name, '.');
    sheet->key = checked_key(sheet, name, dot ? (size_t)(dot - name) : strlen(name), "the file's name");
    if (strlen((const char *)sheet->rest.data) != text.length) {
        sheet_fail(sheet, "this is UTF-16 or not text: save it as UTF-8");
    }
    return !sheet->failed;
}

// Cuts off spaces and tabs, and the no-break spaces that pasted text brings.
static char *trimmed(char *text) {
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    while (*text == ' ' || *text == '\t' || strncmp(text, NO_BREAK_SPACE, 2) == 0) {
        text += *text == NO_BREAK_SPACE[0] ? 2 : 1;
    }
    for (size_t length = strlen(text); length > 0; text[length] = '\0') {
        if (text[length - 1] == ' ' || text[length - 1] == '\t') {
            length--;
        } else if (length >= 2 && text_equal(text + length - 2, NO_BREAK_SPACE)) {
            length -= 2;
        } else {
            break;
        }
    }
    return text;
}

// The next line that is not blank, or NULL.
static char *next_line(Sheet *sheet) {
    while (!sheet->failed && sheet->rest.length > 0) {
        Bytes bytes = lines_take(&sheet->rest);
        char *line = (char *)bytes.data; // the sheet's own copy
        size_t length = bytes.length;
        line[length] = '\0';
        sheet->line++;
        if (!text_is_valid(line, length)) {
            sheet_fail(sheet, "this line is not UTF-8: save the file as UTF-8");
        } else if (*(line = trimmed(line)) != '\0') {
            return line;
        }
    }
    return NULL;
}

static void refuse_leftovers(Sheet *sheet) {
    if (sheet->value && sheet_has_more(sheet)) {
        sheet_fail(sheet, "'%.40s' is more than this line takes", sheet->value);
    }
}

const char *sheet_row(Sheet *sheet) {
    refuse_leftovers(sheet);
    return next_line(sheet);
}

static int find_key(Sheet *sheet, SheetKeys keys, const char *name) {
    for (int i = 0; i < keys.count; i++) {
        if (strcasecmp(keys.keys[i].name, name) != 0) {
            continue;
        }
        uint64_t bit = UINT64_C(1) << (unsigned)i;
        if ((sheet->keys_seen & bit) != 0 && keys.keys[i].occurs != OCCURS_ANY) {
            sheet_fail(sheet, "'%s' is given twice", name);
            return SHEET_END;
        }
        sheet->keys_seen |= bit;
        return i;
    }
    char known[PROBLEM_SIZE] = "";
    for (int i = 0; i < keys.count; i++) {
        text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", keys.keys[i].name);
    }
    sheet_fail(sheet, "'%.40s' is not a key here (the keys are %s)", name, known);
    return SHEET_END;
}

int sheet_next(Sheet *sheet, SheetKeys keys) {
    refuse_leftovers(sheet);
    char *line = next_line(sheet);
    while (line && line[0] == '#') {
        line = next_line(sheet);
    }
    if (!line) {
        return SHEET_END;
    }
    char *colon = strchr(line, ':');
    if (!colon) {
        sheet_fail(sheet, "expected 'key: value'");
        return SHEET_END;
    }
    *colon = '\0';
    sheet->value = colon + 1;
    return find_key(sheet, keys, trimmed(line));
}

bool sheet_end_record(Sheet *sheet, SheetKeys keys) {
    for (int i = 0; i < keys.count; i++) {
        if (keys.keys[i].occurs == OCCURS_ONCE && (sheet->keys_seen & UINT64_C(1) << (unsigned)i) == 0) {
            sheet_fail(sheet, "'%s' is missing above this line", keys.keys[i].name);
        }
    }
    sheet->keys_seen = 0;
    return !sheet->failed;
}

bool sheet_has_more(Sheet *sheet) {
    sheet->value = trimmed(sheet->value);
    while (sheet->value[0] == '|') {
        sheet->value = trimmed(sheet->value + 1);
    }
    return !sheet->failed && sheet->value[0] != '\0';
}

static char *take_until(Sheet *sheet, const char *what, const char *stops) {
    if (!sheet_has_more(sheet)) {
        sheet_fail(sheet, "%s is missing", what);
    }
    char *piece = sheet->value;
    size_t length = strcspn(piece, stops);
    sheet->value += length + (piece[length] != '\0');
    piece[length] = '\0';
    return trimmed(piece);
}

const char *sheet_text(Sheet *sheet, const char *what, int columns_max) {
    const char *typed = take_until(sheet, what, "|");
    char clean[4 * LORE_COLUMNS];
    size_t size = columns_max <= PLACE_NAME_COLUMNS ? NAME_SIZE : (size_t)columns_max * 3;
    Problem problem;
    if (!text_clean(clean, size, columns_max, typed, what, &problem)) {
        problem.text[strlen(problem.text) - 1] = '\0'; // sheet_fail ends the sentence
        sheet_fail(sheet, "%s", problem.text);
        return "";
    }
    return text_equal(clean, typed) ? typed : arena_text(sheet->arena, clean, strlen(clean));
}

const char *sheet_token(Sheet *sheet, const char *what) {
    return take_until(sheet, what, " \t|");
}

const char *sheet_content_key(Sheet *sheet, const char *what) {
    const char *token = sheet_token(sheet, what);
    return checked_key(sheet, token, strlen(token), what);
}

int sheet_integer(Sheet *sheet, const char *what, int lowest, int highest) {
    const char *token = sheet_token(sheet, what);
    int64_t value = lowest;
    if (!text_to_integer(token, lowest, highest, &value)) {
        sheet_fail(sheet, "%s must be a whole number from %d to %d, not '%.40s'", what, lowest, highest, token);
    }
    return (int)value;
}

int sheet_tenths(Sheet *sheet, const char *what, int lowest, int highest) {
    const char *token = sheet_token(sheet, what);
    size_t whole = strspn(token, "0123456789");
    const char *rest = token + whole;
    // One decimal only, so that a comma cannot be a thousands separator.
    bool has_decimal = (rest[0] == '.' || rest[0] == ',') && rest[1] != '\0' && rest[2] == '\0';
    char digits[24];
    text_format(digits, sizeof digits, "%.*s%c", (int)whole, token, has_decimal ? rest[1] : '0');
    int64_t value = lowest;
    if ((rest[0] != '\0' && !has_decimal) || !text_to_integer(digits, lowest, highest, &value)) {
        sheet_fail(sheet, "%s must be a number from %d.%d to %d.%d with at most one decimal, not '%.40s'", what,
                   lowest / 10, lowest % 10, highest / 10, highest % 10, token);
    }
    return (int)value;
}

int sheet_word(Sheet *sheet, const char *what, const Words *words) {
    const char *token = take_until(sheet, what, " \t|,");
    int value = words_find(words, token, strlen(token));
    if (value == WORD_UNKNOWN) {
        sheet_fail(sheet, "%s must be %s, not '%.40s'", what, words_listed(words).text, token);
        return 0;
    }
    return value;
}

bool sheet_yes(Sheet *sheet, const char *what) {
    static const char *const answers[] = {"no", "yes"};
    return sheet_word(sheet, what, &(Words){answers, COUNT_OF(answers)}) == 1;
}

int sheet_colour(Sheet *sheet) {
    const char *token = sheet_token(sheet, "the colour");
    token += token[0] == '#';
    if (strlen(token) != 6 || strspn(token, "0123456789abcdefABCDEF") != 6) {
        sheet_fail(sheet, "a colour is six hexadecimal digits, such as c8643c, not '%.40s'", token);
        return 0;
    }
    return (int)strtol(token, NULL, 16);
}

char sheet_symbol(Sheet *sheet) {
    const char *token = sheet_token(sheet, "the symbol");
    if (strlen(token) != 1) {
        sheet_fail(sheet, "a symbol is one ASCII character, not '%.40s'", token);
    }
    return token[0];
}

Point sheet_point(Sheet *sheet) {
    Point point;
    point.x = sheet_integer(sheet, "x", 0, MAP_WIDTH_MAX - 1);
    point.y = sheet_integer(sheet, "y", 0, MAP_HEIGHT_MAX - 1);
    return point;
}

bool sheet_has_room(Sheet *sheet, int count, int limit, const char *what) {
    if (count == limit) {
        sheet_fail(sheet, "there are at most %d %s", limit, what);
    }
    return count < limit;
}
