// Holds what players are told against what is on the disk. Each message is checked as it leaves the server, so a
// promise that a crash could break fails at once, whether or not a crash follows.
#pragma once

#include "client/model/client.h"
#include "tests/sim/rig/ledger.h"

typedef struct Device Device;
typedef struct Wire Wire;

typedef struct TappedCall {
    CallId id;
    const Method *method;
    char op[OP_BYTES_MAX + 1];
} TappedCall;

// The latest calls on one wire, by their id's remainder: a response does not name its method.
typedef struct Tap {
    TappedCall calls[4 * CALLS_MAX];
    FightId fight; // of the last battle.update
    int turn;
    unsigned team_state; // who in its team had chosen, or was covered by the computer
} Tap;

// Each takes whole frames.
void check_calls(Rig *rig, Wire *wire, Bytes bytes);
void check_output(Rig *rig, Wire *wire, const Output *output);

// At any time: no client remembers something that the disk has yet to reach.
void check_memories(Rig *rig);

// Once all is quiet and every device is logged in: each mirror is the disk, exactly.
void check_mirrors(Rig *rig);
