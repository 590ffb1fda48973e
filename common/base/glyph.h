// Text as it is laid out on a screen. A glyph is what a reader takes for one character: a letter with its marks and
// vowel signs, a flag, or a joined emoji. Text is cut, wrapped and edited between glyphs, never within one.
#pragma once

#include "common/base/text.h"

enum { GLYPH_RUNES_MAX = 16 }; // a longer pile of marks counts as several glyphs

typedef struct Glyph {
    const char *start;
    const char *end;
    int columns;    // at least 1, or 0 at the end of the text
    bool is_orphan; // it is marks with no letter, and takes a column so that they do not join the glyph before
} Glyph;

// The glyph that the text begins with.
Glyph glyph_at(const char *text);

// The columns that a terminal gives the character. Unlike rune_columns, it has a column for a spacing mark, such as
// an Indic vowel sign.
int rune_screen_columns(Rune rune);

// Names the one-column characters that this process's terminal draws two columns wide, or with NULL none. Like the
// locale it holds for the whole process, so only a program with one thread may call it.
void glyph_set_widened(bool (*is_widened)(Rune rune));

// True for the marks of letters too.
bool rune_is_letter(Rune rune);
Rune rune_lower_case(Rune rune);
