// Menus and lists under the mouse alone, at a real client.
#include "tests/terminal/rig/moves.h"

#include "tests/harness/play.h"

#include <signal.h>

#define WHEEL_UP "\033[<64;10;10M"
#define WHEEL_DOWN "\033[<65;10;10M"

static void click_on(Window *window, const char *text) {
    click(window, spot_of(window, text));
}

// Waits for the highlight to reach the row. It is the only place where text is dark.
static void see_chosen(Window *window, const char *text) {
    const VTermScreen *screen = vterm_obtain_screen(window->vterm);
    for (Wait wait = wait_for("the highlight on", text);; await_drawing(window, wait)) {
        Spot spot = spot_of(window, text);
        VTermScreenCell cell;
        vterm_screen_get_cell(screen, (VTermPos){spot.row, spot.column}, &cell);
        vterm_screen_convert_color_to_rgb(screen, &cell.fg);
        vterm_screen_convert_color_to_rgb(screen, &cell.bg);
        if (cell.fg.rgb.red < cell.bg.rgb.red) {
            return;
        }
    }
}

// From the first of two rows to the second, and back.
static void roll_between(Window *window, const char *first, const char *second) {
    see_chosen(window, first);
    see(window, second);
    type(window, WHEEL_DOWN);
    see_chosen(window, second);
    type(window, WHEEL_UP);
    see_chosen(window, first);
}

static void open_from_hub(Window *window, const char *entry) {
    click_on(window, "v versus");
    see(window, "Borrowed: ");
    click_on(window, entry);
    see_no(window, "Borrowed: ");
}

static int give(const TestServer *server, Outsider *player, const char *key) {
    return give_creature_to(server, player, test_species(key)->number, 7);
}

