#include "client/text/in_person.h"

#include "client/text/group.h"
#include "common/base/text.h"

static Sentence word_suffering(int least, int most, bool is_group) {
    const char *who = is_group ? "team loses" : "you lose";
    if (most == 0) {
        return say("%s nothing", who);
    }
    return least == most ? say("%s %d", who, most) : say("%s %d to %d", who, least, most);
}

BriefWords word_in_brief(const ActionForecast *forecast) {
    const ForecastView *first = &forecast->first;
    BriefWords words = {say("%d damage", first->least),
                        word_suffering(forecast->least_suffered, forecast->most_suffered, forecast->is_group)};
    if (forecast->action == ACTION_HELP) {
        words.gain = say("for %d life", first->cost);
    } else if (forecast->action == ACTION_PARRY) {
        words.gain = forecast->count > 1 ? say("stops one") : say("stops %d", first->stops);
    } else if (forecast->is_duel && forecast->action == ACTION_SPECIAL) {
        words.risk = say("%d if they brace", first->if_braced);
    } else if (forecast->is_duel) {
        words.risk = first->fells ? say("a felling blow") : say("lose %d if they press", first->if_pressed);
    }
    return words;
}

static Sentence word_rider(const ForecastView *forecast, bool is_group) {
    if (is_group && forecast->rider == RIDER_DRAW) {
        return say("Its next blows come at you, weakened.");
    }
    if (is_group && forecast->rider == RIDER_MEND) {
        return say("The most hurt regains %d life.", forecast->heals);
    }
    switch (forecast->rider) {
    case RIDER_SPLASH: return say("It also does %d to each other one.", forecast->splash);
    case RIDER_DRAW: return say("It weakens that monster's next blow.");
    case RIDER_DELAY: return say("It puts that monster's blow off a round.");
    default: return forecast->heals > 0 ? say("You regain %d life.", forecast->heals) : (Sentence){""};
    }
}

Sentence word_action_in_full(const ActionForecast *forecast, const char *special) {
    const ForecastView *first = &forecast->first;
    if (forecast->action == ACTION_PARRY && forecast->is_group) {
        return say(TEXT_PARRY_IN_A_GROUP, first->cost);
    }
    if (forecast->action == ACTION_PARRY) {
        return say("Stops one blow that is due now, for %d energy. Not twice running.", first->cost);
    }
    if (forecast->action == ACTION_ATTACK) {
        return first->restores > 0 ? say("Does %d damage, and restores %d energy.", first->least, first->restores)
                                   : say("Does %d damage. Your energy is already full.", first->least);
    }
    Sentence told = say("%s: %d damage for %d energy.", special, first->least, first->cost);
    add_sentence(&told, word_rider(first, forecast->is_group).text);
    return told;
}

RowWords word_aim_row(bool is_plain, const ThreatView *target, Action action, const ForecastView *forecast) {
    Sentence outcome = forecast->fells ? say("fells it") : say("%d life left", target->hp - forecast->least);
    if (action == ACTION_PARRY) {
        outcome = say("stops %d", forecast->stops);
    }
    add_to_list(&outcome, forecast->rider == RIDER_SPLASH ? say("%d to the rest", forecast->splash).text : "");
    add_to_list(&outcome, forecast->rider == RIDER_DELAY ? "delays it" : "");
    add_to_list(&outcome,
                forecast->rider == RIDER_DRAW ? (target->blows > 0 ? "draws it to you" : "weakens its blow") : "");
    int suffered = forecast->suffers + forecast->allies_suffer;
    add_to_list(&outcome, word_suffering(suffered, suffered, target->blows > 0).text);
    return (RowWords){is_plain ? say("%s", target->name) : say("%s: %s", target->name, outcome.text), outcome};
}

RowWords word_stance_row(bool is_plain, Stance stance, const ForecastView *forecast) {
    RowWords words = {say("No stance"), say("takes whatever comes")};
    if (stance == STANCE_PRESS) {
        words = (RowWords){say("Press"), say("if they attack, they lose %d", forecast->answers)};
    } else if (stance == STANCE_BRACE) {
        words = (RowWords){say("Brace"), forecast->stops > 0
                                             ? say("if they use their special, it does %d less", forecast->stops)
                                             : say("no use now, as they cannot pay for a special")};
    }
    return is_plain ? words : (RowWords){say("%s: %s", words.label.text, words.advice.text), words.advice};
}

