// The teams that are shown before a battle, and picking a party from one.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_PICK_YOUR_LEAD "Pick %d. The first one leads."
#define TEXT_PICK_MORE "Pick %d more."
#define TEXT_READY_TO_SEND "Press {Enter} to send them in."
#define TEXT_PARTY_IS_READY "Your party is ready to be sent in."
#define TEXT_WAITING_FOR_PICKS "%s is picking."
#define TEXT_PARTY_IS_FULL "Your party is full. Take one out first."
#define TEXT_PICK_WAS_SENT "That pick has been sent, and cannot be taken back."
#define TEXT_PICK_SPECIES "Pick %s"
#define TEXT_TAKE_OUT "Take out %s"
#define TEXT_UNDO "Undo"
#define TEXT_SEND_THEM_IN "Send them in"
#define TEXT_PICKED_SO_FAR "Picked, lead first: %s."
#define TEXT_YOU_SHOW "You show %s."
#define TEXT_PLAYER_SHOWS "%s shows %s."
#define TEXT_SEEN_SO_FAR "Seen so far: %s."
#define TEXT_BOTH_TEAMS "Both teams"
#define TEXT_PICKING "picking"
#define TEXT_THEY_ARE_PICKING "The parties are being picked in secret."
#define TEXT_TEAM_OF "%s shows"
#define TEXT_UNNAMED_SPECIES "Species %d"
#define TEXT_STRONG_AGAINST "Strong against %s."
#define TEXT_WEAK_AGAINST "Weak to %s."
#define TEXT_KEY_TO_STRONG "↑ yours is strong"
#define TEXT_KEY_TO_WEAK "↓ yours is weak"
#define TEXT_SEEN_ARE_MARKED "● has come out"
#define TEXT_SPEED_OF "speed %d"
#define TEXT_PLAYERS_CREATURE "%s's %s"
#define TEXT_YOUR_CREATURE "Your %s"

#define LEGEND_PICK_ONE "pick"
#define LEGEND_PICK_OR_TAKE_OUT "pick or take out"
#define LEGEND_SEND_IN "send them in"
#define LEGEND_UNDO "undo"
#define LEGEND_COMPARE "compare"
#define LEGEND_TEAMS "teams"

#define HELP_PICKING \
    "Both teams are shown, and each side picks its party in secret. Your first pick leads.\n" \
    "Each row is one of yours, and each column one of theirs. An arrow up means that an attack of yours beats its " \
    "type, and an arrow down that one of its attacks beats yours. Letters are chat."

// A pick's place in the party, from 0, in at most four columns.
const char *pick_label(int place);

// Its name, and its types in brackets.
Sentence word_shown_species(const ShownSpecies *species);
