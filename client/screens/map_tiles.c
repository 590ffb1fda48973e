#include "client/screens/map_tiles.h"

#include "client/ui/landscape.h"
#include "client/ui/magnify.h"
#include "client/ui/pictures.h"
#include "common/base/number.h"
#include "common/model/seeing.h"

#include <math.h>

enum { LAMPLIGHT_PERCENT = 45, BEACON_LIGHT = 0xFFE2A8, BEACON_LIGHT_PERCENT = 13, FIRE_HEART = 0xFFF6D0 };

bool tiles_have_paper(const Canvas *canvas) {
    return canvas_has_pixels(canvas) && canvas->look.depth >= DEPTH_256;
}

Style gloom_style(const Canvas *canvas) {
    enum { GLOOM = 0xB08CE0, MUTED_VIOLET = 0x3A2458, VIOLET_OF_256 = 0x5F0087 };
    Colour paper = canvas->look.depth == DEPTH_256 ? VIOLET_OF_256 : MUTED_VIOLET;
    return (Style){GLOOM, tiles_have_paper(canvas) ? paper : COLOUR_NIGHT, PLAIN};
}

// From 0 to 1.
static float light_at(Point at, Point lamp, int reach) {
    float nearness = fmaxf(0, 1 - hypotf((float)(at.x - lamp.x), (float)(at.y - lamp.y)) / (float)(reach + 1));
    return nearness * nearness;
}

static void gather_light(const Map *map, bool is_lit, float light[MAP_HEIGHT_MAX][MAP_WIDTH_MAX]) {
    for (int i = 0; i < map->width * map->height; i++) {
        Point lamp = {i % map->width, i / map->width};
        const Tile *tile = map_tile(map, lamp);
        int reach = int_max(tile->light, is_lit ? tile->flame : 0);
        for (int y = int_max(0, lamp.y - reach); reach > 0 && y <= int_min(map->height - 1, lamp.y + reach); y++) {
            for (int x = int_max(0, lamp.x - reach); x <= int_min(map->width - 1, lamp.x + reach); x++) {
                light[y][x] = fminf(1, light[y][x] + light_at((Point){x, y}, lamp, reach));
            }
        }
    }
}

void draw_tile_pair(Canvas *canvas, const MapFrame *frame, Point at, Style style, const char *pair) {
    Rect cells = map_frame_cells(frame, at);
    for (int i = 0; i < TILE_COLUMNS; i++) {
        if (frame->is_large) {
            draw_magnified(canvas, cells.x + 2 * i, cells.y, text_next(&pair), style);
        } else {
            canvas_rune(canvas, cells.x + i, cells.y, text_next(&pair), style);
        }
    }
}

// By day a lamp hardly shows, and a beacon not at all.
static Colour in_light(Colour colour, int glow_percent, Ambience ambience) {
    if (ambience.is_day) {
        return colour_mix(colour_by_day(colour), COLOUR_LAMP, glow_percent / 3);
    }
    return colour_mix(colour_mix(colour, BEACON_LIGHT, ambience.is_beacon_lit ? BEACON_LIGHT_PERCENT : 0), COLOUR_LAMP,
                      glow_percent);
}

// A tile's ink is chosen for its own paper, and may be too dark to see on the night.
static Colour plain_ink(const Tile *tile) {
    enum { BRIGHTNESS_MIN = 100 };
    Colour ink = colour_brightness(tile->ink) >= colour_brightness(tile->paper) ? tile->ink : tile->paper;
    int brightness = colour_brightness(ink);
    return colour_mix(ink, 0xFFFFFF, int_max(0, BRIGHTNESS_MIN - brightness) * 100 / (256 - brightness));
}

static void draw_tiles(Canvas *canvas, const MapFrame *frame, Ambience ambience) {
    const Map *map = frame->map;
    bool is_lit = ambience.is_beacon_lit;
    float light[MAP_HEIGHT_MAX][MAP_WIDTH_MAX] = {0};
    bool is_rich = tiles_have_paper(canvas);
    // A palette of 256 has no muted darks, so there lit ground would come out in blotches of pink and grey.
    bool has_light = canvas->look.depth == DEPTH_TRUE || ambience.is_day;
    gather_light(map, is_lit, light);
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i % map->width, i / map->width};
        if (!map_frame_shows(frame, at)) {
            continue;
        }
        const Tile *tile = map_tile(map, at);
        int glow = canvas->look.depth == DEPTH_TRUE ? (int)(light[at.y][at.x] * LAMPLIGHT_PERCENT) : 0;
        Style lit = {in_light(tile->ink, glow, ambience), in_light(tile->paper, glow, ambience), PLAIN};
        Style style = has_light ? lit : (Style){tile->ink, tile->paper, PLAIN};
        if (is_lit && tile->flame > 0) {
            draw_tile_pair(canvas, frame, at, (Style){FIRE_HEART, COLOUR_FLAME, BOLD}, is_rich ? "▟▙" : "/\\");
        } else if (is_rich) {
            draw_tile_pair(canvas, frame, at, style, tile->looks[scatter(at.x, at.y) % (unsigned)tile->look_count]);
        } else if (ambience.is_dark && !map_is_dark_at(map, at) && text_equal(tile->ascii, "  ")) {
            draw_tile_pair(canvas, frame, at, INK(COLOUR_FAINT), ". "); // or a lit floor would be as blank as the dark
        } else {
            draw_tile_pair(canvas, frame, at, INK(plain_ink(tile)), tile->ascii);
        }
    }
}

// NULL within the map, where a door or a stair shows itself.
static const char *exit_arrow(const Map *map, Point at) {
    if (at.x == 0 || at.x == map->width - 1) {
        return at.x == 0 ? "← " : " →";
    }
    if (at.y == 0 || at.y == map->height - 1) {
        return at.y == 0 ? "↑ " : "↓ ";
    }
    return NULL;
}

void draw_map_tiles(Canvas *canvas, const MapFrame *frame, Ambience ambience) {
    const Map *map = frame->map;
    draw_tiles(canvas, frame, ambience);
    for (const Exit *exit = map->exits; exit < map->exits + map->exit_count; exit++) {
        if (exit_arrow(map, exit->at)) {
            draw_tile_pair(canvas, frame, exit->at, BOLD_INK(COLOUR_FLAME), exit_arrow(map, exit->at));
        }
    }
}

void draw_tile_glow(Canvas *canvas, const MapFrame *frame, Point at, Colour light) {
    enum { REACH = 2, GLOW_PERCENT = 50 };
    for (int y = at.y - REACH; y <= at.y + REACH && canvas->look.depth == DEPTH_TRUE; y++) {
        for (int x = at.x - REACH; x <= at.x + REACH; x++) {
            int percent = (int)(GLOW_PERCENT * light_at((Point){x, y}, at, REACH));
            canvas_tint(canvas, map_frame_cells(frame, (Point){x, y}), light, percent);
        }
    }
}
