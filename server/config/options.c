#include "server/config/options.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <getopt.h>
#include <string.h>

const char usage_text[] =
    "usage: lanternwild-server [--data DIR] [--listen HOST:PORT] [--config FILE] [--set KEY=VALUE]... [--seed N] "
    "[--check]\n"
    "       lanternwild-server admin [--data DIR] [--json] COMMAND...\n"
    "       lanternwild-server restore [--data DIR] FILE\n"
    "       lanternwild-server restore-key [--data DIR] FILE\n"
    "       lanternwild-server new-game [--data DIR]\n"
    "       lanternwild-server new-key [--data DIR]\n"
    "       lanternwild-server to-postgres [--data DIR] [--config FILE] [--set store.url=URL]\n"
    "       lanternwild-server to-sqlite [--data DIR] [--config FILE] [--set store.url=URL]\n"
    "       lanternwild-server check [--data DIR | PATH]\n"
    "       lanternwild-server copy-content FOLDER\n"
    "\n"
    "  --data DIR          where the game is kept (default: ~/.local/share/lanternwild/server)\n"
    "  --listen HOST:PORT  default *:7451, every interface; port 0 picks one; 'none' leaves only the Unix socket\n"
    "  --config FILE       settings, in INI form (default: DIR/lanternwild.ini, if it is there)\n"
    "  --set KEY=VALUE     one setting, which wins over the file\n"
    "  --seed N            makes the game's draws repeatable; tokens stay secret\n"
    "  --check             prints the settings in effect, and fails on whatever would stop a start\n"
    "  --help, --version\n"
    "\n"
    "These six need the server stopped, and keep whatever they replace.\n"
    "  restore verifies a backup and puts it in DIR; restore-key takes only its key.\n"
    "  new-game and new-key let the next start make a new game, or a new key.\n"
    "  to-postgres copies the game into the empty database of store.url, and checks it; to-sqlite copies it back.\n"
    "\n"
    "check examines a data folder with its backups, one backup, or a folder of added content. The server may be "
    "running.\n"
    "copy-content writes out the built-in species, maps and other content, to start from. It replaces no file.\n";

enum { ADMIN_ONLY = 0x100 }; // sets an AdminFlag apart from the letters

