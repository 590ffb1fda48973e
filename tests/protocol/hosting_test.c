// The program as a host meets it: flags, exit codes, the data folder, the configuration, added content and admin.
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Finished run(const char *const arguments[]) {
    return process_run((Launch){.arguments = arguments});
}

static void expect_bad_usage(Finished finished, const char *cause) {
    assert_contains(finished.err.text, cause);
    assert_contains(finished.err.text, "--help");
    assert_int_equal(finished.status, 2);
}

static Path database_of(const TestServer *server) {
    return path_join(server->data.text, "lanternwild.db");
}

static void edit_database(const TestServer *server, const char *sql) {
    run_sql_on(database_of(server).text, sql);
}

TEST(help_and_version_succeed) {
    Finished help = run(ARGS(SERVER_PROGRAM, "--help"));
    Finished version = run(ARGS(SERVER_PROGRAM, "--version"));
    assert_contains(help.out.text, "--listen HOST:PORT");
    assert_string_equal(version.out.text, "lanternwild-server " LANTERNWILD_VERSION "\n");
    assert_int_equal(help.status + version.status, 0);
}

FOLDER_TEST(bad_usage_exits_with_2_and_makes_nothing) {
    static const char *const cases[][3] = {
        {"--frob", NULL, "'--frob'"},
        {"-xy", NULL, "'-x'"},
        {"--seed", NULL, "needs a value"},
        {"--seed", "-1", "'-1'"},
        {"--listen", "127.0.0.1:70000", "70000"},
        {"--set", "server.name", "KEY=VALUE"},
        {"--set", "limit.enabeld=1", "Did you mean limits.enabled?"},
        {"--set", "limits.enabled=maybe", "true or false"},
        {"serve", NULL, "'serve'"},
        {"restore", NULL, "one file"},
        {"new-game", "now", "only --data"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_bad_usage(test_server_attempt(server, ARGS(cases[i][0], cases[i][1])), cases[i][2]);
    }
    assert_int_not_equal(access(server->data.text, F_OK), 0);
}

SERVER_TEST(cheap_hashes_come_with_a_warning) {
    assert_contains(capture_read(server->log).text, "Warning: accounts.hash_memory_kib");
}

SERVER_TEST(a_port_or_folder_in_use_is_refused_and_its_server_goes_on) {
    TestServer *second = test_server_create();
    expect_failure(test_server_attempt(second, ARGS("--listen", server->address)), "already in use");
    expect_failure(test_server_attempt(second, ARGS("--data", server->data.text)), "locked");
    test_server_free(second);
    join(server, "Ana");
    admin(server, "status");
}

FOLDER_TEST(an_unwritable_folder_is_refused) {
    server->drops_root = true;
    assert_int_equal(chmod(server->folder.text, 0755), 0);
    assert_int_equal(mkdir(server->data.text, 0555), 0);
    expect_failure(test_server_attempt(server, NULL), "Cannot write in the data folder");
    expect_failure(test_server_attempt(server, ARGS("--data", path_join(server->data.text, "below").text)),
                   "Cannot make the data folder");
}

SERVER_TEST(a_full_disk_is_named_at_the_start) {
    struct rlimit usual;
    test_server_stop(server);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    // The server inherits a limit that leaves room only for its message.
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), 0);
    Finished finished = test_server_attempt(server, NULL);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    expect_failure(finished, "the disk is full");
}

SERVER_TEST(a_newer_format_is_refused_and_left_as_it_is) {
    Outsider *ana = join(server, "Ana");
    test_server_stop(server);
    long format = strtol(run_sql_on(database_of(server).text, "PRAGMA user_version").text, NULL, 10);
    edit_database(server, "PRAGMA user_version = 999");
    expect_failure(test_server_attempt(server, NULL), "newer version");
    edit_database(server, text_at(json_of("'PRAGMA user_version = %ld'", format), ""));
    test_server_start(server, NULL);
    rejoin(server, ana);
}

