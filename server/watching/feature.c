// Other players' fights: live, and as replays.
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/watching/live_list.h"
#include "server/watching/replays.h"
#include "server/watching/retention.h"
#include "server/watching/state.h"
#include "server/watching/watchers.h"

static void fight_shown(Runtime *runtime, Fight *fight, Bytes view) {
    if (fight->match.is_between_players) {
        replays_record(runtime, fight, view);
        live_list_note_change(runtime);
    }
    watchers_tell(runtime, fight, view);
}

// A fight against the computer may leave memory with its players, so it keeps no watchers once they have gone.
static void logout(Runtime *runtime, Player *player) {
    watchers_leave(runtime, player);
    watchers_review(runtime, live_fight_of(player));
}

// Watchers go along with a fight, and their clients ask to watch it again.
static void add_companions(const Runtime *runtime, PlayerId id, Circle *circle) {
    const Player *player = players_find_id(runtime, id);
    Player *watchers[WATCHERS_MAX];
    int count =
        player && player_is_fighting(player) ? watchers_list(runtime, live_fight_of(player)->fight.id, watchers) : 0;
    for (int i = 0; i < count; i++) {
        circle_add(circle, watchers[i]->account.id);
    }
}

static bool is_tied(const Runtime *runtime, const Player *player) {
    return watched_by(player) != NULL;
}

static void before_move(Runtime *runtime, Player *player) {
    watchers_leave(runtime, player);
    live_list_note_change(runtime);
}

static void fight_clock_changed(Runtime *runtime, const Fight *fight) {
    watchers_tell_clock(runtime, fight);
    live_list_note_change(runtime); // as it does when the fight has come from another server
}

const Feature watching_feature = {
    .state_size = sizeof(Watching),
    .player_size = sizeof(Watcher),
    .topics = (const Topic *const[]){&LiveList_topic, NULL},
    .stop = live_list_free,
    .sweep = retention_sweep,
    .logout = logout,
    .blocked = watchers_note_block,
    .account_deleted = replays_forget,
    .account_renamed = replays_rename,
    .fight_started = watchers_leave,
    .fight_ended = watchers_note_leaving,
    .fight_shown = fight_shown,
    .fight_clock_changed = fight_clock_changed,
    .add_companions = add_companions,
    .is_tied = is_tied,
    .before_move = before_move,
    .introduce = live_list_send,
    .lost_touch = live_list_forget_server,
    .run_timers = live_list_advance,
    .deadline = live_list_due_ms,
};
