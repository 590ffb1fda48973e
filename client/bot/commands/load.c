#include "client/bot/commands/commands.h"

#include "client/bot/load/run.h"
#include "client/session/net/loop_tools.h"
#include "common/base/memory.h"
#include "proto/net/dial.h"

#include <inttypes.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

// Of a name's addresses the crowd dials the one that answers first, so what is judged here is what is loaded.
static bool find_server(LoadSetup *setup, const Address *address, Problem *problem) {
    bool allows_remote = setup->plan->allows_remote;
    DialScope scope = allows_remote && !setup->is_plain ? DIAL_ANYWHERE : DIAL_LOOPBACK_ONLY;
    int fd = dial_and_wait(address, scope, LOAD_SILENCE_S * 1000);
    if (fd == DIAL_NOT_LOOPBACK && !allows_remote) {
        return FAIL(problem, "%s is not a loopback address. If that server is yours to load, give --allow-remote.",
                    address->host);
    }
    int error = fd;
    if (fd >= 0) {
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        Address *found = &setup->servers[setup->server_count++];
        bool is_named =
            getpeername(fd, (struct sockaddr *)&peer, &size) == 0 &&
            getnameinfo((struct sockaddr *)&peer, size, found->host, HOST_SIZE, NULL, 0, NI_NUMERICHOST) == 0;
        found->port = address->port;
        error = is_named ? 0 : UV_ENOTCONN;
        close(fd);
    }
    if (error != 0) {
        dial_explain(error, address_text(address).text, problem);
    }
    return error == 0;
}

static bool claim_descriptors(int players, Problem *problem) {
    enum { SPARE = 32 };
    struct rlimit limit = {0};
    int needed = players + SPARE;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur >= (rlim_t)needed) {
        return true;
    }
    limit.rlim_cur = (rlim_t)needed;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           FAIL(problem, "%d players need %d open files, but the hard limit (ulimit -Hn) is %llu.", players, needed,
                (unsigned long long)limit.rlim_max);
}

bool command_load(const BotOptions *options, Problem *problem) {
    const Target *target = &options->target;
    LoadSetup load = {
        .plan = &options->load, .address = &target->address, .is_plain = target->is_plain, .rng = options->rng};
    uv_loop_t loop;
    if (!claim_descriptors(load.plan->players, problem) || !find_server(&load, &target->address, problem)) {
        return false;
    }
    for (int i = 0; i < options->other_server_count; i++) {
        if (!find_server(&load, &options->other_servers[i], problem)) {
            return false;
        }
    }
    if (!loop_open(&loop, problem)) {
        return false;
    }
    LoadReport *report = NEW(LoadReport);
    bool has_measured = load_run(&loop, &load, report, problem);
    loop_wind_up(&loop);
    if (has_measured) {
        (load.plan->prints_json ? report_print_json : report_print_table)(report);
        (void)fflush(stdout);
        problem_set(problem, "Errors in all: %" PRId64 ".", report->errors);
    }
    report_print_faults(report);
    bool is_clean = has_measured && report->errors == 0;
    free(report);
    return is_clean;
}
