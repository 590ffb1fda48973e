// Runs the runtime on libuv until it stops: sockets, timers, signals, the store's thread and password work.
#pragma once

#include "server/config/configure.h"
#include "server/folder/folder_lock.h"
#include "server/runtime/drive.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

enum { STOP_WITHIN_MS = 1800 };

// All are the caller's, and outlive the run. A reload replaces what the configuration holds.
typedef struct HostSetup {
    const Options *options;
    Configuration *configuration;
    const FolderLock *lock;
    Integrity integrity;
} HostSetup;

// Prints "listening on ..." once ready. False if it could not start, or had to give up.
bool host_run(const HostSetup *host_setup, const RuntimeSetup *setup, Store *store, Problem *problem);
