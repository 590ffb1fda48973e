#include "client/text/forecasts.h"

#include "client/text/creatures.h"
#include "client/text/kits.h"

void remarks_add(Remarks *remarks, RemarkTone tone, const char *text) {
    if (text[0] != '\0' && remarks->count < REMARKS_MAX) {
        Remark *remark = &remarks->list[remarks->count++];
        remark->tone = tone;
        text_copy(remark->text, sizeof remark->text, text);
    }
}

Sentence word_damage_range(const ForecastView *forecast, bool is_plain) {
    if (forecast->most <= forecast->least) {
        return say("%d", forecast->least);
    }
    return say(is_plain ? "%d to %d" : "%d-%d", forecast->least, forecast->most);
}

// One fact in two lengths.
typedef struct Wording {
    const char *tag;
    const char *sentence;
} Wording;

static const Wording precedences[] = {
    [PRECEDENCE_UNKNOWN] = {"", ""},
    [PRECEDENCE_FIRST] = {"goes 1st", "Strikes first."},
    [PRECEDENCE_FIRST_UNLESS_DART] = {"foe may go 1st", "Strikes first, unless the foe darts."},
    [PRECEDENCE_TOSS] = {"even speed", "A coin decides who strikes first."},
    [PRECEDENCE_SECOND] = {"goes 2nd", "Strikes second."},
};

static const Wording fellings[] = {
    [FELLS_NOT] = {"", ""},
    [FELLS_MAYBE] = {"might fell it", "Might fell it!"},
    [FELLS_SURELY] = {"would fell it", "Would fell it!"},
    [FELLS_BUT_FOR_STUBBORN] = {"it will hang on", "It is stubborn, and would hang on."},
    [FELLS_LATER] = {"may fell it soon", "A burn or a fuse may then fell it!"},
};

static const char *status_tag(Status status) {
    static const char *const tags[STATUS_COUNT] = {"", "burns", "confuses", "paralyses"};
    return tags[status];
}

static Sentence word_effect_tag(const ForecastView *forecast) {
    Sentence name = word_in_lower_case(effect_text(forecast->effect)->name);
    return forecast->if_read > 0 && forecast->effect != EFFECT_NONE ? say("%s for %d", name.text, forecast->if_read)
                                                                    : name;
}

Remarks word_outlook_tags(const Outlook *outlook, Action action) {
    const ForecastView *forecast = outlook->forecast;
    Remarks tags = {0};
    remarks_add(&tags, REMARK_URGENT, fellings[outlook->felling].tag);
    if (action == ACTION_HOLD_BACK) { // the rest is as for the attack
        remarks_add(&tags, REMARK_URGENT,
                    forecast->bolt_percent > 0 ? say("%d%% to bolt", forecast->bolt_percent).text : "");
        return tags;
    }
    remarks_add(&tags, REMARK_USUAL, precedences[outlook->precedence].tag);
    remarks_add(&tags, REMARK_KIT, word_effect_tag(forecast).text);
    remarks_add(&tags, REMARK_USUAL, forecast->cost > 0 ? say("costs %d HP", forecast->cost).text : "");
    remarks_add(&tags, REMARK_USUAL, status_tag(forecast->status));
    return tags;
}

// Shorter than the effect's rule, and with this turn's number in it.
static Sentence word_effect_now(const Outlook *outlook) {
    static const char *const briefs[EFFECT_COUNT] = {
        [EFFECT_DART] = "Dart: it strikes first at any speed.", [EFFECT_SIP] = "Sip: it regains half of that.",
        [EFFECT_SLIP] = "Slip: it can swap out afterwards.",    [EFFECT_STOKE] = "Stoke: its own glow rises by 1.",
        [EFFECT_SOOT] = "Soot: the foe's glow falls by 1.",     [EFFECT_HEAVE] = "Heave: it always strikes last.",
        [EFFECT_FUSE] = "Fuse: a harder burst in two rounds.",  [EFFECT_AWNING] = "Awning: halves the next hit on you.",
        [EFFECT_SHARE] = "Share: heals a reserve by as much.",  [EFFECT_TETHER] = "Tether: no leaving for two rounds.",
        [EFFECT_SNUFF] = "Snuff: the foe's glow falls to -2.",  [EFFECT_HUSH] = "Hush: no special for two rounds.",
        [EFFECT_FLARE] = "Flare: gains 2 glow, or spends it.",
    };
    const ForecastView *forecast = outlook->forecast;
    switch (forecast->effect) {
    case EFFECT_PRY: return say("Pry: %d if the foe defends.", forecast->if_read);
    case EFFECT_WAYLAY: return say("Waylay: %d on a switch or a potion.", forecast->if_read);
    case EFFECT_RETORT: return say("Retort: %d against a special.", forecast->if_read);
    case EFFECT_NONE: return outlook->attack ? word_effect(outlook->attack) : (Sentence){""}; // a newer server's
    default: return say("%s", briefs[forecast->effect]);
    }
}

