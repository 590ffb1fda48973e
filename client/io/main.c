#include "client/io/book_file.h"
#include "client/io/export_command.h"
#include "client/io/loop.h"
#include "client/io/options.h"
#include "client/io/plain_loop.h"
#include "client/io/saved_files.h"
#include "client/io/script.h"
#include "client/io/terminal.h"
#include "client/model/fights/fight.h"
#include "client/session/net/loop_tools.h"
#include "client/text/fights.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

static void warn_of_leaving(const FightView *view) {
    char foe[NAME_SIZE];
    text_sanitize(foe, sizeof foe, side_name(view, SIDE_FOE));
    (void)printf("You have left your fight with %s. Come straight back, or it is over. %s\n", foe,
                 forfeit_warning(view));
}

static bool play_on_terminal(Client *client, const GameOptions *options, Trace *trace, Problem *problem) {
    Look look;
    if (!terminal_open(options->has_depth ? &options->depth : NULL, &look, problem)) {
        return false;
    }
    App *app = app_create(client, look);
    if (options->has_target) {
        app->holds_title = options->target.is_local;
        link_open(&client->link, &options->target);
    }
    bool succeeded = loop_run(app, options->data.text, trace, problem);
    terminal_close();
    app_free(app);
    return succeeded;
}

static bool play_in_lines(Client *client, const GameOptions *options, Trace *trace, Problem *problem) {
    if (options->has_target) {
        link_open(&client->link, &options->target);
    }
    return plain_loop_run(client, options->data.text, trace, problem);
}

static bool wants_lines(const GameOptions *options) {
    const char *terminal = getenv("TERM");
    return options->is_in_lines || (terminal && text_equal(terminal, "dumb"));
}

static bool take_leave(const Client *client, Problem *problem) {
    if (fight_is_timed(client) && !calls_await(&client->link.calls, METHOD_battle_forfeit)) {
        warn_of_leaving(&client_fight(client)->view);
    }
    if (client->link.has_left) {
        char goodbye[PROBLEM_SIZE];
        text_sanitize(goodbye, sizeof goodbye, client->link.problem);
        (void)puts(goodbye);
    }
    // A player who gives up after a failure keeps its sentence, and a script learns of it.
    return client->link.state != LINK_CLOSED || client->link.problem[0] == '\0' || client->link.has_left ||
           FAIL(problem, "%s", client->link.problem);
}

static bool play(const GameOptions *options, Trace *trace, Problem *problem) {
    Rng rng = {0};
    if (uv_random(NULL, NULL, rng.key, sizeof rng.key, 0, NULL) != 0) {
        return FAIL(problem, "The system has no random numbers to give.");
    }
    Client *client = client_create(rng);
    client->now_ms = (int64_t)(uv_hrtime() / 1000000);
    client->can_save_files = !options->is_gateway;
    if (client->can_save_files) {
        client->shared_socket = access(SHARED_SOCKET, F_OK) == 0 ? SHARED_SOCKET : NULL;
        book_file_list_recents(client);
    }
    bool succeeded = (!options->replay || replay_file_open(client, options->replay, problem)) &&
                     (wants_lines(options) ? play_in_lines : play_on_terminal)(client, options, trace, problem) &&
                     take_leave(client, problem);
    client_free(client);
    return succeeded;
}

static bool run_as_asked(const GameOptions *options, Trace *trace, Problem *problem) {
    if (options->export_file) {
        return export_command_run(options, trace, problem);
    }
    return options->is_scripted ? script_run(&options->target, options->data.text, trace, problem)
                                : play(options, trace, problem);
}

static bool run(const GameOptions *options, Problem *problem) {
    Trace *trace = options->trace ? trace_open(options->trace, problem) : NULL;
    if (options->trace && !trace) {
        return false;
    }
    bool succeeded = run_as_asked(options, trace, problem);
    Problem lesser;
    return trace_close(trace, succeeded ? problem : &lesser) && succeeded;
}

int main(int argc, char *argv[]) {
    (void)signal(SIGPIPE, SIG_IGN);
    fill_standard_streams();
    GameOptions options = {0};
    Problem problem;
    ExitStatus status = game_options_parse(argc, argv, &options, &problem) ? EXIT_OK : EXIT_USAGE;
    if (status == EXIT_OK && options.answer) {
        (void)fputs(options.answer, stdout);
    } else if (status == EXIT_OK && ((options.is_gateway && !game_options_admit_through_gateway(&options, &problem)) ||
                                     !run(&options, &problem))) {
        status = EXIT_FAILED;
    }
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_sanitize(safe, sizeof safe, problem.text);
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild --help'.\n" : "");
    }
    return (int)status;
}
