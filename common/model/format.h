// A format: the terms of a levelled battle. It says which teams may be brought, and how much of a team fights. The
// Content owns each Format.
#pragma once

#include "common/base/problem.h"
#include "common/model/species.h"

#define LADDER_FORMAT "standard" // built in, so a host can replace it but not remove it

// A team, as species' numbers.
typedef struct SpeciesList {
    int species[TEAM_SPECIES_MAX];
    int count;
} SpeciesList;

typedef enum Stages { STAGES_ANY, STAGES_FIRST, STAGES_FINAL } Stages;
extern const Words stages_words;

typedef struct Format {
    const char *key;
    int id; // the hash of its key, by which a stored fight names it
    const char *name;
    const char *about;
    int team_max;  // how many are shown
    int party_max; // how many of those are picked to fight
    int level;
    int rarities_max;
    bool allows_repeats;
    bool is_dealt; // nobody brings a team
    Stages stages;
    TypeSet types; // a species needs one of them
    SpeciesSet banned;
} Format;

// One creature of a team. A refusal calls it by `name`.
typedef struct TeamMember {
    const Species *species;
    const char *name;
} TeamMember;

// Whether the species could be in some team.
bool format_allows(const Format *format, const Species *species);

// The problem names the first creature that breaks a rule.
bool format_check_team(const Format *format, const TeamMember members[], int count, Problem *problem);

// For at most TEAM_SPECIES_MAX numbers.
SpeciesList species_list_of(const int numbers[], int count);
bool species_list_has(const SpeciesList *list, int number);
