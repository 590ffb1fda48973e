// The sentences and labels that every front end makes of the model's typed values.
#pragma once

#include "client/model/fight.h"
#include "client/model/journal.h"

typedef struct Sentence {
    char text[640];
} Sentence;

Sentence say(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Without the name of the field at fault, which is for programmers.
const char *plain_refusal(const char *message);
const char *goal_text(const TrainerView *trainer);

Sentence word_fight_title(const FightView *view);

// For a fight that is over.
Sentence word_result(const FightView *view);

// Why the bag, a switch or a lantern cannot be had. The server cannot say, because there is no one choice to send it.
const char *excuse_for(const Client *client, Action action);
Sentence word_advice_in_person(const TrainerView *trainer, Action strike);
Sentence word_special_terms(const FightView *view, const SpeciesView *own);

const char *action_label(Action action);
const char *action_advice(Action action);
const char *item_label(Item item);
const char *lantern_label(Lantern lantern);
const char *lantern_advice(Lantern lantern);
const char *status_label(Status status);
const char *race_advice(Race race);
const char *archetype_advice(Archetype archetype);
const char *gender_label(Gender gender);
const char *order_label(Order order);
Sentence word_odds(int odds);
Sentence word_report(const GuardReport *report);
Sentence word_guard(const RegionView *region, const char *own_name);
Sentence word_guard_record(const RegionView *region); // empty if there is none
