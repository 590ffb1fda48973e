#include "tests/bench/crowd.h"

#include "tests/bench/bench.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { SET_UP_S_MAX = 900, ARGUMENTS_MAX = 24 };

Crowd crowd_start(int players, int seconds, const char *const flags[]) {
    TestServer *server = server_on_disk();
    start_pinned(server);
    report_tls(server);
    Crowd crowd = crowd_join(&server, 1, players, seconds, flags);
    crowd.owns_server = true;
    return crowd;
}

Crowd crowd_join(TestServer *const servers[], int server_count, int players, int seconds, const char *const flags[]) {
    Crowd crowd = {.server = servers[0], .log = capture_open(), .patience_ms = (SET_UP_S_MAX + seconds) * 1000};
    const char *arguments[ARGUMENTS_MAX + 1] = {(PROGRAMS_FOLDER "/lanternwild-bot"),
                                                "load",
                                                "--json",
                                                "--players",
                                                json_text(json_of("%d", players)),
                                                "--seconds",
                                                json_text(json_of("%d", seconds))};
    for (int i = 0, given = 0; given < server_count || *flags; i++) {
        assert_true(i < ARGUMENTS_MAX);
        if (!arguments[i]) {
            arguments[i] = given < server_count ? servers[given++]->address : *flags++;
        }
    }
    int out[2];
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    crowd.generator = process_start((Launch){.arguments = arguments, .out = out[1], .err = crowd.log});
    close(out[1]);
    crowd.out = out[0];
    return crowd;
}

static json_t *read_line(const Crowd *crowd, const char *awaited) {
    Captured line = {0};
    for (size_t length = 0; length == 0 || line.text[length - 1] != '\n'; length++) {
        if (length == sizeof line.text - 1 ||
            poll(&(struct pollfd){.fd = crowd->out, .events = POLLIN}, 1, crowd->patience_ms) != 1 ||
            read(crowd->out, line.text + length, 1) != 1) {
            fail_msg("The load generator never said '%s':\n%s\nThe server's log:\n%s", awaited,
                     capture_read(crowd->log).text, capture_read(crowd->server->log).text);
        }
    }
    return json_of("%s", line.text);
}

json_t *crowd_await(const Crowd *crowd, const char *phase) {
    json_t *line = read_line(crowd, phase);
    while (!text_equal(text_at(line, "phase"), phase)) {
        line = read_line(crowd, phase);
    }
    return line;
}

json_t *crowd_finish(const Crowd *crowd) {
    json_t *done = crowd_await(crowd, "done");
    int status = process_wait(crowd->generator);
    // Errors have a row of their own.
    if (status != 0 && figure_at(done, "errors") == 0) {
        fail_msg("The load generator ended with status %d:\n%s", status, capture_read(crowd->log).text);
    }
    close(crowd->out);
    close(crowd->log);
    if (crowd->owns_server) {
        test_server_free(crowd->server);
    }
    return done;
}

Measured crowd_measure(int players, int seconds, const char *const flags[]) {
    Crowd crowd = crowd_start(players, seconds, flags);
    pid_t server = crowd.server->pid;
    crowd_await(&crowd, "measuring");
    double before_us = cpu_us(server);
    crowd_await(&crowd, "measured");
    Measured measured = {.cpu_us = cpu_us(server) - before_us, .peak_mib = peak_resident_mib(server)};
    measured.report = crowd_finish(&crowd);
    return measured;
}

double figure_at(json_t *report, const char *path) {
    json_t *figure = json_at(report, path);
    if (!json_is_number(figure)) {
        fail_msg("There is no number at %s in %s", path, json_text(report));
    }
    return json_number_value(figure);
}
