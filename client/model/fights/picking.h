// Picking a party from a shown team. The player drafts all the picks, and can change them until they are confirmed.
// They then go to the server one a turn.
#pragma once

#include "client/model/catalog/catalog.h"
#include "client/model/menu.h"
#include "common/fight/picking.h"

typedef struct PickDraft {
    FightId id;
    Picks picks; // the first of them may have been sent
    bool is_confirmed;
    int sent_turn;
    int teams_turn; // during the battle, the turn at which the player asked to see both teams
} PickDraft;

static inline PickDraft *client_picking(const Client *client) {
    return client->states[CLIENT_FEATURE_picking];
}

static inline bool view_is_picking(const FightView *view) {
    return view->pick > 0 && !view->has_result;
}

// The turn as a player counts it: picking takes the server a turn for each pick, and those are left out.
int view_battle_turn(const FightView *view);

typedef enum PickPhase {
    PICKS_WANTED,
    PICKS_COMPLETE,
    PICKS_CONFIRMED,
    PICKS_NEEDLESS, // the whole team fights
    PICKS_OVER,     // or the fight has none
} PickPhase;
PickPhase picking_phase(const Client *client);

// What the player is to do now, or is waiting for.
Sentence picking_instruction(const Client *client);

// The slot's place in the party, or -1.
int picking_place(const Client *client, int slot);

void picking_toggle(Client *client, int slot);
void picking_undo(Client *client);
void picking_confirm(Client *client);

// A row for each of the player's team, in its order, and then those that undo and confirm.
void picking_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Both teams are on show while the parties are picked, and when asked for until the next turn.
bool picking_shows_teams(const Client *client);
void picking_ask_for_teams(Client *client, bool is_wanted);

// Whether either attack beats the target's types. False while either species is being fetched.
bool species_is_strong_against(const Catalog *catalog, int attacker, int target);

// Whom one of the player's team is strong and weak against.
Sentence word_matchups(const Catalog *catalog, const FightView *view, int number);

// From the view that introduced it, or else the catalog. Its name is empty if neither has it.
ShownSpecies shown_species(const Catalog *catalog, const FightView *opening, int number);
