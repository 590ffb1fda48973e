// A party fights other trainers at full HP, and has its wounds back afterwards. The first time in a login that the
// player could notice either, this says why.
#include "client/model/feature.h"
#include "client/model/trainers/trainer.h"
#include "client/text/fights.h"

typedef struct WoundNotes {
    FightId explained; // the fight that began with the first half
    bool is_done;
} WoundNotes;

static WoundNotes *notes_of(const Client *client) {
    return client->states[CLIENT_FEATURE_wounds];
}

static bool has_wounds(const TrainerView *trainer) {
    bool is_any = false;
    for (int i = 0; i < trainer->companions_count; i++) {
        is_any |= trainer->companions[i].hp < trainer->companions[i].max_hp;
    }
    return is_any;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    const FightView *view = &event->params.battle_update;
    WoundNotes *notes = notes_of(client);
    if (event->id == EVENT_battle_update && !notes->is_done && notes->explained != view->id && view->turn == 1 &&
        view->kind != FIGHT_WILD && !fight_kind_is_in_person(view->kind) && client->home == STAGE_WORLD &&
        has_wounds(client_trainer(client))) {
        notes->explained = view->id;
        client_toast(client, TEXT_WOUNDS_ARE_SET_ASIDE);
    }
}

static void on_fight_closed(Client *client, const FightView *view) {
    WoundNotes *notes = notes_of(client);
    if (notes->explained == view->id && has_wounds(client_trainer(client))) {
        notes->is_done = true;
        client_toast(client, TEXT_WOUNDS_ARE_BACK);
    }
}

const ClientFeature wounds_client_feature = {
    .state_size = sizeof(WoundNotes),
    .on_event = on_event,
    .fight_closed = on_fight_closed,
};
