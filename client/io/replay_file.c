#include "client/io/replay_file.h"

#include "client/model/watching/replay.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"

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

static void save(const char *name, Bytes contents, Problem *outcome) {
    Path folder;
    Path path;
    if (!path_in_data_home("replays", &folder, outcome) || !path_make_folder(folder.text, outcome)) {
        return;
    }
    int error = EEXIST;
    for (int copy = 1; copy <= NAMESAKES_MAX && error == EEXIST; copy++) {
        path = path_join(folder.text, name);
        if (copy > 1) {
            text_append(path.text, sizeof path.text, "-%d", copy);
        }
        text_append(path.text, sizeof path.text, ".lwreplay");
        error = file_write_new(path.text, contents, 0666);
    }
    if (error == 0) {
        problem_set(outcome, "Saved as %s", path.text);
    } else {
        problem_set(outcome, "Not saved: %s, in %s", strerror(error), folder.text);
    }
}

void replay_file_serve(Client *client) {
    Buffer contents = {0};
    char name[REPLAY_NAME_SIZE];
    if (replay_take_save(client, &contents, name)) {
        Problem outcome;
        save(name, buffer_bytes(&contents), &outcome);
        replay_on_saved(client, outcome.text);
    }
    buffer_free(&contents);
}
