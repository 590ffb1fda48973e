#include "common/content/content.h"

#include "common/base/memory.h"
#include "common/content/loader.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

DEFINE_WORDS(starter_words, "fire", "water", "plant");

typedef enum FileKind {
    FILE_TYPES,
    FILE_FIGURE,
    FILE_SPECIES,
    FILE_MONSTER,
    FILE_PRESET,
    FILE_FORMAT,
    FILE_WAYSIDE,
    FILE_TILES,
    FILE_REGION,
    FILE_MAP,
    FILE_KIND_COUNT
} FileKind;

typedef struct FileKindRow {
    const char *prefix;
    void (*parse)(Loader *loader, Sheet *sheet);
    bool (*link)(Loader *loader);
} FileKindRow;

static const FileKindRow kinds[FILE_KIND_COUNT] = {
    [FILE_TYPES] = {.prefix = "types.txt", .parse = parse_types},
    [FILE_FIGURE] = {.prefix = "figures/", .parse = parse_figure},
    [FILE_SPECIES] = {.prefix = "species/", .parse = parse_species, .link = link_species},
    [FILE_MONSTER] = {.prefix = "monsters/", .parse = parse_monster},
    [FILE_PRESET] = {.prefix = "parties/", .parse = parse_preset},
    [FILE_FORMAT] = {.prefix = "formats/", .parse = parse_format},
    [FILE_WAYSIDE] = {.prefix = "expedition/", .parse = parse_wayside, .link = link_wayside},
    [FILE_TILES] = {.prefix = "tiles/", .parse = parse_tiles},
    [FILE_REGION] = {.prefix = "story/", .parse = parse_region, .link = link_regions},
    [FILE_MAP] = {.prefix = "maps/", .parse = parse_map, .link = link_maps},
};

static FileKind kind_of(const ContentFile *file) {
    FileKind kind = 0;
    while (kind < FILE_KIND_COUNT && strncasecmp(file->path, kinds[kind].prefix, strlen(kinds[kind].prefix)) != 0) {
        kind++;
    }
    return kind;
}

static bool is_left_out(const ContentFile *file, const LeftOut *left_out) {
    bool is_found = false;
    for (int i = 0; i < left_out->count; i++) {
        char path[2 * KEY_SIZE];
        text_format(path, sizeof path, "%s%s.txt", kinds[FILE_MAP].prefix, left_out->keys[i]);
        is_found |= text_equal(path, file->path);
    }
    return is_found;
}

// Built-in files come first, so that a clash is blamed on the added file.
static ContentFiles merge(ContentFiles added, const LeftOut *left_out, ContentFile *merged) {
    int count = 0;
    for (int i = 0; i < builtin_content.count; i++) {
        bool replaced = false;
        for (int j = 0; j < added.count && !replaced; j++) {
            replaced = strcasecmp(builtin_content.files[i].path, added.files[j].path) == 0;
        }
        if (!replaced && !is_left_out(&builtin_content.files[i], left_out)) {
            merged[count++] = builtin_content.files[i];
        }
    }
    for (int i = 0; i < added.count; i++) {
        merged[count++] = added.files[i];
    }
    return (ContentFiles){merged, count};
}

