// A data folder whose game is a world in PostgreSQL. WORLD_FILE says which world, and which server the folder last
// was. The folder's KEY_FILE is only a copy of the world's key.
#pragma once

#include "server/settings/settings.h"
#include "server/store/postgres/postgres_store.h"

// Joins the world of store.url, and gives the folder its key. The caller holds the folder's lock. NULL on failure.
Store *shared_world_join(const char *data, const Settings *settings, const Content *content, Problem *problem);

// Zero for a folder that has no world.
Membership shared_world_recall(const char *data);
bool shared_world_note(const char *data, Membership membership, Problem *problem);
