// Whole small files, read and written without ever waiting long.
#pragma once

#include "proto/folder/reading.h"

// Writes a file that is private to its owner. The second leaves the old one whole if it fails, and does nothing if the
// contents are the same. Neither syncs.
bool file_write(const char *path, Bytes contents, Problem *problem);
bool file_replace(const char *path, Bytes contents, Problem *problem);
