// The files that a host edits: the configuration, and added content.
#pragma once

#include "common/content/content.h"
#include "server/core/settings.h"

#define CONTENT_FOLDER "content"

enum { CONFIG_BYTES_MAX = 64 * 1024 };

// Appends a whole file to the caller's buffer.
bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem);

// Applies an INI file. A mistake is reported as "path:line: cause".
bool config_read(const char *path, Settings *settings, Problem *problem);

// Loads the built-in content with the .txt files under `folder`, which may be NULL. The caller frees the result.
Content *content_read(const char *folder, Problem *problem);

// Gives back the pages of the built-in files, which are read only once. They would be read in again if they were
// needed.
void content_forget_builtin_text(void);
