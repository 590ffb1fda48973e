// The rules for a new account's name.
#pragma once

#include "common/base/problem.h"
#include "server/store/name_key.h"

// A key cannot catch every mixture of look-alike alphabets, so a new name must keep to one script, or to a customary
// mixture such as Japanese with Latin. Nor may it hold what could pass for the end of a name.
bool names_allow_new(const AccountName *name, Problem *problem);

// Whether it could pass for the game or those who run it, even with punctuation or a number added, or wears what
// looks like a moderator's mark.
bool names_is_reserved(const AccountName *name);
