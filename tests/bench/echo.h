// The baseline E: what a bare libuv server spends on one 30-byte request and its reply. No server of ours can do
// better, so a cost in E says how much is our own doing, whatever the machine.
#pragma once

typedef struct EchoLoad {
    int connections;
    int period_ms; // between one connection's requests, with phases spread evenly; 0 sends the next on each reply
    int seconds;
} EchoLoad;

// CPU time for each request, of a child process on the server's core.
double echo_cost_us(EchoLoad load);
