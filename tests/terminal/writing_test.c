// The world's writing systems at the real client, on terminals that disagree about their widths.
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <unicode/uchar.h>

#define JOINER "\u200D"

static Window *open_chat(const TestServer *server, const char *setting) {
    Window *window = window_open_with(server->folder.text, ARGS(setting), ARGS(CLIENT_PROGRAM, server->address));
    see(window, ON_THE_MAP);
    type(window, "t");
    see(window, "↑↓ scroll");
    return window;
}

SERVER_TEST(text_keeps_its_letters_when_heard_and_when_typed) {
    static const char *const words[] = {"दुनिया",  "বাংলা", "ਪੰਜਾਬੀ", "ગુજરાતી", "ଓଡ଼ିଆ",      "தமிழ்",   "తెలుగు", "ಕನ್ನಡಿಗ",
                                        "മലയാളം", "සිංහල",  "ភាសា",  "ที่นี่",     "ශ්\u200Dර", "한국어", "🫨"};
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    Window *window = open_chat(server, "COLORTERM=truecolor");
    Outsider *bo = join(server, "Bo");
    for (int i = 0; i < COUNT_OF(words); i++) {
        char framed[64];
        call(bo, "chat.say", "{'text':'%s'}", words[i]);
        see(window, words[i]);
        text_format(framed, sizeof framed, "(%s", words[i]);
        type(window, CLEAR_LINE);
        type(window, framed);
        see(window, framed);
    }
    window_close(window, SIGTERM, 0);
}

// tmux joins whatever follows a joiner, and the terminal that it runs in may not.
SERVER_TEST(a_multiplexer_is_sent_the_parts_of_a_joined_emoji) {
    Buffer recording = {0};
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    Window *window = open_chat(server, "TERM=tmux-256color");
    window->recording = &recording;
    call(join(server, "Bo"), "chat.say", "{'text':'👩" JOINER "🚀 ❤\uFE0F ශ්" JOINER "ර" JOINER " up'}");
    see(window, "👩🚀 ❤ ශ්ර up");
    assert_null(memmem(recording.data, recording.length, JOINER, strlen(JOINER)));
    window_close(window, SIGTERM, 0);
    buffer_free(&recording);
}

// libvterm has no such mode, so each ambiguous character becomes an ideograph of its own.
static Rune widened(Rune rune) {
    enum { FIRST_IDEOGRAPH = 0x4E00 };
    bool is_ambiguous = u_getIntPropertyValue(rune, UCHAR_EAST_ASIAN_WIDTH) == U_EA_AMBIGUOUS;
    return is_ambiguous && rune_columns(rune) == 1 ? FIRST_IDEOGRAPH + rune % 0x4000 : rune;
}

static void see_widened(Window *window, const char *text) {
    char wide[256] = "";
    while (*text != '\0') {
        char encoded[RUNE_SIZE];
        rune_encode(widened(text_next(&text)), encoded);
        text_append(wide, sizeof wide, "%s", encoded);
    }
    see(window, wide);
}

SERVER_TEST(the_game_is_playable_where_ambiguous_characters_are_wide) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--login", server->address));
    window->substitute = widened;
    see(window, "I am new here");
    see(window, "^v");
    register_as(window, "Ana");
    answer_opening(window, "Шура");
    see_widened(window, "+- Шура -");
    type(window, ENTER);
    see(window, "<> learn about each");
    assert_int_equal(spot_of(window, "? help").row, 23);
    type(window, "60");
    see(window, "Enter go on  ^v");
    type(window, ENTER ESCAPE);
    see(window, ON_THE_MAP);
    Spot player = spot_of(window, "@*");
    type(window, RIGHT);
    see_at(window, "@*", (Spot){player.column + 2, player.row});

    type(window, "t");
    see(window, "^v scroll");
    call(join(server, "Bo"), "chat.say", "{'text':'Съешь же ещё этих мягких французских булок, да выпей чаю ★ café'}");
    see_widened(window, "Съешь же ещё этих мягких");
    see_widened(window, "булок, да выпей чаю ★ café");
    see_at(window, "F1 help", (Spot){72, 23});
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(text_keeps_its_letters_when_heard_and_when_typed),
          cmocka_unit_test(a_multiplexer_is_sent_the_parts_of_a_joined_emoji),
          cmocka_unit_test(the_game_is_playable_where_ambiguous_characters_are_wide))
