#include "server/accounts/logins.h"

#include "common/base/memory.h"
#include "common/base/pace.h"
#include "server/accounts/admission.h"
#include "server/accounts/new_names.h"
#include "server/runtime/log.h"
#include "server/runtime/names.h"
#include "server/runtime/needs.h"
#include "server/runtime/password_queue.h"
#include "server/runtime/players.h"

enum { BUSY_RETRY_MS = 2000 };

static bool put_off(Call *call, int wait_ms, const char *why) {
    if (wait_ms > 0 && call->runtime->settings.limits_enabled) {
        call_refuse(call, ERROR_RATE_LIMITED, "%s Try again in %d s.", why, (wait_ms + 999) / 1000);
        call->retry_after_ms = wait_ms;
    }
    return call->is_refused;
}

// It is asked again when the hash is in, so guesses sent side by side learn no more than guesses sent in turn.
static bool may_guess(Call *call) {
    return !put_off(call, address_failure_wait_ms(call->connection->address, call->runtime->now.monotonic_ms),
                    "Too many logins from your address have failed.");
}

static bool fail_guess(Call *call, ErrorCode error, const char *message) {
    address_note_failure(call->connection->address, call->runtime->now.monotonic_ms);
    log_line(call->runtime, "failed %s from %s", call->method->name, call->connection->peer.address);
    call_refuse(call, error, "%s", message);
    return false;
}

// True once the password has been hashed, or checked against `hash` if that is not NULL.
static bool work_password(Call *call, const char *password, const char *hash) {
    Runtime *runtime = call->runtime;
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
    if (put_off(call, password_queue_has_room(runtime, connection->address) ? 0 : BUSY_RETRY_MS,
                "The server is busy with other logins.")) {
        return false;
    }
    PasswordJob *job = NEW(PasswordJob);
    *job = (PasswordJob){.waiter = connection->id, .task = task, .memory_kib = runtime->settings.hash_memory_kib};
    text_copy(job->password, sizeof job->password, password);
    text_copy(job->hash, sizeof job->hash, hash ? hash : "");
    password_queue_add(runtime, connection, job);
    need_park(connection);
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

static bool need_name(Call *call, const char *typed, Player **player) {
    Lookup lookup;
    return call_read_name(call, "name", typed, &lookup) && need_player(call, &lookup, player);
}

bool logins_need_password(Call *call, const Credentials *credentials, Player **player) {
    return may_guess(call) && need_name(call, credentials->name, player) &&
           check_password(call, *player, credentials->password, "That name and password do not match an account here.");
}

static bool is_unix_user(const Call *call) {
    return call->connection->peer.kind == PEER_UNIX && !call->connection->is_gateway;
}

bool logins_is_own_user(const Call *call) {
    return is_unix_user(call) && call->connection->peer.unix_user == call->runtime->own_user;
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
static bool check_name_is_free(Call *call, const Player *holder) {
    Problem problem;
    if (holder) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name is taken, or looks too much like %s.", holder->account.name);
    } else if (names_is_reserved(&call->name)) {
        call_refuse(call, ERROR_NAME_TAKEN, "That name could be taken for the server's own, or its host's.");
    } else if (!names_allow_new(&call->name, &problem)) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

static bool check_not_closed(Call *call) {
    if (call->runtime->settings.registration == POLICY_CLOSED && !logins_is_own_user(call)) {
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
    switch (call->runtime->settings.registration) {
    case POLICY_SECRET: return is_on_this_machine(call->connection) ? REGISTRATION_OPEN : REGISTRATION_INVITE;
    case POLICY_OPEN: return REGISTRATION_OPEN;
    case POLICY_INVITE: return REGISTRATION_INVITE;
    case POLICY_CLOSED: break;
    }
    return REGISTRATION_CLOSED;
}

static bool check_invitation(Call *call, const char *code) {
    const Runtime *runtime = call->runtime;
    bool takes_secret = runtime->settings.registration == POLICY_SECRET;
    if (logins_registration(call) != REGISTRATION_INVITE) {
        return true;
    }
    if (!may_guess(call) || (takes_secret && admission_is_secret(runtime, code)) ||
        admission_is_invited(runtime, code)) {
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

bool logins_need_new_account(Call *call, const Credentials *credentials, Player **existing) {
    const Pace pace = {REGISTRATION_BURST, REGISTRATION_GAP_MS};
    int64_t *paid_ms = &call->connection->address->registrations_paid_ms;
    int64_t now_ms = call->runtime->now.monotonic_ms;
    if (!check_length(call, "password", credentials->password) || !need_name(call, credentials->name, existing)) {
        call->error = call->error == ERROR_ACCOUNT_DAMAGED ? ERROR_NAME_TAKEN : call->error;
        return false;
    }
    // The reply to a registration holds a token and so was not stored. A repeat proves itself by its password.
    if (*existing && call->op && text_equal((*existing)->receipt.op, call->op)) {
        return logins_need_password(call, credentials, existing);
    }
    if (!check_not_closed(call) || !check_invitation(call, credentials->invitation) ||
        !check_name_is_free(call, *existing) ||
        put_off(call, pace_wait_ms(pace, *paid_ms, now_ms), "Too many accounts have been made from your address.") ||
        !logins_need_hash(call, "password", credentials->password)) {
        return false;
    }
    if (call->runtime->settings.limits_enabled) {
        pace_spend(pace, paid_ms, now_ms);
    }
    return true;
}

bool logins_need_local_accounts(Call *call, Rows *accounts) {
    if (!is_unix_user(call)) {
        call_refuse(call, ERROR_NOT_LOCAL, "%s works on the server's Unix socket only, and not through a gateway.",
                    call->method->name);
        return false;
    }
    return need_rows(call, &accounts_of_unix_user,
                     (Bindings){.number = logins_is_own_user(call), .text = call->connection->peer.unix_name},
                     accounts);
}

// The Unix user's own name, unless it is one that nobody may have, such as admin.
static AccountName first_name_of(const Peer *peer) {
    char start[NAME_COLUMNS + 1];
    AccountName name;
    text_copy(start, sizeof start, peer->unix_name);
    bool is_fit = names_read(start, &name, &(Problem){""}) && !names_is_reserved(&name);
    return is_fit ? name : (AccountName){.text = "Wayfarer"};
}

bool logins_need_unix_user(Call *call, const LocalLogin *login, Player **player) {
    Rows own;
    if (!logins_need_local_accounts(call, &own)) {
        return false;
    }
    if (!login->name && call->connection->answers.inquiry->damage) { // it may be the one that is meant
        call_refuse(call, ERROR_ACCOUNT_DAMAGED, "%s", SET_ASIDE_MESSAGE);
        return false;
    }
    AccountName first = first_name_of(&call->connection->peer);
    const char *usual = own.count > 0 ? ((const Account *)own.items)->name : first.text;
    if (!need_name(call, login->name ? login->name : usual, player) || owns(call, *player)) {
        return owns(call, *player);
    }
    if (login->existing_only) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no account here yet.");
    } else if (own.count >= LOCAL_ACCOUNTS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d trainers here already. Delete one first.",
                    LOCAL_ACCOUNTS_MAX);
    }
    return !call->is_refused && check_not_closed(call) && check_name_is_free(call, *player);
}
