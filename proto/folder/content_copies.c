#include "proto/folder/content_copies.h"

#include "common/base/lines.h"
#include "common/base/text.h"
#include "proto/folder/reading.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"

#include <errno.h>
#include <sodium.h>
#include <strings.h>
#include <sys/stat.h>

#define HEADING_START "# Built-in copy "

enum { STAMP_BYTES = 8, STAMP_LENGTH = 2 * STAMP_BYTES };

typedef struct CopyStamp {
    char text[STAMP_LENGTH + 1];
} CopyStamp;

// It is in hosts' files, so how it is made must never change.
static CopyStamp stamp_text(const char *path, Bytes text) {
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    crypto_generichash_update(&state, (const uint8_t *)path, strlen(path));
    while (text.length > 0) {
        Bytes line = lines_take(&text);
        while (line.length > 0 && (line.data[line.length - 1] == ' ' || line.data[line.length - 1] == '\t')) {
            line.length--;
        }
        if (line.length > 0) {
            crypto_generichash_update(&state, (const uint8_t *)"\n", 1);
            crypto_generichash_update(&state, line.data, line.length);
        }
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    CopyStamp stamp;
    sodium_bin2hex(stamp.text, sizeof stamp.text, hash, STAMP_BYTES);
    return stamp;
}

static bool heading_has(Bytes heading, CopyStamp stamp) {
    return memcmp(heading.data + strlen(HEADING_START), stamp.text, STAMP_LENGTH) == 0;
}

CopyState content_copy_state(const ContentFile *file) {
    Bytes body = lines_skip_byte_order_mark(file->text);
    Bytes heading = body.length > 0 ? lines_take(&body) : body;
    if (heading.length < strlen(HEADING_START) + STAMP_LENGTH ||
        memcmp(heading.data, HEADING_START, strlen(HEADING_START)) != 0) {
        return COPY_NONE;
    }
    if (heading_has(heading, stamp_text(file->path, body))) {
        return COPY_UNCHANGED;
    }
    for (int i = 0; i < builtin_content.count; i++) {
        const ContentFile *builtin = &builtin_content.files[i];
        if (strcasecmp(builtin->path, file->path) == 0) {
            return heading_has(heading, stamp_text(builtin->path, builtin->text)) ? COPY_EDITED : COPY_OUTDATED;
        }
    }
    return COPY_NONE;
}

void content_copy_make(const ContentFile *file, Buffer *copy) {
    buffer_print_line(copy, HEADING_START "%s. Keep this line first: the server skips this file until you change it.",
                      stamp_text(file->path, file->text).text);
    buffer_append(copy, file->text);
}

// Unlike a data folder, these are not private: the server may run as another user.
static bool make_folders_of(Path file, Problem *problem) {
    for (char *slash = strchr(file.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(file.text, 0777) != 0 && errno != EEXIST) {
            return path_failure("make the folder", file.text, problem);
        }
        *slash = '/';
    }
    return true;
}

static bool write_copy(const ContentFile *file, const Path *path, Problem *problem) {
    Buffer copy = {0};
    content_copy_make(file, &copy);
    int error = file_write_new(path->text, buffer_bytes(&copy), 0666);
    buffer_free(&copy);
    return error == 0 || FAIL(problem, "Cannot write %s: %s.", path->text, strerror(error));
}

bool content_copy_all(const char *folder, int *written, Problem *problem) {
    *written = 0;
    for (int i = 0; i < builtin_content.count; i++) {
        Path path = path_join(folder, builtin_content.files[i].path);
        if (path_exists(path.text)) {
            continue;
        }
        if (!make_folders_of(path, problem) || !write_copy(&builtin_content.files[i], &path, problem)) {
            return false;
        }
        ++*written;
    }
    return true;
}
