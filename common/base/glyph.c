#include "common/base/glyph.h"

#include <utf8proc.h>

static bool (*is_widened_here)(Rune rune);

void glyph_set_widened(bool (*is_widened)(Rune rune)) {
    is_widened_here = is_widened;
}

int rune_screen_columns(Rune rune) {
    if (rune < 0x80) {
        return 1;
    }
    int columns = rune_columns(rune);
    if (columns == 0) {
        return utf8proc_category(rune) == UTF8PROC_CATEGORY_MC;
    }
    return is_widened_here && is_widened_here(rune) ? 2 : columns;
}

// ASCII always begins a glyph, so that no character can swallow a space or a line break. What is not safe is drawn
// as ASCII.
static bool continues_glyph(Rune last, Rune next, utf8proc_int32_t *state) {
    return next >= 0x80 && rune_is_safe(last) && rune_is_safe(next) &&
           !utf8proc_grapheme_break_stateful(last, next, state);
}

Glyph glyph_at(const char *text) {
    Glyph glyph = {.start = text, .end = text};
    Rune last = text_next(&glyph.end);
    if (last == 0) {
        return glyph;
    }
    glyph.columns = rune_screen_columns(last);
    glyph.is_orphan = glyph.columns == 0;
    glyph.columns += glyph.is_orphan;
    utf8proc_int32_t state = 0;
    for (int count = 1; count < GLYPH_RUNES_MAX; count++) {
        const char *ahead = glyph.end;
        Rune next = text_next(&ahead);
        if (!continues_glyph(last, next, &state)) {
            break;
        }
        glyph.columns += rune_screen_columns(next);
        glyph.end = ahead;
        last = next;
    }
    return glyph;
}

bool rune_is_letter(Rune rune) {
    utf8proc_category_t category = utf8proc_category(rune);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

Rune rune_lower_case(Rune rune) {
    return utf8proc_tolower(rune);
}
