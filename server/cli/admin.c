#include "server/cli/admin.h"

#include "common/base/text.h"
#include "proto/rpc.h"
#include "server/backup/backups.h"
#include "server/backup/inventory.h"
#include "server/cli/admin_words.h"
#include "server/config/configure.h"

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

static bool tells_of_full_disk(Exchange *exchange, const Rpc *rpc) {
    Notice notice;
    return event_find(rpc->name) == &events[EVENT_server_notice] &&
           rpc_decode_params(rpc, SLOT_OF(Notice, &notice),
                             (Decoding){&exchange->arena, DECODE_TOLERANT, &(Problem){""}}) &&
           notice.kind == NOTICE_STORAGE_UNAVAILABLE;
}

static bool await_reply(Exchange *exchange, const Method *method, Rpc *rpc, Problem *problem) {
    for (;;) {
        FrameState state = rpc_read(&exchange->unpacker, buffer_bytes(&exchange->bytes), REPLY_BYTES_MAX, rpc);
        if (state == FRAME_WHOLE && rpc->kind == RPC_RESPONSE) {
            return true;
        }
        if (state == FRAME_WHOLE && method->effect != EFFECT_PING && tells_of_full_disk(exchange, rpc)) {
            return FAIL(problem, "The server's disk is full. A change that it had already taken will be saved if there "
                                 "is room before it stops.");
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
    exchange->bytes.length = 0;
    rpc_write_request(&exchange->bytes, 1, request, NULL);
    if (write(exchange->fd, exchange->bytes.data, exchange->bytes.length) < 0) {
        return FAIL(problem, "Cannot talk to the server: %s.", strerror(errno));
    }
    exchange->bytes.length = 0;
    if (!await_reply(exchange, &methods[request->method], &rpc, problem)) {
        return false;
    }
    if (rpc.error) {
        ErrorBody error;
        return decode_message(rpc.error, SLOT_OF(ErrorBody, &error), decoding) && FAIL(problem, "%s", error.message);
    }
    return decode_message(rpc.body, (MessageSlot){methods[request->method].result(), result}, decoding);
}

// A change is refused while the disk is full, but these would wait behind whatever it is holding up.
static bool check_storage(Exchange *exchange, MethodId method, Problem *problem) {
    AnyResult result;
    if (method != METHOD_admin_reports && method != METHOD_admin_audit && method != METHOD_admin_reload) {
        return true;
    }
    return call_server(exchange, &(Request){.method = METHOD_admin_status}, &result, problem) &&
           (result.admin_status.storage_ok || FAIL(problem, "The server's disk is full: make room, and try again."));
}

static const char *describe_storage(const ServerStatus *status) {
    if (status->is_damaged) {
        return "damaged";
    }
    return status->storage_ok ? "ok" : "full";
}

static void print_status(const ServerStatus *status) {
    (void)printf("version: %s\nuptime_s: %" PRId64 "\nconnections: %d\nonline: %d\nfights: %d\naccounts: %" PRId64
                 "\nspecies: %d\nstorage: %s\n",
                 status->version, status->uptime_s, status->connections, status->online, status->fights,
                 status->accounts, status->species, describe_storage(status));
    if (status->set_aside > 0) {
        (void)printf("set_aside: %d\n", status->set_aside);
    }
    if (status->backups && status->backups[0] != '\0') {
        char age[32] = "none";
        if (status->has_backup_age_s) {
            text_format(age, sizeof age, "%" PRId64, status->backup_age_s);
        }
        (void)printf("backups: %s\nbackup_age_s: %s\n", status->backups, age);
    }
    if (status->join_secret && status->join_secret[0] != '\0') {
        (void)printf("join_secret: %s\n", status->join_secret);
    }
    (void)printf("address: %s\n", status->address && status->address[0] != '\0' ? status->address : "none");
}

static void print_result(const AdminCommand *command, const AnyResult *result) {
    MethodId method = command->request.method;
    if (method == METHOD_admin_status) {
        print_status(&result->admin_status);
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
    bool succeeded = check_storage(&exchange, command->request.method, problem) &&
                     call_server(&exchange, &command->request, &result, problem);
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
    const char *data = options->data.text;
    Buffer settings = configure_recall(options);
    bool is_made = backup_make((BackupSource){data, buffer_bytes(&settings)}, command->backup_file, problem);
    buffer_free(&settings);
    if (!is_made) {
        return false;
    }
    backup_note_made(data);
    if (inventory_read(data).has_key && !path_exists(path_join(data, KEY_FILE).text)) {
        (void)fputs("Warning: " KEY_FILE " is missing, so this backup lacks it.\n", stderr);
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
