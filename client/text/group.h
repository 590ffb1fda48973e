// What only a hollow together has: friends' choices, flurries, and helping up.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_HELP_WHOM "Help whom up?"
#define TEXT_NOBODY_HAS_FALLEN "Nobody has fallen."
#define TEXT_COMING_FLURRIES "Coming blows, %d at a time"
#define TEXT_TOWARD "→ %s"
#define TEXT_TOWARD_YOU "→ you"
#define TEXT_ENERGY_SHORT "%d en"
#define TEXT_AUTO_MARK "auto"
#define TEXT_IS_CHOOSING "choosing…"
#define TEXT_AUTO_IN_A_GROUP "The computer plays your trainer for the rest of the fight, as well as it can."
#define TEXT_PARRY_IN_A_GROUP "Stops one blow of a flurry, at anyone, for %d energy. Not twice running."

// The blows that will fall on a place this round, less those that its team has chosen to parry. It is what they add up
// to, and may be more than the trainer has left.
int damage_due_at(const FightView *view, int place);

// For a trainer who has chosen: in at most two words and a name, and as a sentence.
Sentence word_order_briefly(const FightView *view, const ContenderView *trainer);
Sentence word_order(const FightView *view, const ContenderView *trainer);

// Why the player has nothing to choose.
Sentence word_waiting_in_group(const FightView *view);

// One of the trainers, in short, since there may be four.
Sentence word_trainer_in_group(const ContenderView *trainer, bool is_own);

RowWords word_help_row(bool is_plain, const ContenderView *fallen, const ForecastView *forecast);
