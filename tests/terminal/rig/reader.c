#include "tests/terminal/rig/reader.h"

#include "common/base/memory.h"

#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

Reader *reader_open(const TestServer *server, Wiring wiring, const char *const arguments[]) {
    Reader *reader = NEW(Reader);
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    if (wiring == BY_PIPES) {
        assert_int_equal(pipe2(in, O_CLOEXEC) | pipe2(out, O_CLOEXEC), 0);
    }
    reader->pid = wiring == BY_PIPES ? fork() : forkpty(&out[0], NULL, NULL, NULL);
    assert_true(reader->pid >= 0);
    if (reader->pid == 0) {
        if (wiring == BY_PIPES) {
            dup2(in[0], STDIN_FILENO);
            dup2(out[1], STDOUT_FILENO);
        }
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setenv("TERM", "dumb", 1);
        setenv("HOME", server->folder.text, 1);
        setenv("XDG_DATA_HOME", server->folder.text, 1);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    if (wiring == BY_PIPES) {
        close(in[0]);
        close(out[1]);
    }
    reader->out = out[0];
    reader->in = wiring == BY_PIPES ? in[1] : out[0];
    assert_int_equal(fcntl(reader->out, F_SETFD, FD_CLOEXEC), 0);
    return reader;
}

Reader *reader_on(const TestServer *server, Wiring wiring) {
    return reader_open(server, wiring, ARGS(CLIENT_PROGRAM, "--login", server->address));
}

bool read_more(Reader *reader, const char *awaited) {
    char about[CAPTURED_SIZE];
    char *end = reader->transcript + reader->length;
    text_format(about, sizeof about, "'%s' after:\n%s", awaited, reader->transcript + reader->heard);
    await_input(reader->out, about);
    ssize_t length = read(reader->out, end, TRANSCRIPT_SIZE - 1 - reader->length);
    for (ssize_t i = 0; i < length; i++) {
        assert_true((uint8_t)end[i] >= ' ' || end[i] == '\n' || end[i] == '\r');
    }
    reader->length += length > 0 ? (size_t)length : 0;
    return length > 0;
}

const char *hear(Reader *reader, const char *text) {
    const char *start = reader->transcript + reader->heard;
    while (!strstr(start, text)) {
        if (!read_more(reader, text)) {
            fail_msg("It ended without '%s' after:\n%s", text, start);
        }
    }
    size_t length = (size_t)(strstr(start, text) - start) + strlen(text);
    text_format(reader->last, sizeof reader->last, "%.*s", (int)length, start);
    reader->heard += length;
    return reader->last;
}

void write_to(Reader *reader, const char *lines) {
    assert_int_equal(write(reader->in, lines, strlen(lines)), strlen(lines));
}

const char *answer(Reader *reader, const char *line) {
    write_to(reader, line);
    write_to(reader, "\n");
    return hear(reader, AT_A_PROMPT);
}

const char *hear_then_prompt(Reader *reader, const char *text) {
    hear(reader, text);
    return hear(reader, AT_A_PROMPT);
}

void reader_end(Reader *reader, int status) {
    close(reader->in);
    while (reader->in != reader->out && read_more(reader, "the end")) {
    }
    assert_int_equal(process_wait(reader->pid), status);
    assert_lacks(reader->transcript, SECRET);
    if (reader->in != reader->out) {
        close(reader->out);
    }
    free(reader);
}

void reader_close(Reader *reader) {
    reader_end(reader, 0);
}

Reader *come_to_the_map(const TestServer *server, const char *name) {
    Reader *reader = reader_on(server, BY_PIPES);
    write_to(reader, "register\n");
    write_to(reader, name);
    write_to(reader, "\n" SECRET "\n" SECRET "\nelf\nmage\n2\n\nforfeit\nyes\n");
    hear_then_prompt(reader, "You are in Tallowmere.");
    return reader;
}
