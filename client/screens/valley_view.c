#include "client/screens/valley_view.h"

#include "client/model/world/valley.h"
#include "client/model/world/world.h"
#include "client/screens/map_tiles.h"
#include "client/screens/valley_land.h"
#include "client/text/valley.h"
#include "client/ui/pictures.h"
#include "client/ui/widgets.h"
#include "common/base/number.h"

#include <stdlib.h>
#include <string.h>

enum { ROAD_TRODDEN = 0xD8BC8A, ROAD_SUNLIT = 0xFFF4DC, ROAD_UNTRODDEN = 0x7C7898, HABITAT = 0xF5A0D8 };

#define TAG(paper) ((Style){COLOUR_NIGHT, paper, HIGHLIGHT})

static Point size_in_squares(const AtlasView *atlas) {
    Point size = {1, 1};
    for (int i = 0; i < atlas->places_count; i++) {
        size = (Point){int_max(size.x, atlas->places[i].column + 1), int_max(size.y, atlas->places[i].row + 1)};
    }
    return size;
}

// The cell in the middle of a place's square.
static Point middle_of(Grid grid, const PlaceView *place) {
    return (Point){grid.origin.x + place->column * grid.width + grid.width / 2,
                   grid.origin.y + place->row * grid.height + grid.height / 2};
}

static void draw_road(Canvas *canvas, Point from, Point to, Colour colour, bool is_dotted) {
    bool is_painted = land_is_painted(canvas);
    Point span = {to.x - from.x, (to.y - from.y) * (is_painted ? 2 : 1)};
    int length = int_max(abs(span.x), abs(span.y));
    Rune line = span.y == 0 ? U'─' : U'│';
    if (is_dotted || (span.x != 0 && span.y != 0)) {
        line = U'·';
    }
    for (int i = 1; i < length; i++) {
        Point by = {span.x * i / length, span.y * i / length};
        if (!is_painted) {
            canvas_rune(canvas, from.x + by.x, from.y + by.y, line, INK(colour));
        } else if (!is_dotted || i % 2 == 0) {
            canvas_pixel(canvas, from.x + by.x, 2 * from.y + by.y, colour);
        }
    }
}

static void draw_gloom(Canvas *canvas, Point from, Point to) {
    canvas_text(canvas, (from.x + to.x) / 2 - 1, (from.y + to.y) / 2, 2, gloom_style(canvas), "▒▒");
}

// The roads, or else the gloom on those that are barred.
static void draw_roads(const Client *client, Canvas *canvas, Grid grid, bool is_gloom) {
    Colour trodden = client_world(client)->is_morning && land_is_painted(canvas) ? ROAD_SUNLIT : ROAD_TRODDEN;
    const AtlasView *atlas = &client_valley(client)->atlas;
    for (int i = 0; i < atlas->places_count; i++) {
        const PlaceView *from = &atlas->places[i];
        for (int r = 0; r < from->roads_count; r++) {
            const PlaceView *to = &atlas->places[from->roads[r].to];
            bool is_forward = from->column != to->column ? from->column < to->column : from->row < to->row;
            Point start = middle_of(grid, is_forward ? from : to); // so that its two directions coincide
            Point end = middle_of(grid, is_forward ? to : from);
            bool is_trodden = from->visited && to->visited;
            if (point_equal(start, end) || !valley_shows(client, from) || !valley_shows(client, to)) {
                continue;
            }
            if (!is_gloom) {
                draw_road(canvas, start, end, is_trodden ? trodden : ROAD_UNTRODDEN, !is_trodden);
            } else if (valley_road_is_barred(client, from, &from->roads[r])) {
                draw_gloom(canvas, start, end);
            }
        }
    }
}

static Colour colour_of_pixel(char pixel) {
    switch (pixel) {
    case 'r': return 0xD0604E; // a roof
    case 'w': return 0xE0D4C0; // a wall
    case 's': return 0xB8A898; // stone
    case 'o': return COLOUR_LAMP;
    case 'F': return COLOUR_FLAME;
    case 'f': return 0xFF8A30; // a beacon's fire
    default: return COLOUR_NIGHT;
    }
}

