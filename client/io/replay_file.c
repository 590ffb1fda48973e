#include "client/io/replay_file.h"

#include "proto/net/paths.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { NAMESAKES_MAX = 100 };

// It stops a little past the limit, which is enough to know that the file is too large. Gives 0 or an errno.
static int read_start(const char *path, Buffer *contents) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return errno;
    }
    uint8_t chunk[4096];
    while (contents->length <= REPLAY_BYTES_MAX && !feof(file) && !ferror(file)) {
        buffer_append(contents, (Bytes){chunk, fread(chunk, 1, sizeof chunk, file)});
    }
    int error = ferror(file) ? errno : 0;
    (void)fclose(file);
    return error;
}

bool replay_file_open(Client *client, const char *path, Problem *problem) {
    Buffer contents = {0};
    Problem cause;
    int error = read_start(path, &contents);
    bool opened = (error == 0 || FAIL(&cause, "cannot be read: %s.", strerror(error))) &&
                  replay_open_file(client, buffer_bytes(&contents), &cause);
    buffer_free(&contents);
    return opened || FAIL(problem, "%s %s", path, cause.text);
}

// Gives 0 or an errno, and leaves no part of a file behind.
static int write_new(const char *path, Bytes contents) {
    FILE *file = fopen(path, "wbxe");
    if (!file) {
        return errno;
    }
    int error = fwrite(contents.data, 1, contents.length, file) == contents.length ? 0 : errno;
    error = fclose(file) == 0 ? error : errno;
    if (error != 0) {
        (void)remove(path);
    }
    return error;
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
        error = write_new(path.text, contents);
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
