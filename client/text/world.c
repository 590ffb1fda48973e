#include "client/text/world.h"

#include "client/text/trainers.h"

const char *goal_text(const TrainerView *trainer) {
    return trainer->goal ? trainer->goal : "The valley is lit. There is still the bestiary to fill.";
}

const char *bearing_label(int east, int south) {
    static const char *const labels[3][3] = {
        {"north-west", "north", "north-east"}, {"west", "here", "east"}, {"south-west", "south", "south-east"}};
    return labels[south + 1][east + 1];
}

Sentence word_region(const RegionView *region) {
    if (region->here) {
        return say(region->lit ? "%s: lit; you are here." : "%s: dark; you are here.", region->name);
    }
    return say(region->lit ? "%s: lit." : "%s: dark.", region->name);
}

Sentence word_lantern_gift(const Speech *speech) {
    Sentence gift = say("You get one %s lantern.", lantern_name(speech->lantern));
    add_sentence(&gift, speech->to_lodge ? "Your hands are full, so it waits at the lodge." : "");
    return gift;
}

RowWords word_ware_row(bool is_plain, const Ware *ware) {
    const char *label = lantern_label(ware->lantern);
    const char *advice = lantern_advice(ware->lantern);
    if (is_plain) {
        return (RowWords){say("%s lantern", label), say("%d coins; %s", ware->price, advice)};
    }
    return (RowWords){.label = say("%-7s %3d coins  %s", label, ware->price, advice)};
}

Sentence word_character(const char *name, Role role, bool is_eager) {
    if (is_eager) {
        return say("%s, who wants a fight", name);
    }
    if (role == ROLE_FIND) {
        return say("%s, a find", name);
    }
    return say(role == ROLE_SIGN ? "%s, to look at" : "%s", name);
}
