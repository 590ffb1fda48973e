// Quick messages between the servers of a world: chat, who is online, and hints that the store has something new. Each
// waits, as a reply does, for the commit of all that came before it. They arrive in order, but any may be lost, so
// nothing that must last depends on one. Packets are numbered, so that a receiver knows when it has missed some.
#pragma once

#include "server/runtime/outbox.h"
#include "server/runtime/topic.h"

enum {
    BUS_PACKET_BYTES = 256 * 1024,         // a packet ends with the message that takes it past this
    BUS_HELD_BYTES_MAX = 16 * 1024 * 1024, // while nothing can be committed; more is lost
};

typedef struct Bus {
    Outbox outbox;
    Buffer packet; // the last that was taken
    int64_t sequence;
    bool has_lost;
} Bus;

// It does nothing while this server is alone. `to` may be EVERY_SERVER, which leaves this one out.
void bus_send(Runtime *runtime, ServerId to, Note note);

// Call once in each turn of the loop, and then take packets until one is empty. Each lasts until the next is taken.
void bus_release(Runtime *runtime);
Bytes bus_take_packet(Runtime *runtime);

void bus_receive_packet(Runtime *runtime, Bytes packet);
void bus_free(Bus *bus);
