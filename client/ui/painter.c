#include "client/ui/painter.h"

#include "client/ui/stand_ins.h"
#include "common/base/glyph.h"

enum { UNKNOWN = -1, BLACK = 0, BLUE = 4, BRIGHT = 8, INK_CODE = 30, PAPER_CODE = 40 };
enum { ZERO_WIDTH_JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F };

// One picture being painted, and the state that the terminal has been put in so far.
typedef struct Pen {
    const Controls *controls;
    const Canvas *canvas;
    Buffer *out;
    int x;
    int y;
    int emphasis;
    int ink; // as the terminal numbers it
    int paper;
} Pen;

static void send(Pen *pen, const char *text) {
    buffer_append(pen->out, bytes_of_text(text));
}

static void send_rune(Pen *pen, Rune rune) {
    char encoded[RUNE_SIZE];
    rune_encode(rune, encoded);
    send(pen, encoded);
}

// With semicolons: every terminal that has true colour reads that form, and several misread the one with colons.
static void send_colour(Pen *pen, int code, int number) {
    char sequence[32];
    if (pen->canvas->look.depth == DEPTH_TRUE) {
        text_format(sequence, sizeof sequence, "\033[%d;2;%d;%d;%dm", code + 8, number / 0x10000, number / 0x100 % 256,
                    number % 256);
    } else if (pen->canvas->look.depth == DEPTH_256) {
        text_format(sequence, sizeof sequence, "\033[%d;5;%dm", code + 8, number);
    } else {
        text_format(sequence, sizeof sequence, "\033[%dm",
                    number < BRIGHT ? code + number : code + 60 + number % BRIGHT);
    }
    send(pen, sequence);
}

static bool is_blank(const Cell *cell) {
    return cell->runes[0] == ' ' && cell->runes[1] == 0;
}

static void use_colours(Pen *pen, const Cell *cell) {
    ColourDepth depth = pen->canvas->look.depth;
    int paper = colour_number(cell->style.paper, depth);
    int ink = colour_number(is_blank(cell) ? COLOUR_TEXT : cell->style.ink, depth);
    // With few colours two can become one, and text must not vanish.
    if (ink == paper && depth < DEPTH_256 && cell->runes[0] != UPPER_HALF) {
        ink = paper == BLACK ? BLUE : BLACK;
    }
    // A blank's ink shows only under the cursor, which is only in text fields, and those are highlighted.
    bool takes_any_ink = is_blank(cell) && cell->style.emphasis != HIGHLIGHT && pen->ink != UNKNOWN;
    if (ink != pen->ink && !takes_any_ink) {
        send_colour(pen, INK_CODE, ink);
        pen->ink = ink;
    }
    if (paper != pen->paper) {
        send_colour(pen, PAPER_CODE, paper);
        pen->paper = paper;
    }
}

static void use_style(Pen *pen, const Cell *cell) {
    bool has_colour = pen->canvas->look.depth != DEPTH_NONE;
    int emphasis = cell->style.emphasis == HIGHLIGHT && has_colour ? PLAIN : (int)cell->style.emphasis;
    if (emphasis != pen->emphasis) {
        if (pen->emphasis != PLAIN) {
            send(pen, pen->controls->plain);
            pen->ink = pen->paper = UNKNOWN;
        }
        if (emphasis != PLAIN) {
            send(pen, emphasis == BOLD ? pen->controls->bold : pen->controls->reverse);
        }
        pen->emphasis = emphasis;
    }
    if (has_colour) {
        use_colours(pen, cell);
    }
}

static void move_to(Pen *pen, int x, int y) {
    if (x != pen->x || y != pen->y) {
        pen->controls->move_cursor(pen->out, x, y);
        pen->x = x;
        pen->y = y;
    }
}

// Latin letters, punctuation, and the symbols that the game draws with.
static bool is_narrow_everywhere(Rune rune) {
    bool is_symbol = (rune >= 0x2190 && rune <= 0x23FF) || (rune >= 0x2500 && rune <= 0x27BF);
    return rune < 0x300 || (rune >= 0x2010 && rune <= 0x2027) || (is_symbol && rune_columns(rune) == 1);
}

// The one character that shows the cell and is sure to take one column, or 0 if the cell's width is in doubt.
static Rune sure_rune(Look look, const Cell *cell) {
    Rune rune = cell->runes[0];
    bool is_ascii = rune > 0 && rune < 0x80;
    Rune ascii = is_ascii ? rune : 0;
    if (!is_ascii && (!look.has_unicode || look.widens_ambiguous)) {
        ascii = (unsigned char)stand_in_for(rune);
    }
    if (!look.has_unicode) {
        return ascii != 0 ? ascii : '?';
    }
    if (cell->runes[1] != 0) {
        return 0;
    }
    return look.widens_ambiguous || !is_narrow_everywhere(rune) ? ascii : rune;
}

static void paint_sure(Pen *pen, const Cell *cell, Rune rune, int x, int y) {
    if (pen->controls->scrolls_at_last_cell && x == pen->canvas->width - 1 && y == pen->canvas->height - 1) {
        return;
    }
    move_to(pen, x, y);
    use_style(pen, cell);
    send_rune(pen, rune);
    pen->x++;
}

// Terminals disagree most about characters that only change how their neighbours are drawn. Without those, a joined
// emoji shows as its parts, which have one width everywhere. Between letters a joiner is spelling, so it stays.
static bool is_worth_sending(const Pen *pen, Rune mark, Rune next) {
    if (mark == ZERO_WIDTH_JOINER) {
        return !pen->controls->is_multiplexer && rune_is_letter(next);
    }
    return mark != EMOJI_SELECTOR;
}

