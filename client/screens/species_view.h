// Pieces of a species that several screens show.
#pragma once

#include "client/screens/screen.h"
#include "client/text/kits.h"

// NULL while it is being fetched.
const Figure *species_figure(const Client *client, int number, bool is_moonlit);

// The tag of a moonlit creature, which no nickname can imitate, at the foot of the rect that its figure stands in.
void draw_moonlit_tag(Canvas *canvas, Rect figure, bool is_moonlit);

// An attack's name, type and power, then its sentence.
void draw_attack(Canvas *canvas, Rect rect, bool is_special, const AttackView *attack);

// Both attacks with the rules of their effects, then the trait's, and the temper's if that is wanted.
void draw_kit(Canvas *canvas, Rect rect, const SpeciesView *species, bool with_temper);

// The trait's name, if it has one. Returns the column for the next tag.
int draw_trait_tag(Canvas *canvas, Rect row, const SpeciesView *species);

// Turns a card between its usual face and its kit.
void command_turn_card(App *app, int unused);
#define KIT_KEY(prominence) \
    { {PRESS_TAB}, {command_turn_card}, prominence, "Tab", LEGEND_KIT_IN_FULL }
