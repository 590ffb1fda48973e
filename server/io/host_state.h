// Private to this folder: the state of a running server's I/O layer, and its log and metrics file.
#pragma once

#include "server/backup/backup_thread.h"
#include "server/backup/schedule.h"
#include "server/config/configure.h"
#include "server/folder/folder_lock.h"
#include "server/io/bus_link.h"
#include "server/io/hashing.h"
#include "server/io/listeners.h"
#include "server/io/port.h"
#include "server/io/store_thread.h"
#include "server/io/stream_table.h"

#include <time.h>

enum { SOCKET_GAME, SOCKET_ADMIN, SOCKET_SHARED, SOCKET_COUNT };

typedef struct Host Host;

struct StreamOwner {
    Host *host;
    ConnectionId id;
    Stream *stream;
    bool has_spoken;
    bool is_paused;
};

struct Host {
    uv_loop_t loop; // its `data` leads every callback back here
    const Options *options;
    Configuration *configuration;
    Settings settings;
    const FolderLock *lock;
    Runtime *runtime;
    Store *store; // the threads', but for its lease and the calls that are safe on any thread
    StoreThreads store_threads;
    BusLink bus;
    StreamTable clients;
    int reads_unanswered;
    ConnectionId *paused; // those that are not being read from, and some that have gone since
    int paused_count;
    int paused_capacity;
    uv_connection_cb on_connection; // for every listener
    Port port;
    bool was_opened_by_call;
    UnixListener sockets[SOCKET_COUNT];
    uv_prepare_t before_sleep;
    uv_async_t store_finished;
    uv_timer_t deadline;
    uv_timer_t stop_deadline;
    uv_signal_t terminate;
    uv_signal_t interrupt;
    uv_signal_t sighup;
    uv_timer_t maintenance;
    bool metrics_are_failing;
    bool repair_is_failing;
    Buffer key; // a copy of KEY_FILE, to put it back if it is removed
    Schedule schedule;
    BackupThread backup_thread;
    bool is_backup_waiting; // it is due, and the thread is busy
    bool is_retry_waiting;  // the host asked for another try while one was running
    uv_async_t backup_finished;
    DataHealth health;
    Workers *handshakers;
    Hashing hashing;
};

static inline Now now_of(const Host *host) {
    return (Now){.monotonic_ms = (int64_t)uv_now(&host->loop), .wall_s = time(NULL)};
}

void host_log(Host *host, const char *format, ...) __attribute__((format(printf, 2, 3)));

// False once the data folder or its database has gone. The server is then about to stop, and must write nothing there,
// since a folder of that name may be another server's.
bool host_has_its_folder(const Host *host);

// Each does nothing without a metrics file. The second writes only that the server has stopped.
void host_write_metrics(Host *host);
void host_write_last_metrics(const Host *host);
