// Fights between players: challenges, the queue, and ratings.
#include "server/ladder/challenges.h"
#include "server/ladder/distant.h"
#include "server/ladder/state.h"
#include "server/runtime/players.h"
#include "server/runtime/receipts.h"

static void stop_waiting(Runtime *runtime, Player *player) {
    challenges_lapse(runtime, player);
    queue_leave(runtime, player, QUEUE_LEFT);
}

static void fight_started(Runtime *runtime, Player *player) {
    stop_waiting(runtime, player);
    receipt_settle(runtime, player);
}

static void blocked(Runtime *runtime, Player *blocker, PlayerId other) {
    challenges_part(runtime, blocker, players_find_id(runtime, other));
}

static bool is_tied(const Runtime *runtime, const Player *player) {
    return ladder_part(player)->challenge || ladder_part(player)->challenges_received > 0;
}

static void run_timers(Runtime *runtime) {
    challenges_expire(runtime);
    queue_advance(runtime);
    distant_advertise(runtime);
}

static int64_t deadline(Runtime *runtime) {
    return earlier(challenges_due_ms(runtime), earlier(queue_due_ms(runtime), distant_due_ms(runtime)));
}

const Feature ladder_feature = {
    .state_size = sizeof(Ladder),
    .player_size = sizeof(LadderPart),
    .topics = (const Topic *const[]){&QueueAdvert_topic, &CarriedPlace_topic, NULL},
    .stop = distant_free,
    .login = distant_restore_place,
    .logout = stop_waiting,
    .blocked = blocked,
    .before_rename = challenges_lapse, // clients know a challenge by its names
    .fight_started = fight_started,
    .origin = ORIGIN_LADDER,
    .own_fight_ended = matches_conclude,
    .is_tied = is_tied,
    .before_move = distant_send_place,
    .run_timers = run_timers,
    .deadline = deadline,
};
