// Double battles: who is on each side, targets, a team-mate's choice, and the challenges that lead to them.
#pragma once

#include "client/text/forecasts.h"

#define TEXT_DOUBLE_BATTLE_WITH "Double battle with %s"
#define TEXT_WATCHED_DOUBLE_BATTLE "%s against %s"
#define TEXT_TEAM_STANDING "%s: %d of %d standing."
#define TEXT_CHOOSE_FOR "Choose for %s."
#define TEXT_CHOOSING_NOW "↑ choosing now"
#define TEXT_CHOOSES_NEXT "chooses next"
#define TEXT_IS_CHOOSING "choosing…"
#define TEXT_BY_COMPUTER " (auto)"
#define TEXT_COMPUTER_PLAYS_FOR "The computer is playing for %s."
#define TEXT_A_FOE_CAN_DO "A foe can do"
#define TEXT_DAMAGE_TO "%s damage to %s"
#define TEXT_SEND_OUT_IN_PLACE_OF "Send out whom in place of %s?"

#define LEGEND_OTHER_FOE "other foe"

// The trainer whose creature stands in that place, or else the side's name.
const char *trainer_at(const FightView *view, Side side, int place);

// "Ana", or "Ana and Bo". It suits any fight.
Sentence word_team_name(const FightView *view, Side side);
bool team_has_two_trainers(const FightView *view, Side side);

// Whether the viewer's own creature stands in that place of their team, and not a team-mate's.
bool is_own_place(const FightView *view, int place);

// A team-mate who has yet to choose, or else the other team.
Sentence word_awaited(const FightView *view);

// The title of the menu of targets, and one of its rows. The outlook may lack a forecast.
Sentence word_target_question(const char *actor, Action action);
RowWords word_target_row(bool is_plain, const ContenderView *target, const Outlook *outlook, Action action,
                         int name_columns);

// "12-14", with a mark if it would or might fell the target. The outlook has a forecast.
Sentence word_damage_at_a_glance(const Outlook *outlook);

// For the row of an item or a slip, which strikes as well.
Sentence word_with_target(const char *label, const char *target);

// What one of the viewer's team has chosen: in two short lines for under its figure, and as a sentence.
RowWords word_chosen_briefly(const FightView *view, const ChoiceView *chosen);
Sentence word_chosen(const FightView *view, const ContenderView *contender);
