// How to come to each method at its worst. A script is a list of calls by a fresh cast, of which some are tried.
//
// A method that no script tries is tried with empty params by the abuser. If that is refused the benchmark fails, and
// the method needs a line in scripts.c.
#pragma once

#include "tests/harness/outsider.h"

// The largest that the computer fills.
#define LARGE_CUP "{'name':'Cup','system':'swiss','is_double':true,'places':32,'fill':true}"

typedef enum Actor {
    ABUSER, // a moderator near the story's end, with a full collection and all but one friend's place filled
    SECOND, // these two are ordinary players, and the third is offline until a call of their own
    THIRD,
    STRANGER, // has said hello
    LOCAL,    // the same, on the Unix socket
    HOST,
    ACTOR_COUNT,
} Actor;

enum { CAST_PLAYERS = THIRD + 1 };

// Where the cast's players begin. `$way` is the direction of what they stand by, `$back` its opposite, and
// `$offer` the number of the fight.
typedef enum Site { AT_START, BY_EXIT, BY_SELLER, BY_GREAT_MONSTER, IN_WILDS, SITE_COUNT } Site;

// In params, `$name` or `$name.path` stands for a value that was kept earlier. These are there from the start:
//
//   $abuser, $second, $third   the players' names, and $unused one that nobody has
//   $token                     the abuser's
//   $veteran                   an offline player with a full collection, who is in every replay
//   $replay                    the id of a long fight
//   $first_region, $far_map    the keys of the two ends of the valley
typedef struct Cue {
    const char *method; // NULL for a cue that only prepares
    const char *params;
    const char *kept_as;       // names the result
    const char *second_params; // see flood.h
    const char *worst;         // tells it from other tries of its method
    json_t *(*prepare)(Outsider *actor);
    Actor actor;
    bool is_tried;
} Cue;

enum { CUES_MAX = 24 };

typedef struct Script {
    Site site;
    Cue cues[CUES_MAX]; // up to the first that is empty
} Script;

extern const Script scripts[];
extern const int script_count;
