// Other players' fights: live, and as replays.
#include "server/watching/replays.h"
#include "server/watching/retention.h"
#include "server/watching/state.h"
#include "server/watching/watchers.h"

static void fight_shown(Runtime *runtime, Fight *fight, Bytes view) {
    if (fight->match.is_between_players) {
        replays_record(runtime, fight, view);
    }
    watchers_tell(runtime, fight, view);
}

// A fight against the computer may leave memory with its players, so it keeps no watchers once they have gone.
static void logout(Runtime *runtime, Player *player) {
    watchers_leave(runtime, player);
    watchers_review(runtime, live_fight_of(player));
}

const Feature watching_feature = {
    .state_size = sizeof(Watching),
    .player_size = sizeof(Watcher),
    .sweep = retention_sweep,
    .logout = logout,
    .blocked = watchers_note_block,
    .account_deleted = replays_forget,
    .account_renamed = replays_rename,
    .fight_started = watchers_leave,
    .fight_ended = watchers_note_leaving,
    .fight_shown = fight_shown,
    .fight_clock_changed = watchers_tell_clock,
};
