#include "common/base/memory.h"
#include "common/content/loader.h"

enum { FORMAT_ABOUT_COLUMNS = 72, USUAL_LEVEL = 40 };

typedef enum FormatKey {
    FORMAT_NAME,
    FORMAT_ABOUT,
    FORMAT_TEAM,
    FORMAT_PARTY,
    FORMAT_LEVEL,
    FORMAT_RARITIES,
    FORMAT_REPEATS,
    FORMAT_DEALT,
    FORMAT_STAGES,
    FORMAT_TYPES,
    FORMAT_BANNED
} FormatKey;

static TypeSet read_types(Sheet *sheet) {
    TypeSet types = 0;
    do {
        types |= type_set_of((Type)sheet_word(sheet, "a type", &type_words));
    } while (sheet_has_more(sheet));
    return types;
}

static void read_banned(const Loader *loader, Sheet *sheet, SpeciesSet *banned) {
    do {
        const char *key = sheet_content_key(sheet, "a species");
        const Species *species = loader_species(loader, key);
        if (species) {
            species_set_add(banned, species->number);
        } else {
            sheet_fail(sheet, "there is no species '%s'", key);
        }
    } while (sheet_has_more(sheet));
}

// Rarities are not counted, because none is ever dealt.
static int count_allowed(const Content *content, const Format *format) {
    int count = 0;
    for (int i = 0; i < content->species_count; i++) {
        count += !content->species[i]->is_rare && format_allows(format, content->species[i]);
    }
    return count;
}

static void check(const Content *content, Sheet *sheet, const Format *format) {
    int needed = 2 * format->team_max; // so that two teams can be dealt
    int allowed = count_allowed(content, format);
    const Format *twin = content_format_by_id(content, format->id);
    if (format->party_max > format->team_max) {
        sheet_fail(sheet, "a party of %d cannot be picked from a team of %d", format->party_max, format->team_max);
    } else if (allowed < needed) {
        sheet_fail(sheet, "it allows %d species that are not rarities, and needs %d", allowed, needed);
    } else if (twin) {
        sheet_fail(sheet, "its key cannot be told from '%s' in a stored fight: rename the file", twin->key);
    }
}

void parse_format(Loader *loader, Sheet *sheet) {
    static const SheetKey list[] = {
        {"name", OCCURS_ONCE},
        {"about", OCCURS_ONCE},
        {"team", OCCURS_ONCE},
        {"party", OCCURS_ONCE},
        {"level", OCCURS_AT_MOST_ONCE},
        {"rarities", OCCURS_AT_MOST_ONCE},
        {"repeats", OCCURS_AT_MOST_ONCE},
        {"dealt", OCCURS_AT_MOST_ONCE},
        {"stages", OCCURS_AT_MOST_ONCE},
        {"types", OCCURS_AT_MOST_ONCE},
        {"banned", OCCURS_ANY},
    };
    const SheetKeys keys = {list, COUNT_OF(list)};
    Content *content = loader->content;
    Format format = {.key = sheet->key, .id = name_hash(sheet->key), .level = USUAL_LEVEL, .types = ~(TypeSet)0};
    for (int key = 0; (key = sheet_next(sheet, keys)) != SHEET_END;) {
        switch ((FormatKey)key) {
        case FORMAT_NAME: format.name = sheet_text(sheet, "the name", NAME_COLUMNS); break;
        case FORMAT_ABOUT: format.about = sheet_text(sheet, "the sentence", FORMAT_ABOUT_COLUMNS); break;
        case FORMAT_TEAM: format.team_max = sheet_integer(sheet, "the team's size", 1, TEAM_SPECIES_MAX); break;
        case FORMAT_PARTY: format.party_max = sheet_integer(sheet, "the party's size", 1, PARTY_MAX); break;
        case FORMAT_LEVEL: format.level = sheet_integer(sheet, "the level", 1, LEVEL_MAX); break;
        case FORMAT_RARITIES: format.rarities_max = sheet_integer(sheet, "rarities", 0, TEAM_SPECIES_MAX); break;
        case FORMAT_REPEATS: format.allows_repeats = sheet_yes(sheet, "repeats"); break;
        case FORMAT_DEALT: format.is_dealt = sheet_yes(sheet, "dealt"); break;
        case FORMAT_STAGES: format.stages = (Stages)sheet_word(sheet, "stages", &stages_words); break;
        case FORMAT_TYPES: format.types = read_types(sheet); break;
        case FORMAT_BANNED: read_banned(loader, sheet, &format.banned); break;
        }
    }
    if (sheet_end_record(sheet, keys) && sheet_has_room(sheet, content->format_count, FORMATS_MAX, "formats")) {
        check(content, sheet, &format);
        content->formats[content->format_count++] = format;
    }
}
