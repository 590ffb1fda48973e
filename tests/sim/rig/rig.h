// The whole game in one process: the real server core, store and client models, on a simulated clock and network.
// Everything is drawn from one seed. The checks (checks.h) watch every commit and message of every test.
#pragma once

#include "client/model/client.h"
#include "tests/sim/rig/checks.h"
#include "tests/sim/rig/host.h"
#include "tests/sim/rig/wires.h"
#include "tests/support/test.h"

enum { DEVICES_MAX = ACCOUNTS_MAX };

// One running client.
struct Device {
    char name[NAME_SIZE]; // of the account that it plays
    Client *client;
    Wire *wire;      // NULL while it has no connection
    bool is_offline; // its dialling fails
    int64_t back_ms; // and also until then
    int64_t due_ms;
    Buffer heard; // all that the server sent it, while the wires record
};

// What a run went through, so that a test can tell that it was not idle.
// clang-format off
#define SIGHTS(X) \
    X(commits) X(crashes) X(crashes_after_handler) X(crashes_after_batch) X(crashes_after_disk) \
    X(crashes_after_hearing) X(crashes_amid_writes) X(failed_commits) X(full_disks) X(drops) X(stalled_readers) \
    X(readers_given_up) X(retries) X(catches) X(player_battles) X(rests) X(renames) X(arrangements) X(releases) \
    X(meetings) X(growths) X(trades) X(stale_offers) X(rated_results) X(prizes) X(purchases) X(throws) X(tokens) X(whispers) \
    X(secret_choices) X(private_fights) X(watched_turns) X(replays) X(deserted_fights) X(void_fights) \
    X(mirrored_offers) X(mirrored_queues) X(mirrored_watchers) X(picking_turns) X(shared_choices) \
    X(covered_turns) X(shared_wins) X(guests) X(desertions) X(shared_hollows) X(pair_battles) X(deeds) \
    X(double_challenges) X(overtaken_loads)
// clang-format on

typedef struct Sights {
#define MEMBER(name) int name;
    SIGHTS(MEMBER)
#undef MEMBER
} Sights;

struct Rig {
    uint64_t seed;
    Rng rng;
    int64_t now_ms;
    Host host;
    Wires wires;
    Device devices[DEVICES_MAX];
    int device_count;
    bool is_sociable; // random players stay in town, and mostly fight in companies
    Ledger ledger;
    Sights sights;
    uint64_t trace;                          // a hash of all that the server sent, and when
    void (*on_failure)(const char *message); // for a test that expects one; it must not return
};

// With a running server, an empty store and no faults.
Rig *rig_create(uint64_t seed);
void rig_free(Rig *rig);

// A client at its title screen.
Device *rig_add_device(Rig *rig, const char *name);

// The device's model, about to be given input: it knows the time, and will be advanced.
Client *rig_touch(Rig *rig, Device *device);

// Lets time pass. Each part runs only when it has input or its own deadline comes, as in the real loops.
void rig_run(Rig *rig, int64_t duration_ms);
Now rig_now(const Rig *rig);

// Fails the test, with the seed and the time.
#define REQUIRE(rig, condition, ...) ((condition) ? (void)0 : rig_fail(rig, __VA_ARGS__))
_Noreturn void rig_fail(const Rig *rig, const char *format, ...) __attribute__((format(printf, 2, 3)));
