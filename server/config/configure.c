#include "server/config/configure.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/config/config.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"
#include "server/folder/folder_lock.h"

#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

#define RECORDED_SETTINGS LAST_RUN_FOLDER "/settings.ini"
#define RECORDED_FLAGS LAST_RUN_FOLDER "/flags.ini"
#define REGISTRATION_KEY "accounts.registration"

enum { SPARE_DESCRIPTORS = 64, DESCRIPTORS_MAX = 1024 * 1024, RECORDED_BYTES_MAX = 2 * CONFIG_BYTES_MAX };

// Where settings come from. It is too large for the stack.
typedef struct Sources {
    Buffer text; // of the file
    ConfigEntries file;
    ConfigEntries restored;
    ConfigEntries flags;
} Sources;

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

static bool read_flags(const Options *options, ConfigEntries *flags, Buffer *warnings, Problem *problem) {
    for (int i = 0; i < options->override_count; i++) {
        const char *pair = options->overrides[i];
        const char *value = strchr(pair, '=') + 1;
        char key[2 * CONFIG_KEY_SIZE];
        text_format(key, sizeof key, "%.*s", (int)(value - 1 - pair), pair);
        const ConfigEntry *earlier = config_find(flags, key);
        if (earlier && !text_equal(earlier->value, value)) {
            buffer_print_line(warnings, "Warning: --set gives %s twice, so the later value, '%s', counts.", key, value);
        }
        if (!config_put(flags, key, value, 0, problem)) {
            return false;
        }
    }
    return !options->listen || config_put(flags, "server.listen", options->listen, 0, problem);
}

static bool read_entries(const char *path, ConfigEntries *entries, Problem *problem) {
    Buffer text = {0};
    bool is_read = config_read(path, &text, entries, problem);
    buffer_free(&text);
    return is_read;
}

// Stops the visit at a name that an editor or a slip may have given to the settings file.
static bool is_not_misnamed(void *found, const char *name, Problem *problem) {
    (void)problem;
    static const char *const patterns[] = {
        "?(.)lanternwild*.@(ini|conf|cfg|config|toml|yaml|yml)?(.txt|.rtf|.doc|.docx|.ini| |.)",
        "@(server|settings|config).@(ini|conf|cfg)?(.txt)",
        "lanternwild?(.txt|.rtf|.init|.in)",
    };
    for (int i = 0; i < COUNT_OF(patterns) && !text_equal(name, CONFIG_FILE); i++) {
        if (platform_matches_any_case(patterns[i], name)) {
            text_copy(found, NAME_MAX + 1, name);
            return false;
        }
    }
    return true;
}

static bool read_own_file(const char *data, Sources *sources, Buffer *warnings, Problem *problem) {
    Path own = path_join(data, CONFIG_FILE);
    char misnamed[NAME_MAX + 1] = "";
    folder_visit(data, is_not_misnamed, misnamed, &(Problem){""});
    if (!path_exists(own.text)) {
        return misnamed[0] == '\0' ||
               FAIL(problem,
                    "%s/%s looks like settings, but would not be read: rename it to " CONFIG_FILE ", or move it away.",
                    data, misnamed);
    }
    if (misnamed[0] != '\0') {
        buffer_print_line(warnings, "Warning: %s/%s is not read. The settings are those in " CONFIG_FILE ".", data,
                          misnamed);
    }
    return config_read(own.text, &sources->text, &sources->file, problem);
}

static int strictness_of(const ConfigEntry *registration) {
    static const char *const from_most_open[] = {"open", "secret", "invite", "closed"};
    return words_find(&(Words){from_most_open, COUNT_OF(from_most_open)}, registration->value,
                      strlen(registration->value));
}

// A restore cannot write to the file that --config names, so the backup's settings are read beneath that file.
static bool read_restored(const char *own, const char *config, Sources *sources, Problem *problem) {
    if (!read_entries(own, &sources->restored, problem)) {
        return false;
    }
    const ConfigEntry *before = config_find(&sources->restored, REGISTRATION_KEY);
    const ConfigEntry *here = config_find(&sources->file, REGISTRATION_KEY);
    return !before || !here || strictness_of(here) >= strictness_of(before) ||
           config_find(&sources->flags, REGISTRATION_KEY) ||
           FAIL(problem,
                "%s:%d: " REGISTRATION_KEY " is %s, but the restored game had %s, at %s:%d. Remove the line "
                "that you do not want.",
                config, here->line, here->value, before->value, own, before->line);
}

static bool read_files(const char *data, const char *config, Sources *sources, Buffer *warnings, Problem *problem) {
    if (!config) {
        return read_own_file(data, sources, warnings, problem);
    }
    if (!config_read(config, &sources->text, &sources->file, problem)) {
        return false;
    }
    Path own = path_join(data, CONFIG_FILE);
    if (!path_exists(own.text) || path_is_same_file(own.text, config)) {
        return true;
    }
    if (path_exists(path_join(data, RESTORED_SETTINGS_MARKER).text)) {
        return read_restored(own.text, config, sources, problem);
    }
    buffer_print_line(warnings, "Warning: the settings in %s are not read, because --config names %s.", own.text,
                      config);
    return true;
}

static void copy_entry(const ConfigEntry *entry, ConfigEntries *to) {
    config_put(to, entry->key, entry->value, 0, &(Problem){""});
}

