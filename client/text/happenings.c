#include "client/text/happenings.h"

#include "client/text/creatures.h"
#include "client/text/doubles.h"
#include "client/text/fights.h"
#include "client/text/in_person.h"
#include "client/text/kit_happenings.h"
#include "client/text/trainers.h"
#include "proto/view_places.h"

// These are told before the attack or the entrance that they belong to.
static bool leads_in(const HappeningView *happening) {
    Effect effect = happening->kind == HAPPENED_EFFECT ? happening->effect : EFFECT_NONE;
    return effect == EFFECT_DART || effect == EFFECT_HEAVE || effect == EFFECT_SLIP ||
           (happening->kind == HAPPENED_HEAL && happening->trait == TRAIT_BANKED);
}

bool happening_runs_on(const HappeningView *before, const HappeningView *happening) {
    if (leads_in(before) || leads_in(happening)) {
        return leads_in(before);
    }
    switch (happening->kind) {
    case HAPPENED_DAMAGE: return happening->effect != EFFECT_FUSE;
    case HAPPENED_EFFECT_END:
        return happening->effect == EFFECT_AWNING || before->kind == HAPPENED_EFFECT_END ||
               before->kind == HAPPENED_RECOVER;
    case HAPPENED_RECOVER: return before->kind == HAPPENED_EFFECT_END || before->kind == HAPPENED_RECOVER;
    case HAPPENED_GLOW: return happening->effect != EFFECT_NONE || happening->trait != TRAIT_NONE;
    case HAPPENED_EFFECT:
    case HAPPENED_TRAIT:
    case HAPPENED_HEAL:
    case HAPPENED_BLOCK:
    case HAPPENED_MISS:
    case HAPPENED_STATUS:
    case HAPPENED_FAINT:
    case HAPPENED_CATCH:
    case HAPPENED_BREAK_FREE:
    case HAPPENED_DODGE:
    case HAPPENED_DRAIN:
    case HAPPENED_OPENING:
    case HAPPENED_STANCE:
    case HAPPENED_PARRY:
    case HAPPENED_DELAY:
    case HAPPENED_DRAW:
    case HAPPENED_FLEE:
    case HAPPENED_TRAINER_EXPERIENCE:
    case HAPPENED_COINS:
    case HAPPENED_GIFT:
    case HAPPENED_HELP_UP:
    case HAPPENED_LEVEL_UP: return true;
    default: return false;
    }
}

// Whether it is one of those who fight for a trainer, and not a wild creature or a monster.
static bool has_trainer(const HappeningView *happening, const FightView *view) {
    return happening->side == SIDE_YOU || (view->kind != FIGHT_MONSTER && view->foe.trainer);
}

// How a sentence names the one that it is about.
static Sentence word_subject(const HappeningView *happening, const FightView *view, bool is_own) {
    if (is_own || fight_kind_is_in_person(view->kind)) {
        return say(happening->side == SIDE_FOE && view->kind == FIGHT_MONSTER ? "The %s" : "%s", happening->name);
    }
    return has_trainer(happening, view)
               ? say("%s's %s", trainer_at(view, happening->side, happening->place), happening->name)
               : say("The wild %s", happening->name);
}

static Sentence word_entrance(const HappeningView *happening, const FightView *view, bool is_own) {
    if (is_own || (happening->side == SIDE_YOU && view->kind == FIGHT_MONSTER)) {
        return say("%s steps into the light.", happening->name);
    }
    if (fight_kind_is_in_person(view->kind)) {
        return say(view->kind == FIGHT_MONSTER ? "The %s comes out of the dark." : "%s salutes.", happening->name);
    }
    return has_trainer(happening, view)
               ? say("%s brings out %s.", trainer_at(view, happening->side, happening->place), happening->name)
               : say(view->morning ? "Something stirs in the sun: a wild %s!"
                                   : "Something stirs in the dusk: a wild %s!",
                     happening->name);
}

