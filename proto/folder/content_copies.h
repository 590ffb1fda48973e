// Copies of the built-in content, for a host to start from.
//
// An added file replaces the built-in one with its path, so a whole copy left in place would hide every later version
// of the game's content. Each copy therefore begins with a comment that holds a hash of its path and its text, and a
// copy that still matches its hash is not read.
#pragma once

#include "common/content/content.h"

typedef enum CopyState {
    COPY_NONE,      // it replaces no built-in file, or has no such comment
    COPY_UNCHANGED, // line ends, trailing spaces and a byte order mark aside
    COPY_EDITED,
    COPY_OUTDATED, // edited, and the built-in file has changed since it was copied
} CopyState;

CopyState content_copy_state(const ContentFile *file);

// Appends the copy of a file.
void content_copy_make(const ContentFile *file, Buffer *copy);

// Writes a copy of each built-in file that the folder lacks, and counts them. It never replaces a file.
bool content_copy_all(const char *folder, int *written, Problem *problem);
