#include "client/screens/title_scene.h"

#include "client/screens/screen.h"
#include "client/text/accounts.h"
#include "client/ui/art.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"

void draw_wordmark(Canvas *canvas, int left, int top) {
    for (int y = 0; y < WORDMARK_HEIGHT; y++) {
        for (int x = 0; x < WORDMARK_WIDTH; x++) {
            if (wordmark[y][x] == '#') {
                canvas_pixel(canvas, left + x, top + y,
                             colour_mix(COLOUR_FLAME, 0xFF9440, y * 100 / (WORDMARK_HEIGHT - 1)));
            }
        }
    }
}

void draw_title_scene(Canvas *canvas) {
    enum { TEXT_X = 20 };
    draw_dusk(canvas, (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT - 1}, 2);
    draw_glow(canvas, (Rect){-12, -3, 44, 22}, 40);
    draw_figure(canvas, (Rect){2, 1, 16, 12}, &title_lantern, (Pose){0});
    if (canvas_has_pixels(canvas)) {
        draw_wordmark(canvas, TEXT_X, 7);
    } else {
        draw_centred(canvas, (Rect){TEXT_X, 5, WORDMARK_WIDTH, 1}, BOLD_INK(COLOUR_LAMP), TEXT_WORDMARK);
    }
    draw_centred(canvas, (Rect){TEXT_X, 8, WORDMARK_WIDTH, 1}, INK(COLOUR_TEXT), TEXT_THE_BEACONS_ARE_OUT);
}