static const struct option flags[] = {
    {"data", required_argument, NULL, 'd'},
    {"listen", required_argument, NULL, 'l'},
    {"config", required_argument, NULL, 'c'},
    {"set", required_argument, NULL, 's'},
    {"seed", required_argument, NULL, 'r'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {"check", no_argument, NULL, 'k'},
    {"json", no_argument, NULL, ADMIN_ONLY | FLAG_JSON},
    {"user", required_argument, NULL, ADMIN_ONLY | FLAG_USER},
    {"account-only", no_argument, NULL, ADMIN_ONLY | FLAG_ACCOUNT_ONLY},
    {"everyone", no_argument, NULL, ADMIN_ONLY | FLAG_EVERYONE},
    {"dry-run", no_argument, NULL, ADMIN_ONLY | FLAG_DRY_RUN},
    {0},
};

const char *admin_flag_name(unsigned admin_flags) {
    const struct option *flag = flags;
    while (flag->name && !(flag->val > ADMIN_ONLY && ((unsigned)flag->val & admin_flags))) {
        flag++;
    }
    return flag->name;
}

static bool read_flag(Options *options, int flag, const char *value, Problem *problem) {
    int64_t seed = 0;
    if (flag > ADMIN_ONLY) {
        options->admin_flags |= (unsigned)(flag - ADMIN_ONLY);
        options->user = value ? value : options->user;
        return true;
    }
    switch (flag) {
    case 'd':
        text_copy(options->data.text, sizeof options->data.text, value);
        return value[0] != '\0' || FAIL(problem, "--data needs a folder.");
    case 'l': options->listen = value; return address_parse(value, &(Address){.port = 0}, problem);
    case 'k': options->command = COMMAND_CHECK_START; return true;
    case 'c': options->config = value; return true;
    case 's':
        if (options->override_count == OVERRIDES_MAX) {
            return FAIL(problem, "--set can be given at most %d times.", OVERRIDES_MAX);
        }
        options->overrides[options->override_count++] = value;
        return strchr(value, '=') || FAIL(problem, "--set takes KEY=VALUE, not '%s'.", value);
    case 'r':
        options->has_seed = text_to_integer(value, 0, INT64_MAX, &seed);
        options->seed = (uint64_t)seed;
        return options->has_seed || FAIL(problem, "--seed takes a whole number from 0 up, not '%s'.", value);
    case 'h': options->command = COMMAND_HELP; return true;
    default: options->command = COMMAND_VERSION; return true;
    }
}

typedef struct CommandRow {
    const char *name;
    Command command;
    int words_min;
    int words_max;
    const char *takes;
} CommandRow;

static bool read_command(Options *options, char *words[], int count, Problem *problem) {
    static const CommandRow rows[] = {
        {"admin", COMMAND_ADMIN, 0, INT_MAX, "a command"},
        {"check", COMMAND_CHECK, 0, 1, "one folder or file"},
        {"restore", COMMAND_RESTORE, 1, 1, "one file"},
        {"restore-key", COMMAND_RESTORE_KEY, 1, 1, "one file"},
        {"new-game", COMMAND_NEW_GAME, 0, 0, "only --data"},
        {"new-key", COMMAND_NEW_KEY, 0, 0, "only --data"},
        {"to-postgres", COMMAND_TO_POSTGRES, 0, 0, "only flags, such as --set store.url=URL"},
        {"to-sqlite", COMMAND_TO_SQLITE, 0, 0, "only flags, such as --set store.url=URL"},
        {"copy-content", COMMAND_COPY_CONTENT, 1, 1, "one folder"},
    };
    if (count == 0 || options->command != COMMAND_SERVE) {
        return true;
    }
    options->words = words + 1;
    options->word_count = count - 1;
    for (const CommandRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (text_equal(words[0], row->name)) {
            options->command = row->command;
            bool has_no_folder = row->command == COMMAND_COPY_CONTENT && count > 1 && words[1][0] == '\0';
            return (options->word_count >= row->words_min && options->word_count <= row->words_max && !has_no_folder) ||
                   FAIL(problem, "%s takes %s.", row->name, row->takes);
        }
    }
    return FAIL(problem, "'%s' is not a command.", words[0]);
}

bool options_parse(int argc, char *argv[], Options *options, Problem *problem) {
    *options = (Options){0};
    for (int flag = 0; (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        // Within a run of letters, such as -data, optind has not yet passed the word.
        if (flag == '?' && optopt != 0 && optopt < ADMIN_ONLY && optopt != 'h' && optopt != 'V') {
            return FAIL(problem, "'-%c' is not an option.", optopt);
        }
        if (flag == '?' || flag == ':') {
            return FAIL(problem, "'%s' %s.", argv[optind - 1], flag == ':' ? "needs a value" : "is not an option");
        }
        if (!read_flag(options, flag, optarg, problem)) {
            return false;
        }
    }
    if (!read_command(options, argv + optind, argc - optind, problem)) {
        return false;
    }
    if (options->admin_flags != 0 && options->command != COMMAND_ADMIN && options->command != COMMAND_HELP) {
        return FAIL(problem, "--%s goes with admin.", admin_flag_name(options->admin_flags));
    }
    bool uses_data = (options->command != COMMAND_CHECK || options->word_count == 0) &&
                     options->command != COMMAND_COPY_CONTENT && options->command != COMMAND_HELP &&
                     options->command != COMMAND_VERSION;
    return !uses_data || options->data.text[0] != '\0' || path_in_data_home("server", &options->data, problem);
}
