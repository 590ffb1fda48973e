#include "tests/sim/rig/weather.h"

#include "tests/sim/rig/player.h"

enum { TICK_MS = 50, QUIET_MS = 15000 };

// True about once in that many seconds of ticks.
static bool every(Rig *rig, int seconds) {
    return rng_between(&rig->rng, 1, seconds * 1000 / TICK_MS) == 1;
}

static void change_weather(Rig *rig) {
    rig->wires.delay_ms_max = rng_coin(&rig->rng) ? 5 : 80;
    rig->wires.split_percent = rng_between(&rig->rng, 0, 50);
    rig->wires.stall_percent = rng_percent(&rig->rng, 25) ? 10 : 0;
    rig->host.job_ms_max = rng_percent(&rig->rng, 25) ? 300 : 10;
    rig->host.slow_read_ms_max = rng_percent(&rig->rng, 25) ? 5000 : 0;
    rig->host.downtime_ms_max = rng_coin(&rig->rng) ? 50 : 2000;
}

static void trouble_someone(Rig *rig) {
    Device *device = &rig->devices[rng_between(&rig->rng, 0, rig->device_count - 1)];
    if (every(rig, 2)) {
        wire_cut(rig, device);
    } else if (every(rig, 10)) {
        wire_stall(rig, device, rng_percent(&rig->rng, 30) ? 35000 : rng_between(&rig->rng, 1, 10000));
    } else if (every(rig, 150)) {
        device->back_ms = rig->now_ms + rng_between(&rig->rng, 1, 90000);
        wire_cut(rig, device);
    }
}

// Now and then the server is left alone for long enough that its own time limits are reached.
static bool is_lull(const Rig *rig) {
    return rig->now_ms % 150000 >= 100000;
}

void weather_tick(Rig *rig) {
    rig_run(rig, rng_between(&rig->rng, 0, 2 * TICK_MS));
    if (rig->wires.delay_ms_max == 0 || every(rig, 5)) {
        change_weather(rig);
    }
    trouble_someone(rig);
    if (is_lull(rig)) {
        return;
    }
    if (every(rig, 40)) {
        rig->host.full_until_ms = rig->now_ms + rng_between(&rig->rng, 1, 5000);
    }
    if (every(rig, 40)) {
        rig->host.next_commit = rng_coin(&rig->rng) ? COMMIT_FAILS : COMMIT_FAILS_WRITTEN;
    }
    if (every(rig, 15)) {
        rig->host.next_crash = (CrashPoint)rng_between(&rig->rng, CRASH_AFTER_HANDLER, CRASH_AMID_WRITES);
    }
    if (every(rig, 80)) {
        host_crash(rig);
    }
}

void check_when_quiet(Rig *rig) {
    rig_run(rig, QUIET_MS);
    // A clock or a queue may have only just done something.
    for (int turns = 0; host_has_jobs(&rig->host) || wires_due_ms(&rig->wires) != NEVER; turns++) {
        REQUIRE(rig, turns < 100, "The server never became quiet.");
        rig_run(rig, 1000);
    }
    check_mirrors(rig);
}

void weather_clear(Rig *rig) {
    rig->wires.stall_percent = 0;
    rig->host.job_ms_max = 10;
    rig->host.slow_read_ms_max = 0;
    rig->host.full_until_ms = 0;
    rig->host.next_commit = COMMIT_SUCCEEDS;
    rig->host.next_crash = CRASH_NOWHERE;
    for (Wire *wire = rig->wires.all; wire; wire = wire->next) {
        wire->deaf_until_ms = wire->give_up_ms = 0;
    }
    for (int i = 0; i < rig->device_count; i++) {
        rig->devices[i].back_ms = 0;
    }
    rig_run(rig, QUIET_MS);
    players_reach(rig, AIM_ARRIVE);
    check_when_quiet(rig);

    uint64_t digest = ledger_digest(&rig->ledger);
    host_crash(rig);
    check_when_quiet(rig);
    REQUIRE(rig, ledger_digest(&rig->ledger) == digest, "Coming back from a restart changed the records.");

    players_reach(rig, AIM_FINISH);
    check_when_quiet(rig);
}

void sights_add(Sights *total, const Sights *more) {
#define ADD(name) total->name += more->name;
    SIGHTS(ADD)
#undef ADD
}

void sights_print(const Sights *sights) {
#define PRINT(name) print_message("%8d %s\n", sights->name, #name);
    SIGHTS(PRINT)
#undef PRINT
}
