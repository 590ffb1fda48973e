#include "proto/net/paths.h"

#include "common/base/text.h"
#include "proto/net/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    text_format(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

bool path_in_data_home(const char *name, Path *path, Problem *problem) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && data_home[0] == '/') {
        text_format(path->text, sizeof path->text, "%s/lanternwild/%s", data_home, name);
    } else if (home && home[0] == '/') {
        text_format(path->text, sizeof path->text, "%s/.local/share/lanternwild/%s", home, name);
    } else {
        return FAIL(problem, "Neither XDG_DATA_HOME nor HOME is set, so name a data folder with --data.");
    }
    return true;
}

bool path_make_folder(const char *folder, Problem *problem) {
    Path partial;
    size_t length = strlen(folder);
    for (size_t end = 1; end <= length && end < sizeof partial.text; end++) {
        if (folder[end] != '/' && folder[end] != '\0') {
            continue;
        }
        text_format(partial.text, sizeof partial.text, "%.*s", (int)end, folder);
        if (mkdir(partial.text, 0700) != 0 && errno != EEXIST) {
            return FAIL(problem, "Cannot make the data folder %s: %s.", folder, strerror(errno));
        }
    }
    return true;
}

typedef enum SocketUse { USE_BIND, USE_CONNECT } SocketUse;

static int attach(int socket_fd, const struct sockaddr_un *address, SocketUse use) {
    if (use == USE_CONNECT) {
        return connect(socket_fd, (const struct sockaddr *)address, sizeof *address);
    }
    unlink(address->sun_path);
    return bind(socket_fd, (const struct sockaddr *)address, sizeof *address);
}

static int open_unix_socket(const char *folder, const char *name, SocketUse use) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    Path path = path_join(folder, name);
    int folder_fd = -1;
    if (strlen(path.text) >= sizeof address.sun_path) {
        if ((folder_fd = platform_shorten_path(folder, name, &path)) < 0) {
            return -errno;
        }
    }
    text_copy(address.sun_path, sizeof address.sun_path, path.text);
    int socket_fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int result = socket_fd >= 0 && attach(socket_fd, &address, use) == 0 ? socket_fd : -errno;
    if (result < 0 && socket_fd >= 0) {
        close(socket_fd);
    }
    if (folder_fd >= 0) {
        close(folder_fd);
    }
    return result;
}

int unix_socket_bind(const char *folder, const char *name) {
    return open_unix_socket(folder, name, USE_BIND);
}

int unix_socket_connect(const char *folder, const char *name) {
    return open_unix_socket(folder, name, USE_CONNECT);
}
