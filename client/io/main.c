#include "client/io/book_file.h"
#include "client/io/loop.h"
#include "client/io/plain_loop.h"
#include "client/io/replay_file.h"
#include "client/io/script.h"
#include "client/io/terminal.h"
#include "client/ui/match_wording.h"
#include "common/base/memory.h"
#include "proto/net/paths.h"

#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

static const char usage_text[] =
    "usage: lanternwild [OPTION]... [HOST[:PORT][/SECRET][#FINGERPRINT]]\n"
    "       lanternwild [--gateway] [--socket PATH]\n"
    "       lanternwild --replay FILE\n"
    "       lanternwild --json HOST[:PORT][/SECRET][#FINGERPRINT]\n"
    "\n"
    "With a host it joins that server; the default port is 7451. Without one it offers a game on this machine.\n"
    "\n"
    "  --local        start the game on this machine while the title shows\n"
    "  --data DIR     where that game is kept (default: ~/.local/share/lanternwild/local)\n"
    "  --login        ask who you are, even where a login is remembered\n"
    "  --no-tls       join a host on loopback without encryption, and remember nothing\n"
    "  --socket PATH  join a server on this machine as your Unix user, with no password\n"
    "  --gateway      be sshd's forced command: ask for a password, and keep no files\n"
    "  --colors KIND  none, 8, 16, 256 or true, when the terminal's own word is wrong\n"
    "  --plain        play in lines of text with numbered choices, for screen readers; TERM=dumb implies it\n"
    "  --replay FILE  play a saved fight, with no server\n"
    "  --json         for scripts: read calls and print replies and events, as lines of JSON\n"
    "  --trace FILE   write every frame to a file, with passwords, tokens and other secrets masked\n"
    "  --help, --version\n";

