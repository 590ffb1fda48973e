#include "client/text/valley.h"

#include "common/base/memory.h"

#include <ctype.h>
#include <string.h>

// A thing's name may begin with an article, which has no capital within a sentence.
static Sentence within_sentence(const char *name) {
    static const char *const articles[] = {"A ", "An ", "The "};
    Sentence words = say("%s", name);
    for (int i = 0; i < COUNT_OF(articles); i++) {
        if (strncmp(name, articles[i], strlen(articles[i])) == 0) {
            words.text[0] = (char)tolower(name[0]);
        }
    }
    return words;
}

static Sentence word_errand(ErrandKind errand, const char *name, bool begins_sentence) {
    static const char *const verbs[][2] = {
        [ERRAND_FIND] = {"find", "Find"},
        [ERRAND_TALK] = {"talk to", "Talk to"},
        [ERRAND_BATTLE] = {"battle", "Battle"},
        [ERRAND_FACE] = {"face", "Face"},
    };
    return say("%s %s", verbs[errand][begins_sentence], within_sentence(name).text);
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

// One who is led away from the goal's own map is told why.
static Sentence word_way_to_practice(const GuideView *guide, const char *bearing, bool is_on_goals_map) {
    const Waypoint *next = &guide->next;
    if (next->has_errand) {
        return first_that_fits(say("Battle %s, to the %s, to get ready for %s.", next->name, bearing, guide->person),
                               say("Battle %s, to the %s, for practice.", next->name, bearing));
    }
    const char *partner = guide->first.person ? guide->first.person : guide->person;
    Sentence brief = first_that_fits(say("Go %s to %s, toward %s.", bearing, next->name, partner),
                                     say("Go %s to %s.", bearing, next->name));
    if (is_on_goals_map) {
        return first_that_fits(say("%s looks hard. Go %s, to practise on %s.", guide->person, bearing, partner), brief);
    }
    if (guide->first.place && !text_equal(guide->first.place, next->name)) {
        return first_that_fits(say("Go %s to %s, toward %s in %s.", bearing, next->name, partner, guide->first.place),
                               brief);
    }
    return first_that_fits(
        say("Go %s to %s, to battle %s before %s.", bearing, next->name, partner, guide->person),
        first_that_fits(say("Go %s to %s, to practise on %s.", bearing, next->name, partner), brief));
}

static Sentence word_catching(const GuideView *guide, const char *bearing) {
    int lacking = guide->first.outnumbered_by;
    Sentence brief = say("Catch another creature here. Then go %s.", bearing);
    if (lacking == 0) {
        return first_that_fits(say("Catch another creature here, to help you against %s.", guide->person), brief);
    }
    return first_that_fits(say("%s has %d more %s than you. Catch %s here.", guide->person, lacking,
                               lacking == 1 ? "creature" : "creatures", lacking == 1 ? "one" : "some"),
                           brief);
}

static Sentence word_training(const GuideView *guide, const char *bearing) {
    return guide->next.has_errand
               ? say("Win some wild battles before you battle %s, to the %s.", guide->person, bearing)
               : first_that_fits(say("Win some wild battles here, to get ready for %s.", guide->person),
                                 say("Win some wild battles here. Then go %s.", bearing));
}

Sentence word_guide(const GuideView *guide, const char *bearing, bool is_on_goals_map) {
    const Waypoint *next = &guide->next;
    Sentence person = within_sentence(guide->person);
    if (guide->has_first) {
        switch (guide->first.kind) {
        case PREPARE_REST: return word_way_to_rest(next, bearing);
        case PREPARE_BATTLE: return word_way_to_practice(guide, bearing, is_on_goals_map);
        case PREPARE_CATCH: return word_catching(guide, bearing);
        case PREPARE_TRAIN: return word_training(guide, bearing);
        }
    }
    if (next->has_errand) {
        Sentence errand = word_errand(next->errand, next->name, true);
        Sentence brief = say("%s, to the %s.", errand.text, bearing);
        return text_equal(next->name, guide->person)
                   ? brief
                   : first_that_fits(say("%s, to the %s, to reach %s.", errand.text, bearing, person.text), brief);
    }
    if (text_equal(next->name, guide->place)) {
        return first_that_fits(
            say("Go %s to %s, and %s.", bearing, next->name, word_errand(guide->errand, guide->person, false).text),
            say("Go %s to %s.", bearing, next->name));
    }
    return first_that_fits(say("Go %s to %s, toward %s in %s.", bearing, next->name, person.text, guide->place),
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
