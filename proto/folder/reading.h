// Reading the files and folders that a person has named, with a problem that says which and why.
#pragma once

#include "common/base/buffer.h"
#include "common/base/problem.h"

// Appends a whole file to the caller's buffer. A pipe is read only if something is being written to it.
bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem);

// For a path that a library will open, since it would wait for ever on a named pipe. A missing file passes.
bool file_check_regular(const char *path, Problem *problem);

// Calls `visit` with each name in the folder, in order, until that is false. The visitor may add and remove entries.
typedef bool EntryVisitor(void *context, const char *name, Problem *problem);
bool folder_visit(const char *folder, EntryVisitor *visit, void *context, Problem *problem);

// A broken symbolic link counts as existing, so that its lost target is reported and not replaced.
bool path_exists(const char *path);

// Sets the problem to "Cannot VERB PATH" with errno's reason, and returns false.
bool path_failure(const char *verb, const char *path, Problem *problem);
