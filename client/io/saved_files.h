// Replays and exported trainers on the player's disk.
#pragma once

#include "client/model/client.h"

bool replay_file_open(Client *client, const char *path, Problem *problem);

// Saves whatever the player has asked to, never over another file, and tells the model how that went.
void saved_files_serve(Client *client);
