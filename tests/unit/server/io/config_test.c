#include "server/io/files.h"

#include "tests/harness/server.h"

static bool read_text(const char *text, Settings *settings, Problem *problem) {
    TestServer *place = test_server_create();
    *settings = settings_default();
    bool is_read = config_read(write_file(&place->folder, "a.ini", text).text, settings, problem);
    test_server_free(place);
    return is_read;
}

TEST(the_sample_file_gives_every_setting_its_default) {
    Settings settings = {0};
    Settings defaults = settings_default();
    Problem problem;
    assert_true(config_read(TESTS_FOLDER "/../server/packaging/lanternwild.ini", &settings, &problem));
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
    text_format(long_line, sizeof long_line, "; %0300d\nserver.name = %0190d\n", 0, 0);
    const char *const cases[][2] = {
        {"[limits]\r\n\r\nenabled\r\nconnections = 0\r\n", "a.ini:3: Expected"},
        {"[limits]\nconnections = 0\nenabled\n", "a.ini:2: limits.connections must"},
        {"[limit]\nenabled = true\n", "a.ini:2: 'limit.enabled' is not a setting"},
        {"[server]\nname = Caf\xE9\n", "not UTF-8"},
        {"[server]\nname = ; none\n", "a.ini:2: server.name cannot be empty"},
        {"\xEF\xBB\xBF[accounts] registration = closed\n", "a.ini:1: A [section] needs a line of its own"},
        {"[server]\nlisten = 7000\n", "a.ini:2: server.listen is HOST:PORT, not a port alone. Did you mean *:7000?"},
        {"[server]\nport = 7000\n", "a.ini:2: 'server.port' is not a setting. Did you mean server.listen?"},
        {long_line, "a.ini:2: This line is too long"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        Problem problem;
        assert_false(read_text(cases[i][0], &settings, &problem));
        assert_contains(problem.text, cases[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(the_sample_file_gives_every_setting_its_default),
          cmocka_unit_test(a_value_is_read_however_it_was_typed),
          cmocka_unit_test(the_first_mistake_is_reported_with_its_line))
