#include "client/text/kit_happenings.h"

static Sentence word_effect_acting(const char *who, const HappeningView *happening) {
    switch (happening->effect) {
    case EFFECT_DART: return say("%s darts in first!", who);
    case EFFECT_HEAVE: return say("A heave is slow, and comes last.");
    case EFFECT_PRY: return say("It pries the guard open!");
    case EFFECT_WAYLAY: return say("It waylays its foe off guard!");
    case EFFECT_RETORT: return say("Its retort punishes the special!");
    case EFFECT_FLARE: return say("Its glow flares into the blow!");
    case EFFECT_SLIP: return say("%s slips away.", who);
    case EFFECT_FUSE: return say("A fuse is lit: %d damage in two rounds!", happening->amount);
    case EFFECT_AWNING: return say("%s raises an awning against the next hit.", who);
    case EFFECT_TETHER: return say("It is tethered, and cannot leave!");
    case EFFECT_HUSH: return say("It is hushed, and loses its special!");
    default: return say("%s takes effect.", effect_text(happening->effect)->name);
    }
}

static Sentence word_effect_ending(const char *who, const HappeningView *happening) {
    switch (happening->effect) {
    case EFFECT_AWNING: return say("The awning takes half, and tears.");
    case EFFECT_FUSE: return happening->hp > 0 ? say("%s smothers the fuse.", who) : say("The fuse fizzles out.");
    case EFFECT_TETHER: return say("%s shakes off its tether.", who);
    case EFFECT_HUSH: return say("%s is no longer hushed.", who);
    default: return say("%s wears off.", effect_text(happening->effect)->name);
    }
}

static Sentence word_trait_acting(const char *who, Trait trait) {
    switch (trait) {
    case TRAIT_EAGER: return say("It is eager, and hits harder!");
    case TRAIT_COILED: return say("It was coiled, and springs!");
    case TRAIT_LAST_LIGHT: return say("Its last light blazes!");
    case TRAIT_PADDED: return say("%s is padded, and takes half.", who);
    case TRAIT_STUBBORN: return say("But it is stubborn, and hangs on!");
    default: return say("%s shows its trait: %s.", who, trait_text(trait)->name);
    }
}

static Sentence word_glow_changing(const char *who, const HappeningView *happening, const FightView *view) {
    int glow = happening->glow;
    switch (happening->effect) {
    case EFFECT_STOKE:
        return glow != 0 ? say("%s stokes its glow to %+d.", who, glow) : say("%s stokes its glow back.", who);
    case EFFECT_SOOT: return glow != 0 ? say("Soot dims its glow to %+d.", glow) : say("Soot puts out its glow.");
    case EFFECT_SNUFF: return say("Its glow is snuffed to %+d.", glow);
    case EFFECT_FLARE:
        return glow != 0 ? say("%s flares up to %+d glow.", who, glow) : say("%s's glow settles to 0.", who);
    default: break;
    }
    if (happening->trait == TRAIT_HEIRLOOM) {
        return say("It inherits an heirloom: %+d glow.", glow);
    }
    if (happening->trait == TRAIT_GRUDGE) {
        return say("%s bears a grudge, and its glow rises to %+d.", who, glow);
    }
    bool is_provoked = happening->side == SIDE_FOE && view->foe.has_temper && view->foe.temper == TEMPER_FIERCE;
    return say(is_provoked ? "%s is fierce, and its glow rises to %+d!" : "%s now has %+d glow.", who, glow);
}

static Sentence word_healing(const char *who, const HappeningView *happening) {
    if (happening->effect == EFFECT_SIP) {
        return say("%s sips back %d HP.", who, happening->amount);
    }
    if (happening->effect == EFFECT_SHARE) {
        return say(happening->reserve ? "%s, in reserve, gets a share: %d HP." : "%s gets a share: %d HP.", who,
                   happening->amount);
    }
    return say(happening->trait == TRAIT_BANKED ? "%s is banked, and regains %d HP as it leaves." : "%s regains %d HP.",
               who, happening->amount);
}

static Sentence word_harm(const char *who, const HappeningView *happening) {
    if (happening->effect == EFFECT_FUSE) {
        return say("The fuse bursts! %s loses %d HP.", who, happening->amount);
    }
    return say(happening->trait == TRAIT_BRISTLE ? "Bristles! %s is pricked for %d HP." : "%s loses %d HP.", who,
               happening->amount);
}

Sentence word_kit_happening(const char *who, const HappeningView *happening, const FightView *view) {
    // Within an attack's paragraph both have been named in full, so the name alone will do.
    bool follows_attack = happening->effect == EFFECT_AWNING || happening->effect == EFFECT_SIP ||
                          happening->effect == EFFECT_STOKE || happening->effect == EFFECT_FLARE ||
                          happening->trait == TRAIT_GRUDGE || happening->trait == TRAIT_BRISTLE;
    who = follows_attack ? happening->name : who;
    switch (happening->kind) {
    case HAPPENED_EFFECT: return word_effect_acting(who, happening);
    case HAPPENED_EFFECT_END: return word_effect_ending(who, happening);
    case HAPPENED_TRAIT: return word_trait_acting(who, happening->trait);
    case HAPPENED_GLOW: return word_glow_changing(who, happening, view);
    case HAPPENED_HEAL: return word_healing(who, happening);
    default: return word_harm(who, happening);
    }
}
