// The file that the node exporter reads. It exports whatever is there, however old, so the file must never say that all
// is well when it is not.
#pragma once

#include "common/base/problem.h"
#include "server/runtime/drive.h"

// Writes the metrics, or with a NULL runtime only that it has stopped. On a full disk it writes over the old file, and
// if even that fails it removes it.
bool metrics_file_write(const char *path, const Runtime *runtime, Problem *problem);
