#include "server/io/host.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "proto/net/platform.h"
#include "proto/net/stream.h"
#include "server/accounts/admission.h"
#include "server/folder/welcome_file.h"
#include "server/io/folder_repair.h"
#include "server/io/io_requests.h"
#include "server/io/maintenance.h"
#include "server/io/scheduled_backups.h"
#include "server/io/system_messages.h"

#include <stdio.h>

enum { READS_BETWEEN_PUMPS = 16, BACKUP_WAIT_MS = 1000 };

static void finish(Host *host, StreamOwner *client) {
    stream_finish(client->stream);
    stream_table_remove(&host->clients, client->id);
}

static void pump(Host *host);

static void pause_if_ahead(Host *host, StreamOwner *client) {
    if (!client->is_paused && !runtime_wants_input(host->runtime, client->id)) {
        client->is_paused = true;
        stream_pause(client->stream);
        host->paused = memory_grow(host->paused, host->paused_count, &host->paused_capacity, sizeof client->id);
        host->paused[host->paused_count++] = client->id;
    }
}

static void resume_reading(Host *host) {
    for (int i = host->paused_count - 1; i >= 0; i--) {
        const StreamSlot *client = stream_table_find(&host->clients, host->paused[i]);
        if (runtime_wants_input(host->runtime, host->paused[i])) {
            host->paused[i] = host->paused[--host->paused_count];
            if (client) {
                client->owner->is_paused = false;
                stream_resume(client->stream);
            }
        }
    }
}

static void on_received(StreamOwner *client, Bytes bytes) {
    if (!client->has_spoken && stream_is_secure(client->stream)) {
        runtime_note_secure(client->host->runtime, client->id);
    }
    client->has_spoken = true;
    Host *host = client->host;
    runtime_receive(host->runtime, client->id, bytes, now_of(host));
    pause_if_ahead(host, client);
    // In a long turn of the loop, this answers the first callers early, while their sockets are still in the CPU's
    // cache.
    if (++host->reads_unanswered == READS_BETWEEN_PUMPS) {
        uv_update_time(&host->loop);
        runtime_advance_early(host->runtime, now_of(host));
        pump(host);
    }
}

static void on_half_closed(StreamOwner *client) {
    if (!runtime_end_input(client->host->runtime, client->id, now_of(client->host))) {
        finish(client->host, client);
    }
}

static void on_ended(StreamOwner *client, int error) {
    (void)error;
    runtime_hang_up(client->host->runtime, client->id, now_of(client->host));
    stream_table_remove(&client->host->clients, client->id);
}

static void on_connection(uv_stream_t *listener, int error) {
    static const StreamEvents stream_events = {on_received, on_ended};
    Host *host = listener->loop->data;
    if (error != 0) {
        return;
    }
    Stream *stream = stream_create(&host->loop, listener->type == UV_TCP ? TRANSPORT_TCP : TRANSPORT_UNIX);
    Peer peer;
    if (uv_accept(listener, stream_handle(stream)) != 0 ||
        !peer_identify(stream_handle(stream), listener == (uv_stream_t *)host->sockets[SOCKET_ADMIN].pipe, &peer)) {
        stream_close(stream);
        return;
    }
    if (peer.kind == PEER_ADMIN) {
        scheduled_backups_update_health(host);
    }
    StreamOwner *client = NEW(StreamOwner);
    *client = (StreamOwner){.host = host, .id = stream_table_add(&host->clients, stream, client), .stream = stream};
    runtime_accept(host->runtime, client->id, &peer, now_of(host));
    if (listener->type == UV_TCP) {
        identity_offer(host->port.identity, stream, host->handshakers);
    }
    stream_allow_half_close(stream, on_half_closed);
    stream_start(stream, &stream_events, client);
}

static void on_store_finished(uv_async_t *async) {
    Host *host = async->loop->data;
    for (StoreJob *job = NULL; (job = store_threads_take(&host->store_threads));) {
        runtime_finish_store_job(host->runtime, job, now_of(host));
    }
}

static void on_packet(void *context, ServerId sender, Bytes packet) {
    (void)sender;
    Host *host = context;
    runtime_receive_packet(host->runtime, packet, now_of(host));
}

static void on_bus_connected(void *context) {
    runtime_note_bus_gap(((Host *)context)->runtime);
}

