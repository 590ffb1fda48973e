// The server as a service: checking and reloading settings, readiness, stopping, metrics and file modes.
#include "tests/harness/upkeep.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

static void configure(const TestServer *server, const char *text) {
    write_file(&server->data, "lanternwild.ini", text);
}

static void expect_name(const TestServer *server, const char *name) {
    assert_fits(call(connect_tcp(server), "hello", "{'protocol':1}"), "{'name':'%s'}", name);
}

FOLDER_TEST(check_prints_the_settings_in_effect_as_a_file_that_means_the_same) {
    configure(server,
              "\xEF\xBB\xBF[Server]\r\n  NAME = \"The Fen ; est. 1\"\r\n[accounts]\r\nregistration = Invite\r\n");
    Finished checked = test_server_attempt(server, ARGS("--check", "--set", "backups.keep=3"));
    assert_int_equal(checked.status, 0);
    assert_contains(checked.out.text, "The Fen ; est. 1");
    assert_contains(checked.out.text, "registration = invite\n");
    assert_contains(checked.out.text, "keep = 3\n");
    assert_string_equal(names_in(&server->data, "*").text, "lanternwild.ini ");
    configure(server, checked.out.text);
    assert_string_equal(test_server_attempt(server, ARGS("--check")).out.text, checked.out.text);
}

FOLDER_TEST(a_mistake_names_its_line_and_the_nearest_right_word) {
    static const char *const cases[][2] = {
        {"[accounts]\nregistraton = open\n", "accounts.registration"},
        {"[acounts]\nregistration = open\n", "accounts.registration"},
        {"[accounts]\nregistration = invtie\n", "invite"},
        {"[limits]\nenabled = flase\n", "false"},
        {"[server]\nlisten = 127.0.0.1:99999\n", "99999"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        configure(server, cases[i][0]);
        Finished checked = test_server_attempt(server, ARGS("--check"));
        expect_failure(checked, "lanternwild.ini:2: ");
        expect_failure(checked, cases[i][1]);
    }
}

FOLDER_TEST(settings_under_the_wrong_name_stop_the_start) {
    static const char *const names[] = {"lanternwild.ini.txt", "Lanternwild.INI",     "lanternwild (1).ini",
                                        "lanternwild.conf",    "lanternwild.ini.ini", "lanternwild.txt",
                                        "settings.ini"};
    write_file(&server->data, "desktop.ini", "");
    write_file(&server->data, "lanternwild.ini.bak", "");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path file = write_file(&server->data, names[i], "[accounts]\nregistration = closed\n");
        expect_failure(test_server_attempt(server, NULL), names[i]);
        assert_int_equal(test_server_attempt(server, ARGS("--check", "--config", file.text)).status, 0);
        assert_int_equal(unlink(file.text), 0);
    }
    assert_int_equal(test_server_attempt(server, ARGS("--check")).status, 0);
    configure(server, "");
    write_file(&server->data, names[0], "");
    Finished checked = test_server_attempt(server, ARGS("--check", "--set", "server.name=A", "--set", "server.name=B"));
    assert_contains(checked.err.text, "lanternwild.ini.txt is not read");
    assert_contains(checked.err.text, "gives server.name twice");
}

static void expect_check_to_fail_like_a_start(TestServer *server, const char *flag, const char *value,
                                              const char *cause) {
    Finished checked = test_server_attempt(server, ARGS("--check", flag, value));
    assert_contains(checked.err.text, cause);
    assert_int_equal(checked.status, 1);
    expect_failure(test_server_attempt(server, ARGS(flag, value)), cause);
}

