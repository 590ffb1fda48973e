#include "common/model/format.h"

#include "common/base/text.h"

#include <assert.h>

DEFINE_WORDS(stages_words, "any", "first", "final");

// What keeps the species out, as the middle of a sentence; or NULL.
static const char *objection(const Format *format, const Species *species) {
    if (species->is_rare && format->rarities_max == 0) {
        return "is a rarity, and no rarity may fight";
    }
    if (species_set_has(&format->banned, species->number)) {
        return "is banned";
    }
    if (format->stages == STAGES_FINAL && species->growth.into) {
        return "can still grow, and only final stages may fight";
    }
    if (format->stages == STAGES_FIRST && species->grows_from) {
        return "has grown, and only first stages may fight";
    }
    for (int i = 0; i < species->type_count; i++) {
        if (type_set_has(format->types, species->types[i])) {
            return NULL;
        }
    }
    return "has none of the types that may fight";
}

bool format_allows(const Format *format, const Species *species) {
    return !objection(format, species);
}

static bool refuse(const Format *format, TeamMember member, const char *why, Problem *problem) {
    if (text_equal(member.name, member.species->name)) {
        return FAIL(problem, "%s %s in the %s format.", member.name, why, format->name);
    }
    return FAIL(problem, "%s (%s) %s in the %s format.", member.name, member.species->name, why, format->name);
}

bool format_check_team(const Format *format, const TeamMember members[], int count, Problem *problem) {
    if (count > format->team_max) {
        return FAIL(problem, "A team holds at most %d in the %s format, and this one has %d.", format->team_max,
                    format->name, count);
    }
    SpeciesSet met = {0};
    int rarities = 0;
    for (const TeamMember *member = members; member < members + count; member++) {
        const char *why = objection(format, member->species);
        if (why) {
            return refuse(format, *member, why, problem);
        }
        if (!format->allows_repeats && species_set_has(&met, member->species->number)) {
            return refuse(format, *member, "is the second of its species, and none may come twice", problem);
        }
        rarities += member->species->is_rare;
        if (rarities > format->rarities_max) {
            return refuse(format, *member, "is one rarity more than a team may hold", problem);
        }
        species_set_add(&met, member->species->number);
    }
    return true;
}

SpeciesList species_list_of(const int numbers[], int count) {
    assert(count <= TEAM_SPECIES_MAX);
    SpeciesList list = {.count = count};
    for (int i = 0; i < count; i++) {
        list.species[i] = numbers[i];
    }
    return list;
}

bool species_list_has(const SpeciesList *list, int number) {
    for (int i = 0; i < list->count; i++) {
        if (list->species[i] == number) {
            return true;
        }
    }
    return false;
}
