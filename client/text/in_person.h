// What only fights in person have: monsters' coming blows, parries, riders and stances.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_STRIKE_WHICH "Strike which?"
#define TEXT_PARRY_WHICH "Parry which?"
#define TEXT_THEN_WHICH_STANCE "Then, in secret, guess their next strike"
#define TEXT_NO_BLOW_IS_DUE "No blow is due this round, so there is nothing to parry."
#define TEXT_COMING_BLOWS "Coming blows"
#define TEXT_THIS_ROUND "now"
#define TEXT_ROUNDS_AHEAD "+%d"
#define TEXT_MONSTERS_LIFE "life"
#define TEXT_AUTO_IN_A_DUEL "The computer plays the rest of your side, mixing its strikes and stances."
#define TEXT_AUTO_AGAINST_MONSTERS "Plays the rest for you. Only under a ward does it aim or parry."

// What one action's choices would do. They may differ in their targets.
typedef struct ActionForecast {
    Action action;
    ForecastView first;
    int count;
    int least_suffered; // in a group, by all of it
    int most_suffered;
    int least_own_loss;
    bool is_duel;
    bool is_group;
} ActionForecast;

// Two short lines: what it does, and what it risks.
typedef struct BriefWords {
    Sentence gain;
    Sentence risk;
} BriefWords;

BriefWords word_in_brief(const ActionForecast *forecast);

// In whole sentences. `special` is the name of the trainer's own.
Sentence word_action_in_full(const ActionForecast *forecast, const char *special);

// The rows of a choice's second step.
RowWords word_aim_row(bool is_plain, const ThreatView *target, Action action, const ForecastView *forecast);
RowWords word_stance_row(bool is_plain, Stance stance, const ForecastView *forecast);

// Empty for no stance.
Sentence word_held_stance(Stance stance);

// `own_name` is the listener's trainer.
Sentence word_threat(const ThreatView *threat, const char *own_name);

// What a table of the next rounds does not show of it, in a few words. It may be empty.
Sentence word_threat_note(const ThreatView *threat);

// `who` names the happening's subject.
Sentence word_happening_in_person(const char *who, const HappeningView *happening);
