#include "common/model/flags.h"

#include <stdint.h>
#include <string.h>

#include "common/base/memory.h"

// FNV-1a.
int name_hash(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name != '\0'; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return hash > 1 ? (int)(hash >> 1U) : 1;
}

// Where the id is, or where it would go.
static int position_of(const FlagSet *set, FlagId id) {
    int low = 0;
    int high = set->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (set->ids[middle] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool flags_have(const FlagSet *set, FlagId id) {
    int at = position_of(set, id);
    return at < set->count && set->ids[at] == id;
}

bool flags_add(FlagSet *set, FlagId id) {
    if (flags_have(set, id) || set->count == FLAGS_MAX) {
        return false;
    }
    int at = position_of(set, id);
    set->ids = memory_resize(set->ids, (size_t)set->count + 1, sizeof id);
    memmove(&set->ids[at + 1], &set->ids[at], (size_t)(set->count++ - at) * sizeof id);
    set->ids[at] = id;
    return true;
}

FlagSet flags_copy(const FlagSet *set) {
    return (FlagSet){memory_copy(set->ids, set->count, sizeof *set->ids), set->count};
}

void flags_free(FlagSet *set) {
    free(set->ids);
    *set = (FlagSet){0};
}

bool condition_holds(const Condition *condition, const FlagSet *set) {
    for (int i = 0; i < condition->count; i++) {
        if (flags_have(set, condition->flags[i].id) == condition->must_lack[i]) {
            return false;
        }
    }
    return true;
}
