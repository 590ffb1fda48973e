#include "common/story/gazetteer.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/work.h"

DEFINE_WORDS(place_kind_words, "country", "settlement", "building", "hollow");

int gazetteer_find(const Gazetteer *gazetteer, const char *key) {
    for (int i = 0; i < gazetteer->count; i++) {
        if (text_equal(gazetteer->places[i].map->key, key)) {
            return i;
        }
    }
    return OFF_CHART;
}

// One square toward the edge that the exit is on, or none for a door.
static Point heading_of(const Map *map, const Exit *exit) {
    int east = (exit->at.x == map->width - 1) - (exit->at.x == 0);
    return east != 0 ? (Point){east, 0} : (Point){0, (exit->at.y == map->height - 1) - (exit->at.y == 0)};
}

static bool is_taken(const Gazetteer *gazetteer, Point square) {
    bool is_found = false;
    for (int i = 0; i < gazetteer->count; i++) {
        is_found |= point_equal(gazetteer->places[i].square, square);
    }
    return is_found;
}

// The nearest, and of those one to the north or south, which keeps clear of a road that runs east.
static Point free_square_near(const Gazetteer *gazetteer, Point wanted) {
    for (int distance = 0;; distance++) {
        for (int across = 0; across <= distance; across++) {
            for (int corner = 0; corner < 4; corner++) {
                Point square = {wanted.x + (corner / 2 == 0 ? across : -across),
                                wanted.y + (corner % 2 == 0 ? distance - across : across - distance)};
                if (!is_taken(gazetteer, square)) {
                    return square;
                }
            }
        }
    }
}

static PlaceKind kind_of(const Map *map, bool is_inside) {
    if (map->has_door) {
        return PLACE_HOLLOW;
    }
    if (is_inside) {
        return PLACE_BUILDING;
    }
    return map->has_lodge ? PLACE_SETTLEMENT : PLACE_COUNTRY;
}

static void add_place(Gazetteer *gazetteer, const Map *map, int from, Point heading) {
    const LaidPlace *before = &gazetteer->places[from];
    bool is_by_door = before->is_inside || point_equal(heading, (Point){0, 0});
    bool is_inside = is_by_door && (map->has_door || map->wild_count == 0);
    Point wanted = {before->square.x + heading.x, before->square.y + heading.y};
    if (is_taken(gazetteer, wanted)) { // it stays beside the place that leads to it, so that its road crosses no other
        wanted = free_square_near(gazetteer, before->square);
    }
    gazetteer->places[gazetteer->count] =
        (LaidPlace){map, kind_of(map, is_inside), is_inside ? before->square : wanted, is_inside, from};
    gazetteer->count++;
}

// Adds the maps that a place's exits lead to, by its edges or by its doors.
static void add_neighbours(Gazetteer *gazetteer, const Content *content, int from, bool by_doors) {
    const Map *map = gazetteer->places[from].map;
    for (const Exit *exit = map->exits; exit < map->exits + map->exit_count && gazetteer->count < CHARTED_MAX; exit++) {
        Point heading = heading_of(map, exit);
        if (point_equal(heading, (Point){0, 0}) == by_doors && gazetteer_find(gazetteer, exit->to.map) == OFF_CHART) {
            add_place(gazetteer, content_map(content, exit->to.map), from, heading);
        }
    }
}

static void move_to_corner(Gazetteer *gazetteer) {
    Point corner = {0, 0};
    for (int i = 0; i < gazetteer->count; i++) {
        corner =
            (Point){int_min(corner.x, gazetteer->places[i].square.x), int_min(corner.y, gazetteer->places[i].square.y)};
    }
    for (int i = 0; i < gazetteer->count; i++) {
        gazetteer->places[i].square.x -= corner.x;
        gazetteer->places[i].square.y -= corner.y;
    }
}

// All that edges lead to comes before the next door, so that a short cut through a cave moves no place.
void gazetteer_lay_out(Gazetteer *gazetteer, const Content *content, const Map *here) {
    const Map *first = content->map_count > CHARTED_MAX ? here : content_map(content, content->start.map);
    gazetteer->places[0] = (LaidPlace){.map = first, .kind = kind_of(first, false)};
    gazetteer->count = 1;
    for (int edges_done = 0, doors_done = 0; doors_done < gazetteer->count;) {
        bool by_doors = edges_done == gazetteer->count;
        add_neighbours(gazetteer, content, by_doors ? doors_done++ : edges_done++, by_doors);
    }
    move_to_corner(gazetteer);
}

static char commonest_in(const Map *map, Point from, Point to) {
    int counts[COUNT_OF(map->legend_places)] = {0};
    int commonest = 0;
    for (int y = from.y; y < int_max(to.y, from.y + 1); y++) {
        for (int x = from.x; x < int_max(to.x, from.x + 1); x++) {
            int symbol = (unsigned char)map->rows[y][x];
            commonest = ++counts[symbol] > counts[commonest] ? symbol : commonest;
        }
    }
    return (char)commonest;
}

void map_sketch(const Map *map, char rows[SKETCH_HEIGHT][SKETCH_WIDTH + 1]) {
    work_count(WORK_OF_TILE_SKETCHED, (int64_t)map->width * map->height);
    for (int y = 0; y < SKETCH_HEIGHT; y++) {
        for (int x = 0; x < SKETCH_WIDTH; x++) {
            rows[y][x] =
                commonest_in(map, (Point){x * map->width / SKETCH_WIDTH, y * map->height / SKETCH_HEIGHT},
                             (Point){(x + 1) * map->width / SKETCH_WIDTH, (y + 1) * map->height / SKETCH_HEIGHT});
        }
        rows[y][SKETCH_WIDTH] = '\0';
    }
}

bool map_has_given(const Map *map, const FlagSet *flags) {
    bool has_given = false;
    for (const Person *person = map->people; person < map->people + map->person_count; person++) {
        for (const Scene *scene = person->scenes; scene < person->scenes + person->scene_count; scene++) {
            has_given |= scene->prize.flag != 0 && flags_have(flags, scene->prize.flag);
        }
    }
    return has_given;
}