// It stands on the road, in a dark outline.
static void paint_landmark(Canvas *canvas, Point middle, const char *const rows[], int height, const PlaceView *place) {
    int width = (int)strlen(rows[0]);
    for (int i = 0; i < width * height; i++) {
        char pixel = rows[i / width][i % width];
        bool is_fire = pixel == 'f' || pixel == 'F';
        if (pixel != ' ' && (!is_fire || place->lit)) {
            canvas_pixel(canvas, middle.x - width / 2 + i % width, 2 * middle.y + 2 - height + i / width,
                         colour_mix(colour_of_pixel(pixel), 0x4A4E70, place->visited || pixel == '#' ? 0 : 50));
        }
    }
}

static const char *symbol_of(const PlaceView *place) {
    if (place->kind == PLACE_SETTLEMENT) {
        return "■";
    }
    return place->visited ? "●" : "○";
}

static void draw_landmark(Canvas *canvas, Point middle, const SquareFacts *facts) {
    static const char *const houses[] = {"   #   ", "  #r#  ", " #rrr# ", "#rrrrr#", " #wow# ", " #w#w# "};
    static const char *const tower[] = {"   f   ", "  fFf  ", "#sssss#", " #sss# ", " #sss# ", "#sssss#"};
    static const char *const lamp[] = {" # ", "#o#", " # "};
    const PlaceView *place = facts->place;
    if (!land_is_painted(canvas)) {
        Colour colour = place->visited ? COLOUR_TEXT : COLOUR_DIM;
        draw_centred(canvas, (Rect){middle.x - 1, middle.y, 3, 1},
                     BOLD_INK(facts->has_beacon && place->lit ? COLOUR_LAMP : colour),
                     facts->has_beacon ? "/^\\" : symbol_of(place));
        return;
    }
    bool is_alight = facts->has_beacon ? place->lit : place->visited && place->kind == PLACE_SETTLEMENT;
    draw_glow(canvas, (Rect){middle.x - 8, middle.y - 3, 17, 6}, is_alight ? 45 : 0);
    if (facts->has_beacon) {
        paint_landmark(canvas, middle, tower, COUNT_OF(tower), place);
    } else if (place->kind == PLACE_SETTLEMENT) {
        paint_landmark(canvas, middle, houses, COUNT_OF(houses), place);
    } else {
        paint_landmark(canvas, middle, lamp, COUNT_OF(lamp), place);
    }
}

// Words are left out rather than cut by the view's edge.
static bool is_in_view(const Canvas *canvas, int x, int y, int width) {
    return x >= 0 && x + width <= canvas->frame.width && y >= 0 && y < canvas->frame.height;
}

static void draw_name(Canvas *canvas, Point middle, int width, const PlaceView *place, bool is_current) {
    const char *rest = place->name;
    char lines[2][WRAPPED_LINE_SIZE];
    int count = 0;
    bool is_whole = true;
    for (; count < COUNT_OF(lines) && wrap_next(&rest, width - 2, lines[count]); count++) {
        int columns = text_columns(lines[count]);
        is_whole &= is_in_view(canvas, middle.x - columns / 2, middle.y + 1 + count, columns);
    }
    for (int i = 0; i < count && is_whole; i++) {
        const char *line = lines[i];
        int y = middle.y + 1 + i;
        int columns = text_columns(line);
        Colour shade = colour_mix(canvas_pixel_at(canvas, middle.x, 2 * y), COLOUR_NIGHT, 70);
        Style style = {place->visited ? COLOUR_TEXT : COLOUR_DIM, land_is_painted(canvas) ? shade : COLOUR_NIGHT,
                       place->visited ? BOLD : PLAIN};
        int margin = is_current || !land_is_painted(canvas);
        canvas_print(canvas, middle.x - columns / 2 - margin, y, width, is_current ? STYLE_SELECTED : style,
                     margin ? " %s " : "%s", line);
    }
}

typedef struct Tag {
    Sentence text;
    Colour colour;
} Tag;

static Colour colour_of_fellow(const Fellow *fellow) {
    return fellow->in_company ? COLOUR_GOOD : COLOUR_MOON;
}

