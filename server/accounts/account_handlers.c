// Making accounts, logging in and out, and deleting them.
#include "common/base/bot_mark.h"
#include "server/accounts/admission.h"
#include "server/accounts/held_names.h"
#include "server/accounts/passwords.h"
#include "server/accounts/penalty.h"
#include "server/accounts/registration.h"
#include "server/accounts/renaming.h"
#include "server/accounts/tokens.h"
#include "server/accounts/unix_users.h"
#include "server/directory/directory.h"
#include "server/fights/fights.h"
#include "server/penalties/penalties.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/log.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/runtime/receipts.h"
#include "server/runtime/sessions.h"
#include "server/trainers/trainers.h"

static Session begin(Call *call, Player *player, const Login *login, const char *token) {
    session_begin(call->runtime, call->connection, player, login->serial);
    return (Session){token, player->account.id, player->account.name, has_trainer(player)};
}

static bool is_banned(Call *call, const Player *player) {
    Penalty ban;
    if (player && penalty_on_account(call->runtime, &player->account, PENALTY_BAN, &ban)) {
        call_refuse(call, ERROR_BANNED, "%s", penalty_describe(&ban, "You are banned").text);
    }
    return call->is_refused;
}

static const char *issue_token(Call *call, Player *player) {
    Token token = token_issue(call->runtime, &player->account);
    players_save_account(call->runtime, player);
    return call_keep_text(call, token.text);
}

static Session begin_with_new_token(Call *call, Player *player) {
    if (is_banned(call, player)) {
        return (Session){0};
    }
    const char *token = issue_token(call, player);
    return begin(call, player, &player->account.logins[player->account.login_count - 1], token);
}

// `deleted` is the account that held the name, or NULL.
static Player *create(Call *call, Account *account, Player *deleted) {
    text_copy(account->name, sizeof account->name, call->name.text);
    account->name_key = call->name.key;
    return deleted ? held_name_take(call, deleted, account) : players_create(call->runtime, account);
}

// A call can arrive late, on a connection that its client has given up and replaced.
static bool has_newer_connection(const Call *call, const Player *player) {
    return player->connection && player->connection->arrival > call->connection->arrival;
}

static bool is_superseded(const Call *call, const Player *player, const Login *login) {
    int64_t connected = player->connection ? player->connection->login_serial : 0;
    return connected > login->serial || (connected == login->serial && has_newer_connection(call, player));
}

static void refuse_as_superseded(Call *call) {
    call_refuse(call, ERROR_SUPERSEDED, "You have since logged in somewhere else.");
}

// A login may take over even from a newer connection, as when someone goes back to an older window. It may not once
// its own client has stopped sending, or has connected again and logged in while the call waited.
static Session log_in(Call *call, Player *player) {
    const Connection *own = call->connection;
    if (has_newer_connection(call, player) &&
        (connection_is_half_closed(own) || player->connection->arrival > own->answers.arrivals)) {
        refuse_as_superseded(call);
        return (Session){0};
    }
    return begin_with_new_token(call, player);
}

void handle_account_register(Call *call, const Credentials *params, Session *result) {
    Player *player = NULL; // set if this repeats a registration, or the name is a deleted account's
    const char *hash = NULL;
    if (!registration_need_approval(call, params, &player, &hash)) {
        return;
    }
    if (player && has_newer_connection(call, player)) {
        refuse_as_superseded(call);
        return;
    }
    if (!player || player->is_deleted) {
        Account account = {0};
        text_copy(account.password_hash, sizeof account.password_hash, hash);
        player = create(call, &account, player);
        if (registration_for(call) == REGISTRATION_INVITE) {
            admission_spend_invitation(call->runtime, params->invitation);
        }
    }
    if (call->op) {
        receipt_keep(call->runtime, player, call->op, call->method, (Bytes){0}, false);
    }
    *result = begin_with_new_token(call, player);
}

void handle_account_login(Call *call, const Credentials *params, Session *result) {
    Player *player = NULL;
    if (passwords_need_login(call, params, &player)) {
        *result = log_in(call, player);
    }
}

