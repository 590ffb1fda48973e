// Login tokens: "<player id>-<secret>". An account keeps only the hashes of its last LOGINS_MAX.
#pragma once

#include "server/runtime/account.h"
#include "server/runtime/runtime.h"

enum { TOKEN_SIZE = 96, SECRET_BYTES = 32 };

typedef struct Secret {
    uint8_t bytes[SECRET_BYTES];
} Secret;

// Bytes that nobody can guess, whatever the game's seed.
Secret secret_draw(Runtime *runtime);

typedef struct Token {
    char text[TOKEN_SIZE];
} Token;

// Adds a login to the account, which the caller then marks as changed.
Token token_issue(Runtime *runtime, Account *account);

// The player that a token claims to be, or 0.
PlayerId token_player(const char *token);

// NULL unless the token is one of the account's.
const Login *token_login(const Account *account, const char *token);

// Ends one login. The caller marks the account as changed.
void token_revoke(Account *account, int64_t serial);
