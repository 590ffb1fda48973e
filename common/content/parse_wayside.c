// The files of expedition/. Each holds any number of entries, and an entry runs from its first line to the next's.
#include "common/base/memory.h"
#include "common/content/loader.h"

#include <stdlib.h>
#include <string.h>

enum { FOUND_CHARMS_LEAST = 3, DEAL_COINS_MAX = 999, DEAL_LEVELS_MAX = 10 };

typedef enum WaysideKey {
    WAYSIDE_CHARM, // this and the next five begin an entry
    WAYSIDE_BURDEN,
    WAYSIDE_BARGAIN,
    WAYSIDE_TRAINER,
    WAYSIDE_KEEPER,
    WAYSIDE_HOLLOW,
    WAYSIDE_BENDS,
    WAYSIDE_TRAITS,
    WAYSIDE_TYPES,
    WAYSIDE_GIVES,
    WAYSIDE_TAKES,
    WAYSIDE_MONSTERS,
    WAYSIDE_PART,
} WaysideKey;

static const SheetKey KEYS[] = {
    {"charm", OCCURS_ANY},  {"burden", OCCURS_ANY}, {"bargain", OCCURS_ANY}, {"trainer", OCCURS_ANY},
    {"keeper", OCCURS_ANY}, {"hollow", OCCURS_ANY}, {"bends", OCCURS_ANY},   {"traits", OCCURS_ANY},
    {"types", OCCURS_ANY},  {"gives", OCCURS_ANY},  {"takes", OCCURS_ANY},   {"monsters", OCCURS_ANY},
    {"part", OCCURS_ANY},
};

// The entry being read. One of its members is set.
typedef struct OpenEntry {
    Charm *charm;
    Bargain *bargain;
    Wanderer *wanderer;
    WaysideHollow *hollow;
    Person host; // of a hollow, whose lines are read as those of a person in the story are
} OpenEntry;

// Adds to a list whose items each begin with a WaysideEntry. NULL if it is full.
static void *add_entry(Sheet *sheet, void *list, size_t size, int *count, int name_columns, int line_columns) {
    WaysideEntry entry = {.key = sheet_content_key(sheet, "the key")};
    entry.name = sheet_text(sheet, "the name", name_columns);
    entry.line = sheet_text(sheet, "the sentence", line_columns);
    char *item = list;
    for (int i = 0; i < *count; i++, item += size) {
        if (text_equal(((const WaysideEntry *)(void *)item)->key, entry.key)) {
            sheet_fail(sheet, "there is already one of these called '%s'", entry.key);
        }
    }
    if (!sheet_has_room(sheet, *count, WAYSIDE_ENTRIES_MAX, "entries of one kind")) {
        return NULL;
    }
    ++*count;
    return memcpy(item, &entry, sizeof entry);
}

#define ADD_ENTRY(sheet, list, count) add_entry(sheet, list, sizeof(list)[0], count, NAME_COLUMNS, WAYSIDE_LINE_COLUMNS)

static Charm *add_charm(Wayside *wayside, Sheet *sheet, bool is_burden) {
    Charm *charm = add_entry(sheet, wayside->charms, sizeof *charm, &wayside->charm_count, CHARM_NAME_COLUMNS,
                             CHARM_ABOUT_COLUMNS);
    if (charm) {
        const Charm *twin = wayside_charm(wayside, name_hash(charm->entry.key));
        if (twin) {
            sheet_fail(sheet, "its key cannot be told from '%s' in a stored run: give it another", twin->entry.key);
        }
        charm->id = name_hash(charm->entry.key);
        charm->is_burden = is_burden;
    }
    return charm;
}

static OpenEntry open_entry(Wayside *wayside, Sheet *sheet, WaysideKey key) {
    switch (key) {
    case WAYSIDE_BARGAIN: return (OpenEntry){.bargain = ADD_ENTRY(sheet, wayside->bargains, &wayside->bargain_count)};
    case WAYSIDE_TRAINER: return (OpenEntry){.wanderer = ADD_ENTRY(sheet, wayside->trainers, &wayside->trainer_count)};
    case WAYSIDE_KEEPER: return (OpenEntry){.wanderer = ADD_ENTRY(sheet, wayside->keepers, &wayside->keeper_count)};
    case WAYSIDE_HOLLOW: return (OpenEntry){.hollow = ADD_ENTRY(sheet, wayside->hollows, &wayside->hollow_count)};
    default: return (OpenEntry){.charm = add_charm(wayside, sheet, key == WAYSIDE_BURDEN)};
    }
}

