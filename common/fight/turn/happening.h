// What happens in a fight, as typed records. The rules emit them, and only an interface makes sentences of them.
#pragma once

#include "common/fight/turn/choice.h"

// "It" is the subject: see happening_subject.
typedef enum HappeningKind {
    HAPPENED_ENTER,
    HAPPENED_ATTACK,
    HAPPENED_SPECIAL, // `amount` is the cost paid
    HAPPENED_HOLD_BACK,
    HAPPENED_DEFEND,
    HAPPENED_DAMAGE,  // it lost `amount`, to an attack or else to `effect` or `trait`
    HAPPENED_BLOCK,   // it blocked a special
    HAPPENED_MISS,    // confusion spoilt its attack
    HAPPENED_TIRED,   // it can no longer pay for its chosen special, and makes its normal attack
    HAPPENED_STATUS,  // it was given `status`
    HAPPENED_BURN,    // its burn took `amount`
    HAPPENED_STUCK,   // paralysis took its turn
    HAPPENED_RECOVER, // `status` wore off
    HAPPENED_ITEM,    // `item` was used on it; a potion gave `amount`, an antidote cured `status`
    HAPPENED_FAINT,
    HAPPENED_THROW,      // `lantern` was thrown at it
    HAPPENED_CATCH,      // it went into `lantern`
    HAPPENED_BREAK_FREE, // it did not
    HAPPENED_RUN,
    HAPPENED_FORFEIT,
    HAPPENED_TIME_UP,
    HAPPENED_EXPERIENCE, // its party earned `amount` each
    HAPPENED_LEVEL_UP,   // it reached level `amount`
    HAPPENED_JOIN_PARTY,
    HAPPENED_JOIN_LODGE,
    HAPPENED_RESCUE,             // its trainer was carried back to the lodge
    HAPPENED_DODGE,              // a halfling slipped the blow
    HAPPENED_RALLY,              // a dwarf's second wind gave `amount`
    HAPPENED_FURY,               // an orc's specials became free
    HAPPENED_DRAIN,              // a necromancer's special gave `amount`
    HAPPENED_OPENING,            // a warrior's special left an opening
    HAPPENED_TRAINER_EXPERIENCE, // its trainer earned `amount`
    HAPPENED_COINS,              // its trainer won `amount`
    HAPPENED_GIFT,               // its trainer won `lantern`
    HAPPENED_EFFECT,             // its `effect` acted, or one that lasts was put on it; a fuse will do `amount`
    HAPPENED_EFFECT_END,         // a lasting `effect` on it was used up, wore off or came to nothing
    HAPPENED_TRAIT,              // its `trait` acted
    HAPPENED_GLOW,               // its glow became `glow`, through `effect`, `trait` or else a fierce temper
    HAPPENED_HEAL,               // `effect` or `trait` gave it `amount`; it may be a reserve
    HAPPENED_BOLT,               // the wild creature left
    HAPPENED_STANCE,             // its `stance` came to light, with `advantage` if it had guessed the strike
    HAPPENED_PARRY,              // it paid `amount` to parry the actor's blow
    HAPPENED_DELAY,              // a ranger's special put its blow off
    HAPPENED_DRAW,               // a warrior's special drew its blow
    HAPPENED_QUICKEN,            // the monster took up a faster pace
    HAPPENED_FLEE,               // the monster's leader fell
    HAPPENED_RETREAT,            // the beaten trainer got back to the hollow's door
    HAPPENED_SHARE_LIFE,         // it gave up `amount` of its life for a fallen friend
    HAPPENED_HELP_UP,            // the actor helped it up, with `amount`
    HAPPENED_KEEPSAKE,           // its trainer won that of the region whose index is `amount`
} HappeningKind;
extern const Words happening_words;

typedef struct Happening {
    HappeningKind kind;
    ContenderId actor;  // who caused it
    ContenderId target; // whom it was aimed at or happened to; the actor, if nobody else was involved
    int actor_place;    // in a double battle, of one who is out
    int target_place;
    int hp;     // the subject's, afterwards
    int energy; // likewise, if the subject is a trainer
    int amount;
    Status status;
    Item item;
    Lantern lantern;
    Effect effect;
    Trait trait;
    Stance stance;
    int glow;
    bool is_glancing; // the target was switching in, which halved the damage
    bool advantage;   // the attack's type beat the target's, or the blow found an opening
    bool defended;    // the target was defending, which halved the damage
    bool to_lodge;    // there was no room for the gift
} Happening;

enum {
    HAPPENINGS_MAX = 128,
    STEP_HAPPENINGS_MAX = 96, // more than any one step adds, with its rewards
};

typedef struct Happenings {
    Happening list[HAPPENINGS_MAX];
    int count;
} Happenings;

void happenings_add(Happenings *happenings, Happening happening);

// The contender that a sentence about it would name: the actor of an attack that is made or missed, and otherwise the
// target.
ContenderId happening_subject(const Happening *happening);

int happening_subject_place(const Happening *happening);
