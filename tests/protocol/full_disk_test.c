// A disk that is really full: a small tmpfs, in a mount namespace of this program's own.
#include "common/base/text.h"
#include "tests/harness/small_disk.h"
#include "tests/harness/upkeep.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#define FULL "disk is full"

static void enter_own_mounts(void) {
    if (!small_disks_allow()) {
        print_message("Skipped: mounting a small disk needs root.\n");
        skip();
    }
}

// A FOLDER_TEST that is skipped before it has anything to free.
#define DISK_TEST(name) \
    static void name##_on(TestServer *server); \
    TEST(name) { \
        enter_own_mounts(); \
        run_hosted(name##_on, false); \
    } \
    static void name##_on(TestServer *server)

static Outsider *begin_with_ana(TestServer *server) {
    mount_disk(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    call(ana, "collection.rename", "{'id':1,'name':'Told'}");
    return ana;
}

static void expect_name(const TestServer *server, const Outsider *ana, const char *name) {
    assert_fits(call(rejoin(server, ana), "trainer.get", "{}"), "{'companions':[{'name':'%s'}]}", name);
}

static Finished restore(const TestServer *server, const Path *backup) {
    return test_server_command(server, "restore", backup->text);
}

DISK_TEST(a_first_start_says_so_and_works_once_there_is_room) {
    mount_disk(server);
    fill_disk();
    expect_failure(test_server_attempt(server, NULL), FULL);
    make_room();
    test_server_start(server, NULL);
    join(server, "Ana");
    unmount_disk(server);
}

DISK_TEST(play_pauses_and_the_host_is_never_kept_waiting) {
    Outsider *ana = begin_with_ana(server);
    fill_disk();
    int held = send_call(ana, "collection.rename", json_of("{'id':1,'name':'Held'}"));
    assert_fits(await_event(ana, "server.notice"), "{'kind':'storage_unavailable'}");
    assert_contains(admin(server, "status").text, "storage: full\n");
    assert_contains(admin(server, "metrics").text, "\nlanternwild_storage_full 1\n");
    assert_contains(admin(server, "who").text, "Ana");
    Outsider *newcomer = connect_tcp(server);
    call(newcomer, "hello", "{'protocol':1}");
    int login = send_call(newcomer, "account.login", json_of("{'name':'Ana','password':'" TEST_PASSWORD "'}"));
    assert_fits(await_reply(newcomer, login), "[1,'*',{'code':'storage_unavailable'},'*']");
    static const char *const refused_commands[] = {"audit", "reports", "reload", "kick Ana"};
    for (int i = 0; i < COUNT_OF(refused_commands); i++) {
        expect_failure(admin_try(server, "%s", refused_commands[i]), FULL);
    }
    assert_contains(capture_read(server->log).text, FULL);

    make_room();
    assert_fits(await_event(ana, "server.notice"), "{'kind':'storage_restored'}");
    assert_fits(await_reply(ana, held), "[1,'*','*',{}]");
    test_server_crash_and_restart(server);
    expect_name(server, ana, "Held");
    unmount_disk(server);
}

DISK_TEST(a_command_that_meets_the_full_disk_first_is_not_called_done) {
    Outsider *ana = begin_with_ana(server);
    fill_disk();
    expect_failure(admin_try(server, "give Ana creature 4 5"), FULL);
    make_room();
    await_event(ana, "server.notice");
    assert_fits(await_event(ana, "server.notice"), "{'kind':'storage_restored'}");
    assert_fits(call(ana, "collection.list", "{}"), "{'total':2}");
    unmount_disk(server);
}

DISK_TEST(a_backup_to_another_disk_rescues_the_game_whether_or_not_it_runs) {
    Outsider *ana = begin_with_ana(server);
    fill_disk();
    expect_failure(admin_try(server, "backup %s/here.backup", server->data.text), FULL);
    assert_string_equal(names_in(&server->data, "here*").text, "");
    const Path backups[] = {path_join(server->folder.text, "running"), path_join(server->folder.text, "stopped")};
    admin(server, "backup %s", backups[0].text);
    make_room();
    test_server_stop(server);
    fill_disk();
    expect_failure(test_server_attempt(server, NULL), FULL);
    admin(server, "backup %s", backups[1].text);

    expect_failure(restore(server, &backups[0]), FULL);
    assert_string_equal(names_in(&server->data, "re*").text, "");
    make_room();
    test_server_start(server, NULL);
    expect_name(server, ana, "Told");
    for (int i = 0; i < COUNT_OF(backups); i++) {
        call(rejoin(server, ana), "collection.rename", "{'id':1,'name':'Later'}");
        test_server_stop(server);
        assert_int_equal(restore(server, &backups[i]).status, 0);
        test_server_start(server, NULL);
        expect_name(server, ana, "Told");
    }
    unmount_disk(server);
}

DISK_TEST(a_log_and_metrics_on_the_full_disk_do_not_stop_the_server) {
    mount_disk(server);
    close(server->log);
    server->log = open(server->data.text, O_TMPFILE | O_RDWR | O_APPEND | O_CLOEXEC, 0600);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    test_server_kill(server); // which leaves the database's own files their room
    assert_int_equal(ftruncate(server->log, 0), 0);
    fill_disk();
    test_server_start(server, ARGS("--set", "metrics.file=game.prom"));
    call(connect_tcp(server), "ping", "{}");
    assert_string_equal(names_in(&server->data, "game.prom*").text, "");
    assert_string_equal(capture_read(server->log).text, "");
    make_room();
    call(rejoin(server, ana), "collection.rename", "{'id':1,'name':'Later'}");
    assert_contains(capture_read(server->log).text, "login from");
    close(server->log);
    server->log = capture_open();
    unmount_disk(server);
}

DISK_TEST(the_metrics_file_on_the_full_disk_says_that_it_is_full) {
    Path file = path_join(server->data.text, "game.prom");
    mount_disk(server);
    log_to_file(server);
    test_server_start(server, ARGS("--set", "metrics.file=game.prom"));
    Outsider *ana = join(server, "Ana");
    assert_contains(file_text(file.text).text, "\nlanternwild_storage_full 0\n");
    fill_disk();
    send_call(ana, "collection.rename", json_of("{'id':1,'name':'Held'}"));
    assert_fits(await_event(ana, "server.notice"), "{'kind':'storage_unavailable'}");
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    await_log(server, "The scheduled backup failed");
    assert_contains(file_text(file.text).text, "\nlanternwild_storage_full 1\n");
    assert_contains(file_text(file.text).text, "\nlanternwild_backup_failing 1\n");
    make_room();
    unmount_disk(server);
}

RUN_TESTS(cmocka_unit_test(the_metrics_file_on_the_full_disk_says_that_it_is_full),
          cmocka_unit_test(a_first_start_says_so_and_works_once_there_is_room),
          cmocka_unit_test(play_pauses_and_the_host_is_never_kept_waiting),
          cmocka_unit_test(a_command_that_meets_the_full_disk_first_is_not_called_done),
          cmocka_unit_test(a_backup_to_another_disk_rescues_the_game_whether_or_not_it_runs),
          cmocka_unit_test(a_log_and_metrics_on_the_full_disk_do_not_stop_the_server))