// A gateway's player reaches the world's other servers by TCP, from the gateway's machine. Only the gateway has that
// login's token, so it is still the same player. False if that address's bans or limits have closed the connection.
static bool keep_forwarded_address(Call *call, const Player *player, const Login *login) {
    Connection *connection = call->connection;
    const Sighting *last_seen = directory_find_id(call->runtime, player->account.id);
    if (last_seen && last_seen->forwarded_login == login->serial && !connection->is_forwarded) {
        connection_forward(call->runtime, connection, last_seen->address);
    }
    return !connection->is_closing;
}

void handle_account_resume(Call *call, const Resumption *params, Session *result) {
    AccountAlone found;
    if (!need_account_alone(call, &(Lookup){.kind = LOOKUP_ID, .number = token_player(params->token)}, &found)) {
        return;
    }
    const Login *login = found.account ? token_login(found.account, params->token) : NULL;
    Player *player = NULL;
    if (!login) {
        call_refuse(call, ERROR_BAD_LOGIN, "That login is no longer valid. Log in again.");
    } else if (!need_proven_player(call, found.account->id, &player)) {
        return;
    } else if (is_superseded(call, player, login)) {
        refuse_as_superseded(call);
    } else if (!is_banned(call, player) && keep_forwarded_address(call, player, login)) {
        *result = begin(call, player, login, params->token);
    }
}

void handle_account_local(Call *call, const LocalLogin *params, Session *result) {
    Player *player = NULL;
    if (!unix_user_need_login(call, params, &player)) {
        return;
    }
    Account account = {.is_hosts = call_is_from_own_user(call), .unix_name = call->connection->peer.unix_name};
    *result = log_in(call, player && !player->is_deleted ? player : create(call, &account, player));
}

void handle_account_list_local(Call *call, const Empty *params, LocalAccounts *result) {
    Rows rows;
    if (!unix_user_need_accounts(call, &rows)) {
        return;
    }
    const Account *accounts = rows.items;
    Text *names = ARENA_ARRAY(&call->runtime->scratch, Text, rows.count);
    for (int i = 0; i < rows.count; i++) {
        names[i] = accounts[i].name;
    }
    *result = (LocalAccounts){names, rows.count};
}

// Checks the logged-in player's present password, which may be NULL. Their own Unix user needs none.
static bool need_confirmation(Call *call, const char *password) {
    Answers *answers = &call->connection->answers;
    answers->is_confirmed =
        answers->is_confirmed || unix_user_owns(call, call->player) ||
        passwords_need_match(call, &call->player->account, password, "That is not your present password.");
    return answers->is_confirmed;
}

void handle_account_password(Call *call, const PasswordChange *params, Session *result) {
    if (!need_confirmation(call, params->password)) {
        return;
    }
    const char *hash = passwords_need_hash(call, "new_password", params->new_password);
    if (!hash) {
        return;
    }
    Player *player = call->player;
    Account *account = &player->account;
    text_copy(account->password_hash, sizeof account->password_hash, hash);
    account->login_count = 0;
    *result = (Session){issue_token(call, player), account->id, account->name, has_trainer(player)};
    call->connection->login_serial = account->logins[0].serial;
    log_line(call->runtime, "password changed from %s: %s", call->connection->peer.address, account->name);
}

void handle_account_declare_bot(Call *call, const Empty *params, BotName *result) {
    const char *name = call->player->account.name;
    if (name_has_bot_mark(name) || need_renaming_as_bot(call, call->player, "name", name)) {
        result->name = name;
    }
}

void handle_account_logout(Call *call, const Empty *params, Empty *result) {
    token_revoke(&call->player->account, call->connection->login_serial);
    players_save_account(call->runtime, call->player);
    call->goodbye = "You have logged out.";
}

void handle_account_delete(Call *call, const Confirmation *params, Empty *result) {
    Runtime *runtime = call->runtime;
    Player *player = call->player;
    if (!need_confirmation(call, params->password)) {
        return;
    }
    if (player_is_fighting(player) && !fights_withdraw(runtime, player)) {
        call_refuse(call, ERROR_IN_FIGHT, "Finish your fight first.");
        return;
    }
    session_end(runtime, call->connection);
    players_delete(runtime, player);
    log_line(runtime, "account deleted from %s: %s", call->connection->peer.address, player->account.name);
    call->goodbye = "Your account has been deleted.";
}
