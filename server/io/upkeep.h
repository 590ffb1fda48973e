// Private to host.c, upkeep.c and safekeeping.c: the running server's state, and what is done to it besides serving
// connections: opening its port, reloading, and the chores.
#pragma once

#include "server/backup/backup_thread.h"
#include "server/backup/schedule.h"
#include "server/io/host.h"
#include "server/io/listeners.h"
#include "server/io/port.h"
#include "server/io/store_thread.h"
#include "server/io/stream_table.h"

#include <time.h>

enum { CHORES_GAP_MS = 15000 };
enum { SOCKET_GAME, SOCKET_ADMIN, SOCKET_SHARED, SOCKET_COUNT };

typedef struct Host Host;

struct StreamOwner {
    Host *host;
    ConnectionId id;
    Stream *stream;
    bool has_spoken;
};

struct Host {
    uv_loop_t loop; // its `data` leads every callback back here
    const Options *options;
    Configuration *configuration;
    Settings settings;
    const FolderLock *lock;
    Runtime *runtime;
    StoreThread store_thread;
    StreamTable clients;
    int reads_unanswered;
    Port port;
    bool was_opened_by_call;
    UnixListener sockets[SOCKET_COUNT];
    uv_prepare_t before_sleep;
    uv_async_t store_finished;
    uv_timer_t deadline;
    uv_timer_t stop_deadline;
    uv_signal_t terminate;
    uv_signal_t interrupt;
    uv_signal_t hang_up;
    uv_timer_t chores;
    bool metrics_are_failing;
    bool mending_is_failing;
    Buffer key; // a copy of KEY_FILE, to put it back if it is removed
    Schedule schedule;
    BackupThread backup_thread;
    bool is_backup_waiting; // it is due, and the thread is busy
    uv_async_t backup_finished;
    DataHealth health;
    uv_work_t password_work; // one at a time, which bounds Argon2's memory
    PasswordJob *password_job;
};

static inline Now now_of(const Host *host) {
    return (Now){.monotonic_ms = (int64_t)uv_now(&host->loop), .wall_s = time(NULL)};
}

void host_on_connection(uv_stream_t *listener, int error);

bool upkeep_open_port(Host *host, const char *address, Problem *problem);
void upkeep_publish_address(Host *host);
void upkeep_write_metrics(Host *host);
void upkeep_write_last_metrics(const Host *host);

// False if the core had none.
bool upkeep_run_io_request(Host *host);
void upkeep_on_hang_up(uv_signal_t *signal, int number);
void upkeep_on_chores(uv_timer_t *timer);

// Call once the sockets are open. It tells the core how the backups stand, and has an unchecked database checked.
void safekeeping_start(Host *host, Soundness soundness);
void safekeeping_stop(Host *host, int wait_ms);

// Puts back a key or a socket that was removed, and brings the folder's records up to date.
void safekeeping_mend(Host *host);
void safekeeping_back_up_if_due(Host *host);

// Tells the core again, since another process may have made a backup.
void safekeeping_report(Host *host);
