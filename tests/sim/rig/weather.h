// Random faults for long runs, and the calm after them.
#pragma once

#include "tests/sim/rig/rig.h"

// Lets a moment pass, in which wires may break, the disk may fill and the server may crash.
void weather_tick(Rig *rig);

// With no faults: waits until nothing is on its way, then checks each client against the server.
void check_when_quiet(Rig *rig);

// Ends the faults, plays out every fight, and checks each client against the disk, before and after a restart.
void weather_clear(Rig *rig);

void sights_add(Sights *total, const Sights *more);
void sights_print(const Sights *sights);
