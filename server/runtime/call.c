#include "server/runtime/call.h"

#include "server/runtime/names.h"

#include <string.h>

void call_refuse(Call *call, ErrorCode error, const char *format, ...) {
    char message[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    text_sanitize(call->problem.text, sizeof call->problem.text, message);
    call->is_refused = true;
    call->error = error;
}

void call_refuse_field(Call *call, const char *field, const Problem *problem) {
    call_refuse(call, ERROR_BAD_PARAMS, "'%s': %s", field, problem->text);
}

bool call_check_wait(Call *call, int wait_ms, const char *why) {
    if (wait_ms > 0 && call->runtime->settings.limits_enabled) {
        call_refuse(call, ERROR_RATE_LIMITED, "%s Try again in %d s.", why, (wait_ms + 999) / 1000);
        call->retry_after_ms = wait_ms;
    }
    return !call->is_refused;
}

bool call_is_from_unix_user(const Call *call) {
    return call->connection->peer.kind == PEER_UNIX && !call->connection->is_gateway;
}

bool call_is_from_own_user(const Call *call) {
    return call_is_from_unix_user(call) && call->connection->peer.unix_user == call->runtime->own_user;
}

bool call_is_from_owner(const Call *call, const Account *account) {
    return account->unix_name && call_is_from_unix_user(call) &&
           (text_equal(account->unix_name, call->connection->peer.unix_name) ||
            (account->is_hosts && call_is_from_own_user(call)));
}

const char *call_keep_text(Call *call, const char *text) {
    return arena_text(&call->runtime->scratch, text, strlen(text));
}

bool call_read_line(Call *call, const char *field, const char *typed, char line[static CHAT_SIZE]) {
    Problem problem;
    if (!text_clean(line, CHAT_SIZE, CHAT_COLUMNS, typed, "The message", &problem) ||
        !(line[0] != '\0' || FAIL(&problem, "The message is empty."))) {
        call_refuse_field(call, field, &problem);
    }
    return !call->is_refused;
}

bool call_read_name(Call *call, const char *field, const char *typed, Lookup *lookup) {
    Problem problem;
    if (!names_read(typed, &call->name, &problem)) {
        call_refuse_field(call, field, &problem);
        return false;
    }
    *lookup = names_lookup(call->runtime, &call->name);
    return true;
}

bool call_check_spelling(Call *call, const Player *found) {
    const char *key = found->account.name_key;
    bool is_former_name = key[0] != ' ' && !text_equal(key, call->name.key); // a namesake's key begins with a space
    if (!is_former_name && !names_spell_alike(call->name.text, found->account.name)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s. Did you mean %s?", call->name.text,
                    found->account.name);
    }
    return !call->is_refused;
}
