// The address book on the player's disk: `servers` in the data home, private to its owner. Windows take turns to
// read, change and replace it whole. A damaged one is left as it is.
#pragma once

#include "client/model/client.h"

void book_file_list_recents(Client *client);

// Records what the link has learnt, and recalls a server that is about to be dialled. Call it before dialer_serve.
// False if the server could not be recorded, which need not stop play.
bool book_file_sync(Link *link, Recents *recents, Problem *problem);

// The same for the game, where a failure is a toast.
void book_file_serve(Client *client);
