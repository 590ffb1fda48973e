// A data folder whose game is a world in PostgreSQL. WORLD_FILE says which world, and which server the folder last
// was. The folder's KEY_FILE is only a copy of the world's key.
#pragma once

#include "proto/net/paths.h"
#include "server/settings/settings.h"
#include "server/store/postgres/postgres_store.h"

enum { KEY_BYTES_MAX = 64 * 1024 };

bool folder_has_world(const char *data);

// Joins the world of store.url, and gives the folder its key. The caller holds the folder's lock. NULL on failure.
// `if_not_alone` is as in Joining.
Store *world_folder_join(const char *data, const Settings *settings, const Content *content, const char *if_not_alone,
                         Problem *problem);

// Zero for a folder that has no world.
Membership world_folder_recall(const char *data);
bool world_folder_note(const char *data, Membership membership, Problem *problem);

// Makes that the folder's key. Any other is moved into `kept`, as in restore.h.
bool world_folder_keep_key(const char *data, Bytes key, Path *kept, Problem *problem);

// Makes the folder's key the world's, and first makes one if the folder has none.
bool world_folder_give_key(const char *data, Store *store, Problem *problem);