Sentence word_held_stance(Stance stance) {
    switch (stance) {
    case STANCE_BRACE: return say("In secret, you are braced.");
    case STANCE_PRESS: return say("In secret, you mean to press.");
    default: return (Sentence){""};
    }
}

static Sentence word_round(int round) {
    if (round <= 1) {
        return say(round == 0 ? "this round" : "next round");
    }
    return say("in %d rounds", round);
}

Sentence word_threat(const ThreatView *threat, const char *own_name) {
    Sentence told = {""};
    Sentence later = {""};
    if (threat->rounds_count > 0) {
        told = say("%s will strike %s%s for %d %s.", threat->name,
                   text_equal(threat->target, own_name) ? "you" : threat->target,
                   threat->blows > 0 ? say(" %d times", threat->blows).text : "", threat->damage,
                   word_round(threat->rounds[0]).text);
    }
    for (int i = 1; i < threat->rounds_count; i++) {
        add_to_list(&later, word_round(threat->rounds[i]).text);
    }
    if (threat->rounds_count > 1) {
        bool is_unbroken = threat->rounds[0] + threat->rounds_count == FORESIGHT_ROUNDS;
        add_sentence(&told,
                     say("Then for %d %s.", threat->later_damage, is_unbroken ? "every round" : later.text).text);
    }
    add_sentence(&told, threat->leads ? "The others flee if it falls." : "");
    add_sentence(&told, threat->quickens == SPUR_ALONE ? "It quickens if it is left alone." : "");
    add_sentence(&told,
                 threat->quickens == SPUR_WOUNDED ? say("It quickens at %d life.", threat->quickens_at).text : "");
    return told;
}

Sentence word_threat_note(const ThreatView *threat) {
    Sentence note = say("%s", threat->leads ? "leads" : "");
    add_to_list(&note, threat->quickens == SPUR_ALONE ? "faster alone" : "");
    add_to_list(&note, threat->quickens == SPUR_WOUNDED ? say("faster at %d", threat->quickens_at).text : "");
    if (threat->rounds_count > 0 && threat->rounds[0] >= FORESIGHT_ROUNDS) {
        add_to_list(&note, say("%d at +%d", threat->damage, threat->rounds[0]).text);
    }
    return note;
}

static Sentence word_stance_shown(const char *who, const HappeningView *shown) {
    switch (shown->stance) {
    case STANCE_BRACE: return say(shown->advantage ? "%s was braced for it!" : "%s had braced for a special.", who);
    case STANCE_PRESS:
        return say(shown->advantage ? "%s was waiting for that, and presses in!" : "%s had meant to press an attack.",
                   who);
    default: return (Sentence){""};
    }
}

Sentence word_happening_in_person(const char *who, const HappeningView *happening) {
    switch (happening->kind) {
    case HAPPENED_STANCE: return word_stance_shown(who, happening);
    case HAPPENED_PARRY: return say(happening->place > 0 ? "%s parries one!" : "%s parries it!", who);
    case HAPPENED_DELAY: return say("%s reels, and its blow comes a round later.", who);
    case HAPPENED_DRAW:
        return say(happening->other_place > 0 ? "%s is goaded into turning, and its next blows will be wild."
                                              : "%s is goaded, and its next blow will be wild.",
                   who);
    case HAPPENED_QUICKEN: return say("%s rears up, and its pace quickens!", who);
    case HAPPENED_FLEE: return say("%s flees into the dark.", who);
    case HAPPENED_SHARE_LIFE: return say("%s kneels, and gives up %d life.", who, happening->amount);
    case HAPPENED_HELP_UP: return say("%s is up again, with %d!", who, happening->amount);
    case HAPPENED_RETREAT:
        return say("You come round at the hollow's door. Go back, and you can choose a ward, which softens the blows.");
    default: return (Sentence){""};
    }
}
