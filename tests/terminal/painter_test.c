// The painter against libvterm: whatever the canvases, the terminal ends up with the last one.
#include "tests/support/test.h"

#include "client/ui/painter.h"
#include "common/base/rng.h"

#include <vterm.h>

typedef struct Easel {
    Canvas canvas;
    Painter painter;
    VTerm *vterm;
} Easel;

static void move_cursor(Buffer *out, int x, int y) {
    char control[CONTROL_SIZE];
    text_format(control, sizeof control, "\033[%d;%dH", y + 1, x + 1);
    buffer_append(out, bytes_of_text(control));
}

static Easel easel_open(int width, int height) {
    Easel easel = {.canvas.look = {.depth = DEPTH_TRUE, .has_unicode = true},
                   .painter.controls = {move_cursor, "\033[2J", "\033[m", "\033[1m", "\033[7m", "\033[?25h",
                                        "\033[?25l", "\033[?7l", "\033[?7h", false, false},
                   .vterm = vterm_new(height, width)};
    canvas_reset(&easel.canvas, width, height);
    vterm_set_utf8(easel.vterm, true);
    vterm_screen_reset(vterm_obtain_screen(easel.vterm), true);
    return easel;
}

static void easel_close(Easel *easel) {
    canvas_free(&easel->canvas);
    painter_forget(&easel->painter);
    vterm_free(easel->vterm);
}

// Plays a terminal that takes each `disputed` for `taken_as`, which has as many bytes. Returns the bytes sent.
static size_t paint(Easel *easel, const char *disputed, const char *taken_as) {
    Buffer out = {0};
    painter_paint(&easel->painter, &easel->canvas, &out);
    size_t length = out.length;
    for (uint8_t *at = out.data; disputed && at && (at = memmem(out.data, length, disputed, strlen(disputed)));) {
        memmove(at, taken_as, strlen(disputed));
    }
    // In pieces that begin at a control, because libvterm takes stack in proportion to what it is given.
    for (size_t start = 0, end = 1; end <= length; end++) {
        if (end == length || out.data[end] == '\033') {
            vterm_input_write(easel->vterm, (const char *)out.data + start, end - start);
            start = end;
        }
    }
    buffer_free(&out);
    return length;
}

static Colour colour_of(VTermColor colour) {
    assert_true(VTERM_COLOR_IS_RGB(&colour));
    return colour.rgb.red * 0x10000 + colour.rgb.green * 0x100 + colour.rgb.blue;
}

static void assert_cell_shown(const Easel *easel, int x, int y) {
    const Cell *wanted = &easel->canvas.cells[y * easel->canvas.width + x];
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(easel->vterm), (VTermPos){y, x}, &shown);
    for (int i = 0; i < CELL_RUNES && wanted->runes[i] != 0; i++) {
        assert_int_equal(shown.chars[i], wanted->runes[i]);
    }
    if (wanted->runes[0] != 0) {
        assert_int_equal(colour_of(shown.bg), wanted->style.paper);
        assert_true(wanted->runes[0] == ' ' || colour_of(shown.fg) == wanted->style.ink);
        assert_int_equal(shown.attrs.bold, wanted->style.emphasis == BOLD);
    }
}

static void assert_all_shown(const Easel *easel) {
    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        assert_cell_shown(easel, i % easel->canvas.width, i / easel->canvas.width);
    }
}

TEST(one_picture_may_have_more_colour_pairs_than_any_terminal) {
    Easel easel = easel_open(CANVAS_WIDTH_MAX, CANVAS_HEIGHT_MAX);
    for (int i = 0; i < CANVAS_WIDTH_MAX * CANVAS_HEIGHT_MAX; i++) {
        canvas_rune(&easel.canvas, i % CANVAS_WIDTH_MAX, i / CANVAS_WIDTH_MAX, UPPER_HALF, (Style){i, 127 * i, PLAIN});
    }
    paint(&easel, NULL, NULL);
    assert_all_shown(&easel);
    assert_int_equal(paint(&easel, NULL, NULL), 0);
    easel_close(&easel);
}

TEST(any_run_of_changes_leaves_the_last_picture) {
    static const char *const texts[] = {"lamp", "   ", "灯火 灯", "दुनिया", "e\u0301a", "╭─▀", "Шура  да", "x"};
    Rng rng = rng_from_seed(1);
    Easel easel = easel_open(24, 4);
    for (int picture = 0; picture < 2000; picture++) {
        for (int i = rng_between(&rng, 0, 3); i > 0; i--) {
            Style style = {rng_between(&rng, 0, 3), rng_between(&rng, 0, 3), (Emphasis)rng_between(&rng, 0, 2)};
            canvas_text(&easel.canvas, rng_between(&rng, 0, 23), rng_between(&rng, 0, 3), 24, style,
                        texts[rng_between(&rng, 0, COUNT_OF(texts) - 1)]);
        }
        paint(&easel, NULL, NULL);
        assert_all_shown(&easel);
    }
    easel_close(&easel);
}

TEST(text_of_disputed_width_harms_no_other_cell) {
    // Narrow taken for wide, wide for narrow, and narrow for a mark.
    static const char *const disputes[][2] = {{"ก", "灯"}, {"灯", "ก"}, {"ก", "\u0E31"}};
    enum { WIDTH = 20, HEIGHT = 3, ROOM = 8 };
    for (int i = 0; i < COUNT_OF(disputes); i++) {
        for (int left = 0; left <= WIDTH - ROOM; left++) {
            Easel easel = easel_open(WIDTH, HEIGHT);
            for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
                canvas_rune(&easel.canvas, cell % WIDTH, cell / WIDTH, 'a' + cell % 26, INK(COLOUR_TEXT));
            }
            paint(&easel, NULL, NULL);
            canvas_text(&easel.canvas, left, HEIGHT - 1, ROOM, INK(COLOUR_LAMP), "ขกก灯灯ข");
            paint(&easel, disputes[i][0], disputes[i][1]);
            for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
                if (!rect_contains((Rect){left, HEIGHT - 1, ROOM, 1}, cell % WIDTH, cell / WIDTH)) {
                    assert_cell_shown(&easel, cell % WIDTH, cell / WIDTH);
                }
            }
            easel_close(&easel);
        }
    }
}

RUN_TESTS(cmocka_unit_test(one_picture_may_have_more_colour_pairs_than_any_terminal),
          cmocka_unit_test(any_run_of_changes_leaves_the_last_picture),
          cmocka_unit_test(text_of_disputed_width_harms_no_other_cell))
