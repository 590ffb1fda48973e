// What to expect of a choice in a battle: at a glance in a few words, and as advice in sentences.
#pragma once

#include "client/text/sentence.h"
#include "proto/messages.h"

#define TEXT_FOE_CAN_DO "Foe can do"
#define TEXT_REMARK_THREAT "the foe can do %d"

#define TEXT_BEATS_ITS_TYPE "Beats its type!"
#define TEXT_STRONG_AGAINST_IT "strong against it"
#define TEXT_REMARK_UNAVAILABLE "not now"
#define TEXT_DAMAGE "%s damage"
#define TEXT_ELSE_IT_MAY_BOLT "else %d%% to bolt"

typedef enum Precedence {
    PRECEDENCE_UNKNOWN,
    PRECEDENCE_FIRST,
    PRECEDENCE_FIRST_UNLESS_DART,
    PRECEDENCE_TOSS,
    PRECEDENCE_SECOND,
} Precedence;

typedef enum Felling { FELLS_NOT, FELLS_MAYBE, FELLS_SURELY, FELLS_BUT_FOR_STUBBORN, FELLS_LATER } Felling;

// A strike's forecast, set beside what is known of the two who are out.
typedef struct Outlook {
    const ForecastView *forecast; // NULL if the strike cannot be made, or the server has sent none
    const AttackView *attack;     // NULL while the species is being fetched
    Precedence precedence;
    Felling felling;
} Outlook;

typedef enum RemarkTone { REMARK_USUAL, REMARK_ELEMENT, REMARK_KIT, REMARK_GOOD, REMARK_URGENT } RemarkTone;

enum { REMARKS_MAX = 10, REMARK_SIZE = 256 };

typedef struct Remark {
    char text[REMARK_SIZE];
    RemarkTone tone;
} Remark;

// The weightiest come first, so that a front end which is short of room can leave out the last.
typedef struct Remarks {
    Remark list[REMARKS_MAX];
    int count;
} Remarks;

// An empty text adds nothing.
void remarks_add(Remarks *remarks, RemarkTone tone, const char *text);

// Both need a forecast. The first gives "12-14", and the second tags such as "first" and "costs 4 HP".
Sentence word_damage_range(const ForecastView *forecast, bool is_plain);
Remarks word_outlook_tags(const Outlook *outlook, Action action);

// As much as is known, in sentences.
Remarks word_outlook(const Outlook *outlook, Action action, bool is_plain);

// Only what is the same whichever foe is struck. It needs a forecast.
Remarks word_outlook_for_any_foe(const Outlook *outlook);

// Why the action is shut to the player's creature, as a tag and as a sentence. Both are empty if the view does not say.
RowWords word_hindrance(const ContenderView *own, Action action);

// How a wild creature would take being provoked now. Empty for one that never minds.
Sentence word_provocation(const ContenderView *wild, int bolt_percent);

// A reserve against the foe who is out. Empty if no foe is.
Sentence word_matchup(const ForecastView *forecast, bool is_plain);
