/* liblanternwild: sessions with a Lanternwild server, and the game's rules without one. See lanternwild(3), and
 * library.md and protocol.md in the game's documentation.
 *
 * - Params go in as JSON text, and results come out as values that are read by path. Both are the protocol's own, so
 *   a method or a field that a newer server adds needs no newer library.
 * - A function that can fail takes an lw_error, which may be NULL, and is written only on a failure. It then returns
 *   NULL, false, or the number that its comment gives. No argument and nothing that a server sends ends the program.
 *   Running out of memory does.
 * - Whoever is given a handle frees it. Freeing NULL does nothing, and any other use of NULL fails.
 * - Handles share nothing that changes. Each may be used by any thread, but by one at a time; an lw_rules may be used
 *   by many at once.
 */
#ifndef LANTERNWILD_H
#define LANTERNWILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Of the library that is running, such as "0.1.0". */
const char *lw_version(void);

/* `code` is one of the protocol's errors, or one of these:
 *
 *   timeout          the time that was given has passed
 *   closed           the session has ended for good, or never began
 *   untrusted        the same, because the server's key could not be verified. Nothing was sent to it
 *   connection_lost  a step or a line of chat was dropped, since these are never sent late
 *   busy             too many calls are waiting for their answers to be taken
 *   bad_argument     a handle is NULL, or an address or a seat is wrong
 *   bad_content      the content folder cannot be loaded
 */
typedef struct lw_error {
    char code[64];
    char message[512];      /* a sentence that is safe to print */
    int32_t retry_after_ms; /* with rate_limited */
} lw_error;

/* ---- Values ----
 *
 * A path names a part of a value by keys and places from 0, as in "foe.hp" or "choices.0". "" is the whole. The strings
 * that these functions give are UTF-8, cannot drive a terminal, and last until the value is freed. */
typedef struct lw_value lw_value;

/* The part as JSON, or NULL if there is none. */
const char *lw_value_json(lw_value *value, const char *path);

/* A string, with each control character but a newline as `?`. It is "" if the part is not a string. */
const char *lw_value_text(lw_value *value, const char *path);

/* A number, or 1 for true. Anything else is 0, just as the protocol leaves out what is 0 or false. */
double lw_value_number(lw_value *value, const char *path);

/* The length of a list. Anything else has 0. */
int lw_value_count(lw_value *value, const char *path);

void lw_value_free(lw_value *value);

/* Writes the text as a JSON string with its quotes, for putting into params. False if it does not fit. */
bool lw_quote(char *out, size_t size, const char *text);

/* ---- Sessions ----
 *
 * A session dials, verifies the server and says hello. You log in by calling account.register, account.login,
 * account.resume or account.local. From then on it resumes that login whenever the connection comes back. It gives each
 * change an `op`, sends unanswered calls again, and waits out rate_limited.
 *
 * It starts no work of its own: all happens within lw_session_call, lw_session_send and lw_session_next. A timeout is
 * in milliseconds; 0 does not wait, and -1 waits for ever. */
typedef struct lw_session lw_session;

/* Takes a join address, HOST[:PORT][/SECRET][#FINGERPRINT], or the path of a server's Unix socket, which begins with
 * `/` or `./`. The server must show the key of that fingerprint, or without one be vouched for by a certificate
 * authority or be on loopback. It does not wait, so a server that cannot be reached fails the first call. */
lw_session *lw_session_open(const char *address, lw_error *error);
void lw_session_close(lw_session *session);

/* Makes a call and waits for its result. `params` is a JSON object, or NULL. Events that come meanwhile are kept for
 * lw_session_next. After a timeout the call may still be carried out, but its answer is dropped. */
lw_value *lw_session_call(lw_session *session, const char *method, const char *params, int timeout_ms, lw_error *error);

/* Makes a call without waiting, and returns the id that its answer will have, or 0. */
int64_t lw_session_send(lw_session *session, const char *method, const char *params, lw_error *error);

/* Takes the oldest message, which is one of:
 *
 *   {"id": 1, "result": {...}}    {"id": 1, "error": {"code": ..., "message": ...}}    {"event": ..., "params": {...}}
 *
 * Beside the server's events there are connection.lost, connection.restored, and connection.overflow, which stands for
 * older events that were dropped because nobody took them. */
lw_value *lw_session_next(lw_session *session, int timeout_ms, lw_error *error);

/* For your own event loop: when the descriptor is readable or the timeout has passed, call lw_session_next with 0 until
 * it fails. The descriptor stays the same for the session's life. Ask for the timeout before each wait. */
int lw_session_fd(lw_session *session);
int lw_session_timeout(lw_session *session);

/* ---- The rules ---- */
typedef struct lw_rules lw_rules;
typedef struct lw_fight lw_fight;

/* Loads the built-in content, with a host's content folder unless that is NULL. Its fights may outlive it. */
lw_rules *lw_rules_load(const char *content_folder, lw_error *error);
void lw_rules_free(lw_rules *rules);

/* Answers bestiary.list, bestiary.get, ladder.parties or ladder.formats, as a server would. */
lw_value *lw_rules_call(lw_rules *rules, const char *method, const char *params, lw_error *error);

/* Starts a fight from the params of the simulator's sim.start, such as {"seed": 1, "opponent": "greedy"}. Seats are
 * numbered from 0, your side's first. With "opponent": "player" you choose for the other side too. */
lw_fight *lw_fight_start(lw_rules *rules, const char *params, lw_error *error);
void lw_fight_free(lw_fight *fight);

/* A copy goes on exactly as the original would, secret choices and coming draws included, until it is reseeded. */
lw_fight *lw_fight_copy(const lw_fight *fight, lw_error *error);
void lw_fight_reseed(lw_fight *fight, int64_t seed);

/* The seat that chooses next, or -1 once the fight is over. */
int lw_fight_next_seat(const lw_fight *fight);

/* How many choices the seat has now. They are numbered from 0, in the order of its view's `choices`. */
int lw_fight_choices(lw_fight *fight, int seat);

/* What one of them does, such as "attack", or NULL if there is no such choice. The word is a constant. */
const char *lw_fight_action(lw_fight *fight, int seat, int choice);

/* Makes a choice, and plays on until one of your seats must choose or the fight is over. */
bool lw_fight_choose(lw_fight *fight, int seat, int choice, lw_error *error);

/* The choice that "random", "greedy", "keeper" or "search" would make for the seat, or -1. It changes nothing. */
int lw_fight_advise(lw_fight *fight, int seat, const char *opponent, lw_error *error);

/* What the seat may know, as battle.update gives it, with the events of the latest step. */
lw_value *lw_fight_view(const lw_fight *fight, int seat, lw_error *error);

/* "won", "lost", "caught" or "fled" for the seat, or NULL while the fight goes on. The word is a constant. */
const char *lw_fight_result(const lw_fight *fight, int seat);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
