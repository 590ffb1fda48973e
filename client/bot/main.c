#include "client/bot/commands/commands.h"
#include "common/base/memory.h"

#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum { DEFAULT_TIMEOUT_S = 10, TIMEOUT_S_MAX = 60, WARM_UPS_MAX = 10000 };

static const char usage_text[] =
    "usage: lanternwild-bot play ADDRESS [--no-tls] [--name NAME --password TEXT] [--invitation CODE]\n"
    "                            [--starter TYPE] [--race RACE] [--archetype KIND] [--style STYLE] [--seed N]\n"
    "                            [--with NAME]\n"
    "       lanternwild-bot ladder ADDRESS [--no-tls] [--password TEXT] [--invitation CODE]\n"
    "                            [--strength STRENGTH,...] [--name NAME] [--warm-up N] [--seed N]\n"
    "       lanternwild-bot conform ADDRESS [--no-tls] [--invitation CODE]\n"
    "                            [--only TEXT] [--timeout SECONDS] [--moderator NAME --password TEXT]\n"
    "       lanternwild-bot load ADDRESS... [--no-tls] [--players N] [--seconds S]\n"
    "                            [--mix PART=SHARE,...] [--think-ms MS] [--step-ms MS] [--own-party]\n"
    "                            [--churn-s S] [--await-restart] [--allow-remote] [--json]\n"
    "\n"
    "An ADDRESS is HOST[:PORT][/SECRET][#FINGERPRINT], such as the join address that a server prints.\n"
    "\n"
    "play     Plays the story to its end as an ordinary player, and prints each goal as it comes.\n"
    "         Without a name it makes one up. --seed makes its choices repeatable.\n"
    "         In battles its style is heedful, which weighs types and effects, or special, which presses only that.\n"
    "         --with forms a company with that player, or with another bot that names this one, and shares fights.\n"
    "ladder   Keeps bots online that meet whoever waits on a ladder, and take levelled challenges, until stopped.\n"
    "         There is one for each strength: easy,fair,hard unless given. Their password may be in BOT_PASSWORD.\n"
    "         --warm-up first plays that many rated battles among them, so that their ratings mean something.\n"
    "conform  Checks a server against the protocol, and prints TAP. It makes four accounts, and deletes them.\n"
    "         --only runs the checks with TEXT in their titles. Each step may take 10 seconds, or --timeout.\n"
    "         --moderator logs in to that account as well, to check muting and warning.\n"
    "load     Measures a server under a crowd of new accounts, which it leaves there: 100 for 10 seconds, unless\n"
    "         told otherwise. The parts are walk, wild, company, expedition, battle, chat, ping and idle;\n"
    "         the usual mix is walk=50,wild=30,battle=20. It loads only this machine, unless given --allow-remote.\n"
    "         Given several servers of one world, it spreads the crowd over them.\n";

typedef struct BotCommand {
    const char *name;
    const char *flags; // the letters, in `flags` below, of those that it takes
    bool (*run)(const BotOptions *options, Problem *problem);
} BotCommand;

static const BotCommand commands[] = {
    {"play", "tnpsrayieW", command_play},
    {"ladder", "tnpieGU", command_ladder},
    {"conform", "tioTMp", command_conform},
    {"load", "tPSmkwOcRAj", command_load},
};

