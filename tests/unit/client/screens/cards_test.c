// Every species' kit can be read in full at 80x24: in the bestiary, on a creature's card, and as it grows.
#include "client/model/trainers/collection.h"
#include "client/model/trainers/growth.h"
#include "tests/unit/client/screens/battle_rig.h"

#include <string.h>

// A rule may be wrapped, so this looks for how it ends.
static void expect_rule(const char *text, const KitText *rule) {
    if (rule->name[0] != '\0') {
        assert_contains(text, say("%s:", rule->name).text);
        assert_contains(text, strrchr(rule->description, ' '));
    }
}

static void expect_kit(const Species *species) {
    const char *text = screen();
    expect_rule(text, effect_text(species->normal.effect));
    expect_rule(text, effect_text(species->special.effect));
    expect_rule(text, trait_text(species->trait));
    assert_lacks(text, "…");
}

TEST(the_bestiary_gives_each_kit_and_temper) {
    static SpeciesSummary all[SPECIES_NUMBER_MAX];
    const Content *content = test_content();
    for (int i = 0; i < content->species_count; i++) {
        all[i] = (SpeciesSummary){.number = content->species[i]->number, .name = content->species[i]->name};
    }
    press('b');
    ANSWER(bestiary_list, {all, content->species_count});
    press(PRESS_TAB);
    for (int i = 0; i < content->species_count; i++) {
        answer_species();
        expect_kit(content->species[i]);
        expect_rule(screen(), temper_text(content->species[i]->temper));
        press(PRESS_DOWN);
    }
}

TEST(a_creatures_card_turns_over_to_its_kit) {
    for (int i = 0; i < test_content()->species_count; i++) {
        const Species *species = test_content()->species[i];
        press('c');
        client_browser(client)->is_stale = true;
        ANSWER(collection_list,
               {1, &(CreatureView){.id = 1, .species = species->number, .name = "Dot", .level = 5}, 1});
        answer_species();
        assert_contains(screen(), trait_text(species->trait)->name);
        press(PRESS_TAB);
        expect_kit(species);
        press(PRESS_ESCAPE);
        screen();
    }
}

TEST(an_offer_of_growth_marks_only_what_is_new) {
    for (int i = 0; i < test_content()->species_count; i++) {
        const Species *from = test_content()->species[i];
        const Species *into = from->growth.into;
        if (into) {
            growth_offer(client,
                         &(CreatureView){.id = 1, .name = "Dot", .species = from->number, .grows_into = into->number});
            client_advance(client);
            answer_species();
            expect_kit(into);
            assert_int_equal(strstr(screen(), say("New! %s:", trait_text(into->trait)->name).text) != NULL,
                             into->trait != from->trait && into->trait != TRAIT_NONE);
        }
    }
}

RUN_TESTS(IN_GAME(the_bestiary_gives_each_kit_and_temper), IN_GAME(a_creatures_card_turns_over_to_its_kit),
          IN_GAME(an_offer_of_growth_marks_only_what_is_new))
