#include "server/accounts/passwords.h"

#include "common/base/memory.h"
#include "server/runtime/log.h"
#include "server/runtime/needs.h"
#include "server/runtime/password_queue.h"

enum { BUSY_RETRY_MS = 2000 };

// This runs again once the hash is made, so guesses on parallel connections learn no more than guesses made in turn.
bool passwords_may_guess(Call *call) {
    return call_check_wait(call, address_failure_wait_ms(call->connection->address, call->runtime->now.monotonic_ms),
                           "Too many logins from your address have failed.");
}

bool passwords_fail_guess(Call *call, ErrorCode error, const char *message) {
    address_note_failure(call->connection->address, call->runtime->now.monotonic_ms);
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

bool passwords_need_match(Call *call, const Player *player, const char *password, const char *refusal) {
    const char *hash = player && password ? player->account.password_hash : "";
    if (!passwords_may_guess(call) || (hash[0] != '\0' && !need_password_job(call, password, hash))) {
        return false;
    }
    return (hash[0] != '\0' && call->connection->answers.password->outcome == PASSWORD_OK) ||
           passwords_fail_guess(call, ERROR_BAD_LOGIN, refusal);
}

bool passwords_need_login(Call *call, const Credentials *credentials, Player **player) {
    return passwords_may_guess(call) && need_player_named(call, "name", credentials->name, player) &&
           passwords_need_match(call, *player, credentials->password,
                                "That name and password do not match an account here.");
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
