#include "client/sim/program.h"

#include "client/offline/lookups.h"
#include "client/sim/report.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FINISH_MS = 2000, ERRORS_SHOWN_MAX = 5, NS_PER_MS = 1000 * 1000 };

static int64_t now_ms(void) {
    return (int64_t)(uv_hrtime() / NS_PER_MS);
}

// False if the time ran out, or a signal came.
static bool await(int fd, short wanted, int64_t deadline_ms) {
    int64_t left_ms = deadline_ms - now_ms();
    return left_ms > 0 && poll(&(struct pollfd){.fd = fd, .events = wanted}, 1, (int)left_ms) > 0;
}

static int spawn(Program *program, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int error = posix_spawn(&program->pid, "/bin/sh", &actions, &attributes,
                            (char *[]){"sh", "-c", (char *)program->command, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static void close_if_open(int fd) {
    if (fd >= 0) {
        close(fd);
    }
}

void program_prepare(Program *program) {
    int calls[2] = {-1, -1};
    int answers[2] = {-1, -1};
    program->fault.text[0] = '\0';
    if (program->pid != 0) {
        return;
    }
    bool has_pipes = pipe2(calls, O_CLOEXEC) == 0 && pipe2(answers, O_CLOEXEC) == 0 &&
                     fcntl(calls[0], F_SETFL, O_NONBLOCK) == 0 && fcntl(answers[1], F_SETFL, O_NONBLOCK) == 0;
    int error = has_pipes ? spawn(program, answers[0], calls[1]) : errno;
    close_if_open(answers[0]);
    close_if_open(calls[1]);
    program->input = answers[1];
    program->talk.lines = (LineReader){.fd = calls[0]};
    if (error != 0) {
        program->pid = 0;
        close_if_open(answers[1]);
        close_if_open(calls[0]);
        problem_set(&program->fault, "could not be started: %s", strerror(error));
    }
}

// Returns its status, as waitpid gives it. One that has ended already keeps its own.
static int stop(Program *program) {
    int status = 0;
    kill(-program->pid, SIGKILL);
    while (waitpid(program->pid, &status, 0) < 0 && errno == EINTR) {
    }
    close_if_open(program->input);
    close(program->talk.lines.fd);
    conversation_free(&program->talk);
    program->pid = 0;
    return status;
}

// Reads and drops what it prints, until all of it has closed its output.
static void await_end(const Program *program) {
    char dropped[4096];
    int64_t deadline_ms = now_ms() + FINISH_MS;
    while (await(program->talk.lines.fd, POLLIN, deadline_ms) &&
           read(program->talk.lines.fd, dropped, sizeof dropped) > 0) {
    }
}

static void stop_as_ended(Program *program) {
    await_end(program);
    int status = stop(program);
    if (WIFEXITED(status)) {
        problem_set(&program->fault, "ended with status %d", WEXITSTATUS(status));
    } else if (WTERMSIG(status) != SIGKILL) {
        problem_set(&program->fault, "was ended by signal %d", WTERMSIG(status));
    } else {
        problem_set(&program->fault, "was killed, or closed its input or its output");
    }
}

static void send_output(Program *program, int64_t deadline_ms) {
    Buffer *output = &program->talk.output;
    for (size_t sent = 0; sent < output->length;) {
        ssize_t written = write(program->input, output->data + sent, output->length - sent);
        if (written < 0 && errno != EAGAIN) {
            stop_as_ended(program);
            return;
        }
        if (written < 0 && !await(program->input, POLLOUT, deadline_ms)) {
            stop(program);
            problem_set(&program->fault, "did not read its input for %d ms", program->timeout_ms);
            return;
        }
        sent += written > 0 ? (size_t)written : 0;
    }
    output->length = 0;
}

static void send_view(Program *program, const LocalFight *local, SeatId seat, const Happenings *happenings) {
    if (program->pid != 0) {
        conversation_send_update(&program->talk, local, seat, happenings, false);
        arena_clear(&program->talk.arena);
        program->has_seen_turn = true;
        send_output(program, now_ms() + program->timeout_ms);
    }
}

void program_show_step(Program *program, const LocalFight *local, SeatId seat) {
    send_view(program, local, seat, &local->latest);
}

// One choice that a program is being asked for.
typedef struct Asking {
    Conversation *talk;
    const LocalFight *local;
    SeatId seat;
    bool has_choice;
    Choice choice;
} Asking;

static bool take_choice(Asking *asking, MethodId method, json_t *params) {
    Conversation *talk = asking->talk;
    LocalFight trial;
    local_fight_copy(&trial, asking->local);
    asking->has_choice =
        conversation_read_choice(talk, method, params, &trial.fight, asking->seat, &asking->choice) &&
        conversation_accept(talk, local_fight_choose(&trial, talk->content, asking->seat, asking->choice, NULL));
    return asking->has_choice;
}

static bool handle(void *context, Bytes method, json_t *params) {
    Asking *asking = context;
    Conversation *talk = asking->talk;
    const Method *found = method_find(method);
    if (found && (found->id == METHOD_battle_choose || found->id == METHOD_battle_forfeit)) {
        return take_choice(asking, found->id, params);
    }
    if (found && found->id == METHOD_battle_get) {
        conversation_give_view(talk, asking->local, asking->seat, false);
        return true;
    }
    return lookup_answer(talk->content, method, params, &talk->result, &talk->failure);
}

static void note_refusal(Program *program) {
    if (++program->refusal_count <= ERRORS_SHOWN_MAX) {
        report_line("'%s' was refused: %s%s", program->command, program->talk.failure.problem.text,
                    program->refusal_count == ERRORS_SHOWN_MAX ? " Later refusals are only counted." : "");
    }
}

Choice program_choose(Program *program, const LocalFight *local, SeatId seat) {
    Asking asking = {.talk = &program->talk, .local = local, .seat = seat};
    if (!program->has_seen_turn) {
        send_view(program, local, seat, NULL); // for its second creature
    }
    int64_t deadline_ms = now_ms() + program->timeout_ms;
    while (program->pid != 0 && !asking.has_choice) {
        Bytes line;
        LineState state = line_reader_next(&program->talk.lines, &line);
        if (state == LINE_NONE_LEFT) {
            stop_as_ended(program);
        } else if (state == LINE_AWAITED ? !await(program->talk.lines.fd, POLLIN, deadline_ms)
                                         : now_ms() > deadline_ms) {
            stop(program);
            problem_set(&program->fault, "made no legal choice in %d ms%s", program->timeout_ms,
                        program->talk.lines.number == 0 ? ", and printed no line: it must flush each one" : "");
        } else if (state != LINE_AWAITED) {
            if (!conversation_answer(&program->talk, state, line, handle, &asking)) {
                note_refusal(program);
            }
            send_output(program, deadline_ms);
        }
    }
    program->has_seen_turn = false;
    return asking.has_choice ? asking.choice : (Choice){.action = ACTION_FORFEIT};
}

void program_finish(Program *program) {
    if (program->pid != 0) {
        close(program->input);
        program->input = -1;
        await_end(program);
        stop(program);
    }
}
