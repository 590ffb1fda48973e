#include "server/io/upkeep.h"

#include "common/base/lines.h"
#include "common/base/text.h"
#include "server/io/inspect.h"
#include "server/io/metrics_file.h"

#include <unistd.h>

void upkeep_publish_address(Host *host) {
    runtime_set_address(host->runtime, port_join_address(&host->port, &host->settings).text);
}

// Loading makes a key where there is none, which is right only for a folder that never had one.
static bool load_identity(Host *host, const Settings *settings, Problem *problem) {
    const char *data = host->options->data.text;
    return inventory_check(data, inventory_read(data), settings, problem) &&
           inspect_identity_files(host->options, settings, problem) &&
           port_load_identity(&host->port, host->options, settings, problem);
}

bool upkeep_open_port(Host *host, const char *address, Problem *problem) {
    return load_identity(host, &host->settings, problem) &&
           port_open(&host->port, &host->loop, address, host_on_connection, problem);
}

static bool open_to_friends(Host *host, Problem *problem) {
    const char *chosen = host->settings.open_on;
    if (host->port.listener) {
        return true;
    }
    host->was_opened_by_call = true;
    return chosen[0] != '\0' ? upkeep_open_port(host, chosen, problem)
                             : upkeep_open_port(host, EVERY_INTERFACE, problem) ||
                                   upkeep_open_port(host, EVERY_INTERFACE ":0", problem);
}

static bool close_to_friends(Host *host, Problem *problem) {
    if (host->port.listener && !host->was_opened_by_call) {
        return FAIL(problem, "This server was started with its port open, so only stopping it closes that.");
    }
    port_close(&host->port);
    return true;
}

static void do_chores(Host *host) {
    safekeeping_mend(host);
    safekeeping_report(host);
    upkeep_write_metrics(host);
    safekeeping_back_up_if_due(host);
}

static void log_warnings(Host *host, Bytes lines) {
    while (lines.length > 0) {
        Bytes bytes = lines_take(&lines);
        Problem line;
        problem_set(&line, "%.*s", (int)bytes.length, (const char *)bytes.data);
        runtime_log(host->runtime, line.text, now_of(host));
    }
}

// All or nothing: after a mistake the old settings and certificate stay.
static bool reload(Host *host, Problem *problem) {
    Configuration fresh;
    safekeeping_mend(host);
    if (configure(host->options, &fresh, problem) != EXIT_OK ||
        (host->port.listener && !load_identity(host, &fresh.settings, problem))) {
        configuration_free(&fresh);
        return FAIL(problem, "Nothing was reloaded. %s", problem->text);
    }
    log_warnings(host, buffer_bytes(&fresh.warnings));
    if (!text_equal(fresh.settings.listen, host->settings.listen) ||
        !text_equal(fresh.settings.socket, host->settings.socket)) {
        runtime_log(host->runtime, "server.listen and server.socket change only at a restart.", now_of(host));
    }
    if (!text_equal(fresh.settings.metrics_file, host->settings.metrics_file)) {
        unlink(configure_path(host->options, host->settings.metrics_file).text); // or it would be exported for ever
    }
    configuration_free(host->configuration);
    *host->configuration = fresh;
    host->settings = fresh.settings;
    runtime_reconfigure(host->runtime, &host->settings, now_of(host));
    upkeep_publish_address(host);
    if (host->schedule.retry_s != 0) {
        host->schedule.retry_s = clocks_now().steady_s; // the host may just have mended what made backups fail
    }
    do_chores(host);
    return true;
}

bool upkeep_run_io_request(Host *host) {
    IoRequest *request = runtime_take_io_request(host->runtime);
    if (!request) {
        return false;
    }
    switch (request->kind) {
    case IO_OPEN:
        safekeeping_mend(host);
        request->succeeded = open_to_friends(host, &request->problem);
        safekeeping_mend(host); // it may have made the key
        break;
    case IO_CLOSE: request->succeeded = close_to_friends(host, &request->problem); break;
    case IO_RELOAD: request->succeeded = reload(host, &request->problem); break;
    }
    upkeep_publish_address(host);
    runtime_finish_io_request(host->runtime, request, now_of(host));
    return true;
}

void upkeep_on_hang_up(uv_signal_t *signal, int number) {
    (void)number;
    Host *host = signal->loop->data;
    Problem problem;
    runtime_log(host->runtime, reload(host, &problem) ? "Reloaded the settings." : problem.text, now_of(host));
}

void upkeep_write_metrics(Host *host) {
    Problem problem;
    Path path = configure_path(host->options, host->settings.metrics_file);
    bool is_written = path.text[0] == '\0' || metrics_file_write(path.text, host->runtime, &problem);
    if (!is_written && !host->metrics_are_failing) {
        runtime_log(host->runtime, problem.text, now_of(host));
    }
    host->metrics_are_failing = !is_written;
}

void upkeep_write_last_metrics(const Host *host) {
    Path path = configure_path(host->options, host->settings.metrics_file);
    if (path.text[0] != '\0') {
        metrics_file_write(path.text, NULL, &(Problem){""});
    }
}

void upkeep_on_chores(uv_timer_t *timer) {
    do_chores(timer->loop->data);
}
