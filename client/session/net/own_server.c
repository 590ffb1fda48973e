#include "client/session/net/own_server.h"

#include "common/base/memory.h"
#include "proto/net/paths.h"

#include <string.h>
#include <unistd.h>

struct Launch {
    OwnServer *server;
    uv_process_t process;
    uv_pipe_t output; // both of the server's streams
    int open_handles;
    char chunk[1024];
    char line[PROBLEM_SIZE];
    size_t line_length;
    Problem last_line;
};

void own_server_init(OwnServer *server, uv_loop_t *loop, const char *data_folder, OwnServerHandler on_outcome) {
    *server = (OwnServer){.loop = loop, .data_folder = data_folder, .on_outcome = on_outcome};
}

static void on_closed(uv_handle_t *handle) {
    Launch *launch = handle->data;
    if (--launch->open_handles == 0) {
        free(launch);
    }
}

void own_server_let_go(OwnServer *server) {
    if (server->launch) {
        uv_close((uv_handle_t *)&server->launch->process, on_closed);
        uv_close((uv_handle_t *)&server->launch->output, on_closed);
        server->launch = NULL;
    }
}

static void lend_chunk(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    Launch *launch = handle->data;
    *buffer = uv_buf_init(launch->chunk, sizeof launch->chunk);
}

static void end_line(Launch *launch) {
    static const char READY[] = "listening on ";
    problem_set(&launch->last_line, "%.*s", (int)launch->line_length, launch->line);
    launch->line_length = 0;
    if (strncmp(launch->last_line.text, READY, sizeof READY - 1) == 0) {
        launch->server->on_outcome(launch->server, NULL);
    }
}

static void on_output(uv_stream_t *output, ssize_t length, const uv_buf_t *buffer) {
    Launch *launch = output->data;
    for (ssize_t i = 0; i < length; i++) {
        if (buffer->base[i] == '\n') {
            end_line(launch);
        } else if (launch->line_length < sizeof launch->line) {
            launch->line[launch->line_length++] = buffer->base[i];
        }
    }
    if (length < 0) {
        uv_read_stop(output);
        launch->server->on_outcome(launch->server, launch->last_line.text);
    }
}

// The server beside this program, or else the one on the PATH.
static Path find_program(void) {
    Path own = {""};
    size_t size = sizeof own.text;
    char *slash = uv_exepath(own.text, &size) == 0 ? strrchr(own.text, '/') : NULL;
    if (slash) {
        *slash = '\0';
    }
    Path beside = path_join(own.text, "lanternwild-server");
    return slash && access(beside.text, X_OK) == 0 ? beside : (Path){"lanternwild-server"};
}

static int spawn(Launch *launch, uv_file output) {
    Path program = find_program();
    char *arguments[] = {program.text, "--data", (char *)launch->server->data_folder, "--listen",
                         "none",       "--set",  "server.exit_when_empty_s=3",        NULL};
    uv_stdio_container_t streams[] = {
        {.flags = UV_IGNORE}, {.flags = UV_INHERIT_FD, .data.fd = output}, {.flags = UV_INHERIT_FD, .data.fd = output}};
    uv_process_options_t options = {.file = program.text,
                                    .args = arguments,
                                    .flags = UV_PROCESS_DETACHED,
                                    .stdio = streams,
                                    .stdio_count = COUNT_OF(streams)};
    return uv_spawn(launch->server->loop, &launch->process, &options);
}

void own_server_start(OwnServer *server) {
    own_server_let_go(server);
    uv_file ends[2];
    int error = uv_pipe(ends, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE);
    if (error == 0) {
        Launch *launch = server->launch = NEW(Launch);
        *launch = (Launch){.server = server, .open_handles = 2, .last_line = {"The game's own server stopped."}};
        launch->process.data = launch->output.data = launch;
        uv_pipe_init(server->loop, &launch->output, 0);
        uv_pipe_open(&launch->output, ends[0]);
        error = spawn(launch, ends[1]);
        close(ends[1]);
        error = error != 0 ? error : uv_read_start((uv_stream_t *)&launch->output, lend_chunk, on_output);
    }
    if (error != 0) {
        Problem problem;
        problem_set(&problem, "Cannot start lanternwild-server: %s.", uv_strerror(error));
        server->on_outcome(server, problem.text);
    }
}