static void close_entry(Sheet *sheet, const OpenEntry *open) {
    if (open->wanderer && open->wanderer->types == 0) {
        sheet_fail(sheet, "'%s' needs a 'types' line above this one", open->wanderer->entry.key);
    } else if (open->hollow && (open->host.scene_count == 0 || open->host.scenes->fight_count != 1)) {
        sheet_fail(sheet, "'%s' needs exactly one 'monsters' line above this one", open->hollow->entry.key);
    } else if (open->hollow) {
        open->hollow->monsters = open->host.scenes->fights->monsters;
    }
}

static void read_bend(Sheet *sheet, Charm *charm) {
    static const char *const words[CHARM_RULE_COUNT] = {
        "attack",     "special",      "harm",       "glow",       "reprieves", "mend",  "patience",
        "catch_mend", "catch_levels", "win_levels", "foe_levels", "coins",     "score",
    };
    static const int ranges[CHARM_RULE_COUNT][2] = {
        {-75, 200},
        {-75, 200},
        {-75, 200},
        {GLOW_LOWEST, GLOW_HIGHEST},
        {1, REPRIEVES_MAX},
        {-50, 100},
        {1, 9},
        {1, 100},
        {1, 10},
        {-2, 5},
        {-10, 10},
        {-100, 200},
        {-50, 100},
    };
    int rule = sheet_word(sheet, "each rule", &(Words){words, CHARM_RULE_COUNT});
    charm->amounts[rule] = sheet_integer(sheet, words[rule], ranges[rule][0], ranges[rule][1]);
}

// These two count their uses on each creature, which has room to count only its own trait's.
static void read_trait(Sheet *sheet, Charm *charm) {
    Trait trait = (Trait)sheet_word(sheet, "a trait", &trait_words);
    if (trait == TRAIT_NONE || trait == TRAIT_BANKED || trait == TRAIT_STUBBORN) {
        sheet_fail(sheet, "a charm cannot lend the trait '%s'", words_at(&trait_words, (int)trait));
    }
    charm->traits |= (int)(1U << (unsigned)trait);
}

static const Charm *read_burden(const Wayside *wayside, Sheet *sheet) {
    const char *key = sheet_content_key(sheet, "a burden");
    const Charm *burden = wayside_charm(wayside, name_hash(key));
    if (!burden || !burden->is_burden) {
        sheet_fail(sheet, "there is no burden '%s' above this line", key);
        return NULL;
    }
    return arena_copy(sheet->arena, burden, 1, sizeof *burden); // the list is yet to be sorted
}

static void read_term(const Wayside *wayside, Sheet *sheet, Bargain *bargain, bool is_price) {
    enum { TERM_HP, TERM_COINS, TERM_LEVELS, TERM_LEAD_LEVELS, TERM_CHARM_OR_BURDEN, TERM_CREATURE_OR_LANTERNS };
    static const char *const gifts[] = {"hp", "coins", "levels", "lead_levels", "charm", "creature"};
    static const char *const prices[] = {"hp", "coins", "levels", "lead_levels", "burden", "lanterns"};
    int term = sheet_word(sheet, "each term", &(Words){is_price ? prices : gifts, COUNT_OF(gifts)});
    const char *what = (is_price ? prices : gifts)[term];
    int sign = is_price ? -1 : 1;
    Deal *deal = &bargain->deal;
    if (term == TERM_HP) {
        deal->hp_percent = sign * sheet_integer(sheet, what, 1, 100);
    } else if (term == TERM_COINS) {
        deal->coins = sign * sheet_integer(sheet, what, 1, DEAL_COINS_MAX);
    } else if (term == TERM_LEVELS || term == TERM_LEAD_LEVELS) {
        *(term == TERM_LEVELS ? &deal->levels : &deal->lead_levels) =
            sign * sheet_integer(sheet, what, 1, DEAL_LEVELS_MAX);
    } else if (term == TERM_CHARM_OR_BURDEN && is_price) {
        deal->burden = read_burden(wayside, sheet);
    } else if (term == TERM_CHARM_OR_BURDEN) {
        bargain->gives_charm = true;
    } else if (is_price) {
        deal->lanterns = sheet_integer(sheet, what, 1, LANTERNS_MAX);
    } else {
        bargain->gives_creature = true;
        bargain->creature_levels = sheet_integer(sheet, "the creature's extra levels", 0, DEAL_LEVELS_MAX);
    }
}