FOLDER_TEST(a_damaged_or_foreign_file_is_refused_and_left_as_it_is) {
    static const char JUNK[] = "This was a database once, and might be mended.";
    struct stat status;
    Path database = write_file(&server->data, "lanternwild.db", JUNK);
    expect_failure(test_server_attempt(server, NULL), "left as it is");
    assert_int_equal(stat(database.text, &status), 0);
    assert_int_equal(status.st_size, strlen(JUNK));

    unlink(database.text);
    edit_database(server, "CREATE TABLE recipes (name)");
    expect_failure(test_server_attempt(server, NULL), "not a Lanternwild database");
}

SERVER_TEST(a_broken_page_or_an_emptied_file_is_found_before_anything_is_written) {
    static const char JUNK[] = "This is not how a page begins.";
    Path database = path_join(server->data.text, "lanternwild.db");
    join(server, "Ana");
    test_server_stop(server);
    Captured place =
        run_sql_on(database.text,
                   "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'creatures'");
    int fd = open(database.text, O_WRONLY | O_CLOEXEC);
    assert_int_equal(pwrite(fd, JUNK, sizeof JUNK, strtol(place.text, NULL, 10)), sizeof JUNK);
    for (int run = 0; run < 2; run++) {
        struct stat status;
        assert_int_equal(futimens(fd, (struct timespec[2]){{0}}), 0);
        expect_failure(test_server_attempt(server, NULL), "is damaged, so it is left as it is");
        assert_int_equal(fstat(fd, &status), 0);
        assert_int_equal(status.st_mtime, 0);
        assert_int_equal(ftruncate(fd, 0), 0);
    }
    close(fd);
}

SERVER_TEST(a_damaged_row_is_logged_with_its_place_and_counted_in_status) {
    Outsider *ana = join(server, "Ana");
    test_server_stop(server);
    edit_database(server, "UPDATE creatures SET level = 900");
    test_server_start(server, NULL);
    assert_refused("account_damaged", greet(server), "account.resume", "{'token':'%s'}", ana->token);
    assert_contains(admin(server, "status").text, "set_aside: 1\n");
    assert_contains(capture_read(server->log).text, "in row 1 of creatures, 'level'");
}

FOLDER_TEST(sockets_work_in_a_folder_with_a_long_path) {
    text_append(server->data.text, sizeof server->data.text, "/with spaces/%0150d", 0);
    test_server_start(server, NULL);
    call(connect_unix(server, GAME_SOCKET), "ping", "{}");
    assert_contains(admin(server, "status").text, "storage: ok\n");
}

FOLDER_TEST(a_private_server_has_no_port_and_leaves_when_empty) {
    test_server_start(server, ARGS("--listen", "none", "--set", "server.exit_when_empty_s=2"));
    assert_int_equal(server->port, 0);
    Outsider *ana = connect_unix(server, GAME_SOCKET);
    call(ana, "ping", "{}");
    hang_up(ana);
    assert_int_equal(process_wait(server->pid), 0);
    server->pid = 0;
    assert_int_not_equal(access(path_join(server->data.text, GAME_SOCKET).text, F_OK), 0);
}

FOLDER_TEST(the_configuration_is_read_as_editors_save_it_and_set_wins) {
    Path config = write_file(&server->folder, "a.ini", "\xEF\xBB\xBF[server]\r\n\tname = \"The Fen\"\r\n");
    test_server_start(server, ARGS("--config", config.text));
    assert_fits(call(connect_tcp(server), "hello", "{'protocol':1}"), "{'name':'The Fen'}");
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "server.name=Moor", "--config", config.text));
    assert_fits(call(connect_tcp(server), "hello", "{'protocol':1}"), "{'name':'Moor'}");
    test_server_stop(server);

    write_file(&server->folder, "a.ini", "[limits]\nconnections = many\n");
    expect_failure(test_server_attempt(server, NULL), "a.ini:2: limits.connections");
    unlink(config.text);
    expect_failure(test_server_attempt(server, NULL), "Cannot read");
}

