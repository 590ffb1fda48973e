#include "client/screens/map_frame.h"

#include "client/model/world/world.h"
#include "common/base/number.h"

enum { SCROLL_STEP = 4 };

static int tile_rows(const MapFrame *frame) {
    return frame->is_large ? 2 : 1;
}

static int tile_columns(const MapFrame *frame) {
    return TILE_COLUMNS * tile_rows(frame);
}

// The view follows in strides rather than at every step, so that most steps redraw only a few tiles.
static int first_in_view(int player, int view_size, int map_size) {
    if (map_size <= view_size) {
        return (map_size - view_size) / 2;
    }
    int centred = player / SCROLL_STEP * SCROLL_STEP + SCROLL_STEP / 2 - view_size / 2;
    return int_clamp(centred, 0, map_size - view_size);
}

MapFrame map_frame_of(const Client *client, const Canvas *canvas, Rect rect, int clear_rows) {
    MapFrame frame = {.map = world_map(client),
                      .rect = rect,
                      .is_large = canvas->width >= LARGE_MAP_FROM_WIDTH && canvas->height >= LARGE_MAP_FROM_HEIGHT};
    if (frame.map) {
        Point player = world_position(client);
        frame.corner = (Point){first_in_view(player.x, rect.width / tile_columns(&frame), frame.map->width),
                               first_in_view(player.y, rect.height / tile_rows(&frame), frame.map->height)};
        if (clear_rows < rect.height) {
            int lowest_tile = int_max(0, clear_rows / tile_rows(&frame) - 2);
            frame.corner.y = int_max(frame.corner.y, player.y - lowest_tile);
        }
    }
    return frame;
}

Rect map_frame_cells(const MapFrame *frame, Point tile) {
    return (Rect){(tile.x - frame->corner.x) * tile_columns(frame), (tile.y - frame->corner.y) * tile_rows(frame),
                  tile_columns(frame), tile_rows(frame)};
}

bool map_frame_shows(const MapFrame *frame, Point tile) {
    Rect cells = map_frame_cells(frame, tile);
    return rect_contains((Rect){0, 0, frame->rect.width, frame->rect.height}, cells.x, cells.y);
}
