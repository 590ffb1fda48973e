// Hosting a world in PostgreSQL: growing into it and back, its backups, its password, and a database that goes away.
#include "tests/harness/postgres.h"
#include "tests/harness/secure.h"
#include "tests/harness/upkeep.h"

#include "common/base/text.h"

#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <unistd.h>

#define PASSWORD "hunter2"

static TestWorld enter_new_world(TestServer *server) {
    TestWorld world = test_postgres_new_world(test_postgres_shared(), NULL);
    test_server_set_world(server, world.url);
    return world;
}

static Finished copy(const TestServer *server, const char *command) {
    return process_run(
        (Launch){.arguments = ARGS(SERVER_PROGRAM, command, "--data", server->data.text, "--set", server->store)});
}

static void expect_success(Finished finished, const char *text) {
    assert_string_equal(finished.err.text, "");
    assert_contains(finished.out.text, text);
    assert_int_equal(finished.status, 0);
}

static const char *fingerprint_of(const TestServer *server) {
    return fingerprint_seen(secure(connect_tcp(server)));
}

// Ana is in a battle with Bo, in which only she has chosen.
static Outsider *leave_a_battle_open(TestServer *server) {
    Outsider *ana = join(server, "Ana");
    json_t *view = begin_battle(ana, join(server, "Bo"));
    call(ana, "battle.choose", "%s", answer_to(view, ATTACK));
    return ana;
}

static void expect_the_open_battle(TestServer *server, const Outsider *ana, int turn) {
    Outsider *bo = log_in(server, "Bo");
    assert_int_equal(number_at(choose(bo, ATTACK), "turn"), turn + 1);
    Outsider *again = rejoin(server, ana);
    call(again, "battle.choose", "%s", answer_to(call(again, "battle.get", "{}"), ATTACK));
}

FOLDER_TEST(a_game_moves_into_postgres_and_back_in_the_middle_of_a_battle) {
    server->store[0] = '\0';
    test_server_start(server, NULL);
    const char *fingerprint = fingerprint_of(server);
    Outsider *ana = leave_a_battle_open(server);
    enter_new_world(server);
    expect_failure(copy(server, "to-postgres"), "is locked");
    test_server_stop(server);
    expect_failure(test_server_attempt(server, NULL), "run lanternwild-server to-postgres");
    expect_failure(test_server_command(server, "to-postgres", NULL), "--set store.url=URL");
    expect_success(copy(server, "to-postgres"), "and the key into PostgreSQL, and checked each");
    assert_string_not_equal(names_in(&server->data, "replaced-*/lanternwild.db").text, "");
    expect_failure(copy(server, "to-postgres"), "in PostgreSQL already");

    Path left_behind =
        write_file(&server->data, "lanternwild.db", "as if the copy had been killed before it moved this");
    expect_failure(test_server_attempt(server, NULL), "has both a SQLite game and a world");
    expect_failure(copy(server, "to-postgres"), "has both a SQLite game and a world");
    expect_failure(copy(server, "to-sqlite"), "has both a SQLite game and a world");
    assert_int_equal(unlink(left_behind.text), 0);

    TestServer *second = test_server_create();
    text_copy(second->store, sizeof second->store, server->store);
    test_server_start(second, NULL);
    assert_string_equal(fingerprint_of(second), fingerprint);
    expect_the_open_battle(second, ana, 1);
    test_server_free(second);

    TestServer *unset = memory_copy(server, 1, sizeof *server);
    unset->store[0] = '\0';
    expect_failure(test_server_attempt(unset, NULL), "is in PostgreSQL, but store.url is not set");
    enter_new_world(unset);
    expect_failure(test_server_attempt(unset, NULL), "it holds no world, but this data folder has served a world");
    free(unset);

    expect_success(copy(server, "to-sqlite"), "and checked each");
    expect_failure(copy(server, "to-postgres"), "holds a world already");
    server->store[0] = '\0';
    expect_success(test_server_command(server, "check", NULL), "The game is whole");
    test_server_start(server, NULL);
    assert_string_equal(fingerprint_of(server), fingerprint);
    expect_the_open_battle(server, ana, 2);
}

