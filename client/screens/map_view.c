#include "client/screens/map_view.h"

#include "client/model/company/company.h"
#include "client/model/social/emotes.h"
#include "client/model/world/world.h"
#include "client/ui/landscape.h"
#include "client/ui/pictures.h"
#include "common/base/memory.h"
#include "common/base/number.h"

#include <math.h>

enum {
    LAMPLIGHT_PERCENT = 45,
    BEACON_LIGHT = 0xFFE2A8,
    BEACON_LIGHT_PERCENT = 13,
    FIRE_HEART = 0xFFF6D0,
    SCROLL_STEP = 4
};

typedef struct MapFrame {
    const Map *map;
    Rect rect;
    Point corner; // the tile at the rect's top left, which lies outside a map that is smaller than the view
    int columns;
    int rows;
} MapFrame;

// The view follows in strides rather than at every step, so that most steps redraw only two tiles.
static int first_in_view(int player, int view_size, int map_size) {
    if (map_size <= view_size) {
        return (map_size - view_size) / 2;
    }
    int centred = player / SCROLL_STEP * SCROLL_STEP + SCROLL_STEP / 2 - view_size / 2;
    return int_clamp(centred, 0, map_size - view_size);
}

static void gather_light(const Map *map, bool is_lit, float light[MAP_HEIGHT_MAX][MAP_WIDTH_MAX]) {
    for (int i = 0; i < map->width * map->height; i++) {
        Point lamp = {i % map->width, i / map->width};
        const Tile *tile = map_tile(map, lamp);
        int reach = int_max(tile->light, is_lit ? tile->flame : 0);
        for (int y = int_max(0, lamp.y - reach); reach > 0 && y <= int_min(map->height - 1, lamp.y + reach); y++) {
            for (int x = int_max(0, lamp.x - reach); x <= int_min(map->width - 1, lamp.x + reach); x++) {
                float nearness = fmaxf(0, 1 - hypotf((float)(x - lamp.x), (float)(y - lamp.y)) / (float)(reach + 1));
                light[y][x] = fminf(1, light[y][x] + nearness * nearness);
            }
        }
    }
}

// Does nothing for a tile that is out of view.
static void draw_pair(Canvas *canvas, const MapFrame *frame, Point at, Style style, const char *pair) {
    Point within = {at.x - frame->corner.x, at.y - frame->corner.y};
    if (rect_contains((Rect){0, 0, frame->columns, frame->rows}, within.x, within.y)) {
        canvas_text(canvas, frame->rect.x + within.x * TILE_COLUMNS, frame->rect.y + within.y, TILE_COLUMNS, style,
                    pair);
    }
}

static Colour in_light(Colour colour, int glow_percent, bool is_beacon_lit) {
    return colour_mix(colour_mix(colour, BEACON_LIGHT, is_beacon_lit ? BEACON_LIGHT_PERCENT : 0), COLOUR_LAMP,
                      glow_percent);
}

// A tile's ink is chosen for its own paper, and may be too dark to see on the night.
static Colour plain_ink(const Tile *tile) {
    enum { BRIGHTNESS_MIN = 100 };
    Colour ink = colour_brightness(tile->ink) >= colour_brightness(tile->paper) ? tile->ink : tile->paper;
    int brightness = colour_brightness(ink);
    return colour_mix(ink, 0xFFFFFF, int_max(0, BRIGHTNESS_MIN - brightness) * 100 / (256 - brightness));
}

