// Every kind of terminal, at every size, and the state that it is left in.
#include "tests/terminal/rig/moves.h"

#include <signal.h>

typedef struct Kind {
    const char *settings[3];
    const char *sent[2];
    const char *never_sent[2];
    bool is_coloured;
} Kind;

static bool was_sent(const Buffer *recording, const char *bytes) {
    return memmem(recording->data, recording->length, bytes, strlen(bytes)) != NULL;
}

// Ink on the terminal's own background would vanish on a light theme, so it is all of the colours or none.
static void assert_coloured_throughout(Window *window, bool is_coloured) {
    for (int i = 0; i < 80 * 24 - 1; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(window->vterm), (VTermPos){i / 80, i % 80}, &cell);
        assert_int_equal(!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), is_coloured);
        assert_int_equal(!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg), is_coloured);
    }
}

static void play_on(const TestServer *server, const Kind *kind) {
    Buffer recording = {0};
    Window *window = window_open_with(server->folder.text, kind->settings, ARGS(CLIENT_PROGRAM, server->address));
    window->recording = &recording;
    see(window, "Ana ");
    see(window, ON_THE_MAP);
    type(window, "?");
    see(window, "Any key closes this.");
    assert_coloured_throughout(window, kind->is_coloured);
    window_close(window, SIGTERM, 0);
    for (int i = 0; i < 2; i++) {
        if ((kind->sent[i] && !was_sent(&recording, kind->sent[i])) ||
            (kind->never_sent[i] && was_sent(&recording, kind->never_sent[i]))) {
            fail_msg("The wrong bytes went to a terminal with %s.", kind->settings[0]);
        }
    }
    buffer_free(&recording);
}

SERVER_TEST(each_terminal_gets_what_it_can_show_and_no_more) {
    static const Kind kinds[] = {
        {{"TERM=xterm-kitty"}, {"48;5;", "╭"}, {0}, true},
        {{"TERM=xterm-ghostty"}, {"48;5;", "\033[?2004h"}, {0}, true},
        {{"TERM=foot"}, {"48;5;", "\033[?1006h"}, {0}, true},
        {{"TERM=wezterm"}, {"48;5;"}, {0}, true},
        {{"TERM=tmux-256color"}, {"48;5;", "\033[?1006h"}, {0}, true},
        {{"COLORTERM=truecolor"}, {"\033[48;2;20;22;42m"}, {"48:", "48;5;"}, true},
        {{"TERM=xterm-direct"}, {"\033[48;2;20;22;42m"}, {"48:", "48;5;"}, true},
        {{"TERM=tmux-direct"}, {"\033[48;2;20;22;42m"}, {"48:", "48;5;"}, true},
        {{"TERM=screen-256color", "COLORTERM=24bit"}, {"\033[48;2;20;22;42m"}, {"48:", "48;5;"}, true},
        {{"TERM=screen"}, {"\033[40m"}, {"48;5;"}, true},
        {{"TERM=linux", "COLORTERM=truecolor"}, {"\033[40m"}, {"\033[48", "\033[?1049"}, true},
        {{"TERM=vt100", "COLORTERM=truecolor"}, {0}, {"\033[?2", "\033[?10"}, false},
        {{"NO_COLOR=1"}, {"╭"}, {"48;5;"}, false},
        {{"LANG=C"}, {"+-"}, {"\xE2", "\xC2"}, true},
        {{"LANG=xx_XX.UTF-8"}, {"╭"}, {0}, true},
        {{"LC_ALL=xx_XX"}, {"+-"}, {"\xE2", "\xC2"}, true},
    };
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        play_on(server, &kinds[i]);
    }
}

static void shrink_and_grow(Window *window, const char *kept) {
    see(window, kept);
    window_resize(window, 1, 1);
    see(window, "…"); // all that fits of "Too small"
    window_resize(window, 79, 23);
    see(window, "this is 79x23");
    window_resize(window, 80, 24);
    see(window, kept);
}

