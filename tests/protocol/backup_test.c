// Backups of a running server, and moving it to another folder.
#include "common/base/text.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/upkeep.h"

#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Finished restore_into(const TestServer *server, const Path *file) {
    return test_server_command(server, "restore", file->text);
}

static const char *fingerprint_of(const TestServer *server) {
    Captured status = admin(server, "status");
    const char *mark = strchr(status.text, '#');
    assert_non_null(mark);
    return text_at(json_of("'%.*s'", (int)strcspn(mark, "\n"), mark), "");
}

static int nickname_of(Outsider *player) {
    return (int)strtol(text_at(call(player, "trainer.get", "{}"), "companions.0.name") + 1, NULL, 10);
}

// Every player gives their leader the next number as its name, all at once.
static void rename_all(Outsider *players[], const int leaders[], int count, int number) {
    for (int i = 0; i < count; i++) {
        send_call(players[i], "collection.rename", json_of("{'id':%d,'name':'N%d'}", leaders[i], number));
    }
    for (int i = 0; i < count; i++) {
        assert_fits(await_reply(players[i], players[i]->last_id), "[1,'*','*',{}]");
    }
}

static bool has_ended(pid_t pid) {
    siginfo_t end = {0};
    assert_int_equal(waitid(P_PID, (id_t)pid, &end, WEXITED | WNOHANG | WNOWAIT), 0);
    return end.si_pid == pid;
}

FOLDER_TEST(a_backup_made_under_load_moves_the_server_unnoticed) {
    enum { PLAYERS = 8, BEFORE = 20, ROUNDS_MAX = 20000 };
    Outsider *players[PLAYERS];
    int leaders[PLAYERS];
    Path file = path_join(server->folder.text, "moving.backup");
    Path config = write_file(&server->folder, "etc.ini", "[server]\nname = The Fen\n");
    add_test_species(server);
    test_server_start(server, ARGS("--config", config.text));
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = join(server, text_at(json_of("'Player %c'", 'A' + i), ""));
        leaders[i] = leader_of(players[i]);
    }
    give_creature_to(server, players[0], PUFFLING, 5);
    int round = 0;
    while (round < BEFORE) {
        rename_all(players, leaders, PLAYERS, ++round);
    }
    int out = capture_open();
    pid_t backup = process_start(
        (Launch){.arguments = ARGS(SERVER_PROGRAM, "admin", "--data", server->data.text, "backup", file.text),
                 .out = out,
                 .err = STDERR_FILENO});
    while (!has_ended(backup) && round < ROUNDS_MAX) {
        rename_all(players, leaders, PLAYERS, ++round);
    }
    assert_int_equal(process_wait(backup), 0);
    close(out);
    assert_contains(admin(server, "audit").text, "moving.backup");

    TestServer *moved = test_server_create();
    assert_int_equal(restore_into(moved, &file).status, 0);
    test_server_start(moved, NULL);
    assert_string_equal(fingerprint_of(moved), fingerprint_of(server));
    assert_fits(call(connect_tcp(moved), "hello", "{'protocol':1}"), "{'name':'The Fen'}");
    // The copy is of one moment, so no player is a whole round ahead of another.
    int first = nickname_of(rejoin(moved, players[0]));
    for (int i = 0; i < PLAYERS; i++) {
        int number = nickname_of(rejoin(moved, players[i]));
        assert_in_range(number, BEFORE, round);
        assert_in_range(number, first - 1, first + 1);
    }
    assert_fits(call(log_in(moved, "Player A"), "trainer.get", "{}"), "{'companions':[{},{'name':'Puffling'}]}");
    test_server_free(moved);
}

SERVER_TEST(a_restore_needs_a_stopped_server_and_a_good_backup_and_keeps_what_it_replaces) {
    Path file = path_join(server->folder.text, "a.backup");
    Outsider *ana = join(server, "Ana");
    admin(server, "backup %s", file.text);
    expect_failure(admin_try(server, "backup %s", file.text), "already exists");
    expect_failure(admin_try(server, "backup %s/no/such", server->folder.text), "No such file");
    Outsider *bo = join(server, "Bo");
    expect_failure(restore_into(server, &file), "locked");
    call(bo, "trainer.get", "{}");
    test_server_kill(server);

    Path database = path_join(server->data.text, DATABASE_FILE);
    Path junk = write_file(&server->folder, "junk", "Not a backup.");
    expect_failure(restore_into(server, &junk), "not a Lanternwild backup");
    expect_failure(restore_into(server, &database), "not a Lanternwild backup");
    assert_string_equal(names_in(&server->data, "replaced-*").text, "");

    Finished restored = restore_into(server, &file);
    Path kept = await_file(&server->data, "replaced-*");
    assert_int_equal(restored.status, 0);
    assert_contains(restored.out.text, kept.text);
    assert_string_equal(run_sql_on(path_join(kept.text, DATABASE_FILE).text, "SELECT name FROM accounts").text,
                        "Ana|Bo|");
    test_server_start(server, NULL);
    rejoin(server, ana);
    join(server, "Cy");
    assert_refused("bad_login", greet(server), "account.resume", "{'token':'%s'}", bo->token);
}

