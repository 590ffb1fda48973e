#include "common/model/kit.h"

DEFINE_WORDS(effect_words, "none", "dart", "pry", "waylay", "retort", "sip", "slip", "stoke", "soot", "heave", "fuse",
             "awning", "share", "tether", "snuff", "hush", "flare");
DEFINE_WORDS(trait_words, "none", "eager", "padded", "banked", "bristle", "coiled", "stubborn", "last_light",
             "heirloom", "thrifty", "grudge");
DEFINE_WORDS(temper_words, "calm", "placid", "wary", "skittish", "fierce");

const KitText *effect_text(Effect effect) {
    static const KitText texts[EFFECT_COUNT] = {
        [EFFECT_NONE] = {"", ""},
        [EFFECT_DART] = {"Dart", "Strikes first, whatever the speeds."},
        [EFFECT_PRY] = {"Pry", "Does half as much again to a defender, and is not halved."},
        [EFFECT_WAYLAY] = {"Waylay", "Does double to a foe who switches in or drinks a potion."},
        [EFFECT_RETORT] = {"Retort", "Does three quarters more if the foe chose its special."},
        [EFFECT_SIP] = {"Sip", "Regains half of the damage that it does."},
        [EFFECT_SLIP] = {"Slip", "After it hits, may swap with a reserve at the round's end."},
        [EFFECT_STOKE] = {"Stoke", "Raises its own glow by 1."},
        [EFFECT_SOOT] = {"Soot", "Lowers the foe's glow by 1."},
        [EFFECT_HEAVE] = {"Heave", "Hits very hard, but always strikes last."},
        [EFFECT_FUSE] = {"Fuse", "Bursts two rounds later on whoever is out, unless it defends."},
        [EFFECT_AWNING] = {"Awning", "Halves the next attack on its side, and on its partner too."},
        [EFFECT_SHARE] = {"Share", "Heals its partner or the most hurt reserve by its damage."},
        [EFFECT_TETHER] = {"Tether", "The foe cannot leave for two rounds."},
        [EFFECT_SNUFF] = {"Snuff", "Drops the foe's glow to -2."},
        [EFFECT_HUSH] = {"Hush", "The foe has no special for two rounds."},
        [EFFECT_FLARE] = {"Flare", "Gains 2 glow, or spends its glow for a quarter more a step."},
    };
    return &texts[effect];
}

const KitText *trait_text(Trait trait) {
    static const KitText texts[TRAIT_COUNT] = {
        [TRAIT_NONE] = {"", ""},
        [TRAIT_EAGER] = {"Eager", "Its first attack after coming out does half as much again."},
        [TRAIT_PADDED] = {"Padded", "Takes half damage in the round in which it switches in."},
        [TRAIT_BANKED] = {"Banked", "Regains a fifth of its HP when it leaves, twice a battle."},
        [TRAIT_BRISTLE] = {"Bristle", "Whoever attacks it while it defends loses an eighth of their HP."},
        [TRAIT_COILED] = {"Coiled", "Does three quarters more in the round after it defends."},
        [TRAIT_STUBBORN] = {"Stubborn", "Survives one felling blow a battle, with 1 HP."},
        [TRAIT_LAST_LIGHT] = {"Last light", "Does half as much again at a third of its HP or less."},
        [TRAIT_HEIRLOOM] = {"Heirloom", "Leaves its glow to the next one out, and 1 more if it faints."},
        [TRAIT_THRIFTY] = {"Thrifty", "Its special costs half as much."},
        [TRAIT_GRUDGE] = {"Grudge", "Gains 1 glow whenever a special hits it."},
    };
    return &texts[trait];
}

const KitText *temper_text(Temper temper) {
    static const KitText texts[TEMPER_COUNT] = {
        [TEMPER_CALM] = {"Calm", "Never bolts."},
        [TEMPER_PLACID] = {"Placid", "Seldom bolts when you hold back or a lantern fails."},
        [TEMPER_WARY] = {"Wary", "May bolt when you hold back or a lantern fails."},
        [TEMPER_SKITTISH] = {"Skittish", "Often bolts when you hold back or a lantern fails."},
        [TEMPER_FIERCE] = {"Fierce", "Never bolts, but gains glow if you hold back or a lantern fails."},
    };
    return &texts[temper];
}