FOLDER_TEST(check_judges_added_content_as_the_server_does) {
    Path content = path_join(server->data.text, "content");
    expect_failure(run(ARGS(SERVER_PROGRAM, "check", content.text)), "Cannot read");
    add_test_species(server);
    write_file(&content, "README.txt", "Ours.");
    write_file(&content, "species/puffling.txt~", "An editor's backup.");
    static const char *const strays[] = {
        "LICENSE.txt",       "species/README.txt",       "species/Thumbs.db",   "species/.DS_Store",
        "species/notes.txt", "species/puffling.txt.bak", "species/desktop.ini", "figures/puffling.png",
        "figures/README.md", "__MACOSX/species/._a.txt"};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        write_file(&content, strays[i], "Not content: pass over it.");
    }
    Finished checked = run(ARGS(SERVER_PROGRAM, "check", content.text));
    assert_contains(checked.out.text, text_at(json_of("' %d species'", test_content()->species_count + 2), ""));
    assert_int_equal(checked.status, 0);

    static const char *const misnamed[] = {"species/moth",     "species/moth.text", "species/moth.txt.txt",
                                           "species/moth.rtf", "species/notes.txt", "specie/moth.txt",
                                           "moth.txt"};
    for (int i = 0; i < COUNT_OF(misnamed); i++) {
        Path file = write_file(&content, misnamed[i], "number: 902\nName : Moth\n");
        expect_failure(run(ARGS(SERVER_PROGRAM, "check", content.text)), misnamed[i]);
        assert_int_equal(unlink(file.text), 0);
    }

    write_file(&content, "figures/puffball.txt", "colour: o | white\ngrid:\noo\n");
    expect_failure(run(ARGS(SERVER_PROGRAM, "check", content.text)), "content/figures/puffball.txt:1:");
    expect_failure(test_server_attempt(server, NULL), "content/figures/puffball.txt:1:");
}

FOLDER_TEST(check_plays_the_story_through) {
    Path content = path_join(server->data.text, "content");
    write_file(&content, "maps/isle.txt", "name: Isle\nlegend: . | grass\ngrid:\n..\n..\n");
    expect_failure(run(ARGS(SERVER_PROGRAM, "check", content.text)), "maps/isle.txt: no player can ever reach");
}

static void remove_puffling(const TestServer *server) {
    assert_int_equal(unlink(path_join(server->data.text, "content/species/puffling.txt").text), 0);
}

FOLDER_TEST(a_species_that_players_own_cannot_be_removed) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    give_creature_to(server, ana, PUFFLING, 5);
    test_server_stop(server);
    remove_puffling(server);
    expect_failure(test_server_command(server, "check", NULL), "restore species/puffling.txt");
    expect_failure(test_server_attempt(server, NULL), "restore species/puffling.txt");
    add_test_species(server);
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "trainer.get", "{}"), "{'companions':[{},{'name':'Puffling'}]}");
}

