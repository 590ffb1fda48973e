// One added content file. Loading all the content takes a hundred times as long as parsing a file, so only one in
// sixteen of those that parse goes on to a whole load and survey.
#include "common/base/memory.h"
#include "common/content/loader.h"
#include "common/story/survey.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct Kind {
    const char *path;
    void (*parse)(Loader *loader, Sheet *sheet);
} Kind;

static const Kind kinds[] = {
    {"figures/added.txt", parse_figure},
    {"species/kilnip.txt", parse_species},
    {"monsters/ember-warden.txt", parse_monster},
    {"parties/added.txt", parse_preset},
    {"tiles/added.txt", parse_tiles},
    {"story/added.txt", parse_region},
    {"maps/tallowmere.txt", parse_map},
    {"types.txt", parse_types},
    {"formats/added.txt", parse_format},
    {"expedition/added.txt", parse_wayside},
};

static bool parse(Loader *loader, const ContentFile *file, const Kind *kind) {
    Sheet sheet;
    if (sheet_open(&sheet, file, &loader->content->arena, loader->problem)) {
        kind->parse(loader, &sheet);
    }
    return !sheet.failed;
}

// As it is part-way through a load: the built-in tiles, which a finished Content no longer lists.
static const Loader *tiled_loader(void) {
    static Loader loader;
    static Content holder;
    static Problem problem;
    loader.content = &holder;
    for (int i = 0; !loader.problem && i < builtin_content.count; i++) {
        if (strncmp(builtin_content.files[i].path, "tiles/", strlen("tiles/")) == 0) {
            Sheet sheet;
            DEMAND(sheet_open(&sheet, &builtin_content.files[i], &holder.arena, &problem), problem.text);
            parse_tiles(&loader, &sheet);
        }
    }
    loader.problem = &problem;
    return &loader;
}

// Makes room for one more of the kind, by forgetting those that are there.
static void clear_kind(Content *content, const Kind *kind) {
    if (kind->parse == parse_figure) {
        content->figures = ARENA_ARRAY(&content->arena, NamedFigure, 1);
        content->figure_count = 0;
    } else if (kind->parse == parse_species) {
        memset(content->species_by_number, 0, sizeof content->species_by_number);
        memset(content->starters, 0, sizeof content->starters);
        content->species_count = 0;
    } else if (kind->parse == parse_monster) {
        content->monsters = ARENA_ARRAY(&content->arena, MonsterKind, 1);
        content->monster_count = 0;
    } else if (kind->parse == parse_map) {
        content->maps = ARENA_ARRAY(&content->arena, Map, 1);
        content->map_count = 0;
        content->start = (Place){.map = ""};
    } else if (kind->parse == parse_region) {
        content->region_count = 0;
    } else if (kind->parse == parse_types) {
        content->chart = (TypeChart){0};
    }
}

static bool parses_alone(const ContentFile *file, const Kind *kind) {
    Problem problem = {""};
    Content *content = NEW(Content);
    Loader *loader = NEW(Loader);
    *content = *test_content();
    *loader = *tiled_loader();
    content->arena = (Arena){0};
    loader->content = content;
    loader->problem = &problem;
    clear_kind(content, kind);
    bool is_parsed = parse(loader, file, kind);
    DEMAND(is_parsed || strncmp(problem.text, file->path, strlen(file->path)) == 0, "a mistake does not name its file");
    free(loader->exits);
    free(loader);
    content_free(content);
    return is_parsed;
}

void fuzz_content(Bytes input) {
    Tape tape = {.rest = input};
    const Kind *kind = &kinds[tape_pick(&tape, COUNT_OF(kinds))];
    ContentFile file = {kind->path, tape.rest.length > 0 ? tape.rest : (Bytes){(const uint8_t *)"", 0}};
    unsigned sum = 0;
    for (size_t i = 0; i < input.length; i++) {
        sum += input.data[i];
    }
    if (parses_alone(&file, kind) && sum % 16 == 0) {
        Problem problem;
        SpeciesSet obtainable;
        Content *content = content_load((ContentFiles){&file, 1}, &problem);
        if (content) {
            survey_content(content, &obtainable, &problem);
        }
        content_free(content);
    }
}
