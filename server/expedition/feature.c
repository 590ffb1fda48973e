// Expeditions: runs with borrowed creatures, alone or as a company, and the boards of the day's scored ones.
#include "server/expedition/boards.h"
#include "server/expedition/progress.h"

static void sweep(Runtime *runtime, StoreJob *batch) {
    outings_sweep(runtime, batch);
    boards_sweep(runtime, batch);
}

// The others are shown who is away, and may take over a fight that has been left.
static void note_presence(Runtime *runtime, Player *player) {
    HeldOuting held = outings_of_company(runtime, player->account.id);
    if (outing_is_under_way(held.outing)) {
        progress_tell(runtime, held);
    }
}

const Feature expedition_feature = {
    .state_size = sizeof(Outings),
    .player_size = sizeof(OwnOuting),
    .player_queries = (const RecordQuery *const[]){&outing_of_player, NULL},
    .start = outings_start,
    .stop = outings_stop,
    .adopt = outings_adopt,
    .sweep = sweep,
    .login = note_presence,
    .logout = note_presence,
    .account_deleted = boards_forget,
    .origin = ORIGIN_EXPEDITION,
    .own_fight_ended = progress_conclude_fight,
    .fight_shown = boards_keep_turn,
};
