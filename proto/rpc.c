#include "proto/rpc.h"

#include <msgpack.h>

static bool read_id(const Packed *packed, CallId *id) {
    int64_t value = 0;
    bool valid = decode_integer(packed, &value) && value >= 0 && value <= UINT32_MAX;
    *id = (CallId)value;
    return valid;
}

static bool open_envelope(const Packed *frame, Rpc *rpc) {
    const Packed *parts = frame->via.array.ptr;
    uint32_t count = frame->via.array.size;
    int64_t kind = 0;
    if (count < 3 || !decode_integer(&parts[0], &kind) || count != (kind == RPC_NOTIFICATION ? 3 : 4)) {
        return false;
    }
    rpc->kind = (RpcKind)kind;
    rpc->body = &parts[count - 1];
    switch (kind) {
    case RPC_REQUEST: return read_id(&parts[1], &rpc->id) && decode_bytes(&parts[2], &rpc->name);
    case RPC_RESPONSE:
        rpc->error = parts[2].type == MSGPACK_OBJECT_NIL ? NULL : &parts[2];
        return read_id(&parts[1], &rpc->id);
    case RPC_NOTIFICATION: return decode_bytes(&parts[1], &rpc->name);
    default: return false;
    }
}

FrameState rpc_read(Unpacker *unpacker, Bytes input, size_t bytes_max, Rpc *rpc) {
    *rpc = (Rpc){0};
    if (input.length == 0) {
        return FRAME_PARTIAL;
    }
    // Text such as "GET /" would parse as a run of integers, so the first byte must begin an array.
    uint8_t first = input.data[0];
    if ((first & 0xF0U) != 0x90 && first != 0xDC && first != 0xDD) {
        return FRAME_MALFORMED;
    }
    FrameState state = frame_scan(input, bytes_max, &rpc->length);
    if (state != FRAME_WHOLE) {
        return state;
    }
    const Packed *frame = unpacker_read(unpacker, (Bytes){input.data, rpc->length});
    return frame && open_envelope(frame, rpc) ? FRAME_WHOLE : FRAME_MALFORMED;
}

bool rpc_decode_params(const Rpc *rpc, MessageSlot slot, Decoding decoding) {
    if (rpc->body->type != MSGPACK_OBJECT_ARRAY || rpc->body->via.array.size > 1) {
        return FAIL(decoding.problem, "'params' must be an array that holds one map.");
    }
    return decode_message(rpc->body->via.array.size == 1 ? rpc->body->via.array.ptr : NULL, slot, decoding);
}

static void begin_with_id(Buffer *out, RpcKind kind, CallId id) {
    encode_array_header(out, 4);
    encode_integer(out, kind);
    encode_integer(out, id);
}

void rpc_write_request(Buffer *out, CallId id, const Request *request, const char *op) {
    const Method *method = &methods[request->method];
    begin_with_id(out, RPC_REQUEST, id);
    encode_text(out, method->name);
    encode_array_header(out, 1);
    encode_merged(out, (Message){method->params(), &request->params}, MESSAGE_OF(Envelope, &(Envelope){op}));
}

static void begin_event(Buffer *out, EventId id) {
    encode_array_header(out, 3);
    encode_integer(out, RPC_NOTIFICATION);
    encode_text(out, events[id].name);
    encode_array_header(out, 1);
}

void rpc_write_event(Buffer *out, const Event *event) {
    begin_event(out, event->id);
    encode_message(out, (Message){events[event->id].params(), &event->params});
}

void rpc_write_encoded_event(Buffer *out, EventId id, Bytes params) {
    begin_event(out, id);
    buffer_append(out, params);
}

void rpc_write_error(Buffer *out, CallId id, const ErrorBody *error) {
    begin_with_id(out, RPC_RESPONSE, id);
    encode_message(out, MESSAGE_OF(ErrorBody, error));
    encode_nil(out);
}

void rpc_write_result(Buffer *out, CallId id, Bytes result) {
    begin_with_id(out, RPC_RESPONSE, id);
    encode_nil(out);
    buffer_append(out, result);
}
