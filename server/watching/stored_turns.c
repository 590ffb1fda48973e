#include "server/watching/stored_turns.h"

bool stored_unpack(StoreReader *reader, Unpacker *unpacker, Bytes bytes, MessageSlot slot) {
    size_t length = 0;
    Problem ignored;
    const Packed *packed =
        frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE ? unpacker_read(unpacker, bytes) : NULL;
    return packed && decode_message(packed, slot, (Decoding){&reader->job->arena, DECODE_TOLERANT, &ignored});
}

void stored_use_present_name(Arena *arena, FightView *turn, Side side, const char *name) {
    ContenderView *contender = side == SIDE_YOU ? &turn->you : &turn->foe;
    const char *old_name = contender->trainer;
    if (!old_name || text_equal(old_name, name)) {
        return;
    }
    contender->trainer = name;
    if (contender->species != 0) {
        return;
    }
    contender->name = name;
    HappeningView *happenings = arena_copy(arena, turn->events, turn->events_count, sizeof *happenings);
    for (int i = 0; i < turn->events_count; i++) {
        if (happenings[i].side == side && text_equal(happenings[i].name, old_name)) {
            happenings[i].name = name;
        }
    }
    turn->events = happenings;
}
