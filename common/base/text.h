// UTF-8 text. Every function writes into the caller's buffer, terminates it, and never cuts a character in half.
#pragma once

#include "common/base/problem.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t Rune; // a Unicode code point
enum { RUNE_INVALID = -1, RUNE_SIZE = 5 };

// Reads the character at *cursor and moves past it. Gives 0 at the end, and RUNE_INVALID for each bad byte.
Rune text_next(const char **cursor);
void rune_encode(Rune rune, char out[static RUNE_SIZE]);

// The width that limits and checks go by. To lay text out, use text_columns or glyph.h.
int rune_columns(Rune rune);

// Whether it belongs to the character before it, as an accent or a vowel sign does.
bool rune_is_mark(Rune rune);

// False for what could drive a terminal or reorder a line: controls, direction marks and invalid values.
bool rune_is_safe(Rune rune);

// Valid UTF-8 with no NUL among the `length` bytes.
bool text_is_valid(const char *text, size_t length);

// As laid out on a screen.
int text_columns(const char *text);
bool text_equal(const char *a, const char *b);

void text_copy(char *out, size_t size, const char *text);
void text_format(char *out, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));
void text_append(char *out, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));
void text_format_list(char *out, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

// A copy with each unsafe character shown as `?`, for logs and messages that quote an outsider.
void text_sanitize(char *out, size_t size, const char *text);

// A whole decimal number within the range, and nothing else.
bool text_to_integer(const char *text, int64_t lowest, int64_t highest, int64_t *value);

// Makes typed text fit to keep: composed, trimmed, with single spaces. The result may be empty. A refusal's sentence
// begins with `subject`, such as "The name".
bool text_clean(char *out, size_t size, int columns_max, const char *typed, const char *subject, Problem *problem);

// The form in which texts are searched and ordered: without case, accents, invisible characters or stray spaces.
// Marks that spell another word are kept, such as the vowel signs of Indic scripts and Thai, or the voicing of kana.
void text_fold(char *out, size_t size, const char *text);
