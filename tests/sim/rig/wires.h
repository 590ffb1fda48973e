// The network. Like TCP, a wire keeps its bytes in order but delays and splits them, and each end hears of a loss in
// its own time: what a client sent on a wire that it has given up can still arrive after it has dialled again.
#pragma once

#include "tests/sim/rig/checks.h"

#define WIRE_LOST "The connection was lost."

typedef struct Pipe {
    Buffer bytes;
    bool is_closed; // the reader hears so after the last byte
    int64_t due_ms;
} Pipe;

struct Wire {
    ConnectionId id;
    Device *device;
    bool has_client;
    bool has_server;
    Pipe up;
    Pipe down;
    int64_t deaf_until_ms; // the client reads nothing before this
    int64_t give_up_ms;    // when the server will close it for that, or 0
    Tap tap;
    Wire *next;
};

typedef struct Wires {
    // Faults, for a test to set.
    int delay_ms_max;
    int split_percent;
    int stall_percent; // of deliveries, which take up to two seconds

    bool is_recording; // into each device's `heard`
    Wire *all;
    ConnectionId last_id;
} Wires;

void wire_dial(Rig *rig, Device *device);
void wire_send_up(Rig *rig, Wire *wire, Bytes bytes);
void wires_send_down(Rig *rig, const Output *output);

// The client hangs up, or its connection breaks. Both do nothing to a device that has none.
void wire_abandon(Rig *rig, Device *device);
void wire_cut(Rig *rig, Device *device);
void wires_lose_server(Rig *rig);

// The client reads nothing for that long, though it goes on writing. As in server/io, 30 seconds of it close the wire.
void wire_stall(Rig *rig, Device *device, int span_ms);

void wires_advance(Rig *rig);
int64_t wires_due_ms(const Wires *wires);
void wires_free(Wires *wires);
