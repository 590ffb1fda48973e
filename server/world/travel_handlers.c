#include "common/story/progress.h"
#include "server/fights/fights.h"
#include "server/runtime/handlers.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"
#include "server/world/arriving.h"
#include "server/world/roamers.h"
#include "server/world/rooms.h"
#include "server/world/walking.h"

void handle_world_get(Call *call, const Empty *params, WorldView *result) {
    *result = rooms_view(call->runtime, call->player);
}

// Anything beyond the move itself sends an event, which holds the step's reply for the commit too.
static void take_step(Runtime *runtime, Player *player, Step step) {
    Trainer *trainer = trainer_of(player);
    trainer->place.at = step.to;
    walking_save_later(runtime, player);
    if (trainer_travel(trainer, collection_of(player))) {
        trainers_save_party(runtime, player);
        arriving_note_progress(runtime, player);
    }
    if (step.exit) {
        arriving_at(runtime, player, &step.exit->to);
    } else {
        rooms_note_move(runtime, player);
    }
}

static Step step_toward(const Player *player, Direction direction) {
    const Map *map = room_of(player)->map;
    const Trainer *trainer = trainer_of(player);
    return walk_step_among(map, people_absent(map, &trainer->flags), trainer->place.at, direction);
}

static Position position_of(const Player *player) {
    const Place *place = &trainer_of(player)->place;
    return (Position){place->map, place->at.x, place->at.y};
}

void handle_world_step(Call *call, const Heading *params, Position *result) {
    Runtime *runtime = call->runtime;
    Player *player = call->player;
    Step step = step_toward(player, params->direction);
    Encounter hidden;
    if (step.moved) {
        take_step(runtime, player, step);
    }
    if (step.moved && !step.exit && walk_encounter(room_of(player)->map, step.to, &runtime->rng, &hidden) &&
        !(params->past_weak &&
          trainer_overawes(trainer_of(player), collection_of(player), hidden.species, hidden.level, &runtime->rng))) {
        fights_start_wild(runtime, player, content_species(runtime->content, hidden.species), hidden.level);
    }
    *result = position_of(player);
}

void handle_world_meet(Call *call, const RoamerMet *params, Position *result) {
    Player *player = call->player;
    Point to = point_toward(trainer_of(player)->place.at, params->direction);
    Creature creature;
    if (roamers_take(call, room_of(player)->map, params->id, to, &creature)) {
        take_step(call->runtime, player, step_toward(player, params->direction));
        fights_meet(call->runtime, player, &creature);
        *result = position_of(player);
    }
}

void handle_world_travel(Call *call, const ContentKey *params, Empty *result) {
    const Content *content = call->runtime->content;
    Trainer *trainer = trainer_of(call->player);
    const Region *region = content->regions;
    while (region < content->regions + content->region_count && !text_equal(region->key, params->key)) {
        region++;
    }
    if (region == content->regions + content->region_count) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no region '%s'.", params->key);
    } else if (!region_is_lit(region, &trainer->flags)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "The beacon of %s is still dark, so you must go on foot.", region->name);
    } else {
        const Map *home = content_map(content, region->home);
        Place lodge = map_place(home, home->lodge);
        arriving_at(call->runtime, call->player, &lodge);
    }
}

void handle_world_join(Call *call, const Friend *params, Empty *result) {
    const Player *friend = trainers_meet_online(call, "name", params->name);
    Room *room = friend ? room_of(friend) : NULL;
    if (room && room->map != room_of(call->player)->map) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s is at %s. Go there first.", friend->account.name, room->map->name);
    } else if (room && !rooms_have_space(call->runtime, call->player, room)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s's copy of this map is full.", friend->account.name);
    } else if (room) {
        rooms_join(call->runtime, call->player, room);
    }
}
