// The table of admin commands, from which both their reading and their help come.
#pragma once

#include "server/cli/admin_words.h"

typedef struct Verb {
    const char *name;
    MethodId method; // unless its reader picks another
    WordsReader *read;
    unsigned flags; // the AdminFlags that it takes, besides --json
    bool works_stopped;
    const char *forms;   // what may follow the name, with a line for each way
    const char *summary; // for the list of commands
    const char *details; // whole lines of up to 79 columns; may be empty
} Verb;

// NULL, with a suggestion, if there is none. Letter case makes no difference.
const Verb *verb_find(const char *typed, Problem *problem);

// Each appends whole lines.
void verbs_describe_all(Buffer *out);
void verb_describe(const Verb *verb, Buffer *out);
