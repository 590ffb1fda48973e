// What a team fears and what it beats, and whether a format would take it. All of it is worked out from team.species.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

// By type, how many of the team are weak to it, and how many have an attack that beats it.
typedef struct Coverage {
    int weak[TYPE_COUNT];
    int strong[TYPE_COUNT];
    int size;
} Coverage;

// NULL if the server did not list it.
const CandidateView *candidate_of(const Candidates *candidates, int number);

Coverage coverage_of(const Candidates *candidates, const SpeciesList *team);

// Its worst weakness and its gaps. Unless `is_whole`, many types are only counted, so that it fits a line.
Sentence word_coverage(const Coverage *coverage, bool is_whole);

// Why the format would refuse the team, or nothing. The server has the last word.
Sentence word_team_fault(const Candidates *candidates, const FormatView *format, const SpeciesList *team);
