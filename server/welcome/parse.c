#include "server/welcome/welcome.h"

#include "common/base/lines.h"

#include <string.h>

enum { TAB_COLUMNS = 4 };

static bool is_utf16(Bytes file) {
    return file.length >= 2 && (memcmp(file.data, "\xFF\xFE", 2) == 0 || memcmp(file.data, "\xFE\xFF", 2) == 0);
}

static void trim_end(Buffer *text, const char *blanks) {
    while (text->length > 0 && strchr(blanks, text->data[text->length - 1])) {
        text->length--;
    }
}

static bool add_line(Buffer *text, Bytes line, int number, Problem *problem) {
    if (line.length > 0 && !text_is_valid((const char *)line.data, line.length)) {
        return FAIL(problem, "Line %d is not UTF-8. Save the file as UTF-8 text.", number);
    }
    Arena arena = {0};
    const char *rest = arena_text(&arena, (const char *)line.data, line.length);
    int columns = 0;
    Rune rune = text_next(&rest);
    for (; rune > 0 && (rune == '\t' || rune_is_safe(rune)); rune = text_next(&rest)) {
        char encoded[RUNE_SIZE];
        rune_encode(rune == '\t' ? ' ' : rune, encoded);
        for (int copies = rune == '\t' ? TAB_COLUMNS - columns % TAB_COLUMNS : 1; copies > 0; copies--) {
            buffer_append(text, bytes_of_text(encoded));
            columns += text_columns(encoded);
        }
    }
    arena_free(&arena);
    trim_end(text, " ");
    if (text->length > 0) {
        buffer_append(text, bytes_of_text("\n"));
    }
    return rune == 0 || FAIL(problem, "Line %d holds a control character (U+%04X). Remove it.", number, (unsigned)rune);
}

bool welcome_parse(Bytes file, WelcomeText *welcome, Problem *problem) {
    Buffer text = {0};
    bool is_fit = !is_utf16(file) || FAIL(problem, "It is UTF-16. Save the file as UTF-8 text.");
    Bytes rest = lines_skip_byte_order_mark(file);
    for (int number = 1; is_fit && rest.length > 0; number++) {
        is_fit = add_line(&text, lines_take(&rest), number, problem);
    }
    trim_end(&text, "\n");
    is_fit = is_fit && (text.length <= WELCOME_BYTES_MAX ||
                        FAIL(problem, "It has %zu bytes of text, and may have %d.", text.length, WELCOME_BYTES_MAX));
    text_format(welcome->text, sizeof welcome->text, "%.*s", is_fit ? (int)text.length : 0,
                text.length > 0 ? (const char *)text.data : "");
    buffer_free(&text);
    return is_fit;
}
