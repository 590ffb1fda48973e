#include "client/screens/portrait_view.h"

#include "client/model/catalog/catalog.h"
#include "client/ui/miniature.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static const Figure *portrait_of(const Client *client, const char *key) {
    return key ? catalog_figure(client_catalog(client), key) : NULL;
}

static Rect frame_for(const Figure *figure) {
    return figure ? (Rect){0, 0, figure->width + 2, divide_up(figure->height, 2) + 2} : (Rect){0};
}

Rect portrait_size(const Client *client, const char *key) {
    return frame_for(portrait_of(client, key));
}

// `description` may be NULL.
static void draw_framed(Canvas *canvas, Rect rect, const Figure *figure, const char *description, bool faces_left) {
    Rect within = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    draw_box(canvas, rect, COLOUR_LAMP, "");
    if (description && !canvas_has_pixels(canvas)) {
        draw_centred(canvas, (Rect){within.x + 1, within.y + 1, within.width - 2, within.height - 1}, INK(COLOUR_DIM),
                     description);
        return;
    }
    draw_glow(canvas, within, 45);
    draw_figure(canvas, within, figure, (Pose){.faces_left = faces_left});
}

void draw_portrait(const Client *client, Canvas *canvas, Rect rect, const char *key, bool faces_left) {
    draw_framed(canvas, rect, portrait_of(client, key), catalog_description(client_catalog(client), key), faces_left);
}

// False if there is no room for it.
static bool draw_beside_screen(Canvas *canvas, int y, const Figure *figure, const char *description) {
    Rect frame = canvas->frame;
    Rect rect = frame_for(figure);
    if (frame.x + frame.width + 1 + rect.width > canvas->width) {
        return false;
    }
    canvas->frame = (Rect){frame.x + frame.width + 1, frame.y + y, rect.width, rect.height};
    draw_framed(canvas, rect, figure, description, true);
    canvas->frame = frame;
    return true;
}

void draw_opponent(FightScene scene, Canvas *canvas, Rect arena) {
    const Playback *fight = scene.fight;
    const Figure *figure = portrait_of(scene.client, fight->view.portrait);
    if (!figure) {
        return;
    }
    const char *description = catalog_description(client_catalog(scene.client), fight->view.portrait);
    if (draw_beside_screen(canvas, arena.y + 1, figure, description)) {
        return;
    }
    if (playback_is_opening(fight) || (fight->view.has_result && !fight->is_playing)) {
        Rect rect = frame_for(figure);
        rect.x = arena.x + arena.width - (FIGURE_WIDTH_MAX + rect.width) / 2 - 3;
        rect.y = arena.y + arena.height - rect.height;
        draw_framed(canvas, rect, figure, description, true);
    } else if (canvas_has_pixels(canvas)) {
        Figure small = miniature_of(figure);
        draw_beside_screen(canvas, arena.y + 1, &small, NULL);
    }
}
