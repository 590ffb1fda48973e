#include "common/base/text.h"

#include "common/base/glyph.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_MARK = 0x0300 };
enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D, BRAILLE_BLANK = 0x2800, BYTE_ORDER_MARK = 0xFEFF };

Rune text_next(const char **cursor) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    if (bytes[0] < 0x80) {
        *cursor += bytes[0] != 0;
        return bytes[0];
    }
    Rune rune = RUNE_INVALID;
    utf8proc_ssize_t length = utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &rune);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? rune : RUNE_INVALID;
}

void rune_encode(Rune rune, char out[static RUNE_SIZE]) {
    out[utf8proc_encode_char(rune, (utf8proc_uint8_t *)out)] = '\0';
}

int rune_columns(Rune rune) {
    return rune >= 0x80 && rune_is_safe(rune) ? utf8proc_charwidth(rune) : 1;
}

bool rune_is_safe(Rune rune) {
    if (rune < 0x80) {
        return rune >= ' ' && rune < 0x7F;
    }
    switch (utf8proc_category(rune)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return false;
    // Persian, the Indic scripts and emoji are spelt with the joiners.
    case UTF8PROC_CATEGORY_CF: return rune == ZERO_WIDTH_NON_JOINER || rune == ZERO_WIDTH_JOINER;
    default: return utf8proc_codepoint_valid(rune);
    }
}

bool text_is_valid(const char *text, size_t length) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    for (size_t at = 0; at < length;) {
        Rune rune = bytes[at];
        utf8proc_ssize_t step = rune < 0x80 ? 1 : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(length - at), &rune);
        if (step <= 0 || rune == 0) {
            return false;
        }
        at += (size_t)step;
    }
    return true;
}

int text_columns(const char *text) {
    int columns = 0;
    for (Glyph glyph = glyph_at(text); glyph.columns > 0; glyph = glyph_at(glyph.end)) {
        columns += glyph.columns;
    }
    return columns;
}

// What a limit counts. It is the same on every terminal, and a spacing mark is free.
static int nominal_columns(const char *text) {
    int columns = 0;
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text)) {
        columns += rune_columns(rune);
    }
    return columns;
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

// After a cut at `length`, drops a last character that lost some of its bytes.
static void drop_partial_rune(char *text, size_t length) {
    size_t start = length;
    while (start > 0 && ((unsigned char)text[--start] & 0xC0) == 0x80) {
    }
    if (!text_is_valid(text + start, length - start)) {
        text[start] = '\0';
    }
}

void text_copy(char *out, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    bool cut = text[length] != '\0';
    memmove(out, text, length);
    out[length] = '\0';
    if (cut) {
        drop_partial_rune(out, length);
    }
}

void text_format_list(char *out, size_t size, const char *format, va_list arguments) {
    int wanted = vsnprintf(out, size, format, arguments);
    if (wanted < 0) {
        out[0] = '\0';
    } else if ((size_t)wanted >= size) {
        drop_partial_rune(out, size - 1);
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...) {
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out + used, size - used, format, arguments);
    va_end(arguments);
}

// Appends one character at *used. False when it does not fit.
static bool put_rune(char *out, size_t size, size_t *used, Rune rune) {
    if (rune > 0 && rune < 0x80 && *used + 1 < size) {
        out[(*used)++] = (char)rune;
        out[*used] = '\0';
        return true;
    }
    char encoded[RUNE_SIZE];
    rune_encode(rune, encoded);
    size_t length = strlen(encoded);
    if (*used + length >= size) {
        return false;
    }
    memcpy(out + *used, encoded, length + 1);
    *used += length;
    return true;
}

void text_sanitize(char *out, size_t size, const char *text) {
    size_t used = 0;
    out[0] = '\0';
    Rune rune = text_next(&text);
    while (rune != 0 && put_rune(out, size, &used, rune_is_safe(rune) ? rune : '?')) {
        rune = text_next(&text);
    }
}

bool text_to_integer(const char *text, int64_t lowest, int64_t highest, int64_t *value) {
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || number < lowest || number > highest) {
        return false;
    }
    *value = number;
    return true;
}

static bool is_space(Rune rune) {
    return rune == ' ' || rune == '\t' || (rune >= 0x80 && utf8proc_category(rune) == UTF8PROC_CATEGORY_ZS);
}

// Copies valid text, trimmed and with each run of spaces as one. False when it does not fit.
static bool squeeze(char *out, size_t size, const char *text, Rune (*translate)(Rune)) {
    size_t used = 0;
    bool owes_space = false;
    out[0] = '\0';
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text)) {
        if (is_space(rune)) {
            owes_space = used > 0;
            continue;
        }
        if ((owes_space && !put_rune(out, size, &used, ' ')) ||
            !put_rune(out, size, &used, translate ? translate(rune) : rune)) {
            return false;
        }
        owes_space = false;
    }
    return true;
}

// The text without what a file or a pipe adds around it: a byte order mark and a line ending.
static size_t strip_wrapping(const char **text) {
    const char *after_first = *text;
    if (text_next(&after_first) == BYTE_ORDER_MARK) {
        *text = after_first;
    }
    size_t length = strlen(*text);
    while (length > 0 && ((*text)[length - 1] == '\n' || (*text)[length - 1] == '\r')) {
        length--;
    }
    return length;
}

// The caller frees the result, which is NULL for invalid UTF-8.
static char *normalised(const char *text, size_t length, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &mapped, options);
    return (char *)mapped;
}

