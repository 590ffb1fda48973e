#include "client/ui/widgets.h"

#include "client/text/creatures.h"
#include "common/base/number.h"

#include <string.h>

bool wrap_next(const char **text, int width, char line[static WRAPPED_LINE_SIZE]) {
    const char *start = *text + strspn(*text, " ");
    const char *end = start;
    const char *last_space = NULL;
    int columns = 0;
    while (*end != '\0' && *end != '\n') {
        Glyph glyph = glyph_at(end);
        last_space = *end == ' ' ? end : last_space;
        columns += glyph.columns;
        if ((columns > width || glyph.end - start >= WRAPPED_LINE_SIZE) && end > start) {
            end = last_space ? last_space : end;
            break;
        }
        end = glyph.end;
    }
    text_format(line, WRAPPED_LINE_SIZE, "%.*s", (int)(end - start), start);
    *text = end + (*end == '\n');
    return *start != '\0';
}

int draw_paragraph(Canvas *canvas, Rect rect, Style style, const char *text) {
    char line[WRAPPED_LINE_SIZE];
    int rows = 0;
    // The last row takes all that is left, so that an ellipsis shows when some is missing.
    for (const char *rest = text; rows < rect.height && wrap_next(&text, rect.width, line); rest = text) {
        bool is_cut = rows == rect.height - 1 && *text != '\0';
        canvas_text(canvas, rect.x, rect.y + rows++, rect.width, style, is_cut ? rest + strspn(rest, " ") : line);
    }
    return rows;
}

void draw_centred(Canvas *canvas, Rect rect, Style style, const char *text) {
    char line[WRAPPED_LINE_SIZE];
    for (int row = 0; row < rect.height && wrap_next(&text, rect.width, line); row++) {
        if (row == rect.height - 1 && *text != '\0') {
            text_append(line, sizeof line, "…");
        }
        canvas_text(canvas, rect.x + (rect.width - text_columns(line)) / 2, rect.y + row, rect.width, style, line);
    }
}

void draw_empty(Canvas *canvas, Rect rect, const char *text) {
    enum { WIDTH_MAX = 60 };
    int width = int_min(rect.width - 4, WIDTH_MAX);
    draw_centred(canvas, (Rect){rect.x + (rect.width - width) / 2, rect.y + rect.height / 3, width, rect.height / 2},
                 INK(COLOUR_DIM), text);
}

int draw_flush_right(Canvas *canvas, int right, int y, Style style, const char *text) {
    int columns = text_columns(text);
    canvas_text(canvas, right - columns, y, columns, style, text);
    return right - columns;
}

void draw_box(Canvas *canvas, Rect rect, Colour border, const char *title) {
    static const Rune pieces[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            Rune piece = pieces[(y > 0) + (y == rect.height - 1)][(x > 0) + (x == rect.width - 1)];
            canvas_rune(canvas, rect.x + x, rect.y + y, piece, (Style){border, COLOUR_PANEL, PLAIN});
        }
    }
    if (title[0] != '\0') {
        canvas_print(canvas, rect.x + 2, rect.y, rect.width - 4, BOLD_INK(COLOUR_LAMP), " %s ", title);
    }
}

void draw_heading(Canvas *canvas, const char *title, const char *remark) {
    int width = canvas->frame.width;
    canvas_fill(canvas, (Rect){0, 0, width, 1}, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    int remark_x = draw_flush_right(canvas, width - 1, 0, INK(COLOUR_DIM), remark);
    canvas_text(canvas, 1, 0, remark_x - 2, BOLD_INK(COLOUR_LAMP), title);
}

void draw_strip(Canvas *canvas, int y, Colour colour, const char *text) {
    Rect row = {0, y, canvas->frame.width, 1};
    Style style = {COLOUR_NIGHT, colour, HIGHLIGHT};
    canvas_fill(canvas, row, style);
    canvas_text(canvas, int_max(0, row.width - text_columns(text)) / 2, y, row.width, style, text);
}

int meter_fill(int width, int value, int most) {
    int filled = most > 0 ? divide_up(int_clamp(value, 0, most) * width, most) : 0;
    return filled - (filled == width && value < most);
}

void draw_meter(Canvas *canvas, Rect rect, int value, int most, Colour colour) {
    int filled = meter_fill(rect.width, value, most);
    for (int x = 0; x < rect.width; x++) {
        canvas_rune(canvas, rect.x + x, rect.y, x < filled ? U'■' : U'·', INK(x < filled ? colour : COLOUR_FAINT));
    }
}

void draw_hp_meter(Canvas *canvas, Rect rect, int hp, int max_hp) {
    Colour colour = hp * 2 > max_hp ? COLOUR_GOOD : COLOUR_LAMP;
    draw_meter(canvas, rect, hp, max_hp, hp * 5 > max_hp ? colour : COLOUR_BAD);
}

Rect draw_types(Canvas *canvas, Rect rect, int indent, const Type types[], int count) {
    int x = rect.x + indent;
    int y = rect.y;
    for (int i = 0; i < count; i++) {
        const char *word = type_label(types[i]);
        if (x + text_columns(word) > rect.x + rect.width) {
            x = rect.x;
            y++;
        }
        if (y < rect.y + rect.height) {
            x = canvas_text(canvas, x, y, rect.width, INK(colour_of_type(types[i])), word) + 1;
        }
    }
    return (Rect){x, y, rect.x + rect.width - x, 1};
}

int list_scroll(int first, int cursor, int count, int height) {
    return int_clamp(int_clamp(first, cursor - height + 1, cursor), 0, int_max(0, count - height));
}

void draw_scrollbar(Canvas *canvas, Rect rect, int first, int count) {
    int thumb = count > rect.height ? first * (rect.height - 1) / (count - rect.height) : -1;
    for (int y = 0; y < rect.height; y++) {
        canvas_rune(canvas, rect.x, rect.y + y, y == thumb ? U'┃' : U'│', INK(y == thumb ? COLOUR_LAMP : COLOUR_RULE));
    }
}
