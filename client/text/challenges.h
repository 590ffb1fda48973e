// Challenges between players.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_PRIVATE_YES "Private: yes, nobody may watch"
#define TEXT_PRIVATE_NO "Private: no, anyone may watch"
#define TEXT_YOUR_CHALLENGE_WAS_DECLINED "Your challenge was declined by %s."
#define TEXT_CHALLENGE_EXPIRED "Your challenge to %s went unanswered."
#define TEXT_CHALLENGE_LAPSED "Your challenge to %s is off."
#define TEXT_CHALLENGE_WAITS_ON_MAP "A challenge from %s waits on the map."

#define TEXT_ASK_TERMS(is_plain) ((is_plain) ? "Challenge %s to what?" : "Challenge %s to")
#define TEXT_BATTLE_BETWEEN_YOUR_CREATURES(is_plain) \
    ((is_plain) ? "Battle, between your creatures" : "A battle, between your creatures")
#define TEXT_DUEL_IN_PERSON(is_plain) ((is_plain) ? "Duel, in person" : "A duel, in person")
#define TEXT_LEVELLED_BATTLE(is_plain) \
    ((is_plain) ? "Levelled battle, where you may borrow a party" : "A levelled battle: you may borrow a party")
#define TEXT_LEVELLED_DUEL(is_plain) ((is_plain) ? "Levelled duel" : "A levelled duel")
#define TEXT_WAITING_FOR_ANSWER(is_plain) \
    ((is_plain) ? "Waiting for %s to answer. You can still chat, or type withdraw." : "Waiting for %s to answer.")

#define LEGEND_ACCEPT_A_CHALLENGE "accept what is asked"
#define LEGEND_DECLINE_IT "decline it"
#define LEGEND_WITHDRAW_OR_UNQUEUE "withdraw or unqueue"
#define LEGEND_PLAY_A_STAND "play a stand-in"

// `format` may be NULL.
Sentence word_challenge(const ChallengeView *challenge, const FormatView *format);

// The row that offers a battle in that format.
Sentence word_format_offer(const FormatView *format);