SERVER_TEST(check_passes_beside_a_running_server_and_fails_on_whatever_stops_a_start) {
    assert_int_equal(test_server_attempt(server, ARGS("--check")).status, 0);
    TestServer *second = test_server_create();
    expect_check_to_fail_like_a_start(second, "--listen", server->address, "already in use");
    test_server_free(second);
    test_server_stop(server);

    expect_check_to_fail_like_a_start(server, "--set", "server.socket=no/such", "Cannot make the socket");
    expect_check_to_fail_like_a_start(server, "--set", "server.socket=server.key", "is not a socket");
    expect_check_to_fail_like_a_start(server, "--data", "/dev/null/data", "data folder");
    static const char *const cases[][3] = {
        {"lanternwild.ini", "[tls]\ncertificate = gone.pem\nkey = server.key\n", "gone.pem"},
        {"restore.unfinished", "", "run it again"},
        {"content/maps/isle.txt", "nmae: Isle\n", "isle.txt:1"},
        {"server.key", "not a key", "server.key is damaged"},
        {"lanternwild.db", "This was a database once, and might be mended.", "left as it is"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path aside = path_join(server->folder.text, "aside");
        bool was_there = rename(path_join(server->data.text, cases[i][0]).text, aside.text) == 0;
        Path file = write_file(&server->data, cases[i][0], cases[i][1]);
        expect_check_to_fail_like_a_start(server, NULL, NULL, cases[i][2]);
        assert_int_equal(was_there ? rename(aside.text, file.text) : unlink(file.text), 0);
    }
    assert_int_equal(unlink(path_join(server->data.text, "lanternwild.db").text), 0);
    expect_check_to_fail_like_a_start(server, NULL, NULL, "lanternwild.db is missing");
}

FOLDER_TEST(a_stopped_server_leaves_no_figures_to_be_exported) {
    Path file = path_join(server->data.text, "game.prom");
    configure(server, "[metrics]\nfile = first.prom\n");
    test_server_start(server, NULL);
    configure(server, "[metrics]\nfile = game.prom\n");
    admin(server, "reload");
    assert_string_equal(names_in(&server->data, "*.prom").text, "game.prom ");
    assert_contains(file_text(file.text).text, "\nlanternwild_up 1\n");
    test_server_stop(server);
    assert_contains(file_text(file.text).text, "\nlanternwild_up 0\n");
    assert_lacks(file_text(file.text).text, "storage_full");
}

FOLDER_TEST(a_reload_takes_a_good_file_and_none_of_a_bad_one) {
    configure(server, "[server]\nname = First\n");
    log_to_file(server);
    test_server_start(server, NULL);
    Outsider *ana = join(server, "Ana");
    configure(server, "[server]\nname = Second\nnmae = x\n");
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    await_log(server, "lanternwild.ini:3:");
    expect_failure(admin_try(server, "reload"), "lanternwild.ini:3:");
    expect_name(server, "First");

    configure(server, "[server]\nname = Third\n[accounts]\nregistration = closed\n[limits]\nenabled = true\n");
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    await_log(server, "Reloaded");
    expect_name(server, "Third");
    assert_refused("registration_closed", greet(server), "account.register", "{'name':'Bo','password':'secret'}");
    for (int i = 0; i < 20; i++) {
        call(ana, "chat.say", "{'text':'--set still turns the limits off'}");
    }

    configure(server, "[server]\nname = Fourth\n");
    admin(server, "reload");
    expect_name(server, "Fourth");
    sign_up(server, "Bo");
}

static void expect_datagram(int fd, const char *part) {
    char text[256] = "";
    await_input(fd, part);
    assert_true(recv(fd, text, sizeof text - 1, 0) > 0);
    assert_contains(text, part);
}

static int64_t monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

FOLDER_TEST(the_manager_hears_of_readiness_and_a_stop_warns_players_within_two_seconds) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s/notify", server->folder.text);
    int manager = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(manager, (const struct sockaddr *)&address, sizeof address), 0);
    setenv("NOTIFY_SOCKET", address.sun_path, true);
    test_server_start(server, NULL);
    unsetenv("NOTIFY_SOCKET");
    expect_datagram(manager, "READY=1");
    Outsider *ana = join(server, "Ana");
    connect_tcp(server); // one that says nothing must not hold it up
    json_t *position = step_aside(ana);

    int64_t began_ms = monotonic_ms();
    assert_int_equal(kill(server->pid, SIGTERM), 0);
    assert_fits(await_farewell(ana), "{'reason':'stopping','message':'*'}");
    assert_int_equal(process_wait(server->pid), 0);
    server->pid = 0;
    assert_in_range(monotonic_ms() - began_ms, 0, 2000);
    expect_datagram(manager, "STOPPING=1");
    close(manager);
    test_server_start(server, NULL);
    assert_fits(call(rejoin(server, ana), "world.get", "{}"), "{'x':%d,'y':%d}", number_at(position, "x"),
                number_at(position, "y"));
}

FOLDER_TEST(only_the_shared_socket_and_the_metrics_are_open_to_others) {
    const char *socket = text_at(json_of("'server.socket=%s/shared.sock'", server->folder.text), "");
    const char *metrics = text_at(json_of("'metrics.file=%s/game.prom'", server->folder.text), "");
    mode_t usual = umask(0);
    test_server_start(server, ARGS("--set", socket, "--set", metrics));
    admin(server, "backup %s/a.backup", server->folder.text);
    umask(usual);
    static const char *const names[] = {".", "server.key", "lanternwild.db", "lanternwild.db-wal", ADMIN_SOCKET};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(mode_of(&server->data, names[i]) & 0077, 0);
    }
    assert_int_equal(mode_of(&server->folder, "a.backup"), 0600);
    assert_int_equal(mode_of(&server->folder, "shared.sock"), 0666);
    assert_contains(file_text(await_file(&server->folder, "game.prom").text).text, "# TYPE lanternwild_");
    assert_int_equal(mode_of(&server->folder, "game.prom"), 0644);
    assert_contains(admin(server, "metrics").text, "# TYPE lanternwild_");
}

RUN_TESTS(cmocka_unit_test(settings_under_the_wrong_name_stop_the_start),
          cmocka_unit_test(check_passes_beside_a_running_server_and_fails_on_whatever_stops_a_start),
          cmocka_unit_test(a_stopped_server_leaves_no_figures_to_be_exported),
          cmocka_unit_test(check_prints_the_settings_in_effect_as_a_file_that_means_the_same),
          cmocka_unit_test(a_mistake_names_its_line_and_the_nearest_right_word),
          cmocka_unit_test(a_reload_takes_a_good_file_and_none_of_a_bad_one),
          cmocka_unit_test(the_manager_hears_of_readiness_and_a_stop_warns_players_within_two_seconds),
          cmocka_unit_test(only_the_shared_socket_and_the_metrics_are_open_to_others))
