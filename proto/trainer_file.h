// The file in which a trainer travels: one TrainerFile, in MessagePack.
#pragma once

#include "proto/codec.h"
#include "proto/messages.h"

#define TRAINER_FILE_ENDING ".lwtrainer"

// The largest trainer takes about half of this.
enum { TRAINER_FILE_FORMAT = 1, TRAINER_FILE_BYTES_MAX = 960 * 1024 };

// Checks the file's form and the range of each value, but not whether a trainer could have those values. The result
// lives in the arena. A problem calls the file by `name`.
bool trainer_file_decode(const char *name, Bytes bytes, Arena *arena, TrainerFile *file, Problem *problem);
