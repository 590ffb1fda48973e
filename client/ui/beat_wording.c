#include "client/ui/beat_wording.h"

#include "client/ui/match_wording.h"

// How a sentence names the beat's subject.
static Sentence subject_of(const Beat *beat, const FightView *view) {
    if (beat->happening.side == PARTY_YOU && !beat->is_watched) {
        return say("%s", beat->name);
    }
    if (fight_kind_is_in_person(view->kind)) {
        return say("%s%s", view->kind == FIGHT_MONSTER ? "The " : "", beat->name);
    }
    return view->foe.trainer ? say("%s's %s", trainer_of(view, beat->happening.side), beat->name)
                             : say("The wild %s", beat->name);
}

bool beat_runs_on(const Beat *beat) {
    switch (beat->happening.kind) {
    case HAPPENED_DAMAGE:
    case HAPPENED_BLOCK:
    case HAPPENED_MISS:
    case HAPPENED_STATUS:
    case HAPPENED_FAINT:
    case HAPPENED_CATCH:
    case HAPPENED_BREAK_FREE:
    case HAPPENED_DODGE:
    case HAPPENED_DRAIN:
    case HAPPENED_OPENING:
    case HAPPENED_TRAINER_EXPERIENCE:
    case HAPPENED_COINS:
    case HAPPENED_GIFT:
    case HAPPENED_LEVEL_UP: return true;
    default: return false;
    }
}

bool beat_is_foes_doing(const Beat *beat) {
    HappeningKind kind = beat->happening.kind;
    return beat->happening.side == PARTY_FOE && kind != HAPPENED_THROW && kind != HAPPENED_JOIN_PARTY &&
           kind != HAPPENED_JOIN_LODGE;
}

static Sentence word_entrance(const Beat *beat, const FightView *view) {
    if (beat->happening.side == PARTY_YOU && !beat->is_watched) {
        return say("%s steps into the light.", beat->name);
    }
    if (fight_kind_is_in_person(view->kind)) {
        return say(view->kind == FIGHT_MONSTER ? "The %s comes out of the dark." : "%s salutes.", beat->name);
    }
    return view->foe.trainer ? say("%s brings out %s.", trainer_of(view, beat->happening.side), beat->name)
                             : say("Something stirs in the dusk: a wild %s!", beat->name);
}

static Sentence word_attack(const Beat *beat) {
    return say("%s.%s%s", beat->attack, beat->text[0] != '\0' ? " " : "", beat->text);
}

static Sentence word_damage(const char *who, const HappeningView *hit) {
    return say("%s%s loses %s%d HP.", hit->advantage ? "A weak spot! " : "", who, hit->guarded ? "only " : "",
               hit->amount);
}

static Sentence word_item(const char *who, const HappeningView *use) {
    return use->item == ITEM_POTION ? say("%s drinks a potion and regains %d HP.", who, use->amount)
                                    : say("%s takes an antidote and is no longer %s.", who, status_label(use->status));
}

// Where a fight in person is told differently. Empty where it is not.
static Sentence word_in_person(const Beat *beat, const char *who) {
    const HappeningView *happening = &beat->happening;
    switch (happening->kind) {
    case HAPPENED_SPECIAL: return say("%s unleashes %s", who, word_attack(beat).text);
    case HAPPENED_DAMAGE:
        return say("%s%s loses %d life.", happening->advantage ? "It finds the opening! " : "", who, happening->amount);
    case HAPPENED_FAINT: return say("%s falls.", who);
    case HAPPENED_TRAINER_EXPERIENCE: return say("You earn %d experience.", happening->amount);
    case HAPPENED_RESCUE:
        return say("You wake at the lodge, with all that you had earned. The hollow will now offer you a ward.");
    default: return say("%s", "");
    }
}

Sentence word_beat(const Beat *beat, const FightView *view) {
    const HappeningView *happening = &beat->happening;
    Sentence subject = subject_of(beat, view);
    const char *who = subject.text;
    int amount = happening->amount;
    Sentence in_person = word_in_person(beat, who);
    if (fight_kind_is_in_person(view->kind) && in_person.text[0] != '\0') {
        return in_person;
    }
    switch (happening->kind) {
    case HAPPENED_ENTER: return word_entrance(beat, view);
    case HAPPENED_ATTACK: return say("%s uses %s", who, word_attack(beat).text);
    case HAPPENED_SPECIAL: return say("%s spends %d HP on %s", who, amount, word_attack(beat).text);
    case HAPPENED_HOLD_BACK: return say("%s holds back with %s", who, word_attack(beat).text);
    case HAPPENED_DEFEND: return say("%s braces itself.", who);
    case HAPPENED_DAMAGE: return word_damage(who, happening);
    case HAPPENED_BLOCK: return say("%s blocks it whole!", who);
    case HAPPENED_MISS: return say("But in its confusion it misses.");
    case HAPPENED_TIRED: return say("%s has too little HP left for its special.", who);
    case HAPPENED_STATUS: return say("It is %s!", status_label(happening->status));
    case HAPPENED_BURN: return say("%s loses %d HP to its burn.", who, amount);
    case HAPPENED_STUCK: return say("%s is paralysed and loses its turn.", who);
    case HAPPENED_RECOVER: return say("%s is no longer %s.", who, status_label(happening->status));
    case HAPPENED_ITEM: return word_item(who, happening);
    case HAPPENED_FAINT: return say("It faints.");
    case HAPPENED_THROW: return say("You throw your %s lantern.", words_at(&lantern_words, (int)happening->lantern));
    case HAPPENED_CATCH: return say("The flame steadies: %s settles inside!", beat->name);
    case HAPPENED_BREAK_FREE: return say("The flame gutters, and %s slips out.", beat->name);
    case HAPPENED_RUN: return say("You shade your lantern and slip away.");
    case HAPPENED_FORFEIT: return word_forfeit(beat, view);
    case HAPPENED_TIME_UP: return say("A hundred rounds have passed, and the fresher side takes it.");
    case HAPPENED_EXPERIENCE: return say("Your party earns %d experience.", amount);
    case HAPPENED_LEVEL_UP: return say("%s reaches level %d!", who, amount);
    case HAPPENED_JOIN_PARTY: return say("%s joins your party.", beat->name);
    case HAPPENED_JOIN_LODGE: return say("Your party is full, so %s goes to the lodge.", beat->name);
    case HAPPENED_RESCUE: return say("You carry your party back to the lodge, where they soon mend.");
    case HAPPENED_COINS: return say("You win %d coins.", amount);
    case HAPPENED_GIFT:
        return say("You win one %s lantern.%s", words_at(&lantern_words, (int)happening->lantern),
                   happening->to_lodge ? " It waits at the lodge." : "");
    case HAPPENED_DODGE: return say("%s slips aside!", who);
    case HAPPENED_RALLY: return say("%s finds a second wind, and regains %d life.", who, amount);
    case HAPPENED_FURY: return say("%s flies into a fury: specials now cost nothing.", who);
    case HAPPENED_DRAIN: return say("%s regains %d life.", who, amount);
    case HAPPENED_OPENING: return say("%s is left wide open.", who);
    case HAPPENED_TRAINER_EXPERIENCE: return say("You earn %d trainer experience.", amount);
    }
    return say("%s", "");
}
