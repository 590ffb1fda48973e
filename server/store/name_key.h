// The key under which an account's name is stored. Names that could pass for one another, by case, accents, spacing,
// invisible characters, look-alike letters or a bot's mark, have the same key.
//
// Keys depend on the tables of ICU and utf8proc, which change between versions, so the store makes them all afresh when
// the recipe, which names those versions, differs from the stored one. Accounts whose keys then clash become namesakes:
// each is stored under a space and its id, which no name's key can be.
#pragma once

#include "common/base/limits.h"

enum { NAME_KEY_SIZE = 128 };

typedef struct AccountName {
    char text[NAME_SIZE];
    char key[NAME_KEY_SIZE];
} AccountName;

typedef struct NameRecipe {
    char text[NAME_SIZE];
} NameRecipe;

NameRecipe name_key_recipe(void);

// Sets the key from the text. It is empty if the text has nothing to see.
void name_key_make(AccountName *name);
