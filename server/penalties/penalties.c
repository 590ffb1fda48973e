#include "server/penalties/penalties.h"

#include "server/penalties/user_penalties.h"

static bool penalty_on_user(const Runtime *runtime, const char *unix_name, PenaltyKind kind, Penalty *found) {
    const Penalty *penalty = user_penalty_find(runtime, unix_name, kind);
    if (penalty && found) {
        *found = *penalty;
    }
    return penalty != NULL;
}

bool penalty_on_account(const Runtime *runtime, const Account *account, PenaltyKind kind, Penalty *found) {
    const KeptPenalty *own = kind == PENALTY_BAN ? &account->ban : &account->mute;
    if (own->until_s <= runtime->now.wall_s) {
        return penalty_on_user(runtime, account->unix_name, kind, found);
    }
    if (found) {
        found->until_s = own->until_s;
        text_copy(found->reason, sizeof found->reason, own->reason ? own->reason : "");
    }
    return true;
}

// A gateway's Unix user stands for many players.
bool penalty_on_connection(const Runtime *runtime, const Connection *connection, PenaltyKind kind, Penalty *found) {
    return connection && connection->peer.kind == PEER_UNIX && !connection->is_gateway &&
           penalty_on_user(runtime, connection->peer.unix_name, kind, found);
}

bool penalty_on_player(const Runtime *runtime, const Player *player, PenaltyKind kind, Penalty *found) {
    return penalty_on_account(runtime, &player->account, kind, found) ||
           penalty_on_connection(runtime, player->connection, kind, found);
}
