#include "server/runtime/handlers.h"
#include "server/attire/deeds.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"
#include "server/world/rooms.h"

static void show_attire(Call *call) {
    trainers_save(call->runtime, call->player);
    trainers_send(call->runtime, call->player);
    rooms_show_anew(call->runtime, call->player);
}

void handle_deed_list(Call *call, const Empty *params, DeedList *result) {
    DeedView *views = ARENA_ARRAY(&call->runtime->scratch, DeedView, DEED_COUNT);
    result->deeds = views;
    for (DeedSubject subject = 0; subject < DEED_SUBJECT_COUNT; subject++) {
        for (Deed deed = DEED_NONE + 1; deed < DEED_COUNT; deed++) {
            if (deed_facts(deed)->subject == subject) {
                views[result->deeds_count++] = view_deed(trainer_of(call->player), deed);
            }
        }
    }
}

void handle_deed_wear(Call *call, const TitleChoice *params, Empty *result) {
    Trainer *trainer = trainer_of(call->player);
    Deed deed = deed_with_key(params->key);
    if (deed == DEED_NONE && params->key && params->key[0] != '\0') {
        call_refuse(call, ERROR_NOT_FOUND, "There is no such deed. deed.list has their keys.");
    } else if (deed != DEED_NONE && !deed_set_has(&trainer->deeds, deed)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That title is yet to be earned. %s", deed_facts(deed)->task);
    } else {
        trainer->attire.title = deed;
        show_attire(call);
    }
}

static bool owns(const Trainer *trainer, Finery item) {
    return (trainer->finery & finery_set_of(item)) != 0;
}

void handle_wardrobe_get(Call *call, const Empty *params, Wardrobe *result) {
    FineryView *views = ARENA_ARRAY(&call->runtime->scratch, FineryView, FINERY_COUNT);
    result->items = views;
    for (Finery item = FINERY_NONE + 1; item < FINERY_COUNT; item++) {
        const FineryFacts *facts = finery_facts(item);
        views[result->items_count++] =
            (FineryView){item, facts->kind, facts->price, owns(trainer_of(call->player), item)};
    }
}

void handle_wardrobe_buy(Call *call, const FineryRef *params, Empty *result) {
    Trainer *trainer = trainer_of(call->player);
    const FineryFacts *facts = finery_facts(params->item);
    if (params->item == FINERY_NONE) {
        call_refuse(call, ERROR_NOT_FOUND, "That is not on sale.");
    } else if (owns(trainer, params->item)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You own that already.");
    } else if (trainer->coins < facts->price) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That costs %d coins, and you have %d.", facts->price, trainer->coins);
    } else {
        trainer->coins -= facts->price;
        trainer->finery |= finery_set_of(params->item);
        trainer->attire.worn[facts->kind] = params->item;
        show_attire(call);
    }
}

void handle_wardrobe_wear(Call *call, const Dressing *params, Empty *result) {
    Trainer *trainer = trainer_of(call->player);
    Finery *worn = &trainer->attire.worn[finery_facts(params->item)->kind];
    if (!owns(trainer, params->item)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You do not own that.");
    } else if (!params->off || *worn == params->item) {
        *worn = params->off ? FINERY_NONE : params->item;
        show_attire(call);
    }
}
