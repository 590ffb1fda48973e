// The load generator's state. Each player keeps a few hundred bytes, and they share the rest.
//
//   run.c         the phases of a run, and the schedule
//   connection.c  a player's connection, and its calls in flight
//   moves.c       following a player to another server of the world, and noticing a frozen one
//   behaviour.c   what a player does next
//   input.c       what it makes of replies and events
//
// A player is not a Link of client/session/, which takes kilobytes, decodes every frame, and hides the refusals and
// lost connections that a run must count.
#pragma once

#include "client/bot/load/report.h"
#include "client/bot/load/shared_map.h"
#include "client/session/calls.h"
#include "proto/net/dial.h"

enum {
    UNANSWERED_MAX = 8, // calls that a player may have unanswered
    TRAIL_MAX = 16,     // latest steps of a walker that an observer can recognise
    SHARED_MAPS_MAX = 8,
    KNOWN_SERVERS_MAX = 2 * LOAD_SERVERS_MAX, // given or learnt
    PLAYER_TOKEN_SIZE = 96,
    ID_SLOTS = 3 * LOAD_PLAYERS_MAX,
};

typedef struct Crowd Crowd;

typedef struct SentCall {
    int64_t due_us; // when the schedule wanted it sent, however much later it went
    MethodId method;
    int length; // of its frame
} SentCall;

typedef struct TakenStep {
    int64_t due_us;
    Point at;
} TakenStep;

typedef enum PlayerState { PLAYER_AWAY, PLAYER_DIALLING, PLAYER_ENTERING, PLAYER_PLAYING } PlayerState;

// What a player knows through one connection and those that it is moved to, and forgets with them.
typedef struct PlayerConnection {
    PlayerState state;
    Dial *dial;
    Stream *stream;
    Buffer input; // the start of a frame, of at most REPLY_BYTES_MAX
    SentCall unanswered[UNANSWERED_MAX];
    Buffer frames; // of the unanswered calls
    CallId sent;
    CallId answered;
    int64_t owed_from_us; // the first and last beats that found it waiting for the server; 0 if none did
    int64_t owed_until_us;
    int64_t quiet_since_us; // when this socket was dialled, or last brought anything
    int64_t pinged_us;
    bool was_answered; // on this socket
    bool wants_to_leave;

    bool is_moving;     // until the next server has taken the login; calls wait in `frames`
    bool must_move;     // it has just been told to
    int greetings_owed; // by that server
    int moves_in_a_row;
    int64_t moved_us; // when the move began that is being timed, or 0

    const SharedMap *shared;
    int64_t entered_us;
    Point at; // for a walker, after the steps in flight
    Direction heading;
    TakenStep trail[TRAIL_MAX];
    int steps_taken;
    int steps_seen;
    const struct StreamOwner *observer; // the one who times its steps; the quicker of two would flatter the server
    int64_t watched_since_us;

    bool is_fighting;
    bool must_choose;
    FightChoice choice;
    bool has_asked; // it has challenged its partner, or invited it to a company
    bool must_accept;

    // On an expedition, between its fights.
    bool has_option;
    bool is_run_over;
    RunOptionView option; // without its texts
} PlayerConnection;

typedef struct StreamOwner LoadPlayer;
struct StreamOwner {
    Crowd *crowd;
    Part part;
    int rank;            // among those of its part
    bool is_settled;     // has finished setting up, or resuming
    int server;          // among the crowd's
    int64_t dials_at_us; // 0 unless it is waiting to
    bool has_company;
    int64_t id;
    char token[PLAYER_TOKEN_SIZE];
    int64_t counted_fight; // the fight and turn last counted; of a pair, only the first keeps them
    int counted_turn;
    PlayerConnection connection;
};

typedef enum Phase {
    PHASE_SETTING_UP,
    PHASE_AWAITING_LOSS,
    PHASE_REDIALLING, // one player dials until the server is back
    PHASE_RESUMING,
    PHASE_FAILING_OVER, // in place of those two, in a world of several servers
    PHASE_MEASURING,
    PHASE_DRAINING, // nothing new is due, and late replies still count as late
    PHASE_OVER,
} Phase;

