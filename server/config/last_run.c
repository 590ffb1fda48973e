// Records the settings of a running server in LAST_RUN_FOLDER, and reads them back for a backup (see configure.h).
#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/config/sources.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"
#include "server/folder/folder_lock.h"

#include <stdlib.h>

#define RECORDED_SETTINGS LAST_RUN_FOLDER "/settings.ini"
#define RECORDED_FLAGS LAST_RUN_FOLDER "/flags.ini"

enum { RECORDED_BYTES_MAX = 2 * CONFIG_BYTES_MAX };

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

static bool recall_from_files(const Options *options, const char *config, Buffer *text, Settings *settings) {
    Problem ignored;
    Configuration configuration = {0};
    Sources *sources = NEW(Sources);
    sources_read_entries(path_join(options->data.text, RECORDED_FLAGS).text, &sources->flags, &ignored);
    bool is_recalled = (!config || file_check_regular(config, &ignored)) &&
                       sources_read_flags(options, &sources->flags, &configuration.warnings, &ignored) &&
                       sources_combine(options->data.text, config, sources, &configuration, &ignored);
    buffer_append(text, buffer_bytes(&configuration.text));
    *settings = configuration.settings;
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

// Empty if there is none.
static Path last_config(const Options *options) {
    Path config = folder_lock_noted_config(options->data.text);
    if (options->config) {
        text_copy(config.text, sizeof config.text, options->config);
    }
    return config;
}

Buffer configure_recall(const Options *options) {
    const char *data = options->data.text;
    Path recorded = path_join(data, RECORDED_SETTINGS);
    Path last = last_config(options);
    const char *config = last.text[0] != '\0' ? last.text : NULL;
    Buffer text = {0};
    bool is_recalled = (!options->config && folder_has_server(data) && recall_text(recorded.text, &text)) ||
                       recall_from_files(options, config, &text, &(Settings){0}) || recall_text(recorded.text, &text) ||
                       (config && recall_text(config, &text));
    if (!is_recalled) {
        recall_text(path_join(data, CONFIG_FILE).text, &text);
    }
    config_cut_passwords(&text); // a file that has a mistake is taken as it is
    return text;
}

Settings configure_recall_settings(const Options *options) {
    Buffer text = configure_recall(options);
    ConfigEntries *entries = NEW(ConfigEntries);
    Settings settings = settings_default();
    if (config_parse(CONFIG_FILE, buffer_bytes(&text), entries, &(Problem){""})) {
        config_apply(entries, &settings);
    }
    Path config = last_config(options);
    Settings today;
    recall_from_files(options, config.text[0] != '\0' ? config.text : NULL, &text, &today);
    bool has_world = path_exists(path_join(options->data.text, WORLD_FILE).text);
    text_copy(settings.store_url, sizeof settings.store_url, has_world ? today.store_url : "");
    free(entries);
    buffer_free(&text);
    return settings;
}
