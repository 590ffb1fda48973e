#include "client/screens/portrait_view.h"

#include "client/model/catalog/catalog.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

static const Figure *portrait_of(const Client *client, const char *key) {
    return key ? catalog_figure(client_catalog(client), key) : NULL;
}

Rect portrait_size(const Client *client, const char *key) {
    const Figure *figure = portrait_of(client, key);
    return figure ? (Rect){0, 0, figure->width + 2, divide_up(figure->height, 2) + 2} : (Rect){0};
}

void draw_portrait(const Client *client, Canvas *canvas, Rect rect, const char *key, bool faces_left) {
    Rect within = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    const char *description = catalog_description(client_catalog(client), key);
    draw_box(canvas, rect, COLOUR_LAMP, "");
    if (description && !canvas_has_pixels(canvas)) {
        draw_centred(canvas, (Rect){within.x + 1, within.y + 1, within.width - 2, within.height - 1}, INK(COLOUR_DIM),
                     description);
        return;
    }
    draw_glow(canvas, within, 45);
    draw_figure(canvas, within, portrait_of(client, key), (Pose){.faces_left = faces_left});
}

void draw_opponent(FightScene scene, Canvas *canvas, Rect arena) {
    const Playback *fight = scene.fight;
    Rect frame = canvas->frame;
    Rect rect = portrait_size(scene.client, fight->view.portrait);
    if (rect.width == 0) {
        return;
    }
    if (frame.x + frame.width + 1 + rect.width <= canvas->width) {
        canvas->frame = (Rect){frame.x + frame.width + 1, frame.y + arena.y + 1, rect.width, rect.height};
        draw_portrait(scene.client, canvas, rect, fight->view.portrait, true);
        canvas->frame = frame;
    } else if (playback_is_opening(fight) || (fight->view.has_result && !fight->is_playing)) {
        rect.x = arena.x + arena.width - (FIGURE_WIDTH_MAX + rect.width) / 2 - 3;
        rect.y = arena.y + arena.height - rect.height;
        draw_portrait(scene.client, canvas, rect, fight->view.portrait, true);
    }
}
