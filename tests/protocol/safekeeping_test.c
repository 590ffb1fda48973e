// Nothing that a host keeps is lost or damaged unnoticed: the database, the key, the lock and the backups.
#include "common/ladder/standings.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define NAMES_INDEX "sqlite_autoindex_accounts_1"

static Path in_data(const TestServer *server, const char *name) {
    return path_join(server->data.text, name);
}

static void lose(const TestServer *server, const char *name) {
    assert_int_equal(remove(in_data(server, name).text), 0);
}

static Captured command(const TestServer *server, const char *name, const char *argument) {
    Finished finished = test_server_command(server, name, argument);
    assert_string_equal(finished.err.text, "");
    assert_int_equal(finished.status, 0);
    return finished.out;
}

static Captured key_of(const TestServer *server) {
    return file_text(in_data(server, "server.key").text);
}

// Leaves the server stopped, with a player and an old scheduled backup.
static Outsider *play_and_back_up(TestServer *server) {
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    write_file(&server->data, "backups/README", "");
    admin(server, "backup %s", in_data(server, "backups/scheduled-20200101-000000.backup").text);
    test_server_stop(server);
    return ana;
}

static void start_logged(TestServer *server, const char *const flags[]) {
    log_to_file(server);
    test_server_start(server, flags);
}

static int64_t backup_age_of(const TestServer *server) {
    static const char LABEL[] = "backup_age_s: ";
    Captured status = admin(server, "status");
    assert_contains(status.text, LABEL);
    assert_lacks(status.text, "backup_age_s: none");
    return strtol(strstr(status.text, LABEL) + strlen(LABEL), NULL, 10);
}

FOLDER_TEST(a_missing_database_stops_the_start_until_it_is_restored) {
    Outsider *ana = play_and_back_up(server);
    lose(server, DATABASE_FILE);
    for (int start = 0; start < 2; start++) {
        Finished refused_start = test_server_attempt(server, NULL);
        expect_failure(refused_start, "lanternwild.db is missing");
        expect_failure(refused_start, "newest: backups/scheduled-20200101-000000.backup");
    }
    assert_string_equal(names_in(&server->data, DATABASE_FILE).text, "");
    command(server, "restore", in_data(server, "backups/scheduled-20200101-000000.backup").text);
    test_server_start(server, NULL);
    rejoin(server, ana);
}

FOLDER_TEST(a_solo_game_needs_no_key_but_misses_its_database) {
    for (int start = 0; start < 2; start++) {
        test_server_start(server, ARGS("--listen", "none"));
        test_server_stop(server);
    }
    assert_string_equal(names_in(&server->data, "server.key").text, "");
    lose(server, DATABASE_FILE);
    expect_failure(test_server_attempt(server, NULL), "there is none in backups/");
    lose(server, "inventory");
    expect_failure(test_server_attempt(server, NULL), "lanternwild.db is missing"); // by the lock's file
}

FOLDER_TEST(a_folder_without_an_inventory_is_judged_by_what_is_left_in_it) {
    Path saved = path_join(server->folder.text, "saved");
    play_and_back_up(server);
    lose(server, "inventory");
    lose(server, "lock");
    assert_int_equal(rename(in_data(server, "server.key").text, saved.text), 0);
    expect_failure(test_server_attempt(server, ARGS("--listen", "none")), "server.key is missing"); // by the backup
    assert_int_equal(rename(in_data(server, DATABASE_FILE).text, in_data(server, "moved").text), 0);
    expect_failure(test_server_attempt(server, NULL), "lanternwild.db is missing"); // by the backup too

    lose(server, "backups/scheduled-20200101-000000.backup");
    assert_int_equal(rename(saved.text, in_data(server, "server.key").text), 0);
    expect_failure(test_server_attempt(server, NULL), "lanternwild.db is missing"); // by the key
    lose(server, "server.key");
    write_file(&server->data, "lock", "");
    assert_int_equal(rename(in_data(server, "moved").text, in_data(server, DATABASE_FILE).text), 0);
    expect_failure(test_server_attempt(server, NULL), "server.key is missing"); // by Ana's password
}

