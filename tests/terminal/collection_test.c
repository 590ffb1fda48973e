// The collection, the bestiary and growing, at a real client.
#include "tests/terminal/rig/moves.h"

#include "tests/harness/play.h"

#include <signal.h>
#include <string.h>

static void give(const TestServer *server, const char *key, int level) {
    admin(server, "give Ana creature %d %d", test_species(key)->number, level);
}

// Ana has an Ewerling, a Kilnip, a Thatchet and a Quernback in her party, and a Sodkin at the lodge.
static Window *open_collection(const TestServer *server) {
    Window *window = arrive(server, "Ana");
    give(server, "kilnip", 9);
    give(server, "thatchet", 2);
    give(server, "quernback", 30);
    give(server, "sodkin", 3);
    type(window, "c");
    see(window, "5 of 5");
    return window;
}

static void rename_to(Window *window, const char *listed_as, const char *name) {
    click(window, spot_of(window, listed_as));
    type(window, ENTER "r");
    type(window, name);
    type(window, ENTER);
}

SERVER_TEST(a_click_shows_a_creature_in_full) {
    Window *window = open_collection(server);
    const Species *species = test_species("quernback");
    click(window, spot_of(window, "4 Quernback"));
    see(window, species->normal.name);
    see(window, species->special.name);
    see(window, "460.0 kg");
    see(window, "Weak to plant fighting metal");
    see(window, "Friendship  70");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(orders_filters_and_the_search_combine) {
    Window *window = open_collection(server);
    Spot top = spot_of(window, "1 Ewerling");
    type(window, "sc");
    see_at(window, "4 Quernback", top);
    type(window, "t5");
    see(window, "1 of 5: fire, CP first");
    see_at(window, "2 Kilnip", top);
    type(window, "aw4");
    see(window, "3 of 5: weak to plant");
    type(window, "sz");
    see_at(window, "1 Ewerling", top);
    type(window, "/ KÍN");
    see(window, "1 of 5: weak to plant, A-Z");
    see_at(window, "  Sodkin", top);
    type(window, "%");
    see(window, "None of your creatures match.");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(a_wide_name_keeps_the_columns) {
    Window *window = open_collection(server);
    Spot level = spot_of(window, "  30  468");
    rename_to(window, "4 Quernback", "石臼石臼石臼石臼石臼");
    see(window, "4 石臼石臼石臼石…");
    see_at(window, "  30  468", level);
    rename_to(window, "2 Kilnip", "石臼石臼石臼石臼石臼石");
    see(window, "The name is too long: the limit is 20 columns");
    rename_to(window, "4 石臼", "");
    see(window, "4 Quernback");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(the_party_is_arranged_and_a_release_is_confirmed) {
    Window *window = open_collection(server);
    click(window, spot_of(window, "Sodkin"));
    type(window, ENTER "l");
    see(window, "Whom does Sodkin replace?");
    type(window, "4");
    see(window, "1 Sodkin");
    see(window, "  Quernback");
    type(window, ENTER "x");
    see(window, "Release Sodkin for good?");
    type(window, ENTER ENTER "p"); // the cursor starts on No
    see(window, "1 Ewerling");
    see(window, "  Sodkin");
    type(window, ENTER "xy");
    see_no(window, "Sodkin");
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(growing_can_be_put_off_and_keeps_a_chosen_name) {
    add_test_species(server);
    test_server_start(server, NULL);
    Window *window = arrive(server, "Ana");
    admin(server, "give Ana creature %d 10", PUFFLING);
    see(window, "Puffling is ready to grow into Puffball.");
    type(window, "nc");
    rename_to(window, "2 Puffling", "Dot");
    see(window, "2 Dot");
    type(window, ENTER "gy");
    see(window, "Dot has grown into Puffball!");
    type(window, ENTER);
    see(window, "Dot genderless Puffball");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(the_bestiary_shows_a_species_that_was_never_met) {
    Window *window = arrive(server, "Ana");
    type(window, "b");
    see(window, "1 caught");
    see(window, "of 151");
    see(window, "● 004 Ewerling");
    type(window, "/sodk" ENTER);
    see(window, test_species("sodkin")->special.name);
    see(window, test_species("sodkin")->growth.into->growth.into->name);
    see(window, "at level");
    type(window, "\033[F");
    see(window, "  151 ");
    see(window, "It has no kin.");
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(every_entry_of_the_bestiary_fits_the_screen) {
    const Content *content = test_content();
    Window *window = arrive(server, "Ana");
    type(window, "b");
    see(window, "of 151");
    for (int i = 0; i < content->species_count; i++) {
        const Species *species = content->species[i];
        Type weaknesses[TYPE_COUNT];
        int count = type_set_list(species->weaknesses, weaknesses);
        see(window, species->special.name);
        assert_contains(screen_of(window), type_words.list[weaknesses[count - 1]]);
        assert_lacks(screen_of(window), "…");
        type(window, DOWN);
    }
    window_close(window, SIGTERM, 0);
}

SERVER_TEST(the_bestiary_names_every_habitat) {
    Outsider *bo = join(server, "Bo");
    json_t *entry = NULL;
    for (int number = 1; !entry || !json_at(entry, "habitats.2"); number++) {
        entry = call(bo, "bestiary.get", "{'number':%d}", number);
    }
    Window *window = arrive(server, "Ana");
    type(window, "b");
    see(window, "of 151");
    type(window, "/");
    type(window, text_at(entry, "name"));
    type(window, ENTER);
    see(window, text_at(entry, "special.name"));
    assert_contains(screen_of(window), text_at(entry, "habitats.1"));
    assert_contains(screen_of(window), text_at(entry, "habitats.2"));
    window_close(window, SIGTERM, 0);
}

// It is taller than the margin that a page keeps about the cursor.
SERVER_TEST(a_tall_list_has_no_gaps) {
    enum { CREATURES = 130, ROWS = 51 };
    Window *window = arrive(server, "Ana");
    for (int i = 1; i < CREATURES; i++) {
        give(server, "sodkin", 3);
    }
    window_resize(window, 80, 70);
    type(window, "c");
    see(window, "130 of 130");
    type(window, "\033[F");
    see_no(window, "Ewerling");
    see(window, test_species("sodkin")->special.name);
    int listed = 0;
    for (const char *rest = screen_of(window); (rest = strstr(rest + 1, "   Sodkin   "));) {
        listed++;
    }
    assert_int_equal(listed, ROWS);
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(the_bestiary_names_every_habitat), cmocka_unit_test(a_tall_list_has_no_gaps),
          cmocka_unit_test(every_entry_of_the_bestiary_fits_the_screen),
          cmocka_unit_test(a_click_shows_a_creature_in_full), cmocka_unit_test(orders_filters_and_the_search_combine),
          cmocka_unit_test(a_wide_name_keeps_the_columns),
          cmocka_unit_test(the_party_is_arranged_and_a_release_is_confirmed),
          cmocka_unit_test(growing_can_be_put_off_and_keeps_a_chosen_name),
          cmocka_unit_test(the_bestiary_shows_a_species_that_was_never_met))
