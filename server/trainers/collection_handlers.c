#include "server/penalties/penalties.h"
#include "server/runtime/handlers.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

void handle_collection_list(Call *call, const CollectionQuery *params, CollectionPage *result) {
    Runtime *runtime = call->runtime;
    const Player *owner = trainers_look_at(call, "owner", params->owner);
    if (!owner) {
        return;
    }
    Query query = {
        .has_type = params->has_type,
        .type = params->type,
        .has_weak_to = params->has_weak_to,
        .weak_to = params->weak_to,
        .has_gender = params->has_gender,
        .gender = params->gender,
        .ignores_nicknames = owner != call->player && penalty_on_player(runtime, owner, PENALTY_MUTE, NULL),
        .search = params->search,
        .order = params->sort,
        .offset = params->offset,
        .limit = params->has_limit ? params->limit : PAGE_CREATURES_MAX,
    };
    const Creature *page[PAGE_CREATURES_MAX];
    QueryResult found = collection_query(collection_of(owner), runtime->content, &query, page);
    CreatureView *views = ARENA_ARRAY(&runtime->scratch, CreatureView, found.count);
    for (int i = 0; i < found.count; i++) {
        views[i] = view_owned(runtime->content, owner, page[i]->id);
        if (query.ignores_nicknames) {
            views[i].name = content_species(runtime->content, views[i].species)->name;
        }
    }
    *result = (CollectionPage){found.total, views, found.count};
}

// Copies the caller's creature, or refuses.
static bool take_own(Call *call, CreatureId id, Creature *copy) {
    const Creature *creature = collection_find(collection_of(call->player), id);
    if (!creature) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no such creature.");
        return false;
    }
    *copy = *creature;
    return true;
}

static const Creature *put_back(Call *call, const Creature *creature) {
    const Creature *kept = collection_put(collection_of(call->player), creature);
    trainers_save_creature(call->runtime, call->player, creature->id);
    trainers_send(call->runtime, call->player);
    return kept;
}

void handle_collection_rename(Call *call, const Renaming *params, Empty *result) {
    Creature creature;
    Problem problem;
    if (!take_own(call, params->id, &creature)) {
        return;
    }
    if (!text_clean(creature.nickname, sizeof creature.nickname, NAME_COLUMNS, params->name, "The name", &problem)) {
        call_refuse_field(call, "name", &problem);
        return;
    }
    put_back(call, &creature);
}

void handle_collection_grow(Call *call, const CreatureRef *params, CreatureView *result) {
    Creature creature;
    if (!take_own(call, params->id, &creature)) {
        return;
    }
    const Species *species = content_species(call->runtime->content, creature.species);
    if (!creature_can_grow(&creature, species)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is not ready to grow.", creature_name(&creature, species));
        return;
    }
    creature_grow(&creature, species);
    trainer_record_owning(trainer_of(call->player), &creature);
    trainers_save(call->runtime, call->player);
    *result = view_owned(call->runtime->content, call->player, put_back(call, &creature)->id);
}

void handle_collection_release(Call *call, const CreatureRef *params, Empty *result) {
    Player *player = call->player;
    Creature creature;
    if (!take_own(call, params->id, &creature)) {
        return;
    }
    if (collection_of(player)->count == 1) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You cannot release your last creature.");
        return;
    }
    Trainer without = *trainer_of(player);
    trainer_leave_party(&without, creature.id);
    if (!trainer_party_can_fight(&without, collection_of(player))) {
        call_refuse(call, ERROR_NOT_ALLOWED, "First bring another creature that can fight into your party.");
        return;
    }
    *trainer_of(player) = without;
    collection_remove(collection_of(player), creature.id);
    trainers_save(call->runtime, player);
    trainers_save_creature(call->runtime, player, creature.id);
    trainers_send(call->runtime, player);
}
