#include "client/io/saved_files.h"

#include "client/model/accounts/export.h"
#include "client/model/watching/replay.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"
#include "proto/trainer_file.h"

#include <errno.h>
#include <string.h>

enum { NAMESAKES_MAX = 100 };

bool replay_file_open(Client *client, const char *path, Problem *problem) {
    Buffer contents = {0};
    int error = file_read_start(path, REPLAY_BYTES_MAX, WAIT_FOR_EVER, &contents);
    bool opened = (error == 0 || FAIL(problem, "%s cannot be read: %s.", path, strerror(error))) &&
                  replay_open_file(client, path, buffer_bytes(&contents), problem);
    buffer_free(&contents);
    return opened;
}

typedef struct Shelf {
    const char *folder; // in the data home
    const char *ending;
} Shelf;

static bool save(Shelf shelf, const char *name, Bytes contents, Path *path, Problem *problem) {
    Path folder;
    if (!path_in_data_home(shelf.folder, &folder, problem) || !path_make_folder(folder.text, problem)) {
        return false;
    }
    int error = EEXIST;
    for (int copy = 1; copy <= NAMESAKES_MAX && error == EEXIST; copy++) {
        *path = path_join(folder.text, name);
        if (copy > 1) {
            text_append(path->text, sizeof path->text, "-%d", copy);
        }
        text_append(path->text, sizeof path->text, "%s", shelf.ending);
        error = file_write_new(path->text, contents, 0666);
    }
    return error == 0 || FAIL(problem, "Not saved: %s, in %s", strerror(error), folder.text);
}

static void save_replay(Client *client) {
    Buffer contents = {0};
    char name[FILE_NAME_SIZE];
    if (replay_take_save(client, &contents, name)) {
        Path path;
        Problem outcome;
        if (save((Shelf){"replays", ".lwreplay"}, name, buffer_bytes(&contents), &path, &outcome)) {
            problem_set(&outcome, "Saved as %s", path.text);
        }
        replay_on_saved(client, outcome.text);
    }
    buffer_free(&contents);
}

static void save_trainer(Client *client) {
    Buffer contents = {0};
    char name[FILE_NAME_SIZE];
    if (export_take_save(client, &contents, name)) {
        Path path;
        Problem problem;
        bool is_saved = save((Shelf){"trainers", TRAINER_FILE_ENDING}, name, buffer_bytes(&contents), &path, &problem);
        export_on_saved(client, is_saved ? path.text : NULL, &problem);
    }
    buffer_free(&contents);
}

void saved_files_serve(Client *client) {
    save_replay(client);
    save_trainer(client);
}
