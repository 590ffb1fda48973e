#include "tests/terminal/rig/book.h"

#include <fcntl.h>
#include <unistd.h>

Captured remembered_servers(const TestServer *server) {
    int fd = open(path_join(server->folder.text, BOOK).text, O_RDONLY | O_CLOEXEC);
    assert_true(fd >= 0);
    Captured book = capture_read(fd);
    close(fd);
    return book;
}
