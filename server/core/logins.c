#include "server/core/logins.h"

#include "common/base/memory.h"
#include "common/base/pace.h"
#include "server/core/door.h"
#include "server/core/needs.h"

#include <utlist.h>

enum { BUSY_RETRY_MS = 2000 };

static bool put_off(Call *call, int wait_ms, const char *why) {
    if (wait_ms > 0 && call->server->settings.limits_enabled) {
        call_refuse(call, ERROR_RATE_LIMITED, "%s Try again in %d s.", why, (wait_ms + 999) / 1000);
        call->retry_after_ms = wait_ms;
    }
    return call->is_refused;
}

// It is asked again when the hash is in, so guesses sent side by side learn no more than guesses sent in turn.
static bool may_guess(Call *call) {
    return !put_off(call, address_failure_wait_ms(call->connection->address, call->server->now.monotonic_ms),
                    "Too many logins from your address have failed.");
}

static bool fail_guess(Call *call, ErrorCode error, const char *message) {
    address_note_failure(call->connection->address, call->server->now.monotonic_ms);
    log_line(call->server, "failed %s from %s", call->method->name, call->connection->peer.address);
    call_refuse(call, error, "%s", message);
    return false;
}

static int compare_ranks(const PasswordJob *queued, const PasswordJob *added) {
    return queued->rank > added->rank ? 1 : -1;
}

PasswordJob *passwords_dequeue(Server *server, Connection *connection) {
    PasswordJob *job = connection->queued_password;
    if (job) {
        DL_DELETE(server->password_jobs, job);
        server->password_job_count--;
        connection->address->passwords_waiting--;
        connection->queued_password = NULL;
    }
    return job;
}

// Each address's first job goes ahead of any other's second, so a flood from one delays the rest by one hash.
static void enqueue(Server *server, Connection *connection, PasswordJob *job) {
    job->rank = connection->address->passwords_waiting++;
    connection->queued_password = job;
    server->password_job_count++;
    if (server->password_jobs && server->password_jobs->prev->rank > job->rank) {
        DL_INSERT_INORDER(server->password_jobs, job, compare_ranks);
    } else {
        DL_APPEND(server->password_jobs, job);
    }
}

// If a few addresses could take every place, a stranger could keep all players from logging in.
static bool has_room(const Server *server, const KnownAddress *address) {
    return address->passwords_waiting < PASSWORD_JOBS_PER_ADDRESS &&
           server->password_job_count < (address->passwords_waiting == 0 ? PASSWORD_JOBS_MAX : PASSWORD_JOBS_SHARED);
}

// True once the password has been hashed, or checked against `hash` if that is not NULL.
static bool work_password(Call *call, const char *password, const char *hash) {
    Server *server = call->server;
    Connection *connection = call->connection;
    PasswordTask task = hash ? PASSWORD_VERIFY : PASSWORD_HASH;
    const PasswordJob *done = connection->answers.password;
    if (done && done->task == task && (!hash || text_equal(done->hash, hash))) {
        if (done->outcome == PASSWORD_NO_MEMORY) {
            call_refuse(call, ERROR_RATE_LIMITED, "The server is short of memory for passwords. Try again soon.");
            call->retry_after_ms = BUSY_RETRY_MS;
        }
        return !call->is_refused;
    }
    if (put_off(call, has_room(server, connection->address) ? 0 : BUSY_RETRY_MS,
                "The server is busy with other logins.")) {
        return false;
    }
    PasswordJob *job = NEW(PasswordJob);
    *job = (PasswordJob){.waiter = connection->id, .task = task, .memory_kib = server->settings.hash_memory_kib};
    text_copy(job->password, sizeof job->password, password);
    text_copy(job->hash, sizeof job->hash, hash ? hash : "");
    enqueue(server, connection, job);
    needs_park(connection);
    return false;
}

static bool check_password(Call *call, const Player *player, const char *password, const char *refusal) {
    const char *hash = player && password ? player->account.password_hash : "";
    if (!may_guess(call) || (hash[0] != '\0' && !work_password(call, password, hash))) {
        return false;
    }
    return (hash[0] != '\0' && call->connection->answers.password->outcome == PASSWORD_OK) ||
           fail_guess(call, ERROR_BAD_LOGIN, refusal);
}

bool logins_need_password(Call *call, const Credentials *credentials) {
    return may_guess(call) && needs_look_up_name(call, credentials->name) &&
           check_password(call, call->subject, credentials->password,
                          "That name and password do not match an account here.");
}

static bool is_unix_user(const Call *call) {
    return call->connection->peer.kind == PEER_UNIX && !call->connection->is_gateway;
}

bool logins_is_own_user(const Call *call) {
    return is_unix_user(call) && call->connection->peer.unix_user == call->server->own_user;
}

static bool owns(const Call *call, const Player *player) {
    const char *owner = player ? player->account.unix_name : "";
    return owner[0] != '\0' && is_unix_user(call) &&
           (text_equal(owner, call->connection->peer.unix_name) ||
            (player->account.is_hosts && logins_is_own_user(call)));
}

bool logins_need_confirmation(Call *call, const char *password) {
    Answers *answers = &call->connection->answers;
    answers->is_confirmed = answers->is_confirmed || owns(call, call->player) ||
                            check_password(call, call->player, password, "That is not your present password.");
    return answers->is_confirmed;
}

static int count_characters(const char *text) {
    int count = 0;
    while (text_next(&text) != 0) {
        count++;
    }
    return count;
}

