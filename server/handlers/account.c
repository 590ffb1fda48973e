// Accounts and their logins. By the time these run, the rows' needs have checked names and passwords, and found the
// account.
#include "server/core/call.h"

#include "server/core/contacts.h"
#include "server/core/door.h"
#include "server/core/fights.h"
#include "server/core/guards.h"
#include "server/core/logins.h"
#include "server/core/sessions.h"
#include "server/core/tokens.h"
#include "server/core/trades.h"

static Session begin(Call *call, Player *player, const Login *login, const char *token) {
    session_begin(call->server, call->connection, player, login->serial);
    return (Session){token, player->account.id, player->account.name, player->has_trainer};
}

static bool is_banned(Call *call, const Player *player) {
    if (player && penalty_holds(call->server, &player->account.ban)) {
        call_refuse(call, ERROR_BANNED, "%s", penalty_describe(&player->account.ban, "You are banned").text);
    }
    return call->is_refused;
}

static const char *issue_token(Call *call, Player *player) {
    Token token = token_issue(call->server, &player->account);
    save_account(call->server, player);
    return call_keep_text(call, token.text);
}

static Session begin_afresh(Call *call, Player *player) {
    if (is_banned(call, player)) {
        return (Session){0};
    }
    const char *token = issue_token(call, player);
    return begin(call, player, &player->account.logins[player->account.login_count - 1], token);
}

static Player *create(Call *call, Account *account) {
    text_copy(account->name, sizeof account->name, call->name.text);
    text_copy(account->name_key, sizeof account->name_key, call->name.key);
    return players_create(call->server, account);
}

// A call can arrive late, on a connection that its client has given up and replaced.
static bool is_overtaken(const Call *call, const Player *player) {
    return player->connection && player->connection->arrival > call->connection->arrival;
}

static bool is_superseded(const Call *call, const Player *player, const Login *login) {
    int64_t connected = player->connection ? player->connection->login_serial : 0;
    return connected > login->serial || (connected == login->serial && is_overtaken(call, player));
}

static void refuse_as_superseded(Call *call) {
    call_refuse(call, ERROR_SUPERSEDED, "You have since logged in somewhere else.");
}

// A login may take over even from a newer connection, as when someone goes back to an older window. It may not once
// its own client has stopped sending, or has connected again and logged in while the call waited.
static Session log_in(Call *call, Player *player) {
    const Connection *own = call->connection;
    if (is_overtaken(call, player) &&
        (connection_is_leaving(own) || player->connection->arrival > own->answers.arrivals)) {
        refuse_as_superseded(call);
        return (Session){0};
    }
    return begin_afresh(call, player);
}

void handle_account_register(Call *call, const Credentials *params, Session *result) {
    Player *player = call->subject; // only for a repeat
    if (player && is_overtaken(call, player)) {
        refuse_as_superseded(call);
        return;
    }
    if (!player) {
        Account account = {0};
        text_copy(account.password_hash, sizeof account.password_hash, call->connection->answers.password->hash);
        player = create(call, &account);
        if (logins_registration(call) == REGISTRATION_INVITE) {
            door_spend_invitation(call->server, params->invitation);
        }
    }
    if (call->op) {
        player_set_receipt(player, call->op, call->method->name, (Bytes){0});
        save_receipt(call->server, player);
    }
    *result = begin_afresh(call, player);
}

void handle_account_login(Call *call, const Credentials *params, Session *result) {
    *result = log_in(call, call->subject);
}

void handle_account_resume(Call *call, const Resumption *params, Session *result) {
    Player *player = call->subject;
    const Login *login = player ? token_login(&player->account, params->token) : NULL;
    if (!login) {
        call_refuse(call, ERROR_BAD_LOGIN, "That login is no longer valid. Log in again.");
    } else if (is_superseded(call, player, login)) {
        refuse_as_superseded(call);
    } else if (!is_banned(call, player)) {
        *result = begin(call, player, login, params->token);
    }
}

void handle_account_local(Call *call, const LocalLogin *params, Session *result) {
    Account account = {.is_hosts = logins_is_own_user(call)};
    text_copy(account.unix_name, sizeof account.unix_name, call->connection->peer.unix_name);
    *result = log_in(call, call->subject ? call->subject : create(call, &account));
}

void handle_account_list_local(Call *call, const Empty *params, LocalAccounts *result) {
    Text *names = ARENA_ARRAY(&call->server->scratch, Text, call->findings->account_count);
    for (int i = 0; i < call->findings->account_count; i++) {
        names[i] = call->findings->accounts[i].name;
    }
    *result = (LocalAccounts){names, call->findings->account_count};
}

void handle_account_password(Call *call, const PasswordChange *params, Session *result) {
    Player *player = call->player;
    Account *account = &player->account;
    text_copy(account->password_hash, sizeof account->password_hash, call->connection->answers.password->hash);
    account->login_count = 0;
    *result = (Session){issue_token(call, player), account->id, account->name, player->has_trainer};
    call->connection->login_serial = account->logins[0].serial;
    log_line(call->server, "password changed from %s: %s", call->connection->peer.address, account->name);
}

void handle_account_logout(Call *call, const Empty *params, Empty *result) {
    token_revoke(&call->player->account, call->connection->login_serial);
    save_account(call->server, call->player);
    call->goodbye = "You have logged out.";
}

// What stays in memory until the commit holds the name, and lets nobody in.
void handle_account_delete(Call *call, const Confirmation *params, Empty *result) {
    Server *server = call->server;
    Player *player = call->player;
    if (player_is_fighting(player)) {
        call_refuse(call, ERROR_IN_FIGHT, "Finish your fight first.");
        return;
    }
    while (player->trade_count > 0) {
        trades_end(server, player->trades[0], TRADE_LAPSED);
    }
    fights_leave_ended(server, player);
    guards_retire_all(server, player->account.id);
    session_end(server, call->connection);
    contacts_forget_everywhere(server, &player->account);
    player->has_trainer = false;
    player->account.unix_name[0] = '\0';
    player->account.password_hash[0] = '\0';
    player->account.login_count = 0;
    save_erasure(server, player);
    names_forget_namesake(&server->door, player->account.id);
    server->tally.deleted_players++;
    save_tally(server);
    log_line(server, "account deleted from %s: %s", call->connection->peer.address, player->account.name);
    call->goodbye = "Your account has been deleted.";
}
