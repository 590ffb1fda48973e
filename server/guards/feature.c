// The parties that players leave to guard beacons.
#include "server/features.h"
#include "server/guards/guards.h"

static void login(Runtime *runtime, Player *player) {
    guards_send_digest(runtime, player->account.id);
}

const Feature guards_feature = {
    .state_size = sizeof(Guards),
    .shared = (const Shared *const[]){&shared_guards, NULL},
    .topics = (const Topic *const[]){&GuardBout_topic, &guard_name_topic, NULL},
    .login = login,
    .login_elsewhere = guards_send_digest,
    .own_name_changed = guards_note_name,
    .origin = ORIGIN_GUARD_POST,
    .own_fight_ended = guards_settle,
};
