#include "common/base/memory.h"
#include "common/content/loader.h"

enum { PRESET_ADVICE_COLUMNS = 72 };

typedef enum PresetKey { PRESET_NAME, PRESET_ADVICE, PRESET_SPECIES, PRESET_RESERVES } PresetKey;

static int read_member(const Loader *loader, Sheet *sheet, const char *what) {
    const char *key = sheet_content_key(sheet, what);
    const Species *species = loader_species(loader, key);
    if (!species) {
        sheet_fail(sheet, "there is no species '%s'", key);
    }
    return species ? species->number : 0;
}

static void read_party(const Loader *loader, Sheet *sheet, PresetParty *preset) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        preset->species[slot] = read_member(loader, sheet, "each of the four species");
    }
}

static void read_reserves(const Loader *loader, Sheet *sheet, PresetParty *preset) {
    do {
        preset->species[PARTY_MAX + preset->reserve_count++] = read_member(loader, sheet, "a species");
    } while (preset->reserve_count < RESERVES_MAX && sheet_has_more(sheet));
}

void parse_preset(Loader *loader, Sheet *sheet) {
    static const SheetKey list[] = {
        {"name", OCCURS_ONCE}, {"advice", OCCURS_ONCE}, {"species", OCCURS_ONCE}, {"reserves", OCCURS_AT_MOST_ONCE}};
    const SheetKeys keys = {list, COUNT_OF(list)};
    Content *content = loader->content;
    PresetParty preset = {.key = sheet->key};
    for (int key = 0; (key = sheet_next(sheet, keys)) != SHEET_END;) {
        switch ((PresetKey)key) {
        case PRESET_NAME: preset.name = sheet_text(sheet, "the name", NAME_COLUMNS); break;
        case PRESET_ADVICE: preset.advice = sheet_text(sheet, "the advice", PRESET_ADVICE_COLUMNS); break;
        case PRESET_SPECIES: read_party(loader, sheet, &preset); break;
        case PRESET_RESERVES: read_reserves(loader, sheet, &preset); break;
        }
    }
    if (sheet_end_record(sheet, keys) && sheet_has_room(sheet, content->preset_count, PRESETS_MAX, "parties")) {
        content->presets[content->preset_count++] = preset;
    }
}
