#include "server/config/sources.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/words.h"
#include "proto/net/platform.h"
#include "server/folder/data_folder.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define REGISTRATION_KEY "accounts.registration"

bool sources_read_flags(const Options *options, ConfigEntries *flags, Buffer *warnings, Problem *problem) {
    for (int i = 0; i < options->override_count; i++) {
        const char *pair = options->overrides[i];
        const char *value = strchr(pair, '=') + 1;
        char key[2 * CONFIG_KEY_SIZE];
        text_format(key, sizeof key, "%.*s", (int)(value - 1 - pair), pair);
        const ConfigEntry *earlier = config_find(flags, key);
        if (earlier && !text_equal(earlier->value, value)) {
            char shown[STORE_URL_SIZE];
            text_copy(shown, sizeof shown, value);
            if (strcasecmp(key, STORE_URL_KEY) == 0) {
                store_url_describe(value, shown);
            }
            buffer_print_line(warnings, "Warning: --set gives %s twice, so the later value, '%s', counts.", key, shown);
        }
        if (!config_put(flags, key, value, 0, problem)) {
            return false;
        }
    }
    return !options->listen || config_put(flags, "server.listen", options->listen, 0, problem);
}

bool sources_read_entries(const char *path, ConfigEntries *entries, Problem *problem) {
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
    if (!sources_read_entries(own, &sources->restored, problem)) {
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

// A solo game's server is started with flags that close its port and make it exit when empty. A backup leaves them out:
// a server that was restored with them would take no players, and stop after three seconds.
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
    config_remove(changes, STORE_URL_KEY); // a backup is a whole game, which is restored into the folder
    config_amend(buffer_bytes(&sources->text), &sources->file, changes, &configuration->text);
    free(changes);
}

bool sources_combine(const char *data, const char *config, Sources *sources, Configuration *configuration,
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
