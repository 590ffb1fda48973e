// The exam's throw-away accounts, and the moves that several checks share. Each call that gives a Probe makes a new
// connection, which takes over from any other of that account.
#pragma once

#include "client/bot/conform/probe.h"

// Draws the names and passwords.
void players_invent(Exam *exam);

// Logged in, and registered first if need be.
Probe *player_account(Exam *exam, Who who);

// The same with a trainer, who is in no fight and has heard nothing.
Probe *player_trainer(Exam *exam, Who who);

// Deletes the account, if there may be one.
void player_delete(Exam *exam, Who who);

// The first choice with this action, or NULL.
const ChoiceView *fight_offers(const FightView *fight, Action action);

// Both return the view afterwards. The second needs the action to be on offer.
const FightView *player_choose(Probe *player, const FightView *fight, const ChoiceView *choice);
const FightView *player_act(Probe *player, const FightView *fight, Action action);

// Runs from a wild battle, or gives up any other fight.
void player_leave_fight(Probe *player);

// Walks until a wild battle begins. The check is skipped if none is within reach.
const FightView *player_meet_wild(Probe *player);

// The map that the player is on, where only those who are absent count as coming and going.
const Map *player_map(Probe *player, const WorldView *world);
