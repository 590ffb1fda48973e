// Backups of a running server, and moving it to another folder.
#include "server/store/store.h"
#include "tests/harness/upkeep.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static Finished restore_into(const TestServer *server, const Path *file) {
    return process_run((Launch){.arguments = ARGS(SERVER_PROGRAM, "restore", "--data", server->data.text, file->text)});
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
    assert_string_equal(names_in(&server->data, "*").text, "lock restore.unfinished ");
}

FOLDER_TEST(the_server_backs_itself_up_when_one_is_due) {
    Path folder = path_join(server->data.text, "backups");
    write_file(&folder, "scheduled-19990101-000000.backup", "");
    write_file(&folder, "scheduled-19990102-000000.backup", "");
    log_to_file(server);
    test_server_start(server, ARGS("--set", "backups.keep=2"));
    Outsider *ana = join(server, "Ana");
    await_log(server, "Backed up to ");
    Path file = await_file(&folder, "scheduled-2*.backup");
    test_server_stop(server);
    assert_string_equal(names_in(&folder, "scheduled-1*").text, "scheduled-19990102-000000.backup ");
    assert_int_equal(restore_into(server, &file).status, 0);
    test_server_start(server, NULL);
    rejoin(server, ana);
}

FOLDER_TEST(restored_settings_that_another_file_hides_are_pointed_out) {
    Path file = path_join(server->folder.text, "game.backup");
    Path config = write_file(&server->folder, "etc.ini", "[accounts]\nregistration = closed\n");
    test_server_start(server, ARGS("--config", config.text));
    admin(server, "backup %s", file.text);
    test_server_stop(server);
    assert_lacks(capture_read(server->log).text, "not read");
    assert_int_equal(restore_into(server, &file).status, 0);
    write_file(&server->folder, "etc.ini", "");
    test_server_start(server, NULL);
    assert_contains(capture_read(server->log).text, "data/lanternwild.ini are not read, because --config names");
}

RUN_TESTS(cmocka_unit_test(restored_settings_that_another_file_hides_are_pointed_out),
          cmocka_unit_test(a_backup_made_under_load_moves_the_server_unnoticed),
          cmocka_unit_test(a_restore_needs_a_stopped_server_and_a_good_backup_and_keeps_what_it_replaces),
          cmocka_unit_test(root_does_not_restore_into_another_users_folder),
          cmocka_unit_test(no_server_starts_on_half_a_restore),
          cmocka_unit_test(the_server_backs_itself_up_when_one_is_due))
