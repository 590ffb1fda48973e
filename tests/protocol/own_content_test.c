// Content without the source: copies of the built-in files, and a new map joined to a built-in one.
#include "common/base/text.h"
#include "tests/harness/upkeep.h"

#include <stdio.h>
#include <string.h>

// What `copy-content` wrote for a species of some other version, whose file would not load today.
#define OLD_HEADING "# Built-in copy 130c024e7d208e4f. Keep this line first."
#define OLD_BODY "name: Kilnip\ncharm: 3\n"

#define MEADOW \
    "name: Rush Meadow\nlegend: . | grass\nexit: 3 0 | tallowmere | 1 12\n" \
    "entrance: %s\ngrid:\n....\n"

static Finished run_on(const char *command, const Path *folder) {
    return process_run((Launch){.arguments = ARGS(SERVER_PROGRAM, command, folder->text)});
}

static const char *content_hash(const TestServer *server) {
    return text_at(call(connect_tcp(server), "hello", "{'protocol':1}"), "content");
}

FOLDER_TEST(a_whole_copy_changes_nothing_until_it_is_edited_and_replaces_no_file) {
    Path content = path_join(server->data.text, "content");
    Path own = write_file(&content, "figures/kilnip.txt", "mine");
    assert_contains(run_on("copy-content", &content).out.text, "there already: 1.");
    assert_string_equal(file_text(own.text).text, "mine");
    assert_int_equal(remove(own.text), 0);
    assert_contains(run_on("copy-content", &content).out.text, "Wrote 1 ");
    assert_contains(run_on("check", &content).out.text, "No mistakes");
    test_server_start(server, NULL);
    assert_string_equal(content_hash(server), test_content()->hash);

    Captured kilnip = file_text(path_join(content.text, "species/kilnip.txt").text);
    strstr(kilnip.text, "name: Kilnip")[strlen("name: Kiln")] = 'o';
    write_file(&content, "species/kilnip.txt", kilnip.text);
    assert_lacks(run_on("check", &content).out.text, "has changed");
    test_server_crash_and_restart(server);
    assert_fits(call(join(server, "Ana"), "trainer.get", "{}"), "{'companions':[{'name':'Kilnop'}]}");
}

FOLDER_TEST(a_copy_from_another_version_is_skipped_unless_it_was_edited) {
    Path content = path_join(server->folder.text, "content");
    write_file(&content, "species/kilnip.txt", OLD_HEADING "\n" OLD_BODY);
    assert_contains(run_on("check", &content).out.text, "No mistakes");
    write_file(&content, "species/kilnip.txt", "\xEF\xBB\xBF" OLD_HEADING "\r\nname: Kilnip \r\ncharm: 3");
    assert_contains(run_on("check", &content).out.text, "No mistakes");

    write_file(&content, "species/kilnip.txt", OLD_HEADING "\n" OLD_BODY "speed: 4\n");
    Finished edited = run_on("check", &content);
    assert_int_equal(edited.status, 1);
    assert_contains(edited.err.text, "species/kilnip.txt:3");
    assert_contains(edited.out.text, "the built-in species/kilnip.txt has changed");
}

FOLDER_TEST(a_copy_under_another_name_is_a_new_file) {
    Path content = path_join(server->folder.text, "content");
    write_file(&content, "species/sootling.txt", OLD_HEADING "\n" OLD_BODY);
    expect_failure(run_on("check", &content), "species/sootling.txt");
}

static Path add_meadow(const TestServer *server, const char *entrance) {
    char text[512];
    Path content = path_join(server->data.text, "content");
    text_format(text, sizeof text, MEADOW, entrance);
    write_file(&content, "maps/rush-meadow.txt", text);
    return content;
}

FOLDER_TEST(an_entrance_joins_a_new_map_both_ways) {
    Path content = add_meadow(server, "2 0 | tallowmere | 0 12 | boards-across");
    assert_contains(run_on("check", &content).out.text, "No mistakes");
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    assert_string_equal(ground_at(current_map(ana), 0, 11), "solid");
    // A program that takes the nearest exit must still come to the reeds.
    assert_fits(current_map(ana), "{'exits':[{'map':'whisper-reeds'},{'map':'whisper-reeds'}]}");
    assert_non_null(json_find(json_at(current_map(ana), "doors"), json_of("{'map':'rush-meadow','x':0,'y':12}")));
    const char *way = walk_up_to(ana, json_of("{'x':0,'y':12}"));
    assert_fits(call(ana, "world.step", "{'direction':'%s'}", way), "{'map':'rush-meadow','x':2,'y':0}");
    assert_fits(call(ana, "world.step", "{'direction':'east'}"), "{'map':'tallowmere','x':1,'y':12}");
}

FOLDER_TEST(a_bad_entrance_is_blamed_on_its_own_line) {
    static const char *const cases[][2] = {
        {"2 0 | nowhere | 0 12", "no maps/nowhere.txt"},      {"2 0 | tallowmere | 0 12", "is solid"},
        {"2 0 | tallowmere | 0 12 | forest", "is solid"},     {"2 0 | tallowmere | 0 12 | lava", "no tile called lava"},
        {"2 0 | tallowmere | 90 12 | road", "off the map"},   {"2 0 | tallowmere | 39 10", "already an exit"},
        {"2 0 | tallowmere | 24 9", "taken by a person"},     {"2 0 | tallowmere | 21 8", "begin or wake"},
        {"2 0 | tallowmere | 1 12", "where an exit arrives"}, {"3 0 | tallowmere | 0 12 | road", "3 0 on rush-meadow"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path content = add_meadow(server, cases[i][0]);
        Finished checked = run_on("check", &content);
        expect_failure(checked, cases[i][1]);
        assert_contains(checked.err.text, "maps/rush-meadow.txt:4");
    }
}

RUN_TESTS(cmocka_unit_test(a_whole_copy_changes_nothing_until_it_is_edited_and_replaces_no_file),
          cmocka_unit_test(a_copy_from_another_version_is_skipped_unless_it_was_edited),
          cmocka_unit_test(a_copy_under_another_name_is_a_new_file),
          cmocka_unit_test(an_entrance_joins_a_new_map_both_ways),
          cmocka_unit_test(a_bad_entrance_is_blamed_on_its_own_line))
