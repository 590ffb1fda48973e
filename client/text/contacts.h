// Other players: who is online, friends and blocks, and profiles.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_YOUR_FRIEND_HAS_LEFT "Your friend %s has left."
#define TEXT_YOUR_FRIEND_IS_ONLINE "Your friend %s is online."
#define TEXT_YOUR_PRIVATE_MESSAGE_OR_BACK "Your private message, or back."
#define TEXT_ASK_WHY_REPORTED "Why do you report %s?"
#define TEXT_YOUR_REASON_OR_BACK "Your reason, or back."
#define TEXT_REASON "Reason"
#define TEXT_JOIN_THEIR_COPY_OF_THIS_MAP "Join their copy of this map"
#define TEXT_REPORTED "Reported. The host and moderators will see your reason and their recent chat."
#define TEXT_PLAYERS_ONLINE "Players online: %d."
#define TEXT_CONTACT_COUNT "Your contacts: %d."
#define TEXT_FIND_PLAYER_BY_NAME "Find a player by name"
#define TEXT_YOUR_CONTACTS "Your contacts"
#define TEXT_PROFILE_SUMMARY "%s, a level %d %s %s: %s. Joined %s."
#define TEXT_PROFILE_RATINGS "Battles: rating %d, %d won, %d lost. Duels: rating %d, %d won, %d lost."
#define TEXT_PROFILE_COUNTS "Kinds caught: %d; seen: %d. Creatures: %d. Monsters beaten: %d."
#define TEXT_PEOPLE "People"
#define TEXT_YOU "you"
#define TEXT_ONLINE_COUNT "%d online"
#define TEXT_CONTACTS_OUT_OF "%d of %d contacts"
#define TEXT_PLAYERS "Players"
#define TEXT_ONLINE "Online"
#define TEXT_FRIENDS_AND_BLOCKED "Friends and blocked"
#define TEXT_RATING_NOW "Rating  Now"
#define TEXT_NO_CONTACTS \
    "Nobody yet.\n" \
    "Open a player's profile and press {f} to make them a friend."
#define TEXT_PROFILE_TITLE "Level %d %s %s"
#define TEXT_RATING_RATED_ALL_FIGHTS "Rating        Rated         All fights"
#define TEXT_BATTLES "Battles"
#define TEXT_DUELS "Duels"
#define TEXT_BESTIARY_CREATURES_MONSTERS_JOINED \
    "Bestiary\n" \
    "Creatures\n" \
    "Monsters\n" \
    "Joined"
#define TEXT_CAUGHT_SEEN "%d caught, %d seen"
#define TEXT_BROUGHT_IN_ON "%s, brought in from another game"
#define TEXT_BROUGHT_IN "This trainer was brought in from another game."
#define TEXT_OWNED "%d owned"
#define TEXT_BEATEN "%d beaten"
#define TEXT_CHALLENGE_AWAITS_ANSWER "Your challenge is waiting for their answer."

#define TEXT_WHOSE_PROFILE(is_plain) \
    ((is_plain) ? "Whose profile? They need not be online." : "A player's name, online or not")
#define TEXT_DROP_AS_A_FRIEND(is_plain) ((is_plain) ? "Drop as a friend" : "drop as a friend")
#define TEXT_ADD_AS_A_FRIEND(is_plain) ((is_plain) ? "Add as a friend" : "add as a friend")
#define TEXT_ACCOUNT_IS_DELETED \
    "%s has deleted their account. You can still report them, and a block holds if they come back under this name."
#define TEXT_UNBLOCK(is_plain) ((is_plain) ? "Unblock" : "unblock")
#define TEXT_BLOCK(is_plain) ((is_plain) ? "Block" : "block")
#define TEXT_REPORT(is_plain) ((is_plain) ? "Report" : "report")
#define TEXT_WATCH_THEIR_FIGHT(is_plain) ((is_plain) ? "Watch their fight" : "watch their fight")
#define TEXT_THEIR_REPLAYS_ROW(is_plain) ((is_plain) ? "Replays" : "their replays")
#define TEXT_MESSAGE(is_plain) ((is_plain) ? "Message" : "message")
#define TEXT_CHALLENGE_ROW(is_plain) ((is_plain) ? "Challenge" : "challenge")
#define TEXT_OWN_REPLAYS_ROW(is_plain) ((is_plain) ? "Replays" : "your replays")

#define LEGEND_OTHER_LIST "other list"
#define LEGEND_FIND_BY_NAME "find by name"

#define HELP_PLAYERS \
    "Who is online, and your friends and those whom you block. From a profile you can message, challenge, watch, " \
    "trade with, befriend, block or report a player."
#define HELP_PROFILE \
    "A player's ratings, with how unsure each still is, and their fights won and lost.\n" \
    "Someone whom you block cannot see where you are or watch you, and you two cannot talk, fight or trade. A report " \
    "goes to this server's host and moderators, with what the player has lately said in public or to you."

const char *relation_label(Relation relation);
Sentence word_presence(const PresenceView *player);

// What the player hears after setting that relation.
const char *relation_outcome(Relation relation);
