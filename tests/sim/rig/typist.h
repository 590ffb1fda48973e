// A player of the plain front end on a bare server, who only types lines and hears text. The clock jumps to each
// deadline, so walking takes no time. One plays at a time. PLAIN_ECHO=1 prints all that is typed and said.
#pragma once

#include "client/plain/plain.h"
#include "tests/sim/rig/bare.h"

#define TYPISTS_PASSWORD "tallow and wick"
#define TYPISTS_RIVAL "Rook"

enum { HEARD_SIZE = 32 * 1024 };

typedef struct Typist {
    Bare *bare;
    Client *client;
    Plain *plain;
    ConnectionId connection;
    int64_t due_ms;         // when the front end last asked to be woken
    char heard[HEARD_SIZE]; // since the last line was typed
} Typist;

// At the choice between registering and logging in.
Typist *typist_connect(Bare *bare);

// Registered as an elf mage with an Ewerling: at the first turn against the rival, or past that and on the map.
Typist *typist_register(Bare *bare, const char *name);
Typist *typist_arrive(Bare *bare, const char *name);
void typist_leave(Typist *typist);

// Types each line at its prompt, and returns what is said after the last.
const char *type_lines(Typist *typist, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool has_heard(const Typist *typist, const char *text);

// Lets time pass, after which something must be said unasked.
const char *typist_listen(Typist *typist, int64_t duration_ms);
