#include "client/model/fights/picking.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/text/creatures.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "client/text/picking.h"
#include "common/base/number.h"

#include <string.h>

static const FightView *view_of(const Client *client) {
    return &client_fight(client)->view;
}

int view_battle_turn(const FightView *view) {
    int own_picks = view->shown_count > view->you.size ? view->you.size : 0;
    int foe_picks = view->foe_shown_count > view->foe.size && !view->stand_in ? view->foe.size : 0;
    return int_max(1, view->turn - int_max(own_picks, foe_picks));
}

PickPhase picking_phase(const Client *client) {
    const FightView *view = view_of(client);
    if (!client_fight(client)->is_open || !view_is_picking(view)) {
        return PICKS_OVER;
    }
    if (view->shown_count <= view->you.size) {
        return PICKS_NEEDLESS;
    }
    if (client_picking(client)->is_confirmed || view->picks_count >= view->you.size) {
        return PICKS_CONFIRMED;
    }
    return client_picking(client)->picks.count < view->you.size ? PICKS_WANTED : PICKS_COMPLETE;
}

Sentence picking_instruction(const Client *client) {
    const FightView *view = view_of(client);
    int count = client_picking(client)->picks.count;
    switch (picking_phase(client)) {
    case PICKS_WANTED:
        if (count == 0 && view_is_double(view)) {
            return say(TEXT_PICK_YOUR_TWO_LEADS, view->you.size);
        }
        return say(count == 0 ? TEXT_PICK_YOUR_LEAD : TEXT_PICK_MORE, view->you.size - count);
    case PICKS_COMPLETE: return say(client->is_plain ? TEXT_PARTY_IS_READY : TEXT_READY_TO_SEND);
    case PICKS_CONFIRMED:
    case PICKS_NEEDLESS: return say(TEXT_WAITING_FOR_PICKS, side_name(view, SIDE_FOE));
    case PICKS_OVER: break;
    }
    return (Sentence){""};
}

int picking_place(const Client *client, int slot) {
    const Picks *picks = &client_picking(client)->picks;
    int place = picks->count - 1;
    while (place >= 0 && picks->slots[place] != slot) {
        place--;
    }
    return place;
}

void picking_toggle(Client *client, int slot) {
    Picks *picks = &client_picking(client)->picks;
    PickPhase phase = picking_phase(client);
    int place = picking_place(client, slot);
    if (phase > PICKS_COMPLETE || slot >= view_of(client)->shown_count) {
        return;
    }
    client->toast.text[0] = '\0';
    if (place >= view_of(client)->picks_count) {
        picks->count--;
        memmove(picks->slots + place, picks->slots + place + 1, (size_t)(picks->count - place) * sizeof(int));
    } else if (place >= 0) {
        client_toast(client, TEXT_PICK_WAS_SENT);
    } else if (phase == PICKS_COMPLETE) {
        client_toast(client, TEXT_PARTY_IS_FULL);
    } else {
        picks->slots[picks->count++] = slot;
    }
}

void picking_undo(Client *client) {
    const Picks *picks = &client_picking(client)->picks;
    if (picks->count > 0) {
        picking_toggle(client, picks->slots[picks->count - 1]);
    }
}

void picking_confirm(Client *client) {
    client_picking(client)->is_confirmed |= picking_phase(client) == PICKS_COMPLETE;
}

bool picking_shows_teams(const Client *client) {
    const FightView *view = view_of(client);
    return view_is_picking(view) || (view->foe_shown_count > 0 && client_picking(client)->teams_turn == view->turn);
}

void picking_ask_for_teams(Client *client, bool is_wanted) {
    client_picking(client)->teams_turn = is_wanted ? view_of(client)->turn : 0;
}

bool species_is_strong_against(const Catalog *catalog, int attacker, int target) {
    const KnownSpecies *own = catalog_species(catalog, attacker);
    const KnownSpecies *foe = catalog_species(catalog, target);
    for (int i = 0; own && foe && i < foe->view.weaknesses_count; i++) {
        if (foe->view.weaknesses[i] == own->view.normal.type || foe->view.weaknesses[i] == own->view.special.type) {
            return true;
        }
    }
    return false;
}

