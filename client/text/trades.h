// Trade offers.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_ASK_TRADE_PARTNER "Trade with whom? They need not be online."
#define TEXT_ADVICE_ON_OFFERING "They have a week to accept. Until they do, you can withdraw it."
#define TEXT_WHICH_OF_THEIRS "Which of %s's do you want?"
#define TEXT_WHICH_OF_YOURS "Which of yours for %s?"
#define TEXT_OFFER_THIS_TO "Offer this to %s?"
#define TEXT_TRADES "Trades"
#define TEXT_OFFERS_OF_CREATURE_FOR_CREATURE "Offers of a creature for a creature."
#define TEXT_ONE_OFFER_WAITS "%d trade offer is waiting for you."
#define TEXT_OFFERS_WAIT "%d trade offers are waiting for you."
#define TEXT_YOU_GIVE_PLAIN "You give:"
#define TEXT_YOU_GET_PLAIN "You get:"
#define TEXT_RECEIVED_OFFER_PLAIN "An offer from %s, open until %s."
#define TEXT_SENT_OFFER_PLAIN "Your offer to %s, open until %s."
#define TEXT_OPEN_TRADE_OFFERS "Open trade offers: %d."
#define TEXT_MAKE_AN_OFFER "Make an offer"
#define TEXT_TO_PLAYER "To %s"
#define TEXT_OFFER_SUMMARY "your %s, level %d, for their %s, level %d"
#define TEXT_SEND_THE_OFFER "Send the offer"
#define TEXT_TRADE_OFFERS_FOR_YOU "Trade offers for you: %d. Type trades to answer."
#define TEXT_YOU_GET "You get"
#define TEXT_YOU_GIVE "You give"
#define TEXT_LEVEL_AND_NAME "Lv%-2d %s"
#define TEXT_OFFER_ROW_FROM "from %s"
#define TEXT_OFFER_ROW_TO "to   %s"
#define TEXT_OFFER_COUNTS "%d received · %d of %d sent"
#define TEXT_OFFER "Offer"
#define TEXT_NO_OFFERS_ARE_OPEN \
    "No offers are open.\n" \
    "Press {o} to look through another player's creatures and offer one of yours. They need not be online."
#define TEXT_AN_OFFER_FROM "An offer from %s"
#define TEXT_YOUR_OFFER_TO "Your offer to %s"
#define TEXT_OPEN_UNTIL "open until %s"
#define TEXT_WILL_YOU_TRADE "Will you trade? Accepting swaps them at once."
#define TEXT_THEY_HAVE_NOT_ANSWERED_YET "They have not answered yet."
#define TEXT_ONE_OFFER_BADGE " %s  %d trade offer "
#define TEXT_OFFERS_BADGE " %s  %d trade offers "
#define TEXT_FROM_PLAYER "From %s"

#define TEXT_TRADE(is_plain) ((is_plain) ? "Trade" : "trade")

#define LEGEND_PICK "pick"
#define LEGEND_SEND_THE_OFFER "send the offer"
#define LEGEND_LOOK_AND_ANSWER "look and answer"
#define LEGEND_MAKE_AN_OFFER "make an offer"
#define LEGEND_DECIDE_LATER "decide later"
#define LEGEND_TRADES "trades"

#define HELP_TRADE_DRAFT \
    "Pick one of their creatures, then one of yours to give for it. You see both side by side before anything is " \
    "sent. Search, filters and order work as in your collection."
#define HELP_TRADES \
    "Offers of one creature for another, to you and from you. Each stays open for a week, and lapses if either " \
    "creature changes hands, grows or enters a battle, so you get just what you see.\n" \
    "The one that you get takes the other's place in your party."

// What has just become of an offer. `given` and `gained` name the creatures, from the player's side.
Sentence word_trade_news(TradeState state, bool is_received, const char *partner, const char *given,
                         const char *gained);
ConfirmWords confirm_trade(const char *creature);
