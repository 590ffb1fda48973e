// Starts a running server's backups and checks of the database, and tells the runtime how they went.
#pragma once

#include "server/io/host_state.h"
#include "server/store/sqlite/store_files.h"

// Call once the sockets are open. A database that is still unchecked is checked on the backup thread.
void scheduled_backups_start(Host *host, Integrity integrity);
void scheduled_backups_run_if_due(Host *host);

// If the last backup failed, makes the next one due at once.
void scheduled_backups_retry_now(Host *host);

// Looks again for the newest backup, since another process may have made one, and tells the runtime.
void scheduled_backups_update_health(Host *host);
