// inih reads the sections and the keys. It knows no quotes and no `#` after a value, and it takes only short lines, so
// each value is taken from the whole line.
#include "server/config/config.h"

#include "common/base/text.h"
#include "server/folder/files.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LINE_SIZE = 1024 }; // more than the longest key and value, so only a comment is ever cut

const ConfigEntry *config_find(const ConfigEntries *entries, const char *key) {
    for (int i = 0; i < entries->count; i++) {
        if (strcasecmp(entries->items[i].key, key) == 0) {
            return &entries->items[i];
        }
    }
    return NULL;
}

bool config_put(ConfigEntries *entries, const char *key, const char *value, int line, Problem *problem) {
    if (!settings_set(&(Settings){0}, key, value, problem)) {
        return false;
    }
    const ConfigEntry *earlier = config_find(entries, key);
    assert(earlier || entries->count < CONFIG_ENTRIES_MAX);
    ConfigEntry *entry = &entries->items[earlier ? earlier - entries->items : entries->count++];
    text_copy(entry->key, sizeof entry->key, key);
    text_copy(entry->value, sizeof entry->value, value);
    entry->line = line;
    return true;
}

void config_apply(const ConfigEntries *entries, Settings *settings) {
    for (int i = 0; i < entries->count; i++) {
        settings_set(settings, entries->items[i].key, entries->items[i].value, &(Problem){""});
    }
}

static Bytes without_byte_order_mark(Bytes text) {
    size_t length = strlen(BYTE_ORDER_MARK);
    return bytes_after(text, text.length >= length && memcmp(text.data, BYTE_ORDER_MARK, length) == 0 ? length : 0);
}

// Takes the first line off `rest`, whichever way it ends, and returns it without that end.
static Bytes take_line(Bytes *rest) {
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '\r' && rest->data[length] != '\n') {
        length++;
    }
    Bytes line = {rest->data, length};
    length += length < rest->length && rest->data[length] == '\r';
    length += length < rest->length && rest->data[length] == '\n';
    *rest = bytes_after(*rest, length);
    return line;
}

typedef struct Reading {
    Bytes rest;
    int line;
    char text[LINE_SIZE]; // of that line
    ConfigEntries *entries;
    Problem problem;
    int problem_line;
} Reading;

static void note_problem(Reading *reading, const Problem *problem) {
    if (reading->problem_line == 0) {
        reading->problem = *problem;
        reading->problem_line = reading->line;
    }
}

static bool is_only_comment(const char *text) {
    return strchr("#;", text[strspn(text, " \t")]) != NULL; // which also finds the end of the text
}

// inih would pass over the rest of a section's line in silence.
static bool has_more_than_a_section(const char *line) {
    const char *closing = line[0] == '[' ? strchr(line, ']') : NULL;
    return closing && !is_only_comment(closing + 1);
}

// inih takes an indented line for a continuation, and from r59 a line that fills its buffer for a mistake.
static char *next_line(char *out, int size, void *stream) {
    Reading *reading = stream;
    if (reading->rest.length == 0) {
        return NULL;
    }
    Bytes line = take_line(&reading->rest);
    while (line.length > 0 && isblank(line.data[0])) {
        line = bytes_after(line, 1);
    }
    reading->line++;
    text_format(reading->text, sizeof reading->text, "%.*s", (int)line.length, (const char *)line.data);
    if (has_more_than_a_section(reading->text)) {
        note_problem(reading, &(Problem){"A [section] needs a line of its own."});
    }
    text_copy(out, (size_t)size - 1, reading->text);
    return out;
}

// Takes a value from within its quotes, or up to a comment.
static void read_value(const char *line, char *value, size_t size) {
    const char *start = line + strcspn(line, "=:") + 1;
    start += strspn(start, " \t");
    const char *closing = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    while (closing && !is_only_comment(closing + 1)) {
        closing = strchr(closing + 1, *start);
    }
    const char *end = closing ? closing : start;
    for (const char *at = start; !closing && *at != '\0' && !(strchr("#;", *at) && isblank((unsigned char)at[-1]));
         at++) {
        end = isblank((unsigned char)*at) ? end : at + 1;
    }
    start += closing != NULL;
    text_format(value, size, "%.*s", (int)(end - start), start);
}

