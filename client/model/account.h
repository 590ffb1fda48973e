// What the game menu does: looking after the account, and opening one's own game to friends.
#pragma once

#include "client/model/calls.h"

// What is shown in place of the map.
typedef enum Chore { CHORE_NONE, CHORE_PASSWORD, CHORE_DELETE, CHORE_FRIENDS } Chore;

typedef struct AccountDesk {
    Chore chore;
    char problem[PROBLEM_SIZE];      // why the chore was refused
    char join_address[PROBLEM_SIZE]; // for CHORE_FRIENDS
} AccountDesk;

void account_turn_to(Client *client, Chore chore);
bool account_is_busy(const Client *client);

// `password` is ignored where the server knows the Unix user.
void account_change_password(Client *client, const char *password, const char *new_password);
void account_delete(Client *client, const char *typed_name, const char *password);
void account_log_out(Client *client);

// Opening a game that is already open only shows its address again.
void account_open_game(Client *client, bool is_open);