// Side by side above the landmark. A name gives way to a count where there is no room for it.
static void draw_tags(Canvas *canvas, Point middle, Grid grid, const SquareFacts *facts) {
    bool is_tall = land_is_painted(canvas) && (facts->has_beacon || facts->place->kind == PLACE_SETTLEMENT);
    int y = middle.y - (land_is_painted(canvas) ? int_min(is_tall ? 3 : 2, grid.height / 2) : 1);
    int room = grid.width;
    Tag tags[4];
    int count = 0;
    int width = 0;
    if (facts->has_you) {
        tags[count++] = (Tag){{TEXT_TAG_YOU}, COLOUR_FLAME};
    }
    if (facts->has_goal) {
        tags[count++] = (Tag){{TEXT_TAG_GOAL}, COLOUR_BAD};
    }
    if (facts->habitat) {
        int percent = facts->habitat->habitat.percent;
        tags[count++] = (Tag){percent > 0 ? say("%d%%", percent) : say(TEXT_TAG_QUEST), HABITAT};
    }
    for (int i = 0; i < count; i++) {
        width += text_columns(tags[i].text.text) + 1;
    }
    if (facts->fellow) {
        bool is_named = facts->fellow_count == 1 && width + 1 + text_columns(facts->fellow->name) <= room;
        tags[count] = (Tag){is_named ? say("@%s", facts->fellow->name) : say("@%d", facts->fellow_count),
                            colour_of_fellow(facts->fellow)};
        width += text_columns(tags[count++].text.text) + 1;
    }
    int left = middle.x - (width - 1) / 2;
    for (int i = 0, x = left; i < count && is_in_view(canvas, left, y, width - 1); i++) {
        x = canvas_text(canvas, x, y, room, TAG(tags[i].colour), tags[i].text.text) + 1;
    }
}

// Where the grid begins, so that the cursor is in the middle as far as the valley's ends allow.
static int origin_for(int cursor, int square_size, int square_count, int view_size, int margin) {
    int spare = view_size - square_size * square_count;
    return spare >= 0 ? spare / 2
                      : int_clamp(view_size / 2 - cursor * square_size - square_size / 2, spare - margin, margin);
}

Grid draw_valley(const Client *client, Canvas *canvas, Rect rect) {
    const ValleyMirror *mirror = client_valley(client);
    Point size = size_in_squares(&mirror->atlas);
    Grid grid = {.height = int_clamp(rect.height / int_min(size.y, 4), 5, 11)};
    grid.width = int_clamp(int_min(rect.width / 6, 3 * grid.height), 16, SKETCH_WIDTH);
    grid.origin = (Point){origin_for(mirror->cursor.x, grid.width, size.x, rect.width, 0),
                          origin_for(mirror->cursor.y, grid.height, size.y, rect.height, grid.height / 4)};
    Rect frame = canvas->frame;
    canvas->frame = (Rect){frame.x + rect.x, frame.y + rect.y, rect.width, rect.height};
    draw_land(canvas, &mirror->atlas, grid, client_world(client)->is_morning);
    draw_roads(client, canvas, grid, false);
    for (int pass = 0; pass < 2; pass++) { // words last, since a glow would cover them
        for (int i = 0; i < mirror->atlas.places_count; i++) {
            const PlaceView *place = &mirror->atlas.places[i];
            SquareFacts facts = valley_facts(client, square_of(place));
            if (facts.place == place && pass == 0) {
                draw_landmark(canvas, middle_of(grid, place), &facts);
            } else if (facts.place == place) {
                draw_name(canvas, middle_of(grid, place), grid.width, place,
                          point_equal(square_of(place), mirror->cursor));
                draw_tags(canvas, middle_of(grid, place), grid, &facts);
            }
        }
        if (pass == 0) {
            draw_roads(client, canvas, grid, true);
        }
    }
    grid.origin = (Point){grid.origin.x + canvas->frame.x, grid.origin.y + canvas->frame.y};
    canvas->frame = frame;
    return grid;
}

// One mark for a square, and how much it matters where several squares share a cell.
typedef struct Speck {
    const char *symbol;
    Style style;
    int rank;
} Speck;

enum { SPECK_RANKS = 7 };