static void hash_files(ContentFiles files, char hex[static CONTENT_HASH_SIZE]) {
    uint8_t hash[CONTENT_HASH_SIZE / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    for (int i = 0; i < files.count; i++) {
        const ContentFile *file = &files.files[i];
        crypto_generichash_update(&state, (const uint8_t *)file->path, strlen(file->path) + 1);
        crypto_generichash_update(&state, file->text.data, file->text.length);
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    sodium_bin2hex(hex, CONTENT_HASH_SIZE, hash, sizeof hash);
}

static bool reserve_room(Loader *loader, ContentFiles files) {
    int counts[FILE_KIND_COUNT] = {0};
    for (int i = 0; i < files.count; i++) {
        FileKind kind = kind_of(&files.files[i]);
        if (kind == FILE_KIND_COUNT) {
            char path[PROBLEM_SIZE];
            text_sanitize(path, sizeof path, files.files[i].path);
            return FAIL(loader->problem,
                        "%s:1: content goes in species/, figures/, monsters/, parties/, formats/, expedition/, "
                        "story/, tiles/ or maps/.",
                        path);
        }
        counts[kind]++;
    }
    Content *content = loader->content;
    content->figures = ARENA_ARRAY(&content->arena, NamedFigure, counts[FILE_FIGURE]);
    content->monsters = ARENA_ARRAY(&content->arena, MonsterKind, counts[FILE_MONSTER]);
    content->maps = ARENA_ARRAY(&content->arena, Map, counts[FILE_MAP]);
    return true;
}

static bool load_kind(Loader *loader, ContentFiles files, int builtin_count, FileKind kind) {
    for (int i = 0; i < files.count; i++) {
        if (kind_of(&files.files[i]) != kind) {
            continue;
        }
        Sheet sheet;
        loader->is_builtin = i < builtin_count;
        if (sheet_open(&sheet, &files.files[i], &loader->content->arena, loader->problem)) {
            kinds[kind].parse(loader, &sheet);
        }
        if (sheet.failed) {
            loader->failed_key = kind == FILE_MAP && loader->is_builtin ? sheet.key : NULL;
            return false;
        }
    }
    return !kinds[kind].link || kinds[kind].link(loader);
}

// If a side map is to blame for a failure, it joins `left_out`.
static Content *try_load(ContentFiles added, LeftOut *left_out, Problem *problem) {
    ContentFile *merged = NEW_ARRAY(ContentFile, builtin_content.count + added.count);
    ContentFiles files = merge(added, left_out, merged);
    Content *content = NEW(Content);
    content->left_out = *left_out;
    hash_files(files, content->hash);

    Loader *loader = NEW(Loader);
    loader->content = content;
    loader->problem = problem;
    bool loaded = reserve_room(loader, files);
    for (FileKind kind = 0; loaded && kind < FILE_KIND_COUNT; kind++) {
        loaded = load_kind(loader, files, files.count - added.count, kind);
    }
    if (loader->failed_key && is_side_map(loader, loader->failed_key) && left_out->count < SIDE_MAPS_MAX) {
        text_copy(left_out->keys[left_out->count++], KEY_SIZE, loader->failed_key);
    }
    free(loader->exits);
    free(loader->entrances);
    free(loader);
    free(merged);
    if (!loaded) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_load(ContentFiles added, Problem *problem) {
    LeftOut left_out = {0};
    for (;;) {
        int count = left_out.count;
        Content *content = try_load(added, &left_out, problem);
        if (content || left_out.count == count || added.count == 0) {
            return content;
        }
    }
}

void content_free(Content *content) {
    if (content) {
        arena_free(&content->arena);
        free(content);
    }
}

const NamedFigure *content_named_figure(const Content *content, const char *key) {
    for (int i = 0; i < content->figure_count; i++) {
        if (text_equal(content->figures[i].key, key)) {
            return &content->figures[i];
        }
    }
    return NULL;
}

const char *content_portrait(const Content *content, const char *name) {
    for (int i = content->figure_count - 1; i >= 0; i--) {
        if (content->figures[i].sitter && strcasecmp(content->figures[i].sitter, name) == 0) {
            return content->figures[i].key;
        }
    }
    return NULL;
}

const Figure *content_figure(const Content *content, const char *key) {
    const NamedFigure *named = content_named_figure(content, key);
    return named ? &named->figure : NULL;
}

const MonsterKind *content_monster(const Content *content, const char *key) {
    for (int i = 0; i < content->monster_count; i++) {
        if (text_equal(content->monsters[i].key, key)) {
            return &content->monsters[i];
        }
    }
    return NULL;
}

const Map *content_map(const Content *content, const char *key) {
    for (int i = 0; i < content->map_count; i++) {
        if (text_equal(content->maps[i].key, key)) {
            return &content->maps[i];
        }
    }
    return NULL;
}

const PresetParty *content_preset(const Content *content, const char *key) {
    for (int i = 0; i < content->preset_count; i++) {
        if (text_equal(content->presets[i].key, key)) {
            return &content->presets[i];
        }
    }
    return NULL;
}

const Format *content_format(const Content *content, const char *key) {
    const Format *format = content_format_by_id(content, name_hash(key));
    return format && text_equal(format->key, key) ? format : NULL;
}

const Format *content_format_by_id(const Content *content, int id) {
    for (int i = 0; i < content->format_count; i++) {
        if (content->formats[i].id == id) {
            return &content->formats[i];
        }
    }
    return NULL;
}
