#include "common/fight/turn/choice.h"

#include <assert.h>

DEFINE_WORDS(action_words, "attack", "special", "defend", "hold_back", "item", "switch", "lantern", "run", "auto",
             "forfeit", "slip", "parry", "pick", "help");
DEFINE_WORDS(stance_words, "none", "brace", "press");
DEFINE_WORDS(item_words, "potion", "burn_antidote", "confusion_antidote", "paralysis_antidote");

const char *refusal_text(Refusal refusal) {
    switch (refusal) {
    case REFUSAL_NONE: break;
    case REFUSAL_OVER: return "This fight is over.";
    case REFUSAL_WAITING: return "You are waiting for the other side.";
    case REFUSAL_MUST_SWITCH: return "Choose the creature that goes out next.";
    case REFUSAL_NOT_ENOUGH_HP: return "Too little HP is left to pay for the special. Choose again.";
    case REFUSAL_NOT_ENOUGH_ENERGY: return "You lack the energy for that. An attack restores some.";
    case REFUSAL_TARGET_FALLEN: return "Nobody is standing there to strike.";
    case REFUSAL_DEFENDED_LAST: return "You cannot defend twice running.";
    case REFUSAL_HUSHED: return "It is hushed, and cannot use its special yet.";
    case REFUSAL_TETHERED: return "It is tethered, and cannot leave yet.";
    case REFUSAL_CANNOT_SLIP: return "Its normal attack does not let it slip away.";
    case REFUSAL_ITEM_USED: return "That item is used up for this battle.";
    case REFUSAL_ITEM_NEEDLESS: return "That item would do nothing now.";
    case REFUSAL_BAD_SLOT: return "No creature there is ready to go out.";
    case REFUSAL_NO_LANTERN: return "You carry no such lantern.";
    case REFUSAL_LODGE_FULL: return "Your lodge is full. Release a creature before you catch another.";
    case REFUSAL_PARRIED_LAST: return "You cannot parry twice running.";
    case REFUSAL_NO_BLOW_DUE: return "There is no blow to parry there this round.";
    case REFUSAL_MUST_PICK: return "Pick your party first.";
    case REFUSAL_BAD_PICK: return "Nobody in that slot of your team is left to pick.";
    case REFUSAL_WRONG_PLACE: return "That is not the creature that you are choosing for now.";
    case REFUSAL_NOT_A_FOE: return "You can strike only at the other side.";
    case REFUSAL_CLAIMED: return "You have already chosen that for your other creature.";
    case REFUSAL_FRIENDS_RESERVE: return "That reserve is your friend's to send out.";
    case REFUSAL_WAITING_FOR_FRIENDS: return "You are waiting for the rest of your team.";
    case REFUSAL_NOBODY_FALLEN: return "Nobody has fallen there who could be helped up.";
    case REFUSAL_NO_LIFE_TO_SHARE: return "You have too little life left to share any.";
    case REFUSAL_NOT_HERE: return "That cannot be done in this kind of fight.";
    }
    return "";
}

void choices_add(Choices *choices, Choice choice) {
    assert(choices->count < CHOICES_MAX);
    choices->list[choices->count++] = choice;
}