static const struct option flags[] = {
    {"name", required_argument, NULL, 'n'},
    {"password", required_argument, NULL, 'p'},
    {"starter", required_argument, NULL, 's'},
    {"race", required_argument, NULL, 'r'},
    {"archetype", required_argument, NULL, 'a'},
    {"style", required_argument, NULL, 'y'},
    {"seed", required_argument, NULL, 'e'},
    {"with", required_argument, NULL, 'W'},
    {"strength", required_argument, NULL, 'G'},
    {"warm-up", required_argument, NULL, 'U'},
    {"moderator", required_argument, NULL, 'M'},
    {"no-tls", no_argument, NULL, 't'},
    {"invitation", required_argument, NULL, 'i'},
    {"only", required_argument, NULL, 'o'},
    {"timeout", required_argument, NULL, 'T'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {"players", required_argument, NULL, 'P'},
    {"seconds", required_argument, NULL, 'S'},
    {"mix", required_argument, NULL, 'm'},
    {"think-ms", required_argument, NULL, 'k'},
    {"step-ms", required_argument, NULL, 'w'},
    {"own-party", no_argument, NULL, 'O'},
    {"churn-s", required_argument, NULL, 'c'},
    {"await-restart", no_argument, NULL, 'R'},
    {"allow-remote", no_argument, NULL, 'A'},
    {"json", no_argument, NULL, 'j'},
    {0},
};

static bool read_word(const Words *words, const char *text, int *value, Problem *problem) {
    *value = words_find(words, text, strlen(text));
    return *value != WORD_UNKNOWN || FAIL(problem, "'%s' is not one of %s.", text, words_listed(words).text);
}

static bool read_number(const char *flag, int lowest, int highest, int *value, Problem *problem) {
    int64_t number = 0;
    bool is_valid = text_to_integer(optarg, lowest, highest, &number);
    *value = (int)number;
    return is_valid || FAIL(problem, "%s takes a number from %d to %d.", flag, lowest, highest);
}

// Moves the flag's value out of the command line, which other users of the machine can read.
static bool take_secret(char kept[static TYPED_BYTES_MAX + 1], Problem *problem) {
    if (strlen(optarg) > TYPED_BYTES_MAX) {
        return FAIL(problem, "A password or an invitation has at most %d bytes.", TYPED_BYTES_MAX);
    }
    text_copy(kept, TYPED_BYTES_MAX + 1, optarg);
    memset(optarg, '*', strlen(optarg));
    return true;
}

static bool read_strengths(BotOptions *options, Problem *problem) {
    options->strength_count = 0;
    for (char *rest = optarg; rest;) {
        int value = 0;
        if (options->strength_count == REGULARS_MAX) {
            return FAIL(problem, "--strength takes at most %d bots.", REGULARS_MAX);
        }
        if (!read_word(&strength_words, strsep(&rest, ","), &value, problem)) {
            return false;
        }
        options->strengths[options->strength_count++] = (Strength)value;
    }
    return true;
}

static bool read_load_flag(LoadPlan *plan, int flag, Problem *problem) {
    switch (flag) {
    case 'P': return read_number("--players", 1, LOAD_PLAYERS_MAX, &plan->players, problem);
    case 'S': return read_number("--seconds", 0, LOAD_SECONDS_MAX, &plan->seconds, problem);
    case 'k': return read_number("--think-ms", 0, LOAD_PERIOD_MS_MAX, &plan->think_ms, problem);
    case 'w': return read_number("--step-ms", 1, LOAD_PERIOD_MS_MAX, &plan->step_ms, problem);
    case 'c': return read_number("--churn-s", 0, LOAD_SECONDS_MAX, &plan->churn_s, problem);
    case 'm': return plan_read_mix(plan, optarg, problem);
    case 'O': plan->uses_own_party = true; break;
    case 'R': plan->awaits_restart = true; break;
    case 'A': plan->allows_remote = true; break;
    case 'j': plan->prints_json = true; break;
    default: return FAIL(problem, "That is not an option, or lacks its value.");
    }
    return true;
}

static bool read_flag(BotOptions *options, int flag, Problem *problem) {
    BotProfile *profile = &options->profile;
    int value = 0;
    bool is_valid = true;
    switch (flag) {
    case 't': options->target.is_plain = true; break;
    case 'i': return take_secret(options->invitation, problem);
    case 'o': options->only = optarg; break;
    case 'T':
        return text_to_integer(optarg, 1, TIMEOUT_S_MAX, &options->timeout_s) ||
               FAIL(problem, "--timeout takes 1 to %d seconds.", TIMEOUT_S_MAX);
    case 'e':
        is_valid = read_number("--seed", 0, INT32_MAX, &value, problem);
        options->choices = rng_from_seed((uint64_t)value);
        break;
    case 'W':
        options->friend = optarg;
        return (optarg[0] != '\0' && strlen(optarg) <= TYPED_BYTES_MAX) ||
               FAIL(problem, "--with takes a player's name.");
    case 'G': return read_strengths(options, problem);
    case 'U': return read_number("--warm-up", 0, WARM_UPS_MAX, &options->warm_ups, problem);
    case 'M': options->moderator = optarg; break;
    case 'n':
        profile->name = optarg;
        options->is_named = true;
        break;
    case 'p': options->has_password = true; return take_secret(options->password, problem);
    case 's':
        is_valid = read_word(&starter_words, optarg, &value, problem);
        profile->starter = (Starter)value;
        break;
    case 'r':
        is_valid = read_word(&race_words, optarg, &value, problem);
        profile->race = (Race)value;
        break;
    case 'a':
        is_valid = read_word(&archetype_words, optarg, &value, problem);
        profile->archetype = (Archetype)value;
        break;
    case 'y':
        is_valid = read_word(&bot_style_words, optarg, &value, problem);
        options->style = (BotStyle)value;
        break;
    default: return read_load_flag(&options->load, flag, problem);
    }
    return is_valid;
}

static bool set_defaults(BotOptions *options, Problem *problem) {
    static char name[NAME_SIZE];
    if (uv_random(NULL, NULL, options->rng.key, sizeof options->rng.key, 0, NULL) != 0) {
        return FAIL(problem, "The system has no random numbers to give.");
    }
    text_format(name, sizeof name, "Pilgrim %d", rng_between(&options->rng, 10000, 99999));
    text_format(options->password, sizeof options->password, "%016llx", (unsigned long long)rng_next(&options->rng));
    const char *kept = getenv("BOT_PASSWORD");
    if (kept && kept[0] != '\0') {
        options->has_password = true;
        text_copy(options->password, sizeof options->password, kept);
    }
    for (Strength strength = 0; strength < STRENGTH_COUNT; strength++) {
        options->strengths[options->strength_count++] = strength;
    }
    options->choices = rng_split(&options->rng);
    options->profile = (BotProfile){name, options->password, DEFAULT_RACE, DEFAULT_ARCHETYPE, STARTER_FIRE};
    return true;
}

static const BotCommand *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (text_equal(commands[i].name, name)) {
            return &commands[i];
        }
    }
    return NULL;
}

