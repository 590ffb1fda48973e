// Whole files. Each function gives 0 or an errno.
#pragma once

#include "common/base/buffer.h"

#include <sys/types.h>

// It stops a little past the limit, which is enough to know that the file is too large.
int file_read_start(const char *path, size_t limit, Buffer *contents);

// Waits for a slow reader, even on a descriptor that does not block.
int file_write_all(int fd, Bytes contents);

// Makes a file that does not exist yet, and syncs it. A failure leaves no part of it behind.
int file_write_new(const char *path, Bytes contents, mode_t mode);
