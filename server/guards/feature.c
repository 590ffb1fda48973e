// The parties that players leave to guard beacons.
#include "server/guards/guards.h"
#include "server/trainers/trainers.h"

static void login(Runtime *runtime, Player *player) {
    if (has_trainer(player)) {
        guards_send_digest(runtime, player);
    }
}

const Feature guards_feature = {
    .state_size = sizeof(Guards),
    .start = guards_start,
    .login = login,
    .account_deleted = guards_forget,
    .account_renamed = guards_rename,
    .origin = ORIGIN_GUARD_POST,
    .own_fight_ended = guards_settle,
};
