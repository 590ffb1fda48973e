// Deeds: things that a trainer can do once, each of which gives a title to wear. deeds.def lists them.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    DEEDS_MAX = 128, // that any version may have
    TITLE_COLUMNS = 14,
    FAIR_LEVELS = 3, // in a fair battle, the foe's best creature is at most this far below the trainer's
};

typedef enum Deed {
    DEED_NONE,
#define DEED(key, subject, title, task) DEED_##key,
#include "common/model/deeds.def"
#undef DEED
    DEED_COUNT
} Deed;
extern const Words deed_words;

typedef enum DeedSubject {
    ABOUT_CATCHING,
    ABOUT_BESTIARY,
    ABOUT_BATTLES,
    ABOUT_IN_PERSON,
    ABOUT_VALLEY,
    ABOUT_EXPEDITIONS,
    ABOUT_OTHERS,
    DEED_SUBJECT_COUNT
} DeedSubject;

typedef struct DeedFacts {
    DeedSubject subject;
    const char *title;
    const char *task;
} DeedFacts;

typedef struct DeedSet {
    uint8_t bits[DEEDS_MAX / 8];
} DeedSet;

// DEED_NONE has no title.
const DeedFacts *deed_facts(Deed deed);
const char *deed_subject_name(DeedSubject subject);

// DEED_NONE if there is no such deed, or `key` is NULL.
Deed deed_with_key(const char *key);

void deed_set_add(DeedSet *set, Deed deed);
bool deed_set_has(const DeedSet *set, Deed deed);
int deed_set_count(const DeedSet *set);
