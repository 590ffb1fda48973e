// The seventeen types, the three statuses, and the chart that relates them. The chart's values come from content.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum Type {
    TYPE_WATER,
    TYPE_POISON,
    TYPE_PLANT,
    TYPE_FIRE,
    TYPE_FLYING,
    TYPE_NORMAL,
    TYPE_BUG,
    TYPE_ELECTRIC,
    TYPE_GROUND,
    TYPE_FAIRY,
    TYPE_FIGHTING,
    TYPE_PSYCHIC,
    TYPE_ROCK,
    TYPE_METAL,
    TYPE_ICE,
    TYPE_GHOST,
    TYPE_DRAGON,
    TYPE_COUNT
} Type;
extern const Words type_words;

typedef enum Status { STATUS_NONE, STATUS_BURN, STATUS_CONFUSION, STATUS_PARALYSIS, STATUS_COUNT } Status;
extern const Words status_words;

typedef uint32_t TypeSet;

typedef struct TypeChart {
    TypeSet beaten_by[TYPE_COUNT];
    Status inflicts[TYPE_COUNT];
} TypeChart;

static inline TypeSet type_set_of(Type type) {
    return 1U << (unsigned)type;
}

static inline bool type_set_has(TypeSet set, Type type) {
    return (set & type_set_of(type)) != 0;
}

// Lists the set's members in the enum's order, and returns how many there are.
int type_set_list(TypeSet set, Type out[static TYPE_COUNT]);
