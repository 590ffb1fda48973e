#include "tests/fuzz/rig/viewer.h"

#include "tests/fuzz/tape/tape.h"

App *viewer_open(int look) {
    Client *client = client_create(rng_from_seed(1));
    client->now_ms = 1000;
    return app_create(client, (Look){.depth = look % 8 == 7 ? DEPTH_TRUE : DEPTH_NONE,
                                     .has_unicode = look % 2 == 1}); // pixels are slow
}

void viewer_close(App *app) {
    Client *client = app->client;
    app_free(app);
    client_free(client);
}

// Counting this loop's turns would tell the fuzzer nothing, and take most of its time.
#ifdef __clang__
__attribute__((no_sanitize("coverage")))
#endif
static void
check_cells(const Canvas *canvas) {
    for (const Cell *cell = canvas->cells; cell < canvas->cells + (ptrdiff_t)canvas->width * canvas->height; cell++) {
        for (int i = 0; i < CELL_RUNES && cell->runes[i] != 0 && cell->runes[i] != ' '; i++) {
            DEMAND(rune_is_safe(cell->runes[i]), "a control character reached the screen");
        }
    }
}

void viewer_show(App *app, int width, int height) {
    client_advance(app->client);
    app_draw(app, width, height);
    check_cells(&app->canvas);
}
