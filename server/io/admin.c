#include "server/io/admin.h"

#include "proto/rpc.h"
#include "server/io/admin_words.h"
#include "server/io/backups.h"
#include "server/io/configure.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct Exchange {
    int fd;
    Buffer bytes;
    Unpacker unpacker;
    Arena arena;
} Exchange;

static bool await_reply(Exchange *exchange, Rpc *rpc, Problem *problem) {
    for (;;) {
        FrameState state = rpc_read(&exchange->unpacker, buffer_bytes(&exchange->bytes), REPLY_BYTES_MAX, rpc);
        if (state == FRAME_WHOLE && rpc->kind == RPC_RESPONSE) {
            return true;
        }
        if (state == FRAME_WHOLE) {
            buffer_consume(&exchange->bytes, rpc->length);
            continue;
        }
        uint8_t chunk[4096];
        ssize_t length = state == FRAME_PARTIAL ? read(exchange->fd, chunk, sizeof chunk) : 0;
        if (length <= 0) {
            return FAIL(problem, "The server did not answer, so the command may or may not have been carried out.");
        }
        buffer_append(&exchange->bytes, (Bytes){chunk, (size_t)length});
    }
}

static bool call_server(Exchange *exchange, const Request *request, AnyResult *result, Problem *problem) {
    Decoding decoding = {&exchange->arena, DECODE_TOLERANT, problem};
    Rpc rpc;
    setsockopt(exchange->fd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = ADMIN_TIMEOUT_S},
               sizeof(struct timeval));
    rpc_write_request(&exchange->bytes, 1, request, NULL);
    if (write(exchange->fd, exchange->bytes.data, exchange->bytes.length) < 0) {
        return FAIL(problem, "Cannot talk to the server: %s.", strerror(errno));
    }
    exchange->bytes.length = 0;
    if (!await_reply(exchange, &rpc, problem)) {
        return false;
    }
    if (rpc.error) {
        ErrorBody error;
        return decode_message(rpc.error, SLOT_OF(ErrorBody, &error), decoding) && FAIL(problem, "%s", error.message);
    }
    return decode_message(rpc.body, (MessageSlot){methods[request->method].result(), result}, decoding);
}

static void print_result(const AdminCommand *command, const AnyResult *result) {
    const ServerStatus *status = &result->admin_status;
    MethodId method = command->request.method;
    if (method == METHOD_admin_status) {
        (void)printf("version: %s\nuptime_s: %" PRId64 "\nconnections: %d\nonline: %d\nfights: %d\naccounts: %" PRId64
                     "\nspecies: %d\nstorage: %s\naddress: %s\n",
                     status->version, status->uptime_s, status->connections, status->online, status->fights,
                     status->accounts, status->species, status->storage_ok ? "ok" : "full",
                     status->address && status->address[0] != '\0' ? status->address : "none");
    } else if (methods[method].result == Printout_type) {
        (void)fputs(result->admin_who.text, stdout);
    } else if (method == METHOD_admin_reset_password) {
        (void)printf("%s It is now %s\n", result->admin_reset_password.message, command->text);
    } else {
        (void)puts(result->admin_note.message); // every other command answers with a Report
    }
}

static bool run_call(const Options *options, const AdminCommand *command, Problem *problem) {
    AnyResult result;
    Exchange exchange = {.fd = unix_socket_connect(options->data.text, ADMIN_SOCKET)};
    if (exchange.fd < 0) {
        return FAIL(problem,
                    exchange.fd == -EACCES ? "Only the server's own user may give commands in %s."
                                           : "No server is running in %s.",
                    options->data.text);
    }
    bool succeeded = call_server(&exchange, &command->request, &result, problem);
    if (succeeded && !command->backup_file) {
        print_result(command, &result);
    }
    close(exchange.fd);
    buffer_free(&exchange.bytes);
    unpacker_free(&exchange.unpacker);
    arena_free(&exchange.arena);
    return succeeded;
}

// This process makes the copy, so the file can go wherever the host may write, and no server need be running.
static bool back_up(const Options *options, const AdminCommand *command, Problem *problem) {
    Path config = configure_file_in_use(options);
    if (!backup_make((BackupSource){options->data.text, config.text[0] != '\0' ? config.text : NULL},
                     command->backup_file, problem)) {
        return false;
    }
    run_call(options, command, &(Problem){""}); // for the audit log, if there is a server to keep it
    (void)puts(command->text);
    return true;
}

ExitStatus admin_run(const Options *options, Problem *problem) {
    AdminCommand command;
    if (!admin_command_read(options, &command, problem)) {
        return EXIT_USAGE;
    }
    return (command.backup_file ? back_up : run_call)(options, &command, problem) ? EXIT_OK : EXIT_FAILED;
}