// Every row of every table, as SQLite itself would write it out.
static Buffer dump(const char *database) {
    Buffer text = {0};
    sqlite3 *db = NULL;
    sqlite3_stmt *tables = NULL;
    assert_int_equal(sqlite3_open(database, &db), SQLITE_OK);
    sqlite3_prepare_v2(db,
                       "SELECT 'SELECT ' || group_concat('quote(' || c.name || ')', ' || ') || ' FROM ' || m.name ||"
                       " ' ORDER BY rowid' FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
                       " GROUP BY m.name",
                       -1, &tables, NULL);
    while (sqlite3_step(tables) == SQLITE_ROW) {
        sqlite3_stmt *rows = NULL;
        assert_int_equal(sqlite3_prepare_v2(db, (const char *)sqlite3_column_text(tables, 0), -1, &rows, NULL),
                         SQLITE_OK);
        while (sqlite3_step(rows) == SQLITE_ROW) {
            buffer_append(&text, bytes_of_text((const char *)sqlite3_column_text(rows, 0)));
        }
        sqlite3_finalize(rows);
    }
    sqlite3_finalize(tables);
    sqlite3_close(db);
    return text;
}

FOLDER_TEST(every_row_comes_back_and_a_copy_that_fails_leaves_nothing) {
    server->store[0] = '\0';
    test_server_start(server, NULL);
    leave_a_battle_open(server);
    test_server_stop(server);
    TestWorld world = enter_new_world(server);
    Path database = path_join(server->data.text, "lanternwild.db");
    run_sql_on(database.text, "WITH n (i) AS (SELECT -250 UNION ALL SELECT i + 1 FROM n WHERE i < 749)"
                              " INSERT INTO frames SELECT i * 9000000000, i, 1, iif(i = 0, x'', randomblob(9)) FROM n"
                              " WHERE i * 9000000000 NOT IN (SELECT id FROM frames);"
                              "INSERT INTO invitations VALUES (9223372036854775807, 'many', 0)");
    expect_failure(copy(server, "to-postgres"), "In row 9223372036854775807 of invitations, 'uses_left' is damaged");
    assert_string_equal(test_postgres_ask_at(world.url, "SELECT to_regclass('accounts')").text, "");
    run_sql_on(database.text, "UPDATE invitations SET uses_left = 1");
    Buffer before = dump(database.text);
    expect_success(copy(server, "to-postgres"), "Copied");

    test_postgres_ask_at(world.url, "INSERT INTO letters VALUES (1, 7, 'x')");
    expect_failure(copy(server, "to-sqlite"), "left work for one another");
    test_postgres_ask_at(world.url, "DELETE FROM letters");
    expect_success(copy(server, "to-sqlite"), "Copied");
    Buffer after = dump(database.text);
    assert_true(before.length > 30000);
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    buffer_free(&before);
    buffer_free(&after);
}

FOLDER_TEST(a_running_world_is_backed_up_and_restored_into_another_database) {
    TestWorld world = enter_new_world(server);
    test_server_start(server, NULL);
    const char *fingerprint = fingerprint_of(server);
    Outsider *ana = leave_a_battle_open(server);
    Path backup = path_join(server->folder.text, "world.backup");
    admin(server, "backup %s", backup.text);
    expect_success(test_server_command(server, "check", NULL), "The game is whole");
    join(server, "Cy");
    test_server_stop(server);
    assert_contains(admin(server, "accounts").text, "Cy");
    assert_string_equal(names_in(&server->folder, "world.backup*").text, "world.backup ");

    // Letters that nobody takes up are kept.
    Path with_letters = path_join(server->folder.text, "letters.backup");
    test_postgres_ask_at(world.url, "INSERT INTO letters VALUES (1, 70, 'x')");
    admin(server, "backup %s", with_letters.text);
    expect_success(test_server_command(server, "restore", with_letters.text), "The world in PostgreSQL is unchanged");
    world = enter_new_world(server);
    expect_success(copy(server, "to-postgres"), "Copied");
    assert_string_equal(test_postgres_ask_at(world.url, "SELECT *, nextval('servers_id_seq') FROM letters").text,
                        "1|70|\\x78|71");

    expect_success(test_server_command(server, "restore", backup.text), "Restored");
    enter_new_world(server);
    expect_success(copy(server, "to-postgres"), "Copied");
    test_server_start(server, NULL);
    assert_string_equal(fingerprint_of(server), fingerprint);
    assert_lacks(admin(server, "accounts").text, "Cy");
    expect_the_open_battle(server, ana, 1);

    test_server_stop(server);
    expect_success(test_server_command(server, "new-key", NULL), "the whole world's key");
    test_server_start(server, NULL);
    assert_string_not_equal(fingerprint_of(server), fingerprint);
    test_server_stop(server);
    expect_success(test_server_command(server, "restore-key", backup.text), "the whole world's key");
    test_server_start(server, NULL);
    assert_string_equal(fingerprint_of(server), fingerprint);
}

