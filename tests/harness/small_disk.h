// A disk that can really be full: a small tmpfs, in a mount namespace of this program's own. There is one at a time.
#pragma once

#include "tests/harness/server.h"

// Comes first. False without root.
bool small_disks_allow(void);

// It becomes the data folder of a server that has not been started. Unmounting stops the server.
void mount_disk(const TestServer *server);
void unmount_disk(TestServer *server);

void fill_disk(void);
void make_room(void);
