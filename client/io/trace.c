#include "client/io/trace.h"

#include "client/json/json_wire.h"
#include "client/model/client.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/address.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define MASK "***"

// The places in [kind, id, method, params] and [kind, id, error, result].
enum { PART_ID = 1, PART_METHOD, PART_BODY };

typedef struct Lane {
    Buffer unread; // less than one frame, between calls
    bool is_lost;  // since bytes that were no frame
} Lane;

typedef enum Way { WAY_SENT, WAY_RECEIVED, WAY_COUNT } Way;

struct Trace {
    const char *path;
    int fd;
    int error; // of the first write that failed
    Lane lanes[WAY_COUNT];
    // The ids of the latest calls for a code or a new secret, whose replies hold it under an innocent key.
    json_int_t invite_ids[CALLS_MAX];
    size_t invite_count;
};

Trace *trace_open(const char *path, Problem *problem) {
    const mode_t owner_only = S_IRUSR | S_IWUSR;
    struct stat status;
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOCTTY, owner_only);
    // A file that was there already has kept its old mode.
    if (fd < 0 || fstat(fd, &status) != 0 || (S_ISREG(status.st_mode) && fchmod(fd, owner_only) != 0)) {
        problem_set(problem, "Cannot write the trace to %s: %s.", path, strerror(errno));
        if (fd >= 0) {
            close(fd);
        }
        return NULL;
    }
    Trace *trace = NEW(Trace);
    trace->path = path;
    trace->fd = fd;
    return trace;
}

static bool names_a_secret(const char *key) {
    static const char *const signs[] = {"password", "token", "invitation", "secret"};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (strcasestr(key, signs[i])) {
            return true;
        }
    }
    return false;
}

// A join address may be in any text: a reply to the host, or a line of chat.
static void mask_join_addresses(json_t *string) {
    Buffer copy = {0};
    size_t length = json_string_length(string);
    buffer_append(&copy, (Bytes){(const uint8_t *)json_string_value(string), length + 1});
    address_mask_secrets((char *)copy.data);
    json_string_setn(string, (const char *)copy.data, length);
    buffer_free(&copy);
}

static void mask_secrets(json_t *value) {
    if (json_is_string(value)) {
        mask_join_addresses(value);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        mask_secrets(json_array_get(value, i));
    }
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry)) {
        if (names_a_secret(json_object_iter_key(entry))) {
            json_object_iter_set_new(value, entry, json_string(MASK));
        } else {
            mask_secrets(json_object_iter_value(entry));
        }
    }
}

static void mask_new_invitation(Trace *trace, Way way, json_t *frame) {
    json_int_t id = json_integer_value(json_array_get(frame, PART_ID));
    const char *method = json_string_value(json_array_get(frame, PART_METHOD));
    if (way == WAY_SENT && method &&
        (text_equal(method, methods[METHOD_admin_invite].name) ||
         text_equal(method, methods[METHOD_admin_renew_secret].name))) {
        trace->invite_ids[trace->invite_count++ % CALLS_MAX] = id;
    }
    for (size_t i = 0; way == WAY_RECEIVED && i < trace->invite_count && i < CALLS_MAX; i++) {
        if (trace->invite_ids[i] == id) {
            json_object_set_new(json_array_get(frame, PART_BODY), "message", json_string(MASK));
        }
    }
}

static json_t *time_now(void) {
    struct timespec now;
    struct tm parts;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    (void)strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    return json_sprintf("%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

static void trace_note(Trace *trace, Way way, Bytes bytes) {
    if (!trace || trace->error != 0 || trace->lanes[way].is_lost) {
        return;
    }
    Lane *lane = &trace->lanes[way];
    Unpacker unpacker = {0};
    size_t used = 0;
    buffer_append(&lane->unread, bytes);
    while (trace->error == 0 && !lane->is_lost) {
        Rpc rpc;
        Bytes rest = bytes_after(buffer_bytes(&lane->unread), used);
        FrameState state = rpc_read(&unpacker, rest, REPLY_BYTES_MAX, &rpc);
        if (state == FRAME_PARTIAL) {
            break;
        }
        // What is no frame cannot be masked, so it is not shown.
        lane->is_lost = state != FRAME_WHOLE;
        json_t *frame =
            lane->is_lost ? json_null() : wire_to_json(unpacker_read(&unpacker, (Bytes){rest.data, rpc.length}));
        mask_secrets(frame);
        mask_new_invitation(trace, way, frame);
        trace->error = wire_print_line(
            trace->fd, json_pack("{soso}", "time", time_now(), way == WAY_SENT ? "sent" : "received", frame));
        used += rpc.length;
    }
    buffer_consume(&lane->unread, used);
    unpacker_free(&unpacker);
}

// Forgets any half frame.
static void trace_hang_up(void *context) {
    Trace *trace = context;
    for (int way = 0; trace && way < WAY_COUNT; way++) {
        buffer_free(&trace->lanes[way].unread);
        trace->lanes[way] = (Lane){0};
    }
}

static void on_sent(void *context, Bytes bytes) {
    trace_note(context, WAY_SENT, bytes);
}

static void on_received(void *context, Bytes bytes) {
    trace_note(context, WAY_RECEIVED, bytes);
}

DialerTap trace_tap(Trace *trace) {
    return (DialerTap){trace, on_sent, on_received, trace_hang_up};
}

bool trace_close(Trace *trace, Problem *problem) {
    if (!trace) {
        return true;
    }
    bool is_whole =
        trace->error == 0 || FAIL(problem, "The trace in %s is cut short: %s.", trace->path, strerror(trace->error));
    trace_hang_up(trace);
    close(trace->fd);
    free(trace);
    return is_whole;
}
