#include "server/runtime/handlers.h"
#include "server/trainers/census.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

void handle_trainer_create(Call *call, const NewTrainer *params, TrainerView *result) {
    Runtime *runtime = call->runtime;
    Player *player = call->player;
    char rival[NAME_SIZE];
    Problem problem;
    if (has_trainer(player)) {
        call_refuse(call, ERROR_TRAINER_EXISTS, "This account already has its trainer.");
        return;
    }
    if (!text_clean(rival, sizeof rival, NAME_COLUMNS, params->rival, "The rival's name", &problem) ||
        !(rival[0] != '\0' || FAIL(&problem, "The rival needs a name."))) {
        call_refuse_field(call, "rival", &problem);
        return;
    }
    Fighter fighter = fighter_create(params->has_race ? params->race : DEFAULT_RACE,
                                     params->has_archetype ? params->archetype : DEFAULT_ARCHETYPE, &runtime->rng);
    *trainer_of(player) = trainer_create(player->account.id, fighter, rival, runtime->content, &runtime->rng);
    TRAINER_PART(player)->exists = true;
    census_count(runtime, &fighter);
    trainers_give_creature(runtime, player,
                           creature_create(runtime->content->starters[params->starter], STARTER_LEVEL, &runtime->rng));
    RUN_HOOK(runtime->features, trainer_created, runtime, player);
    *result = view_trainer(runtime->content, &runtime->scratch, player);
}

void handle_trainer_get(Call *call, const Empty *params, TrainerView *result) {
    *result = view_trainer(call->runtime->content, &call->runtime->scratch, call->player);
}

void handle_trainer_learn(Call *call, const LessonLearnt *params, Empty *result) {
    trainer_of(call->player)->lessons |= 1 << params->lesson;
    trainers_save(call->runtime, call->player);
    trainers_send(call->runtime, call->player);
}

void handle_trainer_arrange(Call *call, const PartyOrder *params, Empty *result) {
    Player *player = call->player;
    Trainer arranged = *trainer_of(player);
    for (arranged.party_count = 0; arranged.party_count < params->party_count; arranged.party_count++) {
        CreatureId id = params->party[arranged.party_count];
        if (!collection_find(collection_of(player), id)) {
            call_refuse(call, ERROR_NOT_FOUND, "You have no such creature.");
            return;
        }
        if (trainer_party_slot(&arranged, id) != NOT_IN_PARTY) {
            call_refuse(call, ERROR_BAD_PARAMS, "'party' names a creature twice.");
            return;
        }
        arranged.party[arranged.party_count] = id;
    }
    if (!trainer_party_can_fight(&arranged, collection_of(player))) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A party needs at least one creature that can fight.");
        return;
    }
    *trainer_of(player) = arranged;
    trainers_save(call->runtime, player);
    trainers_send(call->runtime, player);
}
