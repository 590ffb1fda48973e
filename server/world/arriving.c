#include "server/world/arriving.h"

#include "server/trainers/levels.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/world/guiding.h"
#include "server/world/rooms.h"

void arriving_note_progress(Runtime *runtime, Player *player) {
    levels_award_earned(runtime, player, &runtime->rng);
    trainers_save(runtime, player);
    trainers_send(runtime, player);
}

void arriving_at(Runtime *runtime, Player *player, const Place *place) {
    trainer_of(player)->place = *place;
    trainer_note_lodge(trainer_of(player), content_map(runtime->content, place->map));
    guiding_forget(player);
    trainers_save(runtime, player);
    rooms_enter(runtime, player);
    if (trainer_explore(trainer_of(player))) {
        arriving_note_progress(runtime, player);
    }
}