// The first sentence stays as it is for any other creature, so that the second stands out.
static Sentence word_colouring_too(Sentence entrance, const HappeningView *happening, const FightView *view) {
    if (happening->moonlit) {
        add_sentence(&entrance, has_trainer(happening, view) ? "It is moonlit." : "It is moonlit: a rare sight!");
    }
    return entrance;
}

static Sentence word_strike(const char *who, const HappeningView *strike, bool is_in_person) {
    Sentence told = say("%s uses %s.", who, strike->attack);
    if (strike->kind == HAPPENED_HOLD_BACK) {
        told = say("%s holds back with %s.", who, strike->attack);
    } else if (strike->kind == HAPPENED_SPECIAL) {
        told = is_in_person ? say("%s unleashes %s.", who, strike->attack)
                            : say("%s spends %d HP on %s.", who, strike->amount, strike->attack);
    }
    add_sentence(&told, strike->text);
    return told;
}

static Sentence word_damage(const char *who, const HappeningView *hit, bool is_in_person) {
    if (is_in_person) {
        return say(hit->advantage ? "It finds the opening! %s loses %d life." : "%s loses %d life.", who, hit->amount);
    }
    if (hit->amount == 0) {
        return say("%s keeps its last HP.", who);
    }
    Sentence loss = say(hit->guarded ? "%s loses only %d HP." : "%s loses %d HP.", who, hit->amount);
    if (hit->glancing) {
        loss = say("It only glances off %s, for %d HP.", hit->name, hit->amount);
    }
    return hit->advantage ? say("A weak spot! %s", loss.text) : loss;
}

static Sentence word_item(const char *who, const HappeningView *use) {
    return use->item == ITEM_POTION ? say("%s drinks a potion and regains %d HP.", who, use->amount)
                                    : say("%s takes an antidote and is no longer %s.", who, status_label(use->status));
}

// It has no lantern when that is of a kind that a newer server has added.
static Sentence word_throw(const HappeningView *throw, const FightView *view, bool is_watched) {
    if (is_watched) {
        const char *who = side_name(view, SIDE_YOU);
        return throw->has_lantern ? say("%s throws their %s lantern.", who, lantern_name(throw->lantern))
                                  : say("%s throws their lantern.", who);
    }
    return throw->has_lantern ? say("You throw your %s lantern.", lantern_name(throw->lantern))
                              : say("You throw your lantern.");
}

static Sentence word_gift(const HappeningView *gift) {
    Sentence told =
        gift->has_lantern ? say("You win one %s lantern.", lantern_name(gift->lantern)) : say("You win one lantern.");
    add_sentence(&told, gift->to_lodge ? "It waits at the lodge." : "");
    return told;
}

// Giving up, running out of time or staying away.
static Sentence word_forfeit(const HappeningView *happening, const FightView *view, bool is_own) {
    const char *who = trainer_at(view, happening->side, happening->place);
    switch (view->ending) {
    case ENDING_CLOCK: return is_own ? say("You ran out of time.") : say("%s ran out of time.", who);
    case ENDING_ABSENCE:
        return is_own ? say("You did not come back in time.") : say("%s did not come back in time.", who);
    case ENDING_VOID: return say("Time has run out for both sides.");
    case ENDING_LEFT:
    case ENDING_PLAYED: break;
    }
    return is_own ? say("You give up.") : say("%s gives up.", who);
}

