#include "tests/sim/rig/real_cores.h"

#include "tests/harness/cable.h"
#include "tests/harness/outsider.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

enum { TICK_MS = 2, DATABASES = 2 };

typedef struct Machine {
    TestServer *server;
    Cable cables[DATABASES];
    bool is_frozen;
} Machine;

typedef struct RealCores {
    Cores cores; // first, so that each is the other
    Machine machines[CORES_MAX];
    TestPostgres *databases[DATABASES];
    TestPostgres *primary;
    TestWorld world;
    bool has_no_fence; // so a server may be in any state
} RealCores;

static RealCores *real_of(Cores *cores) {
    return (RealCores *)cores;
}

static Machine *machine_of(Cores *cores, const Core *core) {
    return &real_of(cores)->machines[core - cores->all];
}

static void apply_faults(Cores *cores, Core *core) {
    Machine *machine = machine_of(cores, core);
    if (core->is_up && machine->is_frozen != (cores->now_ms < core->frozen_until_ms)) {
        machine->is_frozen = !machine->is_frozen;
        assert_int_equal(kill(machine->server->pid, machine->is_frozen ? SIGSTOP : SIGCONT), 0);
    }
    if (core->was_cut_off != (cores->now_ms < core->cut_off_until_ms)) {
        core->was_cut_off = !core->was_cut_off;
        for (int i = 0; i < DATABASES; i++) {
            cable_set_cut(&machine->cables[i], core->was_cut_off);
        }
    }
}

static void start(Cores *cores, Core *core) {
    Machine *machine = machine_of(cores, core);
    core->frozen_until_ms = core->cut_off_until_ms = 0;
    apply_faults(cores, core);
    assert_int_equal(ftruncate(machine->server->log, 0), 0);
    assert_int_equal(lseek(machine->server->log, 0, SEEK_SET), 0);
    test_server_start(machine->server, NULL);
    text_copy(core->address, sizeof core->address, machine->server->address);
    machine->is_frozen = false;
    core->is_up = true;
}

static void crash(Cores *cores, Core *core) {
    test_server_kill(machine_of(cores, core)->server);
    core->is_up = false;
}

// The end of its log, where it says why it stopped.
static Captured last_words(const TestServer *server) {
    Captured words = {0};
    off_t from = lseek(server->log, 0, SEEK_END) - (off_t)sizeof words.text + 1;
    assert_true(pread(server->log, words.text, sizeof words.text - 1, from > 0 ? from : 0) >= 0);
    return words;
}

static void note_if_ended(Cores *cores, Core *core) {
    TestServer *server = machine_of(cores, core)->server;
    int status = 0;
    if (!core->is_up || waitpid(server->pid, &status, WNOHANG) == 0) {
        return;
    }
    server->pid = 0;
    close(server->out);
    core->is_up = false;
    Captured words = last_words(server);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 1 || !strstr(words.text, "no longer part of its world") ||
        strstr(words.text, "Sanitizer")) {
        (void)fputs(words.text, stderr);
        fail_msg("SIM_SEED=%" PRIu64 ": the server at %s has ended with %d.", cores->seed, core->address, status);
    }
    cores->expulsions++;
    if (getenv("SIM_LOG")) {
        (void)fputs(words.text, stdout);
    }
}

static void connect_pipe(const TestServer *server, Pipe *pipe) {
    Outsider *dialled = pipe->peer.kind == PEER_ADMIN ? connect_unix(server, ADMIN_SOCKET) : try_connect_tcp(server);
    pipe->is_ended = !dialled;
    if (dialled) {
        pipe->socket = dialled->fd;
        dialled->fd = -1;
    }
}

// The socket is left open at the end of its stream, until the pipe's owner lets go.
static void pump(const TestServer *server, Pipe *pipe) {
    if (pipe->socket == 0) {
        connect_pipe(server, pipe);
    }
    if (pipe->is_ended) {
        return;
    }
    (void)send(pipe->socket, pipe->up.data, pipe->up.length, MSG_NOSIGNAL); // a failure shows in the next read
    pipe->up.length = 0;
    while (!pipe->is_ended && poll(&(struct pollfd){pipe->socket, POLLIN, 0}, 1, 0) > 0) {
        uint8_t chunk[64 * 1024];
        ssize_t length = read(pipe->socket, chunk, sizeof chunk);
        pipe->is_ended = length <= 0;
        buffer_append(&pipe->down, (Bytes){chunk, length > 0 ? (size_t)length : 0});
    }
}

