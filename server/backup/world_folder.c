#include "server/backup/world_folder.h"

#include "common/base/text.h"
#include "proto/net/credentials.h"
#include "server/backup/restore.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { WORLD_FILE_BYTES_MAX = 256 };

bool folder_has_world(const char *data) {
    return path_exists(path_join(data, WORLD_FILE).text);
}

// A copy of the folder has another, so it does not take the server that it was copied from for its own dead self.
static uint64_t inode_of(const char *folder) {
    struct stat status;
    return stat(folder, &status) == 0 ? status.st_ino : 0;
}

// The file is one line: the world's name, the server's id, the folder's inode, and when that server started.
Membership world_folder_recall(const char *data) {
    Membership membership = {0};
    Buffer text = {0};
    if (file_read(path_join(data, WORLD_FILE).text, WORLD_FILE_BYTES_MAX, &text, &(Problem){""})) {
        buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
        char *rest = (char *)text.data;
        int length = (int)strspn(rest, "0123456789abcdef");
        text_format(membership.world.text, sizeof membership.world.text, "%.*s", length, rest);
        ServerId server = strtoll(rest + length, &rest, 10);
        membership.server = length > 0 && strtoull(rest, &rest, 10) == inode_of(data) ? server : 0;
        membership.started_s = strtoll(rest, NULL, 10);
    }
    buffer_free(&text);
    return membership;
}

bool world_folder_note(const char *data, Membership membership, Problem *problem) {
    char text[WORLD_FILE_BYTES_MAX];
    text_format(text, sizeof text, "%s %" PRId64 " %" PRIu64 " %" PRId64 "\n", membership.world.text, membership.server,
                inode_of(data), membership.started_s);
    return file_replace(path_join(data, WORLD_FILE).text, bytes_of_text(text), problem);
}

static bool read_or_make_key(const char *data, Buffer *key, Problem *problem) {
    Path file = path_join(data, KEY_FILE);
    TlsCredentials *credentials = credentials_open_own(file.text, problem);
    if (!credentials) {
        return false;
    }
    credentials_release(credentials);
    return file_read(file.text, KEY_BYTES_MAX, key, problem);
}

bool world_folder_give_key(const char *data, Store *store, Problem *problem) {
    Buffer key = {0};
    bool is_given =
        read_or_make_key(data, &key, problem) && postgres_store_replace_key(store, buffer_bytes(&key), problem);
    buffer_free(&key);
    return is_given;
}

static bool file_holds(const char *file, Bytes contents) {
    Buffer found = {0};
    bool is_same = file_read(file, KEY_BYTES_MAX, &found, &(Problem){""}) && found.length == contents.length &&
                   memcmp(found.data, contents.data, contents.length) == 0;
    buffer_free(&found);
    return is_same;
}

static bool is_key_file(const char *name) {
    return text_equal(name, KEY_FILE);
}

bool world_folder_keep_key(const char *data, Bytes key, Path *kept, Problem *problem) {
    Path file = path_join(data, KEY_FILE);
    return file_check_regular(file.text, problem) &&
           (file_holds(file.text, key) || (set_aside(data, is_key_file, kept, problem) &&
                                           file_replace(file.text, key, problem) && path_sync(file.text, problem)));
}

// The first server to come gives the world its key.
static bool take_key(Store *store, const char *data, Problem *problem) {
    Path kept = {""};
    Buffer own = {0};
    Buffer key = {0};
    bool is_taken = file_check_regular(path_join(data, KEY_FILE).text, problem) &&
                    postgres_store_share_key(store, (Bytes){0}, &key, problem) &&
                    (key.length > 0 || (read_or_make_key(data, &own, problem) &&
                                        postgres_store_share_key(store, buffer_bytes(&own), &key, problem))) &&
                    world_folder_keep_key(data, buffer_bytes(&key), &kept, problem);
    if (kept.text[0] != '\0') {
        (void)fprintf(stderr, "This server now uses its world's key. The key that it had is in %s.\n", kept.text);
    }
    buffer_free(&own);
    buffer_free(&key);
    return is_taken;
}

Store *world_folder_join(const char *data, const Settings *settings, const Content *content, const char *if_not_alone,
                         Problem *problem) {
    Joining joining = {.url = settings->store_url,
                       .content = content,
                       .former = world_folder_recall(data),
                       .if_not_alone = if_not_alone};
    Store *store = postgres_store_open(&joining, problem);
    if (store && (!world_folder_note(data, postgres_store_membership(store), problem) ||
                  (settings->tls_key[0] == '\0' && !take_key(store, data, problem)))) {
        store_close(store);
        return NULL;
    }
    return store;
}
