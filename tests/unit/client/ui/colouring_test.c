#include "common/model/colouring.h"

#include "client/ui/colour.h"
#include "tests/support/specimens.h"

#include <string.h>

// The share of a figure's pixels, outlines aside, that a terminal of that depth shows clearly changed.
static int changed_percent(const Figure *figure, const Colouring *colouring, ColourDepth depth) {
    enum { CLEAR_DISTANCE = 60 * 60 };
    Figure moonlit = figure_recoloured(figure, colouring->colours, figure->colour_count);
    int lit = 0;
    int changed = 0;
    for (int i = 0; i < figure->width * figure->height; i++) {
        Colour usual = figure_pixel(figure, i % figure->width, i / figure->width);
        Colour rare = figure_pixel(&moonlit, i % figure->width, i / figure->width);
        if (usual != TRANSPARENT && colour_brightness(usual) > OUTLINE_BRIGHTNESS_MAX) {
            assert_true(colour_brightness(rare) > OUTLINE_BRIGHTNESS_MAX); // or the ASCII form would lose a part
            lit++;
            changed += colour_distance(colour_of_number(colour_number(usual, depth), depth),
                                       colour_of_number(colour_number(rare, depth), depth)) >= CLEAR_DISTANCE;
        }
    }
    return lit > 0 ? 100 * changed / lit : 0;
}

TEST(a_quarter_of_every_species_is_clearly_changed) {
    int faint = 0;
    for (int i = 0; i < test_content()->species_count; i++) {
        const Species *species = test_content()->species[i];
        for (ColourDepth depth = DEPTH_256; depth <= DEPTH_TRUE; depth++) {
            int percent = changed_percent(species->figure, species->moonlit, depth);
            if (percent < 25) {
                print_error("%d %s changes by only %d%%.\n", species->number, species->name, percent);
                faint++;
            }
        }
    }
    assert_int_equal(faint, 0);
}

TEST(the_rule_for_a_hosts_figure_changes_any_of_ours_too) {
    for (int i = 0; i < test_content()->species_count; i++) {
        const Figure *figure = test_content()->species[i]->figure;
        Colouring colouring = colouring_by_rule(figure);
        assert_in_range(changed_percent(figure, &colouring, DEPTH_TRUE), 15, 100);
    }
}

static Content *load_kilnip(const char *figure, Problem *problem) {
    ContentFile file = text_file("figures/kilnip.txt", figure);
    return content_load((ContentFiles){&file, 1}, problem);
}

TEST(a_dye_takes_only_its_symbols_and_keeps_their_order_of_light) {
    Problem problem;
    Content *content = load_kilnip("colour: A | ffb487\r\ncolour: a | b45f40\r\ncolour: t | 4fb4af\r\n"
                                   " Moonlit:  JADE | a A \r\ngrid:\r\nAat\r\n",
                                   &problem);
    const Colouring *colouring = content_species(content, 1)->moonlit;
    assert_int_equal(colouring->dyes[0], DYE_JADE);
    assert_true(colour_split(colouring->colours[1]).green > 2 * colour_split(colouring->colours[1]).red);
    assert_true(colour_brightness(colouring->colours[0]) > colour_brightness(colouring->colours[1]));
    assert_int_equal(colouring->colours[2], 0x4FB4AF);
    content_free(content);

    content = load_kilnip("colour: o | 000000\ngrid:\noo\n", &problem);
    assert_true(colour_brightness(content_species(content, 1)->moonlit->colours[0]) > OUTLINE_BRIGHTNESS_MAX);
    content_free(content);
}

TEST(a_mistake_in_a_dye_names_its_line) {
    static const char *const cases[][2] = {
        {"moonlit: puce | a\n", "kilnip.txt:2: the dye must be gold, "},
        {"moonlit: jade | aZ\n", "kilnip.txt:2: symbol 2 to be dyed"},
        {"moonlit: jade\n", "kilnip.txt:2: the symbols to be dyed"},
        {"moonlit: jade a\ncolour: b | ffffff\n", "kilnip.txt:3: the colours come before"},
        {"moonlit: jade a\nmoonlit: sky a\nmoonlit: rose a\nmoonlit: gold a\n", "kilnip.txt:5: a figure has at most 3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        Problem problem;
        text_format(text, sizeof text, "colour: a | c8643c\n%sgrid:\na\n", cases[i][0]);
        assert_null(load_kilnip(text, &problem));
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(one_in_256_is_moonlit_and_no_other_draw_changes) {
    Rng wild_rng = rng_from_seed(1);
    Rng tame_rng = wild_rng;
    const Species *species = test_species("kilnip");
    int moonlit = 0;
    for (int i = 0; i < 256 * 400; i++) {
        Creature wild = creature_create_wild(species, 20, &wild_rng);
        Creature tame = creature_create(species, 20, &tame_rng);
        assert_memory_equal(&wild.talent, &tame.talent, sizeof wild.talent);
        assert_true(wild.gender == tame.gender && wild.hp == tame.hp && !tame.is_moonlit);
        moonlit += wild.is_moonlit;
    }
    assert_in_range(moonlit, 340, 460); // three standard deviations
}

RUN_TESTS(cmocka_unit_test(a_quarter_of_every_species_is_clearly_changed),
          cmocka_unit_test(the_rule_for_a_hosts_figure_changes_any_of_ours_too),
          cmocka_unit_test(a_dye_takes_only_its_symbols_and_keeps_their_order_of_light),
          cmocka_unit_test(a_mistake_in_a_dye_names_its_line),
          cmocka_unit_test(one_in_256_is_moonlit_and_no_other_draw_changes))
