#include "client/json/script_line.h"

#include "common/base/lines.h"

#include <ctype.h>
#include <string.h>

Bytes script_line_trim(Bytes line) {
    line = lines_skip_byte_order_mark(line);
    while (line.length > 0 && isspace(line.data[0])) {
        line = bytes_after(line, 1);
    }
    return line;
}

static bool check_shape(const json_t *call, Problem *problem) {
    const json_t *params = json_object_get(call, "params");
    if (!json_is_object(call)) {
        return FAIL(problem, "it must be an object, such as {\"method\":\"ping\"}");
    }
    if (!json_is_string(json_object_get(call, "method"))) {
        return FAIL(problem, "'method' must be given, as a string");
    }
    return !params || json_is_null(params) || json_is_object(params) || FAIL(problem, "'params' must be an object");
}

static bool pack_call(const json_t *call, CallId id, Buffer *out, Problem *problem) {
    json_t *params = json_object_get(call, "params");
    json_t *request = json_pack("[iIO[o]]", RPC_REQUEST, (json_int_t)id, json_object_get(call, "method"),
                                json_is_object(params) ? json_incref(params) : json_object());
    size_t start = out->length;
    size_t length = 0;
    wire_from_json(out, request);
    json_decref(request);
    FrameState state = frame_scan(bytes_after(buffer_bytes(out), start), REQUEST_BYTES_MAX, &length);
    if (state == FRAME_WHOLE) {
        return true;
    }
    out->length = start;
    return state == FRAME_TOO_DEEP ? FAIL(problem, "its frame would be nested more than %d deep", FRAME_DEPTH_MAX)
                                   : FAIL(problem, "its frame would be over %d bytes", REQUEST_BYTES_MAX);
}

static void add_invitation(json_t *call, const char *secret) {
    const char *method = json_string_value(json_object_get(call, "method"));
    json_t *params = json_object_get(call, "params");
    const json_t *given = json_object_get(params, "invitation");
    if (secret && method && strcmp(method, methods[METHOD_account_register].name) == 0 && json_is_object(params) &&
        (!given || json_is_null(given))) {
        json_object_set_new(params, "invitation", json_string(secret));
    }
}

json_t *script_line_read(Bytes line, json_t **label, Problem *problem) {
    json_error_t error;
    json_t *call = json_loadb((const char *)line.data, line.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    *label = json_incref(json_object_get(call, "id"));
    if (call ? check_shape(call, problem) : FAIL(problem, "it is not JSON: %s", error.text)) {
        return call;
    }
    json_decref(call);
    return NULL;
}

bool script_call_pack(json_t *call, CallId id, const char *secret, Buffer *out, Problem *problem) {
    add_invitation(call, secret);
    return pack_call(call, id, out, problem);
}

json_t *script_event_params(const Rpc *rpc) {
    json_t *body = wire_to_json(rpc->body);
    json_t *params = json_incref(json_array_size(body) == 1 ? json_array_get(body, 0) : body);
    json_decref(body);
    return params;
}
