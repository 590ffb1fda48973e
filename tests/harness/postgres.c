#include "tests/harness/postgres.h"

#include "common/base/text.h"

#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { LOOK_GAP_MS = 5, CHILDREN_MAX = 256 };

// Where ./run says, or else Debian's own place. Empty if there is none.
static Path find_programs(void) {
    const char *given = getenv("POSTGRES_PROGRAMS");
    Path folder;
    glob_t found;
    text_copy(folder.text, sizeof folder.text, given ? given : "");
    if (folder.text[0] == '\0' && glob("/usr/lib/postgresql/*/bin/initdb", 0, NULL, &found) == 0) {
        text_copy(folder.text, sizeof folder.text, found.gl_pathv[found.gl_pathc - 1]);
        *strrchr(folder.text, '/') = '\0';
        globfree(&found);
    }
    return folder;
}

Path test_postgres_program(const char *name) {
    return path_join(find_programs().text, name);
}

static Captured run(const char *const arguments[], bool drops_root) {
    Finished finished = process_run((Launch){.arguments = arguments, .drops_root = drops_root});
    if (finished.status != 0) {
        fail_msg("%s ended with status %d: %s", arguments[0], finished.status, finished.err.text);
    }
    return finished.out;
}

static Path data_of(const TestPostgres *postgres) {
    return path_join(postgres->folder.text, "data");
}

// Making a world syncs a hundred files, and no test cuts the power.
static const char *fastest_folder(void) {
    struct statvfs memory;
    bool has_room = statvfs("/dev/shm", &memory) == 0 && memory.f_bavail * memory.f_frsize >= 1024UL * 1024 * 1024;
    return has_room ? "/dev/shm" : "/tmp";
}

const char *test_postgres_obstacle(void) {
    if (!HAS_POSTGRES) {
        return "the game was built without libpq-dev";
    }
    return find_programs().text[0] == '\0' ? "PostgreSQL is not installed, and POSTGRES_PROGRAMS is not set" : NULL;
}

static TestPostgres *make_folder(const char *parent) {
    if (test_postgres_obstacle()) {
        printf("Skipped: %s.\n", test_postgres_obstacle());
        skip();
    }
    TestPostgres *postgres = NEW(TestPostgres);
    postgres->folder = path_join(parent, "lanternwild-postgres-XXXXXX");
    assert_non_null(mkdtemp(postgres->folder.text));
    assert_true(geteuid() != 0 || chown(postgres->folder.text, UNPRIVILEGED_USER, UNPRIVILEGED_USER) == 0);
    return postgres;
}

static void run_initdb(const TestPostgres *postgres) {
    run(ARGS(test_postgres_program("initdb").text, "--auth=trust", "--username=lanternwild", "--no-locale",
             "--encoding=UTF8", data_of(postgres).text, postgres->is_stock ? NULL : "--no-sync", "--wal-segsize=1"),
        true);
}

// initdb takes over a second, so the first test keeps what it made for all the others.
static void make_data(const TestPostgres *postgres) {
    Path programs = find_programs();
    *strrchr(programs.text, '/') = '\0';
    Path kept;
    text_format(kept.text, sizeof kept.text, PROGRAMS_FOLDER "/../postgres-%s-for-%u", strrchr(programs.text, '/') + 1,
                geteuid());
    Path data = data_of(postgres);
    int lock = open(PROGRAMS_FOLDER, O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    bool is_kept = access(kept.text, F_OK) == 0;
    if (!is_kept) {
        Path partial;
        text_format(partial.text, sizeof partial.text, "%s.%d", kept.text, getpid());
        run_initdb(postgres);
        run(ARGS("/bin/cp", "-a", data.text, partial.text), false);
        assert_int_equal(rename(partial.text, kept.text), 0);
    }
    close(lock);
    if (is_kept) {
        run(ARGS("/bin/cp", "-a", kept.text, data.text), false);
    }
}

static Captured read_start_of(const char *path) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    Captured text = fd >= 0 ? capture_read(fd) : (Captured){""};
    if (fd >= 0) {
        close(fd);
    }
    return text;
}

