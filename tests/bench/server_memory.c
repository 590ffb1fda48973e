// What an idle server holds. A login at the default password cost takes much more, and must give it back.
#include "tests/bench/bench.h"

void bench_server_memory(const Plan *plan) {
    (void)plan;
    report_heading("An idle server");
    TestServer *server = server_on_disk();
    server->is_bare = true;
    test_server_start(server, NULL);
    report("server resident, idle and fresh", resident_mib(server->pid), "MiB", AT_MOST(17));
    hang_up(join(server, "Ana"));
    hang_up(log_in(server, "Ana"));
    admin(server, "status"); // answered after the hang-up has been seen
    report("server resident, idle after a login", resident_mib(server->pid), "MiB", AT_MOST(17));
    test_server_free(server);
}
