// Several servers on PostgreSQL: what play costs them and the database, and how long a move and a server's loss take.
// The servers share one core. The database shares the other with the generator.
#include "tests/bench/bench.h"
#include "tests/bench/crowd.h"
#include "tests/harness/postgres.h"
#include "tests/harness/secure.h"

#include <signal.h>

enum { SERVERS_MOST = 4, BATTLERS = 1000, MIXED = 2000, STRANDED = 1000, LOSS_SERVERS = 3 };

#define BATTLES "--mix", "battle=100", "--think-ms", "0"

typedef struct World {
    TestPostgres *postgres; // NULL for one server on SQLite
    TestServer *servers[SERVERS_MOST];
    int count;
} World;

// In a schema of its own, so that no run inherits another's rows.
static World start_world(TestPostgres *postgres, int count) {
    World world = {.postgres = postgres, .count = count};
    TestWorld place = postgres ? test_postgres_new_world(postgres, NULL) : (TestWorld){0};
    for (int i = 0; i < count; i++) {
        world.servers[i] = server_on_disk();
        world.servers[i]->flags[0] = "--set";
        world.servers[i]->flags[1] = "backups.every_h=0";
        if (postgres) {
            test_server_set_world(world.servers[i], place.url);
        }
        start_pinned(world.servers[i]);
    }
    return world;
}

static void end_world(const World *world) {
    for (int i = 0; i < world->count; i++) {
        test_server_free(world->servers[i]);
    }
}

typedef struct Usage {
    double servers_us;
    double database_us;
    double log_bytes; // of PostgreSQL's write-ahead log
} Usage;

static Usage read_usage(const World *world) {
    Usage usage = {0};
    for (int i = 0; i < world->count; i++) {
        usage.servers_us += cpu_us(world->servers[i]->pid);
    }
    if (world->postgres) {
        usage.database_us = test_postgres_cpu_us(world->postgres);
        usage.log_bytes =
            strtod(test_postgres_ask(world->postgres, NULL, "SELECT pg_current_wal_lsn() - '0/0'").text, NULL);
    }
    return usage;
}

// What the world used within the window, for each of the report's `counter`.
static Usage measure_usage(const World *world, const Crowd *crowd, const char *counter, json_t **done) {
    crowd_await(crowd, "measuring");
    Usage before = read_usage(world);
    crowd_await(crowd, "measured");
    Usage after = read_usage(world);
    *done = crowd_finish(crowd);
    double count = figure_at(*done, counter);
    return (Usage){(after.servers_us - before.servers_us) / count, (after.database_us - before.database_us) / count,
                   (after.log_bytes - before.log_bytes) / count};
}

static int window_s(const Plan *plan) {
    return plan->window_s * 3 / 5;
}

// Returns the servers' CPU time for a turn.
static double measure_turns(const Plan *plan, TestPostgres *postgres, int server_count, const char *where) {
    int players = BATTLERS / plan->divisor;
    report_heading("A turn %s: %d battles with no thinking time", where, players / 2);
    World world = start_world(postgres, server_count);
    report_tls(world.servers[0]);
    Crowd crowd = crowd_join(world.servers, world.count, players, window_s(plan), ARGS(BATTLES));
    json_t *done = NULL;
    Usage turn = measure_usage(&world, &crowd, "turns", &done);
    end_world(&world);
    report("errors", figure_at(done, "errors"), "", AT_MOST(0));
    report("turns", figure_at(done, "turns") / figure_at(done, "seconds"), "/s", NO_TARGET);
    if (postgres) {
        report("database's CPU time for each", turn.database_us, "us", NO_TARGET);
        report("database's log for each", turn.log_bytes, "bytes", NO_TARGET);
    }
    report(server_count > 1 ? "servers' CPU time for each, summed" : "server's CPU time for each", turn.servers_us,
           "us", NO_TARGET);
    return turn.servers_us;
}

