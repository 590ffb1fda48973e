// Account names, as they are typed to find a player.
#pragma once

#include "server/runtime/loading.h"

enum { FOLDED_NAME_SIZE = 1024 }; // some characters fold to many

bool names_read(const char *typed, AccountName *name, Problem *problem);

// The name with only its letters and digits; and the name folded. Both leave out a bot's mark. No key is set.
AccountName names_letters_and_digits(const char *text);
void names_fold_without_spaces(char out[static FOLDED_NAME_SIZE], const char *name);

// Whether two names differ at most by case, accents, spacing and a bot's mark. Names that only look alike, as Ali and
// All do, are not.
bool names_spell_alike(const char *first, const char *second);

// Namesakes are accounts whose names got the same key when the keys were made afresh (see store/name_key.h). The names
// of all of them are kept in memory.
void names_start(Runtime *runtime, StoreReader *reader);
void names_forget_namesake(Runtime *runtime, PlayerId id);
void names_free(Runtime *runtime);

// How to find the account that a name means. Among namesakes that is the one whose spelling is nearest.
Lookup names_lookup(const Runtime *runtime, const AccountName *name);
