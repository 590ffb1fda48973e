#include "tests/terminal/rig/moves.h"

#include <string.h>

Window *window_on(const TestServer *server) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--login", server->address));
    see(window, "I am new here");
    return window;
}

void register_as(Window *window, const char *name) {
    type(window, "1");
    type(window, name);
    type(window, ENTER TEST_PASSWORD ENTER TEST_PASSWORD ENTER);
}

void log_in_as(Window *window, const char *name) {
    type(window, "2");
    type(window, name);
    type(window, ENTER TEST_PASSWORD ENTER);
}

void answer_opening(Window *window, const char *rival) {
    see(window, "Which folk are you from?");
    type(window, ENTER ENTER);
    see(window, "Kilnip");
    see(window, "Ewerling");
    see(window, "Thatchet");
    type(window, RIGHT ENTER);
    see(window, "Name your rival");
    type(window, rival);
    type(window, ENTER);
    see(window, "One friendly battle");
}

Window *arrive(const TestServer *server, const char *name) {
    Window *window = window_on(server);
    register_as(window, name);
    play_to_the_map(window);
    return window;
}

void play_to_the_map(Window *window) {
    answer_opening(window, "Rook");
    type(window, ENTER);
    assert_true(await_turn(window));
    make_choice(window, "60");
    assert_false(await_turn(window));
    see(window, "Defeat.");
    return_to_map(window);
}

void pick_party(Window *window) {
    see(window, "The first one leads.");
    type(window, "1234" ENTER);
}

// Any digit hurries, and 9 means nothing else, so a late one does no harm. After a faint the first reserve goes out.
bool await_turn(Window *window) {
    for (;;) {
        int seen = see_any(window, ARGS(CHOICES_OPEN, FIGHT_OVER, "Enter hurry", PARTY_OPEN));
        if (seen < 2) {
            return seen == 0;
        }
        type(window, seen == 2 ? "9" : "1");
        see_no(window, seen == 2 ? "Enter hurry" : PARTY_OPEN);
    }
}

void make_choice(Window *window, const char *keys) {
    char turn[16];
    see(window, "Turn ");
    const char *shown = strstr(screen_of(window), "Turn ");
    text_format(turn, sizeof turn, "%.*s ", (int)(5 + strspn(shown + 5, "0123456789")), shown);
    type(window, keys);
    see_no(window, turn);
}

void return_to_map(Window *window) {
    const char *const *signs = ARGS(ON_THE_MAP, FIGHT_OVER, "Esc skip", "not now", "/ find", "A new level");
    const char *const *keys_that_leave = ARGS("", ENTER, ESCAPE, "n", "ac", ENTER);
    for (int seen = 0; (seen = see_any(window, signs)) != 0;) {
        if (text_equal(signs[seen], "A new level")) {
            see(window, "Enter go on"); // it came unasked, so it takes no key at first
        }
        type(window, keys_that_leave[seen]);
        see_no(window, signs[seen]);
    }
}

void choose_from_game_menu(Window *window, const char *keys) {
    type(window, ESCAPE);
    see(window, "Back to the game");
    type(window, keys);
}
