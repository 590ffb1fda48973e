// The host's commands about who plays and speaks. Each goes to the audit log in the same commit as its change.
#include "server/core/call.h"
#include "server/core/door.h"

static int64_t end_of(const Call *call, int64_t length_s) {
    const int64_t century_s = INT64_C(36500) * DAY_S;
    return length_s > 0 && length_s < century_s ? call->server->now.wall_s + length_s : FOR_GOOD;
}

static bool read_penalty(Call *call, const Sanction *sanction, Penalty *penalty) {
    Problem problem;
    penalty->until_s = end_of(call, sanction->length_s);
    if (!text_clean(penalty->reason, sizeof penalty->reason, PENALTY_REASON_SIZE - 1,
                    sanction->reason ? sanction->reason : "", "The reason", &problem)) {
        call_refuse_field(call, "reason", &problem);
    }
    return !call->is_refused;
}

static void send_away(Server *server, const Player *player, Parting reason, const char *message) {
    if (player->connection) {
        connection_close(server, player->connection, reason, message);
    }
}

void handle_admin_kick(Call *call, const Sanction *params, Report *result) {
    const Player *player = call->subject;
    Penalty penalty;
    if (!player->connection) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not online.", player->account.name);
    } else if (read_penalty(call, params, &penalty)) {
        penalty.until_s = FOR_GOOD; // so that no time is mentioned
        send_away(call->server, player, PARTING_KICKED,
                  penalty_describe(&penalty, "The host has disconnected you").text);
        *result = call_report(call, "Kicked %s", penalty_describe(&penalty, player->account.name).text);
    }
}

void handle_admin_mute(Call *call, const Sanction *params, Report *result) {
    Account *account = &call->subject->account;
    Penalty penalty;
    if (read_penalty(call, params, &penalty)) {
        account->mute = penalty;
        save_account(call->server, call->subject);
        *result = call_report(call, "Muted %s", penalty_describe(&penalty, account->name).text);
    }
}

static void lift(Call *call, Penalty *penalty, const char *state, Report *result) {
    const char *name = call->subject->account.name;
    if (!penalty_holds(call->server, penalty)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not %s.", name, state);
        return;
    }
    *penalty = (Penalty){0};
    save_account(call->server, call->subject);
    *result = call_report(call, "Un%s %s.", state, name);
}

void handle_admin_unmute(Call *call, const Sanction *params, Report *result) {
    lift(call, &call->subject->account.mute, "muted", result);
}

static void ban_address(Call *call, const AddressKey *address, Penalty penalty, Report *result) {
    Server *server = call->server;
    if (!door_ban_address(server, address, penalty)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d addresses are banned already.", ADDRESS_BANS_MAX);
        return;
    }
    for (Connection *each = server->connections.by_id; each; each = each->hh.next) {
        if (text_equal(each->address->key.text, address->text)) {
            connection_close(server, each, PARTING_BANNED, penalty_describe(&penalty, "Your address is banned").text);
        }
    }
    *result = call_report(call, "Banned the address %s", penalty_describe(&penalty, address->text).text);
}

// Empty unless the name is an address, which it always is when the call has no subject.
static AddressKey address_named(const Sanction *sanction) {
    AddressKey address = {""};
    address_key_parse(sanction->name, &address);
    return address;
}

void handle_admin_ban(Call *call, const Sanction *params, Report *result) {
    Player *player = call->subject;
    AddressKey address = address_named(params);
    Penalty penalty;
    if (!read_penalty(call, params, &penalty)) {
        return;
    }
    if (!player) {
        ban_address(call, &address, penalty, result);
        return;
    }
    player->account.ban = penalty;
    save_account(call->server, player);
    send_away(call->server, player, PARTING_BANNED, penalty_describe(&penalty, "You are banned").text);
    *result = call_report(call, "Banned %s%s", address.text[0] != '\0' ? "the player called " : "",
                          penalty_describe(&penalty, player->account.name).text);
}

void handle_admin_unban(Call *call, const Sanction *params, Report *result) {
    AddressKey address = address_named(params);
    if (call->subject) {
        lift(call, &call->subject->account.ban, "banned", result);
    } else if (!door_address_ban(call->server, &address)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s is not banned.", address.text);
    } else {
        door_ban_address(call->server, &address, (Penalty){0});
        *result = call_report(call, "Unbanned the address %s.", address.text);
    }
}

void handle_admin_announce(Call *call, const Announcement *params, Report *result) {
    char line[CHAT_SIZE];
    char message[PROBLEM_SIZE];
    if (!call_read_line(call, "text", params->text, line)) {
        return;
    }
    text_copy(message, sizeof message, line);
    for (Connection *each = call->server->connections.by_id; each; each = each->hh.next) {
        connection_send(call->server, each->player ? each : NULL,
                        EVENT_OF(server_notice, {NOTICE_ANNOUNCEMENT, message}));
    }
    *result = call_report(call, "Announced: %s", message);
}

void handle_admin_invite(Call *call, const InvitationOrder *params, Report *result) {
    InvitationText *code = ARENA_ARRAY(&call->server->scratch, InvitationText, 1);
    Penalty life = {.until_s = end_of(call, params->length_s)};
    if (!door_invite(call->server, params->uses, life.until_s, code)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%d invitations are open already.", INVITATIONS_MAX);
        return;
    }
    call_report(call, "Made an invitation for %d%s", params->uses, penalty_describe(&life, "").text);
    result->message = code->text;
}

void handle_admin_renew_secret(Call *call, const Empty *params, Report *result) {
    Server *server = call->server;
    door_renew_secret(server);
    call_report(call, "Renewed the join address's secret.");
    AddressText address = server_join_address(server);
    Problem sentence;
    if (strstr(address.text, server->door.site.join_secret)) {
        problem_set(&sentence, "players join: lanternwild %s", address.text);
    } else {
        problem_set(&sentence, "The secret is now %s", server->door.site.join_secret);
    }
    result->message = call_keep_text(call, sentence.text);
}

void handle_admin_reset_password(Call *call, const PasswordReset *params, Report *result) {
    Account *account = &call->subject->account;
    text_copy(account->password_hash, sizeof account->password_hash, call->connection->answers.password->hash);
    account->login_count = 0;
    save_account(call->server, call->subject);
    send_away(call->server, call->subject, PARTING_LOGGED_OUT, "The host has reset your password.");
    *result = call_report(call, "Reset the password of %s.", account->name);
}

void handle_admin_note(Call *call, const Announcement *params, Report *result) {
    char line[PROBLEM_SIZE];
    text_defuse(line, sizeof line, params->text);
    *result = call_report(call, "%s", line);
}

void handle_admin_reload(Call *call, const Empty *params, Report *result) {
    *result = call_report(call, "Reloaded the settings.");
}
