// The machine that the benchmarks run on: its cores, and what Linux says that a process uses.
#pragma once

#include "tests/harness/server.h"

#include <netinet/in.h>

// /tmp is often in memory.
#define DISK_FOLDER "/var/tmp"

typedef enum Core { CORE_SERVER, CORE_CLIENTS, CORE_BOTH, CORE_ANY } Core;

// Comes first. It prints the hardware, allows this process all the descriptors that it may have, and picks the cores.
void machine_prepare(void);

// Not yet started, with a folder where a commit must reach a disk.
TestServer *server_on_disk(void);

// Pins this process, and so any that it starts from now on.
void run_on(Core core);

// Starts the server on its core, and leaves this process on the clients'.
void start_pinned(TestServer *server);

// For the bare servers that ours is compared with. The child is on the server's core, and the parent on the clients'.
int listen_on_loopback(struct sockaddr_in *address);
pid_t fork_pinned(void);
void end_child(pid_t pid);

// Prints the version, key-exchange group and cipher that the system's OpenSSL settles on with that server.
void report_tls(const TestServer *server);

// Of all its threads, user and system.
double cpu_us(pid_t pid);

// Since boot, over all cores. A virtual machine's host steals the time that it gives to its other guests.
typedef struct Ticks {
    double wanted;
    double stolen;
} Ticks;

Ticks machine_ticks(void);

double resident_mib(pid_t pid);
double peak_resident_mib(pid_t pid);
int descriptors_open(pid_t pid);
