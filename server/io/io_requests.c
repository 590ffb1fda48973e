#include "server/io/io_requests.h"

#include "common/base/lines.h"
#include "common/base/text.h"
#include "server/folder/welcome_file.h"
#include "server/io/folder_repair.h"
#include "server/io/inspect.h"
#include "server/io/maintenance.h"
#include "server/io/scheduled_backups.h"
#include "server/store/postgres/postgres_store.h"

#include <unistd.h>

void io_requests_publish_address(Host *host) {
    AddressText join = port_join_address(&host->port, &host->settings);
    runtime_set_address(host->runtime, join.text);
    if (host->store->lease.id != 0) {
        join.text[strcspn(join.text, "#")] = '\0';
        postgres_store_set_address(host->store, join.text);
    }
}

// Loading makes a key where there is none, which is right only for a folder that never had one.
static bool load_identity(Host *host, const Settings *settings, Problem *problem) {
    const char *data = host->options->data.text;
    return inventory_check(data, inventory_read(data), settings, problem) &&
           inspect_identity_files(host->options, settings, problem) &&
           port_load_identity(&host->port, host->options, settings, problem);
}

bool io_requests_open_port(Host *host, const char *address, Problem *problem) {
    return load_identity(host, &host->settings, problem) &&
           port_open(&host->port, &host->loop, address, host->on_connection, problem);
}

static bool open_to_friends(Host *host, Problem *problem) {
    const char *chosen = host->settings.open_on;
    if (host->port.listener) {
        return true;
    }
    host->was_opened_by_call = true;
    return chosen[0] != '\0' ? io_requests_open_port(host, chosen, problem)
                             : io_requests_open_port(host, EVERY_INTERFACE, problem) ||
                                   io_requests_open_port(host, EVERY_INTERFACE ":0", problem);
}

static bool close_to_friends(Host *host, Problem *problem) {
    if (host->port.listener && !host->was_opened_by_call) {
        return FAIL(problem, "This server was started with its port open, so only stopping it closes that.");
    }
    port_close(&host->port);
    return true;
}

static void log_warnings(Host *host, Bytes lines) {
    while (lines.length > 0) {
        Bytes bytes = lines_take(&lines);
        host_log(host, "%.*s", (int)bytes.length, (const char *)bytes.data);
    }
}

static bool configure_again(const Host *host, Configuration *fresh, Problem *problem) {
    if (configure(host->options, fresh, problem) != EXIT_OK) {
        return false;
    }
    if (!text_equal(fresh->settings.store_url, host->settings.store_url)) {
        buffer_print_line(&fresh->warnings, "store.url changes only at a restart.");
        text_copy(fresh->settings.store_url, sizeof fresh->settings.store_url, host->settings.store_url);
    }
    return true;
}

// All or nothing: after a mistake the old settings, welcome and certificate stay.
static bool reload(Host *host, Problem *problem) {
    Configuration fresh;
    WelcomeText welcome;
    folder_repair(host);
    if (!configure_again(host, &fresh, problem) || !welcome_file_read(host->options->data.text, &welcome, problem) ||
        (host->port.listener && !load_identity(host, &fresh.settings, problem))) {
        configuration_free(&fresh);
        return FAIL(problem, "Nothing was reloaded. %s", problem->text);
    }
    log_warnings(host, buffer_bytes(&fresh.warnings));
    if (!text_equal(fresh.settings.listen, host->settings.listen) ||
        !text_equal(fresh.settings.socket, host->settings.socket)) {
        host_log(host, "server.listen and server.socket change only at a restart.");
    }
    if (!text_equal(fresh.settings.metrics_file, host->settings.metrics_file)) {
        unlink(configure_path(host->options, host->settings.metrics_file).text); // or it would be exported for ever
    }
    configuration_free(host->configuration);
    *host->configuration = fresh;
    host->settings = fresh.settings;
    runtime_reconfigure(host->runtime, &host->settings, now_of(host));
    welcome_set(host->runtime, &welcome);
    io_requests_publish_address(host);
    scheduled_backups_retry_now(host); // the host may just have fixed what made them fail
    maintenance_run(host);
    return true;
}

bool io_requests_run_next(Host *host) {
    IoRequest *request = runtime_take_io_request(host->runtime);
    if (!request) {
        return false;
    }
    switch (request->kind) {
    case IO_OPEN:
        folder_repair(host);
        request->succeeded = open_to_friends(host, &request->problem);
        folder_repair(host); // it may have made the key
        break;
    case IO_CLOSE: request->succeeded = close_to_friends(host, &request->problem); break;
    case IO_RELOAD:
        request->succeeded = reload(host, &request->problem);
        request->warning = port_warning(&host->port);
        break;
    }
    io_requests_publish_address(host);
    runtime_finish_io_request(host->runtime, request, now_of(host));
    return true;
}

void io_requests_on_sighup(uv_signal_t *signal, int number) {
    (void)number;
    Host *host = signal->loop->data;
    Problem problem;
    runtime_log(host->runtime, reload(host, &problem) ? "Reloaded the settings." : problem.text, now_of(host));
}
