// The server without its I/O. It is given bytes, time, entropy and finished jobs, and gives back bytes, jobs and its
// next deadline. server/io runs it on libuv, and tests/sim runs the same code from a seed.
//
// After any input, and at the deadline, call server_advance, then take all the output and jobs. The store must run
// its jobs in the order given. A job belongs to the caller from when it is taken until it is handed back.
#pragma once

#include "common/base/limits.h"
#include "proto/address.h"
#include "server/core/password.h"
#include "server/core/settings.h"
#include "server/store/records.h"

typedef struct Server Server;
typedef uint64_t ConnectionId; // the caller's choice: above 0, and never used twice

typedef struct Now {
    int64_t monotonic_ms;
    int64_t wall_s;
} Now;

enum { SECRET_SEED_BYTES = 32, PEER_ADDRESS_SIZE = ADDRESS_KEY_SIZE };

typedef struct ServerSetup {
    const Content *content; // must outlive the server
    Settings settings;
    Tally tally;
    Post posts[REGIONS_MAX];
    Door door;             // the server takes over its arrays
    TimedFight *cut_short; // by the last run's end; the caller frees them
    int cut_short_count;
    int64_t own_user; // the Unix user that it runs as
    Rng game_rng;
    uint8_t secret_seed[SECRET_SEED_BYTES]; // for tokens: fresh at each start, and never from --seed
} ServerSetup;

typedef enum PeerKind { PEER_REMOTE, PEER_LOOPBACK, PEER_UNIX, PEER_ADMIN } PeerKind;

typedef struct Peer {
    PeerKind kind;
    char address[PEER_ADDRESS_SIZE]; // what logs show
    int64_t unix_user;               // with PEER_UNIX
    char unix_name[UNIX_NAME_SIZE];
} Peer;

typedef struct Output {
    ConnectionId connection;
    Bytes bytes;   // valid until the next call into the server
    bool is_final; // close the connection after these; the server has forgotten it
} Output;

// Something that a call needs the I/O layer to do. It is a job like the others.
typedef enum ErrandKind { ERRAND_OPEN, ERRAND_CLOSE, ERRAND_RELOAD } ErrandKind;

typedef struct Errand {
    struct Errand *prev, *next;
    ErrandKind kind;
    ConnectionId waiter;
    bool succeeded;
    Problem problem;
} Errand;

// What the I/O layer knows of the data's safety, for `status` and the metrics.
typedef struct DataHealth {
    int64_t last_backup_s; // when the newest verified backup was made, or 0
    bool is_backup_failing;
    bool is_damaged; // a check found the database broken
} DataHealth;

Server *server_create(const ServerSetup *setup, Now now);

// Jobs that have been taken and not handed back stay the caller's to free.
void server_free(Server *server);

void server_accept(Server *server, ConnectionId id, const Peer *peer, Now now);

// Call before the first bytes of a connection that has TLS. A remote peer without it is turned away.
void server_note_secure(Server *server, ConnectionId id);
void server_receive(Server *server, ConnectionId id, Bytes bytes, Now now);

// The peer will send no more, though it may still be reading. True if it is owed replies, which end in a final output;
// otherwise the server has forgotten it. Its player is logged out as soon as its last call has run.
bool server_end_input(Server *server, ConnectionId id, Now now);
void server_hang_up(Server *server, ConnectionId id, Now now);
void server_finish_store_job(Server *server, StoreJob *job, Now now);
void server_finish_password_job(Server *server, PasswordJob *job, Now now);
void server_finish_errand(Server *server, Errand *errand, Now now);

void server_reconfigure(Server *server, const Settings *settings, Now now);

// Where the port is, with its key's fingerprint, or empty while there is none. The second adds the secret, if those who
// use the address need it to register.
void server_set_address(Server *server, const char *address);
AddressText server_join_address(const Server *server);

void server_note_health(Server *server, DataHealth health);

// Adds a line of the I/O layer's to the log.
void server_log(Server *server, const char *line, Now now);

// Appends the figures in Prometheus's text format.
void server_describe_metrics(const Server *server, Buffer *text);

// Says goodbye to everyone and saves what is unsaved.
void server_stop(Server *server, Now now);

// Runs timers, gathers the next batch, and releases what is safe to send. Returns the next deadline, or NEVER.
int64_t server_advance(Server *server, Now now);

// Each gives false or NULL when there is no more.
bool server_take_output(Server *server, Output *output);
StoreJob *server_take_store_job(Server *server);
PasswordJob *server_take_password_job(Server *server);
Errand *server_take_errand(Server *server);

// Whole lines, valid until the next call into the server.
Bytes server_take_log(Server *server);

// True once a stopping server has saved and sent everything.
bool server_is_done(const Server *server);

// Why the server cannot go on, or NULL. Memory is never rolled back, so the only cure is to exit and start again.
const char *server_failure(const Server *server);
