#include "client/ui/attire.h"

#include "client/ui/art.h"
#include "client/ui/bought_stages.h"
#include "common/base/number.h"

Colour colour_of_finery(Finery item, Colour bare) {
    enum { LIGHT_PERCENT = 60 };
    return item == FINERY_NONE ? bare : dye_shade(finery_facts(item)->dye, LIGHT_PERCENT);
}

Figure lantern_figure(Finery lantern) {
    Colouring glass = {0};
    Problem impossible;
    colouring_add_dye(&glass, &thrown_lantern, finery_facts(lantern)->dye, "Yyf", &impossible);
    return figure_recoloured(&thrown_lantern, glass.colours, lantern == FINERY_NONE ? 0 : FIGURE_COLOURS_MAX);
}

// A figure's own symbols are letters and digits, so these cannot clash with them.
enum { CLOAK_EDGE = '#', CLOAK_FOLD = '-', CLOAK_CLOTH = '=', CLOAK_HEM = '+', CLOAK_SHADES = 4 };
enum { CLOAK_ROOM = 3 }; // how far the wearer steps forward

// It hangs from the shoulders and billows out behind. `behind` counts pixels back from the figure's middle.
static char cloak_symbol(Finery cloak, int behind, int down, int length) {
    enum { AT_SHOULDERS = 6, BILLOW = 10, IN_FRONT = 5, FOLDS = 5 };
    int left = length - down;
    int reach = AT_SHOULDERS + BILLOW - BILLOW * left * left / (length * length);
    int hem = length - (behind > AT_SHOULDERS ? (behind - AT_SHOULDERS) / 4 : 0);
    if (down < 0 || down > hem || behind > reach || behind < -IN_FRONT) {
        return '.';
    }
    if (behind >= reach - (down < length / 3) || behind == -IN_FRONT || down == 0 || down == hem) {
        return CLOAK_EDGE;
    }
    if (down == hem - 1 || (cloak == FINERY_STARRY_CLOAK && down % 2 == 0 && (behind + down) % 4 == 0)) {
        return CLOAK_HEM;
    }
    return FOLDS * 2 * behind / reach % 3 == 0 ? CLOAK_FOLD : CLOAK_CLOTH;
}

// Its pixels take the nearest of the other colours.
static void drop_last_colour(Figure *figure) {
    Swatch dropped = figure->palette[--figure->colour_count];
    const Swatch *nearest = figure->palette;
    for (const Swatch *other = figure->palette; other < figure->palette + figure->colour_count; other++) {
        nearest =
            colour_distance(other->rgb, dropped.rgb) < colour_distance(nearest->rgb, dropped.rgb) ? other : nearest;
    }
    for (int i = 0; i < figure->width * figure->height; i++) {
        char *symbol = &figure->rows[i / figure->width][i % figure->width];
        if (*symbol == dropped.symbol) {
            *symbol = nearest->symbol;
        }
    }
}

Figure cloaked_figure(const Figure *figure, Finery cloak) {
    if (cloak == FINERY_NONE) {
        return *figure;
    }
    Figure wearer = *figure;
    while (wearer.colour_count + CLOAK_SHADES > FIGURE_COLOURS_MAX) {
        drop_last_colour(&wearer);
    }
    Figure cloaked = wearer;
    Dye dye = finery_facts(cloak)->dye;
    cloaked.palette[cloaked.colour_count++] = (Swatch){CLOAK_EDGE, colour_mix(dye_shade(dye, 0), 0, 65)};
    cloaked.palette[cloaked.colour_count++] = (Swatch){CLOAK_FOLD, dye_shade(dye, 22)};
    cloaked.palette[cloaked.colour_count++] = (Swatch){CLOAK_CLOTH, dye_shade(dye, 48)};
    cloaked.palette[cloaked.colour_count++] =
        (Swatch){CLOAK_HEM, dye_shade(cloak == FINERY_STARRY_CLOAK ? DYE_GOLD : dye, 85)};
    int margin = int_min(FIGURE_WIDTH_MAX - figure->width, (FIGURE_WIDTH_MAX - figure->width) / 2 + CLOAK_ROOM);
    int shoulders = figure->height * 2 / 5;
    cloaked.width = FIGURE_WIDTH_MAX;
    for (int i = 0; i < cloaked.width * cloaked.height; i++) {
        int x = i % cloaked.width;
        int y = i / cloaked.width;
        char *symbol = &cloaked.rows[y][x];
        *symbol = cloak_symbol(cloak, margin + figure->width / 2 - x, y - shoulders,
                               int_max(1, figure->height - 1 - shoulders));
        if (figure_pixel(figure, x - margin, y) != TRANSPARENT) {
            *symbol = wearer.rows[y][x - margin];
        }
    }
    return cloaked;
}

void draw_dressed_portrait(Canvas *canvas, Rect scene, Landscape plain, const Figure *figure,
                           const AttireView *attire) {
    enum { LANTERN_FROM_MIDDLE = 13, LIGHT_REACH = 9 };
    Rect place = {scene.x, scene.y + 1, scene.width, FIGURE_ROWS};
    Figure lantern = lantern_figure(attire->lantern);
    int lantern_x = scene.x + int_min(scene.width / 2 + LANTERN_FROM_MIDDLE, scene.width - lantern.width);
    Rect frame = canvas->frame;
    canvas->frame.width = scene.x + scene.width; // which keeps the light within the picture
    canvas->frame.height = scene.y + scene.height;
    if (!draw_bought_stages(canvas, scene, attire->stage, FINERY_NONE)) {
        draw_landscape(canvas, scene, 2, plain);
        draw_glow(canvas, (Rect){scene.x, place.y, scene.width, place.height + 1}, 30);
    }
    if (figure) {
        Figure cloaked = cloaked_figure(figure, attire->cloak);
        draw_figure(canvas, place, &cloaked, (Pose){0});
    }
    if (attire->lantern != FINERY_NONE) {
        draw_light(canvas,
                   (Rect){lantern_x - LIGHT_REACH, scene.y + scene.height - LIGHT_REACH,
                          lantern.width + 2 * LIGHT_REACH, LIGHT_REACH + 4},
                   colour_of_finery(attire->lantern, COLOUR_LAMP), 50);
        draw_figure(canvas, (Rect){lantern_x, place.y + 1, lantern.width, place.height}, &lantern, (Pose){0});
    }
    canvas->frame = frame;
}
