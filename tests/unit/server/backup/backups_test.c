// Backups and restores as files, with no server running.
#include "common/ladder/standings.h"
#include "server/backup/backups.h"
#include "server/backup/restore.h"
#include "server/backup/schedule.h"
#include "server/io/inspect.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"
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
    write_file(&server->data, KEY_FILE, "the first key");
    Store *store = sqlite_store_open(in_data(server, DATABASE_FILE).text, test_content(), &problem);
    assert_non_null(store);
    store_close(store);
    return (BackupSource){.data = server->data.text};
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
    if (!restore_backup(file->text, data->text, &kept, &problem)) {
        fail_msg("%s", problem.text);
    }
    return kept;
}

FOLDER_TEST(a_backup_carries_the_games_files_and_no_others) {
    BackupSource source = furnish(server);
    static const char *const others[] = {"lock", "backups/a", "replaced-1/a", "old.backup", "last-run/a", CONFIG_FILE};
    for (int i = 0; i < COUNT_OF(others); i++) {
        write_file(&server->data, others[i], "left behind");
    }
    write_file(&server->data, "content/species/empty.txt", "");
    assert_int_equal(symlink(write_file(&server->folder, "ca", "a chain").text, in_data(server, "ca.pem").text), 0);
    assert_int_equal(mkfifo(in_data(server, "pipe").text, 0600), 0);
    source.settings = bytes_of_text("in use");
    Path file = back_up(server, source, "it's here");
    assert_int_equal(mode_of(&server->folder, "it's here"), 0600);
    assert_false(backup_make(source, file.text, &problem));
    assert_contains(problem.text, "already exists");

    Path other = path_join(server->folder.text, "other");
    assert_string_equal(restore(&file, &other).text, "");
    assert_string_equal(names_in(&other, "*").text,
                        "ca.pem content inventory lanternwild.db lanternwild.ini last-run server.key ");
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
    assert_false(restore_backup(file->text, server->data.text, &kept, &problem));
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
    Inventory inventory;
    Settings settings = settings_default();
    Path file = back_up(server, furnish(server), "a");
    write_file(&server->data, RESTORE_MARKER, "");
    write_file(&server->data, RESTORE_STAGE "/content/stale.txt", "");
    unlink(in_data(server, DATABASE_FILE).text);
    assert_false(inspect_files(server->data.text, &settings, true, &inventory, &problem));
    assert_contains(problem.text, "run it again");
    restore(&file, &server->data);
    assert_string_equal(names_in(&server->data, "content*").text, "");
    assert_true(inspect_files(server->data.text, &settings, true, &inventory, &problem));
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
        bool is_restored = i == 1 && restore_backup(good.text, server->data.text, &kept, &(Problem){0});
        limit_files_to(RLIM_INFINITY);
        assert_false(is_made || is_restored);
        assert_contains(problem.text, "the disk is full");
        assert_string_equal(names_in(&server->folder, "*").text, "data good ");
        assert_string_equal(names_in(&server->data, "*").text, before.text);
    }
}

// A server's schedule of one backup a day, with two kept, under clocks that the test sets.
typedef struct Days {
    BackupSource source;
    Schedule schedule;
    SystemTime now;
} Days;

static Days begin_days(const TestServer *server) {
    SystemTime now = {NEW_YEAR_S, 1};
    return (Days){furnish(server), schedule_start(now), now};
}

static bool is_made_after(Days *days, int64_t passed_s) {
    Path made;
    days->now = (SystemTime){days->now.wall_s + passed_s, days->now.steady_s + passed_s};
    if (!schedule_is_due(&days->schedule, days->source.data, days->now, DAY_S)) {
        return false;
    }
    int keep = schedule_count_kept(&days->schedule, days->now, DAY_S, 2);
    bool is_made = schedule_back_up(days->source, days->now.wall_s, keep, &made, &problem);
    schedule_note_outcome(&days->schedule, days->now, is_made);
    return is_made;
}

FOLDER_TEST(the_schedule_keeps_the_newest_and_deletes_only_its_own) {
    Days days = begin_days(server);
    Path folder = in_data(server, BACKUPS_FOLDER);
    assert_false(schedule_is_due(&days.schedule, server->data.text, days.now, 0));
    assert_true(is_made_after(&days, 0));
    write_file(&folder, "format-4-20200101-000000.backup", "");
    write_file(&folder, "mine.backup", "");
    write_file(&folder, "scheduled-20990101-000000.backup", "");
    for (int day = 1; day <= 3; day++) {
        assert_false(is_made_after(&days, DAY_S - 1));
        assert_true(is_made_after(&days, 1));
    }
    assert_string_equal(names_in(&folder, "*").text,
                        "format-4-20200101-000000.backup mine.backup scheduled-20270103-000000.backup "
                        "scheduled-20270104-000000.backup scheduled-20990101-000000.backup ");
    assert_int_equal(schedule_last_backup_s(server->data.text, days.now.wall_s), NEW_YEAR_S + 3 * DAY_S);
}

