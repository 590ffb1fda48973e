#include "client/model/client.h"

void account_turn_to(Client *client, Chore chore) {
    client->account.chore = chore;
    client->account.problem[0] = '\0';
}

bool account_is_busy(const Client *client) {
    return calls_await(&client->link.calls, METHOD_account_password) ||
           calls_await(&client->link.calls, METHOD_account_delete);
}

// The player may have left the form while waiting.
static void show_refusal(Client *client, const Reply *reply) {
    if (client->account.chore == CHORE_NONE) {
        client_toast(client, "%s", reply->message);
    } else if (!login_note_slowing(&client->link, reply)) {
        text_copy(client->account.problem, sizeof client->account.problem, reply->message);
    }
}

static void submit(Client *client, const Request *request, ReplyHandler on_reply) {
    if (!account_is_busy(client)) {
        client->account.problem[0] = '\0';
        calls_make(client, request, on_reply, 0);
    }
}

static const char *proof(const Client *client, const char *password) {
    return target_knows_user(&client->link.target) ? NULL : password;
}

static void on_password(Client *client, const Reply *reply) {
    if (!reply->result) {
        show_refusal(client, reply);
        return;
    }
    login_set_token(&client->link, reply->result->account_password.token);
    account_turn_to(client, CHORE_NONE);
    client_toast(client, "Your password is changed, and every other login has ended.");
}

void account_change_password(Client *client, const char *password, const char *new_password) {
    submit(client, REQUEST(account_password, {proof(client, password), new_password}), on_password);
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
        submit(client, REQUEST(account_delete, {proof(client, password)}), on_leaving);
    } else {
        text_format(client->account.problem, sizeof client->account.problem, "To delete it, type its name: %s",
                    client->link.player_name);
    }
}

void account_log_out(Client *client) {
    submit(client, REQUEST(account_logout, {0}), on_leaving);
}

static void on_door(Client *client, const Reply *reply) {
    const char *address = reply->result ? reply->result->server_open.address : NULL;
    text_copy(client->account.join_address, sizeof client->account.join_address, address ? address : "");
    account_turn_to(client, address ? CHORE_FRIENDS : CHORE_NONE);
    if (!address) {
        client_toast(client, "%s", reply->result ? "Your game is closed: nobody else can join." : reply->message);
    }
}

void account_open_game(Client *client, bool is_open) {
    submit(client, REQUEST(server_open, {is_open}), on_door);
}