// As docs/scaling.md has it.
FOLDER_TEST(a_world_comes_back_from_pg_dump) {
    TestWorld world = enter_new_world(server);
    test_server_start(server, NULL);
    const char *fingerprint = fingerprint_of(server);
    Outsider *ana = leave_a_battle_open(server);
    Path file = path_join(server->folder.text, "world.dump");
    expect_success(
        process_run((Launch){.arguments = ARGS(test_postgres_program("pg_dump").text, "--format=custom", "--file",
                                               file.text, "--schema", world.schema, "--dbname", world.url)}),
        "");
    test_server_stop(server);
    test_postgres_ask(test_postgres_shared(), NULL, "DROP SCHEMA %s CASCADE", world.schema);
    expect_success(
        process_run((Launch){.arguments = ARGS(test_postgres_program("pg_restore").text, "--single-transaction",
                                               "--no-owner", "--dbname", world.url, file.text)}),
        "");
    test_server_start(server, NULL);
    assert_string_equal(fingerprint_of(server), fingerprint);
    expect_the_open_battle(server, ana, 1);
}

static void expect_no_password(Finished finished, const char *text) {
    assert_true(strstr(finished.out.text, text) || strstr(finished.err.text, text));
    assert_lacks(finished.out.text, PASSWORD);
    assert_lacks(finished.err.text, PASSWORD);
}

static void expect_no_password_in(const char *pattern) {
    Finished found =
        process_run((Launch){.arguments = ARGS("/bin/sh", "-c", ("grep -rlaD skip " PASSWORD " $0"), pattern)});
    assert_string_equal(found.out.text, "");
    assert_int_equal(found.status, 1);
}

