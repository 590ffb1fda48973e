#include "server/config/config.h"

#include "common/base/text.h"
#include "tests/support/test.h"

static bool read_bytes(Bytes text, Settings *settings, Problem *problem) {
    ConfigEntries entries = {0};
    *settings = settings_default();
    bool is_read = config_parse("a.ini", text, &entries, problem);
    config_apply(&entries, settings);
    return is_read;
}

static bool read_text(const char *text, Settings *settings, Problem *problem) {
    return read_bytes(bytes_of_text(text), settings, problem);
}

TEST(the_sample_file_gives_every_setting_its_default) {
    Settings settings = {0};
    Settings defaults = settings_default();
    Problem problem;
    Buffer text = {0};
    ConfigEntries entries = {0};
    assert_true(config_read(TESTS_FOLDER "/../server/packaging/lanternwild.ini", &text, &entries, &problem));
    buffer_free(&text);
    config_apply(&entries, &settings);
    assert_memory_equal(&settings, &defaults, sizeof settings);
}

TEST(a_value_is_read_however_it_was_typed) {
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF[server]\r\nname = Fen\r\n", "Fen"},
        {"[server]\rexit_when_empty_s = 0\r    name=Fen  ", "Fen"},
        {"[SERVER]\n\tName:\tFen\t# ours\n", "Fen"},
        {"server.name = Fen ; ours\n", "Fen"},
        {"[server]\nname = Fen#2\n", "Fen#2"},
        {"[ server ] ; ours\nname = Fen\n", "Fen"},
        {"[server]\nname = \"Fen ; #2\" # the \"new\" one\n", "Fen ; #2"},
        {"[server]\nname = 'Ana's Fen'\n", "Ana's Fen"},
        {"[server]\nname = \"Old\" Fen\n", "\"Old\" Fen"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        Problem problem;
        assert_true(read_text(cases[i][0], &settings, &problem));
        assert_string_equal(settings.name, cases[i][1]);
    }
}

TEST(the_first_mistake_is_reported_with_its_line) {
    char long_line[600];
    text_format(long_line, sizeof long_line, "; %0300d\nserver.socket = %0256d\n", 0, 0);
    const char *const cases[][2] = {
        {"[limits]\r\n\r\nenabled\r\nconnections = 0\r\n", "a.ini:3: Expected"},
        {"[limits]\nconnections = 0\nenabled\n", "a.ini:2: limits.connections must"},
        {"[limit]\nenabled = true\n", "a.ini:2: 'limit.enabled' is not a setting"},
        {"[server]\nname = Caf\xE9\n", "not UTF-8"},
        {"[server]\nname = ; none\n", "a.ini:2: server.name cannot be empty"},
        {"\xEF\xBB\xBF[accounts] registration = closed\n", "a.ini:1: A [section] needs a line of its own"},
        {"[server]\nlisten = 7000\n", "a.ini:2: server.listen is HOST:PORT, not a port alone. Did you mean *:7000?"},
        {"[server]\nport = 7000\n", "a.ini:2: 'server.port' is not a setting. Did you mean server.listen?"},
        {long_line, "a.ini:2: server.socket is too long"},
        {"[accounts]\nregistration = closed\n[Accounts]\nREGISTRATION = open\n",
         "a.ini:4: Accounts.REGISTRATION is given twice, here and on line 2"},
        {"server.name = Fen\n[server]\nname = Fen\n", "a.ini:3: server.name is given twice"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        Problem problem;
        assert_false(read_text(cases[i][0], &settings, &problem));
        assert_contains(problem.text, cases[i][1]);
    }
}

TEST(a_comment_may_be_of_any_length_and_a_value_as_long_as_its_setting_allows) {
    for (int length = 150; length < 1100; length += length < 260 ? 1 : 97) {
        char text[4096];
        Settings settings;
        Problem problem;
        int value_length = length < SETTING_TEXT_SIZE ? length : SETTING_TEXT_SIZE - 1;
        text_format(text, sizeof text, "; %0*d\n[server] # %0*d\nname = Fen ; %0*d\nsocket = %0*d\n", length, 0, length,
                    0, length, 0, value_length, 0);
        assert_true(read_text(text, &settings, &problem));
        assert_string_equal(settings.name, "Fen");
        assert_int_equal(strlen(settings.socket), value_length);
    }
}

TEST(an_amended_file_keeps_its_comments_and_means_the_changes) {
    static const char *const names[] = {"Moor", "The Fen ; #2", "\"Old\" ; Fen", "Ana's", "'Tis"};
    Bytes text = bytes_of_text("\xEF\xBB\xBF[server] ; ours\r\n name = Fen\r[backups]\nkeep = 3");
    for (int i = 0; i < COUNT_OF(names); i++) {
        ConfigEntries own = {0};
        ConfigEntries changes = {0};
        Buffer amended = {0};
        Settings settings;
        Problem problem;
        assert_true(config_parse("a.ini", text, &own, &problem));
        assert_true(config_put(&changes, "Server.Name", names[i], 0, &problem));
        assert_true(config_put(&changes, "server.listen", "", 0, &problem));
        config_amend(text, &own, &changes, &amended);
        assert_true(read_bytes(buffer_bytes(&amended), &settings, &problem));
        assert_memory_equal(amended.data, "[server] ; ours\n;  name = Fen\n", 30);
        assert_string_equal(settings.name, names[i]);
        assert_string_equal(settings.listen, "");
        assert_int_equal(settings.backups_kept, 3);
        buffer_free(&amended);
    }
}

RUN_TESTS(cmocka_unit_test(a_comment_may_be_of_any_length_and_a_value_as_long_as_its_setting_allows),
          cmocka_unit_test(an_amended_file_keeps_its_comments_and_means_the_changes),
          cmocka_unit_test(the_sample_file_gives_every_setting_its_default),
          cmocka_unit_test(a_value_is_read_however_it_was_typed),
          cmocka_unit_test(the_first_mistake_is_reported_with_its_line))
