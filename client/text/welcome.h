// The host's welcome and house rules.
#pragma once

#define TEXT_HOUSE_RULES "House rules"
#define TEXT_WELCOME_AND_HOUSE_RULES "Welcome and house rules"
#define TEXT_WELCOME_TO_SERVER "Welcome to %s"
#define TEXT_FROM_THE_HOST "from the host"
#define TEXT_THE_HOST_WRITES "The host of %s writes:"
#define TEXT_PINNED "From the host: %s"
#define TEXT_MORE_BELOW " ↓ more "

#define HELP_WELCOME \
    "What this server's host has put up for everyone. It is shown when you first come and whenever it changes, and " \
    "you can read it again from the game menu."
