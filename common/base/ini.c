#include "common/base/ini.h"

#include "common/base/lines.h"
#include "common/base/text.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xA0 };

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

static IniText text_between(const char *start, const char *end) {
    IniText part;
    text_format(part.text, sizeof part.text, "%.*s", (int)(end - start), start);
    return part;
}

// Takes what is in quotes, or else at least one character and on to one of `stops`, without the blanks around it.
static IniText take_token(const char **cursor, const char *stops) {
    const char *start = after_blanks(*cursor);
    const char *quote = closing_quote(start);
    const char *second = start;
    text_next(&second);
    const char *closing = quote ? strstr(second, quote) : NULL;
    if (closing) {
        *cursor = after_blanks(closing + strlen(quote));
        return text_between(second, closing);
    }
    const char *end = second;
    for (*cursor = after_blanks(end); !strchr(stops, **cursor); *cursor = after_blanks(end)) {
        end = *cursor;
        text_next(&end);
    }
    return text_between(start, end);
}

static IniLineKind read_line(IniReader *reader, const char *line) {
    if (*line == '[') {
        line++;
        reader->section = take_token(&line, "]");
        if (*line != ']') {
            return INI_MALFORMED;
        }
        return is_only_comment(line + 1) ? INI_SECTION : INI_SECTION_AND_MORE;
    }
    reader->name = take_token(&line, "=:");
    if (*line != '=' && *line != ':') {
        return INI_MALFORMED;
    }
    text_copy(reader->after_name.text, sizeof reader->after_name.text, line + 1);
    return INI_ENTRY;
}

bool ini_next(IniReader *reader) {
    reader->rest = reader->line == 0 ? lines_skip_byte_order_mark(reader->rest) : reader->rest;
    while (reader->rest.length > 0) {
        Bytes bytes = lines_take(&reader->rest);
        char line[INI_LINE_SIZE] = "";
        memcpy(line, bytes.data, bytes.length < sizeof line ? bytes.length : sizeof line - 1);
        const char *start = after_blanks(line);
        reader->line++;
        if (*start == '#' || *start == ';') {
            continue;
        }
        reader->name.text[0] = '\0';
        if (!text_is_valid((const char *)bytes.data, bytes.length)) {
            reader->kind = INI_NOT_UTF8;
            return true;
        }
        if (*start != '\0') {
            reader->kind = read_line(reader, start);
            return true;
        }
    }
    return false;
}

IniText ini_value(const IniReader *reader) {
    const char *all = reader->after_name.text;
    const char *start = after_blanks(all);
    // A quote closes the value only at its end, so that 'Ana's Fen' is whole.
    const char *closing = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    while (closing && !is_only_comment(closing + 1)) {
        closing = strchr(closing + 1, *start);
    }
    if (closing) {
        return text_between(start + 1, closing);
    }
    const char *end = all;
    while (*after_blanks(end) != '\0' && (after_blanks(end) == end || !is_only_comment(end))) {
        end = after_blanks(end);
        text_next(&end);
    }
    return text_between(end > start ? start : end, end);
}

bool ini_word(const IniReader *reader, IniText *word) {
    const char *cursor = reader->after_name.text;
    bool is_quoted = closing_quote(after_blanks(cursor)) != NULL;
    *word = take_token(&cursor, "#;");
    return is_only_comment(cursor) && (is_quoted || !strpbrk(word->text, " \t"));
}
