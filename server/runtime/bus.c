#include "server/runtime/bus.h"

#include "server/runtime/commits.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

#include <stdlib.h>

// A packet is one of these, and then its notes.
typedef struct PacketHead {
    ServerId from;
    int64_t sequence;
} PacketHead;

STORED(PacketHead)
    KEPT(from, from, HOLDS_LONG)
    KEPT(sequence, sequence, HOLDS_LONG)
END_STORED

void bus_send(Runtime *runtime, ServerId to, Note note) {
    Bus *bus = runtime->bus;
    if (bus->outbox.bytes.length > BUS_HELD_BYTES_MAX) {
        bus->has_lost = true;
    } else if (servers_have_others(runtime)) {
        note_pack(&bus->outbox.bytes, to, note);
        bus->outbox.must_wait = true;
    }
}

void bus_release(Runtime *runtime) {
    outbox_settle(&runtime->bus->outbox, commits_newest(runtime->commits), runtime->commits->committed);
}

// Empty unless the bytes begin with a whole value.
static Bytes first_value(Bytes bytes) {
    size_t length = 0;
    return (Bytes){bytes.data, frame_scan(bytes, bytes.length, &length) == FRAME_WHOLE ? length : 0};
}

Bytes bus_take_packet(Runtime *runtime) {
    Bus *bus = runtime->bus;
    Outbox *outbox = &bus->outbox;
    size_t released = outbox->released;
    bus->packet.length = 0;
    if (released == 0) {
        return (Bytes){0};
    }
    size_t taken = released <= BUS_PACKET_BYTES ? released : 0;
    while (taken < released && taken < BUS_PACKET_BYTES) {
        taken += first_value(bytes_after(buffer_bytes(&outbox->bytes), taken)).length;
    }
    bus->sequence += bus->has_lost ? 2 : 1;
    bus->has_lost = false;
    encode_message(&bus->packet, MESSAGE_OF(PacketHead, (&(PacketHead){runtime->servers->lease.id, bus->sequence})));
    buffer_append(&bus->packet, (Bytes){outbox->bytes.data, taken});
    outbox->released = taken;
    outbox_drop_released(outbox);
    outbox->released = released - taken;
    return buffer_bytes(&bus->packet);
}

void bus_receive_packet(Runtime *runtime, Bytes packet) {
    PacketHead head;
    Bytes value = first_value(packet);
    const Packed *packed = value.length > 0 ? unpacker_read(&runtime->unpacker, value) : NULL;
    Decoding decoding = {.arena = &runtime->scratch, .problem = &(Problem){""}};
    if (!packed || !decode_message(packed, SLOT_OF(PacketHead, &head), decoding)) {
        return;
    }
    OtherServer *sender = servers_find(runtime, head.from);
    if (!sender) { // it has been expelled, or is new and will be asked for everything
        runtime->servers->wants_survey = true;
        return;
    }
    if (head.sequence <= sender->sequence) { // a repeat, which might run a host's command again
        return;
    }
    sender->has_gap |= sender->sequence != 0 && head.sequence != sender->sequence + 1;
    sender->sequence = head.sequence;
    sender->heard_ms = runtime->now.monotonic_ms;
    for (packet = bytes_after(packet, value.length); (value = first_value(packet)).length > 0;
         packet = bytes_after(packet, value.length)) {
        note_deliver(runtime, value, head.from, runtime->servers->lease.id);
    }
}

void bus_free(Bus *bus) {
    buffer_free(&bus->outbox.bytes);
    buffer_free(&bus->packet);
    free(bus);
}
