#include "tests/harness/simulator.h"

#include "proto/net/files.h"

#include <sys/socket.h>
#include <unistd.h>

SimProcess sim_open(const char *content) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    struct timeval patience = {.tv_sec = WAIT_MS / 1000};
    assert_int_equal(setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience), 0);
    Launch launch = {.arguments = ARGS("/bin/sh", "-c", "exec \"$0\" \"$@\" <&1", SIMULATOR_PROGRAM,
                                       content ? "--content" : NULL, content),
                     .out = ends[1],
                     .err = STDERR_FILENO};
    SimProcess sim = {.pid = process_start(launch), .answers = fdopen(ends[0], "r")};
    assert_non_null(sim.answers);
    close(ends[1]);
    return sim;
}

void sim_close(SimProcess *sim) {
    assert_int_equal(shutdown(fileno(sim->answers), SHUT_WR), 0);
    assert_int_equal(fgetc(sim->answers), EOF);
    assert_int_equal(process_wait(sim->pid), 0);
    assert_int_equal(fclose(sim->answers), 0);
}

static json_t *read_line(SimProcess *sim) {
    char *line = NULL;
    size_t capacity = 0;
    assert_true(getline(&line, &capacity, sim->answers) > 0);
    json_t *value = json_loads(line, 0, NULL);
    free(line);
    assert_non_null(value);
    return json_keep(value);
}

json_t *sim_send(SimProcess *sim, const char *text) {
    assert_int_equal(file_write_all(fileno(sim->answers), bytes_of_text(text)), 0);
    sim->events = json_keep(json_array());
    json_t *line = read_line(sim);
    for (; json_at(line, "event"); line = read_line(sim)) {
        json_array_append(sim->events, json_at(line, "params"));
    }
    return line;
}

static json_t *expect(SimProcess *sim, const char *outcome, const char *method, json_t *params) {
    char *text = json_dumps(json_keep(json_pack("{sssO}", "method", method, "params", params)), JSON_COMPACT);
    json_t *line = json_keep(json_sprintf("%s\n", text));
    free(text);
    json_t *answer = sim_send(sim, json_string_value(line));
    if (!json_at(answer, outcome)) {
        fail_msg("%sgot %s", json_string_value(line), json_text(answer));
    }
    return json_at(answer, outcome);
}

json_t *sim_call(SimProcess *sim, const char *method, const char *params, ...) {
    va_list values;
    va_start(values, params);
    json_t *parsed = json_of_list(params, values);
    va_end(values);
    return expect(sim, "result", method, parsed);
}

json_t *sim_refused(SimProcess *sim, const char *method, const char *params, ...) {
    va_list values;
    va_start(values, params);
    json_t *parsed = json_of_list(params, values);
    va_end(values);
    return expect(sim, "error", method, parsed);
}
