// Replays on the player's disk.
#pragma once

#include "client/model/client.h"

bool replay_file_open(Client *client, const char *path, Problem *problem);

// Saves the open replay if the player has asked to, never over another file, and tells the model how that went.
void replay_file_serve(Client *client);
