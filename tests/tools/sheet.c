// ./run sheet FILE.png [true|256|16] [moonlit]: every species on one picture, drawn by the client's own code in the
// colours that such a terminal would show. With `moonlit`, each stands beside its rare colouring. ./run sheet - prints
// their ASCII forms.
#include "tests/support/test.h"

#include "client/ui/pictures.h"
#include "common/base/number.h"
#include "tests/support/canvas_text.h"
#include "tests/tools/picture.h"

#include <stdio.h>
#include <string.h>

enum {
    COLUMNS = 13,
    PAIRED_COLUMNS = 16,
    SCALE = 4,
    LETTER_SCALE = 2,
    TILE_WIDTH = 31 * SCALE,
    TILE_HEIGHT = 32 * SCALE
};

// Three pixels by five: each octal digit is a row.
static unsigned glyph_of(char letter) {
    static const unsigned letters[] = {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                                       011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573, 065655,
                                       034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
    static const unsigned digits[] = {075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716};
    if (letter >= '0' && letter <= '9') {
        return digits[letter - '0'];
    }
    int index = letter >= 'a' ? letter - 'a' : letter - 'A';
    return index >= 0 && index < COUNT_OF(letters) ? letters[index] : 0;
}

static void paint_label(Picture *picture, int centre, int top, const Species *species) {
    char label[32];
    text_format(label, sizeof label, "%d %s", species->number, species->name);
    int left = int_max(0, centre - (int)strlen(label) * 2 * LETTER_SCALE);
    for (const char *letter = label; *letter != '\0'; letter++, left += 4 * LETTER_SCALE) {
        for (int bit = 0; bit < 15; bit++) {
            if (glyph_of(*letter) & 1U << (unsigned)(14 - bit)) {
                Rect dot = {left + bit % 3 * LETTER_SCALE, top + bit / 3 * LETTER_SCALE, LETTER_SCALE, LETTER_SCALE};
                picture_paint(picture, dot, COLOUR_DIM, 100);
            }
        }
    }
}

static void paint_figure(Picture *picture, Point tile, const Figure *figure, ColourDepth depth) {
    Canvas canvas = {.look = {.depth = depth, .has_unicode = true}};
    int left = tile.x * TILE_WIDTH;
    int top = tile.y * TILE_HEIGHT;
    canvas_reset(&canvas, TILE_WIDTH / SCALE, TILE_HEIGHT / SCALE / 2);
    canvas_fill(&canvas, canvas.frame, (Style){COLOUR_TEXT, COLOUR_PANEL, PLAIN});
    draw_figure(&canvas, (Rect){0, 1, canvas.width, FIGURE_ROWS}, figure, (Pose){0});
    for (int y = 0; y < 2 * canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Colour shown = colour_of_number(colour_number(canvas_pixel_at(&canvas, x, y), depth), depth);
            picture_paint(picture, (Rect){left + x * SCALE, top + y * SCALE, SCALE, SCALE}, shown, 100);
        }
    }
    canvas_free(&canvas);
}

static bool write_sheet(const Content *content, const char *path, ColourDepth depth, bool is_paired) {
    int forms = is_paired ? 2 : 1;
    int columns = is_paired ? PAIRED_COLUMNS : COLUMNS;
    int rows = divide_up(content->species_count * forms, columns);
    Picture picture = picture_create(columns * TILE_WIDTH, rows * TILE_HEIGHT);
    for (int i = 0; i < rows * columns; i++) {
        const Species *species = i / forms < content->species_count ? content->species[i / forms] : NULL;
        Figure figure =
            species ? figure_recoloured(species->figure, species->moonlit->colours, i % forms * FIGURE_COLOURS_MAX)
                    : (Figure){0};
        paint_figure(&picture, (Point){i % columns, i / columns}, &figure, depth);
    }
    for (int i = 0; i < content->species_count * forms; i += forms) {
        paint_label(&picture, i % columns * TILE_WIDTH + forms * TILE_WIDTH / 2,
                    (i / columns + 1) * TILE_HEIGHT - 3 * SCALE, content->species[i / forms]);
    }
    return picture_finish(&picture, path);
}

static void print_ascii(const Content *content) {
    enum { ACROSS = 4, WIDTH = FIGURE_WIDTH_MAX + 2 };
    Canvas canvas = {0};
    for (int first = 0; first < content->species_count; first += ACROSS) {
        canvas_reset(&canvas, ACROSS * WIDTH, FIGURE_ROWS + 2);
        for (int i = 0; i < int_min(ACROSS, content->species_count - first); i++) {
            const Species *species = content->species[first + i];
            draw_figure(&canvas, (Rect){i * WIDTH, 0, WIDTH, FIGURE_ROWS}, species->figure, (Pose){0});
            canvas_print(&canvas, i * WIDTH + 8, FIGURE_ROWS, WIDTH, INK(COLOUR_TEXT), "%d %s", species->number,
                         species->name);
        }
        for (int y = 0; y < canvas.height; y++) {
            Buffer row = {0};
            canvas_read_row(&canvas, y, &row);
            (void)puts((const char *)row.data);
            buffer_free(&row);
        }
    }
    canvas_free(&canvas);
}

int main(int argc, char *argv[]) {
    static const char *const depths[] = {"16", "256", "true"};
    bool is_paired = argc > 2 && text_equal(argv[argc - 1], "moonlit");
    argc -= is_paired;
    const char *wanted = argc > 2 ? argv[2] : "true";
    int depth = words_find(&(Words){depths, COUNT_OF(depths)}, wanted, strlen(wanted));
    if (argc < 2 || argc > 3 || depth == WORD_UNKNOWN) {
        (void)fputs("usage: ./run sheet FILE.png [true|256|16] [moonlit], or ./run sheet - for ASCII\n", stderr);
        return 2;
    }
    if (text_equal(argv[1], "-")) {
        print_ascii(test_content());
        return 0;
    }
    return write_sheet(test_content(), argv[1], (ColourDepth)(DEPTH_16 + depth), is_paired) ? 0 : 1;
}
