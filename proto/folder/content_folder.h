// The content that a host adds, as a folder of text files.
#pragma once

#include "common/content/content.h"

#define CONTENT_FOLDER "content"

// Loads the built-in content with the .txt files under `folder`, which may be NULL. The caller frees the result.
// Unless `notes` is NULL, it gets whole lines about the copies of built-in files (see content_copies.h).
Content *content_read(const char *folder, Buffer *notes, Problem *problem);

// The same, with whatever a data folder adds.
Content *content_read_for(const char *data, Problem *problem);
