// The player's own fight: its title, choices, clock and result. happenings.h tells what happens in it.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_FIGHT_IS_VOID "The fight is void: nobody wins or loses."
#define TEXT_BOTH_DROPPED "Both dropped: %d s and %d s to return"
#define TEXT_ONE_DROPPED "%s dropped: %d s to return"
#define TEXT_THAT_FIGHT_COULD_NOT_GO "That fight could not go on."
#define TEXT_USE_WHICH "Use which?"
#define TEXT_SEND_OUT_WHOM "Send out whom?"
#define TEXT_SLIP_TO_WHOM "Attack, and then slip away to whom?"
#define TEXT_MATCHUP_ADVICE "Each shows the harder blow that it deals to this foe, and takes from it."
#define TEXT_YOU_HAVE_NO_LANTERNS_LEFT "You have no lanterns left. The lodge has more."
#define TEXT_BAG_IS_NO_HELP "Nothing left in the bag would help now."
#define TEXT_YOU_HAVE_NO_OTHER_CREATURE "You have no other creature that can fight."
#define TEXT_GO_ON "Go on"
#define TEXT_REMATCH_OFFERED_PLAIN "%s wants a rematch!"
#define TEXT_ACCEPT_THE_REMATCH "Accept the rematch"
#define TEXT_REMATCH_ASKED "You have asked %s for a rematch, unrated."
#define TEXT_ASK_FOR_A_REMATCH "Ask for a rematch"
#define TEXT_WAITING_FOR_CHOICE_PLAIN "Waiting for %s to choose. You can still chat, or type forfeit."
#define TEXT_TIME_LEFT "You have %d seconds, and %d in the bank."
#define TEXT_TURN_PLAIN "Turn %d."
#define TEXT_FOE_LIFE "%s: %d of %d life."
#define TEXT_OPPONENT_IS_BACK "%s is back."
#define TEXT_YOU_WILL_BE_COVERED "Your team is waiting. The computer will choose for you in %d s."
#define TEXT_WILL_BE_COVERED "The computer will choose for %s in %d s."
#define TEXT_DROPPED_AND_WILL_BE_COVERED "%s has dropped. The computer takes over in %d s."
#define TEXT_YOU_ARE_COVERED "The computer is choosing for you. Choose to take over again."
#define TEXT_IS_COVERED "The computer is choosing for %s."
#define TEXT_YOU_LEFT_THE_TEAM "You have left the fight. Your team goes on without you."
#define TEXT_TURN_IS_SHORT "Clock: %d seconds left this turn."
#define TEXT_BANK_IS_RUNNING "Clock: your bank is running. You lose in %d seconds unless you choose."
#define TEXT_ENERGY_AMOUNT "%d energy"
#define TEXT_LIFE_OUT_OF "%d/%d life"
#define TEXT_FAINTED "fainted"
#define TEXT_FALLEN "fallen"
#define TEXT_YOURS_TAG "yours"
#define TEXT_BOLTED "bolted"
#define TEXT_REMATCH_OFFERED "%s wants a rematch! %s accepts."
#define TEXT_FIGHT_MENU "This fight"
#define TEXT_BACK_TO_THE_FIGHT "Back to the fight"
#define TEXT_TURN "Turn %d"
#define TEXT_GET_READY "Get ready!"
#define TEXT_WAITING_FOR_CHOICE "Waiting for %s to choose…"
#define TEXT_CLOCK_STOPPED "Clock stopped"
#define TEXT_THIS_TURN "%s this turn"
#define TEXT_WOUNDS_ARE_SET_ASIDE "Trainers battle fresh: your party's wounds are set aside until it is over."
#define TEXT_WOUNDS_ARE_BACK "Your party still has its wounds from the wild. A lodge heals them."
#define TEXT_EXTRA_TIME "Extra time"
#define TEXT_BANK "%s %s bank"

#define TEXT_THROW_WHICH_LANTERN(is_plain) ((is_plain) ? "Throw which lantern?" : "Lanterns, and the odds of a catch")

#define LEGEND_LEARN_ABOUT_EACH "learn about each"
#define LEGEND_SEND_OUT "send out"
#define LEGEND_FIGHT_MENU "forfeit, quit"
#define LEGEND_REMATCH "rematch"
#define LEGEND_READ_BACK "read back"

#define HELP_FIGHT \
    "Both sides choose in secret, then the faster creature acts first. A special beats an attack, defending beats a " \
    "special, and an attack beats defending.\n" \
    "An attack whose type beats its target's does half as much again. {Tab} explains both creatures, and the tags on " \
    "them.\n" \
    "To catch a wild creature, hold back until it is weak, then throw a lantern. Either may make it bolt.\n" \
    "In person, specials and parries spend energy, and attacks restore it. A parry stops one blow that is due now. " \
    "In a duel, brace against a special, or press against an attack.\n" \
    "Against a player, your bank runs once the turn's time is up, and you lose when it is empty."

// The player or character whose side it is, or else the contender itself.
const char *side_name(const FightView *view, Side side);

// One team of a match. `mate` may be NULL.
Sentence word_match_team(const char *leader, const char *mate);

Sentence word_fight_title(const FightView *view);

// For a fight that is over.
Sentence word_result(const FightView *view);

// One contender's health and state. `species` adds its types, and may be NULL.
Sentence word_contender(const FightView *view, const ContenderView *contender, bool is_own, const SpeciesView *species);

const char *action_label(Action action);
const char *action_advice(Action action);
Sentence word_forfeit_advice(const FightView *view);

// `odds` are out of CATCH_DRAWS. Only a certainty is 100.
int odds_percent(int odds);

// The rows of a choice's second step. `forecast` and `species` may be NULL. Names are padded to `name_columns`.
RowWords word_item_row(bool is_plain, Item item, const ForecastView *forecast);
RowWords word_teammate_row(bool is_plain, const TeammateView *mate, const SpeciesView *species,
                           const ForecastView *forecast, int name_columns);
RowWords word_lantern_row(bool is_plain, const ChoiceView *choice, const ForecastView *forecast, int carried,
                          bool is_explained);

ConfirmWords confirm_forfeit(const FightView *view);
ConfirmWords confirm_quitting_fight(const FightView *view);
ConfirmWords confirm_star_lantern(void);
const char *forfeit_warning(const FightView *view);