struct Crowd {
    const LoadPlan *plan;
    const Address *address; // the first that was given, whose name, key and secret stand for the world
    Address servers[KNOWN_SERVERS_MAX];
    int64_t heard_us[KNOWN_SERVERS_MAX]; // when each last sent anyone anything
    int server_count;
    char key[FINGERPRINT_SIZE]; // the first that was shown
    bool is_plain;
    uv_loop_t *loop;
    Rng rng;
    int batch; // in every name, to keep runs apart
    char password[32];

    Phase phase;
    int64_t now_us;
    int64_t phase_began_us;
    int64_t opened_us; // when the window did; 0 before
    int64_t first_connect_us;
    int64_t first_loss_us;
    LoadReport *report;
    Counts counts;

    LoadPlayer *players;
    int admitted; // the players before this have been dialled in this phase
    int settled;
    int present; // those who are not away
    int in_flight;
    int waiting_to_dial;
    LoadPlayer *walkers_by_id[ID_SLOTS];

    SharedMap maps[SHARED_MAPS_MAX];
    int map_count;
    bool has_asked_for_loans;
    Loans loans;
    Arena kept; // for the maps and the loans

    Arena scratch; // for one frame
    Unpacker unpacker;
    Buffer output;
};

// connection.c
int64_t crowd_read_clock(Crowd *crowd);
void player_dial(LoadPlayer *player);
void player_hang_up(LoadPlayer *player);

// Counts an error, unless a server is meant to be down, and hangs up.
void player_fail(LoadPlayer *player, const char *what, const char *why);

// The socket alone, as in a move. It must not be closed while its frames are being read.
void player_open_socket(LoadPlayer *player);
void player_close_socket(LoadPlayer *player);

// Needs fewer than UNANSWERED_MAX calls unanswered. The call waits in the crowd's output until the flush.
void player_call(LoadPlayer *player, const Request *request, int64_t due_us);
void player_flush(LoadPlayer *player);

static inline int player_unanswered(const LoadPlayer *player) {
    return (int)(player->connection.sent - player->connection.answered);
}

bool player_awaits(const LoadPlayer *player, MethodId method);

// moves.c. Learning gives the server's index, or -1 for what is no address or one too many.
int crowd_learn_server(Crowd *crowd, const char *text);
void crowd_dial_those_due(Crowd *crowd);
void player_dial_soon(LoadPlayer *player);

// Pings quiet servers and leaves silent ones, when the game's client would. Within the window a stall is timed instead.
void crowd_watch_for_silence(Crowd *crowd);

// Notes where to go. The caller stops reading, and calls the next.
bool player_note_move(LoadPlayer *player, const char *address, Problem *problem);
void player_move(LoadPlayer *player);

// At the next server: sends what must come before the unanswered calls, and takes the replies to that.
void player_greet_again(LoadPlayer *player);
bool player_on_greeted_again(LoadPlayer *player, const Rpc *rpc, Problem *problem);
void player_end_move(LoadPlayer *player);

// behaviour.c. A beat is a moment at which the schedule has a player do something.
typedef enum Beat { BEAT_STEP, BEAT_THINK, BEAT_LEAVE, BEAT_RETURN } Beat;

void player_enter(LoadPlayer *player, bool is_verified); // as for address_secret_for
void player_on_beat(LoadPlayer *player, Beat beat, int64_t due_us);

// Does whatever it has been waiting to do, and so does its partner.
void player_go_on(LoadPlayer *player);

// The first of a pair challenges or invites the second.
static inline LoadPlayer *player_partner(LoadPlayer *player) {
    return player->rank % 2 == 0 ? player + 1 : player - 1;
}

// input.c. The last two are false, and say why, for what cannot be decoded.
bool player_heeds(const LoadPlayer *player, EventId event);
bool player_on_event(LoadPlayer *player, EventId event, const Rpc *rpc, Problem *problem);
bool player_on_reply(LoadPlayer *player, MethodId method, const Rpc *rpc, Problem *problem);
