// Spreads independent jobs over the machine's cores.
#pragma once

#include "common/base/rng.h"

// Each job has draws of its own, so the results do not depend on the number of cores.
typedef void Job(void *context, int index, Rng *rng);

// Calls `job` for each index below `count`, and returns when all are done.
void run_jobs(int count, Job *job, void *context, Rng *rng);
