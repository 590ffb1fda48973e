// The map, the characters on it and what they offer, and the journal.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_LANTERN_BOUGHT "One %s lantern is yours, and you have %d coins left."
#define TEXT_YOU_GET_COINS "You get %d coins."
#define TEXT_RESTED "Your creatures are rested, and you carry %d lanterns again."
#define TEXT_RIVAL_GREETS "There you are, %s! One friendly battle, before we go and relight six beacons?"
#define TEXT_RIVAL_LOST "Well fought! That will keep me up all night."
#define TEXT_RIVAL_WON "Cheer up: losing costs nothing."
#define TEXT_RIVAL_TEACHES_TYPES \
    "Fire beats plant, plant beats water, water beats fire. So catch a few kinds. Race you!"
#define TEXT_TRY_AGAIN "You have lost nothing, and %s will battle again whenever you like. %s"
#define TEXT_HOW_TO_DO_BETTER "A leader of another type may turn it, or a level or two won in other battles."
#define TEXT_SHOP_TITLE "Lanterns; what you cannot carry goes to the lodge"
#define TEXT_TAKE_IT_ON "Take it on?"
#define TEXT_SHOP_TITLE_PLAIN "You have %d coins. What you cannot carry goes to the lodge."
#define TEXT_NO_MORE_THANK_YOU "No more, thank you"
#define TEXT_CROWDED_MAP_HAS_COPIES "A crowded map has copies. Join whose?"
#define TEXT_YOU_COME_TO "You come to %s."
#define TEXT_LOOKING_FOR_DETOUR "The straight way to %s is barred, so you look for a way round."
#define TEXT_WAY_IS_BARRED "The way to %s is barred."
#define TEXT_NO_WAY "You find no way to %s from here."
#define TEXT_NOTHING_STIRS_HERE "Nothing stirs here."
#define TEXT_WALK_GIVEN_UP "You stop, having walked a long way without arriving."
#define TEXT_BARRED_BY "barred by %s"
#define TEXT_EXIT "%s, exit %s"
#define TEXT_THE_WILD_GROUND "the wild ground"
#define TEXT_SEARCH_THE_WILD_GROUND "Search the wild ground"
#define TYPED_LODGE "lodge"
#define TEXT_THE_LODGE "the lodge"
#define TEXT_NO_SUCH_PLACE "Nobody here and no map has that name. Type look to hear what is here."
#define TEXT_SEVERAL_PLACES_FIT "That fits %d places, such as %s. Type more of the name, or its number."
#define TEXT_GAME "Game"
#define TEXT_PAGES_INTRODUCTION "Each of these also works by name on the map."
#define TEXT_MANY_PLAYERS_HERE "Players here: %s and others."
#define TEXT_PLAYERS_HERE "Players here: %s."
#define TEXT_QUEUE_REMINDER "You are in the queue for a rated fight. Type versus to leave it."
#define TEXT_YOU_ARE_IN "You are in %s."
#define TEXT_YOU_ARE_IN_BY_DAY TEXT_YOU_ARE_IN " The sun is up."
#define TEXT_GO_ON_TO "Go on to %s"
#define TEXT_STAY_HERE "Stay here"
#define TEXT_GOAL "Goal: %s"
#define TEXT_MENU "Menu"
#define TEXT_ADVICE_ON_MENU "your creatures, the map, the journal, other players and more"
#define TEXT_TRAVEL_TO "Travel to %s"
#define TEXT_CHALLENGE_GUARD "Challenge %s's guard"
#define TEXT_GUARD_THIS_BEACON "Guard this beacon"
#define TEXT_ADVICE_ON_GUARDING "leaves a copy of your party there"
#define TEXT_QUEST_DONE "Done: %s"
#define TEXT_QUEST "Quest: %s"
#define TEXT_REGIONS_FROM_WEST_TO_EAST \
    "The regions, from west to east. You can travel straight to any whose beacon is lit."
#define TEXT_JOURNAL "Journal"
#define TEXT_THE_BEACON_BURNS_AGAIN "The beacon burns again!"
#define TEXT_ADVICE_ON_LIT_BEACON "From your map ({m}) you can now travel to it; its journal posts a guard."
#define TEXT_LIT "lit"
#define TEXT_DARK "dark"
#define TEXT_YOU_ARE_HERE "you are here"
#define TEXT_HOW_TO_GUARD "{g} leaves a copy of your party there."
#define TEXT_HOW_TO_CHALLENGE_GUARD "{g} challenges."
#define TEXT_NO_QUESTS_YET \
    "No quests yet.\n" \
    "People tell of rare creatures, if you stop to talk."
#define TEXT_THE_VALLEY "The valley"
#define TEXT_CHAT_PANEL_IS_EMPTY "Nobody has spoken yet. Press {t} to say something."
#define TEXT_THE_SAME_FIGHT "The same"
#define TEXT_SAME_AS_NUMBER "The same as %d"
#define TEXT_DANGER_FROM_LATER " a later foe, %s "
#define TEXT_OFFER_AS_DOUBLE "%s, as a double battle: two of yours are out at once"
#define TEXT_OFFER_WITH_STAND_INS "%s, with stand-ins for absent friends"
#define TEXT_PLAYER_IS_HERE "%s is here."
#define TEXT_HOW_TO_CHALLENGE "{e} challenge"

#define TYPED_TO "to "

#define LEGEND_REGION "region"
#define LEGEND_TRAVEL_THERE "travel there"
#define LEGEND_GUARD "guard"
#define LEGEND_MORE_QUESTS "more quests"
#define LEGEND_SKIP "skip"
#define LEGEND_GO "go"
#define LEGEND_WALK "walk"
#define LEGEND_CHALLENGE_SOMEONE "challenge someone"
#define LEGEND_YOUR_TRAINER "your trainer"
#define LEGEND_JOURNAL "journal"
#define LEGEND_VERSUS "versus"
#define LEGEND_WHO_IS_ONLINE "who is online"
#define LEGEND_FIGHT_WHO_IS_HERE "fight who is here"
#define LEGEND_JOIN_A_FRIEND "join a friend"
#define LEGEND_MENU "menu"

#define HELP_JOURNAL \
    "The road runs east through the valley's regions. To relight a beacon, beat its keeper, then go down into its " \
    "hollow for the ember. You can travel straight to any region whose beacon is lit.\n" \
    "Below are your next goal and the quests that you have heard of; ● marks a finished one."
#define HELP_TALK \
    "Someone is talking to you.\n" \
    "Each fight on offer is marked easy, fair, hard or dire, for you as you are now. Losing costs nothing that you " \
    "have earned."
#define HELP_WORLD \
    "You are the bright @, and any other is a player. & is one of the valley's people, &$ a shop, K a keeper and " \
    "R your rival; ! wants a battle. Walk into a person, a sign or a door to hear it.\n" \
    "Eyes in the reeds, such as oO and zz, are wild creatures: walk into one to meet it. Others hide there. The " \
    "lodge heals your creatures and restocks your lanterns, for nothing."

const char *goal_text(const TrainerView *trainer);

// The point of the compass.
const char *bearing_between(Point from, Point to);
Sentence word_region(const RegionView *region);
Sentence word_lantern_gift(const Speech *speech);
const char *danger_label(Danger danger);

// How hard a fight on offer is, and what it is. `home` is the region that its monster belongs to, or empty.
Sentence word_offer_advice(const OfferTerms *terms, const char *home);
RowWords word_ware_row(bool is_plain, const Ware *ware);

// A character or a thing on the map, as a place to go.
Sentence word_character(const char *name, const Person *person, bool is_eager);
