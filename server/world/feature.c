// The maps: who is where, walking, and talking to those who live there.
#include "common/trainer/aftermath.h"
#include "server/fights/live_fight.h"
#include "server/runtime/loading.h"
#include "server/trainers/trainers.h"
#include "server/world/guiding.h"
#include "server/world/rooms.h"
#include "server/world/state.h"
#include "server/world/walking.h"

static void adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    visitor_of(player)->player = player;
}

static void enter(Runtime *runtime, Player *player) {
    if (trainer_is_online(player)) {
        rooms_enter(runtime, player);
    }
}

static void logout(Runtime *runtime, Player *player) {
    rooms_leave(runtime, player);
    walking_save_now(runtime, player);
}

static void account_renamed(Runtime *runtime, Player *player, const char *old_name) {
    rooms_show_anew(runtime, player);
}

static void award_prize(Runtime *runtime, Player *player, Happenings *happenings) {
    const Fight *fight = &live_fight_of(player)->fight;
    if (!fight->seats[player_seat(player)].is_guest) {
        guiding_note_result(runtime->content, player, fight->origin.prize.flag,
                            fight_result(fight, player_seat(player)) == RESULT_LOST);
        aftermath_award_prize(fight, player_seat(player), trainer_of(player), fight->origin.prize, runtime->content,
                              happenings);
    }
}

// Positions are saved after the release, so that no reply waits for a commit that holds only others' steps.
static int64_t deadline(Runtime *runtime) {
    return earlier(rooms_due_ms(runtime), walking_save_due(runtime));
}

const Feature world_feature = {
    .state_size = sizeof(World),
    .player_size = sizeof(Visitor),
    .adopt = adopt,
    .before_save = walking_copy,
    .login = enter,
    .logout = logout,
    .trainer_created = enter,
    .account_renamed = account_renamed,
    .blocked = rooms_note_block,
    .unblocked = rooms_note_block,
    .origin = ORIGIN_SCENE,
    .own_fight_reward = award_prize,
    .fight_ended = enter,
    .run_timers = rooms_tick,
    .deadline = deadline,
};
