// The decoders of MessagePack.
#include "proto/content_views.h"
#include "proto/replay_file.h"
#include "proto/rpc.h"
#include "proto/trainer_file.h"
#include "tests/fuzz/decoders/decoders.h"
#include "tests/fuzz/tape/tape.h"

typedef union AnyMessage {
    AnyParams params;
    AnyResult result;
    AnyEvent event;
    ErrorBody error;
} AnyMessage;

static void check_outcome(bool is_decoded, MessageSlot slot, const Problem *problem) {
    DEMAND(is_decoded || problem->text[0] != '\0', "a message was refused without a reason");
    DEMAND(!is_decoded || !message_find_invalid_field((Message){slot.type, slot.value}),
           "a value outside its limits was decoded");
}

// NULL for an unknown name. A reply does not name its method, so its id picks one.
static const MessageType *type_within(const Rpc *rpc) {
    if (rpc->kind == RPC_RESPONSE) {
        return rpc->error ? ErrorBody_type() : methods[rpc->id % METHOD_COUNT].result();
    }
    if (rpc->kind == RPC_REQUEST) {
        const Method *method = method_find(rpc->name);
        return method ? method->params() : NULL;
    }
    const EventRow *event = event_find(rpc->name);
    return event ? event->params() : NULL;
}

static void decode_body(const Rpc *rpc, const MessageType *type) {
    AnyMessage value;
    Arena arena = {0};
    Problem problem = {""};
    MessageSlot slot = {type, &value};
    Decoding decoding = {&arena, rpc->kind == RPC_REQUEST ? DECODE_STRICT : DECODE_TOLERANT, &problem};
    check_outcome(rpc->kind == RPC_RESPONSE ? decode_message(rpc->error ? rpc->error : rpc->body, slot, decoding)
                                            : rpc_decode_params(rpc, slot, decoding),
                  slot, &problem);
    arena_free(&arena);
}

void fuzz_frame(Bytes input) {
    Unpacker unpacker = {0};
    Rpc rpc;
    if (rpc_read(&unpacker, input, REQUEST_BYTES_MAX, &rpc) == FRAME_WHOLE) {
        size_t length = 0;
        DEMAND(rpc.length <= input.length, "a frame ends beyond its input");
        DEMAND(frame_scan((Bytes){input.data, rpc.length - 1}, REQUEST_BYTES_MAX, &length) == FRAME_PARTIAL,
               "a frame that lacks its last byte is not waited for");
        const MessageType *type = type_within(&rpc);
        if (type) {
            decode_body(&rpc, type);
        }
    }
    unpacker_free(&unpacker);
}

static const MessageType *draw_type(Tape *tape) {
    switch (tape_pick(tape, 3)) {
    case 0: return methods[tape_pick(tape, METHOD_COUNT)].params();
    case 1: return methods[tape_pick(tape, METHOD_COUNT)].result();
    default: return events[tape_pick(tape, EVENT_COUNT)].params();
    }
}

// One field at a time, which reaches them all without making large messages.
void fuzz_message(Bytes input) {
    enum { BYTE_VALUES = 256 };
    Tape tape = {.rest = input, .is_brief = true};
    MessageType one_field = *draw_type(&tape);
    if (one_field.field_count == 0) {
        return;
    }
    one_field.fields += tape_pick(&tape, one_field.field_count);
    one_field.field_count = 1;
    size_t damaged_at = (size_t)tape_pick(&tape, BYTE_VALUES);
    int damage = tape_pick(&tape, BYTE_VALUES);

    AnyMessage value;
    MessageSlot slot = {&one_field, &value};
    Buffer bytes = {0};
    tape_message(&tape, slot);
    encode_message(&bytes, (Message){&one_field, &value});
    bytes.data[bytes.length - 1 - damaged_at % bytes.length] ^= (uint8_t)damage;

    Unpacker unpacker = {0};
    Problem problem = {""};
    size_t length = 0;
    if (frame_scan(buffer_bytes(&bytes), REPLY_BYTES_MAX, &length) == FRAME_WHOLE) {
        bool is_decoded = decode_message(unpacker_read(&unpacker, (Bytes){bytes.data, length}), slot,
                                         (Decoding){&tape.arena, DECODE_STRICT, &problem});
        check_outcome(is_decoded, slot, &problem);
        DEMAND(is_decoded || damage != 0, "what was encoded does not decode");
    }
    unpacker_free(&unpacker);
    buffer_free(&bytes);
    arena_free(&tape.arena);
}

void fuzz_replay_file(Bytes input) {
    Arena arena = {0};
    Replay replay = {0};
    Problem cause = {""};
    ReplayFileState state = replay_file_decode(input, &arena, &replay, &cause);
    DEMAND(state != REPLAY_FILE_DAMAGED || cause.text[0] != '\0', "a file was called damaged without a reason");
    if (state == REPLAY_FILE_READ && replay.lanternwild_replay == REPLAY_FORMAT) {
        check_outcome(true, SLOT_OF(Replay, &replay), &cause);
        for (int i = 0; i < replay.cast_count; i++) {
            Figure figure;
            (void)figure_from_view(&replay.cast[i].figure, &figure, &cause);
        }
    }
    arena_free(&arena);
}

void fuzz_trainer_file(Bytes input) {
    Arena arena = {0};
    TrainerFile file;
    Problem problem = {""};
    check_outcome(trainer_file_decode("The file", input, &arena, &file, &problem), SLOT_OF(TrainerFile, &file),
                  &problem);
    arena_free(&arena);
}
