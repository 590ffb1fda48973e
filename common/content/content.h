// The game's content as one immutable value, parsed and checked from text files (docs/content.md). The Content owns
// everything reached through it, and keeps nothing of the files.
#pragma once

#include "common/base/arena.h"
#include "common/base/buffer.h"
#include "common/model/colouring.h"
#include "common/model/format.h"
#include "common/model/map.h"
#include "common/model/monster.h"
#include "common/model/species.h"
#include "common/model/wayside.h"

enum {
    CONTENT_FILES_MAX = 4000,
    CONTENT_FILE_BYTES_MAX = 256 * 1024,
    CONTENT_HASH_SIZE = 33,
    STARTER_COUNT = 3,
    PRESETS_MAX = 16,
    RESERVES_MAX = TEAM_SPECIES_MAX - PARTY_MAX,
    FORMATS_MAX = 12,
    DESCRIPTION_COLUMNS = 120,
    SIDE_MAPS_MAX = 32,
};

typedef struct ContentFile {
    const char *path; // within the content folder, such as "species/kilnip.txt"
    Bytes text;
} ContentFile;

typedef struct ContentFiles {
    const ContentFile *files;
    int count;
} ContentFiles;

typedef struct NamedFigure {
    const char *key;
    const char *sitter;      // the name of the people whose portrait it is, or NULL
    const char *description; // of a portrait, for those who cannot see it
    Figure figure;
    Colouring moonlit; // used only for a species
} NamedFigure;

// A ready-made party, which anyone may borrow for a levelled battle.
typedef struct PresetParty {
    const char *key;
    const char *name;
    const char *advice;
    int species[TEAM_SPECIES_MAX]; // the party, and then any reserves that make it a larger team
    int reserve_count;
} PresetParty;

// The keys of built-in side maps that do not fit a host's files, such as a house whose village has been redrawn.
typedef struct LeftOut {
    char keys[SIDE_MAPS_MAX][KEY_SIZE];
    int count;
} LeftOut;

typedef struct Content {
    Arena arena;
    char hash[CONTENT_HASH_SIZE]; // changes when any file does
    TypeChart chart;
    Species *species_by_number[SPECIES_NUMBER_MAX + 1];
    const Species *species[SPECIES_NUMBER_MAX]; // in ascending number
    int species_count;
    const Species *starters[STARTER_COUNT]; // in the order of Starter
    NamedFigure *figures;
    int figure_count;
    MonsterKind *monsters;
    int monster_count;
    PresetParty presets[PRESETS_MAX];
    Format formats[FORMATS_MAX];
    int preset_count;
    int format_count;
    Region regions[REGIONS_MAX]; // along the road
    int region_count;
    Map *maps;
    int map_count;
    LeftOut left_out;
    const Curio *curios[CURIOS_MAX]; // along the road
    int curio_count;
    Place start;
    Wayside wayside;
} Content;

typedef enum Starter { STARTER_FIRE, STARTER_WATER, STARTER_PLANT } Starter;
extern const Words starter_words;

// The files of common/data/, which the build embeds.
extern const ContentFiles builtin_content;

// Loads the built-in files and `added`; an added file replaces a built-in one with its path. On a mistake it returns
// NULL, and the problem names the file, the line and the cause. A built-in side map that does not fit is no mistake: it
// is left out.
Content *content_load(ContentFiles added, Problem *problem);
void content_free(Content *content);

// Each gives NULL when there is none.
static inline const Species *content_species(const Content *content, int number) {
    return number >= 1 && number <= SPECIES_NUMBER_MAX ? content->species_by_number[number] : NULL;
}

const NamedFigure *content_named_figure(const Content *content, const char *key);
const Figure *content_figure(const Content *content, const char *key);
const MonsterKind *content_monster(const Content *content, const char *key);
const Map *content_map(const Content *content, const char *key);
const PresetParty *content_preset(const Content *content, const char *key);
const Format *content_format(const Content *content, const char *key);
const Format *content_format_by_id(const Content *content, int id);

// What portraits and credits call the rival, whom each player names.
#define RIVAL_SITTER "Rival"

// The key of the portrait of whoever has that name, or NULL. A host's comes before a built-in one.
const char *content_portrait(const Content *content, const char *name);
