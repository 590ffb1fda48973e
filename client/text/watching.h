// Other players' fights, live or replayed.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_REPLAY_IS_NEWER "%s is in format %d, and needs a newer Lanternwild than this one."
#define TEXT_REPLAY_IS_DAMAGED "%s is damaged: %s"
#define TEXT_REPLAY_HAS_NO_TURNS "%s is damaged: it has no turns."
#define TEXT_THAT_REPLAY "That replay"
#define TEXT_NOT_A_REPLAY "%s is not a Lanternwild replay."
#define TEXT_REPLAY_IS_TOO_LARGE "%s is too large: a replay has at most %d KiB."
#define TEXT_REPLAY_IS_CUT_SHORT "%s is damaged or cut short."
#define TEXT_LIVE_FIGHT_COUNT "Live fights: %d."
#define TEXT_REPLAY_COUNT "Replays, newest first: %d."
#define TEXT_TWO_PLAYERS "%s and %s"
#define TEXT_MATCH_FACTS "%s, ratings %d and %d, turn %d, %s"
#define TEXT_WATCHER_COUNT "%d watching"
#define TEXT_YOU_ARE_WATCHING "You are watching. Each turn is told as it comes, and what you type is said there."
#define TEXT_WATCHING_ENDED "You cannot watch any longer: a player has left, gone private or blocked you."
#define TEXT_KEEP_PRIVATE(is_plain) ((is_plain) ? "Keep friends from watching" : "keep friends from watching")
#define TEXT_LET_FRIENDS_WATCH(is_plain) ((is_plain) ? "Let friends watch" : "let friends watch")
#define TEXT_NOW_PRIVATE "Nobody can watch your fights against the computer now."
#define TEXT_NOW_WATCHABLE "Your company, and friends who have added you too, can watch your fights."
#define TEXT_NEXT_TURN "Next turn"
#define TEXT_TELL_THE_REST "Tell the rest"
#define TEXT_START_AGAIN "Start again"
#define TEXT_SAVE_TO_A_FILE "Save to a file"
#define TEXT_PLAYERS_REPLAYS "%s's replays"
#define TEXT_NO_LIVE_FIGHTS \
    "Nobody is fighting in public just now.\n" \
    "This list keeps itself up to date."
#define TEXT_NO_REPLAYS_YET \
    "No replays yet.\n" \
    "Every fight between two players is kept here for a while."
#define TEXT_LIVE_FIGHTS "Live fights"
#define TEXT_HIGHEST_RATED_FIRST "highest rated first"
#define TEXT_NEWEST_FIRST "newest first"
#define TEXT_FIGHT "Fight"
#define TEXT_BETWEEN "Between"
#define TEXT_AND "And"
#define TEXT_WATCHING "Watching"
#define TEXT_ENDED "Ended"
#define TEXT_TURNS "Turns"
#define TEXT_WATCHED_TURN "%s · Turn %d"
#define TEXT_FINDING_A_SEAT "Finding a seat…"
#define TEXT_LIVE "Live"
#define TEXT_PLAYING "Playing"
#define TEXT_REPLAY "Replay"
#define TEXT_HOW_TO_PLAY_A_FILE "Anyone can play a saved fight with: lanternwild --replay FILE"

#define LEGEND_WATCH "watch"
#define LEGEND_STOP_WATCHING "stop watching"
#define LEGEND_SAVE "save"
#define LEGEND_STEP "step"
#define LEGEND_PLAY_OR_PAUSE "play or pause"
#define LEGEND_CLOSE "close"

#define HELP_LIVE "Fights that are going on now, with each player's rating. You can join one midway."
#define HELP_REPLAYS \
    "Past fights between players, with their ratings at the time. Open one to step through it or to save it."
#define HELP_WATCH \
    "You see each turn once it is settled, and nothing that either player keeps secret. Each side's bank runs once " \
    "the turn's time is up. Type to talk to the players and the other watchers."
#define HELP_REPLAY "A past fight, as a watcher saw it and with everyone drawn as they were on the day."

// "rated duel", for a list.
const char *match_label(const MatchView *match);
Sentence word_watched_title(const FightView *view);
Sentence word_watched_result(const FightView *view);
