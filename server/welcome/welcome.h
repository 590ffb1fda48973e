// The host's welcome and house rules, which the I/O layer reads from a file, and the announcement that stays up.
#pragma once

#include "server/features.h"

typedef struct WelcomeText {
    char text[WELCOME_BYTES_MAX + 1]; // empty for none
} WelcomeText;

// Makes a file's contents fit to send, however it was saved: without a byte order mark or blank lines at either end,
// and with tabs as spaces. Anything else that is not plain UTF-8 is refused, in a sentence that names the line.
bool welcome_parse(Bytes file, WelcomeText *welcome, Problem *problem);

// If the text has changed, it tells those who are online.
void welcome_set(Runtime *runtime, const WelcomeText *welcome);
