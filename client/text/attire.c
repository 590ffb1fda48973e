#include "client/text/attire.h"

static const struct {
    const char *name;
    const char *description;
} finery[FINERY_COUNT] = {
    [FINERY_NONE] = {"", ""},
    [FINERY_ROSE_LANTERN] = {"rose lantern", "Its glass was blown with a pinch of gold, and blushes."},
    [FINERY_JADE_LANTERN] = {"jade lantern", "It burns as green as a marsh light, and leads nobody astray."},
    [FINERY_SKY_LANTERN] = {"sky lantern", "It holds the colour that the sky had before the dusk."},
    [FINERY_VIOLET_LANTERN] = {"violet lantern", "Moths cross whole valleys to see it."},
    [FINERY_SCARLET_LANTERN] = {"scarlet lantern", "It once hung on a harbour wall, and still warns of weather."},
    [FINERY_MOON_LANTERN] = {"moon lantern", "It was left out under thirteen full moons, and kept some."},
    [FINERY_MOSS_CLOAK] = {"moss cloak", "Green fen wool. The rain gives up on it."},
    [FINERY_TEAL_CLOAK] = {"teal cloak", "Sailcloth from the quay, washed soft."},
    [FINERY_SCARLET_CLOAK] = {"scarlet cloak", "Dipped seven times in madder. Nobody will lose you."},
    [FINERY_PLUM_CLOAK] = {"plum cloak", "A thousand whelks each gave a drop for it, and complained."},
    [FINERY_IVORY_CLOAK] = {"ivory cloak", "Fell fleece, for one who never falls in the mud."},
    [FINERY_GOLD_CLOAK] = {"gold cloak", "Woven from wire as fine as hair. It rings a little as you walk."},
    [FINERY_STARRY_CLOAK] = {"starry cloak", "Every star is stitched in its right place, by the observatory's chart."},
    [FINERY_FAIR_STAGE] = {"lantern fair stage", "Striped booths, and strings of lamps overhead."},
    [FINERY_ORCHARD_STAGE] = {"orchard stage", "Old trees in blossom, and petals on the wind."},
    [FINERY_ICE_STAGE] = {"frozen mere stage", "Blue ice under white peaks, with snow coming down."},
    [FINERY_HARVEST_STAGE] = {"harvest moon stage", "A vast gold moon, low over the barley."},
    [FINERY_AURORA_STAGE] = {"aurora stage", "The whole sky hung with green fire, above the pines."},
};

const char *finery_name(Finery item) {
    return finery[item].name;
}

const char *finery_description(Finery item) {
    return finery[item].description;
}

const char *finery_kind_advice(FineryKind kind) {
    static const char *const advice[FINERY_KIND_COUNT] = {
        [KIND_LANTERN] = "It lights you on the map and your profile, and is what you throw.",
        [KIND_CLOAK] = "You wear it on the map, on your profile and in duels.",
        [KIND_STAGE] = "You battle trainers and players on it, and stand on it in your profile.",
    };
    return advice[kind];
}

Sentence word_titled(const char *name, const char *title) {
    return title && title[0] != '\0' ? say("%s the %s", name, title) : say("%s", name);
}

Sentence word_attire(const char *name, const AttireView *attire) {
    const char *cloak = finery_name(attire->cloak);
    const char *lantern = finery_name(attire->lantern);
    const char *stage = finery_name(attire->stage);
    Sentence told = {""};
    if (attire->title) {
        told = name ? say("%s bears the title %s.", name, attire->title) : say("You bear the title %s.", attire->title);
    }
    if (attire->cloak != FINERY_NONE) {
        add_sentence(&told, (name ? say("%s wears the %s.", name, cloak) : say("You wear the %s.", cloak)).text);
    }
    if (attire->lantern != FINERY_NONE) {
        add_sentence(&told, (name ? say("%s carries the %s.", name, lantern) : say("You carry the %s.", lantern)).text);
    }
    if (attire->stage != FINERY_NONE) {
        add_sentence(&told,
                     (name ? say("%s battles on the %s.", name, stage) : say("You battle on the %s.", stage)).text);
    }
    return told;
}

Sentence word_deed_news(const DeedView *deed) {
    return say("Deed done! %s You may wear the title %s.", deed->task, deed->title);
}

Sentence word_many_deeds(int count, bool is_plain) {
    return say(is_plain ? "You have done %d more deeds. Type deeds to wear a title."
                        : "You have done %d more deeds, and each has a title to wear.",
               count);
}

Sentence word_deed_state(const DeedView *deed, bool is_worn) {
    if (is_worn) {
        return say("done, and worn. %s", deed->task);
    }
    return say(deed->done ? "done. %s" : "to do. %s", deed->task);
}

Sentence word_finery_state(const FineryView *item, bool is_worn) {
    if (item->owned) {
        return say(is_worn ? TEXT_WORN : TEXT_OWNED_FINERY);
    }
    return say(TEXT_PURSE, item->price);
}

ConfirmWords confirm_purchase(const FineryView *item) {
    return (ConfirmWords){say("Buy the %s for %d?", finery_name(item->item), item->price), "Yes, buy it"};
}
