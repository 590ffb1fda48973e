#include "common/base/memory.h"
#include "common/content/loader.h"

#include <string.h>

typedef enum TileKey {
    KEY_TILE,
    KEY_GROUND,
    KEY_LOOKS,
    KEY_ASCII,
    KEY_INK,
    KEY_PAPER,
    KEY_LIGHT,
    KEY_FLAME,
    KEY_GLOWS
} TileKey;

static const SheetKey key_rows[] = {
    [KEY_TILE] = {"tile", OCCURS_ANY},
    [KEY_GROUND] = {"ground", OCCURS_ONCE},
    [KEY_LOOKS] = {"looks", OCCURS_ONCE},
    [KEY_ASCII] = {"ascii", OCCURS_ONCE},
    [KEY_INK] = {"ink", OCCURS_ONCE},
    [KEY_PAPER] = {"paper", OCCURS_ONCE},
    [KEY_LIGHT] = {"light", OCCURS_AT_MOST_ONCE},
    [KEY_FLAME] = {"flame", OCCURS_AT_MOST_ONCE},
    [KEY_GLOWS] = {"glows", OCCURS_AT_MOST_ONCE},
};

const Tile *loader_tile(const Loader *loader, const char *name) {
    for (int i = 0; i < loader->tile_count; i++) {
        if (loader->tiles[i].name[0] == name[0] && text_equal(loader->tiles[i].name, name)) {
            return &loader->tiles[i];
        }
    }
    return NULL;
}

// Two characters in brackets, taken by position because they may be spaces, bars or brackets themselves.
static const char *read_pair(Sheet *sheet) {
    sheet->value += strspn(sheet->value, " \t");
    const char *start = sheet->value;
    const char *cursor = start;
    bool valid = text_next(&cursor) == '[';
    for (int i = 0; i < TILE_COLUMNS; i++) {
        Rune rune = text_next(&cursor);
        valid = valid && rune_is_safe(rune) && rune_columns(rune) == 1;
    }
    if (!valid || text_next(&cursor) != ']') {
        sheet_fail(sheet, "expected two one-column characters in brackets, such as [~ ]");
        return "  ";
    }
    sheet->value += cursor - start;
    return arena_text(sheet->arena, start + 1, (size_t)(cursor - start) - 2);
}

static void read_line(Sheet *sheet, Tile *tile, TileKey key) {
    switch (key) {
    case KEY_GROUND: tile->ground = (Ground)sheet_word(sheet, "ground", &ground_words); break;
    case KEY_LOOKS: do { tile->looks[tile->look_count++] = read_pair(sheet);
        } while (tile->look_count < TILE_LOOKS_MAX && sheet_has_more(sheet));
        break;
    case KEY_ASCII:
        tile->ascii = read_pair(sheet);
        if (strlen(tile->ascii) != TILE_COLUMNS) {
            sheet_fail(sheet, "ascii takes ASCII characters only");
        }
        break;
    case KEY_INK: tile->ink = sheet_colour(sheet); break;
    case KEY_PAPER: tile->paper = sheet_colour(sheet); break;
    case KEY_LIGHT: tile->light = sheet_integer(sheet, "light", 0, TILE_LIGHT_MAX); break;
    case KEY_FLAME: tile->flame = sheet_integer(sheet, "flame", 0, TILE_LIGHT_MAX); break;
    case KEY_GLOWS: tile->glows = sheet_yes(sheet, "glows"); break;
    case KEY_TILE: break;
    }
}

static Tile *begin_tile(Loader *loader, Sheet *sheet) {
    const char *name = sheet_content_key(sheet, "the tile's name");
    if (loader_tile(loader, name)) {
        sheet_fail(sheet, "there is already a tile called %s", name);
    } else if (loader->tile_count == TILES_MAX) {
        sheet_fail(sheet, "there are at most %d tiles", TILES_MAX);
    } else {
        loader->tiles[loader->tile_count] = (Tile){.name = name};
        return &loader->tiles[loader->tile_count++];
    }
    return NULL;
}

void parse_tiles(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    Tile *tile = NULL;
    for (int key = sheet_next(sheet, keys); key != SHEET_END; key = sheet_next(sheet, keys)) {
        if (key == KEY_TILE) {
            tile = !tile || sheet_end_record(sheet, keys) ? begin_tile(loader, sheet) : NULL;
        } else if (tile) {
            read_line(sheet, tile, (TileKey)key);
        } else {
            sheet_fail(sheet, "a tile begins with 'tile: NAME'");
        }
    }
    if (tile) {
        sheet_end_record(sheet, keys);
    }
}
