// The calls that only Linux or its C library has, and that libuv does not wrap. Porting begins here. Those that give a
// bool set errno when they fail.
#pragma once

#include "proto/net/paths.h"

#include <pthread.h>
#include <stdint.h>

// The Unix user at the other end of a Unix socket.
bool platform_peer_user(int socket_fd, int64_t *uid);

typedef struct TcpLimits {
    int probe_every_s;
    int probes_max;
    int unacknowledged_ms_max;
    int unsent_bytes_max; // in the kernel
} TcpLimits;

void platform_limit_tcp(int socket_fd, TcpLimits limits);

// Opens a folder, and sets a path to `name` within it that is short whatever the folder's own. The path holds until the
// caller closes the descriptor, which is -1 on a failure.
int platform_shorten_path(const char *folder, const char *name, Path *path);

// Fails with EEXIST rather than replace a file.
bool platform_rename_to_new(const char *from, const char *to);

// Syncs all of the file system that the descriptor is on.
bool platform_sync_file_system(int fd);

// Sets aside room for the file to grow to that size, where the file system can.
void platform_reserve(int fd, int64_t bytes);

// Whether the file is open nowhere else. False if that cannot be told.
bool platform_is_only_opener(int fd);

typedef enum CoreShare { SHARE_QUARTER, SHARE_TENTH } CoreShare;

// From now on the calling thread gets about that much of a core that one other thread wants too.
void platform_lower_thread_priority(CoreShare share);

// False if the thread has not ended within that time.
bool platform_join_thread(pthread_t thread, int wait_ms);

// How many cores this process may run on; at least 1.
int platform_usable_cores(void);

// A shell pattern, which may use @(this|that) and the like. The second ignores letter case.
bool platform_matches(const char *pattern, const char *text);
bool platform_matches_any_case(const char *pattern, const char *text);
