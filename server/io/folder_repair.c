#include "server/io/folder_repair.h"

#include "server/backup/inventory.h"
#include "server/backup/world_folder.h"
#include "server/folder/files.h"

// Keeps a copy of the key while its file is there, and writes the copy back once it is not.
static bool repair_key(Host *host, Problem *problem) {
    Path path = path_join(host->options->data.text, KEY_FILE);
    if (host->settings.tls_key[0] != '\0') {
        buffer_free(&host->key);
        return true;
    }
    if (path_exists(path.text)) {
        buffer_free(&host->key);
        if (!file_read(path.text, KEY_BYTES_MAX, &host->key, &(Problem){""})) {
            buffer_free(&host->key);
        }
        return true;
    }
    if (host->key.length == 0) {
        return true;
    }
    if (!file_replace(path.text, buffer_bytes(&host->key), problem) || !path_sync(path.text, problem)) {
        return false;
    }
    host_log(host, "%s had been removed, and was put back. To change the key, use new-key.", path.text);
    return true;
}

static bool repair_socket(Host *host, UnixListener *socket, Problem *problem) {
    if (!unix_listener_is_lost(socket)) {
        return true;
    }
    if (!unix_listener_open(socket, &host->loop, socket->path.text, socket->is_shared, host->on_connection, problem)) {
        return false;
    }
    host_log(host, "%s had been removed, and was made again.", socket->path.text);
    return true;
}

void folder_repair(Host *host) {
    if (!host_has_its_folder(host)) {
        return;
    }
    const char *data = host->options->data.text;
    Problem problem;
    bool is_repaired = repair_key(host, &problem);
    for (int i = 0; i < SOCKET_COUNT; i++) {
        is_repaired = repair_socket(host, &host->sockets[i], &problem) && is_repaired;
    }
    if (host->store->lease.id != 0) {
        is_repaired = world_folder_note(data, postgres_store_membership(host->store), &problem) && is_repaired;
    }
    is_repaired = inventory_write(data, inventory_read(data), &problem) && is_repaired;
    is_repaired = configure_record(host->options, host->configuration, &problem) && is_repaired;
    if (!is_repaired && !host->repair_is_failing) {
        host_log(host, "%s", problem.text);
    }
    host->repair_is_failing = !is_repaired;
}