FOLDER_TEST(a_first_start_or_a_restore_that_failed_leaves_nothing_to_be_missed) {
    expect_failure(test_server_command(server, "restore", "/no/such.backup"), "No such file");
    Path mistake = write_file(&server->data, "content/maps/isle.txt", "nmae: Isle\n");
    expect_failure(test_server_attempt(server, NULL), "isle.txt:1");
    assert_int_equal(unlink(mistake.text), 0);
    test_server_start(server, NULL);
}

FOLDER_TEST(a_server_with_a_certificate_needs_no_key_of_its_own) {
    play_and_back_up(server);
    lose(server, "server.key");
    make_certificate(&server->data, "host", NULL);
    test_server_start(server, ARGS("--set", "tls.certificate=host.pem", "--set", "tls.key=host.key"));
    admin(server, "reload");
    assert_string_equal(names_in(&server->data, "server.key").text, "");
}

FOLDER_TEST(a_new_game_destroys_nothing_and_prunes_none_of_the_old_ones_backups) {
    play_and_back_up(server);
    Captured key = key_of(server);
    Captured report = command(server, "new-game", NULL);
    Path old_backups = await_file(&server->data, "backups/replaced-*");
    assert_contains(report.text, old_backups.text);
    Path old_database = await_file(&server->data, "replaced-*/" DATABASE_FILE);
    assert_string_equal(run_sql_on(old_database.text, "SELECT name FROM accounts").text, "Ana|");

    start_logged(server, ARGS("--set", "backups.keep=1"));
    assert_contains(admin(server, "status").text, "accounts: 0\n");
    assert_contains(admin(server, "status").text, "backup_age_s: none\n");
    admin(server, "reload");
    await_log(server, "Backed up to ");
    assert_string_equal(names_in(&old_backups, "*").text, "scheduled-20200101-000000.backup ");
    assert_string_equal(key_of(server).text, key.text);
    test_server_stop(server);

    lose(server, DATABASE_FILE);
    expect_failure(test_server_attempt(server, NULL), "new-game");
    command(server, "new-game", NULL);
    test_server_start(server, NULL);
}

FOLDER_TEST(a_missing_key_is_taken_from_a_backup_or_made_anew_only_when_asked) {
    play_and_back_up(server);
    test_server_start(server, NULL);
    Outsider *bo = join(server, "Bo");
    test_server_stop(server);
    Captured key = key_of(server);
    lose(server, "server.key");
    expect_failure(test_server_attempt(server, NULL), "restore-key on a backup (newest: backups/scheduled-20200101");
    command(server, "restore-key", in_data(server, "backups/scheduled-20200101-000000.backup").text);
    test_server_start(server, NULL);
    assert_string_equal(key_of(server).text, key.text);
    rejoin(server, bo);
    test_server_stop(server);

    command(server, "new-key", NULL);
    test_server_start(server, NULL);
    assert_string_not_equal(key_of(server).text, key.text);
    assert_string_equal(file_text(await_file(&server->data, "replaced-*/server.key").text).text, key.text);
    rejoin(server, bo);
}

FOLDER_TEST(a_backup_without_a_key_leaves_the_folders_own) {
    Path file = path_join(server->folder.text, "solo.backup");
    test_server_start(server, ARGS("--listen", "none"));
    admin(server, "backup %s", file.text);
    test_server_stop(server);
    test_server_start(server, ARGS(NULL));
    test_server_stop(server);
    Captured key = key_of(server);
    expect_failure(test_server_command(server, "restore-key", file.text), "holds no server.key");
    command(server, "restore", file.text);
    assert_string_equal(key_of(server).text, key.text);
}

