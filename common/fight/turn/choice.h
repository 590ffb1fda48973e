// What a side may do on its turn, in any kind of fight, and why it may not.
#pragma once

#include "common/model/catching.h"

typedef enum Side { SIDE_FIRST, SIDE_SECOND, SIDE_COUNT } Side;

static inline Side side_other(Side side) {
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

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

typedef struct Choice {
    Action action;
    Item item;       // with ACTION_ITEM
    int slot;        // with ACTION_SWITCH, or the target of an aimed strike; counted from 0
    bool is_aimed;   // at one of several foes; otherwise a strike is for the one in front
    Lantern lantern; // with ACTION_LANTERN
    int odds;        // with ACTION_LANTERN, for showing only
} Choice;

enum { CHOICES_MAX = 24 };

typedef struct Choices {
    Choice list[CHOICES_MAX];
    int count;
} Choices;

// What the trainer has to catch with. It stays with the trainer, so a fight is told afresh at each choice.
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
    REFUSAL_ITEM_USED,
    REFUSAL_ITEM_NEEDLESS,
    REFUSAL_BAD_SLOT,
    REFUSAL_NO_LANTERN,
    REFUSAL_LODGE_FULL,
    REFUSAL_NOT_HERE,
} Refusal;

// One sentence for the player.
const char *refusal_text(Refusal refusal);

void choices_add(Choices *choices, Choice choice);
