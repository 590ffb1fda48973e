// Tournaments: their list, their pages, holding one, and their news.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_TOURNAMENTS "Tournaments"
#define TEXT_ADVICE_ON_TOURNAMENTS "Enter a tournament, follow one, or hold your own."
#define TEXT_NO_TOURNAMENTS "Nobody is holding a tournament. Press {n} to hold one: the computer can fill its places."
#define TEXT_TOURNAMENT_COUNT "Tournaments: %d."
#define TEXT_HOLD_A_TOURNAMENT "Hold a tournament"
#define TEXT_SYSTEM_TITLE "System"
#define TEXT_ENTRANTS "Entrants"
#define TEXT_HOW_IT_STANDS "How it stands"
#define TEXT_OWN_MARK "● %s"
#define TEXT_INVITED_MARK "○ %s"
#define TEXT_INVITED_BADGE " %s: you are invited to a tournament "
#define TEXT_IN_TOURNAMENT_BADGE " %s: your tournament "
#define TEXT_INVITED_REMINDER "You are invited to %s. It is under Versus, Tournaments."
#define TEXT_PLAYING_REMINDER "You are playing in %s. It is under Versus, Tournaments."

// Holding one.
#define TEXT_USUAL_TOURNAMENT_NAME "%s's cup"
#define TEXT_DRAFT_NAME "Name: %s"
#define TEXT_DRAFT_SYSTEM "System: %s"
#define TEXT_DRAFT_FIGHTS "Fights: %s"
#define TEXT_DRAFT_GAMES "Matches: %s"
#define TEXT_DRAFT_START "Starts: %s"
#define TEXT_DRAFT_OPEN "Open to: everyone"
#define TEXT_DRAFT_BY_INVITATION "Open to: those whom you invite"
#define TEXT_DRAFT_PLACES "Places: %s"
#define TEXT_DRAFT_DONE "Hold it"
#define TEXT_WHEN_YOU_SAY "when you say"
#define TEXT_ADVICE_ON_TOURNAMENT_NAME "Everyone sees it, and it goes on the winner's profile."
#define TEXT_ADVICE_ON_TOURNAMENT_FIGHTS "Everyone fights at one level, with any team that the format allows."
#define TEXT_ADVICE_ON_GAMES "Best of three is fairer, and takes more than twice as long."
#define TEXT_ADVICE_ON_START "Each player is shown the time in their own zone."
#define TEXT_ADVICE_ON_GUESTS "You can invite players either way, once you hold it."
#define TEXT_ADVICE_ON_PLACES "The computer can take the places that are empty at the start."
#define TEXT_ADVICE_ON_HOLDING "Then enter it yourself, if you mean to play."
#define TEXT_ASK_TOURNAMENT_NAME "What is it called?"
#define TEXT_ASK_SYSTEM "Which system?"
#define TEXT_ASK_FIGHTS "Which fights?"
#define TEXT_ASK_PLACES "How many places?"
#define TEXT_ASK_START "When? 15 (minutes), 19:30, sat 19:30 or 2030-06-01 19:30"
#define TEXT_ADVICE_ON_TYPING_START "Use your own time zone. Leave it empty to start it yourself."
#define TEXT_START_FIELD "Start"
#define TEXT_NOT_A_TIME "That is not a time. Try 15 for minutes from now, 19:30, sat 19:30 or 2030-06-01 19:30."