static void send_cell(Pen *pen, const Cell *cell, Rune next) {
    char stand_in = stand_in_for(cell->runes[0]);
    use_style(pen, cell);
    send_rune(pen, stand_in != 0 && pen->canvas->look.widens_ambiguous ? stand_in : cell->runes[0]);
    for (int i = 1; i < CELL_RUNES && cell->runes[i] != 0; i++) {
        if (is_worth_sending(pen, cell->runes[i], next)) {
            send_rune(pen, cell->runes[i]);
        }
    }
}

// From the pen to column `end`. Some terminals wrap a wide character even when told not to, so whenever the cursor
// may have drifted to the right edge, it is put back in its place before the next letter.
static void send_words(Pen *pen, const Cell *row, int end) {
    enum { WIDEST = 2 };
    int furthest = pen->x;
    send(pen, pen->controls->stop_wrapping);
    for (int x = pen->x; x < end; x++) {
        if (row[x].runes[0] == 0) {
            continue;
        }
        if (furthest > x && furthest + 2 * WIDEST > pen->canvas->width && rune_columns(row[x].runes[0]) > 0) {
            pen->controls->move_cursor(pen->out, x, pen->y);
            furthest = x;
        }
        send_cell(pen, &row[x], x + 1 < end ? row[x + 1].runes[0] : 0);
        furthest += WIDEST;
    }
    send(pen, pen->controls->start_wrapping);
    pen->x = UNKNOWN;
}

// Paints the words of doubtful width that begin at `start`, with the blanks after them, and returns the next column.
// Their room is blanked first, in case the terminal makes them narrower. In case it makes them wider, they cannot
// wrap, and whatever follows is painted afterwards in its own place. They go out unbroken, so that they can be shaped.
static int paint_doubtful(Pen *pen, const Cell *row, int start, int y) {
    const Canvas *canvas = pen->canvas;
    int words_end = start + 1;
    int end = words_end;
    for (; end < canvas->width; end++) {
        if (sure_rune(canvas->look, &row[end]) == 0 && end <= words_end + 1) {
            words_end = end + 1;
        } else if (!is_blank(&row[end])) {
            break;
        }
    }
    for (int x = start; x < end; x++) {
        paint_sure(pen, &(Cell){{' '}, row[x].style}, ' ', x, y);
    }
    move_to(pen, start, y);
    send_words(pen, row, words_end);
    return end;
}

static bool has_doubtful(const Canvas *canvas, const Cell *row) {
    for (int x = 0; x < canvas->width; x++) {
        if (sure_rune(canvas->look, &row[x]) == 0) {
            return true;
        }
    }
    return false;
}

// `old` is NULL if not known. Doubtful text may lie anywhere in its row, so such a row is painted whole.
static void paint_row(Pen *pen, const Cell *row, const Cell *old, int y) {
    const Canvas *canvas = pen->canvas;
    if (old && memcmp(row, old, (size_t)canvas->width * sizeof(Cell)) == 0) {
        return;
    }
    bool is_whole = !old || has_doubtful(canvas, old) || has_doubtful(canvas, row);
    for (int x = 0; x < canvas->width;) {
        Rune rune = sure_rune(canvas->look, &row[x]);
        if (rune == 0) {
            x = paint_doubtful(pen, row, x, y);
            continue;
        }
        if (is_whole || memcmp(&row[x], &old[x], sizeof(Cell)) != 0) {
            paint_sure(pen, &row[x], rune, x, y);
        }
        x++;
    }
}

static void paint_cursor(Pen *pen, const Canvas *shown, bool is_known) {
    const Canvas *canvas = pen->canvas;
    bool has_moved = !shown->has_cursor || canvas->cursor_x != shown->cursor_x || canvas->cursor_y != shown->cursor_y;
    if (canvas->has_cursor && (has_moved || pen->y != UNKNOWN)) {
        move_to(pen, canvas->cursor_x, canvas->cursor_y);
    }
    if (!is_known || canvas->has_cursor != shown->has_cursor) {
        send(pen, canvas->has_cursor ? pen->controls->show_cursor : pen->controls->hide_cursor);
    }
}

static void remember(Canvas *shown, const Canvas *canvas) {
    if (!shown->cells || shown->width != canvas->width || shown->height != canvas->height) {
        canvas_reset(shown, canvas->width, canvas->height);
    }
    Cell *cells = shown->cells;
    *shown = *canvas;
    shown->cells = memcpy(cells, canvas->cells, (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out) {
    Canvas *shown = &painter->shown;
    Pen pen = {&painter->controls, canvas, out, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
    bool is_known = shown->cells && shown->width == canvas->width && shown->height == canvas->height &&
                    shown->look.widens_ambiguous == canvas->look.widens_ambiguous;
    if (!is_known) {
        send(&pen, painter->controls.plain);
        send(&pen, painter->controls.clear);
    }
    for (int y = 0; y < canvas->height; y++) {
        ptrdiff_t first = (ptrdiff_t)y * canvas->width;
        paint_row(&pen, canvas->cells + first, is_known ? shown->cells + first : NULL, y);
    }
    paint_cursor(&pen, shown, is_known);
    remember(shown, canvas);
}

void painter_forget(Painter *painter) {
    canvas_free(&painter->shown);
}
