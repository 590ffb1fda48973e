#include "server/io/files.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct Reading {
    const char *rest;
    int line;
    char text[256]; // of that line, before inih cuts it up
    Settings *settings;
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

// inih would take an indented line for a continuation, and cut a long one in silence, so it is fed from here.
static char *next_line(char *out, int size, void *stream) {
    Reading *reading = stream;
    if (reading->rest[0] == '\0') {
        return NULL;
    }
    const char *line = reading->rest + strspn(reading->rest, " \t");
    size_t length = strcspn(line, "\r\n");
    reading->rest = line + length + (line[length] == '\r');
    reading->rest += reading->rest[0] == '\n';
    reading->line++;
    if (length >= (size_t)size - 2 && line[0] != '#' && line[0] != ';') {
        note_problem(reading, &(Problem){"This line is too long."});
    }
    text_format(out, (size_t)size, "%.*s", (int)length, line);
    text_copy(reading->text, sizeof reading->text, out);
    if (has_more_than_a_section(out)) {
        note_problem(reading, &(Problem){"A [section] needs a line of its own."});
    }
    return out;
}

// Takes a value from within its quotes, or up to a comment. inih knows no quotes, and cuts at a `;` inside them.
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

static int apply(void *user, const char *section, const char *name, const char *typed) {
    Reading *reading = user;
    char key[256];
    char value[256];
    Problem problem;
    section += strspn(section, " \t");
    size_t length = strlen(section);
    while (length > 0 && isblank((unsigned char)section[length - 1])) {
        length--;
    }
    text_format(key, sizeof key, "%.*s%s%s", (int)length, section, length > 0 ? "." : "", name);
    (void)typed;
    read_value(reading->text, value, sizeof value);
    if (!settings_set(reading->settings, key, value, &problem)) {
        note_problem(reading, &problem);
    }
    return 1;
}

static bool parse(const char *path, const Buffer *text, Settings *settings, Problem *problem) {
    if (!text_is_valid((const char *)text->data, text->length - 1)) {
        return FAIL(problem, "%s is not UTF-8 text: save it as UTF-8.", path);
    }
    Reading reading = {.rest = (const char *)text->data, .settings = settings};
    reading.rest += strncmp(reading.rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    int bad_line = ini_parse_stream(next_line, &reading, apply, &reading);
    if (bad_line != 0 && (reading.problem_line == 0 || bad_line < reading.problem_line)) {
        return FAIL(problem, "%s:%d: Expected [section] or key = value.", path, bad_line);
    }
    return reading.problem_line == 0 || FAIL(problem, "%s:%d: %s", path, reading.problem_line, reading.problem.text);
}

bool config_read(const char *path, Settings *settings, Problem *problem) {
    Buffer text = {0};
    bool is_read = file_read(path, CONFIG_BYTES_MAX, &text, problem);
    buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
    is_read = is_read && parse(path, &text, settings, problem);
    buffer_free(&text);
    return is_read;
}