SERVER_TEST(no_size_loses_a_fight_a_popup_or_half_a_line) {
    Window *window = window_on(server);
    register_as(window, "Ana");
    answer_opening(window, "Rook");
    shrink_and_grow(window, "One friendly battle");
    type(window, ENTER);
    assert_true(await_turn(window));
    shrink_and_grow(window, CHOICES_OPEN);
    make_choice(window, "60");
    assert_false(await_turn(window));
    return_to_map(window);

    // Each page: the key that opens it from the map, and what shows there. Esc closes it.
    static const char *const pages[][2] = {{"c", "/ find"},        {"b", "/ go to"},        {"m", "to goal"},
                                           {"v", "other parties"}, {"o", "other list"},     {"r", "make an offer"},
                                           {"q", "Yes, quit"},     {"?", "Any key closes"}, {"fZoë", "Zoë"},
                                           {"tпривет", "привет"}};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        type(window, pages[i][0]);
        shrink_and_grow(window, pages[i][1]);
        type(window, ESCAPE);
        see_no(window, pages[i][1]);
        see(window, ON_THE_MAP);
    }
    int footer_column = spot_of(window, ON_THE_MAP).column;
    window_resize(window, 400, 120);
    see_at(window, ON_THE_MAP, (Spot){footer_column, 119});
    window_resize(window, 80, 24);
    see_at(window, ON_THE_MAP, (Spot){footer_column, 23});
    window_close(window, SIGTERM, 0);
}

static Window *open_title(const TestServer *server) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM));
    see(window, "Play on this machine");
    assert_true(window->is_on_alternate_screen && window->reports_clicks && window->hides_cursor);
    return window;
}

FOLDER_TEST(a_spoilt_picture_is_drawn_again) {
    Window *window = open_title(server);
    for (int i = 0; i < 2; i++) {
        vterm_input_write(window->vterm, "\033[2J", 4);
        assert_false(shows(window, "Play on this machine"));
        if (i == 0) {
            type(window, "\f");
        } else {
            assert_int_equal(kill(window->pid, SIGWINCH), 0); // as when it shrank and grew before the client looked
        }
        see(window, "Play on this machine");
    }
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(a_terminal_that_answers_no_question_is_played_all_the_same) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM));
    window->never_answers = true;
    see(window, "Play on this machine");
    type(window, "?");
    see(window, "╭─ Help");
    window_close(window, SIGTERM, 0);
}

FOLDER_TEST(every_way_of_ending_leaves_the_terminal_as_it_was) {
    static const int fatal[] = {SIGSEGV, SIGABRT, SIGQUIT, SIGUSR1};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        window_close(open_title(server), fatal[i], 128 + fatal[i]);
    }
    Window *window = open_title(server);
    type(window, "\003");
    window_close(window, 0, 0);
    assert_int_equal(window_hang_up(open_title(server)), 0);
}

static void suspend(Window *shell) {
    see(shell, "Play on this machine");
    assert_true(shell->is_on_alternate_screen && shell->reports_clicks);
    type(shell, "\032");
    see(shell, "Stopped");
    assert_terminal_restored(shell);
}

FOLDER_TEST(ctrl_z_goes_to_the_shell_and_fg_comes_back) {
    Window *shell = window_open(server->folder.text, ARGS("/bin/bash", "--norc", "--noediting", "-b"));
    type(shell, PROGRAMS_FOLDER "/lanternwild" ENTER);
    suspend(shell);
    type(shell, "printf '\\033[2J'; fg" ENTER);
    suspend(shell);
    // The signals of `kill %1`, after which bash may still take the job for stopped, and so not wait for it.
    type(shell, "game=$(jobs -p); kill $game; bg; wait $game; echo \"Ended with $?\"" ENTER);
    see(shell, "Ended with 0");
    type(shell, "exit" ENTER);
    window_close(shell, 0, 0);
}

FOLDER_TEST(ctrl_z_without_a_shell_does_not_freeze_the_game) {
    Window *window = open_title(server);
    type(window, "\032?");
    see(window, "Any key closes this.");
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(each_terminal_gets_what_it_can_show_and_no_more),
          cmocka_unit_test(no_size_loses_a_fight_a_popup_or_half_a_line),
          cmocka_unit_test(a_spoilt_picture_is_drawn_again),
          cmocka_unit_test(a_terminal_that_answers_no_question_is_played_all_the_same),
          cmocka_unit_test(every_way_of_ending_leaves_the_terminal_as_it_was),
          cmocka_unit_test(ctrl_z_goes_to_the_shell_and_fg_comes_back),
          cmocka_unit_test(ctrl_z_without_a_shell_does_not_freeze_the_game))