static void draw_tiles(Canvas *canvas, const MapFrame *frame, bool is_lit) {
    const Map *map = frame->map;
    float light[MAP_HEIGHT_MAX][MAP_WIDTH_MAX] = {0};
    // With few colours a tile's own two may become one, so it is drawn by its plain characters instead.
    bool is_rich = canvas_has_pixels(canvas) && canvas->look.depth >= DEPTH_256;
    // A palette of 256 has no muted darks, so there lit ground would come out in blotches of pink and grey.
    bool has_light = canvas->look.depth == DEPTH_TRUE;
    gather_light(map, is_lit, light);
    for (int i = 0; i < map->width * map->height; i++) {
        Point at = {i % map->width, i / map->width};
        const Tile *tile = map_tile(map, at);
        int glow = (int)(light[at.y][at.x] * LAMPLIGHT_PERCENT);
        Style lit = {in_light(tile->ink, glow, is_lit), in_light(tile->paper, glow, is_lit), PLAIN};
        Style style = has_light ? lit : (Style){tile->ink, tile->paper, PLAIN};
        if (is_lit && tile->flame > 0) {
            draw_pair(canvas, frame, at, (Style){FIRE_HEART, COLOUR_FLAME, BOLD}, is_rich ? "▟▙" : "/\\");
        } else if (is_rich) {
            draw_pair(canvas, frame, at, style, tile->looks[scatter(at.x, at.y) % (unsigned)tile->look_count]);
        } else {
            draw_pair(canvas, frame, at, INK(plain_ink(tile)), tile->ascii);
        }
    }
}

static const char *exit_arrow(const Map *map, Point at) {
    if (at.x == 0 || at.x == map->width - 1) {
        return at.x == 0 ? "← " : " →";
    }
    if (at.y == 0 || at.y == map->height - 1) {
        return at.y == 0 ? "↑ " : "↓ ";
    }
    return ""; // a door or a stair shows itself
}

static void draw_person(Canvas *canvas, const MapFrame *frame, const Person *person, bool is_eager) {
    Style style = is_eager ? (Style){COLOUR_NIGHT, COLOUR_BAD, BOLD} : BOLD_INK(0xF0C8F0);
    style.emphasis = canvas->look.depth == DEPTH_NONE ? HIGHLIGHT : BOLD; // or they are lost among the tiles
    switch (person->role) {
    case ROLE_VILLAGER:
    case ROLE_TRAINER:
    case ROLE_RIVAL: draw_pair(canvas, frame, person->at, style, is_eager ? "&!" : "& "); break;
    case ROLE_FIND: draw_pair(canvas, frame, person->at, BOLD_INK(COLOUR_FLAME), "*·"); break;
    case ROLE_BARRIER:
        draw_pair(canvas, frame, person->at, (Style){0xB08CE0, 0x3A2458, PLAIN}, is_eager ? "▒!" : "▒▒");
        break;
    case ROLE_SIGN:
    case ROLE_LODGE: break; // their tile shows them
    }
}

// Whether a one-row tag neither covers nor adjoins any of the others.
static bool is_clear(Rect tag, const Rect taken[], int count) {
    for (int i = 0; i < count; i++) {
        if (tag.y == taken[i].y && tag.x <= taken[i].x + taken[i].width && taken[i].x <= tag.x + tag.width) {
            return false;
        }
    }
    return true;
}

// The line between its two columns, since a tag may adjoin a figure.
static Rect place_of_figure(const MapFrame *frame, Point at) {
    return (Rect){(at.x - frame->corner.x) * TILE_COLUMNS + 1, at.y - frame->corner.y, 0, 1};
}

