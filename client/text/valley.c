#include "client/text/valley.h"

static Sentence word_errand(ErrandKind errand, const char *name, bool begins_sentence) {
    static const char *const verbs[][2] = {
        [ERRAND_FIND] = {"find", "Find"},
        [ERRAND_TALK] = {"talk to", "Talk to"},
        [ERRAND_BATTLE] = {"battle", "Battle"},
        [ERRAND_FACE] = {"face", "Face"},
    };
    return say("%s %s", verbs[errand][begins_sentence], name);
}

static Sentence first_that_fits(Sentence full, Sentence brief) {
    return text_columns(full.text) <= TASK_COLUMNS ? full : brief;
}

static Sentence word_way_to_rest(const Waypoint *next, const char *bearing) {
    return next->has_errand
               ? say("Rest your party first: the lodge is to the %s.", bearing)
               : first_that_fits(say("Your party is worn out. Go %s to %s, toward a lodge.", bearing, next->name),
                                 say("Go %s to %s, toward a lodge.", bearing, next->name));
}

static Sentence word_way_to_practice(const GuideView *guide, const char *bearing) {
    const Waypoint *next = &guide->next;
    if (next->has_errand) {
        return first_that_fits(say("Battle %s, to the %s, to get ready for %s.", next->name, bearing, guide->person),
                               say("Battle %s, to the %s, for practice.", next->name, bearing));
    }
    const char *partner = guide->first.person ? guide->first.person : guide->person;
    Sentence brief = first_that_fits(say("Go %s to %s, to practise on %s.", bearing, next->name, partner),
                                     say("Go %s to %s.", bearing, next->name));
    return first_that_fits(say("Go %s to %s, to battle %s before %s.", bearing, next->name, partner, guide->person),
                           brief);
}

static Sentence word_preparation(const GuideView *guide, const char *bearing) {
    const char *task = guide->first.kind == PREPARE_CATCH ? "Catch more creatures" : "Win some wild battles";
    if (guide->first.kind == PREPARE_REST) {
        return word_way_to_rest(&guide->next, bearing);
    }
    if (guide->first.kind == PREPARE_BATTLE) {
        return word_way_to_practice(guide, bearing);
    }
    return guide->next.has_errand ? say("%s before you battle %s, to the %s.", task, guide->person, bearing)
                                  : first_that_fits(say("%s here for %s. Then go %s.", task, guide->person, bearing),
                                                    say("%s here. Then go %s.", task, bearing));
}

Sentence word_guide(const GuideView *guide, const char *bearing) {
    const Waypoint *next = &guide->next;
    if (guide->has_first) {
        return word_preparation(guide, bearing);
    }
    if (next->has_errand) {
        Sentence errand = word_errand(next->errand, next->name, true);
        Sentence brief = say("%s, to the %s.", errand.text, bearing);
        return text_equal(next->name, guide->person)
                   ? brief
                   : first_that_fits(say("%s, to the %s, to reach %s.", errand.text, bearing, guide->person), brief);
    }
    if (text_equal(next->name, guide->place)) {
        return first_that_fits(
            say("Go %s to %s, and %s.", bearing, next->name, word_errand(guide->errand, guide->person, false).text),
            say("Go %s to %s.", bearing, next->name));
    }
    return first_that_fits(say("Go %s to %s, toward %s in %s.", bearing, next->name, guide->person, guide->place),
                           say("Go %s to %s, toward %s.", bearing, next->name, guide->place));
}

Sentence word_place(const PlaceView *place, bool is_here) {
    static const char *const kinds[] = {
        [PLACE_COUNTRY] = "Open country",
        [PLACE_SETTLEMENT] = "A settlement with a lodge",
        [PLACE_BUILDING] = "Indoors",
        [PLACE_HOLLOW] = "A hollow",
    };
    Sentence about =
        place->region_name ? say("%s, in %s.", kinds[place->kind], place->region_name) : say("%s.", kinds[place->kind]);
    if (is_here) {
        add_sentence(&about, "You are here.");
    } else if (!place->open) {
        add_sentence(&about, "The way is barred.");
    } else {
        add_sentence(&about, place->visited ? "Visited." : "Not yet visited.");
    }
    return about;
}

Sentence word_habitat(const char *species, const PlaceView *place) {
    const Habitat *habitat = &place->habitat;
    Sentence levels = habitat->lowest_level == habitat->highest_level
                          ? say("level %d", habitat->lowest_level)
                          : say("levels %d to %d", habitat->lowest_level, habitat->highest_level);
    return habitat->percent > 0
               ? say("%s lives in %s: %s, %d%% of meetings.", species, place->name, levels.text, habitat->percent)
               : say("%s is met in %s, by a quest: %s.", species, place->name, levels.text);
}

Sentence word_habitat_count(const char *species, int count) {
    if (count == 0) {
        return say("%s is not found wild: grow one from its kin", species);
    }
    return count == 1 ? say("%s lives in one place", species) : say("%s lives in %d places", species, count);
}

Sentence word_fellow(const Fellow *fellow) {
    return say(fellow->in_company ? "%s (company)" : "%s (friend)", fellow->name);
}
