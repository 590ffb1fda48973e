// Backups and restores as files, with no server running.
#include "server/io/backups.h"
#include "server/io/data_folder.h"
#include "server/store/archive.h"
#include "server/store/store.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_YEAR_S = 1798761600 }; // 2027

static Problem problem;

static Path in_data(const TestServer *server, const char *name) {
    return path_join(server->data.text, name);
}

static BackupSource furnish(const TestServer *server) {
    Tally tally;
    write_file(&server->data, KEY_FILE, "the first key");
    Store *store = store_open(in_data(server, DATABASE_FILE).text, test_content(), &tally, &problem);
    assert_non_null(store);
    store_close(store);
    return (BackupSource){server->data.text, NULL};
}

static Path back_up(const TestServer *server, BackupSource source, const char *name) {
    Path file = path_join(server->folder.text, name);
    if (!backup_make(source, file.text, &problem)) {
        fail_msg("%s", problem.text);
    }
    return file;
}

static Path restore(const Path *file, const Path *data) {
    Path kept;
    assert_true(path_make_folder(data->text, &problem));
    if (!backup_restore(file->text, data->text, &kept, &problem)) {
        fail_msg("%s", problem.text);
    }
    return kept;
}

FOLDER_TEST(a_backup_carries_the_games_files_and_no_others) {
    BackupSource source = furnish(server);
    Path config = write_file(&server->folder, "etc.ini", "in use");
    static const char *const others[] = {"lock", "backups/a", "replaced-1/a", "old.backup", CONFIG_FILE};
    for (int i = 0; i < COUNT_OF(others); i++) {
        write_file(&server->data, others[i], "left behind");
    }
    write_file(&server->data, "content/species/empty.txt", "");
    assert_int_equal(symlink(write_file(&server->folder, "ca", "a chain").text, in_data(server, "ca.pem").text), 0);
    assert_int_equal(mkfifo(in_data(server, "pipe").text, 0600), 0);
    source.config = config.text;
    Path file = back_up(server, source, "it's here");
    assert_int_equal(mode_of(&server->folder, "it's here"), 0600);
    assert_false(backup_make(source, file.text, &problem));
    assert_contains(problem.text, "already exists");

    Path other = path_join(server->folder.text, "other");
    assert_string_equal(restore(&file, &other).text, "");
    assert_string_equal(names_in(&other, "*").text, "ca.pem content lanternwild.db lanternwild.ini server.key ");
    assert_string_equal(names_in(&other, "*/*/*").text, "content/species/empty.txt ");
    assert_string_equal(file_text(path_join(other.text, CONFIG_FILE).text).text, "in use");
    assert_string_equal(file_text(path_join(other.text, "ca.pem").text).text, "a chain");
    Path database = path_join(other.text, DATABASE_FILE);
    assert_int_equal(mode_of(&other, DATABASE_FILE), 0600);
    assert_lacks(run_sql_on(database.text, "SELECT name FROM sqlite_master").text, "backup");
}

FOLDER_TEST(a_restore_keeps_a_damaged_database_with_its_log) {
    Path file = back_up(server, furnish(server), "data/good.backup");
    write_file(&server->data, DATABASE_FILE, "rubble");
    write_file(&server->data, DATABASE_FILE "-wal", "more rubble");
    write_file(&server->data, KEY_FILE, "a later key");
    write_file(&server->data, "backups/a", "");
    Path kept = restore(&file, &server->data);
    assert_string_equal(file_text(path_join(kept.text, DATABASE_FILE).text).text, "rubble");
    assert_string_equal(file_text(path_join(kept.text, DATABASE_FILE "-wal").text).text, "more rubble");
    assert_string_equal(file_text(path_join(kept.text, KEY_FILE).text).text, "a later key");
    assert_string_equal(file_text(in_data(server, KEY_FILE).text).text, "the first key");
    assert_string_equal(names_in(&server->data, "lanternwild.db*").text, "lanternwild.db ");
    assert_string_equal(names_in(&server->data, "backups/*").text, "backups/a ");
    assert_string_not_equal(restore(&file, &server->data).text, kept.text);
    assert_string_equal(file_text(path_join(kept.text, DATABASE_FILE).text).text, "rubble");
}

static void expect_untouched(const TestServer *server, const Path *file, const char *cause) {
    Path kept;
    Captured before = names_in(&server->data, "*");
    write_file(&server->data, KEY_FILE, "a later key");
    assert_false(backup_restore(file->text, server->data.text, &kept, &problem));
    assert_contains(problem.text, cause);
    assert_string_equal(names_in(&server->data, "*").text, before.text);
    assert_string_equal(file_text(in_data(server, KEY_FILE).text).text, "a later key");
}

FOLDER_TEST(an_altered_foreign_or_newer_backup_is_refused) {
    static const char *const cases[][2] = {
        {"UPDATE backup_files SET contents = 'another'", "damaged"},
        {"UPDATE species SET key = 'x' WHERE number = 7", "damaged"},
        {"DELETE FROM backup_seal", "damaged"},
        {"DROP INDEX creatures_by_owner", "damaged"},
        {"PRAGMA user_version = 1", "damaged"},
        {"PRAGMA user_version = 999", "newer version"},
        {"PRAGMA application_id = 7", "not a Lanternwild"},
        {"DROP TABLE backup_seal", "not a Lanternwild backup"},
    };
    BackupSource source = furnish(server);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path file = back_up(server, source, "a");
        run_sql_on(file.text, cases[i][0]);
        expect_untouched(server, &file, cases[i][1]);
        unlink(file.text);
    }
    Path text = write_file(&server->folder, "notes", "These are notes, and were never a backup of anything.");
    expect_untouched(server, &text, "not a Lanternwild backup");
    unlink(text.text);
    expect_untouched(server, &text, "No such file");
}