static int on_entry(void *user, const char *section, const char *name, const char *cut_value) {
    (void)cut_value;
    Reading *reading = user;
    char key[LINE_SIZE];
    char value[LINE_SIZE];
    section += strspn(section, " \t");
    size_t length = strlen(section);
    while (length > 0 && isblank((unsigned char)section[length - 1])) {
        length--;
    }
    text_format(key, sizeof key, "%.*s%s%s", (int)length, section, length > 0 ? "." : "", name);
    read_value(reading->text, value, sizeof value);
    Problem problem;
    const ConfigEntry *earlier = config_find(reading->entries, key);
    if (earlier) {
        problem_set(&problem, "%s is given twice, here and on line %d: keep one.", key, earlier->line);
    }
    if (earlier || !config_put(reading->entries, key, value, reading->line, &problem)) {
        note_problem(reading, &problem);
    }
    return 1;
}

bool config_parse(const char *path, Bytes text, ConfigEntries *entries, Problem *problem) {
    if (text.length > 0 && !text_is_valid((const char *)text.data, text.length)) {
        return FAIL(problem, "%s is not UTF-8 text: save it as UTF-8.", path);
    }
    Reading reading = {.rest = without_byte_order_mark(text), .entries = entries};
    int bad_line = ini_parse_stream(next_line, &reading, on_entry, &reading);
    if (bad_line != 0 && (reading.problem_line == 0 || bad_line < reading.problem_line)) {
        return FAIL(problem, "%s:%d: Expected [section] or key = value.", path, bad_line);
    }
    return reading.problem_line == 0 || FAIL(problem, "%s:%d: %s", path, reading.problem_line, reading.problem.text);
}

bool config_read(const char *path, Buffer *text, ConfigEntries *entries, Problem *problem) {
    return file_read(path, CONFIG_BYTES_MAX, text, problem) && config_parse(path, buffer_bytes(text), entries, problem);
}

static bool differs(const ConfigEntry *entry, const ConfigEntry *other) {
    return !other || !text_equal(entry->value, other->value);
}

static bool is_changed(int line, const ConfigEntries *own, const ConfigEntries *changes) {
    for (int i = 0; i < changes->count; i++) {
        const ConfigEntry *old = config_find(own, changes->items[i].key);
        if (old && old->line == line) {
            return differs(&changes->items[i], old);
        }
    }
    return false;
}

static void write_entry(const ConfigEntry *entry, Buffer *text) {
    int section_length = (int)strcspn(entry->key, ".");
    const char *quote = strchr(entry->value, '"') ? "'" : "\"";
    if (!strpbrk(entry->value, " \t#;\"'")) {
        quote = "";
    }
    buffer_print_line(text, "[%.*s]", section_length, entry->key);
    buffer_print_line(text, "%s = %s%s%s", entry->key + section_length + 1, quote, entry->value, quote);
}

void config_amend(Bytes text, const ConfigEntries *own, const ConfigEntries *changes, Buffer *amended) {
    Bytes rest = without_byte_order_mark(text);
    for (int line = 1; rest.length > 0; line++) {
        buffer_append(amended, bytes_of_text(is_changed(line, own, changes) ? "; " : ""));
        buffer_append(amended, take_line(&rest));
        buffer_append(amended, bytes_of_text("\n"));
    }
    const char *heading = "\n; Also in effect when the backup was made, from flags or an earlier restore.\n";
    for (int i = 0; i < changes->count; i++) {
        if (differs(&changes->items[i], config_find(own, changes->items[i].key))) {
            buffer_append(amended, bytes_of_text(heading));
            heading = "";
            write_entry(&changes->items[i], amended);
        }
    }
}
