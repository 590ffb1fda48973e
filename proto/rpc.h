// MessagePack-RPC's three envelopes: [0, id, method, params], [1, id, error, result] and [2, event, params].
#pragma once

#include "proto/frame.h"
#include "proto/methods.h"

typedef uint32_t CallId;

typedef enum RpcKind { RPC_REQUEST, RPC_RESPONSE, RPC_NOTIFICATION } RpcKind;

// One frame, opened but not decoded. It points into the Unpacker and the input, and lasts until either is used again.
typedef struct Rpc {
    RpcKind kind;
    size_t length; // of the frame, to be consumed from the input
    CallId id;
    Bytes name;
    const Packed *error; // NULL unless it is a refusal
    const Packed *body;  // the params or the result
} Rpc;

// Reads the first frame of `input`. Anything but the three envelopes is FRAME_MALFORMED.
FrameState rpc_read(Unpacker *unpacker, Bytes input, size_t bytes_max, Rpc *rpc);

// Decodes the params of a request or a notification: an array that holds one map, or nothing.
bool rpc_decode_params(const Rpc *rpc, MessageSlot slot, Decoding decoding);

// `op` may be NULL.
void rpc_write_request(Buffer *out, CallId id, const Request *request, const char *op);
void rpc_write_event(Buffer *out, const Event *event);
void rpc_write_error(Buffer *out, CallId id, const ErrorBody *error);

// `result` is one encoded message.
void rpc_write_result(Buffer *out, CallId id, Bytes result);

// `params` is one encoded message.
void rpc_write_encoded_event(Buffer *out, EventId id, Bytes params);
