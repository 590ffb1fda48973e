#include "server/io/shared_world.h"

#include "common/base/text.h"
#include "proto/net/credentials.h"
#include "server/backup/restore.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { WORLD_FILE_BYTES_MAX = 256, KEY_BYTES_MAX = 64 * 1024 };

// A copy of the folder has another, so it does not take the server that it was copied from for its own dead self.
static uint64_t inode_of(const char *folder) {
    struct stat status;
    return stat(folder, &status) == 0 ? status.st_ino : 0;
}

// The file is one line: the world's name, the server's id and the folder's inode.
Membership shared_world_recall(const char *data) {
    Membership membership = {0};
    Buffer text = {0};
    if (file_read(path_join(data, WORLD_FILE).text, WORLD_FILE_BYTES_MAX, &text, &(Problem){""})) {
        buffer_append(&text, (Bytes){(const uint8_t *)"", 1});
        char *rest = (char *)text.data;
        int length = (int)strspn(rest, "0123456789abcdef");
        text_format(membership.world.text, sizeof membership.world.text, "%.*s", length, rest);
        ServerId server = strtoll(rest + length, &rest, 10);
        membership.server = length > 0 && strtoull(rest, NULL, 10) == inode_of(data) ? server : 0;
    }
    buffer_free(&text);
    return membership;
}

bool shared_world_note(const char *data, Membership membership, Problem *problem) {
    char text[WORLD_FILE_BYTES_MAX];
    text_format(text, sizeof text, "%s %" PRId64 " %" PRIu64 "\n", membership.world.text, membership.server,
                inode_of(data));
    return file_replace(path_join(data, WORLD_FILE).text, bytes_of_text(text), problem);
}

static bool offer_own_key(Store *store, const char *file, Buffer *key, Problem *problem) {
    TlsCredentials *credentials = credentials_open_own(file, problem); // which makes one if there is none
    if (!credentials) {
        return false;
    }
    credentials_release(credentials);
    Buffer own = {0};
    bool is_shared = file_read(file, KEY_BYTES_MAX, &own, problem) &&
                     postgres_store_share_key(store, buffer_bytes(&own), key, problem);
    buffer_free(&own);
    return is_shared;
}

static bool file_holds(const char *file, Bytes contents) {
    Buffer found = {0};
    bool is_same = file_read(file, KEY_BYTES_MAX, &found, &(Problem){""}) && found.length == contents.length &&
                   memcmp(found.data, contents.data, contents.length) == 0;
    buffer_free(&found);
    return is_same;
}

static bool take_key(Store *store, const char *data, Problem *problem) {
    Path file = path_join(data, KEY_FILE);
    Path kept = {""};
    Buffer key = {0};
    bool is_taken = file_check_regular(file.text, problem) &&
                    postgres_store_share_key(store, (Bytes){0}, &key, problem) &&
                    (key.length > 0 || offer_own_key(store, file.text, &key, problem)) &&
                    (file_holds(file.text, buffer_bytes(&key)) ||
                     (set_key_aside(data, &kept, problem) && file_replace(file.text, buffer_bytes(&key), problem)));
    if (kept.text[0] != '\0') {
        (void)fprintf(stderr, "This server now uses its world's key. The key that it had is in %s.\n", kept.text);
    }
    buffer_free(&key);
    return is_taken;
}

Store *shared_world_join(const char *data, const Settings *settings, const Content *content, Problem *problem) {
    Joining joining = {.url = settings->store_url, .content = content, .former = shared_world_recall(data)};
    Store *store = postgres_store_open(&joining, problem);
    if (store && (!shared_world_note(data, postgres_store_membership(store), problem) ||
                  (settings->tls_key[0] == '\0' && !take_key(store, data, problem)))) {
        store_close(store);
        return NULL;
    }
    return store;
}
