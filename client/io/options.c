#include "client/io/options.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/words.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static const char usage_text[] =
    "usage: lanternwild [OPTION]... [HOST[:PORT][/SECRET][#FINGERPRINT]]\n"
    "       lanternwild [--gateway] [--socket PATH]\n"
    "       lanternwild --replay FILE\n"
    "       lanternwild --export FILE [--trainer NAME]\n"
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
    "  --export FILE  write your trainer to a new file, for a host to import; from your own game unless you name a "
    "server\n"
    "  --trainer NAME which to export, if you have several\n"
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
    {"export", required_argument, NULL, 'e'},
    {"trainer", required_argument, NULL, 'w'},
    {0},
};

static bool read_flag(GameOptions *options, int flag, const char *value, Problem *problem) {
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
    case 'e': options->export_file = value; return value[0] != '\0' || FAIL(problem, "--export needs a file.");
    case 'w': options->trainer = value; return true;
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

static bool check_script_flags(const GameOptions *options, Problem *problem) {
    if (options->is_gateway && (options->trace || options->is_scripted)) {
        return FAIL(problem, "--gateway cannot go with %s.", options->trace ? "--trace" : "--json");
    }
    if (options->is_scripted && options->is_in_lines) {
        return FAIL(problem, "--plain cannot go with --json.");
    }
    return !options->is_scripted || options->has_target || options->answer ||
           FAIL(problem, "--json needs a server: a host, --local, or a socket.");
}

static bool check_export_flags(const GameOptions *options, Problem *problem) {
    if (!options->export_file) {
        return !options->trainer || FAIL(problem, "--trainer goes with --export.");
    }
    bool is_asking = options->target.entrance == ENTER_ASKING;
    return !(options->is_gateway || options->is_scripted || options->replay || is_asking) ||
           FAIL(problem, "--export cannot go with --gateway, --json, --login or --replay.");
}

bool game_options_parse(int argc, char *argv[], GameOptions *options, Problem *problem) {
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
    options->target.is_local |= options->export_file && !options->has_target;
    if (!check_export_flags(options, problem) || !check_script_flags(options, problem)) {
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
bool game_options_admit_through_gateway(GameOptions *options, Problem *problem) {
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
