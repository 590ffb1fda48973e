#include "client/text/kits.h"

#include "client/text/creatures.h"

#include <ctype.h>
#include <stdlib.h>

Marks marks_of(const ContenderView *contender) {
    return (Marks){
        .glow = contender->glow,
        .hushed = contender->hushed,
        .tethered = contender->tethered,
        .fuse = contender->fuse,
        .fuse_damage = contender->fuse_damage,
        .awning = contender->awning,
        .ready_trait = contender->trait_ready ? contender->trait : TRAIT_NONE,
        .has_temper = contender->has_temper,
        .temper = contender->temper,
    };
}

Sentence word_rounds(int rounds) {
    return rounds == 1 ? say("one more round") : say("%d more rounds", rounds);
}

Sentence word_in_lower_case(const char *name) {
    Sentence word = say("%s", name);
    word.text[0] = (char)tolower((unsigned char)word.text[0]);
    return word;
}

static Sentence word_rule(const KitText *rule) {
    return say("%s: %s", rule->name, rule->description);
}

static MarkWords word_glow(int glow) {
    Sentence tag = say("glow %+d", glow);
    return (MarkWords){tag, tag,
                       say(glow > 0 ? "Its glow adds %d%% to its damage." : "Its low glow takes %d%% off its damage.",
                           abs(glow) * GLOW_STEP_PERCENT)};
}

static MarkWords word_fuse(int rounds, int damage) {
    if (rounds <= 1) {
        return (MarkWords){say("fuse %d now", damage), say("a fuse of %d bursts this round", damage),
                           say("A fuse bursts for %d as this round ends, unless it defends.", damage)};
    }
    return (MarkWords){say("fuse %d in %d", damage, rounds), say("a fuse of %d bursts in %d rounds", damage, rounds),
                       say("A fuse bursts on its side for %d in %d rounds.", damage, rounds)};
}

static MarkWords word_hush(int rounds) {
    return (MarkWords){say("hushed %d", rounds), say("hushed for %s", word_rounds(rounds).text),
                       say("It has no special for %s.", word_rounds(rounds).text)};
}

static MarkWords word_tether(int rounds) {
    return (MarkWords){say("tethered %d", rounds), say("tethered for %s", word_rounds(rounds).text),
                       say("It cannot leave for %s.", word_rounds(rounds).text)};
}

static MarkWords word_ready_trait(Trait trait) {
    Sentence name = word_in_lower_case(trait_text(trait)->name);
    return (MarkWords){name, say("its %s trait is ready", name.text), say("Its %s trait is ready.", name.text)};
}

// The rule of a temper is told with the kit.
static MarkWords word_wild_temper(Temper temper) {
    Sentence name = word_in_lower_case(temper_text(temper)->name);
    return (MarkWords){.tag = name, .phrase = name};
}

MarkWords word_mark(const Marks *marks, MarkKind mark) {
    static const MarkWords none;
    static const MarkWords awning = {{"awning"}, {"under an awning"}, {"An awning will halve the next hit on it."}};
    switch (mark) {
    case MARK_GLOW: return marks->glow != 0 ? word_glow(marks->glow) : none;
    case MARK_FUSE: return marks->fuse_damage > 0 ? word_fuse(marks->fuse, marks->fuse_damage) : none;
    case MARK_HUSH: return marks->hushed > 0 ? word_hush(marks->hushed) : none;
    case MARK_TETHER: return marks->tethered > 0 ? word_tether(marks->tethered) : none;
    case MARK_AWNING: return marks->awning ? awning : none;
    case MARK_TRAIT: return marks->ready_trait != TRAIT_NONE ? word_ready_trait(marks->ready_trait) : none;
    case MARK_TEMPER: return marks->has_temper ? word_wild_temper(marks->temper) : none;
    case MARK_COUNT: break;
    }
    return none;
}

Sentence word_marks(const char *name, const Marks *marks) {
    Sentence meanings = {""};
    for (MarkKind mark = 0; mark < MARK_COUNT; mark++) {
        add_sentence(&meanings, word_mark(marks, mark).meaning.text);
    }
    return meanings.text[0] != '\0' ? say("%s: %s", name, meanings.text) : meanings;
}

// The rule is the server's. An effect that a newer server has added has a rule, but no name here.
Sentence word_effect(const AttackView *attack) {
    const char *rule = attack->effect_description ? attack->effect_description : "";
    return attack->effect == EFFECT_NONE ? say("%s", rule) : say("%s: %s", effect_text(attack->effect)->name, rule);
}

Sentence word_trait(const SpeciesView *species) {
    return species->has_trait ? say("%s: %s", species->trait.name, species->trait.description) : (Sentence){""};
}

Sentence word_temper(Temper temper) {
    return word_rule(temper_text(temper));
}

Sentence word_attack_rule(const SpeciesView *species, bool is_special) {
    const AttackView *attack = is_special ? &species->special : &species->normal;
    Sentence rule = say(is_special ? "Special: %s, %s %d." : "Attack: %s, %s %d.", attack->name,
                        type_label(attack->type), attack->power);
    if (is_special && species->inflicts != STATUS_NONE) {
        add_sentence(&rule, say("Leaves the foe %s.", status_label(species->inflicts)).text);
    }
    add_sentence(&rule, word_effect(attack).text);
    return rule;
}

Sentence word_kit_title(const char *trainer, Side side, const char *name, int level) {
    if (trainer) {
        return say("%s's %s, level %d", trainer, name, level);
    }
    return say(side == SIDE_FOE ? "The wild %s, level %d" : "%s, level %d", name, level);
}

Sentence word_reserve_title(const TeammateView *mate) {
    return say(mate->hp > 0 ? "In reserve, %s, level %d" : "Fainted, %s, level %d", mate->name, mate->level);
}

static KitRule compare_rule(Sentence before, Sentence after) {
    return (KitRule){after, after.text[0] != '\0' && !text_equal(before.text, after.text)};
}

void word_grown_kit(const SpeciesView *from, const SpeciesView *into, KitRule rules[static KIT_RULE_COUNT]) {
    rules[0] = compare_rule(word_effect(&from->normal), word_effect(&into->normal));
    rules[1] = compare_rule(word_effect(&from->special), word_effect(&into->special));
    rules[2] = compare_rule(word_trait(from), word_trait(into));
}