static void measure_mix(const Plan *plan, TestPostgres *postgres) {
    int players = MIXED / plan->divisor;
    report_heading("%d players on four servers, doing as in the group `mix`", players);
    World world = start_world(postgres, SERVERS_MOST);
    Crowd crowd = crowd_join(world.servers, world.count, players, plan->window_s, ARGS(USUAL_MIX));
    json_t *done = NULL;
    Usage second = measure_usage(&world, &crowd, "seconds", &done);
    end_world(&world);
    report("servers' share of a core, summed", second.servers_us / 1e4, "%", NO_TARGET);
    report("database's share of a core", second.database_us / 1e4, "%", NO_TARGET);
    report("database's log", second.log_bytes / 1e6, "MB/s", NO_TARGET);
    report("reply, p99", figure_at(done, "reply_ms.p99"), "ms", NO_TARGET);
    report("errors", figure_at(done, "errors"), "", AT_MOST(0));
}

// A new player challenges one who is on the other server. Returns the handshake's part of the time too.
static double time_a_move(const World *world, int number, double *handshake_ms) {
    static const char CHALLENGE[] = "{'to':'Bo'}";
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Mover %d", number);
    Outsider *earlier = join(world->servers[0], name);
    double start_ms = now_ms();
    assert_refused("moved", earlier, "challenge.send", CHALLENGE);
    double dialled_ms = now_ms();
    Outsider *mover = secure(connect_tcp(world->servers[1]));
    *handshake_ms = now_ms() - dialled_ms;
    call(mover, "hello", "{'protocol':1}");
    call(mover, "account.resume", "{'token':'%s'}", earlier->token);
    call(mover, "challenge.send", CHALLENGE);
    double whole_ms = now_ms() - start_ms;
    call(mover, "challenge.withdraw", "{}");
    return whole_ms;
}

static void measure_moves(TestPostgres *postgres) {
    report_heading("A move: a player challenges one who is on another server");
    World world = start_world(postgres, 2);
    double whole_ms[REPEATS];
    double handshake_ms[REPEATS];
    join(world.servers[1], "Bo");
    for (int i = 0; i < REPEATS; i++) {
        whole_ms[i] = time_a_move(&world, i, &handshake_ms[i]);
    }
    end_world(&world);
    report_time("from the call until its answer there", spread_of(whole_ms), NO_TARGET);
    report_time("the TLS handshake within that", spread_of(handshake_ms), NO_TARGET);
}

// The first server is the steward, so the others must take that over too.
static void measure_loss(const Plan *plan, TestPostgres *postgres, int signal, const char *fate) {
    int players = STRANDED / plan->divisor;
    report_heading("One of three servers is %s, with %d players in the world", fate, players);
    World world = start_world(postgres, LOSS_SERVERS);
    Crowd crowd = crowd_join(world.servers, world.count, players, 2, ARGS(USUAL_MIX, "--await-restart"));
    crowd_await(&crowd, "ready");
    double start_ms = now_ms();
    assert_int_equal(kill(world.servers[0]->pid, signal), 0);
    crowd_await(&crowd, "measuring");
    report("from the signal until all are playing again", (now_ms() - start_ms) / 1000, "s", AT_MOST(10));
    report("errors in the play that follows", figure_at(crowd_finish(&crowd), "errors"), "", AT_MOST(0));
    test_server_kill(world.servers[0]);
    end_world(&world);
}

void bench_world(const Plan *plan) {
    if (test_postgres_obstacle()) {
        report_heading("Several servers: skipped, because %s.", test_postgres_obstacle());
        return;
    }
    run_on(CORE_CLIENTS);
    TestPostgres *postgres = test_postgres_create_stock(DISK_FOLDER);
    report_heading("PostgreSQL %s with its own settings, on the clients' core, by a Unix socket",
                   test_postgres_ask(postgres, NULL, "SHOW server_version").text);
    double sqlite_us = measure_turns(plan, NULL, 1, "on SQLite");
    double one_us = measure_turns(plan, postgres, 1, "on PostgreSQL, one server");
    report("the same, against SQLite", one_us / sqlite_us, "times", AT_MOST(1.3));
    double four_us = measure_turns(plan, postgres, SERVERS_MOST, "on PostgreSQL, four servers");
    report("the same, against one server", four_us / one_us, "times", AT_MOST(1.2));
    measure_mix(plan, postgres);
    measure_moves(postgres);
    measure_loss(plan, postgres, SIGKILL, "killed");
    measure_loss(plan, postgres, SIGSTOP, "frozen");
    test_postgres_free(postgres);
}
