#include "client/text/world.h"

#include "client/text/trainers.h"

#include <stdlib.h>

const char *goal_text(const TrainerView *trainer) {
    return trainer->goal ? trainer->goal : "The valley is lit. Go and hear what people say now, and fill the bestiary.";
}

const char *bearing_between(Point from, Point to) {
    static const char *const labels[3][3] = {
        {"north-west", "north", "north-east"}, {"west", "here", "east"}, {"south-west", "south", "south-east"}};
    int east = to.x - from.x;
    int south = to.y - from.y;
    int column = 2 * abs(east) > abs(south) ? (east > 0) - (east < 0) : 0;
    int row = 2 * abs(south) > abs(east) ? (south > 0) - (south < 0) : 0;
    return labels[row + 1][column + 1];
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

const char *danger_label(Danger danger) {
    return words_at(&danger_words, (int)danger);
}

Sentence word_offer_advice(const OfferTerms *terms, const char *home) {
    static const char *const dangers[] = {
        [DANGER_EASY] = "It looks easy.",
        [DANGER_FAIR] = "It looks a fair fight.",
        [DANGER_HARD] = "It looks hard.",
        [DANGER_DIRE] = "It looks dire: expect to lose.",
    };
    static const char *const kinds[FIGHT_KIND_COUNT] = {
        [FIGHT_TRAINER] = "Your party fights at full HP, and comes out as it went in.",
        [FIGHT_WILD] = "Your party fights as it is. Only a catch counts as a win.",
        [FIGHT_DUEL] = "You fight in person, without your creatures.",
        [FIGHT_MONSTER] = "You fight monsters in person, without your creatures.",
    };
    Sentence advice = say("%s", terms->has_danger ? dangers[terms->danger] : "");
    bool is_outmatched =
        terms->has_danger && terms->danger >= DANGER_HARD && terms->has_kind && terms->kind == FIGHT_TRAINER;
    add_sentence(&advice, is_outmatched ? "Catch more creatures, or beat easier trainers first." : "");
    bool needs_care = terms->has_danger && terms->danger == DANGER_HARD && terms->has_kind &&
                      terms->kind == FIGHT_MONSTER && !terms->stand_ins;
    add_sentence(&advice, needs_care ? "Parry the heavy blows, for Auto will not." : "");
    add_sentence(&advice, home[0] != '\0' ? say("This foe belongs later in your story, in %s.", home).text : "");
    if (terms->warded) {
        add_sentence(&advice, "A ward is a charm for one who has lost: softer blows, but half the experience.");
        return advice;
    }
    add_sentence(&advice, terms->has_kind && kinds[terms->kind] ? kinds[terms->kind] : "");
    add_sentence(&advice, terms->stand_ins ? "It is meant for a company." : "");
    return advice;
}

RowWords word_ware_row(bool is_plain, const Ware *ware) {
    const char *label = lantern_label(ware->lantern);
    const char *advice = lantern_advice(ware->lantern);
    if (is_plain) {
        return (RowWords){say("%s lantern", label), say("%d coins; %s", ware->price, advice)};
    }
    return (RowWords){.label = say("%-7s %3d coins  %s", label, ware->price, advice)};
}

Sentence word_character(const char *name, const Person *person, bool is_eager) {
    Role role = person->role;
    if (is_eager) {
        return say(role == ROLE_RIVAL ? "%s, your rival, who wants a fight" : "%s, who wants a fight", name);
    }
    if (person->outfit == OUTFIT_SELLER) {
        return say("%s, who keeps a shop", name);
    }
    if (role == ROLE_FIND) {
        return say("%s, a find", name);
    }
    return say(role == ROLE_SIGN ? "%s, to look at" : "%s", name);
}