FOLDER_TEST(an_old_backup_that_is_linked_or_being_read_stays_whole_as_it_is_pruned) {
    enum { SIZE = 20 * 1024 * 1024 };
    Days days = begin_days(server);
    Path folder = in_data(server, BACKUPS_FOLDER);
    Path linked = write_file(&folder, "scheduled-20200101-000000.backup", "");
    Path opened = write_file(&folder, "scheduled-20200102-000000.backup", "");
    Path unused = write_file(&folder, "scheduled-20200103-000000.backup", "");
    Path kept = path_join(server->folder.text, "kept");
    assert_true(truncate(linked.text, SIZE) == 0 && truncate(opened.text, SIZE) == 0 &&
                truncate(unused.text, SIZE) == 0);
    assert_int_equal(link(linked.text, kept.text), 0);
    int reader = open(opened.text, O_RDONLY | O_CLOEXEC);
    assert_true(is_made_after(&days, 0) && is_made_after(&days, DAY_S));
    assert_string_equal(names_in(&folder, "*-2020*").text, "");

    struct stat status;
    assert_true(stat(kept.text, &status) == 0 && status.st_size == SIZE);
    assert_true(fstat(reader, &status) == 0 && status.st_size == SIZE);
    close(reader);
}

FOLDER_TEST(a_clock_that_jumps_ahead_deletes_no_backup_and_puts_none_off) {
    Days days = begin_days(server);
    Path folder = in_data(server, BACKUPS_FOLDER);
    assert_true(is_made_after(&days, 0) && is_made_after(&days, DAY_S));
    days.now.wall_s += DAY_S;
    assert_true(is_made_after(&days, 1));
    assert_string_equal(names_in(&folder, "*-000000.*").text,
                        "scheduled-20270101-000000.backup scheduled-20270102-000000.backup ");
    days.now.wall_s -= DAY_S;
    assert_false(is_made_after(&days, DAY_S / 2));
    assert_true(is_made_after(&days, DAY_S / 2 + 1)); // although the one from the jump now looks new
    assert_string_equal(names_in(&folder, "*").text,
                        "scheduled-20270103-000001.backup scheduled-20270103-000002.backup ");
}

FOLDER_TEST(a_backup_that_fails_under_a_wrong_clock_is_soon_tried_again) {
    Days days = begin_days(server);
    Path obstacle = write_file(&server->data, BACKUPS_FOLDER, "");
    days.now.wall_s += INT64_C(365) * DAY_S;
    assert_false(is_made_after(&days, 0));
    days.now.wall_s = NEW_YEAR_S;
    assert_int_equal(unlink(obstacle.text), 0);
    assert_false(is_made_after(&days, 599));
    assert_true(is_made_after(&days, 1));
}

FOLDER_TEST(only_the_partial_files_of_automatic_backups_are_swept_up) {
    static const char *const names[] = {
        "format-4-20200101-000000.backup.partial-abcdef", "format-4-20200101-000000.backup.partial-abcdef-journal",
        "scheduled-20200101-000000.backup.partial-abcdef", "mine.backup.partial-abcdef"};
    Path folder = in_data(server, BACKUPS_FOLDER);
    for (int i = 0; i < COUNT_OF(names); i++) {
        write_file(&folder, names[i], "");
    }
    backup_discard_partials(server->data.text);
    assert_string_equal(names_in(&folder, "*").text, "mine.backup.partial-abcdef ");
    back_up(server, furnish(server), "data/backups/mine.backup");
    assert_string_equal(names_in(&folder, "*").text, "mine.backup ");
}

FOLDER_TEST(a_check_that_is_told_to_stop_gives_up_and_blames_nothing) {
    Path database = in_data(server, DATABASE_FILE);
    furnish(server);
    run_sql_on(database.text,
               "CREATE TABLE a AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 5000)"
               " SELECT n, n AS m FROM c; CREATE INDEX a_by_n ON a (n); UPDATE a SET m = 0 WHERE n = 5000;"
               "PRAGMA writable_schema = ON;" // the index is then wrong for the last row alone
               "UPDATE sqlite_master SET sql = 'CREATE INDEX a_by_n ON a (m)' WHERE name = 'a_by_n'");
    atomic_bool must_stop = false;
    assert_true(store_is_damaged(database.text, false, &must_stop));
    must_stop = true;
    assert_false(store_is_damaged(database.text, false, &must_stop));
}

RUN_TESTS(cmocka_unit_test(a_check_that_is_told_to_stop_gives_up_and_blames_nothing),
          cmocka_unit_test(a_clock_that_jumps_ahead_deletes_no_backup_and_puts_none_off),
          cmocka_unit_test(a_backup_that_fails_under_a_wrong_clock_is_soon_tried_again),
          cmocka_unit_test(only_the_partial_files_of_automatic_backups_are_swept_up),
          cmocka_unit_test(a_backup_carries_the_games_files_and_no_others),
          cmocka_unit_test(a_restore_keeps_a_damaged_database_with_its_log),
          cmocka_unit_test(an_altered_foreign_or_newer_backup_is_refused),
          cmocka_unit_test(a_backup_cut_short_is_refused), cmocka_unit_test(a_stored_path_stays_inside_the_folder),
          cmocka_unit_test(an_interrupted_restore_stops_a_start_until_it_is_run_again),
          cmocka_unit_test(an_old_backup_that_is_linked_or_being_read_stays_whole_as_it_is_pruned),
          cmocka_unit_test(a_full_disk_leaves_no_partial_file),
          cmocka_unit_test(the_schedule_keeps_the_newest_and_deletes_only_its_own))
