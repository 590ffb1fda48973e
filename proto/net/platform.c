#include "proto/net/platform.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

bool platform_peer_user(int socket_fd, int64_t *uid) {
    struct ucred credentials = {0};
    socklen_t length = sizeof credentials;
    bool is_known = getsockopt(socket_fd, SOL_SOCKET, SO_PEERCRED, &credentials, &length) == 0;
    *uid = is_known ? (int64_t)credentials.uid : -1;
    return is_known;
}

void platform_limit_tcp(int socket_fd, TcpLimits limits) {
    const struct {
        int name;
        int value;
    } options[] = {
        {TCP_KEEPINTVL, limits.probe_every_s},
        {TCP_KEEPCNT, limits.probes_max},
        {TCP_USER_TIMEOUT, limits.unacknowledged_ms_max},
        {TCP_NOTSENT_LOWAT, limits.unsent_bytes_max},
    };
    for (int i = 0; i < COUNT_OF(options); i++) {
        (void)setsockopt(socket_fd, IPPROTO_TCP, options[i].name, &options[i].value, sizeof options[i].value);
    }
}

int platform_shorten_path(const char *folder, const char *name, Path *path) {
    int fd = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        text_format(path->text, sizeof path->text, "/proc/self/fd/%d/%s", fd, name);
    }
    return fd;
}

// NFS cannot refuse to replace a file in a rename, and FAT has no links, so both ways are needed.
bool platform_rename_to_new(const char *from, const char *to) {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           (errno == EINVAL && link(from, to) == 0 && unlink(from) == 0);
}

bool platform_sync_file_system(int fd) {
    return syncfs(fd) == 0;
}

void platform_reserve(int fd, int64_t bytes) {
    (void)fallocate(fd, FALLOC_FL_KEEP_SIZE, 0, bytes);
}

// A write lease is given only then. Were it broken meanwhile, the usual signal would end the process.
bool platform_is_only_opener(int fd) {
    return fcntl(fd, F_SETSIG, SIGURG) == 0 && fcntl(fd, F_SETLEASE, F_WRLCK) == 0 &&
           fcntl(fd, F_SETLEASE, F_UNLCK) == 0;
}

// On Linux each thread has a nice value of its own.
void platform_lower_thread_priority(CoreShare share) {
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + (share == SHARE_QUARTER ? 5 : 10));
}

bool platform_join_thread(pthread_t thread, int wait_ms) {
    enum { NS_PER_MS = 1000000, NS_PER_S = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t ns = until.tv_nsec + (int64_t)wait_ms * NS_PER_MS;
    until = (struct timespec){until.tv_sec + ns / NS_PER_S, ns % NS_PER_S};
    errno = pthread_timedjoin_np(thread, NULL, &until);
    return errno == 0;
}

int platform_usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

bool platform_matches(const char *pattern, const char *text) {
    return fnmatch(pattern, text, FNM_EXTMATCH) == 0;
}

bool platform_matches_any_case(const char *pattern, const char *text) {
    return fnmatch(pattern, text, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}