static Rune first_unsafe(const char *text) {
    Rune rune = text_next(&text);
    while (rune != 0 && (rune_is_safe(rune) || rune == '\t')) {
        rune = text_next(&text);
    }
    return rune;
}

// The Hangul fillers and the blank Braille cell take up columns but draw nothing.
static bool is_visible(Rune rune) {
    return rune_columns(rune) > 0 && !utf8proc_get_property(rune)->ignorable && rune != BRAILLE_BLANK;
}

// ASCII is composed already.
static char *composed_copy(const char *text, size_t length) {
    size_t ascii = 0;
    while (ascii < length && (unsigned char)text[ascii] < 0x80) {
        ascii++;
    }
    return ascii == length ? strndup(text, length) : normalised(text, length, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

// Words of printable ASCII, with one space between each two. Neither cleaning nor folding has anything to take out.
static bool is_tidy_ascii(const char *text, size_t length) {
    char last = ' ';
    for (size_t at = 0; at < length; last = text[at++]) {
        if (text[at] < ' ' || text[at] > '~' || (text[at] == ' ' && last == ' ')) {
            return false;
        }
    }
    return last != ' ';
}

bool text_clean(char *out, size_t size, int columns_max, const char *typed, const char *subject, Problem *problem) {
    size_t length = strip_wrapping(&typed);
    if (length < size && (int64_t)length <= columns_max && is_tidy_ascii(typed, length)) {
        memmove(out, typed, length);
        out[length] = '\0';
        return true;
    }
    char *composed = composed_copy(typed, length);
    if (!composed) {
        return FAIL(problem, "%s is not valid UTF-8.", subject);
    }
    Rune unsafe = first_unsafe(composed);
    bool fits = squeeze(out, size, composed, NULL);
    free(composed);
    if (unsafe != 0) {
        return FAIL(problem, "%s holds a control, invisible or direction-changing character (U+%04X).", subject,
                    (unsigned)unsafe);
    }
    if (!fits || nominal_columns(out) > columns_max) {
        return FAIL(problem, "%s is too long: the limit is %d columns and %zu bytes.", subject, columns_max, size - 1);
    }
    const char *start = out;
    if (out[0] != '\0' && !is_visible(text_next(&start))) {
        return FAIL(problem, "%s must begin with a visible character.", subject);
    }
    return true;
}

// Unicode does not decompose a stroke or a missing dot, but people searching treat them as accents.
static Rune without_stroke(Rune rune) {
    switch (rune) {
    case U'ø': return 'o';
    case U'ł': return 'l';
    case U'đ': return 'd';
    case U'ħ': return 'h';
    case U'ı': return 'i';
    case U'’': return '\'';
    default: return rune;
    }
}

static bool is_within(Rune rune, Rune first, Rune last) {
    return rune >= first && rune <= last;
}

bool rune_is_mark(Rune rune) {
    return rune >= FIRST_MARK && utf8proc_category_string(rune)[0] == 'M';
}

// The marks that any script may borrow, and the vowel points that Hebrew, Arabic and Syriac usually leave out.
static bool is_optional_mark(Rune mark) {
    return is_within(mark, FIRST_MARK, 0x074A) || is_within(mark, 0x08D3, 0x08FF) || is_within(mark, 0x1AB0, 0x1AFF) ||
           is_within(mark, 0x1DC0, 0x1DFF) || is_within(mark, 0x20D0, 0x20FF) || is_within(mark, 0xFE20, 0xFE2F);
}

// Whether a mark makes another letter or sound, as an Indic vowel sign or a Japanese voicing mark does, or is an accent
// that people leave out when they type. `base` is the character before it.
static bool is_part_of_spelling(Rune base, Rune mark) {
    enum {
        ACUTE = 0x0301,
        BREVE = 0x0306,
        DIAERESIS = 0x0308,
        HAMZA = 0x0654,
        ALEF = 0x0627,
        AFTER_ALPHABETS = 0x0590
    };
    switch (mark) {
    case ACUTE: return base == U'г' || base == U'к';
    case BREVE: return base == U'и' || base == U'у';
    case DIAERESIS: return base == U'і';
    case HAMZA: return base > ALEF && base < HAMZA;
    default: return base >= AFTER_ALPHABETS && base != mark && !is_optional_mark(mark);
    }
}

// Rewrites decomposed text in place.
static void drop_accents(char *text) {
    char *end = text;
    const char *cursor = text;
    Rune base = 0;
    for (const char *start = cursor; *start != '\0'; start = cursor) {
        Rune rune = text_next(&cursor);
        if (!rune_is_mark(rune) || is_part_of_spelling(base, rune)) {
            memmove(end, start, (size_t)(cursor - start));
            end += cursor - start;
            base = rune;
        }
    }
    *end = '\0';
}

void text_fold(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length < size && is_tidy_ascii(text, length)) {
        for (size_t at = 0; at <= length; at++) {
            out[at] = (char)(text[at] >= 'A' && text[at] <= 'Z' ? text[at] - 'A' + 'a' : text[at]);
        }
        return;
    }
    char *apart = normalised(text, length,
                             UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE |
                                 UTF8PROC_STRIPCC | UTF8PROC_CASEFOLD);
    char *plain = NULL;
    if (apart) {
        drop_accents(apart);
        plain = composed_copy(apart, strlen(apart));
    }
    squeeze(out, size, plain ? plain : "", without_stroke);
    free(apart);
    free(plain);
}
