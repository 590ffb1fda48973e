#include "tests/sim/rig/rig.h"

static bool is_busy(const Pipe *pipe) {
    return pipe->bytes.length > 0 || pipe->is_closed;
}

static void schedule(Rig *rig, Pipe *pipe) {
    int longest_ms = rng_percent(&rig->rng, rig->wires.stall_percent) ? 2000 : rig->wires.delay_ms_max;
    pipe->due_ms = rig->now_ms + rng_between(&rig->rng, 0, longest_ms);
}

static void put(Rig *rig, Pipe *pipe, Bytes bytes, bool closes) {
    if (!is_busy(pipe)) {
        schedule(rig, pipe);
    }
    buffer_append(&pipe->bytes, bytes);
    pipe->is_closed |= closes;
}

// What was on its way may arrive whole, in part or not at all.
static void sever(Rig *rig, Pipe *pipe) {
    if (rng_coin(&rig->rng)) {
        pipe->bytes.length = (size_t)rng_between(&rig->rng, 0, (int)pipe->bytes.length);
    }
    put(rig, pipe, (Bytes){0}, true);
}

void wire_dial(Rig *rig, Device *device) {
    if (!rig->host.server || device->is_offline || rig->now_ms < device->back_ms) {
        link_on_lost(&rig_touch(rig, device)->link, WIRE_LOST);
        return;
    }
    Wires *wires = &rig->wires;
    Wire *wire = NEW(Wire);
    *wire =
        (Wire){.id = ++wires->last_id, .device = device, .has_client = true, .has_server = true, .next = wires->all};
    wires->all = device->wire = wire;
    Peer peer = {.kind = PEER_LOOPBACK};
    text_format(peer.address, sizeof peer.address, "device %d", (int)(device - rig->devices));
    runtime_accept(host_touch(rig), wire->id, &peer, rig_now(rig));
    link_on_connected(&rig_touch(rig, device)->link);
}

void wire_send_up(Rig *rig, Wire *wire, Bytes bytes) {
    check_calls(rig, wire, bytes);
    put(rig, &wire->up, bytes, false);
}

static void add_to_trace(Rig *rig, Bytes bytes) {
    rig->trace += (uint64_t)rig->now_ms;
    for (size_t i = 0; i < bytes.length; i++) {
        rig->trace = (rig->trace ^ bytes.data[i]) * UINT64_C(0x100000001b3);
    }
}

void wires_send_down(Rig *rig, const Output *output) {
    Wire *wire = rig->wires.all;
    while (wire && wire->id != output->connection) {
        wire = wire->next;
    }
    REQUIRE(rig, wire && wire->has_server, "The server wrote to a closed connection.");
    add_to_trace(rig, output->bytes);
    if (rig->wires.is_recording) {
        buffer_append(&wire->device->heard, output->bytes);
    }
    check_output(rig, wire, output);
    put(rig, &wire->down, output->bytes, output->is_final);
    wire->has_server = !output->is_final;
}

void wire_abandon(Rig *rig, Device *device) {
    if (device->wire) {
        device->wire->has_client = false;
        sever(rig, &device->wire->up);
        device->wire = NULL;
    }
}

void wire_cut(Rig *rig, Device *device) {
    if (device->wire) {
        rig->sights.drops++;
        wire_abandon(rig, device);
        link_on_lost(&rig_touch(rig, device)->link, WIRE_LOST);
    }
}

void wire_stall(Rig *rig, Device *device, int span_ms) {
    enum { PATIENCE_MS = 8000 }; // short, because few wires last longer in a storm
    Wire *wire = device->wire;
    if (wire && wire->deaf_until_ms <= rig->now_ms) {
        wire->deaf_until_ms = rig->now_ms + span_ms;
        wire->give_up_ms = span_ms > PATIENCE_MS ? rig->now_ms + PATIENCE_MS : 0;
        rig->sights.stalled_readers++;
    }
}

void wires_lose_server(Rig *rig) {
    for (Wire *wire = rig->wires.all; wire; wire = wire->next) {
        wire->has_server = false;
        sever(rig, &wire->down);
    }
}

// The bytes that arrive now: none when it is the closing that does.
static Bytes arrival(Rig *rig, Pipe *pipe) {
    Bytes bytes = buffer_bytes(&pipe->bytes);
    if (bytes.length > 0 && rng_percent(&rig->rng, rig->wires.split_percent)) {
        bytes.length = (size_t)rng_between(&rig->rng, 1, (int)bytes.length);
    }
    schedule(rig, pipe);
    return bytes;
}

static int64_t up_due_ms(const Wire *wire) {
    return wire->has_server && is_busy(&wire->up) ? wire->up.due_ms : NEVER;
}

static int64_t down_due_ms(const Wire *wire) {
    int64_t due_ms = wire->down.due_ms > wire->deaf_until_ms ? wire->down.due_ms : wire->deaf_until_ms;
    return wire->has_client && is_busy(&wire->down) ? due_ms : NEVER;
}

static int64_t give_up_due_ms(const Wire *wire) {
    return wire->has_server && wire->give_up_ms > 0 ? wire->give_up_ms : NEVER;
}

static void give_up(Rig *rig, Wire *wire) {
    runtime_hang_up(host_touch(rig), wire->id, rig_now(rig));
    wire->has_server = false;
    sever(rig, &wire->down);
    rig->sights.readers_given_up++;
}

static void deliver_up(Rig *rig, Wire *wire) {
    Bytes bytes = arrival(rig, &wire->up);
    if (bytes.length > 0) {
        runtime_receive(host_touch(rig), wire->id, bytes, rig_now(rig));
        buffer_consume(&wire->up.bytes, bytes.length);
    } else {
        runtime_hang_up(host_touch(rig), wire->id, rig_now(rig));
        wire->has_server = false;
    }
}

static void deliver_down(Rig *rig, Wire *wire) {
    Bytes bytes = arrival(rig, &wire->down);
    Client *client = rig_touch(rig, wire->device);
    if (bytes.length > 0) {
        link_receive(&client->link, bytes);
        buffer_consume(&wire->down.bytes, bytes.length);
    } else {
        wire_abandon(rig, wire->device);
        link_on_lost(&client->link, WIRE_LOST);
    }
}

static void remove_wire(Wire **place) {
    Wire *wire = *place;
    *place = wire->next;
    buffer_free(&wire->up.bytes);
    buffer_free(&wire->down.bytes);
    free(wire);
}

void wires_advance(Rig *rig) {
    for (Wire **place = &rig->wires.all; *place;) {
        Wire *wire = *place;
        if (give_up_due_ms(wire) <= rig->now_ms) {
            give_up(rig, wire);
        }
        if (up_due_ms(wire) <= rig->now_ms) {
            deliver_up(rig, wire);
        }
        if (down_due_ms(wire) <= rig->now_ms) {
            deliver_down(rig, wire);
        }
        if (wire->has_client || wire->has_server) {
            place = &wire->next;
        } else {
            remove_wire(place);
        }
    }
}

int64_t wires_due_ms(const Wires *wires) {
    int64_t due_ms = NEVER;
    for (const Wire *wire = wires->all; wire; wire = wire->next) {
        due_ms = sooner(sooner(due_ms, give_up_due_ms(wire)), sooner(up_due_ms(wire), down_due_ms(wire)));
    }
    return due_ms;
}

void wires_free(Wires *wires) {
    while (wires->all) {
        remove_wire(&wires->all);
    }
}
