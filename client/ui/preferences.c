#include "client/ui/preferences.h"

#include "common/base/memory.h"
#include "common/base/words.h"

#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LINE_SIZE = 256, NO_BREAK_SPACE = 0xA0 };

typedef struct Token {
    char text[LINE_SIZE];
} Token;

typedef struct Reading {
    Preferences *preferences;
    bool is_in_keys;
} Reading;

static bool is_blank(Rune rune) {
    return rune == ' ' || rune == '\t' || rune == NO_BREAK_SPACE;
}

static const char *after_blanks(const char *text) {
    for (const char *ahead = text; is_blank(text_next(&ahead));) {
        text = ahead;
    }
    return text;
}

static bool is_only_comment(const char *text) {
    return strchr("#;", *after_blanks(text)) != NULL; // which also finds the end of the text
}

// Word processors curl quotes. Gives NULL if the text does not begin with any.
static const char *closing_quote(const char *text) {
    switch (text_next(&text)) {
    case '"': return "\"";
    case '\'': return "'";
    case U'“': return "”";
    case U'‘': return "’";
    default: return NULL;
    }
}

// Takes what is in quotes, or else at least one character and on to a blank or one of `stops`.
static Token next_token(const char **cursor, const char *stops) {
    Token token;
    const char *start = after_blanks(*cursor);
    const char *quote = closing_quote(start);
    const char *end = start;
    text_next(&end);
    const char *closing = quote ? strstr(end, quote) : NULL;
    if (closing) {
        text_format(token.text, sizeof token.text, "%.*s", (int)(closing - end), end);
        *cursor = after_blanks(closing + strlen(quote));
        return token;
    }
    while (!strchr(stops, *end) && after_blanks(end) == end) {
        text_next(&end);
    }
    text_format(token.text, sizeof token.text, "%.*s", (int)(end - start), start);
    *cursor = after_blanks(end);
    return token;
}

static bool set_motion(Preferences *preferences, const char *value, Problem *problem) {
    static const char *const offs_and_ons[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    int index = words_find(&(Words){offs_and_ons, COUNT_OF(offs_and_ons)}, value, strlen(value));
    if (index == WORD_UNKNOWN) {
        return FAIL(problem, "motion is on or off, not '%s'.", value);
    }
    preferences->is_still = index % 2 == 0;
    return true;
}

static bool add_remap(Keymap *keymap, const char *pressed, const char *meant, Problem *problem) {
    Remap remap = {key_named(pressed), key_named(meant)};
    if (remap.pressed <= 0 || remap.meant == 0) {
        return FAIL(problem, "'%s' is not a key. Write one character, or a name such as up, enter or esc.",
                    remap.pressed <= 0 ? pressed : meant);
    }
    if (keymap_find(keymap, remap.pressed)) {
        return FAIL(problem, "'%s' is already set. The key that you press goes on the left.", pressed);
    }
    if (keymap->count == REMAPS_MAX) {
        return FAIL(problem, "At most %d keys can be set.", REMAPS_MAX);
    }
    keymap->remaps[keymap->count++] = remap;
    return true;
}

static bool read_section(Reading *reading, const char *line, Problem *problem) {
    Token name = next_token(&line, "]");
    reading->is_in_keys = strcasecmp(name.text, "keys") == 0;
    return (reading->is_in_keys && *line == ']' && is_only_comment(line + 1)) ||
           FAIL(problem, "The only section is [keys], on a line of its own.");
}

static bool read_setting(Reading *reading, const char *line, Problem *problem) {
    Token name = next_token(&line, "=:");
    if (*line != '=' && *line != ':') {
        return FAIL(problem, "Expected name = value.");
    }
    line++;
    Token value = next_token(&line, "#;");
    if (!is_only_comment(line)) {
        return FAIL(problem, "Expected one value after '%s ='.", name.text);
    }
    if (strcasecmp(name.text, "motion") == 0) {
        return set_motion(reading->preferences, value.text, problem);
    }
    return reading->is_in_keys ? add_remap(&reading->preferences->keymap, name.text, value.text, problem)
                               : FAIL(problem, "'%s' is not a setting. Keys go under [keys].", name.text);
}

static bool read_line(Reading *reading, Bytes bytes, Problem *problem) {
    char line[LINE_SIZE] = "";
    memcpy(line, bytes.data, bytes.length < sizeof line ? bytes.length : sizeof line - 1);
    const char *start = after_blanks(line + (strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0));
    if (*start == '#' || *start == ';') {
        return true;
    }
    if (!text_is_valid((const char *)bytes.data, bytes.length)) {
        return FAIL(problem, "This is not UTF-8 text: save the file as UTF-8.");
    }
    if (bytes.length >= sizeof line) {
        return FAIL(problem, "This line is too long.");
    }
    return *start == '\0' ||
           (*start == '[' ? read_section(reading, start + 1, problem) : read_setting(reading, start, problem));
}

// Lines end in LF, CRLF or CR.
static Bytes next_line(Bytes *text) {
    Bytes line = {text->data, 0};
    while (line.length < text->length && line.data[line.length] != '\n' && line.data[line.length] != '\r') {
        line.length++;
    }
    *text = bytes_after(*text, line.length);
    *text = bytes_after(*text, text->length > 0 && text->data[0] == '\r');
    *text = bytes_after(*text, text->length > 0 && text->data[0] == '\n');
    return line;
}

bool preferences_parse(Bytes text, Preferences *preferences, Problem *problem) {
    Reading reading = {.preferences = preferences};
    bool is_right = true;
    for (int number = 1; text.length > 0; number++) {
        Problem mistake;
        if (!read_line(&reading, next_line(&text), &mistake) && is_right) {
            is_right = FAIL(problem, "line %d: %s", number, mistake.text);
        }
    }
    return is_right;
}
