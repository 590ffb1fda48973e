#include "tests/bench/machine.h"

#include "common/base/text.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"

#include <glob.h>
#include <mntent.h>
#include <openssl/ssl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

static cpu_set_t cores[CORE_ANY + 1];

// The rest of a line such as "VmRSS:  120 kB", or nothing.
static Captured labelled(const char *path, const char *label) {
    Captured file = file_text(path);
    Captured value = {0};
    const char *found = strstr(file.text, label);
    if (found) {
        found += strlen(label);
        found += strspn(found, " \t:");
        text_format(value.text, sizeof value.text, "%.*s", (int)strcspn(found, "\n"), found);
    }
    return value;
}

static void pick_cores(void) {
    assert_int_equal(sched_getaffinity(0, sizeof cores[CORE_ANY], &cores[CORE_ANY]), 0);
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (CPU_ISSET(cpu, &cores[CORE_ANY])) {
            CPU_ZERO(&cores[CORE_CLIENTS]);
            CPU_SET(cpu, &cores[CORE_CLIENTS]);
            if (CPU_COUNT(&cores[CORE_SERVER]) == 0) {
                CPU_SET(cpu, &cores[CORE_SERVER]);
            }
        }
    }
    CPU_OR(&cores[CORE_BOTH], &cores[CORE_SERVER], &cores[CORE_CLIENTS]);
}

static void print_file_system(const char *folder) {
    char type[32] = "an unknown file system";
    struct stat wanted;
    struct stat mounted;
    assert_int_equal(stat(folder, &wanted), 0);
    FILE *mounts = setmntent("/proc/mounts", "r");
    assert_non_null(mounts);
    for (const struct mntent *mount = getmntent(mounts); mount; mount = getmntent(mounts)) {
        if (stat(mount->mnt_dir, &mounted) == 0 && mounted.st_dev == wanted.st_dev) {
            text_copy(type, sizeof type, mount->mnt_type);
        }
    }
    endmntent(mounts);
    (void)printf("Data in %s, on %s.\n", folder, type);
    if (text_equal(type, "tmpfs")) {
        (void)puts("That is memory, where a commit is far too cheap.");
    }
}

void machine_prepare(void) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &limit), 0);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}), 0);
    pick_cores();
    struct utsname system;
    assert_int_equal(uname(&system), 0);
    int count = CPU_COUNT(&cores[CORE_ANY]);
    (void)printf("%s (%s), %d cores, %s %s.\n", labelled("/proc/cpuinfo", "model name").text, system.machine, count,
                 system.sysname, system.release);
    (void)puts(count > 1 ? "Under load, the server has one core and its clients another."
                         : "The server must share its core with its clients, so delays will be too long.");
    print_file_system(DISK_FOLDER);
}

TestServer *server_on_disk(void) {
    TestServer *server = test_server_create();
    assert_int_equal(rmdir(server->folder.text), 0);
    server->folder = path_join(DISK_FOLDER, "lanternwild-bench-XXXXXX");
    assert_non_null(mkdtemp(server->folder.text));
    server->data = path_join(server->folder.text, "data");
    return server;
}

void run_on(Core core) {
    assert_int_equal(sched_setaffinity(0, sizeof cores[core], &cores[core]), 0);
}

void start_pinned(TestServer *server) {
    run_on(CORE_SERVER);
    test_server_start(server, NULL);
    run_on(CORE_CLIENTS);
}

int listen_on_loopback(struct sockaddr_in *address) {
    *address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(fd, (struct sockaddr *)address, sizeof *address), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)address, &(socklen_t){sizeof *address}), 0);
    assert_int_equal(listen(fd, SOMAXCONN), 0);
    return fd;
}

pid_t fork_pinned(void) {
    run_on(CORE_SERVER);
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid > 0) {
        run_on(CORE_CLIENTS);
    }
    return pid;
}

void end_child(pid_t pid) {
    assert_int_equal(kill(pid, SIGKILL), 0);
    assert_int_equal(process_wait(pid), 128 + SIGKILL);
}

void report_tls(const TestServer *server) {
    Outsider *probe = secure(connect_tcp(server));
    (void)printf("  over %s, with %s and %s\n", SSL_get_version(probe->tls),
                 SSL_group_to_name(probe->tls, (int)SSL_get_negotiated_group(probe->tls)),
                 SSL_get_cipher_name(probe->tls));
    hang_up(probe);
}

double cpu_us(pid_t pid) {
    clockid_t clock = 0;
    struct timespec used;
    assert_int_equal(clock_getcpuclockid(pid, &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

Ticks machine_ticks(void) {
    enum { USER, NICE, SYSTEM, IDLE, IO_WAIT, IRQ, SOFT_IRQ, STEAL, COLUMN_COUNT };
    Captured line = labelled("/proc/stat", "cpu ");
    char *rest = line.text;
    Ticks ticks = {0};
    for (int column = USER; column < COLUMN_COUNT; column++) {
        double count = strtod(rest, &rest);
        ticks.wanted += column == IDLE || column == IO_WAIT ? 0 : count;
        ticks.stolen += column == STEAL ? count : 0;
    }
    return ticks;
}

static double status_mib(pid_t pid, const char *label) {
    char path[64];
    text_format(path, sizeof path, "/proc/%d/status", pid);
    Captured value = labelled(path, label);
    assert_contains(value.text, "kB");
    return strtod(value.text, NULL) / 1024;
}

double resident_mib(pid_t pid) {
    return status_mib(pid, "VmRSS");
}

double peak_resident_mib(pid_t pid) {
    return status_mib(pid, "VmHWM");
}

int descriptors_open(pid_t pid) {
    char pattern[64];
    glob_t found;
    text_format(pattern, sizeof pattern, "/proc/%d/fd/*", pid);
    assert_int_equal(glob(pattern, GLOB_NOSORT, NULL, &found), 0);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}