static void on_password_finished(uv_loop_t *loop, PasswordJob *job) {
    Host *host = loop->data;
    runtime_finish_password_job(host->runtime, job, now_of(host));
}

static void start_jobs(Host *host) {
    for (StoreJob *job = NULL; (job = runtime_take_store_job(host->runtime));) {
        store_threads_submit(&host->store_threads, job);
    }
    for (PasswordJob *job = NULL;
         hashing_make_room(&host->hashing) && (job = runtime_take_password_job(host->runtime));) {
        hashing_add(&host->hashing, job);
    }
}

static void send_output(Host *host) {
    for (Output output; runtime_take_output(host->runtime, &output);) {
        const StreamSlot *client = stream_table_find(&host->clients, output.connection);
        if (!client) {
            continue;
        }
        stream_write(client->stream, output.bytes);
        if (output.is_final) {
            finish(host, client->owner);
        }
    }
    for (Bytes packet; (packet = runtime_take_packet(host->runtime)).length > 0;) {
        bus_link_send(&host->bus, packet);
    }
    write_log(runtime_take_log(host->runtime));
}

// Waking the loop is enough: it calls before_sleep again.
static void on_deadline(uv_timer_t *timer) {
    (void)timer;
}

// Carries out what the runtime wants, once it has advanced.
static void pump(Host *host) {
    host->reads_unanswered = 0;
    start_jobs(host);
    send_queues_reserve(runtime_held_bytes(host->runtime));
    send_output(host);
}

static void before_sleep(uv_prepare_t *prepare) {
    Host *host = prepare->loop->data;
    while (io_requests_run_next(host)) {
    }
    int64_t deadline_ms = runtime_advance(host->runtime, now_of(host));
    pump(host);
    resume_reading(host);
    if (runtime_failure(host->runtime) || runtime_is_done(host->runtime)) {
        uv_stop(&host->loop);
    } else if (deadline_ms != NEVER) {
        uv_timer_start(&host->deadline, on_deadline, (uint64_t)(deadline_ms - now_of(host).monotonic_ms), 0);
    }
}

static void on_maintenance_due(uv_timer_t *timer) {
    maintenance_run(timer->loop->data);
}

