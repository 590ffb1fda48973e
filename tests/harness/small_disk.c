#include "tests/harness/small_disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

// What fills the disk has no name, so that no backup holds it.
static int filler = -1;

bool small_disks_allow(void) {
    return unshare(CLONE_NEWNS) == 0 && mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

void mount_disk(const TestServer *server) {
    assert_int_equal(mkdir(server->data.text, 0700), 0);
    assert_int_equal(mount("disk", server->data.text, "tmpfs", 0, "size=2m,mode=700"), 0);
    filler = open(server->data.text, O_TMPFILE | O_WRONLY | O_APPEND | O_CLOEXEC, 0600);
    assert_true(filler >= 0);
}

void unmount_disk(TestServer *server) {
    test_server_stop(server);
    close(filler);
    assert_int_equal(umount(server->data.text), 0);
}

void fill_disk(void) {
    static const char block[4096];
    while (write(filler, block, sizeof block) > 0) {
    }
    assert_int_equal(errno, ENOSPC);
}

void make_room(void) {
    assert_int_equal(ftruncate(filler, 0), 0);
}