TEST(root_does_not_restore_into_another_users_folder) {
    if (geteuid() != 0) {
        skip();
    }
    TestServer *server = test_server_create();
    Path file = write_file(&server->data, "a.backup", "");
    assert_int_equal(chown(server->data.text, UNPRIVILEGED_USER, UNPRIVILEGED_USER), 0);
    expect_failure(restore_into(server, &file), "restore as that user");
    assert_string_equal(names_in(&server->data, "*").text, "a.backup ");
    test_server_free(server);
}

FOLDER_TEST(no_server_starts_on_half_a_restore) {
    write_file(&server->data, "restore.unfinished", "");
    expect_failure(test_server_attempt(server, NULL), "run it again");
    assert_string_equal(names_in(&server->data, "*").text, "restore.unfinished ");
}

FOLDER_TEST(the_server_backs_itself_up_when_one_is_due) {
    Path folder = path_join(server->data.text, "backups");
    test_server_start(server, NULL);
    test_server_stop(server);
    write_file(&folder, "scheduled-19990101-000000.backup", "");
    write_file(&folder, "scheduled-19990102-000000.backup", "");
    log_to_file(server);
    test_server_start(server, ARGS("--set", "backups.keep=2"));
    Outsider *ana = join(server, "Ana");
    await_log(server, "Backed up to ");
    assert_contains(admin(server, "status").text, "backups: ok\n");
    Path file = await_file(&folder, "scheduled-2*.backup");
    test_server_stop(server);
    assert_string_equal(names_in(&folder, "scheduled-1*").text, "scheduled-19990102-000000.backup ");
    assert_int_equal(restore_into(server, &file).status, 0);
    test_server_start(server, NULL);
    rejoin(server, ana);
}

// The file as it was restored, and then what the server makes of it. Its own port is left alone.
static Captured settings_after_restoring(const Path *file) {
    TestServer *moved = test_server_create();
    assert_int_equal(restore_into(moved, file).status, 0);
    Captured settings = file_text(path_join(moved->data.text, "lanternwild.ini").text);
    Finished checked = test_server_attempt(moved, ARGS("--check"));
    assert_int_equal(checked.status, 0);
    text_append(settings.text, sizeof settings.text, "%s", checked.out.text);
    test_server_free(moved);
    return settings;
}

static Path back_up(const TestServer *server, const char *name) {
    Path file = path_join(server->folder.text, name);
    admin(server, "backup %s", file.text);
    return file;
}

FOLDER_TEST(every_kind_of_backup_holds_the_settings_in_effect) {
    write_file(&server->data, "lanternwild.ini", "[server]\nname = Fen\n[accounts]\nregistration = open\n");
    log_to_file(server);
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    admin(server, "reload");
    await_log(server, "Backed up to ");
    write_file(&server->data, "lanternwild.ini", "[server]\nname = Not yet read\n");
    Path files[] = {await_file(&server->data, "backups/*.backup"), back_up(server, "running"), {""}};
    test_server_stop(server);
    Path edited = back_up(server, "edited");
    write_file(&server->data, "lanternwild.ini", "a mistake");
    files[2] = back_up(server, "stopped");
    for (int i = 0; i < COUNT_OF(files); i++) {
        Captured settings = settings_after_restoring(&files[i]);
        assert_contains(settings.text, "server.name = Fen\n");
        assert_contains(settings.text, "\nlisten = 127.0.0.1:0\n");
        assert_contains(settings.text, "accounts.registration = invite\n");
    }
    Captured settings = settings_after_restoring(&edited);
    assert_contains(settings.text, "server.name = Not yet read\n");
    assert_contains(settings.text, "accounts.registration = invite\n");
}

FOLDER_TEST(the_backup_before_an_upgrade_holds_the_flags_and_a_killed_ones_remains_go) {
    Path database = write_file(&server->data, DATABASE_FILE, "");
    run_sql_on(database.text, file_text(TESTS_FOLDER "/samples/format-1.sql").text);
    write_file(&server->data, "backups/format-1-20200101-000000.backup.partial-abcdef", "");
    test_server_start(server, ARGS("--set", "accounts.registration=closed"));
    assert_string_equal(names_in(&server->data, "backups/*partial*").text, "");
    assert_lacks(admin(server, "status").text, "backup_age_s: none");
    Path file = await_file(&server->data, "backups/format-1-*");
    assert_contains(settings_after_restoring(&file).text, "accounts.registration = closed\n");
}