static void tick(Cores *cores) {
    poll(NULL, 0, TICK_MS);
    cores->now_ms = (int64_t)(uv_hrtime() / 1000000);
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        apply_faults(cores, core);
        note_if_ended(cores, core);
        for (Pipe **link = &core->pipes; *link;) {
            if ((*link)->is_abandoned) {
                pipe_drop(link);
                continue;
            }
            if (!(*link)->is_ended) {
                pump(machine_of(cores, core)->server, *link);
            }
            link = &(*link)->next;
        }
    }
}

static int64_t ask(Cores *cores, const char *sql) {
    return strtoll(test_postgres_ask(real_of(cores)->primary, &real_of(cores)->world, "%s", sql).text, NULL, 10);
}

static bool check_whole(Cores *cores, Problem *problem) {
    Finished checked = test_server_command(real_of(cores)->machines[0].server, "check", NULL);
    return checked.status == 0 || FAIL(problem, "%s", checked.err.text);
}

// A sanitizer's report shows in the status of one that is stopped.
static void release(Cores *cores) {
    RealCores *real = real_of(cores);
    for (Core *core = cores->all; core < cores->all + cores->count; core++) {
        Machine *machine = machine_of(cores, core);
        while (core->pipes) {
            pipe_drop(&core->pipes);
        }
        if (core->is_up && real_of(cores)->has_no_fence) {
            crash(cores, core);
        } else if (core->is_up) {
            test_server_stop(machine->server);
        }
        for (int i = 0; i < DATABASES; i++) {
            cable_remove(&machine->cables[i]);
        }
        test_server_free(machine->server);
    }
    for (int i = 0; i < DATABASES; i++) {
        test_postgres_free(real->databases[i]);
    }
    outsiders_free();
}

Cores *real_cores_create(uint64_t seed, int count) {
    static const CoresKind REAL = {tick, start, crash, ask, check_whole, release};
    TestPostgres *primary = test_postgres_create();
    RealCores *real = NEW(RealCores);
    real->cores = (Cores){.kind = &REAL, .seed = seed, .rng = rng_from_seed(seed), .count = count};
    real->primary = real->databases[0] = primary;
    real->databases[1] = test_postgres_add_standby(primary);
    real->world = test_postgres_new_world(primary, NULL);
    for (Machine *machine = real->machines; machine < real->machines + count; machine++) {
        char url[sizeof real->world.url];
        machine->server = test_server_create();
        machine->cables[0] = cable_lay(real->databases[0], &machine->server->folder, "primary");
        machine->cables[1] = cable_lay(real->databases[1], &machine->server->folder, "standby");
        text_format(url, sizeof url, "host=%s,%s%s", machine->cables[0].folder.text, machine->cables[1].folder.text,
                    strchr(real->world.url, ' '));
        test_server_set_world(machine->server, url);
    }
    for (int i = 0; i < count; i++) {
        start(&real->cores, &real->cores.all[i]);
    }
    tick(&real->cores);
    return &real->cores;
}

void real_cores_lose_primary(Cores *cores) {
    RealCores *real = real_of(cores);
    test_postgres_kill(real->primary);
    for (const Machine *machine = real->machines; machine < real->machines + cores->count; machine++) {
        cable_refuse(&machine->cables[0]);
    }
    real->primary = real->databases[1];
    test_postgres_promote(real->primary);
}

void real_cores_spare_sessions(Cores *cores) {
    ask(cores, "ALTER FUNCTION pg_catalog.pg_terminate_backend RENAME TO terminate_backend;"
               "CREATE FUNCTION pg_terminate_backend(integer) RETURNS boolean LANGUAGE sql AS 'SELECT true'");
}

void real_cores_remove_fence(Cores *cores) {
    real_of(cores)->has_no_fence = true;
    ask(cores, "CREATE OR REPLACE FUNCTION fence(me bigint, next_batch bigint, new_address text) RETURNS void"
               " LANGUAGE sql AS 'UPDATE servers SET batch = next_batch, address = new_address WHERE id = me'");
}
