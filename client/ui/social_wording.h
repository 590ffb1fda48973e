// The labels and sentences about other players.
#pragma once

#include "client/model/social.h"
#include "client/ui/wording.h"

// What stands before a player's name in chat.
const char *line_label(LineKind kind);
const char *relation_label(Relation relation);
Sentence word_presence(const PresenceView *player);
Sentence word_audience(const Chat *chat);
Sentence word_date(int64_t unix_s);
