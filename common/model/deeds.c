#include "common/model/deeds.h"

#include <assert.h>
#include <string.h>

static_assert((int)DEED_COUNT <= (int)DEEDS_MAX, "a DeedSet has a bit for each");

static const char *const keys[DEED_COUNT] = {
    "none",
#define DEED(key, subject, title, task) #key,
#include "common/model/deeds.def"
#undef DEED
};
const Words deed_words = {keys, DEED_COUNT};

const DeedFacts *deed_facts(Deed deed) {
    static const DeedFacts rows[DEED_COUNT] = {
#define DEED(key, subject, title, task) [DEED_##key] = {ABOUT_##subject, title, task},
#include "common/model/deeds.def"
#undef DEED
    };
    return &rows[deed];
}

const char *deed_subject_name(DeedSubject subject) {
    static const char *const names[DEED_SUBJECT_COUNT] = {
        [ABOUT_CATCHING] = "Catching",   [ABOUT_BESTIARY] = "Bestiary", [ABOUT_BATTLES] = "Battles",
        [ABOUT_IN_PERSON] = "In person", [ABOUT_VALLEY] = "The valley", [ABOUT_EXPEDITIONS] = "Expeditions",
        [ABOUT_OTHERS] = "With others"};
    return names[subject];
}

Deed deed_with_key(const char *key) {
    int found = key ? words_find(&deed_words, key, strlen(key)) : WORD_UNKNOWN;
    return found == WORD_UNKNOWN ? DEED_NONE : (Deed)found;
}

void deed_set_add(DeedSet *set, Deed deed) {
    set->bits[deed / 8] |= (uint8_t)(1U << (deed % 8));
}

bool deed_set_has(const DeedSet *set, Deed deed) {
    return deed != DEED_NONE && (set->bits[deed / 8] & 1U << (deed % 8)) != 0;
}

int deed_set_count(const DeedSet *set) {
    int count = 0;
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        count += deed_set_has(set, deed);
    }
    return count;
}
