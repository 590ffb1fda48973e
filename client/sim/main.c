#include "client/sim/match.h"
#include "client/sim/report.h"
#include "client/sim/simulator.h"
#include "common/base/text.h"
#include "proto/folder/content_folder.h"

#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

enum { DEFAULT_FIGHTS = 1000, FIGHTS_MAX = 5000000, DEFAULT_TIMEOUT_MS = 10000, TIMEOUT_MS_MAX = 3600 * 1000 };

static const char usage_text[] =
    "usage: lanternwild-sim [--content FOLDER]\n"
    "       lanternwild-sim match FIRST SECOND [--fights N] [--seed N] [--start JSON] [--timeout-ms MS]\n"
    "                             [--replays FOLDER] [--content FOLDER] [--json]\n"
    "\n"
    "Plays Lanternwild's fights with no server. It reads a call from each line of its input, and prints each answer:\n"
    "\n"
    "  {\"method\":\"sim.start\",\"params\":{\"seed\":1,\"you\":[3,6],\"foe\":[9,12],\"opponent\":\"greedy\"}}\n"
    "  {\"method\":\"sim.choose\",\"params\":{\"choice\":{\"action\":\"attack\"}}}\n"
    "\n"
    "match plays two sides against each other, and prints the share that the first won, with its interval. A side is\n"
    "random, greedy, keeper or search, or a command such as ./bot or 'python3 bot.py'.\n"
    "\n"
    "  --content FOLDER  adds a host's content to the built-in\n"
    "  --fights N        how many to play; 1000 unless given\n"
    "  --seed N          from which the teams and all draws come; 1 unless given\n"
    "  --start JSON      the params of sim.start, such as '{\"kind\":\"duel\"}'; drawn parties of four unless given\n"
    "  --timeout-ms MS   how long a program may take over a choice; 10000 unless given\n"
    "  --replays FOLDER  writes each fight there as a replay\n"
    "  --json            prints the score as one line of JSON\n";

static const struct option flags[] = {
    {"content", required_argument, NULL, 'c'},
    {"fights", required_argument, NULL, 'n'},
    {"seed", required_argument, NULL, 'e'},
    {"start", required_argument, NULL, 's'},
    {"timeout-ms", required_argument, NULL, 't'},
    {"replays", required_argument, NULL, 'r'},
    {"json", no_argument, NULL, 'j'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

typedef struct Options {
    const char *content;
    const char *text_wanted; // by --help or --version
    const char *match_flag;  // the name of one that was given, and that only a match takes
    MatchPlan match;
} Options;

static bool read_number(const char *flag, int64_t lowest, int64_t highest, int64_t *value, Problem *problem) {
    return text_to_integer(optarg, lowest, highest, value) ||
           FAIL(problem, "--%s takes a whole number from %" PRId64 " to %" PRId64 ".", flag, lowest, highest);
}

static bool read_match_flag(Options *options, const struct option *flag, Problem *problem) {
    MatchPlan *plan = &options->match;
    options->match_flag = flag->name;
    switch (flag->val) {
    case 'n': return read_number(flag->name, 1, FIGHTS_MAX, &plan->fights, problem);
    case 'e': return read_number(flag->name, 0, INT64_MAX, &plan->seed, problem);
    case 't': return read_number(flag->name, 1, TIMEOUT_MS_MAX, &plan->timeout_ms, problem);
    case 's': plan->start = optarg; return true;
    default: plan->replays = optarg; return optarg[0] != '\0' || FAIL(problem, "--replays takes a folder.");
    }
}

static bool read_options(int argc, char *argv[], Options *options, Problem *problem) {
    for (int flag = 0, row = 0; (flag = getopt_long(argc, argv, ":h", flags, &row)) != -1;) {
        switch (flag) {
        case 'h': options->text_wanted = usage_text; return true;
        case 'v': options->text_wanted = "lanternwild-sim " LANTERNWILD_VERSION "\n"; return true;
        case 'c': options->content = optarg; break;
        case 'j': options->match.prints_json = true; break;
        case ':': return FAIL(problem, "%s lacks its value.", argv[optind - 1]);
        case '?':
            return optopt != 0 && argv[optind - 1][1] != '-' ? FAIL(problem, "-%c is not an option.", optopt)
                                                             : FAIL(problem, "%s is not an option.", argv[optind - 1]);
        default:
            if (!read_match_flag(options, &flags[row], problem)) {
                return false;
            }
        }
    }
    if (optind == argc) {
        return !options->match_flag || FAIL(problem, "Only match takes --%s.", options->match_flag);
    }
    if (!text_equal(argv[optind], "match")) {
        return FAIL(problem, "There is no command called '%s'.", argv[optind]);
    }
    if (argc - optind != 1 + TEAM_COUNT) {
        return FAIL(problem, "Give two sides, with quotes round a command, such as: match 'python3 bot.py' greedy");
    }
    options->match.sides[0] = argv[optind + 1];
    options->match.sides[1] = argv[optind + 2];
    return true;
}

static ExitStatus run(int argc, char *argv[], Problem *problem) {
    Options options = {.match = {.fights = DEFAULT_FIGHTS, .seed = 1, .timeout_ms = DEFAULT_TIMEOUT_MS}};
    if (!read_options(argc, argv, &options, problem)) {
        return EXIT_USAGE;
    }
    if (options.text_wanted) {
        (void)fputs(options.text_wanted, stdout);
        return EXIT_OK;
    }
    Content *content = content_read(options.content, NULL, problem);
    if (!content) {
        return EXIT_FAILED;
    }
    ExitStatus status = EXIT_OK;
    if (options.match.sides[0]) {
        status = match_run(&options.match, content, problem);
    } else if (!simulator_run(content, problem)) {
        status = EXIT_FAILED;
    }
    content_free(content);
    return status;
}

int main(int argc, char *argv[]) {
    (void)signal(SIGPIPE, SIG_IGN);
    Problem problem;
    ExitStatus status = run(argc, argv, &problem);
    if (status != EXIT_OK) {
        report_line("%s", problem.text);
    }
    if (status == EXIT_USAGE) {
        report_line("Try 'lanternwild-sim --help'.");
    }
    return (int)status;
}
