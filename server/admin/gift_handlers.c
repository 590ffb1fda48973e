// The host's gifts and events. They take the same path as play, so they are as durable.
#include "server/admin/audit.h"
#include "server/fights/fights.h"
#include "server/runtime/handlers.h"
#include "server/trainers/levels.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

static const Species *find_species(Call *call, int number) {
    const Species *species = content_species(call->runtime->content, number);
    if (!species) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no species with number %d.", number);
    }
    return species;
}

void handle_admin_give_creature(Call *call, const CreatureOrder *params, Report *result) {
    Player *player = trainers_load(call, "name", params->name);
    if (!player) {
        return;
    }
    const Species *species = find_species(call, params->species);
    if (species && collection_is_full(collection_of(player))) {
        call_refuse(call, ERROR_LODGE_FULL, "%s's lodge is full.", player->account.name);
    } else if (species) {
        trainers_give_creature(call->runtime, player, species, params->level);
        trainers_send(call->runtime, player);
        *result = audit_report(call, "Gave %s a level %d %s.", player->account.name, params->level, species->name);
    }
}

void handle_admin_give_lantern(Call *call, const LanternOrder *params, Report *result) {
    Player *player = trainers_load(call, "name", params->name);
    if (!player) {
        return;
    }
    if (!trainer_add_lantern(trainer_of(player), params->lantern)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s already carries %d lanterns.", player->account.name, LANTERNS_MAX);
        return;
    }
    trainers_save(call->runtime, player);
    trainers_send(call->runtime, player);
    *result = audit_report(call, "Gave %s one %s lantern.", player->account.name,
                           words_at(&lantern_words, (int)params->lantern));
}

void handle_admin_give_levels(Call *call, const LevelsOrder *params, Report *result) {
    Player *player = trainers_load(call, "name", params->name);
    if (!player) {
        return;
    }
    const Fighter *fighter = &trainer_of(player)->fighter;
    if (fighter->level == FIGHTER_LEVEL_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is already at the last level, %d.", player->account.name,
                    FIGHTER_LEVEL_MAX);
        return;
    }
    for (int given = 0; given < params->count && fighter->level < FIGHTER_LEVEL_MAX; given++) {
        levels_award_one(call->runtime, player, &call->runtime->rng);
    }
    trainers_send(call->runtime, player);
    *result = audit_report(call, "%s is now level %d.", player->account.name, fighter->level);
}

static bool is_free_to_fight(Call *call, const Player *player) {
    if (player_is_fighting(player)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s is already in a fight.", player->account.name);
    }
    return !call->is_refused;
}

void handle_admin_encounter(Call *call, const CreatureOrder *params, Report *result) {
    Player *player = trainers_load(call, "name", params->name);
    if (!player) {
        return;
    }
    const Species *species = find_species(call, params->species);
    if (species && is_free_to_fight(call, player)) {
        fights_start_wild(call->runtime, player, species, params->level);
        *result =
            audit_report(call, "%s meets a wild level %d %s.", player->account.name, params->level, species->name);
    }
}

void handle_admin_monster(Call *call, const MonsterOrder *params, Report *result) {
    Player *player = trainers_load(call, "name", params->name);
    if (!player) {
        return;
    }
    const char *key = params->monster ? params->monster : STANDARD_MONSTER;
    const MonsterKind *kind = content_monster(call->runtime->content, key);
    if (!kind) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no monster '%s'.", key);
    } else if (is_free_to_fight(call, player)) {
        SceneFight scene_fight = {.monsters = {.kinds = {kind}, .count = 1}};
        Fight fight = setup_in_person(trainers_participant(player), &scene_fight, "", false, &call->runtime->rng);
        fights_start(call->runtime, &fight);
        *result = audit_report(call, "%s meets the %s.", player->account.name, kind->name);
    }
}
