// Chat: hearing it, and speaking.
#pragma once

#include "client/model/social/chat.h"
#include "client/plain/state.h"

void tell_chat_line(Plain *plain, const HeardLine *line);

// The text may be a /w or an /r.
void speak(Plain *plain, Channel channel, const char *text);
