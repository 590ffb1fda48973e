// Account names. Two names that could pass for one another, by case, accents, spacing, invisible characters or
// look-alike letters, have the same key. A zeroed Names is ready; it loads ICU's tables when first used.
#pragma once

#include "server/store/records.h"

typedef struct Names {
    struct USpoofChecker *checker;
} Names;

typedef struct AccountName {
    char text[NAME_SIZE];
    char key[NAME_KEY_SIZE];
} AccountName;

bool names_read(Names *names, const char *typed, AccountName *name, Problem *problem);

// A key cannot catch every mixture of look-alike alphabets, so a new name must keep to one script, or to a customary
// mixture such as Japanese with Latin. Nor may it hold what could pass for the end of a name.
bool names_allow_new(Names *names, const AccountName *name, Problem *problem);
// Whether it could pass for the game itself, whatever punctuation it is dressed in.
bool names_is_reserved(Names *names, const AccountName *name);
void names_free(Names *names);
