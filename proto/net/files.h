// Whole files. Each function gives 0 or an errno.
#pragma once

#include "common/base/buffer.h"

#include <sys/types.h>

enum { WAIT_FOR_EVER = -1 };

// It stops a little past the limit, which is enough to know that the file is too large. `wait_ms` is for a pipe
// that has gone quiet; unless it is WAIT_FOR_EVER, a pipe with no writer reads as empty.
int file_read_start(const char *path, size_t limit, int wait_ms, Buffer *contents);

// Waits for a slow reader, even on a descriptor that does not block.
int file_write_all(int fd, Bytes contents);

// Makes a file that does not exist yet, and syncs it. A failure leaves no part of it behind.
int file_write_new(const char *path, Bytes contents, mode_t mode);