FOLDER_TEST(a_backup_cut_short_is_refused) {
    struct stat status;
    Path file = back_up(server, furnish(server), "a");
    assert_int_equal(stat(file.text, &status), 0);
    for (off_t size = status.st_size - 1; size > 200; size = size * 3 / 4) {
        assert_int_equal(truncate(file.text, size), 0);
        expect_untouched(server, &file, "damaged or incomplete");
    }
    assert_int_equal(truncate(file.text, 0), 0);
    expect_untouched(server, &file, "not a Lanternwild backup");
}

FOLDER_TEST(a_stored_path_stays_inside_the_folder) {
    static const char *const paths[] = {"../out", "a/../../out", "/out",      "",
                                        "..",     "./lock",      "backups/a", DATABASE_FILE};
    furnish(server);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Path file = write_file(&server->folder, "a", "");
        Archive *archive = archive_create(in_data(server, DATABASE_FILE).text, file.text, file.text, &problem);
        assert_true(archive && archive_add(archive, paths[i], (Bytes){0}, &problem) && archive_seal(archive, &problem));
        archive_close(archive);
        expect_untouched(server, &file, "has no place");
    }
}

FOLDER_TEST(an_interrupted_restore_stops_a_start_until_it_is_run_again) {
    Path made;
    BackupSource source = furnish(server);
    Path file = back_up(server, source, "a");
    write_file(&server->data, RESTORE_MARKER, "");
    write_file(&server->data, RESTORE_STAGE "/content/stale.txt", "");
    unlink(in_data(server, DATABASE_FILE).text);
    assert_false(backup_before_migration(source, &made, &problem));
    assert_contains(problem.text, "run it again");
    restore(&file, &server->data);
    assert_string_equal(names_in(&server->data, "content*").text, "");
    assert_true(backup_before_migration(source, &made, &problem));
    assert_string_equal(made.text, "");
}

static void limit_files_to(rlim_t bytes) {
    struct rlimit limit;
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

FOLDER_TEST(a_full_disk_leaves_no_partial_file) {
    Path kept;
    struct stat status;
    BackupSource source = furnish(server);
    Path good = back_up(server, source, "good");
    Captured before = names_in(&server->data, "*");
    assert_int_equal(stat(good.text, &status), 0);
    // The first fills up while the files are added, and the second while the database is copied.
    for (int i = 0; i < 2; i++) {
        limit_files_to((rlim_t)(i == 0 ? status.st_size - 1 : status.st_size / 2));
        bool is_made = backup_make(source, path_join(server->folder.text, "full").text, &problem);
        bool is_restored = i == 1 && backup_restore(good.text, server->data.text, &kept, &(Problem){0});
        limit_files_to(RLIM_INFINITY);
        assert_false(is_made || is_restored);
        assert_contains(problem.text, "the disk is full");
        assert_string_equal(names_in(&server->folder, "*").text, "data good ");
        assert_string_equal(names_in(&server->data, "*").text, before.text);
    }
}

static bool is_made_at(BackupSource source, int64_t now_s) {
    Path made;
    assert_true(backup_if_due(source, now_s, DAY_S, 2, &made, &problem));
    return made.text[0] != '\0';
}

FOLDER_TEST(the_schedule_keeps_the_newest_and_deletes_only_its_own) {
    BackupSource source = furnish(server);
    Path folder = in_data(server, BACKUPS_FOLDER);
    Path made;
    assert_true(backup_if_due(source, NEW_YEAR_S, 0, 2, &made, &problem));
    assert_string_equal(made.text, "");
    assert_true(is_made_at(source, NEW_YEAR_S));
    write_file(&folder, "format-4-20200101-000000.backup", "");
    write_file(&folder, "mine.backup", "");
    write_file(&folder, "scheduled-20200101-000000.backup.partial-abcdef", "");
    write_file(&folder, "scheduled-20990101-000000.backup", "");
    for (int day = 1; day <= 3; day++) {
        assert_false(is_made_at(source, NEW_YEAR_S + day * DAY_S - 1));
        assert_true(is_made_at(source, NEW_YEAR_S + day * DAY_S));
    }
    assert_string_equal(names_in(&folder, "*").text,
                        "format-4-20200101-000000.backup mine.backup scheduled-20270103-000000.backup "
                        "scheduled-20270104-000000.backup scheduled-20990101-000000.backup ");
}

RUN_TESTS(cmocka_unit_test(a_backup_carries_the_games_files_and_no_others),
          cmocka_unit_test(a_restore_keeps_a_damaged_database_with_its_log),
          cmocka_unit_test(an_altered_foreign_or_newer_backup_is_refused),
          cmocka_unit_test(a_backup_cut_short_is_refused), cmocka_unit_test(a_stored_path_stays_inside_the_folder),
          cmocka_unit_test(an_interrupted_restore_stops_a_start_until_it_is_run_again),
          cmocka_unit_test(a_full_disk_leaves_no_partial_file),
          cmocka_unit_test(the_schedule_keeps_the_newest_and_deletes_only_its_own))
