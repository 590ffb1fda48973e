#include "server/accounts/tokens.h"

#include "common/base/memory.h"
#include "server/accounts/state.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

Secret secret_draw(Runtime *runtime) {
    Secret secret;
    crypto_kdf_derive_from_key(secret.bytes, sizeof secret.bytes, accounts_of(runtime)->secrets_drawn++, "lw-token",
                               runtime->secret_seed);
    return secret;
}

static void hash_token(const char *token, uint8_t hash[static TOKEN_HASH_BYTES]) {
    crypto_generichash(hash, TOKEN_HASH_BYTES, (const uint8_t *)token, strlen(token), NULL, 0);
}

Token token_issue(Runtime *runtime, Account *account) {
    Secret secret = secret_draw(runtime);
    char hex[2 * SECRET_BYTES + 1];
    Token token;
    text_format(token.text, sizeof token.text, "%" PRId64 "-%s", account->id,
                sodium_bin2hex(hex, sizeof hex, secret.bytes, sizeof secret.bytes));

    Login login = {.serial = account->login_count > 0 ? account->logins[account->login_count - 1].serial + 1 : 1};
    hash_token(token.text, login.token_hash);
    if (account->login_count == LOGINS_MAX) {
        account->login_count--;
        memmove(&account->logins[0], &account->logins[1], (size_t)account->login_count * sizeof login);
    }
    account->logins = memory_resize(account->logins, (size_t)account->login_count + 1, sizeof login);
    account->logins[account->login_count++] = login;
    return token;
}

PlayerId token_player(const char *token) {
    char digits[24];
    PlayerId id = 0;
    text_format(digits, sizeof digits, "%.*s", (int)strcspn(token, "-"), token);
    return text_to_integer(digits, 1, INT64_MAX, &id) ? id : 0;
}

const Login *token_login(const Account *account, const char *token) {
    uint8_t hash[TOKEN_HASH_BYTES];
    hash_token(token, hash);
    for (int i = 0; i < account->login_count; i++) {
        if (sodium_memcmp(account->logins[i].token_hash, hash, sizeof hash) == 0) {
            return &account->logins[i];
        }
    }
    return NULL;
}

void token_revoke(Account *account, int64_t serial) {
    int kept = 0;
    for (int i = 0; i < account->login_count; i++) {
        if (account->logins[i].serial != serial) {
            account->logins[kept++] = account->logins[i];
        }
    }
    account->login_count = kept;
}
