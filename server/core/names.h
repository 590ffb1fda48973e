// Account names: reading one as typed, and the rules for a new one. A zeroed Names is ready; it loads ICU's tables when
// first used.
#pragma once

#include "server/store/records.h"

typedef struct Names {
    struct USpoofChecker *checker;
} Names;

bool names_read(const char *typed, AccountName *name, Problem *problem);

// Whether two names differ at most by case, accents and spacing. Names that only look alike, as Ali and All do, are
// not.
bool names_spell_alike(const char *first, const char *second);

// How to find the account that a name means. Among namesakes that is the one whose spelling is nearest.
Lookup names_lookup(const Door *door, const AccountName *name);
void names_forget_namesake(Door *door, PlayerId id);

// A key cannot catch every mixture of look-alike alphabets, so a new name must keep to one script, or to a customary
// mixture such as Japanese with Latin. Nor may it hold what could pass for the end of a name.
bool names_allow_new(Names *names, const AccountName *name, Problem *problem);

// Whether it could pass for the game or those who run it, whatever punctuation or number it is dressed in.
bool names_is_reserved(const AccountName *name);
void names_free(Names *names);
