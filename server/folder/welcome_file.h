// The host's welcome and house rules, in WELCOME_FILE.
#pragma once

#include "server/welcome/welcome.h"

// Without the file, the text is empty.
bool welcome_file_read(const char *data, WelcomeText *welcome, Problem *problem);