FOLDER_TEST(nothing_shows_the_password) {
    TestWorld world = enter_new_world(server);
    text_format(server->store, sizeof server->store,
                "store.url=%s password = 'a \\' " PASSWORD "' application_name=%0300d", world.url, 0);
    test_server_start(server, ARGS("--set", ("store.url=password=" PASSWORD), "--set", server->store));
    admin(server, "backup %s/flags.backup", server->folder.text);
    expect_no_password(test_server_attempt(server, ARGS("--check")), "dbname=postgres");
    Path title;
    text_format(title.text, sizeof title.text, "/proc/%d/cmdline", server->pid);
    expect_no_password_in(title.text);
    expect_no_password_in(server->folder.text);
    assert_lacks(capture_read(server->log).text, PASSWORD);
    test_server_stop(server);

    char settings[1024];
    text_format(settings, sizeof settings, "; was postgres://me:" PASSWORD "@old/game\r\n[Store]\r\nurl = %s\r\n",
                strchr(server->store, '=') + 1);
    Path config = write_file(&server->data, "own.ini", settings);
    write_file(&server->data, "own.ini~", settings);
    write_file(&server->data, "lanternwild.ini.bak", settings);
    write_file(&server->data, ".pgpass", "*:*:*:*:" PASSWORD "\n");
    server->store[0] = '\0';
    test_server_start(server, ARGS("--config", config.text));
    admin(server, "backup %s/file.backup", server->folder.text);
    test_server_stop(server);
    expect_no_password_in(path_join(server->folder.text, "file.backup").text);
    expect_no_password_in(path_join(server->data.text, "last-run").text);

    static const char *const mistakes[][2] = {
        {"store.url=postgresql://me:" PASSWORD "@%2Fnowhere/game", "/nowhere/.s.PGSQL.5432"},
        {"store.url=postgresql:///game?password=" PASSWORD "&host=/nowhere", "/nowhere/.s.PGSQL.5432"},
        {"store.url=postgresql://me:%" PASSWORD "@%2Fnowhere/game", "not a connection string"},
        {"store.url=postgresql://me:a@" PASSWORD "@%2Fnowhere/game", "@ as %40"},
        {"store.url=postgresql://me:" PASSWORD "/a@%2Fnowhere/game", "/ as %2F"},
        {"store.url=host=/nowhere password=a " PASSWORD, "single quotes"},
        {"store.url=host=/nowhere pasword=" PASSWORD, "check its keywords"},
        {"postgresql://me:" PASSWORD "@%2Fnowhere/game", "KEY=VALUE"},
        {"postgresql://me:" PASSWORD "-which-goes-on-for-longer-than-is-quoted@%2Fnowhere/game?port=1",
         "not a setting"},
        {"store.url=postgresql://%2Fnowhere:" PASSWORD "%40db/game", "written plainly"},
        {"store.url=postgresql://me%3a" PASSWORD "@%2Fnowhere/game", "written plainly"},
        {"store.url=postgresql://me:" PASSWORD "%3A@%2Fnowhere:1,%2Fnor:2/game", "/nor/.s.PGSQL.2"},
        {"store.url=postgresql://me:" PASSWORD "@[::1]:5432/game?host=/nowhere&", "/nowhere/.s.PGSQL.5432"},
        {"store.url=postgresql:///game?host=/nowhere&pass%77ord=" PASSWORD, "small letters"},
        {"store.url=postgresql:///game?host=/nowhere&password=a&" PASSWORD, "& as %26"},
        {"store.url=postgresql:///game?host=/nowhere&pwd=" PASSWORD, "?host=/nowhere&..."},
        {"store.url=host=/nowhere;Password=" PASSWORD, "on socket"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        expect_no_password(test_server_attempt(server, ARGS("--check", "--set", mistakes[i][0])), mistakes[i][1]);
    }
}

FOLDER_TEST(a_backup_made_just_before_the_game_leaves_sqlite_has_no_password) {
    static const char SETTINGS[] = "; Club night\r\n[store]\r\nurl = postgresql://me:" PASSWORD "@%2Fnowhere/game\r\n";
    server->store[0] = '\0';
    Path config = write_file(&server->data, "own.ini", "");
    test_server_start(server, ARGS("--config", config.text));
    test_server_stop(server);
    write_file(&server->data, "own.ini", SETTINGS);
    write_file(&server->data, "own.ini~", SETTINGS);
    Path backup = path_join(server->folder.text, "before.backup");
    admin(server, "backup %s", backup.text);
    expect_no_password_in(backup.text);
    assert_int_equal(process_run((Launch){.arguments = ARGS("/bin/grep", "-qa", "; Club night\r", backup.text)}).status,
                     0);

    char mistaken[sizeof SETTINGS + 16];
    text_format(mistaken, sizeof mistaken, "%s[unclosed\n", SETTINGS);
    write_file(&server->data, "own.ini", mistaken);
    assert_int_equal(unlink(path_join(server->data.text, "last-run/settings.ini").text), 0);
    backup = path_join(server->folder.text, "mistaken.backup");
    admin(server, "backup %s", backup.text);
    expect_no_password_in(backup.text);
}

FOLDER_TEST(admin_works_on_a_stopped_world_and_leaves_no_lease) {
    TestWorld world = enter_new_world(server);
    test_server_start(server, NULL);
    join(server, "Ana");
    admin(server, "invite");
    admin(server, "ban 198.51.100.7");
    test_server_stop(server);
    assert_contains(admin(server, "revoke all").text, "Revoked");
    assert_contains(admin(server, "unban 198.51.100.7").text, "Unbanned");
    assert_contains(admin(server, "rename Ana Anna").text, "Anna");
    assert_string_equal(test_postgres_ask(test_postgres_shared(), &world, "SELECT count(*) FROM servers").text, "0");
}

// A turn has one second, and the database is known to be away only after two.
FOLDER_TEST(play_pauses_while_the_database_is_frozen_and_no_clock_is_charged) {
    TestPostgres *postgres = test_postgres_create();
    test_server_set_world(server, test_postgres_new_world(postgres, NULL).url);
    test_server_start(server, ARGS("--set", "battles.turn_s=1", "--set", "battles.bank_s=1"));
    Outsider *earlier = join(server, "Cy");
    hang_up(earlier);
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = greet(server);
    Outsider *idle = join(server, "Di");
    json_t *view = begin_battle(ana, bo);
    test_postgres_freeze(postgres);
    int choosing = send_call(ana, "battle.choose", json_of("%s", answer_to(view, ATTACK)));
    int logging_in = send_call(cy, "account.resume", json_of("{'token':'%s'}", earlier->token));
    json_t *notice = await_event(idle, "server.notice");
    assert_fits(notice, "{'kind':'storage_unavailable'}");
    assert_contains(text_at(notice, "message"), "database is not answering");
    assert_contains(text_at(refused(idle, "world.step", "{'direction':'east'}"), "message"),
                    "database is not answering");
    assert_fits(refused(greet(server), "account.login", "{'name':'Cy','password':'" TEST_PASSWORD "'}"),
                "{'code':'storage_unavailable'}");
    assert_contains(admin(server, "status").text, "away");
    assert_contains(admin(server, "metrics").text, "\nlanternwild_storage_away 1\n");

    test_postgres_thaw(postgres);
    assert_ptr_equal(json_array_get(await_reply(ana, choosing), 2), json_null());
    assert_ptr_equal(json_array_get(await_reply(cy, logging_in), 2), json_null());
    call(bo, "battle.choose", "%s", answer_to(view, ATTACK));
    assert_fits(call(bo, "battle.get", "{}"), "{'turn':2,'result':null}");
    assert_contains(capture_read(server->log).text, "Play is paused until the database is back.");
    test_server_stop(server);
    test_postgres_free(postgres);
}

FOLDER_TEST(a_gateways_player_keeps_their_address_on_another_server) {
    TestServer *others[] = {test_server_create(), test_server_create()};
    TestWorld world = enter_new_world(server);
    for (int i = 0; i < COUNT_OF(others); i++) {
        test_server_set_world(others[i], world.url);
        test_server_start(others[i], NULL);
    }
    test_postgres_await(test_postgres_shared(), &world, "count(*) = 2 FROM servers WHERE address != ''");
    test_server_start(server, ARGS("--set", be_the_gateway()));
    outsiders_follow_moves();
    Outsider *ana = greet_for(server, "192.0.2.1");
    ana->token = text_at(call(ana, "account.register", "{'name':'Ana','password':'%s','invitation':'%s'}",
                              TEST_PASSWORD, last_word(admin(server, "invite"))),
                         "token");
    while (!strstr(admin(others[0], "who").text, "Ana") || !strstr(admin(others[1], "who").text, "Ana")) {
        call(ana, "ping", "{}");
    }
    const TestServer *here = server;
    for (int moves = 1; moves <= 2; moves++) {
        admin(here, "drain");
        call(ana, "server.census", "{}");
        assert_true(ana->moves >= moves);
        here = ana->port == others[0]->port ? others[0] : others[1];
        assert_contains(admin(here, "who").text, "192.0.2.1");
    }
    log_in(here, "Ana");
    assert_lacks(admin(here, "who").text, "192.0.2.1");
    test_server_free(others[0]);
    test_server_free(others[1]);
}

FOLDER_TEST(the_trial_world_runs_until_it_is_interrupted_and_leaves_nothing) {
    test_postgres_shared(); // which skips the test where there is none
    int out[2];
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    pid_t pid = process_start((Launch){ARGS("/bin/bash", (TESTS_FOLDER "/../server/store/postgres/world.sh"),
                                            SERVER_PROGRAM, test_postgres_program(".").text, "2"),
                                       out[1], server->log, false});
    close(out[1]);
    server->out = out[0];
    Captured first = test_server_read_line(server);
    Captured second = test_server_read_line(server);
    assert_contains(second.text, "): ./run join 127.0.0.1:");
    assert_string_equal(strchr(first.text, '#'), strchr(second.text, '#'));
    Captured line;
    do {
        line = test_server_read_line(server);
    } while (!strstr(line.text, "tail -f "));
    char *folder = strchr(line.text, '/');
    *strrchr(folder, '/') = '\0';
    assert_int_equal(access(folder, F_OK), 0);
    while (!strstr(test_server_read_line(server).text, "Ctrl-C")) {
    }
    assert_int_equal(kill(pid, SIGTERM), 0);
    assert_int_equal(process_wait(pid), 0);
    assert_int_equal(access(folder, F_OK), -1);
    assert_int_equal(kill((pid_t)strtol(strchr(second.text, '(') + strlen("(process"), NULL, 10), 0), -1);
    close(out[0]);
}

RUN_TESTS(cmocka_unit_test(a_game_moves_into_postgres_and_back_in_the_middle_of_a_battle),
          cmocka_unit_test(every_row_comes_back_and_a_copy_that_fails_leaves_nothing),
          cmocka_unit_test(a_running_world_is_backed_up_and_restored_into_another_database),
          cmocka_unit_test(a_world_comes_back_from_pg_dump), cmocka_unit_test(nothing_shows_the_password),
          cmocka_unit_test(a_backup_made_just_before_the_game_leaves_sqlite_has_no_password),
          cmocka_unit_test(admin_works_on_a_stopped_world_and_leaves_no_lease),
          cmocka_unit_test(play_pauses_while_the_database_is_frozen_and_no_clock_is_charged),
          cmocka_unit_test(a_gateways_player_keeps_their_address_on_another_server),
          cmocka_unit_test(the_trial_world_runs_until_it_is_interrupted_and_leaves_nothing))
