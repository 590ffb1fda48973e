#include "client/model/accounts/account.h"

#include "client/model/feature.h"
#include "client/session/login.h"
#include "client/text/accounts.h"

void account_turn_to(Client *client, AccountPage page) {
    client_account(client)->page = page;
    client_account(client)->problem[0] = '\0';
}

bool account_is_busy(const Client *client) {
    return calls_await(&client->link.calls, METHOD_account_password) ||
           calls_await(&client->link.calls, METHOD_account_delete);
}

// The player may have left the form while waiting.
static void show_refusal(Client *client, const Reply *reply) {
    if (client_account(client)->page == ACCOUNT_PAGE_NONE) {
        client_toast(client, "%s", reply->message);
    } else if (!login_note_slowing(&client->link, reply)) {
        text_copy(client_account(client)->problem, sizeof client_account(client)->problem, reply->message);
    }
}

static void submit(Client *client, const Request *request, ReplyHandler on_reply) {
    if (!account_is_busy(client)) {
        client_account(client)->problem[0] = '\0';
        calls_make(client, request, on_reply, 0);
    }
}

static const char *password_to_send(const Client *client, const char *password) {
    return target_knows_user(&client->link.target) ? NULL : password;
}

static void on_password(Client *client, const Reply *reply) {
    if (!reply->result) {
        show_refusal(client, reply);
        return;
    }
    login_set_token(&client->link, reply->result->account_password.token);
    account_turn_to(client, ACCOUNT_PAGE_NONE);
    client_toast(client, TEXT_PASSWORD_CHANGED);
}

void account_change_password(Client *client, const char *password, const char *new_password) {
    submit(client, REQUEST(account_password, {password_to_send(client, password), new_password}), on_password);
}

// The server's farewell follows, and closes the link.
static void on_leaving(Client *client, const Reply *reply) {
    client->link.is_leaving = reply->result != NULL;
    if (reply->result) {
        trust_keep_token(&client->link.trust, "");
    } else {
        show_refusal(client, reply);
    }
}

void account_delete(Client *client, const char *typed_name, const char *password) {
    char typed[TYPED_BYTES_MAX + 1];
    char name[TYPED_BYTES_MAX + 1];
    text_fold(typed, sizeof typed, typed_name);
    text_fold(name, sizeof name, client->link.player_name);
    if (text_equal(typed, name)) {
        submit(client, REQUEST(account_delete, {password_to_send(client, password)}), on_leaving);
    } else {
        text_format(client_account(client)->problem, sizeof client_account(client)->problem,
                    TEXT_TO_DELETE_IT_TYPE_ITS_NAME, client->link.player_name);
    }
}

void account_log_out(Client *client) {
    submit(client, REQUEST(account_logout, {0}), on_leaving);
}

static void on_opened(Client *client, const Reply *reply) {
    const char *address = reply->result ? reply->result->server_open.address : NULL;
    text_copy(client_account(client)->join_address, sizeof client_account(client)->join_address,
              address ? address : "");
    account_turn_to(client, address ? ACCOUNT_PAGE_FRIENDS : ACCOUNT_PAGE_NONE);
    if (!address) {
        client_toast(client, "%s", reply->result ? TEXT_YOUR_GAME_IS_CLOSED : reply->message);
    }
}

void account_open_game(Client *client, bool is_open) {
    submit(client, REQUEST(server_open, {is_open}), on_opened);
}

static Stage claim_stage(const Client *client) {
    const Link *link = &client->link;
    if (link->state == LINK_CLOSED) {
        return STAGE_TITLE;
    }
    if (link->asks_who) {
        return target_knows_user(&link->target) ? STAGE_NAME : STAGE_LOGIN;
    }
    return STAGE_NONE;
}

const ClientFeature account_client_feature = {
    .state_size = sizeof(AccountState),
    .claim_stage = claim_stage,
};