static bool check_flags(const BotCommand *command, const bool is_given[], Problem *problem) {
    for (int i = 0; flags[i].name; i++) {
        if (is_given[i] && !strchr(command->flags, flags[i].val)) {
            return FAIL(problem, "%s does not take --%s.", command->name, flags[i].name);
        }
    }
    return true;
}

static bool read_addresses(BotOptions *options, char *words[], int count, Problem *problem) {
    if (count > LOAD_SERVERS_MAX) {
        return FAIL(problem, "load takes at most %d addresses.", LOAD_SERVERS_MAX);
    }
    for (int i = 0; i < count; i++) {
        if (!address_parse(words[i], i == 0 ? &options->target.address : &options->other_servers[i - 1], problem)) {
            return false;
        }
        address_mask_secrets(words[i]); // other users of the machine can read a command line
    }
    options->other_server_count = count - 1;
    return true;
}

static ExitStatus run_command(int argc, char *argv[], Problem *problem) {
    BotOptions options = {.timeout_s = DEFAULT_TIMEOUT_S, .load = plan_default()};
    bool is_given[COUNT_OF(flags)] = {0};
    if (!set_defaults(&options, problem)) {
        return EXIT_FAILED;
    }
    for (int flag = 0, row = 0; (flag = getopt_long(argc, argv, ":h", flags, &row)) != -1; is_given[row] = true) {
        if (flag == 'h' || flag == 'v') {
            (void)fputs(flag == 'h' ? usage_text : "lanternwild-bot " LANTERNWILD_VERSION "\n", stdout);
            return EXIT_OK;
        }
        if (!read_flag(&options, flag, problem)) {
            return EXIT_USAGE;
        }
    }
    const BotCommand *command = argc - optind >= 2 ? find_command(argv[optind]) : NULL;
    problem_set(problem, "Give a command and a server, such as: play HOST[:PORT]");
    if (!command || (argc - optind > 2 && command->run != command_load) || !check_flags(command, is_given, problem) ||
        !read_addresses(&options, argv + optind + 1, argc - optind - 1, problem)) {
        return EXIT_USAGE;
    }
    return command->run(&options, problem) ? EXIT_OK : EXIT_FAILED;
}

int main(int argc, char *argv[]) {
    (void)signal(SIGPIPE, SIG_IGN);
    Problem problem;
    ExitStatus status = run_command(argc, argv, &problem);
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_sanitize(safe, sizeof safe, problem.text);
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild-bot --help'.\n" : "");
    }
    return (int)status;
}
