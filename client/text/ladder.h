// The versus page, the queue for a rated fight, and the leaderboards.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_THIS_FIGHT_TAKES_YOU_OUT "This fight takes you out of the queue."
#define TEXT_BORROW "Borrow %s"
#define TEXT_BRING "Bring %s"
#define TEXT_BRING_ANOTHER_TEAM "%s Bring a ready-made or saved team from Versus instead."
#define TEXT_WAYS_FORWARD "Use ← → for a ready-made or saved team, or {t} to build one."
#define TEXT_SAVED_TEAM "Saved: %s"
#define TEXT_ADVICE_ON_SAVED_TEAM "Press {t} to change it, share it or build another."
#define TEXT_YOUR_OWN "Your own"
#define TEXT_RATED_BATTLE "Rated battle"
#define TEXT_ADVICE_ON_RATED_BATTLE "Brings this team. Both are shown, and each side picks four. All at one level."
#define TEXT_RATED_DUEL "Rated duel"
#define TEXT_ADVICE_ON_RATED_DUEL "Your trainer in person, at one level, on a ladder of its own."
#define TEXT_QUEUED_FOR_DUEL_PLAIN \
    "Looking for a rated duel. Type leave to leave the queue, or back to walk about meanwhile."
#define TEXT_QUEUED_FOR_BATTLE_PLAIN \
    "Looking for a rated battle. Type leave to leave the queue, or back to walk about meanwhile."
#define TEXT_LEAVE_PLAIN "Leave"
#define TEXT_HOW_TO_PLAY_THE_COMPUTER "Type computer to play the computer instead, unrated."
#define TEXT_COMPUTER "Computer"
#define TEXT_STILL_LOOKING "Still looking, %s."
#define TEXT_PLAY_COMPUTER_INSTEAD_UNRATED "play the computer instead, unrated"
#define TEXT_LEAVE "leave"
#define TEXT_QUEUED_FOR_DUEL "Looking for a rated duel, %s."
#define TEXT_QUEUED_FOR_BATTLE "Looking for a rated battle, %s."
#define TEXT_LEAVE_THE_QUEUE "leave the queue"
#define TEXT_CHALLENGE_WHOM "Challenge whom?"
#define TEXT_YOUR_RIVAL "%s, your rival"
#define TEXT_PLAYER_ELSEWHERE_BY_NAME "A player elsewhere, by name…"
#define TEXT_CHALLENGE_A_PLAYER "Challenge a player"
#define TEXT_ADVICE_ON_CHALLENGING "A friendly battle or duel, on your own terms."
#define TEXT_BATTLE_YOUR_RIVAL "Battle %s, your rival"
#define TEXT_WATCH_LIVE_FIGHTS "Watch live fights"
#define TEXT_ADVICE_ON_LIVE_FIGHTS "Look in on any fight that is not private."
#define TEXT_ADVICE_ON_REPLAYS "Step through your past fights, and save the best."
#define TEXT_ADVICE_ON_LEADERBOARDS "The best at battles, at duels and at filling the bestiary."
#define TEXT_MAKE_YOUR_FIGHTS_PUBLIC "Make your fights public"
#define TEXT_MAKE_YOUR_FIGHTS_PRIVATE "Make your fights private"
#define TEXT_ADVICE_ON_PLAYERS "Players and friends, and their profiles."
#define TEXT_ADVICE_ON_CHAT "Talk to this map, the whole server or one player."
#define TEXT_CHALLENGE_CHANGED "The challenge changed while you were choosing, so nothing was done."
#define TEXT_VERSUS_PRIVATE "Versus. Your battle rating is %d, and nobody may watch your fights."
#define TEXT_VERSUS_PUBLIC "Versus. Your battle rating is %d, and anyone may watch your fights."
#define TEXT_EMPTY_LEADERBOARD "Leaderboard: %s. Nobody is on it yet."
#define TEXT_LEADERBOARD "Leaderboard: %s."
#define TEXT_LEADER_FACTS "place %d, %s, rating %d, %d won, %d lost, %d kinds caught"
#define TEXT_STARS "Stars"
#define TEXT_BOARD "%s board"
#define TEXT_VERSUS "Versus"
#define TEXT_PARTY_PICKER "←  %s, %d of %d  →"
#define TEXT_BORROWED "Borrowed: %s"
#define TEXT_YOUR_OWN_PARTY "Your own party"
#define TEXT_ADVICE_ON_OWN_PARTY \
    "Levelling does not make them grow. Until you have four that are fully grown, you will do better with a borrowed " \
    "party."
#define TEXT_VERSUS_HEADING "%s · rating %d · %s"
#define TEXT_YOUR_FIGHTS_ARE_PRIVATE "your fights are private"
#define TEXT_ANYONE_MAY_WATCH "anyone may watch"
#define TEXT_LEADERBOARDS "Leaderboards"
#define TEXT_OWN_NAME "%s (you)"
#define TEXT_BEST_FIRST "best first"
#define TEXT_RATING "Rating"
#define TEXT_WON "Won"
#define TEXT_LOST "Lost"
#define TEXT_KINDS_CAUGHT "Kinds caught"
#define TEXT_NOBODY_IS_ON_THIS_BOARD_YET \
    "Nobody is on this board yet.\n" \
    "One rated fight would put you at the top."

#define TEXT_WHICH_PARTY(is_plain) \
    ((is_plain) ? "Which party? All fight at level %d." : "Which party? All fight at level %d")
#define TEXT_ASK_OPPONENT_NAME(is_plain) ((is_plain) ? "Challenge whom?" : "Their name")

#define LEGEND_OTHER_PARTIES "other parties"
#define LEGEND_BUILD_TEAMS "teams"
#define LEGEND_PRIVATE "private"
#define LEGEND_OTHER_BOARDS "other boards"

#define HELP_VERSUS \
    "A rated fight pairs you with a player near your rating. Anyone may borrow a ready-made team or build one of any " \
    "species, so you can win on your first day.\n" \
    "You can look around while you wait, but starting another fight takes you out of the queue. If nobody comes, you " \
    "are offered an unrated fight with the computer."
#define HELP_LEADERS \
    "The best hundred on this server, by stars, then by the score beside them, then by rating.\n" \
    "Stars come from whom you beat: one for a player who has beaten 3 others, one more if that player has won on 3 " \
    "days, and one more if they have beaten 12. Only fights with such players move your score, so beating new " \
    "accounts gains no places on those who have stars.\n" \
    "A rating starts at 1500, and the number after it is how unsure it still is."

const char *board_label(Board board);

// The first is for a table, and is empty without stars. The second is for reading aloud.
Sentence word_stars(const StandingView *standing);
Sentence spell_stars(const StandingView *standing);
