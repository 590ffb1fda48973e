#include "server/config/configure.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "server/config/sources.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/resource.h>

enum { SPARE_DESCRIPTORS = 64, DESCRIPTORS_MAX = 1024 * 1024 };

Path configure_path(const Options *options, const char *setting) {
    Path path;
    text_copy(path.text, sizeof path.text, setting);
    return setting[0] == '\0' || setting[0] == '/' ? path : path_join(options->data.text, setting);
}

bool configure_has_port(const Settings *settings) {
    return settings->listen[0] != '\0' && strcasecmp(settings->listen, "none") != 0;
}

// Out of descriptors, libuv drops clients without a word, so connections are capped below the limit.
static void fit_to_descriptors(Settings *settings) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return;
    }
    struct rlimit raised = {limit.rlim_max < DESCRIPTORS_MAX ? limit.rlim_max : DESCRIPTORS_MAX, limit.rlim_max};
    rlim_t descriptors = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    settings->connections_max = int_clamp((int)descriptors - SPARE_DESCRIPTORS, 1, settings->connections_max);
}

static bool check_together(const Settings *settings, Problem *problem) {
    return (settings->tls_certificate[0] == '\0') == (settings->tls_key[0] == '\0') ||
           FAIL(problem, "tls.certificate and tls.key go together: set both, or neither.");
}

ExitStatus configure(const Options *options, Configuration *configuration, Problem *problem) {
    *configuration = (Configuration){0};
    Sources *sources = NEW(Sources);
    ExitStatus status = EXIT_OK;
    if (!sources_read_flags(options, &sources->flags, &configuration->warnings, problem)) {
        status = EXIT_USAGE;
    } else if (!sources_combine(options->data.text, options->config, sources, configuration, problem) ||
               !check_together(&configuration->settings, problem)) {
        status = EXIT_FAILED;
    }
    free(sources);
    if (status != EXIT_OK) {
        configuration_free(configuration);
        return status;
    }
    fit_to_descriptors(&configuration->settings);
    if (configuration->settings.hash_memory_kib < HASH_MEMORY_KIB_DEFAULT) {
        buffer_print_line(&configuration->warnings,
                          "Warning: accounts.hash_memory_kib is low, so new passwords are cheap to crack.");
    }
    return EXIT_OK;
}

void configuration_free(Configuration *configuration) {
    buffer_free(&configuration->text);
    buffer_free(&configuration->flags);
    buffer_free(&configuration->warnings);
}