SERVER_TEST(with_the_lock_and_the_sockets_removed_nothing_else_can_take_the_folder) {
    Path file = path_join(server->folder.text, "a.backup");
    Outsider *ana = join(server, "Ana");
    admin(server, "backup %s", file.text);
    lose(server, ADMIN_SOCKET);
    lose(server, "lock");
    expect_failure(test_server_attempt(server, ARGS("--listen", "none")), "locked");
    expect_failure(test_server_command(server, "restore", file.text), "locked");
    expect_failure(test_server_command(server, "new-game", NULL), "locked");
    step_aside(ana);
}

FOLDER_TEST(a_lock_on_the_file_alone_is_honoured) {
    int fd = open(write_file(&server->data, "lock", "").text, O_RDWR | O_CLOEXEC);
    assert_int_equal(flock(fd, LOCK_EX), 0);
    expect_failure(test_server_attempt(server, NULL), "locked");
    close(fd);
}

FOLDER_TEST(a_key_and_sockets_that_are_removed_while_it_runs_are_put_back) {
    static const char *const names[] = {"server.key", GAME_SOCKET, ADMIN_SOCKET, "shared.sock"};
    start_logged(server, ARGS("--set", "server.socket=shared.sock"));
    Captured key = key_of(server);
    for (int i = 0; i < COUNT_OF(names); i++) {
        lose(server, names[i]);
    }
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    await_log(server, "Reloaded");
    assert_contains(capture_read(server->log).text, "server.key had been removed");
    assert_string_equal(key_of(server).text, key.text);
    admin(server, "status");
    greet_locally(server);
    call(connect_unix(server, "shared.sock"), "ping", "{}");
    assert_int_equal(mode_of(&server->data, "shared.sock"), 0666);
}

FOLDER_TEST(one_flipped_bit_in_an_index_is_found_and_displaces_no_good_backup) {
    play_and_back_up(server);
    assert_contains(command(server, "check", NULL).text, "The game is whole.");
    damage_index(in_data(server, DATABASE_FILE).text, NAMES_INDEX);
    start_logged(server, ARGS("--set", "backups.keep=1"));
    await_log(server, "The database is damaged");
    assert_contains(admin(server, "status").text, "storage: damaged\n");
    assert_contains(admin(server, "metrics").text, "\nlanternwild_storage_damaged 1\n");
    expect_failure(admin_try(server, "backup %s/a.backup", server->folder.text), "lanternwild.db is damaged");
    assert_string_equal(names_in(&server->folder, "a.backup*").text, "");

    assert_int_equal(kill(server->pid, SIGHUP), 0);
    await_log(server, "The scheduled backup failed");
    assert_string_equal(names_in(&server->data, "backups/s*").text, "backups/scheduled-20200101-000000.backup ");
    Finished checked = test_server_command(server, "check", server->data.text);
    assert_contains(checked.err.text, "lanternwild.db is damaged");
    assert_contains(checked.out.text, "scheduled-20200101-000000.backup is a whole backup");
    assert_int_equal(checked.status, 1);
}

FOLDER_TEST(a_broken_page_in_a_large_database_is_found_with_backups_off) {
    static const char JUNK[] = "This is not how a page begins.";
    Path database = in_data(server, DATABASE_FILE);
    play_and_back_up(server);
    Captured place = run_sql_on(
        database.text, "CREATE TABLE ballast AS SELECT zeroblob(3000000);"
                       "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'ballast'");
    int fd = open(database.text, O_WRONLY | O_CLOEXEC);
    assert_int_equal(pwrite(fd, JUNK, sizeof JUNK, strtol(place.text, NULL, 10)), sizeof JUNK);
    close(fd);
    start_logged(server, ARGS("--set", "backups.every_h=0", "--set", "metrics.file=game.prom"));
    await_log(server, "The database is damaged");
    assert_contains(file_text(in_data(server, "game.prom").text).text, "\nlanternwild_storage_damaged 1\n");
}

