#include "server/io/configure.h"

#include "common/base/number.h"
#include "common/base/text.h"
#include "server/io/backups.h"
#include "server/io/files.h"
#include "server/io/serve.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SPARE_DESCRIPTORS = 64, DESCRIPTORS_MAX = 1024 * 1024 };

Path configure_path(const Options *options, const char *setting) {
    Path path;
    text_copy(path.text, sizeof path.text, setting);
    return setting[0] == '\0' || setting[0] == '/' ? path : path_join(options->data.text, setting);
}

Path configure_file(const Options *options) {
    Path path = path_join(options->data.text, CONFIG_FILE);
    if (options->config || access(path.text, F_OK) != 0) {
        text_copy(path.text, sizeof path.text, options->config ? options->config : "");
    }
    return path;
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

ExitStatus configure(const Options *options, Settings *settings, Problem *problem) {
    Path file = configure_file(options);
    *settings = settings_default();
    if ((options->config || file.text[0] != '\0') && !config_read(file.text, settings, problem)) {
        return EXIT_FAILED;
    }
    if (!options_override(options, settings, problem)) {
        return EXIT_USAGE;
    }
    if ((settings->tls_certificate[0] == '\0') != (settings->tls_key[0] == '\0')) {
        problem_set(problem, "tls.certificate and tls.key go together: set both, or neither.");
        return EXIT_FAILED;
    }
    fit_to_descriptors(settings);
    return EXIT_OK;
}

void configure_note_file(const Options *options, int lock_fd) {
    Path absolute = {""};
    if (ftruncate(lock_fd, 0) != 0 || !options->config || !realpath(options->config, absolute.text) ||
        write(lock_fd, absolute.text, strlen(absolute.text)) < 0) {
        return; // a backup then goes by its own --config, or the folder's file
    }
}

Path configure_file_in_use(const Options *options) {
    Buffer noted = {0};
    Path path = {""};
    if (!options->config &&
        file_read(path_join(options->data.text, LOCK_FILE).text, sizeof path.text - 1, &noted, &(Problem){""}) &&
        noted.length > 0) {
        memcpy(path.text, noted.data, noted.length);
    }
    buffer_free(&noted);
    return access(path.text, F_OK) == 0 ? path : configure_file(options);
}
