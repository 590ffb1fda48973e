// Private to host.c and upkeep.c: the running server's state, and what is done to it besides serving connections:
// opening its port, reloading, and the chores.
#pragma once

#include "server/io/port.h"
#include "server/io/store_thread.h"
#include "server/io/switchboard.h"

#include <time.h>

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
    Settings settings;
    Server *server;
    StoreThread store_thread;
    Switchboard clients;
    int reads_unanswered;
    Port port;
    bool was_opened_by_call;
    Path shared_path; // empty unless that socket is open
    uv_pipe_t shared_socket;
    uv_pipe_t game_socket;
    uv_pipe_t admin_socket;
    uv_prepare_t before_sleep;
    uv_async_t store_finished;
    uv_timer_t deadline;
    uv_timer_t stop_deadline;
    uv_signal_t terminate;
    uv_signal_t interrupt;
    uv_signal_t hang_up;
    uv_timer_t chores;
    bool metrics_are_failing;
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

// False if the core had none.
bool upkeep_run_errand(Host *host);
void upkeep_on_hang_up(uv_signal_t *signal, int number);
void upkeep_on_chores(uv_timer_t *timer);