static const struct option flags[] = {
    {"local", no_argument, NULL, 'l'},
    {"data", required_argument, NULL, 'd'},
    {"colors", required_argument, NULL, 'c'},
    {"colours", required_argument, NULL, 'c'},
    {"replay", required_argument, NULL, 'r'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {"socket", required_argument, NULL, 's'},
    {"gateway", no_argument, NULL, 'g'},
    {"login", no_argument, NULL, 'a'},
    {"no-tls", no_argument, NULL, 'n'},
    {"json", no_argument, NULL, 'j'},
    {"trace", required_argument, NULL, 't'},
    {"plain", no_argument, NULL, 'p'},
    {0},
};

#define SHARED_SOCKET "/run/lanternwild/game.sock"

typedef struct Options {
    const char *answer; // to print instead of playing
    const char *replay;
    const char *trace;
    bool is_scripted;
    bool is_in_lines; // --plain
    bool has_target;
    bool is_gateway;
    char player_ip[INET6_ADDRSTRLEN];
    Target target;
    Path data;
    bool has_depth;
    ColourDepth depth;
} Options;

static bool read_flag(Options *options, int flag, const char *value, Problem *problem) {
    static const char *const depth_list[] = {"none", "8", "16", "256", "true"};
    const Words depths = {depth_list, COUNT_OF(depth_list)};
    int depth = flag == 'c' ? words_find(&depths, value, strlen(value)) : 0;
    switch (flag) {
    case 'l': options->target.is_local = true; return true;
    case 's': options->target.socket = value; return value[0] != '\0' || FAIL(problem, "--socket needs a path.");
    case 'g': options->is_gateway = true; return true;
    case 'a': options->target.entrance = ENTER_ASKING; return true;
    case 'n': options->target.is_plain = true; return true;
    case 'd': text_copy(options->data.text, sizeof options->data.text, value); return true;
    case 'r': options->replay = value; return true;
    case 'j': options->is_scripted = true; return true;
    case 'p': options->is_in_lines = true; return true;
    case 't': options->trace = value; return true;
    case 'c':
        options->has_depth = true;
        options->depth = (ColourDepth)depth;
        return depth != WORD_UNKNOWN || FAIL(problem, "--colors takes %s.", words_listed(&depths).text);
    default: options->answer = flag == 'h' ? usage_text : "lanternwild " LANTERNWILD_VERSION "\n"; return true;
    }
}

static bool check_script_flags(const Options *options, Problem *problem) {
    if (options->is_gateway && (options->trace || options->is_scripted)) {
        return FAIL(problem, "--gateway cannot go with %s.", options->trace ? "--trace" : "--json");
    }
    if (options->is_scripted && options->is_in_lines) {
        return FAIL(problem, "--plain cannot go with --json.");
    }
    return !options->is_scripted || options->has_target || options->answer ||
           FAIL(problem, "--json needs a server: a host, --local, or a socket.");
}

static bool parse_options(int argc, char *argv[], Options *options, Problem *problem) {
    for (int flag = 0; (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        if (flag == '?' || flag == ':') {
            return FAIL(problem, "'%s' %s.", argv[optind - 1], flag == ':' ? "needs a value" : "is not an option");
        }
        if (!read_flag(options, flag, optarg, problem)) {
            return false;
        }
    }
    if (options->is_gateway && !options->target.socket) {
        options->target.socket = SHARED_SOCKET;
    }
    int targets = argc - optind + options->target.is_local + (options->target.socket != NULL);
    if (targets > 1) {
        return FAIL(problem, "Name one server at most: a host, --local, or a socket.");
    }
    options->has_target = targets == 1;
    if (!check_script_flags(options, problem)) {
        return false;
    }
    if (options->replay) {
        return !options->has_target || FAIL(problem, "--replay needs no server.");
    }
    if (optind < argc && !address_parse(argv[optind], &options->target.address, problem)) {
        return false;
    }
    if (optind < argc) {
        address_mask_secrets(argv[optind]); // other users of the machine can read a command line
    }
    bool may_play_locally = !options->is_gateway && (!options->is_scripted || options->target.is_local);
    return options->answer || !may_play_locally || options->data.text[0] != '\0' ||
           path_in_data_home("local", &options->data, problem);
}

// SSH_CONNECTION begins with the player's address. Only sshd sets it, so the player cannot choose it.
static bool admit_through_gateway(Options *options, Problem *problem) {
    const char *connection = getenv("SSH_CONNECTION");
    struct in6_addr parsed;
    if (getenv("SSH_ORIGINAL_COMMAND")) {
        return FAIL(problem, "This account only plays Lanternwild. Connect without a command.");
    }
    if (connection) {
        text_format(options->player_ip, sizeof options->player_ip, "%.*s", (int)strcspn(connection, " %"), connection);
    }
    options->target.forwarded_for = options->player_ip;
    return uv_inet_pton(AF_INET, options->player_ip, &parsed) == 0 ||
           uv_inet_pton(AF_INET6, options->player_ip, &parsed) == 0 ||
           FAIL(problem, "--gateway is for sshd to run: SSH_CONNECTION does not give the player's address.");
}

static void warn_of_leaving(const FightView *view) {
    char foe[NAME_SIZE];
    text_defuse(foe, sizeof foe, trainer_of(view, PARTY_FOE));
    (void)printf("You have left your fight with %s. Come straight back, or it is over. %s\n", foe,
                 forfeit_warning(view));
}

static bool play_on_terminal(Client *client, const Options *options, Trace *trace, Problem *problem) {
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

static bool play_in_lines(Client *client, const Options *options, Trace *trace, Problem *problem) {
    if (options->has_target) {
        link_open(&client->link, &options->target);
    }
    return plain_loop_run(client, options->data.text, trace, problem);
}

static bool wants_lines(const Options *options) {
    const char *terminal = getenv("TERM");
    return options->is_in_lines || (terminal && text_equal(terminal, "dumb"));
}

static bool take_leave(const Client *client, Problem *problem) {
    if (fight_is_timed(client) && !calls_await(&client->link.calls, METHOD_battle_forfeit)) {
        warn_of_leaving(&client->fight.view);
    }
    if (client->link.has_left) {
        char goodbye[PROBLEM_SIZE];
        text_defuse(goodbye, sizeof goodbye, client->link.problem);
        (void)puts(goodbye);
    }
    // A player who gives up after a failure keeps its sentence, and a script learns of it.
    return client->link.state != LINK_CLOSED || client->link.problem[0] == '\0' || client->link.has_left ||
           FAIL(problem, "%s", client->link.problem);
}

static bool run_front_end(Client *client, const Options *options, Problem *problem) {
    Trace *trace = options->trace ? trace_open(options->trace, problem) : NULL;
    if (options->trace && !trace) {
        return false;
    }
    bool succeeded = false;
    if (options->is_scripted) {
        link_open(&client->link, &options->target);
        succeeded = script_run(client, options->data.text, trace, problem);
    } else if (!options->replay || replay_file_open(client, options->replay, problem)) {
        succeeded = (wants_lines(options) ? play_in_lines : play_on_terminal)(client, options, trace, problem) &&
                    take_leave(client, problem);
    }
    Problem lesser;
    return trace_close(trace, succeeded ? problem : &lesser) && succeeded;
}

static bool play(const Options *options, Problem *problem) {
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
    bool succeeded = run_front_end(client, options, problem);
    client_free(client);
    return succeeded;
}

// If one of the three were closed, the next file or socket to be opened would be taken for it.
static void fill_standard_streams(void) {
    int fd = 0;
    do {
        fd = open("/dev/null", O_RDWR);
    } while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0) {
        close(fd);
    }
}

int main(int argc, char *argv[]) {
    (void)signal(SIGPIPE, SIG_IGN);
    fill_standard_streams();
    Options options = {0};
    Problem problem;
    ExitStatus status = parse_options(argc, argv, &options, &problem) ? EXIT_OK : EXIT_USAGE;
    if (status == EXIT_OK && options.answer) {
        (void)fputs(options.answer, stdout);
    } else if (status == EXIT_OK &&
               ((options.is_gateway && !admit_through_gateway(&options, &problem)) || !play(&options, &problem))) {
        status = EXIT_FAILED;
    }
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_defuse(safe, sizeof safe, problem.text);
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild --help'.\n" : "");
    }
    return (int)status;
}