ShownSpecies shown_species(const Catalog *catalog, const FightView *opening, int number) {
    for (int i = 0; i < opening->introduced_count; i++) {
        if (opening->introduced[i].number == number) {
            return opening->introduced[i];
        }
    }
    const KnownSpecies *known = catalog_species(catalog, number);
    return known ? (ShownSpecies){number, known->view.name, known->view.types, known->view.types_count}
                 : (ShownSpecies){.number = number, .name = ""};
}

Sentence word_matchups(const Catalog *catalog, const FightView *view, int number) {
    Sentence beaten = {""};
    Sentence feared = {""};
    for (int i = 0; i < view->foe_shown_count; i++) {
        const char *name = shown_species(catalog, view, view->foe_shown[i]).name;
        add_to_list(&beaten, species_is_strong_against(catalog, number, view->foe_shown[i]) ? name : "");
        add_to_list(&feared, species_is_strong_against(catalog, view->foe_shown[i], number) ? name : "");
    }
    ShownSpecies own = shown_species(catalog, view, number);
    Sentence whole = say("%s.", word_types(own.types, own.types_count).text);
    add_sentence(&whole, beaten.text[0] != '\0' ? say(TEXT_STRONG_AGAINST, beaten.text).text : "");
    add_sentence(&whole, feared.text[0] != '\0' ? say(TEXT_WEAK_AGAINST, feared.text).text : "");
    return whole;
}

static void toggle(Client *client, const MenuRow *row) {
    picking_toggle(client, (int)row->value);
}

static void undo(Client *client, const MenuRow *row) {
    picking_undo(client);
}

static void confirm(Client *client, const MenuRow *row) {
    picking_confirm(client);
}

void picking_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const FightView *view = view_of(client);
    menu->title = picking_instruction(client);
    for (int slot = 0; slot < view->shown_count; slot++) {
        MenuRow *row = menu_add(menu, (MenuRow){.run = toggle, .value = slot},
                                picking_place(client, slot) < 0 ? TEXT_PICK_SPECIES : TEXT_TAKE_OUT,
                                shown_species(client_catalog(client), view, view->shown[slot]).name);
        row_advise(row, "%s", word_matchups(client_catalog(client), view, view->shown[slot]).text);
    }
    if (client_picking(client)->picks.count > view->picks_count) {
        menu_add(menu, (MenuRow){.run = undo, .is_back = true}, TEXT_UNDO);
    }
    if (picking_phase(client) == PICKS_COMPLETE) {
        menu_add(menu, (MenuRow){.run = confirm}, TEXT_SEND_THEM_IN);
    }
}

// What the server holds is the truth: after a restart of the client, some picks may have been made already.
static void follow_view(PickDraft *draft, const FightView *view) {
    bool agrees = draft->id == view->id && draft->picks.count >= view->picks_count;
    for (int i = 0; agrees && i < view->picks_count; i++) {
        agrees = draft->picks.slots[i] == view->picks[i];
    }
    if (agrees) {
        return;
    }
    *draft = (PickDraft){.id = view->id};
    for (; draft->picks.count < view->picks_count; draft->picks.count++) {
        draft->picks.slots[draft->picks.count] = view->picks[draft->picks.count];
    }
}

static int64_t advance(Client *client) {
    PickDraft *draft = client_picking(client);
    const FightView *view = view_of(client);
    follow_view(draft, view);
    if (!draft->is_confirmed || picking_phase(client) != PICKS_CONFIRMED || fight_phase(client) != PHASE_CHOOSING) {
        return NEVER;
    }
    if (draft->sent_turn == view->turn || view->pick > draft->picks.count) { // it was refused, so the player decides
        draft->is_confirmed = false;
        draft->sent_turn = 0;
    } else {
        draft->sent_turn = view->turn;
        fight_make_choice(
            client, (ChoiceView){.action = ACTION_PICK, .has_slot = true, .slot = draft->picks.slots[view->pick - 1]});
    }
    return NEVER;
}

const ClientFeature picking_client_feature = {
    .state_size = sizeof(PickDraft),
    .advance = advance,
};