// A name goes above its player, or else below. It is left out rather than run into another name or a player.
static void draw_name_tags(Canvas *canvas, const MapFrame *frame, const WorldMirror *world, Point player) {
    Rect view = {0, 0, frame->columns, frame->rows};
    Rect taken[1 + 2 * COUNT_OF(world->neighbours)] = {place_of_figure(frame, player)};
    int taken_count = 1;
    for (int i = 0; i < world->neighbour_count; i++) {
        taken[taken_count++] = place_of_figure(frame, world->neighbours[i].at);
    }
    for (const Neighbour *named = world->neighbours; named < world->neighbours + world->neighbour_count; named++) {
        Point within = {named->at.x - frame->corner.x, named->at.y - frame->corner.y};
        int width = int_min(text_columns(named->name), NAME_COLUMNS);
        Rect tag = {int_clamp(within.x * TILE_COLUMNS + 1 - width / 2, 0, frame->rect.width - width), 0, width, 1};
        for (int side = -1; side <= 1 && rect_contains(view, within.x, within.y); side += 2) {
            tag.y = within.y + side;
            if (rect_contains(view, within.x, tag.y) && is_clear(tag, taken, taken_count)) {
                canvas_text(canvas, frame->rect.x + tag.x, frame->rect.y + tag.y, width,
                            (Style){COLOUR_MOON, COLOUR_NIGHT, PLAIN}, named->name);
                taken[taken_count++] = tag;
                break;
            }
        }
    }
}

// To the right of its player, or at the view's edge to the left.
static void draw_emote(Canvas *canvas, const MapFrame *frame, Point at, const char *sign) {
    Point within = {at.x - frame->corner.x, at.y - frame->corner.y};
    if (sign && rect_contains((Rect){0, 0, frame->columns, frame->rows}, within.x, within.y)) {
        int width = text_columns(sign);
        int x = (within.x + 1) * TILE_COLUMNS;
        x = x + width > frame->rect.width ? x - TILE_COLUMNS - width : x;
        canvas_text(canvas, frame->rect.x + x, frame->rect.y + within.y, width,
                    (Style){COLOUR_NIGHT, COLOUR_LAMP, BOLD}, sign);
    }
}

Grid draw_map(const Client *client, Canvas *canvas, Rect rect) {
    const WorldMirror *world = client_world(client);
    MapFrame frame = {
        .map = world_map(client), .rect = rect, .columns = rect.width / TILE_COLUMNS, .rows = rect.height};
    const Map *map = frame.map;
    if (!map) {
        return (Grid){0};
    }
    Point player = world_position(client);
    frame.corner =
        (Point){first_in_view(player.x, frame.columns, map->width), first_in_view(player.y, frame.rows, map->height)};
    draw_backdrop(
        canvas, rect,
        (Rect){rect.x - frame.corner.x * TILE_COLUMNS, rect.y - frame.corner.y, map->width * TILE_COLUMNS, map->height},
        landscape_of(map_scenery(map), world->is_morning));
    draw_tiles(canvas, &frame, world->is_lit);
    for (int i = 0; i < map->exit_count; i++) {
        draw_pair(canvas, &frame, map->exits[i].at, BOLD_INK(COLOUR_FLAME), exit_arrow(map, map->exits[i].at));
    }
    for (int i = 0; i < map->person_count; i++) {
        if ((world->absent & people_set_of(i)) == 0) {
            draw_person(canvas, &frame, &map->people[i], (world->eager & people_set_of(i)) != 0);
        }
    }
    draw_name_tags(canvas, &frame, world, player);
    for (int i = 0; i < world->neighbour_count; i++) {
        draw_emote(canvas, &frame, world->neighbours[i].at, emote_sign_of(client, world->neighbours[i].name));
    }
    draw_emote(canvas, &frame, player, emote_sign_of(client, client->link.player_name));
    for (int i = 0; i < world->neighbour_count; i++) {
        bool is_member = company_member(client, world->neighbours[i].name) != NULL;
        draw_pair(canvas, &frame, world->neighbours[i].at,
                  (Style){COLOUR_NIGHT, is_member ? COLOUR_GOOD : COLOUR_MOON, BOLD}, is_member ? "@+" : "@·");
    }
    draw_pair(canvas, &frame, player, (Style){COLOUR_NIGHT, COLOUR_FLAME, HIGHLIGHT}, "@•");
    return (Grid){{canvas->frame.x + rect.x - frame.corner.x * TILE_COLUMNS, canvas->frame.y + rect.y - frame.corner.y},
                  TILE_COLUMNS,
                  1};
}
