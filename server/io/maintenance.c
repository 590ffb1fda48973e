#include "server/io/maintenance.h"

#include "server/io/folder_repair.h"
#include "server/io/scheduled_backups.h"

void maintenance_run(Host *host) {
    folder_repair(host);
    scheduled_backups_update_health(host);
    host_write_metrics(host);
    scheduled_backups_run_if_due(host);
}
