#include "server/core/call.h"

#include "server/core/contacts.h"

void call_refuse(Call *call, ErrorCode error, const char *format, ...) {
    char message[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    text_defuse(call->problem.text, sizeof call->problem.text, message);
    call->is_refused = true;
    call->error = error;
}

void call_refuse_field(Call *call, const char *field, const Problem *problem) {
    call_refuse(call, ERROR_BAD_PARAMS, "'%s': %s", field, problem->text);
}

const char *call_keep_text(Call *call, const char *text) {
    return arena_text(&call->server->scratch, text, strlen(text));
}

bool call_check_spelling(Call *call, const Player *found) {
    if (!names_spell_alike(call->name.text, found->account.name)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no trainer called %s. Did you mean %s?", call->name.text,
                    found->account.name);
    }
    return !call->is_refused;
}

Player *call_find_online(Call *call, const char *field, const char *typed) {
    Problem problem;
    if (!names_read(typed, &call->name, &problem)) {
        call_refuse_field(call, field, &problem);
        return NULL;
    }
    Lookup lookup = names_lookup(&call->server->door, &call->name);
    Player *player = players_find(call->server, &lookup);
    if (!player || !player->room) {
        call_refuse(call, ERROR_NOT_FOUND, "No trainer called %s is online.", call->name.text);
        return NULL;
    }
    return call_check_spelling(call, player) ? player : NULL;
}

bool call_may_approach(Call *call, const Player *other, const char *verb) {
    if (other == call->player) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot %s yourself.", verb);
    } else if (contacts_relation(other, call->player->account.id) == RELATION_BLOCKED) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot %s %s, who has blocked you.", verb, other->account.name);
    }
    return !call->is_refused;
}

bool call_find_loan(Call *call, const char *key, const Loan **loan) {
    bool is_wanted = key && key[0] != '\0';
    *loan = is_wanted ? content_loan(call->server->content, key) : NULL;
    if (is_wanted && !*loan) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no party '%s' to borrow.", key);
    }
    return !call->is_refused;
}

bool call_read_line(Call *call, const char *field, const char *typed, char line[static CHAT_SIZE]) {
    Problem problem;
    if (!text_clean(line, CHAT_SIZE, CHAT_COLUMNS, typed, "The message", &problem) ||
        !(line[0] != '\0' || FAIL(&problem, "The message is empty."))) {
        call_refuse_field(call, field, &problem);
    }
    return !call->is_refused;
}

Report call_report(Call *call, const char *format, ...) {
    Server *server = call->server;
    AuditEntry *entry = ARENA_ARRAY(&server->scratch, AuditEntry, 1);
    *entry = (AuditEntry){++server->tally.last_serial, server->now.wall_s, call->connection->peer.unix_user, ""};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(entry->deed, sizeof entry->deed, format, arguments);
    va_end(arguments);
    save_tally(server);
    save_once(server, RECORD_AUDIT, (RecordRef){.audit = entry});
    log_line(server, "admin: %s", entry->deed);
    return (Report){entry->deed};
}