FOLDER_TEST(check_finds_a_backup_that_has_gone_bad) {
    play_and_back_up(server);
    Path file = in_data(server, "backups/scheduled-20200101-000000.backup");
    assert_contains(command(server, "check", file.text).text, "is a whole backup");
    run_sql_on(file.text, "UPDATE accounts SET name = 'Anna'");
    expect_failure(test_server_command(server, "check", file.text), "damaged");
    Finished checked = test_server_command(server, "check", NULL);
    assert_contains(checked.out.text, "000000.backup is damaged");
    assert_contains(checked.err.text, "1 of the backups");
    assert_int_equal(checked.status, 1);
}

FOLDER_TEST(status_shows_how_the_backups_stand_and_a_restart_forgets_none_of_it) {
    write_file(&server->data, "backups", "a file in the folder's place");
    start_logged(server, NULL);
    assert_contains(admin(server, "status").text, "backup_age_s: none\n");
    assert_contains(admin(server, "status").text, "backups: ok\n");
    admin(server, "reload");
    await_log(server, "The scheduled backup failed");
    admin(server, "backup %s/a.backup", server->folder.text);
    for (int start = 0; start < 2; start++) {
        assert_contains(admin(server, "status").text, "backups: failing\n");
        assert_contains(admin(server, "metrics").text, "\nlanternwild_backup_failing 1\n");
        assert_in_range(backup_age_of(server), 0, 300);
        test_server_crash_and_restart(server);
    }
    lose(server, "backups");
    admin(server, "reload");
    char scheduled[sizeof(Path) + 32]; // the log already has the line of the host's own backup
    text_format(scheduled, sizeof scheduled, "Backed up to %s", in_data(server, "backups/").text);
    await_log(server, scheduled);
    assert_contains(admin(server, "status").text, "backups: ok\n");
    test_server_stop(server);

    lose(server, "last-run/backup-made");
    Path newest = await_file(&server->data, "backups/*");
    assert_int_equal(rename(newest.text, in_data(server, "backups/scheduled-20200101-000000.backup").text), 0);
    test_server_start(server, ARGS("--set", "backups.every_h=0"));
    assert_contains(admin(server, "status").text, "backups: off\n");
    assert_true(backup_age_of(server) > INT64_C(365) * DAY_S);
    assert_contains(admin(server, "metrics").text, "\nlanternwild_backup_age_seconds ");
}

RUN_TESTS(cmocka_unit_test(a_broken_page_in_a_large_database_is_found_with_backups_off),
          cmocka_unit_test(a_first_start_or_a_restore_that_failed_leaves_nothing_to_be_missed),
          cmocka_unit_test(a_server_with_a_certificate_needs_no_key_of_its_own),
          cmocka_unit_test(a_missing_database_stops_the_start_until_it_is_restored),
          cmocka_unit_test(a_solo_game_needs_no_key_but_misses_its_database),
          cmocka_unit_test(a_folder_without_an_inventory_is_judged_by_what_is_left_in_it),
          cmocka_unit_test(a_new_game_destroys_nothing_and_prunes_none_of_the_old_ones_backups),
          cmocka_unit_test(a_missing_key_is_taken_from_a_backup_or_made_anew_only_when_asked),
          cmocka_unit_test(a_backup_without_a_key_leaves_the_folders_own),
          cmocka_unit_test(with_the_lock_and_the_sockets_removed_nothing_else_can_take_the_folder),
          cmocka_unit_test(a_lock_on_the_file_alone_is_honoured),
          cmocka_unit_test(a_key_and_sockets_that_are_removed_while_it_runs_are_put_back),
          cmocka_unit_test(one_flipped_bit_in_an_index_is_found_and_displaces_no_good_backup),
          cmocka_unit_test(check_finds_a_backup_that_has_gone_bad),
          cmocka_unit_test(status_shows_how_the_backups_stand_and_a_restart_forgets_none_of_it))
