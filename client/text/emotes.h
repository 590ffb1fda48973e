// Emotes.
#pragma once

#include "proto/messages.h"

#define TEXT_EMOTES "Emotes"
#define TEXT_EMOTE_ROW "%-3s  /%s"
#define TEXT_HOW_TO_EMOTE "The emotes are /wave, /cheer, /laugh, /thank, /ponder and /sigh."

#define LEGEND_EMOTE "emote"

typedef struct EmoteWords {
    const char *sign; // in ASCII, and at most three columns
    const char *deed; // follows a name
} EmoteWords;

EmoteWords emote_wording(Emote emote);
