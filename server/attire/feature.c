// Deeds, titles and finery.
#include "common/trainer/feats.h"
#include "common/trainer/milestones.h"
#include "server/attire/deeds.h"
#include "server/fights/live_fight.h"
#include "server/runtime/players.h"
#include "server/trainers/trainers.h"

static void judge_step(Runtime *runtime, Player *player, const Happenings *happenings) {
    deeds_award_all(runtime, player,
                    feats_in_step(&live_fight_of(player)->fight, player_seat(player), happenings, runtime->content));
}

// A login enters a map, so this also finds what changed while the player was away, or before there were deeds.
static void judge_career(Runtime *runtime, const Player *player) {
    Career career = {trainer_of(player), collection_of(player), standings_of(player), runtime->content};
    deeds_award_all(runtime, players_find_id(runtime, player->account.id), milestones_reached(&career));
}

const Feature attire_feature = {
    .trainer_changed = judge_career,
    .fight_stepped = judge_step,
};
