#include "client/model/teams/coverage.h"

#include "client/text/creatures.h"
#include "client/text/teams.h"
#include "common/base/number.h"

enum { TYPES_NAMED_MAX = 3 };

const CandidateView *candidate_of(const Candidates *candidates, int number) {
    for (int i = 0; i < candidates->species_count; i++) {
        if (candidates->species[i].number == number) {
            return &candidates->species[i];
        }
    }
    return NULL;
}

static void count_member(Coverage *coverage, const TypeSet beaten_by[static TYPE_COUNT], const CandidateView *member) {
    TypeSet weaknesses = 0;
    for (int i = 0; i < member->types_count; i++) {
        weaknesses |= beaten_by[member->types[i]];
    }
    for (Type type = 0; type < TYPE_COUNT; type++) {
        coverage->weak[type] += type_set_has(weaknesses, type);
        coverage->strong[type] +=
            type_set_has(beaten_by[type], member->normal_type) || type_set_has(beaten_by[type], member->special_type);
    }
    coverage->size++;
}

Coverage coverage_of(const Candidates *candidates, const SpeciesList *team) {
    TypeSet beaten_by[TYPE_COUNT] = {0};
    for (const ChartRow *row = candidates->chart; row < candidates->chart + candidates->chart_count; row++) {
        for (int i = 0; i < row->beaten_by_count; i++) {
            beaten_by[row->type] |= type_set_of(row->beaten_by[i]);
        }
    }
    Coverage coverage = {0};
    for (int i = 0; i < team->count; i++) {
        const CandidateView *member = candidate_of(candidates, team->species[i]);
        if (member) {
            count_member(&coverage, beaten_by, member);
        }
    }
    return coverage;
}

// Lists the types whose count is exactly this, and returns how many there are.
static int list_types(const int counts[static TYPE_COUNT], int wanted, Sentence *list) {
    int found = 0;
    for (Type type = 0; type < TYPE_COUNT; type++) {
        if (counts[type] == wanted) {
            add_to_list(list, type_label(type));
            found++;
        }
    }
    return found;
}

Sentence word_coverage(const Coverage *coverage, bool is_whole) {
    if (coverage->size == 0) {
        return say(TEXT_START_WITH_ANY);
    }
    int worst = 0;
    for (Type type = 0; type < TYPE_COUNT; type++) {
        worst = int_max(worst, coverage->weak[type]);
    }
    Sentence feared = {""};
    Sentence unbeaten = {""};
    int fears = list_types(coverage->weak, worst, &feared);
    int gaps = list_types(coverage->strong, 0, &unbeaten);
    Sentence whole = worst > 1 ? say(TEXT_SHARED_WEAKNESS, worst, feared.text) : say(TEXT_NO_SHARED_WEAKNESS);
    if (worst > 1 && fears > TYPES_NAMED_MAX && !is_whole) {
        whole = say(TEXT_SEVERAL_WEAKNESSES, fears, worst);
    }
    if (gaps == 0) {
        add_sentence(&whole, TEXT_BEATS_EVERY_TYPE);
    } else if (is_whole || gaps <= TYPES_NAMED_MAX) {
        add_sentence(&whole, say(TEXT_BEATS_ALL_BUT, unbeaten.text).text);
    } else {
        add_sentence(&whole, say(TEXT_BEATS_SOME, TYPE_COUNT - gaps, TYPE_COUNT).text);
    }
    return whole;
}

Sentence word_team_fault(const Candidates *candidates, const FormatView *format, const SpeciesList *team) {
    if (team->count > format->team) {
        return say(TEXT_TOO_MANY_MEMBERS, format->team, format->name);
    }
    int rarities = 0;
    for (int i = 0; i < team->count; i++) {
        const CandidateView *member = candidate_of(candidates, team->species[i]);
        SpeciesList earlier = species_list_of(team->species, i);
        rarities += member && member->rare;
        if (member && member->barred) {
            return say(TEXT_BARRED_MEMBER, member->name, format->name);
        }
        if (member && !format->repeats && species_list_has(&earlier, member->number)) {
            return say(TEXT_REPEATED_MEMBER, member->name, format->name);
        }
        if (member && rarities > format->rarities) {
            return say(TEXT_TOO_MANY_RARITIES, member->name, format->name);
        }
    }
    return (Sentence){""};
}
