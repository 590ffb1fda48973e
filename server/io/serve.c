#include "server/io/serve.h"

#include "common/story/survey.h"
#include "server/io/backups.h"
#include "server/io/configure.h"
#include "server/io/data_folder.h"
#include "server/io/files.h"
#include "server/io/host.h"
#include "server/store/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Returns the descriptor that holds the lock, or -1. The store's own locks would let a second server in.
static int lock_folder(const char *folder, Problem *problem) {
    if (!path_make_folder(folder, problem)) {
        return -1;
    }
    int fd =
        access(folder, W_OK) == 0 ? open(path_join(folder, LOCK_FILE).text, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (fd < 0) {
        problem_set(problem, "Cannot write in the data folder %s: %s.", folder, strerror(errno));
    } else if (flock(fd, LOCK_EX | LOCK_NB) != 0) {
        problem_set(problem, "The data folder %s is locked: another server is already using it.", folder);
        close(fd);
        fd = -1;
    }
    return fd;
}

static void draw_entropy(const Options *options, ServerSetup *setup) {
    randombytes_buf(setup->secret_seed, sizeof setup->secret_seed);
    if (options->has_seed) {
        setup->game_rng = rng_from_seed(options->seed);
    } else {
        randombytes_buf(setup->game_rng.key, sizeof setup->game_rng.key);
    }
}

// SQLite would write to a damaged file until it met the damage, and take an emptied one for a new game. A large file
// would hold up the start, so it is left to the scheduled backup, which reads every row.
static bool check_database(const char *data, Problem *problem) {
    enum { CHECKED_BYTES_MAX = 2 * 1024 * 1024 };
    Path database = path_join(data, DATABASE_FILE);
    struct stat status;
    if (stat(database.text, &status) != 0 || status.st_size > CHECKED_BYTES_MAX) {
        return true;
    }
    // The key is made after the database, so without one this is only a first start that was cut short.
    bool is_whole =
        status.st_size > 0 ? archive_is_undamaged(database.text) : access(path_join(data, KEY_FILE).text, F_OK) != 0;
    return is_whole ||
           FAIL(problem, "%s is damaged, so it is left as it is: restore a backup, or move it away to begin again.",
                database.text);
}

static Store *open_store(const Options *options, const Content *content, Tally *tally, Problem *problem) {
    Path config = configure_file(options);
    Path made = {""};
    if (!check_database(options->data.text, problem) ||
        !backup_before_migration((BackupSource){options->data.text, config.text[0] != '\0' ? config.text : NULL}, &made,
                                 problem)) {
        return NULL;
    }
    if (made.text[0] != '\0') {
        (void)fprintf(stderr, "Upgrading the stored format. The game as it was is in %s.\n", made.text);
    }
    return store_open(path_join(options->data.text, DATABASE_FILE).text, content, tally, problem);
}

static bool serve_folder(const Options *options, ServerSetup *setup, Problem *problem) {
    Path added = path_join(options->data.text, CONTENT_FOLDER);
    Content *content = content_read(access(added.text, F_OK) == 0 ? added.text : NULL, problem);
    Store *store = content ? open_store(options, content, &setup->tally, problem) : NULL;
    setup->content = content;
    content_forget_builtin_text();
    bool succeeded = store && store_read_posts(store, content, setup->posts, problem) &&
                     store_read_door(store, &setup->door, problem) &&
                     store_read_timed_fights(store, &setup->cut_short, &setup->cut_short_count, problem) &&
                     host_run(options, setup, store, problem);
    free(setup->cut_short);
    store_close(store);
    content_free(content);
    return succeeded;
}

// A restore puts the old machine's settings in the folder, and losing them could open a closed server.
static void warn_of_unread_settings(const Options *options) {
    Path own = path_join(options->data.text, CONFIG_FILE);
    if (options->config && access(own.text, F_OK) == 0 && !path_is_same_file(own.text, options->config)) {
        (void)fprintf(stderr, "Warning: the settings in %s are not read, because --config names %s.\n", own.text,
                      options->config);
    }
}

ExitStatus serve(const Options *options, Problem *problem) {
    ServerSetup setup = {.own_user = geteuid()};
    ExitStatus status = configure(options, &setup.settings, problem);
    if (status != EXIT_OK) {
        return status;
    }
    if (setup.settings.hash_memory_kib < HASH_MEMORY_KIB_DEFAULT) {
        (void)fputs("Warning: accounts.hash_memory_kib is low, so new passwords are cheap to crack.\n", stderr);
    }
    warn_of_unread_settings(options);
    draw_entropy(options, &setup);
    umask(0077);
    int lock = lock_folder(options->data.text, problem);
    if (lock < 0) {
        return EXIT_FAILED;
    }
    configure_note_file(options, lock);
    bool succeeded = serve_folder(options, &setup, problem);
    close(lock);
    return succeeded ? EXIT_OK : EXIT_FAILED;
}

ExitStatus show_settings(const Options *options, Problem *problem) {
    Settings settings;
    Buffer lines = {0};
    ExitStatus status = configure(options, &settings, problem);
    if (status == EXIT_OK) {
        settings_describe(&settings, &lines);
        (void)fwrite(lines.data, 1, lines.length, stdout);
    }
    buffer_free(&lines);
    return status;
}

ExitStatus restore(const Options *options, Problem *problem) {
    umask(0077);
    Path kept = {""};
    struct stat folder;
    if (geteuid() == 0 && stat(options->data.text, &folder) == 0 && folder.st_uid != 0) {
        problem_set(problem,
                    "%s belongs to another user, whose server could not read root's files: restore as that user.",
                    options->data.text);
        return EXIT_FAILED;
    }
    int lock = lock_folder(options->data.text, problem);
    if (lock < 0) {
        return EXIT_FAILED;
    }
    bool succeeded = backup_restore(options->words[0], options->data.text, &kept, problem);
    close(lock);
    if (succeeded) {
        (void)printf("Restored %s into %s.\n", options->words[0], options->data.text);
    }
    if (succeeded && kept.text[0] != '\0') {
        (void)printf("What it replaced is in %s.\n", kept.text);
    }
    return succeeded ? EXIT_OK : EXIT_FAILED;
}

ExitStatus check_content(const char *folder, Problem *problem) {
    Content *content = content_read(folder, problem);
    SpeciesSet obtainable;
    if (!content || !survey_content(content, &obtainable, problem)) {
        content_free(content);
        return EXIT_FAILED;
    }
    (void)printf("No mistakes. With this folder the game has %d species, %d figures and %d maps.\n",
                 content->species_count, content->figure_count, content->map_count);
    for (int i = 0; i < content->species_count; i++) {
        if (!species_set_has(&obtainable, content->species[i]->number)) {
            (void)printf("Note: %s lives nowhere, so only the host can give one.\n", content->species[i]->name);
        }
    }
    content_free(content);
    return EXIT_OK;
}