static Sentence word_price(const ForecastView *forecast) {
    if (forecast->cost == 0) {
        return (Sentence){""};
    }
    return forecast->status == STATUS_NONE
               ? say("Costs %d HP.", forecast->cost)
               : say("Costs %d HP; leaves it %s.", forecast->cost, status_label(forecast->status));
}

Remarks word_outlook(const Outlook *outlook, Action action, bool is_plain) {
    const ForecastView *forecast = outlook->forecast;
    const AttackView *attack = outlook->attack;
    Remarks advice = {0};
    if (attack && action != ACTION_HOLD_BACK) {
        remarks_add(&advice, REMARK_ELEMENT, say("%s, %s.", attack->name, type_label(attack->type)).text);
    }
    if (!forecast) {
        return advice;
    }
    Sentence damage = word_damage_range(forecast, is_plain);
    if (action == ACTION_HOLD_BACK) {
        remarks_add(&advice, REMARK_USUAL,
                    is_plain ? "An attack that always leaves 1 HP."
                             : say("%s damage; always leaves 1 HP.", damage.text).text);
        remarks_add(&advice, REMARK_URGENT, fellings[outlook->felling].sentence);
        return advice;
    }
    if (!is_plain) { // there the row's label says these
        remarks_add(&advice, REMARK_USUAL, say("%s damage.", damage.text).text);
    }
    remarks_add(&advice, REMARK_KIT, word_effect_now(outlook).text);
    remarks_add(&advice, REMARK_USUAL, word_price(forecast).text);
    remarks_add(&advice, REMARK_URGENT, is_plain ? "" : fellings[outlook->felling].sentence);
    remarks_add(&advice, REMARK_GOOD, forecast->advantage && !is_plain ? TEXT_BEATS_ITS_TYPE : "");
    if (forecast->trait != TRAIT_NONE) {
        remarks_add(&advice, REMARK_KIT, say("%s adds to it now.", trait_text(forecast->trait)->name).text);
    }
    remarks_add(&advice, REMARK_USUAL, precedences[outlook->precedence].sentence);
    return advice;
}

Remarks word_outlook_for_any_foe(const Outlook *outlook) {
    const ForecastView *forecast = outlook->forecast;
    Remarks advice = word_outlook(&(Outlook){.attack = outlook->attack}, ACTION_ATTACK, false);
    remarks_add(&advice, REMARK_USUAL, forecast->cost > 0 ? say("Costs %d HP.", forecast->cost).text : "");
    if (forecast->if_read == 0) { // otherwise it would give one foe's number
        remarks_add(&advice, REMARK_KIT, word_effect_now(outlook).text);
    } else if (forecast->effect != EFFECT_NONE) {
        remarks_add(&advice, REMARK_KIT,
                    say("%s: more if it reads the foe.", effect_text(forecast->effect)->name).text);
    }
    remarks_add(&advice, REMARK_USUAL, "You then choose which foe.");
    return advice;
}

RowWords word_hindrance(const ContenderView *own, Action action) {
    if (action == ACTION_SPECIAL && own->hushed > 0) {
        return (RowWords){{"hushed"}, say("It is hushed, and has no special for %s.", word_rounds(own->hushed).text)};
    }
    if (action == ACTION_SPECIAL) {
        return (RowWords){{"too little HP"}, {"It has too little HP left to pay for its special."}};
    }
    if (action_names_reserve(action) && own->tethered > 0 && own->standing > 1) {
        return (RowWords){{"tethered"},
                          say("It is tethered, and cannot leave for %s.", word_rounds(own->tethered).text)};
    }
    return (RowWords){.label = {""}};
}

Sentence word_provocation(const ContenderView *wild, int bolt_percent) {
    if (bolt_percent > 0) {
        return say("It may then bolt: %d%%.", bolt_percent);
    }
    if (!wild->has_temper || wild->temper == TEMPER_CALM) {
        return (Sentence){""};
    }
    return say(wild->temper == TEMPER_FIERCE ? "It never bolts, but may gain glow." : "It will not bolt this round.");
}

Sentence word_matchup(const ForecastView *forecast, bool is_plain) {
    if (!forecast || forecast->deals == 0) {
        return (Sentence){""};
    }
    return say(is_plain ? "deals %d, takes %d%s" : "deals %-3d takes %-3d %-7s", forecast->deals, forecast->takes,
               forecast->faster ? (is_plain ? ", faster" : "faster") : "");
}
