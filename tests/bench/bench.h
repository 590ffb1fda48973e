// The benchmarks, in groups that main lists. Each prints its figures beside their targets.
#pragma once

#include "common/base/text.h"
#include "tests/bench/machine.h"
#include "tests/bench/report.h"
#include "tests/harness/outsider.h"
#include "tests/terminal/rig/window.h"

typedef struct Plan {
    int divisor;  // of every crowd and database: 1, or more for a quick trial
    int window_s; // how long a load is measured for
    int soak_minutes;
} Plan;

void bench_server_start(const Plan *plan);
void bench_server_memory(const Plan *plan);
void bench_client_start(const Plan *plan);
void bench_collection(const Plan *plan);
void bench_rules(const Plan *plan);
void bench_library(const Plan *plan);
void bench_ping(const Plan *plan);
void bench_turn(const Plan *plan);
void bench_step(const Plan *plan);
void bench_mix(const Plan *plan);
void bench_resume(const Plan *plan);
void bench_world(const Plan *plan);
void bench_arrivals(const Plan *plan);
void bench_footprint(const Plan *plan);
void bench_accounts(const Plan *plan);
void bench_hoard(const Plan *plan);
void bench_upkeep(const Plan *plan);
void bench_abuse(const Plan *plan);
void bench_soak(const Plan *plan);
