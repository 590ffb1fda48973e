#include "tests/sim/rig/reader.h"

#include "tests/sim/rig/rig.h"

bool read_frame(Reader *reader) {
    if (reader->rest.length == 0) {
        return false;
    }
    REQUIRE(reader->rig, rpc_read(&reader->unpacker, reader->rest, REPLY_BYTES_MAX, &reader->rpc) == FRAME_WHOLE,
            "A write ended within a frame.");
    reader->rest = bytes_after(reader->rest, reader->rpc.length);
    return true;
}

void read_body(Reader *reader, MessageSlot slot) {
    const Rpc *rpc = &reader->rpc;
    Decoding decoding = {.arena = &reader->arena, .problem = &reader->problem};
    bool is_valid = rpc->kind == RPC_RESPONSE ? decode_message(rpc->error ? rpc->error : rpc->body, slot, decoding)
                                              : rpc_decode_params(rpc, slot, decoding);
    REQUIRE(reader->rig, is_valid, "%s", reader->problem.text);
}

void reader_free(Reader *reader) {
    unpacker_free(&reader->unpacker);
    arena_free(&reader->arena);
}