static bool check_length(Call *call, const char *field, const char *password) {
    if (count_characters(password) < PASSWORD_CHARACTERS_MIN) {
        call_refuse(call, ERROR_BAD_PARAMS, "'%s': A password needs at least %d characters.", field,
                    PASSWORD_CHARACTERS_MIN);
    }
    return !call->is_refused;
}

bool logins_need_hash(Call *call, const char *field, const char *password) {
    return check_length(call, field, password) && work_password(call, password, NULL);
}

// Refuses a name that is taken or unfit for a new account.
static bool check_name_is_free(Call *call) {
    Problem problem;
    if (call->subject) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name is taken, or looks too much like %s.",
                    call->subject->account.name);
    } else if (names_is_reserved(&call->name)) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name could be taken for the server's own, or its host's.");
    } else if (!names_allow_new(&call->server->names, &call->name, &problem)) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

static bool check_door_is_open(Call *call) {
    if (call->server->settings.registration == POLICY_CLOSED && !logins_is_own_user(call)) {
        call_refuse(call, ERROR_REGISTRATION_CLOSED, "This server takes no new players.");
    }
    return !call->is_refused;
}

// The gateway's players are on the machines that they were forwarded for.
static bool is_on_this_machine(const Connection *connection) {
    return connection->is_gateway ? address_is_loopback(connection->peer.address)
                                  : connection->peer.kind != PEER_REMOTE;
}

Registration logins_registration(const Call *call) {
    switch (call->server->settings.registration) {
    case POLICY_SECRET: return is_on_this_machine(call->connection) ? REGISTRATION_OPEN : REGISTRATION_INVITE;
    case POLICY_OPEN: return REGISTRATION_OPEN;
    case POLICY_INVITE: return REGISTRATION_INVITE;
    case POLICY_CLOSED: break;
    }
    return REGISTRATION_CLOSED;
}

static bool check_invitation(Call *call, const char *code) {
    const Server *server = call->server;
    bool takes_secret = server->settings.registration == POLICY_SECRET;
    if (logins_registration(call) != REGISTRATION_INVITE) {
        return true;
    }
    if (!may_guess(call) || (takes_secret && door_is_secret(server, code)) || door_is_invited(server, code)) {
        return !call->is_refused;
    }
    if (code && code[0] != '\0') {
        return fail_guess(call, ERROR_BAD_INVITATION,
                          takes_secret
                              ? "That secret or code is wrong or out of date. Ask the host for the whole join address."
                              : "That invitation code is wrong, used up or out of date.");
    }
    return fail_guess(call, ERROR_BAD_INVITATION,
                      takes_secret
                          ? "Registering here needs the secret in the join address. Ask the host for the whole address."
                          : "This server needs an invitation code. Ask its host for one.");
}

bool logins_need_new_account(Call *call, const Credentials *credentials) {
    const Pace pace = {REGISTRATION_BURST, REGISTRATION_GAP_MS};
    int64_t *paid_ms = &call->connection->address->registrations_paid_ms;
    int64_t now_ms = call->server->now.monotonic_ms;
    if (!check_length(call, "password", credentials->password) || !needs_look_up_name(call, credentials->name)) {
        return false;
    }
    // The reply to a registration holds a token and so was not stored. A repeat proves itself by its password.
    if (call->subject && call->op && text_equal(call->subject->receipt.op, call->op)) {
        return logins_need_password(call, credentials);
    }
    if (!check_door_is_open(call) || !check_invitation(call, credentials->invitation) || !check_name_is_free(call) ||
        put_off(call, pace_wait_ms(pace, *paid_ms, now_ms), "Too many accounts have been made from your address.") ||
        !logins_need_hash(call, "password", credentials->password)) {
        return false;
    }
    if (call->server->settings.limits_enabled) {
        pace_spend(pace, paid_ms, now_ms);
    }
    return true;
}

bool logins_need_local_accounts(Call *call) {
    if (!is_unix_user(call)) {
        call_refuse(call, ERROR_NOT_LOCAL, "%s works on the server's Unix socket only, and not through a gateway.",
                    call->method->name);
        return false;
    }
    Inquiry inquiry = {.kind = INQUIRY_LOCAL_ACCOUNTS, .subject = logins_is_own_user(call)};
    text_copy(inquiry.unix_name, sizeof inquiry.unix_name, call->connection->peer.unix_name);
    return needs_ask(call, inquiry);
}

// The Unix user's own name, unless it is one that nobody may have, such as admin.
static AccountName first_name_of(const Peer *peer) {
    char start[NAME_COLUMNS + 1];
    AccountName name;
    text_copy(start, sizeof start, peer->unix_name);
    bool is_fit = names_read(start, &name, &(Problem){""}) && !names_is_reserved(&name);
    return is_fit ? name : (AccountName){.text = "Wayfarer"};
}

bool logins_need_unix_user(Call *call, const LocalLogin *login) {
    if (!logins_need_local_accounts(call)) {
        return false;
    }
    const Findings *own = call->findings;
    if (!login->name && call->connection->answers.inquiry->damage) { // it may be the one that is meant
        call_refuse(call, ERROR_ACCOUNT_DAMAGED, "%s", SET_ASIDE_MESSAGE);
        return false;
    }
    AccountName first = first_name_of(&call->connection->peer);
    const char *usual = own->account_count > 0 ? own->accounts[0].name : first.text;
    if (!needs_look_up_name(call, login->name ? login->name : usual) || owns(call, call->subject)) {
        return owns(call, call->subject);
    }
    if (login->existing_only) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no account here yet.");
    } else if (own->account_count >= LOCAL_ACCOUNTS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d trainers here already. Delete one first.",
                    LOCAL_ACCOUNTS_MAX);
    }
    return !call->is_refused && check_door_is_open(call) && check_name_is_free(call);
}
