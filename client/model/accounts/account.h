// What the game menu does: looking after the account, and opening one's own game to friends.
#pragma once

#include "client/model/client.h"

// What is shown in place of the map.
typedef enum AccountPage {
    ACCOUNT_PAGE_NONE,
    ACCOUNT_PAGE_PASSWORD,
    ACCOUNT_PAGE_DELETE,
    ACCOUNT_PAGE_FRIENDS
} AccountPage;

typedef struct AccountState {
    AccountPage page;
    char problem[PROBLEM_SIZE];      // why the form was refused
    char join_address[PROBLEM_SIZE]; // for ACCOUNT_PAGE_FRIENDS
} AccountState;

static inline AccountState *client_account(const Client *client) {
    return client->states[CLIENT_FEATURE_account];
}

void account_turn_to(Client *client, AccountPage page);
bool account_is_busy(const Client *client);

// `password` is ignored where the server knows the Unix user.
void account_change_password(Client *client, const char *password, const char *new_password);
void account_delete(Client *client, const char *typed_name, const char *password);
void account_log_out(Client *client);

// Opening a game that is already open only shows its address again.
void account_open_game(Client *client, bool is_open);
