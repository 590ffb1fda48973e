// The player's own fight. Choices open when the playback has caught up.
#pragma once

#include "client/model/fights/playback.h"

typedef enum FightPhase { PHASE_PLAYING, PHASE_CHOOSING, PHASE_WAITING, PHASE_OVER } FightPhase;

static inline Playback *client_fight(const Client *client) {
    return client->states[CLIENT_FEATURE_fight];
}

FightPhase fight_phase(const Client *client);

// The legal choices with this action: one for each item, slot, target or lantern.
int fight_variants(const Client *client, Action action, const ChoiceView *variants[static CHOICES_MAX]);

int fight_lanterns_left(const Client *client, Lantern lantern);

// Whether the type beats that of the foe who is out. False while the foe's species is still being fetched.
bool fight_foe_is_weak_to(const Client *client, Type type);

void fight_make_choice(Client *client, ChoiceView choice);
void fight_forfeit(Client *client);

// Under way against another player, so that leaving it is a loss.
bool fight_is_timed(const Client *client);

// A fight with a player opens unasked, so keys that were meant for something else may be on their way. While it is
// held, a front end gives each press to fight_hold_longer, and the hold ends once the presses stop.
bool fight_is_held(const Client *client);
void fight_hold_longer(Client *client);

// Plays all waiting beats at once.
void fight_hurry(Client *client);

// Closes a fight that is over.
void fight_leave(Client *client);

void fight_battle_rival(Client *client);