static Speck speck_of(const SquareFacts *facts) {
    if (facts->has_you) {
        return (Speck){"@", TAG(COLOUR_FLAME), 6};
    }
    if (facts->habitat) {
        return (Speck){"*", TAG(HABITAT), 5};
    }
    if (facts->has_goal) {
        return (Speck){"!", TAG(COLOUR_BAD), 4};
    }
    if (facts->fellow) {
        return (Speck){"@", TAG(colour_of_fellow(facts->fellow)), 3};
    }
    return (Speck){symbol_of(facts->place), INK(facts->place->visited ? ROAD_TRODDEN : COLOUR_FAINT),
                   facts->place->kind == PLACE_SETTLEMENT ? 2 : facts->place->visited};
}

// The middle of a column of squares, when the whole valley is spread over the frame.
static int overview_x(const Canvas *canvas, int column, int column_count) {
    return (2 * column + 1) * canvas->frame.width / (2 * column_count);
}

static void draw_region_names(const AtlasView *atlas, Canvas *canvas, int column_count, int y,
                              const PlaceView *current) {
    int free_from = 0;
    for (int i = 0; i < atlas->places_count; i++) {
        const PlaceView *home = &atlas->places[i];
        int first = home->column;
        int last = home->column;
        if (!home->home || !home->region_name) {
            continue;
        }
        for (int j = 0; j < atlas->places_count; j++) {
            const PlaceView *other = &atlas->places[j];
            if (other->region_name && text_equal(other->region_name, home->region_name)) {
                first = int_min(first, other->column);
                last = int_max(last, other->column);
            }
        }
        bool is_current = current && current->region_name && text_equal(current->region_name, home->region_name);
        Style style = {home->lit ? COLOUR_LAMP : (is_current ? COLOUR_TEXT : COLOUR_DIM), COLOUR_BENEATH,
                       is_current ? BOLD : PLAIN};
        int width = text_columns(home->region_name);
        int x = (overview_x(canvas, first, column_count) + overview_x(canvas, last, column_count) + 1 - width) / 2;
        free_from = canvas_text(canvas, int_max(x, free_from), y, width, style, home->region_name) + 2;
    }
}

static void draw_overview_roads(const AtlasView *atlas, Canvas *canvas, int column_count, int y, bool has_rows) {
    for (int i = 0; i < atlas->places_count; i++) {
        const PlaceView *from = &atlas->places[i];
        for (int r = 0; r < from->roads_count; r++) {
            const PlaceView *to = &atlas->places[from->roads[r].to];
            bool is_trodden = from->visited && to->visited;
            for (int x = overview_x(canvas, from->column, column_count);
                 to->row == from->row && x < overview_x(canvas, to->column, column_count); x++) {
                canvas_rune(canvas, x, y + (has_rows ? from->row : 0), U'─',
                            INK(is_trodden ? ROAD_TRODDEN : COLOUR_RULE));
            }
        }
    }
}

int draw_valley_overview(App *app, Canvas *canvas, int y, int rows_max, void (*pick)(App *app, int place)) {
    const ValleyMirror *mirror = client_valley(app->client);
    const AtlasView *atlas = &mirror->atlas;
    Point size = size_in_squares(atlas);
    bool has_rows = size.y < rows_max;
    int height = has_rows ? size.y + 1 : 2;
    canvas_fill(canvas,
                (Rect){overview_x(canvas, mirror->cursor.x, size.x) - 1, y + (has_rows ? mirror->cursor.y : 0), 3, 1},
                (Style){COLOUR_TEXT, COLOUR_RULE, PLAIN});
    draw_overview_roads(atlas, canvas, size.x, y, has_rows);
    for (int rank = 0; rank < SPECK_RANKS; rank++) {
        for (int i = 0; i < atlas->places_count; i++) {
            const PlaceView *place = &atlas->places[i];
            Point at = {overview_x(canvas, place->column, size.x), y + (has_rows ? place->row : 0)};
            SquareFacts facts = valley_facts(app->client, square_of(place));
            if (facts.place == place && speck_of(&facts).rank == rank) {
                canvas_text(canvas, at.x, at.y, 1, speck_of(&facts).style, speck_of(&facts).symbol);
                app_add_hotspot(app, (Rect){at.x - 1, at.y, 3, 1}, (Command){pick, i});
            }
        }
    }
    draw_region_names(atlas, canvas, size.x, y + height - 1, valley_facts(app->client, mirror->cursor).place);
    return height;
}