// A player's own game is started to leave when it is empty, and without a port. Neither belongs to the game: a server
// that was restored with them would take no players, and stop after three seconds.
static bool is_only_for_this_run(const ConfigEntry *flag, const ConfigEntries *flags) {
    const ConfigEntry *leaves = config_find(flags, "server.exit_when_empty_s");
    return flag == leaves ||
           (leaves && flag == config_find(flags, "server.listen") && strcasecmp(flag->value, "none") == 0);
}

static void describe(const char *data, const Sources *sources, Configuration *configuration) {
    static const ConfigEntries none;
    ConfigEntries *changes = NEW(ConfigEntries);
    for (int i = 0; i < sources->flags.count; i++) {
        if (!is_only_for_this_run(&sources->flags.items[i], &sources->flags)) {
            copy_entry(&sources->flags.items[i], changes);
        }
    }
    config_amend((Bytes){0}, &none, changes, &configuration->flags);
    char keys[PROBLEM_SIZE] = "";
    for (int i = 0; i < sources->restored.count; i++) {
        const ConfigEntry *entry = &sources->restored.items[i];
        if (!config_find(&sources->file, entry->key) && !config_find(changes, entry->key)) {
            copy_entry(entry, changes);
            text_append(keys, sizeof keys, " %s", entry->key);
        }
    }
    if (keys[0] != '\0') {
        buffer_print_line(&configuration->warnings, "Also in effect, from the restored %s/" CONFIG_FILE ":%s", data,
                          keys);
    }
    config_amend(buffer_bytes(&sources->text), &sources->file, changes, &configuration->text);
    free(changes);
}

// The flags are in `sources` already.
static bool combine(const char *data, const char *config, Sources *sources, Configuration *configuration,
                    Problem *problem) {
    bool is_read = read_files(data, config, sources, &configuration->warnings, problem);
    if (is_read) {
        configuration->settings = settings_default();
        config_apply(&sources->restored, &configuration->settings);
        config_apply(&sources->file, &configuration->settings);
        config_apply(&sources->flags, &configuration->settings);
        describe(data, sources, configuration);
    }
    buffer_free(&sources->text);
    return is_read;
}

static bool check_together(const Settings *settings, Problem *problem) {
    return (settings->tls_certificate[0] == '\0') == (settings->tls_key[0] == '\0') ||
           FAIL(problem, "tls.certificate and tls.key go together: set both, or neither.");
}

ExitStatus configure(const Options *options, Configuration *configuration, Problem *problem) {
    *configuration = (Configuration){0};
    Sources *sources = NEW(Sources);
    ExitStatus status = EXIT_OK;
    if (!read_flags(options, &sources->flags, &configuration->warnings, problem)) {
        status = EXIT_USAGE;
    } else if (!combine(options->data.text, options->config, sources, configuration, problem) ||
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

bool configure_record(const Options *options, const Configuration *configuration, Problem *problem) {
    const char *data = options->data.text;
    Path config = {""};
    if (options->config && !realpath(options->config, config.text)) {
        text_copy(config.text, sizeof config.text, options->config); // a pipe, which has no lasting name
    }
    return path_make_folder(path_join(data, LAST_RUN_FOLDER).text, problem) &&
           file_replace(path_join(data, RECORDED_SETTINGS).text, buffer_bytes(&configuration->text), problem) &&
           file_replace(path_join(data, RECORDED_FLAGS).text, buffer_bytes(&configuration->flags), problem) &&
           folder_lock_note_config(data, config.text, problem);
}

static bool recall_from_files(const Options *options, const char *config, Buffer *text) {
    Problem ignored;
    Configuration configuration = {0};
    Sources *sources = NEW(Sources);
    read_entries(path_join(options->data.text, RECORDED_FLAGS).text, &sources->flags, &ignored);
    bool is_recalled = (!config || file_check_regular(config, &ignored)) &&
                       read_flags(options, &sources->flags, &configuration.warnings, &ignored) &&
                       combine(options->data.text, config, sources, &configuration, &ignored);
    buffer_append(text, buffer_bytes(&configuration.text));
    configuration_free(&configuration);
    free(sources);
    return is_recalled;
}

static bool recall_text(const char *path, Buffer *text) {
    bool is_read =
        file_check_regular(path, &(Problem){""}) && file_read(path, RECORDED_BYTES_MAX, text, &(Problem){""});
    text->length = is_read ? text->length : 0;
    return is_read;
}

Buffer configure_recall(const Options *options) {
    const char *data = options->data.text;
    Path recorded = path_join(data, RECORDED_SETTINGS);
    Path noted = folder_lock_noted_config(data);
    const char *config = options->config || noted.text[0] == '\0' ? options->config : noted.text;
    Buffer text = {0};
    bool is_recalled = (!options->config && folder_has_server(data) && recall_text(recorded.text, &text)) ||
                       recall_from_files(options, config, &text) || recall_text(recorded.text, &text) ||
                       (config && recall_text(config, &text));
    if (!is_recalled) {
        recall_text(path_join(data, CONFIG_FILE).text, &text);
    }
    return text;
}

Settings configure_recall_settings(const Options *options) {
    Buffer text = configure_recall(options);
    ConfigEntries *entries = NEW(ConfigEntries);
    Settings settings = settings_default();
    if (config_parse(CONFIG_FILE, buffer_bytes(&text), entries, &(Problem){""})) {
        config_apply(entries, &settings);
    }
    free(entries);
    buffer_free(&text);
    return settings;
}
