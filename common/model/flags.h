// Story progress: flags that a trainer has or lacks, and conditions on them. A flag is kept as a hash of its name,
// so that saved games outlive any adding or reordering of content.
#pragma once

#include <stdbool.h>

enum { FLAGS_MAX = 512, CONDITION_TERMS_MAX = 4 };

typedef int FlagId; // 0 is no flag

typedef struct Flag {
    FlagId id;
    const char *name; // belongs to the content
} Flag;

// It owns its ids, because a full-sized array would be most of a new player's memory. A zeroed FlagSet is empty.
typedef struct FlagSet {
    FlagId *ids; // ascending
    int count;
} FlagSet;

// With no terms it always holds.
typedef struct Condition {
    Flag flags[CONDITION_TERMS_MAX];
    bool must_lack[CONDITION_TERMS_MAX];
    int count;
} Condition;

// Above 0. It is stored, so it must never change.
int name_hash(const char *name);

bool flags_have(const FlagSet *set, FlagId id);

// False if it was there already, or the set is full.
bool flags_add(FlagSet *set, FlagId id);
FlagSet flags_copy(const FlagSet *set);
void flags_free(FlagSet *set);
bool condition_holds(const Condition *condition, const FlagSet *set);
