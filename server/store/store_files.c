#include "server/store/store_files.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/store.h"

#include <fnmatch.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

// The shared-memory index is left out, since merely reading changes it.
static const char *const endings[] = {"", "-wal", "-journal"};

bool store_owns_file(const char *name) {
    return text_equal(name, DATABASE_FILE) || fnmatch(DATABASE_FILE "-*", name, 0) == 0;
}

int64_t store_changed_s(const char *database) {
    int64_t latest_s = 0;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_MAX];
        struct stat status;
        text_format(path, sizeof path, "%s%s", database, endings[i]);
        if (stat(path, &status) == 0 && status.st_size > 0 && status.st_mtime > latest_s) {
            latest_s = status.st_mtime;
        }
    }
    return latest_s;
}

void store_discard(const char *database) {
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_MAX];
        text_format(path, sizeof path, "%s%s", database, endings[i]);
        unlink(path);
    }
}
