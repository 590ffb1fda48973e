#include "client/io/preferences_file.h"

#include "proto/net/files.h"
#include "proto/net/paths.h"

#include <errno.h>
#include <stdlib.h>

#define FILE_NAME "preferences.ini"

static bool find_file(Path *path) {
    const char *config_home = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config_home && config_home[0] == '/') {
        *path = path_join(config_home, "lanternwild/" FILE_NAME);
        return true;
    }
    *path = path_join(home ? home : "", ".config/lanternwild/" FILE_NAME);
    return home && home[0] == '/';
}

Preferences preferences_file_read(Client *client) {
    Preferences preferences = {0};
    Path path;
    Problem problem;
    Buffer text = {0};
    int error = client->can_save_files && find_file(&path)
                    ? file_read_start(path.text, PREFERENCES_BYTES_MAX, WAIT_FOR_EVER, &text)
                    : ENOENT;
    error = text.length > PREFERENCES_BYTES_MAX ? EFBIG : error;
    if (error == 0 && !preferences_parse(buffer_bytes(&text), &preferences, &problem)) {
        client_toast(client, FILE_NAME ", %s", problem.text);
    } else if (error != 0 && error != ENOENT && error != ENOTDIR) {
        client_toast(client, "%s cannot be read: %s.", path.text, strerror(error));
    }
    buffer_free(&text);
    return preferences;
}