FOLDER_TEST(a_fight_with_a_removed_species_is_dropped) {
    add_test_species(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    const char *hash = text_at(call(ana, "hello", "{'protocol':1}"), "content");
    admin(server, "encounter Ana %d 5", PUFFLING);
    remove_puffling(server);
    for (int start = 0; start < 2; start++) {
        test_server_crash_and_restart(server);
        ana = rejoin(server, ana);
        assert_refused("not_found", ana, "battle.get", "{}");
    }
    assert_string_not_equal(text_at(call(ana, "hello", "{'protocol':1}"), "content"), hash);
}

SERVER_TEST(status_counts_players_and_fights) {
    begin_battle(join(server, "Ana"), join(server, "Bo"));
    sign_up(server, "Cy");
    assert_contains(admin(server, "status").text, "connections: 4\nonline: 3\nfights: 1\naccounts: 3\n");
}

SERVER_TEST(gifts_and_encounters_reach_a_player_who_is_away) {
    Outsider *ana = join(server, "Ana");
    admin(server, "encounter Ana 7 2");
    choose(ana, "{'action':'lantern','lantern':'star'}");
    test_server_crash_and_restart(server);
    assert_contains(admin(server, "give ana creature 4 12").text, "Gave Ana a level 12 ");
    admin(server, "give Ana lantern star");
    expect_failure(admin_try(server, "give Ana lantern star"), "already carries");
    admin(server, "encounter Ana 1 9");
    expect_failure(admin_try(server, "encounter Ana 1 9"), "already in a fight");
    test_server_crash_and_restart(server);

    ana = rejoin(server, ana);
    json_t *view = await_event(ana, "battle.update");
    assert_fits(view, "{'kind':'wild','foe':{'species':1,'level':9},'team':['*','*',['*',4,12,'*','*']]}");
    assert_non_null(json_find(json_at(view, "choices"), json_of("{'lantern':'star'}")));
}

SERVER_TEST(admin_refusals_exit_with_1_and_bad_usage_with_2) {
    join(server, "Ana");
    expect_failure(admin_try(server, "give Nobody creature 1 5"), "no trainer called Nobody");
    expect_failure(admin_try(server, "give Ana creature 999 5"), "no species");
    expect_failure(admin_try(server, "encounter Ana 1 51"), "'level'");
    expect_failure(admin_try(server, "give Ana creature one 5"), "no species called one");
    expect_bad_usage(admin_try(server, "give Ana creature 1 five"), "LEVEL");
    expect_bad_usage(admin_try(server, "give Ana lantern paper"), "plain");
    expect_bad_usage(admin_try(server, "dance"), "not an admin command");
    test_server_kill(server);
    expect_failure(admin_try(server, "status"), "No server is running");
}

SERVER_TEST(players_cannot_reach_the_admin_methods) {
    static const char ORDER[] = "{'name':'Ana','species':1,'level':50}";
    assert_refused("unknown_method", join(server, "Ana"), "admin.give_creature", "%s", ORDER);
    assert_refused("unknown_method", connect_unix(server, GAME_SOCKET), "admin.give_creature", "%s", ORDER);
}

RUN_TESTS(cmocka_unit_test(help_and_version_succeed), cmocka_unit_test(bad_usage_exits_with_2_and_makes_nothing),
          cmocka_unit_test(cheap_hashes_come_with_a_warning),
          cmocka_unit_test(a_port_or_folder_in_use_is_refused_and_its_server_goes_on),
          cmocka_unit_test(an_unwritable_folder_is_refused), cmocka_unit_test(a_full_disk_is_named_at_the_start),
          cmocka_unit_test(a_newer_format_is_refused_and_left_as_it_is),
          cmocka_unit_test(a_damaged_or_foreign_file_is_refused_and_left_as_it_is),
          cmocka_unit_test(a_broken_page_or_an_emptied_file_is_found_before_anything_is_written),
          cmocka_unit_test(a_damaged_row_is_logged_with_its_place_and_counted_in_status),
          cmocka_unit_test(sockets_work_in_a_folder_with_a_long_path),
          cmocka_unit_test(a_private_server_has_no_port_and_leaves_when_empty),
          cmocka_unit_test(the_configuration_is_read_as_editors_save_it_and_set_wins),
          cmocka_unit_test(check_judges_added_content_as_the_server_does),
          cmocka_unit_test(check_plays_the_story_through),
          cmocka_unit_test(a_species_that_players_own_cannot_be_removed),
          cmocka_unit_test(a_fight_with_a_removed_species_is_dropped),
          cmocka_unit_test(status_counts_players_and_fights),
          cmocka_unit_test(gifts_and_encounters_reach_a_player_who_is_away),
          cmocka_unit_test(admin_refusals_exit_with_1_and_bad_usage_with_2),
          cmocka_unit_test(players_cannot_reach_the_admin_methods))
