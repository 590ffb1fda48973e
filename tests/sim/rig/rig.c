#include "tests/sim/rig/rig.h"

#include <inttypes.h>

Rig *rig_create(uint64_t seed) {
    Rig *rig = NEW(Rig);
    rig->seed = seed;
    rig->rng = rng_from_seed(seed);
    host_create(rig);
    return rig;
}

void rig_free(Rig *rig) {
    for (int i = 0; i < rig->device_count; i++) {
        client_free(rig->devices[i].client);
        buffer_free(&rig->devices[i].heard);
    }
    host_free(rig);
    wires_free(&rig->wires);
    ledger_free(&rig->ledger);
    free(rig);
}

Device *rig_add_device(Rig *rig, const char *name) {
    REQUIRE(rig, rig->device_count < DEVICES_MAX, "There are too many devices.");
    Device *device = &rig->devices[rig->device_count++];
    text_copy(device->name, sizeof device->name, name);
    device->client = client_create(rng_split(&rig->rng));
    return device;
}

Client *rig_touch(Rig *rig, Device *device) {
    device->client->now_ms = device->due_ms = rig->now_ms;
    return device->client;
}

Now rig_now(const Rig *rig) {
    return (Now){.monotonic_ms = rig->now_ms, .wall_s = 1800000000 + rig->now_ms / 1000};
}

static void advance_device(Rig *rig, Device *device) {
    Client *client = rig_touch(rig, device);
    device->due_ms = client_advance(client);
    LinkOrder order = link_take_order(&client->link);
    if (order != ORDER_NOTHING) {
        wire_abandon(rig, device);
    }
    if (order == ORDER_DIAL) {
        wire_dial(rig, device);
    }
    if (device->wire && client->link.calls.output.length > 0) {
        wire_send_up(rig, device->wire, buffer_bytes(&client->link.calls.output));
    }
    client->link.calls.output.length = 0;
}

static int64_t next_due_ms(const Rig *rig) {
    int64_t due_ms = sooner(host_due_ms(&rig->host), wires_due_ms(&rig->wires));
    for (int i = 0; i < rig->device_count; i++) {
        due_ms = sooner(due_ms, rig->devices[i].due_ms);
    }
    return due_ms;
}

void rig_run(Rig *rig, int64_t duration_ms) {
    int64_t end_ms = rig->now_ms + duration_ms;
    int turns_at_once = 0;
    for (int64_t due_ms = next_due_ms(rig); due_ms <= end_ms; due_ms = next_due_ms(rig)) {
        if (due_ms > rig->now_ms) {
            rig->now_ms = due_ms;
            turns_at_once = 0;
        }
        REQUIRE(rig, turns_at_once++ < 10000, "Something spins without letting time pass.");
        for (int i = 0; i < rig->device_count; i++) {
            if (rig->devices[i].due_ms <= rig->now_ms) {
                advance_device(rig, &rig->devices[i]);
            }
        }
        wires_advance(rig);
        host_advance(rig);
    }
    rig->now_ms = end_ms;
}

void rig_fail(const Rig *rig, const char *format, ...) {
    char text[2 * PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    host_remove_files(&rig->host);
    if (rig->on_failure) {
        rig->on_failure(text);
    }
    print_error("SIM_SEED=%" PRIu64 ", at %" PRId64 " ms: %s\n", rig->seed, rig->now_ms, text);
    fail();
    abort(); // cmocka does not declare that fail never returns
}
