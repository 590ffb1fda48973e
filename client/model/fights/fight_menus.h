// The menus of the player's own fight: the actions, which item, creature, lantern or target, and whether they are sure.
#pragma once

#include "client/model/menu.h"

// Each row's value is its Action. Rows keep their places from turn to turn, so that a key always means the same.
void fight_menu(const Client *client, const MenuRow *subject, Menu *menu);

void forfeit_menu(const Client *client, const MenuRow *subject, Menu *menu);

// For quitting the game during a timed fight.
void fight_quit_menu(const Client *client, const MenuRow *subject, Menu *menu);

// A row's advice in parts, for a front end that colours them.
typedef struct FightAdvice {
    const AttackView *attack; // NULL unless the action is one of a creature's two attacks
    Sentence attack_line;     // its name, type and power
    Sentence text;
    bool is_strong; // the attack's type beats the foe's
    bool is_urgent;
} FightAdvice;

FightAdvice fight_advice(const Client *client, Action action);
