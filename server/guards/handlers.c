// Leaving a guard at a beacon, and challenging one. Both concern the region that the player is in.
#include "server/runtime/handlers.h"
#include "common/story/progress.h"
#include "server/fights/fights.h"
#include "server/guards/guards.h"
#include "server/runtime/elsewhere.h"
#include "server/trainers/trainers.h"

static const Region *region_of(const Call *call) {
    return content_map(call->runtime->content, trainer_of(call->player)->place.map)->region;
}

void handle_guard_post(Call *call, const Empty *params, Empty *result) {
    Player *player = call->player;
    const Region *region = region_of(call);
    if (!region_is_lit(region, &trainer_of(player)->flags)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Relight this region's beacon before you guard it.");
        return;
    }
    if (!need_steward(call)) {
        return;
    }
    GuardPost *post = guards_post(call->runtime, region);
    if (post->owner != 0) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s already guards this beacon.", guards_owner_name(call, post));
        return;
    }
    guard_post_take(post, player->account.id, player->account.name, call->runtime->now.wall_s);
    for (post->party_count = 0; post->party_count < trainer_of(player)->party_count; post->party_count++) {
        post->party[post->party_count] =
            *collection_find(collection_of(player), trainer_of(player)->party[post->party_count]);
    }
    guards_save(call->runtime, post);
}

void handle_guard_challenge(Call *call, const Empty *params, Empty *result) {
    Runtime *runtime = call->runtime;
    const Region *region = region_of(call);
    if (!servers_is_steward(runtime) && !need_fresh(call, &shared_guards)) {
        return;
    }
    const GuardPost *post = region ? guards_post(runtime, region) : NULL;
    if (!post || post->owner == 0) {
        call_refuse(call, ERROR_NOT_FOUND, "Nobody guards this region's beacon.");
    } else if (post->owner == call->player->account.id) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That is your own guard.");
    } else {
        GuardPost shown = *post;
        text_copy(shown.owner_name, sizeof shown.owner_name, guards_owner_name(call, post));
        Fight fight = setup_guard_battle(trainers_participant(call->player), &shown, runtime->content, &runtime->rng);
        fight.origin = (FightOrigin){.kind = ORIGIN_GUARD_POST, .id = post->id, .serial = post->serial};
        fights_start(runtime, &fight);
    }
}
