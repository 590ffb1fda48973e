#include "client/bot/commands/commands.h"

#include "client/bot/load/run.h"
#include "client/io/loop_tools.h"
#include "common/base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>

// The address is looked up once, so what is judged is what is dialled. A name with both kinds gives its IPv4 one.
static bool resolve(const Address *address, struct sockaddr_storage *resolved, Problem *problem) {
    char port[8];
    struct addrinfo *found = NULL;
    text_format(port, sizeof port, "%d", address->port);
    if (getaddrinfo(address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) != 0) {
        return FAIL(problem, "The host name %s is not known.", address->host);
    }
    for (const struct addrinfo *next = found; next && resolved->ss_family != AF_INET; next = next->ai_next) {
        memcpy(resolved, next->ai_addr, next->ai_addrlen);
    }
    freeaddrinfo(found);
    return true;
}

static bool check_consent(const LoadOrders *orders, Problem *problem) {
    char ip[INET6_ADDRSTRLEN] = "";
    uv_ip_name((const struct sockaddr *)&orders->socket_address, ip, sizeof ip);
    if (text_equal(ip, "::1") || strncmp(ip, "127.", strlen("127.")) == 0) {
        return true;
    }
    if (!orders->plan->allows_remote) {
        return FAIL(problem, "%s is not a loopback address. If that server is yours to load, give --allow-remote.", ip);
    }
    return !orders->is_plain || FAIL(problem, "Only loopback may be joined without TLS.");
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

bool command_load(const Orders *orders, Problem *problem) {
    const Target *target = &orders->target;
    LoadOrders load = {
        .plan = &orders->load, .address = &target->address, .is_plain = target->is_plain, .rng = orders->rng};
    uv_loop_t loop;
    if (!resolve(load.address, &load.socket_address, problem) || !check_consent(&load, problem) ||
        !claim_descriptors(load.plan->players, problem)) {
        return false;
    }
    if (uv_loop_init(&loop) != 0) {
        return FAIL(problem, "Cannot start the event loop.");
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
