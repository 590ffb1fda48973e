// The server without its I/O. It is given bytes, time, entropy and finished jobs, and gives back bytes, jobs and its
// next deadline. server/io drives it on libuv, and tests/sim drives the same code from a seed.
//
// After any input, and at the deadline, call runtime_advance, then take all the output and jobs. Jobs may be run at
// the same time and handed back in any order (see reads.h). A job belongs to the caller from when it is taken until it
// is handed back.
#pragma once

#include "server/runtime/feature.h"
#include "server/runtime/jobs.h"

typedef struct RuntimeSetup {
    const FeatureList *features;
    const Content *content; // must outlive the runtime
    Settings settings;
    int64_t own_user;
    bool keeps_expired; // nothing is deleted for its age
    Rng game_rng;
    uint8_t secret_seed[SECRET_SEED_BYTES]; // fresh at each start, and never from --seed
} RuntimeSetup;

// Reads what it keeps in memory from the store, at once, and does not keep the store. NULL if that is damaged.
Runtime *runtime_create(const RuntimeSetup *setup, Store *store, Now now, Problem *problem);

// Jobs that have been taken and not handed back stay the caller's to free.
void runtime_free(Runtime *runtime);

void runtime_accept(Runtime *runtime, ConnectionId id, const Peer *peer, Now now);

// Call before the first bytes of a connection that has TLS. A remote peer without it is turned away.
void runtime_note_secure(Runtime *runtime, ConnectionId id);
void runtime_receive(Runtime *runtime, ConnectionId id, Bytes bytes, Now now);

// False while plenty of its calls wait to be run. If it is given much more all the same, the connection is closed.
bool runtime_wants_input(const Runtime *runtime, ConnectionId id);

// The peer will send no more, though it may still be reading. True if it is owed replies, which end in a final output;
// otherwise the runtime has forgotten it. Its player is logged out as soon as its last call has run.
bool runtime_end_input(Runtime *runtime, ConnectionId id, Now now);
void runtime_hang_up(Runtime *runtime, ConnectionId id, Now now);
void runtime_finish_store_job(Runtime *runtime, StoreJob *job, Now now);
void runtime_finish_password_job(Runtime *runtime, PasswordJob *job, Now now);
void runtime_finish_io_request(Runtime *runtime, IoRequest *request, Now now);

// For a shared store: what the other servers have sent on the bus. Call the second when some may have been missed.
void runtime_receive_packet(Runtime *runtime, Bytes packet, Now now);
void runtime_note_bus_gap(Runtime *runtime);

void runtime_reconfigure(Runtime *runtime, const Settings *settings, Now now);

// The address that players join, with the key's fingerprint. Empty while the TCP port is closed.
void runtime_set_address(Runtime *runtime, const char *address);

void runtime_note_health(Runtime *runtime, DataHealth health);

// Adds a line of the I/O layer's to the log.
void runtime_log(Runtime *runtime, const char *line, Now now);

// Says goodbye to everyone, or sends them to the world's other servers, and saves what is unsaved.
void runtime_stop(Runtime *runtime, Now now);

// Ends a turn of the loop. It runs some of the calls that wait in line (line.h) and the timers, gathers the next batch,
// and releases what is safe to send. Returns the next deadline, or NEVER.
int64_t runtime_advance(Runtime *runtime, Now now);

// The same in the middle of a long turn: the line is left to wait for those who have not been heard yet.
int64_t runtime_advance_early(Runtime *runtime, Now now);

// Whether calls are still in line, so that the deadline is now.
bool runtime_is_busy(const Runtime *runtime);

// Of output that waits for a commit.
size_t runtime_held_bytes(const Runtime *runtime);

// Each gives false or NULL when there is no more.
bool runtime_take_output(Runtime *runtime, Output *output);
StoreJob *runtime_take_store_job(Runtime *runtime);
PasswordJob *runtime_take_password_job(Runtime *runtime);
IoRequest *runtime_take_io_request(Runtime *runtime);

// For every other server of the world, and valid until the next is taken. It is empty when there is no more.
Bytes runtime_take_packet(Runtime *runtime);

// Whole lines, valid until the next call into the runtime.
Bytes runtime_take_log(Runtime *runtime);

// True once a stopping server has saved and sent everything.
bool runtime_is_done(const Runtime *runtime);

// Why the server cannot go on, or NULL. Memory is never rolled back, so the only cure is to exit and start again.
const char *runtime_failure(const Runtime *runtime);
