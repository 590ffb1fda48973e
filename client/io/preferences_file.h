// Reads $XDG_CONFIG_HOME/lanternwild/preferences.ini, or its default under $HOME.
#pragma once

#include "client/model/client.h"
#include "client/ui/preferences.h"

// Gives the defaults without a file, and to a client that keeps none. A mistake becomes a toast.
Preferences preferences_file_read(Client *client);