static void wait_a_little(int *waited_ms, const TestPostgres *postgres, const char *awaited) {
    if ((*waited_ms += LOOK_GAP_MS) > 3 * WAIT_MS) {
        fail_msg("Waited in vain for %s. See %s/log.", awaited, postgres->folder.text);
    }
    poll(NULL, 0, LOOK_GAP_MS);
}

void test_postgres_start(TestPostgres *postgres) {
    Path data = data_of(postgres);
    Path status = path_join(data.text, "postmaster.pid");
    int log = open(path_join(postgres->folder.text, "log").text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    unlink(status.text);
    unlink(path_join(postgres->folder.text, ".s.PGSQL.5432.lock").text);
    postgres->pid = process_start(
        (Launch){ARGS(test_postgres_program("postgres").text, "-D", data.text, "-k", postgres->folder.text, "-p",
                      "5432", "--listen_addresses=", postgres->is_stock ? NULL : "--shared_buffers=16MB",
                      "--dynamic_shared_memory_type=mmap"),
                 log, log, true});
    close(log);
    for (int waited_ms = 0; !strstr(read_start_of(status.text).text, "\nready");) {
        wait_a_little(&waited_ms, postgres, "PostgreSQL to start");
    }
}

TestPostgres *test_postgres_create(void) {
    TestPostgres *postgres = make_folder(fastest_folder());
    make_data(postgres);
    test_postgres_start(postgres);
    return postgres;
}

TestPostgres *test_postgres_create_stock(const char *parent) {
    TestPostgres *postgres = make_folder(parent);
    postgres->is_stock = true;
    run_initdb(postgres);
    test_postgres_start(postgres);
    return postgres;
}

typedef struct Family {
    pid_t children[CHILDREN_MAX];
    int count;
} Family;

// What follows the name in /proc/PID/stat: " STATE PARENT ...". Empty if the process has gone.
static Captured status_of(const char *file) {
    Captured whole = read_start_of(file);
    Captured rest = {""};
    text_copy(rest.text, sizeof rest.text, strrchr(whole.text, ')') ? strrchr(whole.text, ')') + 1 : "");
    return rest;
}

static Captured status_of_process(pid_t pid) {
    char file[32];
    text_format(file, sizeof file, "/proc/%d/stat", pid);
    return status_of(file);
}

// Each child is in a session of its own, so no process group holds them.
static Family find_family(const TestPostgres *postgres) {
    Family family = {0};
    glob_t found;
    assert_int_equal(glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc && family.count < CHILDREN_MAX; i++) {
        Captured status = status_of(found.gl_pathv[i]);
        if (status.text[0] != '\0' && strtol(status.text + strlen(" S "), NULL, 10) == postgres->pid) {
            family.children[family.count++] = (pid_t)strtol(found.gl_pathv[i] + strlen("/proc/"), NULL, 10);
        }
    }
    globfree(&found);
    return family;
}

// Its own user and system time, and those of the children that it has waited for.
static double ticks_used(pid_t pid) {
    enum { FIRST_TIME = 10, TIME_COUNT = 4 }; // among the numbers after the state
    Captured status = status_of_process(pid);
    char *rest = status.text + strlen(" S ");
    double ticks = 0;
    for (int i = 0; i < FIRST_TIME + TIME_COUNT && status.text[0] != '\0'; i++) {
        double number = strtod(rest, &rest);
        ticks += i >= FIRST_TIME ? number : 0;
    }
    return ticks;
}

double test_postgres_cpu_us(const TestPostgres *postgres) {
    Family family = find_family(postgres);
    double ticks = ticks_used(postgres->pid);
    for (int i = 0; i < family.count; i++) {
        ticks += ticks_used(family.children[i]);
    }
    return ticks * 1e6 / (double)sysconf(_SC_CLK_TCK);
}

// The parent stops first, to make no more children.
static Family signal_all(const TestPostgres *postgres, int signal) {
    assert_true(postgres->pid > 0);
    assert_int_equal(kill(postgres->pid, SIGSTOP), 0);
    Family family = find_family(postgres);
    for (int i = 0; i < family.count; i++) {
        kill(family.children[i], signal);
    }
    assert_int_equal(kill(postgres->pid, signal), 0);
    return family;
}

void test_postgres_freeze(const TestPostgres *postgres) {
    signal_all(postgres, SIGSTOP);
}

void test_postgres_thaw(const TestPostgres *postgres) {
    signal_all(postgres, SIGCONT);
}

// It would not start again while a child still has the old shared memory.
void test_postgres_kill(TestPostgres *postgres) {
    Family family = signal_all(postgres, SIGKILL);
    process_wait(postgres->pid);
    postgres->pid = 0;
    for (int i = 0, waited_ms = 0; i < family.count;) {
        Captured status = status_of_process(family.children[i]);
        if (status.text[0] == '\0' || status.text[1] == 'Z') {
            i++;
        } else {
            wait_a_little(&waited_ms, postgres, "PostgreSQL's processes to end");
        }
    }
}

// One that was killed is started again, since only a stop gives its shared memory back to the system.
void test_postgres_free(TestPostgres *postgres) {
    if (postgres->pid == 0) {
        test_postgres_start(postgres);
    }
    test_postgres_thaw(postgres);
    assert_int_equal(kill(postgres->pid, SIGQUIT), 0);
    process_wait(postgres->pid);
    run(ARGS("/bin/rm", "-r", postgres->folder.text), false);
    free(postgres);
}

static TestPostgres *shared;

static void free_shared(void) {
    test_postgres_free(shared);
}

TestPostgres *test_postgres_shared(void) {
    if (!shared) {
        shared = test_postgres_create();
        assert_int_equal(atexit(free_shared), 0);
    }
    return shared;
}

static TestWorld world_in(const char *schema, const TestPostgres *postgres, const TestPostgres *standby) {
    TestWorld world;
    text_copy(world.schema, sizeof world.schema, schema);
    text_format(world.url, sizeof world.url,
                "host=%s%s%s port=5432 user=lanternwild dbname=postgres options=-csearch_path=%s",
                postgres->folder.text, standby ? "," : "", standby ? standby->folder.text : "", schema);
    return world;
}

TestWorld test_postgres_new_world(TestPostgres *postgres, const TestPostgres *standby) {
    char schema[16];
    text_format(schema, sizeof schema, "world_%d", ++postgres->world_count);
    test_postgres_ask(postgres, NULL, "CREATE SCHEMA %s", schema);
    return world_in(schema, postgres, standby);
}

Captured test_postgres_ask(const TestPostgres *postgres, const TestWorld *world, const char *format, ...) {
    char sql[CAPTURED_SIZE];
    va_list values;
    va_start(values, format);
    text_format_list(sql, sizeof sql, format, values);
    va_end(values);
    return test_postgres_ask_at(world_in(world ? world->schema : "public", postgres, NULL).url, sql);
}

Captured test_postgres_ask_at(const char *url, const char *sql) {
    Captured rows = run(ARGS(test_postgres_program("psql").text, "-XAtq", "-d", url, "-c", sql), false);
    size_t length = strlen(rows.text);
    rows.text[length > 0 ? length - 1 : 0] = '\0';
    return rows;
}

void test_postgres_await(const TestPostgres *postgres, const TestWorld *world, const char *condition) {
    for (int waited_ms = 0; !text_equal(test_postgres_ask(postgres, world, "SELECT %s", condition).text, "t");) {
        waited_ms += 4 * LOOK_GAP_MS; // about what asking takes
        wait_a_little(&waited_ms, postgres, condition);
    }
}

TestPostgres *test_postgres_add_standby(const TestPostgres *primary) {
    TestPostgres *standby = make_folder(fastest_folder());
    run(ARGS(test_postgres_program("pg_basebackup").text, "-d", world_in("public", primary, NULL).url, "-D",
             data_of(standby).text, "--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"),
        true);
    test_postgres_start(standby);
    test_postgres_ask(primary, NULL, "ALTER SYSTEM SET synchronous_standby_names = '*'");
    test_postgres_ask(primary, NULL, "SELECT pg_reload_conf()");
    test_postgres_await(primary, NULL, "EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')");
    return standby;
}

void test_postgres_promote(const TestPostgres *standby) {
    assert_string_equal(test_postgres_ask(standby, NULL, "SELECT pg_promote()").text, "t");
}
