// Keeps a running server's data folder complete.
#pragma once

#include "server/io/host_state.h"

// Puts back a key or a socket that was removed, and brings the inventory and the recorded settings up to date.
void folder_repair(Host *host);
