#include "server/io/upkeep.h"

#include "common/base/text.h"
#include "server/io/chores.h"
#include "server/io/configure.h"

void upkeep_publish_address(Host *host) {
    server_set_address(host->server, port_join_address(&host->port, &host->settings).text);
}

bool upkeep_open_port(Host *host, const char *address, Problem *problem) {
    return port_load_identity(&host->port, host->options, &host->settings, problem) &&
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

// All or nothing: after a mistake the old settings and certificate stay.
static bool reload(Host *host, Problem *problem) {
    Settings fresh;
    if (configure(host->options, &fresh, problem) != EXIT_OK ||
        (host->port.listener && !port_load_identity(&host->port, host->options, &fresh, problem))) {
        return FAIL(problem, "Nothing was reloaded. %s", problem->text);
    }
    if (!text_equal(fresh.listen, host->settings.listen) || !text_equal(fresh.socket, host->settings.socket)) {
        server_log(host->server, "server.listen and server.socket change only at a restart.", now_of(host));
    }
    host->settings = fresh;
    server_reconfigure(host->server, &fresh, now_of(host));
    upkeep_publish_address(host);
    return true;
}

bool upkeep_run_errand(Host *host) {
    Errand *errand = server_take_errand(host->server);
    if (!errand) {
        return false;
    }
    switch (errand->kind) {
    case ERRAND_OPEN: errand->succeeded = open_to_friends(host, &errand->problem); break;
    case ERRAND_CLOSE: errand->succeeded = close_to_friends(host, &errand->problem); break;
    case ERRAND_RELOAD: errand->succeeded = reload(host, &errand->problem); break;
    }
    upkeep_publish_address(host);
    server_finish_errand(host->server, errand, now_of(host));
    return true;
}

void upkeep_on_hang_up(uv_signal_t *signal, int number) {
    (void)number;
    Host *host = signal->loop->data;
    Problem problem;
    server_log(host->server, reload(host, &problem) ? "Reloaded the settings." : problem.text, now_of(host));
}

void upkeep_write_metrics(Host *host) {
    Problem problem;
    bool is_written = write_metrics_file(host->server, host->options, &host->settings, &problem);
    if (!is_written && !host->metrics_are_failing) {
        server_log(host->server, problem.text, now_of(host));
    }
    host->metrics_are_failing = !is_written;
}

void upkeep_on_chores(uv_timer_t *timer) {
    Host *host = timer->loop->data;
    upkeep_write_metrics(host);
    start_scheduled_backup(host->options, &host->settings);
}