SERVER_TEST(the_collection_and_its_popups) {
    Window *ana = arrive(server, "Ana");
    admin(server, "give Ana creature %d 9", test_species("sodkin")->number);
    click_on(ana, "c collection");
    roll_between(ana, "1 Ewerling", "2 Sodkin");
    click_on(ana, "2 Sodkin");
    see_chosen(ana, "2 Sodkin");
    click_on(ana, "Enter act");
    roll_between(ana, "Rename…", "Lead the party");
    type(ana, WHEEL_UP WHEEL_DOWN); // it stops at the top
    see_chosen(ana, "Lead the party");
    click_on(ana, "Lead the party");
    see(ana, "1 Sodkin");

    click_on(ana, "s sort");
    see(ana, "Sort by");
    click(ana, (Spot){1, 2});
    see_no(ana, "Sort by");
    click_on(ana, "t type");
    click_on(ana, "5  fire");
    see(ana, "None of your creatures match.");
    click(ana, (Spot){10, 1});
    see(ana, "keep this search");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_bestiary_to_the_foot_of_a_tall_terminal) {
    const Species *far_down = test_content()->species[44];
    Window *ana = arrive(server, "Ana");
    type(ana, "b");
    roll_between(ana, "001 ", "002 ");
    window_resize(ana, 160, 50);
    click_on(ana, "045 ");
    see(ana, far_down->special.name);
    click_on(ana, "Esc back");
    see(ana, "v versus");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_hub_and_the_popups_of_a_challenge) {
    Outsider *bo = join(server, "Bodil");
    Window *ana = arrive(server, "Ana");
    click_on(ana, "v versus");
    see(ana, "Borrowed: ");
    roll_between(ana, "Rated battle", "Rated duel");
    click_on(ana, "  →");
    see(ana, ", 2 of ");
    click_on(ana, "←  Borrowed");
    see(ana, ", 1 of ");
    click_on(ana, "Challenge a player");
    roll_between(ana, "1  Bodil", "Rook, your rival");
    click_on(ana, "1  Bodil");
    click_on(ana, "A levelled battle");
    click_on(ana, "o  Your own");
    assert_fits(await_event(bo, "challenge.update"), "{'from':'Ana','kind':'battle'}");
    click_on(ana, "x withdraw");
    see_no(ana, "x withdraw");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_players_and_a_profile) {
    Window *ana = arrive(server, "Ana");
    join(server, "Bodil");
    open_from_hub(ana, "Who is online");
    see(ana, "2 online");
    roll_between(ana, "● Ana", "● Bodil");
    click_on(ana, "● Bodil");
    click_on(ana, "add as a friend");
    see(ana, "drop as a friend");
    click_on(ana, "Esc back");
    click_on(ana, "Friends and blocked");
    see(ana, "1 of 100 contacts");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_chat_and_its_badge) {
    Window *ana = arrive(server, "Ana");
    Outsider *bo = join(server, "Bodil");
    call(bo, "chat.say", "{'text':'One.'}");
    call(bo, "chat.say", "{'text':'Two.'}");
    click_on(ana, "t  2 unread");
    click_on(ana, "To this map");
    see(ana, "To everyone");
    type(ana, WHEEL_UP);
    see(ana, "1 newer");
    type(ana, WHEEL_DOWN);
    see(ana, "Two.");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(offers_are_answered_and_made) {
    Window *ana = arrive(server, "Ana");
    Outsider *bo = join(server, "Bodil");
    int wanted = number_at(call(bo, "collection.list", "{'owner':'Ana'}"), "creatures.0.id");
    Outsider *cy = join(server, "Cy");
    call(bo, "trade.offer", "{'to':'Ana','give':%d,'want':%d}", give(server, bo, "sodkin"), wanted);
    call(cy, "trade.offer", "{'to':'Ana','give':%d,'want':%d}", give(server, cy, "quernback"), wanted);
    click_on(ana, "r  2 trade offers");
    bool is_bodil_first = spot_of(ana, "from Bodil  ").row < spot_of(ana, "from Cy  ").row;
    roll_between(ana, is_bodil_first ? "from Bodil  " : "from Cy  ", is_bodil_first ? "from Cy  " : "from Bodil  ");
    click_on(ana, "from Cy  ");
    click_on(ana, "y accept");
    click_on(ana, "Yes, trade");
    see(ana, "No offers are open.");

    type(ana, "oBodil" ENTER);
    see(ana, "2 listed");
    roll_between(ana, "  Kilnip  ", "  Sodkin  ");
    click_on(ana, "  Sodkin  ");
    see_chosen(ana, "  Sodkin  ");
    click_on(ana, "Enter pick");
    see(ana, "1 Quernback");
    click_on(ana, "Enter pick");
    see(ana, "You get Sodkin");
    click_on(ana, "y send the offer");
    see(ana, "to   Bodil");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(live_fights_leaders_and_replays) {
    Outsider *bo = join(server, "Bodil");
    Outsider *cy = join(server, "Cy");
    begin_rated(bo, cy, "{}");
    forfeit(cy);
    Outsider *di = join(server, "Dilys");
    begin_battle(bo, di);
    forfeit(di);
    begin_battle(bo, cy);
    begin_battle(di, join(server, "Eve"));
    Window *ana = arrive(server, "Ana");
    open_from_hub(ana, "Watch live fights");
    bool is_cy_first = spot_of(ana, " Cy").row < spot_of(ana, " Eve").row;
    roll_between(ana, is_cy_first ? " Cy" : " Eve", is_cy_first ? " Eve" : " Cy");
    click_on(ana, " Eve");
    see(ana, "Live · Turn 1");
    click_on(ana, "Esc stop watching");
    see(ana, "Live fights");
    click_on(ana, "Esc back");

    click_on(ana, "Leaderboards");
    roll_between(ana, "Bodil", "Cy");
    click_on(ana, " Duels ");
    see(ana, "Nobody is on this board yet.");
    click_on(ana, " Battles ");
    click_on(ana, "Bodil");
    click_on(ana, "their replays");
    see(ana, "Bodil's replays");
    roll_between(ana, " Dilys", " Cy");
    click_on(ana, " Cy");
    see(ana, "Replay · Turn 1");
    click_on(ana, "·                    Cy"); // the end of the meter
    see(ana, "Bodil beats Cy.");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(the_journals_regions) {
    Window *ana = arrive(server, "Ana");
    click_on(ana, "m map");
    see(ana, "places visited");
    click_on(ana, "Whisper Reeds");
    see(ana, "Your goal is there: Paddler Pim.");
    click_on(ana, "Tab journal");
    see(ana, "No quests yet.");
    click_on(ana, "Hushwood");
    see_chosen(ana, "Hushwood");
    window_close(ana, SIGTERM, 0);
}

SERVER_TEST(a_menu_and_a_form_of_the_account) {
    Window *ana = window_on(server);
    roll_between(ana, "I am new here", "I have played here");
    click_on(ana, "I am new here");
    Spot password = spot_of(ana, "Password  ");
    Spot name = spot_of(ana, "Name  ");
    click(ana, (Spot){password.column + 20, password.row});
    type(ana, "x");
    see(ana, "Password     *");
    click(ana, (Spot){name.column + 20, name.row});
    type(ana, "Ana");
    see(ana, "Name         Ana");
    window_close(ana, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(a_menu_and_a_form_of_the_account), cmocka_unit_test(the_collection_and_its_popups),
          cmocka_unit_test(the_bestiary_to_the_foot_of_a_tall_terminal),
          cmocka_unit_test(the_hub_and_the_popups_of_a_challenge), cmocka_unit_test(the_players_and_a_profile),
          cmocka_unit_test(the_chat_and_its_badge), cmocka_unit_test(offers_are_answered_and_made),
          cmocka_unit_test(live_fights_leaders_and_replays), cmocka_unit_test(the_journals_regions))
