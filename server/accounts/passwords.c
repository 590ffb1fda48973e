#include "server/accounts/passwords.h"

#include "common/base/memory.h"
#include "server/runtime/log.h"
#include "server/runtime/needs.h"
#include "server/runtime/password_queue.h"

enum { BUSY_RETRY_MS = 2000 };

// A name that has no account is counted too, so that it is refused no differently.
static Subject subject_of(const Call *call, const Account *account) {
    return account ? account->id : -1 - (Subject)name_hash(call->name.key);
}

static bool check_address(Call *call) {
    int wait_ms = failures_wait_for_all_ms(&call->connection->address->failures, call->runtime->now.monotonic_ms);
    return call_check_wait(call, wait_ms, "Too many logins from your address have failed.");
}

// This runs again once the hash is made, so guesses on parallel connections learn no more than guesses made in turn.
bool passwords_may_guess(Call *call, const Account *account) {
    int wait_ms = failures_wait_for_subject_ms(&call->connection->address->failures, subject_of(call, account),
                                               call->runtime->now.monotonic_ms);
    return check_address(call) && call_check_wait(call, wait_ms, "Too many tries for that name have failed.");
}

bool passwords_pass_guess(Call *call, const Account *account) {
    failures_forgive(&call->connection->address->failures, subject_of(call, account));
    return true;
}

bool passwords_fail_guess(Call *call, const Account *account, ErrorCode error, const char *message) {
    failures_note(&call->connection->address->failures, subject_of(call, account), call->runtime->now.monotonic_ms);
    log_line(call->runtime, "failed %s from %s", call->method->name, call->connection->peer.address);
    call_refuse(call, error, "%s", message);
    return false;
}

// True once the password has been hashed, or checked against `hash` if that is not NULL.
static bool need_password_job(Call *call, const char *password, const char *hash) {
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
    if (!call_check_wait(call, password_queue_has_room(runtime, connection->address) ? 0 : BUSY_RETRY_MS,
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

bool passwords_need_match(Call *call, const Account *account, const char *password, const char *refusal) {
    const char *hash = account && password ? account->password_hash : "";
    if (!passwords_may_guess(call, account) || (hash[0] != '\0' && !need_password_job(call, password, hash))) {
        return false;
    }
    return hash[0] != '\0' && call->connection->answers.password->outcome == PASSWORD_OK
               ? passwords_pass_guess(call, account)
               : passwords_fail_guess(call, account, ERROR_BAD_LOGIN, refusal);
}

bool passwords_need_login(Call *call, const Credentials *credentials, Player **player) {
    AccountAlone found;
    if (!check_address(call) || !need_account_alone_named(call, "name", credentials->name, &found)) {
        return false;
    }
    const Account *account = found.account && found.account->deleted_s == 0 ? found.account : NULL;
    return passwords_need_match(call, account, credentials->password,
                                "That name and password do not match an account here.") &&
           account && need_proven_player(call, account->id, player);
}

static int count_characters(const char *text) {
    int count = 0;
    while (text_next(&text) != 0) {
        count++;
    }
    return count;
}

bool passwords_check_length(Call *call, const char *field, const char *password) {
    if (count_characters(password) < PASSWORD_CHARACTERS_MIN) {
        call_refuse(call, ERROR_BAD_PARAMS, "'%s': A password needs at least %d characters.", field,
                    PASSWORD_CHARACTERS_MIN);
    }
    return !call->is_refused;
}

const char *passwords_need_hash(Call *call, const char *field, const char *password) {
    bool is_hashed = passwords_check_length(call, field, password) && need_password_job(call, password, NULL);
    return is_hashed ? call->connection->answers.password->hash : NULL;
}