FOLDER_TEST(a_solo_games_flags_stay_out_of_its_backup_and_a_closed_port_does_not) {
    test_server_start(server, ARGS("--listen", "none", "--set", "server.exit_when_empty_s=300"));
    Path solo = back_up(server, "solo");
    test_server_stop(server);
    Captured settings = settings_after_restoring(&solo);
    assert_lacks(settings.text, "listen = none");
    assert_contains(settings.text, "exit_when_empty_s = 0\n");
    test_server_start(server, ARGS("--listen", "none"));
    Path gateway = back_up(server, "gateway");
    assert_contains(settings_after_restoring(&gateway).text, "listen = none\n");
}

FOLDER_TEST(a_club_restored_under_another_settings_file_stays_closed) {
    test_server_start(server, ARGS("--set", "accounts.registration=closed", "--set", "server.name=Club"));
    Path file = back_up(server, "game.backup");
    test_server_stop(server);
    assert_int_equal(restore_into(server, &file).status, 0);
    Path config = write_file(&server->folder, "etc.ini", "[server]\nname = Service\n");
    test_server_start(server, ARGS("--config", config.text));
    assert_fits(call(connect_tcp(server), "hello", "{'protocol':1}"), "{'name':'Service'}");
    assert_refused("registration_closed", greet(server), "account.register", "{'name':'Bo','password':'secret'}");
    Path again = back_up(server, "again.backup");
    assert_contains(settings_after_restoring(&again).text, "accounts.registration = closed\n");
    test_server_stop(server);

    write_file(&server->folder, "etc.ini", "[accounts]\nregistration = open\n");
    expect_failure(test_server_attempt(server, NULL),
                   "etc.ini:2: accounts.registration is open, but the restored game had closed");
}

FOLDER_TEST(the_folders_own_settings_give_way_to_another_file) {
    Path config = write_file(&server->folder, "etc.ini", "");
    write_file(&server->data, "lanternwild.ini", "[server]\nname = Unread\n");
    test_server_start(server, ARGS("--config", config.text));
    assert_contains(capture_read(server->log).text, "data/lanternwild.ini are not read, because --config names");
    Path file = back_up(server, "game.backup");
    assert_lacks(settings_after_restoring(&file).text, "Unread");
}

FOLDER_TEST(a_path_that_looks_like_a_uri_is_a_file) {
    assert_int_equal(chdir(server->folder.text), 0);
    server->data = (Path){"file:data"};
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    admin(server, "backup file:x");
    admin(server, "backup :memory:");
    test_server_stop(server);
    assert_int_equal(test_server_command(server, "check", ":memory:").status, 0);
    assert_int_equal(test_server_command(server, "restore", "file:x").status, 0);
    assert_string_equal(names_in(&server->folder, "*").text, ":memory: file:data file:x ");
    test_server_start(server, NULL);
    rejoin(server, ana);
    test_server_stop(server);
    assert_int_equal(chdir("/"), 0);
}

FOLDER_TEST(a_named_pipe_holds_nothing_up) {
    Path pipe = path_join(server->folder.text, "pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    expect_failure(test_server_command(server, "check", pipe.text), "pipe");
    expect_failure(test_server_command(server, "restore", pipe.text), "not a file");
    expect_failure(test_server_attempt(server, ARGS("--config", pipe.text)), "nothing is writing to it");
    expect_failure(test_server_attempt(server, ARGS("--set", "tls.certificate=../pipe", "--set", "tls.key=../pipe")),
                   "not a file");
    write_file(&server->data, "content/species/README", "");
    assert_int_equal(mkfifo(path_join(server->data.text, "content/species/moth.txt").text, 0600), 0);
    expect_failure(test_server_command(server, "check", path_join(server->data.text, "content").text),
                   "moth.txt: it is a pipe");
}

RUN_TESTS(cmocka_unit_test(every_kind_of_backup_holds_the_settings_in_effect),
          cmocka_unit_test(the_backup_before_an_upgrade_holds_the_flags_and_a_killed_ones_remains_go),
          cmocka_unit_test(a_solo_games_flags_stay_out_of_its_backup_and_a_closed_port_does_not),
          cmocka_unit_test(a_club_restored_under_another_settings_file_stays_closed),
          cmocka_unit_test(the_folders_own_settings_give_way_to_another_file),
          cmocka_unit_test(a_path_that_looks_like_a_uri_is_a_file), cmocka_unit_test(a_named_pipe_holds_nothing_up),

          cmocka_unit_test(a_backup_made_under_load_moves_the_server_unnoticed),
          cmocka_unit_test(a_restore_needs_a_stopped_server_and_a_good_backup_and_keeps_what_it_replaces),
          cmocka_unit_test(root_does_not_restore_into_another_users_folder),
          cmocka_unit_test(no_server_starts_on_half_a_restore),
          cmocka_unit_test(the_server_backs_itself_up_when_one_is_due))
