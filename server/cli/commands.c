#include "server/cli/commands.h"

#include "common/base/text.h"
#include "common/story/survey.h"
#include "proto/folder/content_copies.h"
#include "proto/folder/content_folder.h"
#include "server/backup/backups.h"
#include "server/backup/copying.h"
#include "server/backup/restore.h"
#include "server/backup/world_folder.h"
#include "server/config/configure.h"
#include "server/folder/data_folder.h"
#include "server/folder/folder_lock.h"
#include "server/io/inspect.h"
#include "server/store/sqlite/sqlite_store.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_lines(const Buffer *lines, FILE *stream) {
    if (lines->length > 0) {
        (void)fwrite(lines->data, 1, lines->length, stream);
    }
    (void)fflush(stream);
}

ExitStatus command_check_start(const Options *options, Problem *problem) {
    Configuration configuration;
    ExitStatus status = configure(options, &configuration, problem);
    if (status != EXIT_OK) {
        return status;
    }
    Buffer lines = {0};
    settings_describe(&configuration.settings, &lines);
    print_lines(&lines, stdout);
    print_lines(&configuration.warnings, stderr);
    buffer_free(&lines);
    configuration_free(&configuration);
    return inspect_start(options, &configuration.settings, problem) ? EXIT_OK : EXIT_FAILED;
}

static bool check_content(const char *folder, Problem *problem) {
    Buffer notes = {0};
    Content *content = content_read(folder, &notes, problem);
    SpeciesSet obtainable;
    if (!content || !survey_content(content, &obtainable, problem)) {
        print_lines(&notes, stdout); // an outdated copy may be the cause
        buffer_free(&notes);
        content_free(content);
        return false;
    }
    (void)printf("No mistakes. With this folder the game has %d species, %d figures and %d maps.\n",
                 content->species_count, content->figure_count, content->map_count);
    for (int i = 0; i < content->species_count; i++) {
        if (!species_set_has(&obtainable, content->species[i]->number)) {
            (void)printf("Note: %s lives nowhere, so only the host can give one.\n", content->species[i]->name);
        }
    }
    for (const NamedFigure *figure = content->figures; figure < content->figures + content->figure_count; figure++) {
        if (portrait_is_of_nobody(content, figure)) {
            (void)printf("Note: figures/%s.txt is a portrait of %s, who is on no map.\n", figure->key, figure->sitter);
        }
    }
    for (int i = 0; i < content->left_out.count; i++) {
        (void)printf("Note: the built-in maps/%s.txt is left out, because it does not fit your files.\n",
                     content->left_out.keys[i]);
    }
    print_lines(&notes, stdout);
    buffer_free(&notes);
    content_free(content);
    return true;
}

ExitStatus command_copy_content(const Options *options, Problem *problem) {
    int written = 0;
    if (!content_copy_all(options->words[0], &written, problem)) {
        return EXIT_FAILED;
    }
    Buffer lines = {0};
    buffer_print_line(&lines, "Wrote %d built-in files to %s. The server skips each until you change it.", written,
                      options->words[0]);
    if (written < builtin_content.count) {
        buffer_print_line(&lines, "Left alone, because they were there already: %d.", builtin_content.count - written);
    }
    print_lines(&lines, stdout);
    buffer_free(&lines);
    return EXIT_OK;
}

static bool check_backup(const char *file, Problem *problem) {
    if (!backup_verify(file, problem)) {
        return false;
    }
    Buffer line = {0};
    buffer_print_line(&line, "%s is a whole backup.", file);
    print_lines(&line, stdout);
    buffer_free(&line);
    return true;
}

typedef struct BackupCheck {
    const char *folder;
    int bad_count;
} BackupCheck;

static bool check_backup_entry(void *context, const char *name, Problem *problem) {
    BackupCheck *check = context;
    Path file = path_join(check->folder, name);
    if (backup_is_named(name) && !check_backup(file.text, problem) && path_exists(file.text)) { // or it was just pruned
        Buffer line = {0};
        buffer_print_line(&line, "%s", problem->text);
        print_lines(&line, stdout);
        buffer_free(&line);
        check->bad_count++;
    }
    return true;
}

static bool check_backups(const char *folder, Problem *problem) {
    BackupCheck check = {folder, 0};
    return !path_exists(folder) ||
           (folder_visit(folder, check_backup_entry, &check, problem) &&
            (check.bad_count == 0 ||
             FAIL(problem, "%d of the backups in %s cannot be restored.", check.bad_count, folder)));
}

// The backups are checked whatever has become of the game, since that is when they are needed.
static bool check_data_folder(const Options *options, Problem *problem) {
    Settings settings = configure_recall_settings(options);
    Problem of_backups;
    bool is_sound = inspect_game(options->data.text, &settings, problem) &&
                    inspect_accounts(options->data.text, &settings, problem);
    if (is_sound) {
        (void)puts("The game is whole.");
    }
    bool has_sound_backups = check_backups(path_join(options->data.text, BACKUPS_FOLDER).text, &of_backups);
    return is_sound && (has_sound_backups || FAIL(problem, "%s", of_backups.text));
}

static bool is_not_of_a_game(void *context, const char *name, Problem *problem) {
    (void)problem;
    bool *is_data_folder = context;
    *is_data_folder = text_equal(name, DATABASE_FILE) || text_equal(name, KEY_FILE) ||
                      text_equal(name, INVENTORY_FILE) || text_equal(name, LOCK_FILE);
    return !*is_data_folder;
}