static TypeSet read_type(Sheet *sheet) {
    return type_set_of((Type)sheet_word(sheet, "a type", &type_words));
}

// False if the open entry takes no such line.
static bool read_item(const Wayside *wayside, Sheet *sheet, const OpenEntry *open, WaysideKey key) {
    if (open->charm && key == WAYSIDE_BENDS) {
        read_bend(sheet, open->charm);
    } else if (open->charm && key == WAYSIDE_TRAITS) {
        read_trait(sheet, open->charm);
    } else if (open->charm && key == WAYSIDE_TYPES) {
        open->charm->favoured |= (int)read_type(sheet);
    } else if (open->wanderer && key == WAYSIDE_TYPES) {
        open->wanderer->types |= read_type(sheet);
    } else if (open->bargain && (key == WAYSIDE_GIVES || key == WAYSIDE_TAKES)) {
        read_term(wayside, sheet, open->bargain, key == WAYSIDE_TAKES);
    } else {
        return false;
    }
    return true;
}

static void read_line(const Loader *loader, Sheet *sheet, OpenEntry *open, WaysideKey key) {
    if (open->hollow && key >= WAYSIDE_MONSTERS) {
        parse_person_line(loader, sheet, &open->host, key == WAYSIDE_PART ? PERSON_PART : PERSON_MONSTERS);
        return;
    }
    do {
        if (!read_item(&loader->content->wayside, sheet, open, key)) {
            sheet_fail(sheet, "a '%s' line does not belong to the entry above it", KEYS[key].name);
        }
    } while (!sheet->failed && sheet_has_more(sheet));
}

void parse_wayside(Loader *loader, Sheet *sheet) {
    OpenEntry open = {0};
    for (int key = 0; (key = sheet_next(sheet, (SheetKeys){KEYS, COUNT_OF(KEYS)})) != SHEET_END;) {
        if (key > WAYSIDE_HOLLOW) {
            read_line(loader, sheet, &open, (WaysideKey)key);
        } else {
            close_entry(sheet, &open);
            open = open_entry(&loader->content->wayside, sheet, (WaysideKey)key);
        }
    }
    close_entry(sheet, &open);
}

static int compare_keys(const void *one, const void *other) {
    return strcmp(((const WaysideEntry *)one)->key, ((const WaysideEntry *)other)->key);
}

static bool sort_list(Loader *loader, void *list, int count, size_t size, const char *file, const char *kind) {
    qsort(list, (size_t)count, size, compare_keys);
    return count > 0 || FAIL(loader->problem, "expedition/%s.txt:1: expeditions need at least one %s.", file, kind);
}

bool link_wayside(Loader *loader) {
    Wayside *wayside = &loader->content->wayside;
    int found = 0;
    for (int i = 0; i < wayside->charm_count; i++) {
        found += !wayside->charms[i].is_burden;
    }
    if (found < FOUND_CHARMS_LEAST) {
        return FAIL(loader->problem, "expedition/charms.txt:1: expeditions need at least %d charms.",
                    FOUND_CHARMS_LEAST);
    }
    return sort_list(loader, wayside->charms, wayside->charm_count, sizeof(Charm), "charms", "charm") &&
           sort_list(loader, wayside->bargains, wayside->bargain_count, sizeof(Bargain), "bargains", "bargain") &&
           sort_list(loader, wayside->trainers, wayside->trainer_count, sizeof(Wanderer), "people", "trainer") &&
           sort_list(loader, wayside->keepers, wayside->keeper_count, sizeof(Wanderer), "people", "keeper") &&
           sort_list(loader, wayside->hollows, wayside->hollow_count, sizeof(WaysideHollow), "hollows", "hollow");
}
