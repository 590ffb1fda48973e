#include "server/accounts/deletion.h"

#include "server/runtime/players.h"

// The player stays in memory until the deletion is committed. That keeps the name taken, and must let nobody log in.
void accounts_delete(Runtime *runtime, Player *player) {
    players_delete(runtime, player);
    account_set_text(&player->account.unix_name, NULL);
    player->account.password_hash[0] = '\0';
    player->account.login_count = 0;
}