// Its page.
#define TEXT_BRACKET "Bracket"
#define TEXT_MATCHES "Matches"
#define TEXT_STANDINGS "Standings"
#define TEXT_ENTRANT "Entrant"
#define TEXT_MATCHES_WON "Won"
#define TEXT_MATCHES_LOST "Lost"
#define TEXT_POINTS "Points"
#define TEXT_OPPOSITION "Tie-break"
#define TEXT_WINNER "Winner"
#define TEXT_YOUR_ENTRY "%s (you)"
#define TEXT_ROUND_PICKER "←  Round %d of %d  →"
#define TEXT_NOBODY_HAS_ENTERED "Nobody has entered yet."
#define TEXT_NOBODY_HAS_ENTERED_PLAIN "Nobody has entered %s yet."
#define TEXT_NOT_PAIRED_YET "Not paired yet"
#define TEXT_PLACES_TAKEN "%d of %d places taken"
#define TEXT_TOURNAMENT_PLAIN "%s: %s. Entrants: %d."
#define TEXT_STANDINGS_PLAIN "Standings of %s."
#define TEXT_ROUND_ROW "Round %d"
#define TEXT_ENTER_TOURNAMENT(is_plain) ((is_plain) ? "Enter it" : "enter it")
#define TEXT_CHANGE_TEAM(is_plain) ((is_plain) ? "Change your team" : "change team")
#define TEXT_START_TOURNAMENT(is_plain) ((is_plain) ? "Start it" : "start it")
#define TEXT_INVITE_GUEST(is_plain) ((is_plain) ? "Invite a player" : "invite")
#define TEXT_CALL_OFF(is_plain) ((is_plain) ? "Call it off" : "call off")
#define TEXT_READY_NOW(is_plain) ((is_plain) ? "Ready" : "ready")
#define TEXT_END_TOURNAMENT(is_plain) ((is_plain) ? "End it, as a moderator" : "end it")
#define TEXT_SEE_TOURNAMENT "look"
#define TEXT_ASK_GUEST "Invite whom?"
#define TEXT_GUEST_INVITED "The invitation is sent."
#define TEXT_ASK_WITHDRAWAL "Withdraw from %s? You cannot come back."
#define TEXT_YES_WITHDRAW "Yes, withdraw"
#define TEXT_ASK_CALL_OFF "Call %s off?"
#define TEXT_YES_CALL_OFF "Yes, call it off"
#define TEXT_ASK_START_WITHOUT_YOU "You have not entered. Start it without you?"
#define TEXT_YES_START "Yes, start it"
#define TEXT_ASK_END_TOURNAMENT "End %s, and remove its name and trophy?"
#define TEXT_YES_END "Yes, end it"
#define TEXT_ASK_DROP "Drop %s from the tournament for good?"
#define TEXT_YES_DROP "Yes, drop them"
#define TEXT_DROP_ENTRANT "Drop them, as a moderator"
#define TEXT_WATCH_GAME "Watch game %d, live"
#define TEXT_REPLAY_GAME "Replay game %d"
#define TEXT_PROFILE_OF "%s's profile"
#define TEXT_TROPHIES "Trophies"

#define LEGEND_TOURNAMENTS "tournaments"
#define LEGEND_OPEN_TOURNAMENT "open"
#define LEGEND_HOLD_ONE "hold one"
#define LEGEND_WATCH_OR_REPLAY "watch"
#define LEGEND_STANDINGS "standings"
#define LEGEND_MATCHES "matches"
#define LEGEND_OTHER_ROUNDS "rounds"

#define HELP_TOURNAMENTS \
    "Every tournament that you can see. A full dot marks one that you have entered, and an empty one an invitation. " \
    "Times are in your own zone."
#define HELP_TOURNAMENT \
    "Your games start by themselves, wherever you are in the valley, after a short rest. If you are offline or in " \
    "another fight for too long, you are out. Ties in the standings go to whoever has had the stronger opponents, " \
    "and then to the winner between them. Choose a match to watch it or to see its replays."
#define HELP_TOURNAMENT_DRAFT "Choose a row to change it. Nobody sees the tournament until you hold it."

const char *system_label(TournamentSystem system);
const char *system_advice(TournamentSystem system);
const char *best_of_label(int best_of);

// `format` is the name of one, and is not used for duels.
Sentence word_tournament_fights(MatchKind kind, bool is_double, const char *format);
Sentence word_places(int places, bool fills);

// In the player's own time zone, which it names.
Sentence word_moment(int64_t unix_s);

// The first is one line of facts, and the second a few words.
Sentence word_tournament_terms(const TournamentView *view, const char *format);
Sentence word_tournament_state(const TournamentView *view);

// What the player needs to know of it just now. It holds no time that counts down.
Sentence word_own_part(const TournamentView *view, const char *own_name);

// For a view that has a next game, wherever the player is.
Sentence word_summons(const TournamentView *view);

// Those who have yet to answer, if any.
Sentence word_invited(const TournamentView *view);

// For the strip. `rest_s` is 0 once both have rested.
Sentence word_countdown(const char *opponent, int rest_s, int wait_s);

Sentence word_round(const TournamentView *view, int round);
Sentence word_pairing(const PairingView *match);

// Each is a word or two, or empty.
const char *pairing_remark(const PairingView *match);
const char *placing_remark(const PlacingView *placing);

Sentence word_placing(const TournamentView *view, int index);

// Each is empty for none. The first is short.
Sentence word_latest_trophy(const Profile *profile);
Sentence word_trophies(const Profile *profile);
