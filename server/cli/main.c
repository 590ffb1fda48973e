#include "common/base/text.h"
#include "server/cli/admin.h"
#include "server/cli/admin_verbs.h"
#include "server/cli/commands.h"
#include "server/cli/serve.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>

static void print_help(void) {
    Buffer verbs = {0};
    verbs_describe_all(&verbs);
    (void)printf("%s\n%.*s", usage_text, (int)verbs.length, (const char *)verbs.data);
    buffer_free(&verbs);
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
    Options options;
    Problem problem = {"Cannot start libsodium."};
    ExitStatus status = EXIT_FAILED;
    if (sodium_init() >= 0) {
        status = options_parse(argc, argv, &options, &problem) ? run(&options, &problem) : EXIT_USAGE;
    }
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_sanitize(safe, sizeof safe, problem.text);
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild-server --help'.\n" : "");
    }
    return (int)status;
}
