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
#define TEXT_MATCHUP_WITH_TWO "Each shows the hardest blow that it deals to either foe, and takes from one."
#define TEXT_PICK_YOUR_TWO_LEADS "Pick %d. The first two lead."
#define TEXT_SEND_OUT_IN_PLACE_OF "Send out whom in place of %s?"

#define LEGEND_OTHER_FOE "other foe"

// The trainer whose creature stands in that place, or else the side's name.
const char *trainer_at(const FightView *view, Side side, int place);

// "Ana", or "Ana and Bo". It suits any fight.
Sentence word_team_name(const FightView *view, Side side);
bool team_has_two_trainers(const FightView *view, Side side);

// Whether the viewer's own creature stands in that place of their team, and not a team-mate's.
bool is_own_place(const FightView *view, int place);

// Its name, with its trainer or its place if the one beside it has the same name.
Sentence word_one_of_two(const FightView *view, const ContenderView *contender);

// A team-mate who has yet to choose, or else the other team.
Sentence word_awaited(const FightView *view);
bool mate_is_awaited(const FightView *view, const ContenderView *mate);

// The title of the menu of targets, and one of its rows. The outlook may lack a forecast.
Sentence word_target_question(const char *actor, Action action);
RowWords word_target_row(bool is_plain, const char *name, const ContenderView *target, const Outlook *outlook,
                         Action action, int name_columns);

// "12-14", with a mark if it would or might fell the target. The outlook has a forecast.
Sentence word_damage_at_a_glance(const Outlook *outlook);

// For the row of an item or a slip, which strikes as well.
Sentence word_with_target(const char *label, const char *target, int name_columns);

// What one of the viewer's team has chosen: in two short lines for under its figure, and as a sentence.
RowWords word_chosen_briefly(const FightView *view, const ChoiceView *chosen);
Sentence word_chosen(const FightView *view, const ContenderView *contender);

#define TEXT_DOUBLE_BATTLE_ROW(is_plain) \
    ((is_plain) ? "Double battle, with two out on each side" : "A double battle: two out on each side")
#define TEXT_ASK_DOUBLE_TERMS "A double battle with %s"
#define TEXT_COMMAND_BOTH "Each commands both"
#define TEXT_COMMAND_BOTH_LEVELLED "Levelled, each commands both"
#define TEXT_PAIRS "Pairs: two players against two"
#define TEXT_PAIRS_LEVELLED "Levelled pairs"
#define TEXT_PAIRS_ADVICE "each of you brings a partner from your own company"
#define TEXT_NAME_THE_PARTNERS "Name the partners, in a company of three or more"
#define TEXT_PARTNERS_NAMED "Partners: %s with you, and %s with them"
#define TEXT_THE_ONLY_OTHER "the only other"
#define TEXT_ASK_OWN_PARTNER "Your partner, or nothing if you have only one"
#define TEXT_ASK_FOES_PARTNER "%s's partner, or nothing if they have only one"
#define TEXT_PARTNER "Partner"

// "Ana", "Ana and Bo", "Ana, Bo and Cy".
Sentence word_names(const char *const names[], int count);

// As `reader` is asked. `format` may be NULL.
Sentence word_double_challenge(const ChallengeView *challenge, const FormatView *format, const char *reader);

// For one who had agreed to it.
Sentence word_pairs_called_off(const ChallengeView *challenge);