Sentence word_happening(const HappeningView *happening, const FightView *view, bool is_watched) {
    bool is_own = happening->side == SIDE_YOU && !is_watched;
    is_own &= !view_is_double(view) || is_own_place(view, happening->place);
    bool is_in_person = fight_kind_is_in_person(view->kind);
    Sentence subject = word_subject(happening, view, is_own);
    const char *who = subject.text;
    int amount = happening->amount;
    switch (happening->kind) {
    case HAPPENED_ENTER: return word_colouring_too(word_entrance(happening, view, is_own), happening, view);
    case HAPPENED_ATTACK:
    case HAPPENED_SPECIAL:
    case HAPPENED_HOLD_BACK: return word_strike(who, happening, is_in_person);
    case HAPPENED_DEFEND: return say("%s braces itself.", who);
    case HAPPENED_DAMAGE:
        return happening->effect != EFFECT_NONE || happening->trait != TRAIT_NONE
                   ? word_kit_happening(who, happening, view)
                   : word_damage(who, happening, is_in_person);
    case HAPPENED_BLOCK: return say("%s blocks it whole!", who);
    case HAPPENED_MISS: return say("But in its confusion it misses.");
    case HAPPENED_TIRED: return say("%s has too little HP left for its special.", who);
    case HAPPENED_STATUS: return say("It is %s!", status_label(happening->status));
    case HAPPENED_BURN: return say("%s loses %d HP to its burn.", who, amount);
    case HAPPENED_STUCK: return say("%s is paralysed and loses its turn.", who);
    case HAPPENED_RECOVER: return say("%s is no longer %s.", who, status_label(happening->status));
    case HAPPENED_ITEM: return word_item(who, happening);
    case HAPPENED_FAINT: return is_in_person ? say("%s falls.", who) : say("It faints.");
    case HAPPENED_THROW: return word_throw(happening, view, is_watched);
    case HAPPENED_CATCH: return say("The flame steadies: %s settles inside!", happening->name);
    case HAPPENED_BREAK_FREE: return say("The flame gutters, and %s slips out.", happening->name);
    case HAPPENED_RUN:
        return is_watched ? say("%s shades their lantern and slips away.", side_name(view, SIDE_YOU))
                          : say("You shade your lantern and slip away.");
    case HAPPENED_FORFEIT: return word_forfeit(happening, view, is_own);
    case HAPPENED_TIME_UP: return say("A hundred rounds have passed, and the fresher side takes it.");
    case HAPPENED_EXPERIENCE: return say("Your party earns %d experience.", amount);
    case HAPPENED_LEVEL_UP: return say("%s reaches level %d!", who, amount);
    case HAPPENED_JOIN_PARTY: return say("%s joins your party.", happening->name);
    case HAPPENED_JOIN_LODGE: return say("Your party is full, so %s goes to the lodge.", happening->name);
    case HAPPENED_RESCUE:
        return say(
            is_in_person
                ? "You wake at the lodge, with all that you had earned. The hollows now offer a ward, to soften blows."
                : "You carry your party back to the lodge, where they soon mend.");
    case HAPPENED_COINS: return say("You win %d coins.", amount);
    case HAPPENED_KEEPSAKE: return say("The %s is yours to keep. It shows on your sheet.", happening->attack);
    case HAPPENED_GIFT: return word_gift(happening);
    case HAPPENED_DODGE: return say("%s slips aside!", who);
    case HAPPENED_RALLY: return say("%s finds a second wind, and regains %d life.", who, amount);
    case HAPPENED_FURY: return say("%s flies into a fury: specials now cost nothing.", who);
    case HAPPENED_DRAIN: return say("%s regains %d life.", who, amount);
    case HAPPENED_OPENING: return say("%s is left wide open.", who);
    case HAPPENED_STANCE:
    case HAPPENED_PARRY:
    case HAPPENED_DELAY:
    case HAPPENED_DRAW:
    case HAPPENED_QUICKEN:
    case HAPPENED_FLEE:
    case HAPPENED_SHARE_LIFE:
    case HAPPENED_HELP_UP:
    case HAPPENED_RETREAT: return word_happening_in_person(who, happening);
    case HAPPENED_EFFECT:
    case HAPPENED_EFFECT_END:
    case HAPPENED_TRAIT:
    case HAPPENED_GLOW:
    case HAPPENED_HEAL: return word_kit_happening(who, happening, view);
    case HAPPENED_BOLT: return say("%s has had enough, and bolts!", who);
    case HAPPENED_TRAINER_EXPERIENCE:
        return say(is_in_person ? "You earn %d experience." : "You earn %d trainer experience.", amount);
    }
    return (Sentence){""};
}
