#include "client/ui/text_field.h"

#include <string.h>

void text_field_set(TextField *field, const char *text) {
    explicit_bzero(field->text, sizeof field->text);
    explicit_bzero(field->last_cut, sizeof field->last_cut);
    text_copy(field->text, sizeof field->text, text);
    field->cursor = strlen(field->text);
}

static size_t boundary_after(const char *text, size_t at) {
    return (size_t)(glyph_at(text + at).end - text);
}

static size_t boundary_before(const char *text, size_t at) {
    size_t before = 0;
    for (size_t next = 0; next < at; next = boundary_after(text, next)) {
        before = next;
    }
    return before;
}

static size_t word_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && text[at - 1] != ' ') {
        at--;
    }
    return at;
}

static size_t word_end(const char *text, size_t at) {
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

static void erase(TextField *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

static void cut(TextField *field, size_t from, size_t to) {
    if (to > from) {
        text_format(field->last_cut, sizeof field->last_cut, "%.*s", (int)(to - from), field->text + from);
    }
    erase(field, from, to);
}

static void insert(TextField *field, Rune rune) {
    char encoded[RUNE_SIZE];
    rune_encode(rune, encoded);
    if (strlen(field->text) + strlen(encoded) < sizeof field->text) {
        TextField before = *field;
        text_format(field->text + field->cursor, sizeof field->text - field->cursor, "%s%s", encoded,
                    before.text + field->cursor);
        field->cursor += strlen(encoded);
    }
}

static void put_back(TextField *field) {
    for (const char *cursor = field->last_cut; *cursor != '\0';) {
        insert(field, text_next(&cursor));
    }
}

bool text_field_edit(TextField *field, Key key) {
    const char *text = field->text;
    size_t at = field->cursor;
    switch (key) {
    case PRESS_LEFT:
    case CONTROL('b'): field->cursor = boundary_before(text, at); break;
    case PRESS_RIGHT:
    case CONTROL('f'): field->cursor = boundary_after(text, at); break;
    case PRESS_HOME:
    case CONTROL('a'): field->cursor = 0; break;
    case PRESS_END:
    case CONTROL('e'): field->cursor = strlen(text); break;
    case PRESS_CONTROL_LEFT:
    case PRESS_ALT_B: field->cursor = word_start(text, at); break;
    case PRESS_CONTROL_RIGHT:
    case PRESS_ALT_F: field->cursor = word_end(text, at); break;
    case PRESS_BACKSPACE: erase(field, boundary_before(text, at), at); break;
    case PRESS_DELETE:
    case CONTROL('d'): erase(field, at, boundary_after(text, at)); break;
    case PRESS_ALT_D: cut(field, at, word_end(text, at)); break;
    case PRESS_ALT_BACKSPACE:
    case CONTROL('w'): cut(field, word_start(text, at), at); break;
    case CONTROL('u'): cut(field, 0, at); break;
    case CONTROL('k'): cut(field, at, strlen(text)); break;
    case CONTROL('y'): put_back(field); break;
    default:
        if (key >= PRESS_UP || !rune_is_safe(key)) {
            return false;
        }
        insert(field, key);
    }
    return true;
}

// A secret shows one star for each glyph.
static Glyph shown_for(const TextField *field, size_t at) {
    return glyph_at(field->is_secret ? "*" : field->text + at);
}

static int columns_between(const TextField *field, size_t from, size_t to) {
    int columns = 0;
    for (size_t at = from; at < to; at = boundary_after(field->text, at)) {
        columns += shown_for(field, at).columns;
    }
    return columns;
}

void text_field_draw(const TextField *field, Canvas *canvas, Rect rect, bool has_focus) {
    Style style = {COLOUR_FLAME, has_focus ? 0x3A3F66 : 0x2C3050, HIGHLIGHT};
    size_t first = 0;
    while (first < field->cursor && columns_between(field, first, field->cursor) >= rect.width) {
        first = boundary_after(field->text, first);
    }
    canvas_fill(canvas, rect, style);
    int x = rect.x;
    for (size_t at = first; field->text[at] != '\0'; at = boundary_after(field->text, at)) {
        Glyph glyph = shown_for(field, at);
        if (x + glyph.columns > rect.x + rect.width) {
            break;
        }
        canvas_glyph(canvas, x, rect.y, glyph, style);
        x += glyph.columns;
    }
    if (has_focus) {
        canvas_place_cursor(canvas, rect.x + columns_between(field, first, field->cursor), rect.y);
    }
}
