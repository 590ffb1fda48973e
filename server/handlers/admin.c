// The host's gifts and events. They go through the same handlers' path as play, so they are as durable.
#include "server/core/call.h"

#include "server/core/fights.h"
#include "server/core/gifts.h"
#include "server/core/levels.h"
#include "server/core/views.h"

static const Species *find_species(Call *call, int number) {
    const Species *species = content_species(call->server->content, number);
    if (!species) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", number);
    }
    return species;
}

void handle_admin_give_creature(Call *call, const CreatureOrder *params, Report *result) {
    Player *player = call->subject;
    const Species *species = find_species(call, params->species);
    if (species && collection_is_full(&player->collection)) {
        call_refuse(call, ERROR_LODGE_FULL, "%s's lodge is full.", player->account.name);
    } else if (species) {
        give_creature(call->server, player, species, params->level);
        send_trainer(call->server, player);
        *result = call_report(call, "Gave %s a level %d %s.", player->account.name, params->level, species->name);
    }
}

void handle_admin_give_lantern(Call *call, const LanternOrder *params, Report *result) {
    Player *player = call->subject;
    if (!trainer_add_lantern(&player->trainer, params->lantern)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s already carries %d lanterns.", player->account.name, LANTERNS_MAX);
        return;
    }
    save_trainer(call->server, player);
    send_trainer(call->server, player);
    *result = call_report(call, "Gave %s one %s lantern.", player->account.name,
                          words_at(&lantern_words, (int)params->lantern));
}

void handle_admin_give_levels(Call *call, const LevelsOrder *params, Report *result) {
    Player *player = call->subject;
    const Fighter *fighter = &player->trainer.fighter;
    if (fighter->level == FIGHTER_LEVEL_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is already at the last level, %d.", player->account.name,
                    FIGHTER_LEVEL_MAX);
        return;
    }
    for (int given = 0; given < params->count && fighter->level < FIGHTER_LEVEL_MAX; given++) {
        levels_award_one(call->server, player, &call->server->rng);
    }
    send_trainer(call->server, player);
    *result = call_report(call, "%s is now level %d.", player->account.name, fighter->level);
}

static bool is_free_to_fight(Call *call) {
    if (player_is_fighting(call->subject)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is already in a fight.", call->subject->account.name);
    }
    return !call->is_refused;
}

void handle_admin_encounter(Call *call, const CreatureOrder *params, Report *result) {
    Player *player = call->subject;
    const Species *species = find_species(call, params->species);
    if (species && is_free_to_fight(call)) {
        fights_start_wild(call->server, player, species, params->level);
        *result = call_report(call, "%s meets a wild level %d %s.", player->account.name, params->level, species->name);
    }
}

void handle_admin_monster(Call *call, const MonsterOrder *params, Report *result) {
    Player *player = call->subject;
    const char *key = params->monster ? params->monster : STANDARD_MONSTER;
    const MonsterKind *kind = content_monster(call->server->content, key);
    if (!kind) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no monster '%s'.", key);
    } else if (is_free_to_fight(call)) {
        Contest contest = {.band = {.kinds = {kind}, .count = 1}};
        Fight fight = muster_contest(fights_entrant(player), &contest, "", false, &call->server->rng);
        fights_start(call->server, &fight);
        *result = call_report(call, "%s meets the %s.", player->account.name, kind->name);
    }
}
