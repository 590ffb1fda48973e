// A team as one line that players pass round, such as "Hearthside: Kilnarch, Tapestram, Amphocrane".
#pragma once

#include "common/content/content.h"

enum { TEAM_TEXT_BYTES_MAX = 1024 };

// The name and its colon may be left out, which gives an empty name. Species are given by name or number. Case, accents
// and punctuation make no difference, and nor do spaces and line ends, even within a species' name or where none parts
// two names.
bool team_text_read(const Content *content, const char *text, char name[static NAME_SIZE], SpeciesList *team,
                    Problem *problem);

void team_text_write(const Content *content, const char *name, const SpeciesList *team,
                     char text[static TEAM_TEXT_BYTES_MAX + 1]);
