// What a watcher would have been sent of a local fight, kept so that it can be written as a replay.
#pragma once

#include "common/offline/local_fight.h"

// A zeroed Recording is empty and ready.
typedef struct Recording {
    Buffer turns; // encoded views, one after another
    int turn_count;
} Recording;

// Adds the step that has just been settled. `scratch` is the caller's to clear.
void recording_add(Recording *recording, const Content *content, const LocalFight *local, Arena *scratch);
void recording_clear(Recording *recording);
void recording_copy(Recording *copy, const Recording *original);
void recording_free(Recording *recording);

// Writes a new file that `lanternwild --replay` plays. The fight need not be over.
bool recording_write(const Recording *recording, const Content *content, const Fight *fight, const char *path,
                     Problem *problem);
