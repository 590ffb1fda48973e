#include "tests/tools/camera.h"

#include "tests/tools/picture.h"

#include <freetype/freetype.h>

#define FONT_FOLDER "/usr/share/fonts/truetype/dejavu/"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, FONT_PIXELS = 16, BASELINE = 15 };

// Characters that must meet their neighbours exactly, which a font's do not.
static const struct {
    Rune rune;
    Rect part;
} shapes[] = {
    {U'▀', {0, 0, CELL_WIDTH, CELL_HEIGHT / 2}},
    {U'▄', {0, CELL_HEIGHT / 2, CELL_WIDTH, CELL_HEIGHT / 2}},
    {U'█', {0, 0, CELL_WIDTH, CELL_HEIGHT}},
    {U'│', {4, 0, 1, CELL_HEIGHT}},
    {U'┃', {3, 0, 3, CELL_HEIGHT}},
    {U'─', {0, 9, CELL_WIDTH, 1}},
    {U'╭', {5, 9, 5, 1}},
    {U'╭', {4, 10, 1, 10}},
    {U'╮', {0, 9, 4, 1}},
    {U'╮', {4, 10, 1, 10}},
    {U'╰', {5, 9, 5, 1}},
    {U'╰', {4, 0, 1, 9}},
    {U'╯', {0, 9, 4, 1}},
    {U'╯', {4, 0, 1, 9}},
};

Window *window_in_true_colour(const TestServer *server) {
    Window *window = window_open_with(server->folder.text, ARGS("COLORTERM=truecolor"),
                                      ARGS(CLIENT_PROGRAM, "--login", server->address));
    see(window, "I am new here");
    return window;
}

static FT_Face open_face(FT_Library library, const char *path) {
    FT_Face face = NULL;
    if (FT_New_Face(library, path, 0, &face) != 0 || FT_Set_Pixel_Sizes(face, 0, FONT_PIXELS) != 0) {
        fail_msg("Cannot load the font %s.", path);
    }
    return face;
}

static Colour colour_shown(const VTermScreen *screen, VTermColor colour) {
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return colour.rgb.red * 0x10000 + colour.rgb.green * 0x100 + colour.rgb.blue;
}

static bool paint_shape(Picture *picture, Rect cell, Rune rune, Colour ink) {
    bool is_shape = false;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (shapes[i].rune == rune) {
            Rect part = shapes[i].part;
            picture_paint(picture, (Rect){cell.x + part.x, cell.y + part.y, part.width, part.height}, ink, 100);
            is_shape = true;
        }
    }
    return is_shape;
}

static void paint_glyph(Picture *picture, Rect cell, FT_Face face, Rune rune, Colour ink) {
    enum { SHADES = 10 }; // of an edge: few, so that the file is small
    assert_int_equal(FT_Load_Char(face, (FT_ULong)rune, FT_LOAD_RENDER), 0);
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    for (int y = 0; y < (int)bitmap->rows; y++) {
        for (int x = 0; x < (int)bitmap->width; x++) {
            Rect dot = {cell.x + face->glyph->bitmap_left + x, cell.y + BASELINE - face->glyph->bitmap_top + y, 1, 1};
            int shade = (bitmap->buffer[y * bitmap->pitch + x] * SHADES + 127) / 255;
            picture_paint(picture, dot, ink, shade * 100 / SHADES);
        }
    }
}

void photograph(Window *window, const char *path) {
    const VTermScreen *screen = vterm_obtain_screen(window->vterm);
    FT_Library library = NULL;
    assert_int_equal(FT_Init_FreeType(&library), 0);
    FT_Face plain = open_face(library, FONT_FOLDER "DejaVuSansMono.ttf");
    FT_Face bold = open_face(library, FONT_FOLDER "DejaVuSansMono-Bold.ttf");
    int rows = 0;
    int columns = 0;
    vterm_get_size(window->vterm, &rows, &columns);
    Picture picture = picture_create(columns * CELL_WIDTH, rows * CELL_HEIGHT);
    VTermScreenCell cell = {0};
    for (int i = 0; i < rows * columns; i += cell.width) {
        vterm_screen_get_cell(screen, (VTermPos){i / columns, i % columns}, &cell);
        Rect rect = {i % columns * CELL_WIDTH, i / columns * CELL_HEIGHT, cell.width * CELL_WIDTH, CELL_HEIGHT};
        Colour ink = colour_shown(screen, cell.attrs.reverse ? cell.bg : cell.fg);
        Rune rune = (Rune)cell.chars[0];
        picture_paint(&picture, rect, colour_shown(screen, cell.attrs.reverse ? cell.fg : cell.bg), 100);
        if (rune != 0 && !paint_shape(&picture, rect, rune, ink)) {
            paint_glyph(&picture, rect, cell.attrs.bold ? bold : plain, rune, ink);
        }
    }
    FT_Done_FreeType(library);
    assert_true(picture_finish(&picture, path));
}
