#include "common/base/arena.h"
#include "common/base/text.h"
#include "server/cli/admin.h"
#include "server/cli/admin_verbs.h"
#include "server/cli/commands.h"
#include "server/cli/serve.h"
#include "server/store/sqlite/sqlite_store.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>

static void print_help(void) {
    Buffer verbs = {0};
    verbs_describe_all(&verbs);
    (void)printf("%s\n%.*s", usage_text, (int)verbs.length, (const char *)verbs.data);
    buffer_free(&verbs);
}

// Every user can read a process's arguments. This gives the options a copy of any that holds a password, and wipes
// that.
static void hide_passwords(Options *options, Arena *copies) {
    for (int i = 0; i < options->override_count; i++) {
        char *argument = (char *)options->overrides[i];
        size_t length = strlen(argument);
        options->overrides[i] = arena_text(copies, argument, length);
        store_url_cut_passwords(argument);
        memset(argument + strlen(argument), 0, length - strlen(argument));
    }
}

static ExitStatus run(const Options *options, Problem *problem) {
    switch (options->command) {
    case COMMAND_SERVE: return serve(options, problem);
    case COMMAND_ADMIN: return admin_run(options, problem);
    case COMMAND_CHECK: return command_check_path(options, problem);
    case COMMAND_CHECK_START: return command_check_start(options, problem);
    case COMMAND_COPY_CONTENT: return command_copy_content(options, problem);
    case COMMAND_RESTORE:
    case COMMAND_RESTORE_KEY:
    case COMMAND_TO_POSTGRES:
    case COMMAND_TO_SQLITE:
    case COMMAND_NEW_GAME:
    case COMMAND_NEW_KEY: return command_replace(options, problem);
    case COMMAND_HELP: print_help(); break;
    case COMMAND_VERSION: (void)puts("lanternwild-server " LANTERNWILD_VERSION); break;
    }
    return EXIT_OK;
}

int main(int argc, char *argv[]) {
    // A closed socket and a file at its size limit should be errors to handle, not the end of the process.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    sqlite_store_set_up_library();
    Options options;
    Problem problem = {"Cannot start libsodium."};
    ExitStatus status = EXIT_FAILED;
    Arena copies = {0};
    if (sodium_init() >= 0) {
        bool is_parsed = options_parse(argc, argv, &options, &problem);
        hide_passwords(&options, &copies);
        status = is_parsed ? run(&options, &problem) : EXIT_USAGE;
    }
    arena_free(&copies);
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_sanitize(safe, sizeof safe, problem.text);
        store_url_cut_passwords(safe); // a mistake in a flag is quoted
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild-server --help'.\n" : "");
    }
    return (int)status;
}
