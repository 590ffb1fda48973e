// What a seat may do on its turn, in any kind of fight, and why it may not.
#pragma once

#include "common/fight/turn/seat.h"
#include "common/model/catching.h"

typedef enum Action {
    ACTION_ATTACK,
    ACTION_SPECIAL,
    ACTION_DEFEND,
    ACTION_HOLD_BACK,
    ACTION_ITEM,
    ACTION_SWITCH,
    ACTION_LANTERN,
    ACTION_RUN,
    ACTION_AUTO,
    ACTION_FORFEIT,
    ACTION_SLIP, // a normal attack, after which a reserve comes out
    ACTION_PARRY,
    ACTION_PICK, // one of a shown team, for the party
    ACTION_HELP, // a fallen friend up
    ACTION_COUNT
} Action;
extern const Words action_words;

typedef enum Item {
    ITEM_POTION,
    ITEM_BURN_ANTIDOTE,
    ITEM_CONFUSION_ANTIDOTE,
    ITEM_PARALYSIS_ANTIDOTE,
    ITEM_COUNT
} Item;
extern const Words item_words;

// A duellist's secret guess at the foe's next strike: brace against a special, or press against an attack.
typedef enum Stance { STANCE_NONE, STANCE_BRACE, STANCE_PRESS, STANCE_COUNT } Stance;
extern const Words stance_words;

typedef struct Choice {
    Action action;
    ContenderId actor;
    ContenderId target; // the foe who is struck, parried or thrown at, the reserve who comes out, or else the actor
    int actor_place;    // in a double battle; 0 leaves it to be worked out
    int target_place;   // likewise, of the foe who is struck
    bool is_aimed;      // the strike picks one of several foes; otherwise it is for whichever is in front
    Stance stance;      // with a strike in a duel
    Item item;          // with ACTION_ITEM
    Lantern lantern;    // with ACTION_LANTERN
    int odds;           // with ACTION_LANTERN, for showing only
} Choice;

enum { CHOICES_MAX = 24 };

typedef struct Choices {
    Choice list[CHOICES_MAX];
    int count;
} Choices;

// What the trainer has to catch with. A fight does not store it, so the caller passes it with each choice.
typedef struct Pack {
    int lanterns[LANTERN_COUNT];
    bool lodge_is_full;
} Pack;

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_OVER,
    REFUSAL_WAITING,
    REFUSAL_MUST_SWITCH,
    REFUSAL_NOT_ENOUGH_HP,
    REFUSAL_NOT_ENOUGH_ENERGY,
    REFUSAL_TARGET_FALLEN,
    REFUSAL_DEFENDED_LAST,
    REFUSAL_HUSHED,
    REFUSAL_TETHERED,
    REFUSAL_CANNOT_SLIP,
    REFUSAL_ITEM_USED,
    REFUSAL_ITEM_NEEDLESS,
    REFUSAL_BAD_SLOT,
    REFUSAL_NO_LANTERN,
    REFUSAL_LODGE_FULL,
    REFUSAL_NOT_HERE,
    REFUSAL_PARRIED_LAST,
    REFUSAL_NO_BLOW_DUE,
    REFUSAL_MUST_PICK,
    REFUSAL_BAD_PICK,
    REFUSAL_WRONG_PLACE,
    REFUSAL_NOT_A_FOE,
    REFUSAL_FRIENDS_RESERVE,
    REFUSAL_WAITING_FOR_FRIENDS,
    REFUSAL_NOBODY_FALLEN,
    REFUSAL_NO_LIFE_TO_SHARE,
    REFUSAL_CLAIMED,
} Refusal;

// One sentence for the player.
const char *refusal_text(Refusal refusal);

static inline bool action_names_reserve(Action action) {
    return action == ACTION_SWITCH || action == ACTION_SLIP || action == ACTION_PICK;
}

void choices_add(Choices *choices, Choice choice);