static bool is_not_a_backup(void *context, const char *name, Problem *problem) {
    (void)problem;
    bool *holds_backups = context;
    *holds_backups = backup_is_named(name);
    return !*holds_backups;
}

static bool check_path(const char *path, Problem *problem) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
        return check_backup(path, problem);
    }
    bool is_found = false;
    folder_visit(path, is_not_of_a_game, &is_found, problem);
    if (is_found) {
        Options options = {0};
        text_copy(options.data.text, sizeof options.data.text, path);
        return check_data_folder(&options, problem);
    }
    folder_visit(path, is_not_a_backup, &is_found, problem);
    return is_found ? check_backups(path, problem) : check_content(path, problem);
}

static bool check_holds_a_game(const char *data, Problem *problem) {
    return inventory_read(data).has_database || folder_has_world(data) ||
           FAIL(problem, "There is no game in %s.", data);
}

ExitStatus command_check_path(const Options *options, Problem *problem) {
    bool is_sound = options->word_count > 0
                        ? check_path(options->words[0], problem)
                        : check_holds_a_game(options->data.text, problem) && check_data_folder(options, problem);
    return is_sound ? EXIT_OK : EXIT_FAILED;
}

static bool replace_in_folder(const Options *options, Path *kept, Buffer *report, Problem *problem) {
    const char *data = options->data.text;
    switch (options->command) {
    case COMMAND_RESTORE:
        buffer_print_line(report, "Restored %s into %s.", options->words[0], data);
        if (folder_has_world(data)) {
            buffer_print_line(report, "The world in PostgreSQL is unchanged. To put this game in its place, stop every "
                                      "server, and run to-postgres with an empty database.");
        }
        return restore_backup(options->words[0], data, kept, problem);
    case COMMAND_RESTORE_KEY:
        buffer_print_line(report, "Restored the key from %s into %s.", options->words[0], data);
        return restore_key(options->words[0], data, kept, problem);
    case COMMAND_NEW_GAME:
        buffer_print_line(report,
                          folder_has_world(data)
                              ? "%s has left its world, which is unchanged. Its next start goes by store.url alone."
                              : "The next start in %s begins a new game, with the same key and settings.",
                          data);
        return set_game_aside(data, kept, report, problem);
    default:
        buffer_print_line(report, "The next start in %s makes a new key. Give your players the new join address.",
                          data);
        return set_key_aside(data, kept, problem);
    }
}

// The settings of a start with these flags, or else those of the last start.
static bool find_store_url(const Options *options, Settings *settings, Problem *problem) {
    Configuration configuration;
    if (configure(options, &configuration, problem) != EXIT_OK) {
        return false;
    }
    *settings =
        configuration.settings.store_url[0] != '\0' ? configuration.settings : configure_recall_settings(options);
    configuration_free(&configuration);
    return settings->store_url[0] != '\0' ||
           FAIL(problem, "Name the PostgreSQL database: set store.url in the settings, or give --set store.url=URL.");
}

// The world is reached first, so that the folder is left alone if it cannot be.
static bool replace_key_of_world(const Options *options, const char *url, Path *kept, Buffer *report,
                                 Problem *problem) {
    const char *data = options->data.text;
    Store *store = postgres_store_open_to_read(url, problem);
    bool is_replaced = store &&
                       (text_equal(postgres_store_membership(store).world.text, world_folder_recall(data).world.text) ||
                        FAIL(problem, "store.url names another world than that of %s.", data)) &&
                       replace_in_folder(options, kept, report, problem) && world_folder_give_key(data, store, problem);
    buffer_print_line(report, "It is the whole world's key, which each other server takes when it is restarted.");
    store_close(store);
    return is_replaced;
}

static bool replace(const Options *options, Path *kept, Buffer *report, Problem *problem) {
    const char *data = options->data.text;
    Command command = options->command;
    Settings settings;
    if (command == COMMAND_TO_POSTGRES || command == COMMAND_TO_SQLITE) {
        return find_store_url(options, &settings, problem) &&
               (command == COMMAND_TO_POSTGRES ? copy_to_postgres : copy_to_sqlite)(data, settings.store_url, kept,
                                                                                    report, problem);
    }
    if ((command == COMMAND_NEW_KEY || command == COMMAND_RESTORE_KEY) && folder_has_world(data)) {
        return find_store_url(options, &settings, problem) &&
               replace_key_of_world(options, settings.store_url, kept, report, problem);
    }
    return replace_in_folder(options, kept, report, problem);
}

ExitStatus command_replace(const Options *options, Problem *problem) {
    umask(0077);
    FolderLock lock;
    if (!folder_check_owner(options->data.text, options->command == COMMAND_RESTORE ? "restore" : "run this",
                            problem) ||
        !folder_lock(options->data.text, &lock, problem)) {
        return EXIT_FAILED;
    }
    Path kept = {""};
    Buffer report = {0};
    bool succeeded = replace(options, &kept, &report, problem);
    folder_unlock(&lock, options->data.text);
    if (kept.text[0] != '\0') {
        buffer_print_line(&report, "What it replaced is in %s.", kept.text);
    }
    if (succeeded) {
        print_lines(&report, stdout);
    }
    buffer_free(&report);
    return succeeded ? EXIT_OK : EXIT_FAILED;
}
