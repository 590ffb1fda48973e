// The player's own fight. Choices open when the playback has caught up.
#pragma once

#include "client/model/fights/playback.h"

typedef enum FightPhase { PHASE_PLAYING, PHASE_CHOOSING, PHASE_WAITING, PHASE_OVER } FightPhase;

static inline Playback *client_fight(const Client *client) {
    return client->states[CLIENT_FEATURE_fight];
}

FightPhase fight_phase(const Client *client);

// The player's creature has fainted, and the choice is who goes out next.
bool fight_needs_reserve(const Client *client);

// The legal choices with this action: one for each item, slot, target or lantern.
int fight_variants(const Client *client, Action action, const ChoiceView *variants[static CHOICES_MAX]);

// Of the trainer's own, or of an expedition's.
int fight_lantern_count(const Client *client);
int fight_lanterns_left(const Client *client, Lantern lantern);

void fight_make_choice(Client *client, ChoiceView choice);
void fight_forfeit(Client *client);

// Under way against another player, so that leaving it is a loss.
bool fight_is_timed(const Client *client);

// A fight with a player opens unasked, and so does the party after a faint, so keys that were meant for something else
// may be on their way. While it is held, a front end gives each press to fight_hold_longer, and the hold ends once the
// presses stop.
bool fight_is_held(const Client *client);
void fight_hold_longer(Client *client);

// Plays all waiting beats at once.
void fight_hurry(Client *client);

// Closes a fight that is over.
void fight_leave(Client *client);

void fight_battle_rival(Client *client);
