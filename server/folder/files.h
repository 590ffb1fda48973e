// Whole small files, read and written without ever waiting long.
#pragma once

#include "common/base/buffer.h"
#include "common/base/problem.h"

// Appends a whole file to the caller's buffer. A pipe is read only if something is being written to it.
bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem);

// For a path that a library will open, since it would wait for ever on a named pipe. A missing file passes.
bool file_check_regular(const char *path, Problem *problem);

// Writes a file that is private to its owner. The second leaves the old one whole if it fails, and does nothing if the
// contents are the same. Neither syncs.
bool file_write(const char *path, Bytes contents, Problem *problem);
bool file_replace(const char *path, Bytes contents, Problem *problem);
