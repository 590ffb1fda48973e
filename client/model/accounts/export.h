// Exporting the player's trainer: it is fetched from the server, and the I/O layer writes it to a file.
#pragma once

#include "client/model/client.h"
#include "client/model/file_name.h"

void export_begin(Client *client);

// For the I/O layer: once the trainer has arrived, hands over the file's contents and gives a name for it. It reports
// back with the file's path, or with NULL and why.
bool export_take_save(Client *client, Buffer *contents, char name[static FILE_NAME_SIZE]);
void export_on_saved(Client *client, const char *path, const Problem *problem);