static void on_stop_deadline(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

static void on_signal(uv_signal_t *signal, int number) {
    (void)number;
    Host *host = signal->loop->data;
    if (!uv_is_active((uv_handle_t *)&host->stop_deadline)) {
        notify_manager("STOPPING=1");
        runtime_stop(host->runtime, now_of(host));
        uv_timer_start(&host->stop_deadline, on_stop_deadline, STOP_WITHIN_MS, 0);
    }
}

static bool open_unix_socket(Host *host, int which, const char *name, Problem *problem) {
    return name[0] == '\0' ||
           unix_listener_open(&host->sockets[which], &host->loop, configure_path(host->options, name).text,
                              which == SOCKET_SHARED, on_connection, problem);
}

static bool open_sockets(Host *host, Integrity integrity, Problem *problem) {
    const char *folder = host->options->data.text;
    bool has_port = configure_has_port(&host->settings);
    if ((has_port && !io_requests_open_port(host, host->settings.listen, problem)) ||
        !open_unix_socket(host, SOCKET_GAME, GAME_SOCKET, problem) ||
        !open_unix_socket(host, SOCKET_ADMIN, ADMIN_SOCKET, problem) ||
        !open_unix_socket(host, SOCKET_SHARED, host->settings.socket, problem)) {
        return false;
    }
    io_requests_publish_address(host);
    folder_repair(host);
    scheduled_backups_start(host, integrity);
    host_write_metrics(host);
    if (has_port) {
        (void)printf("listening on %s\nplayers join: lanternwild %s\n", address_text(&host->port.address).text,
                     admission_join_address(host->runtime).text);
    } else {
        (void)printf("listening on %s\n", path_join(folder, GAME_SOCKET).text);
    }
    (void)printf("who may register: %s (accounts.registration = %s)\n", policy_describe(host->settings.registration),
                 policy_name(host->settings.registration));
    (void)fflush(stdout);
    notify_manager("READY=1");
    return true;
}

static void start(Host *host) {
    uv_prepare_init(&host->loop, &host->before_sleep);
    uv_prepare_start(&host->before_sleep, before_sleep);
    uv_async_init(&host->loop, &host->store_finished, on_store_finished);
    bus_link_open(&host->bus, &host->loop, host->store, (BusListener){on_packet, on_bus_connected, host});
    uv_timer_init(&host->loop, &host->deadline);
    uv_timer_init(&host->loop, &host->stop_deadline);
    uv_signal_init(&host->loop, &host->terminate);
    uv_signal_start(&host->terminate, on_signal, SIGTERM);
    uv_signal_init(&host->loop, &host->interrupt);
    uv_signal_start(&host->interrupt, on_signal, SIGINT);
    uv_signal_init(&host->loop, &host->sighup);
    uv_signal_start(&host->sighup, io_requests_on_sighup, SIGHUP);
    uv_timer_init(&host->loop, &host->maintenance);
    uv_timer_start(&host->maintenance, on_maintenance_due, MAINTENANCE_GAP_MS, MAINTENANCE_GAP_MS);
    host->handshakers = workers_create(&host->loop, platform_usable_cores());
    hashing_open(&host->hashing, &host->loop, hashing_limits_here(), on_password_finished);
}

// The host's own handles lie within it. Any other belongs to a stream, whose own handle carries it as `data`.
static void close_handle(uv_handle_t *handle, void *argument) {
    const Host *host = argument;
    if ((const char *)handle >= (const char *)host && (const char *)handle < (const char *)(host + 1)) {
        if (!uv_is_closing(handle)) {
            uv_close(handle, NULL);
        }
    } else if (handle->type != UV_TIMER && !uv_is_closing(handle)) {
        stream_close(handle->data);
    }
}

// How long a backup or a check that is under way may hold up the stop.
static int backup_wait_ms(const Host *host) {
    if (!uv_is_active((const uv_handle_t *)&host->stop_deadline)) {
        return runtime_is_done(host->runtime) ? BACKUP_WAIT_MS : 0;
    }
    return int_clamp((int)uv_timer_get_due_in(&host->stop_deadline), 0, BACKUP_WAIT_MS);
}

static void shut_down(Host *host) {
    bus_link_close(&host->bus);
    store_threads_stop(&host->store_threads);
    workers_close(host->handshakers);
    hashing_close(&host->hashing);
    for (int i = 0; i < SOCKET_COUNT; i++) {
        unix_listener_close(&host->sockets[i]);
    }
    port_close(&host->port);
    backup_thread_stop(&host->backup_thread, backup_wait_ms(host));
    buffer_free(&host->key);
    uv_walk(&host->loop, close_handle, host);
    uv_run(&host->loop, UV_RUN_DEFAULT);
    uv_loop_close(&host->loop);
    stream_table_free(&host->clients);
    free(host->paused);
    runtime_free(host->runtime);
    free(host);
}

bool host_run(const HostSetup *host_setup, const RuntimeSetup *setup, Store *store, Problem *problem) {
    WelcomeText welcome;
    if (!welcome_file_read(host_setup->options->data.text, &welcome, problem)) {
        return false;
    }
    Host *host = NEW(Host);
    int error = uv_loop_init(&host->loop);
    if (error != 0) {
        free(host);
        return FAIL(problem, "Cannot start the event loop: %s.", uv_strerror(error));
    }
    host->loop.data = host;
    host->on_connection = on_connection;
    host->options = host_setup->options;
    host->configuration = host_setup->configuration;
    host->lock = host_setup->lock;
    host->settings = setup->settings;
    host->store = store;
    host->runtime = runtime_create(setup, store, now_of(host), problem);
    if (!host->runtime || !store_threads_start(&host->store_threads, store, &host->store_finished, problem)) {
        runtime_free(host->runtime);
        uv_loop_close(&host->loop);
        free(host);
        return false;
    }
    welcome_set(host->runtime, &welcome);
    start(host);
    bool succeeded = open_sockets(host, host_setup->integrity, problem);
    if (succeeded) {
        uv_run(&host->loop, UV_RUN_DEFAULT);
        succeeded = !runtime_failure(host->runtime) || FAIL(problem, "%s", runtime_failure(host->runtime));
        host_write_last_metrics(host);
    }
    shut_down(host);
    return succeeded;
}
