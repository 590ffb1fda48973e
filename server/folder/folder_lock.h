// Keeps a data folder to one server, or one restore, at a time. The store's own locks would let a second one in.
#pragma once

#include "proto/net/paths.h"

typedef struct FolderLock {
    int folder_fd;     // a lock on the folder itself, which cannot be removed while anything is in it
    int file_fd;       // and one on LOCK_FILE, which also holds between the machines that share a network disk
    bool was_used;     // LOCK_FILE was there already
    bool is_contested; // locking failed because another process has the folder
} FolderLock;

// Fails for root in another user's folder, whose server could not read what root wrote. `deed` is what to do as that
// user.
bool folder_check_owner(const char *data, const char *deed, Problem *problem);

// Makes the folder if it is missing. The lock is released however the process ends.
bool folder_lock(const char *data, FolderLock *lock, Problem *problem);

// A start or a restore that came to nothing leaves no LOCK_FILE, since that is a sign that the folder has held a game.
void folder_unlock(const FolderLock *lock, const char *data);

// False once the folder that was locked has been removed, or another has taken its name.
bool folder_lock_holds(const FolderLock *lock, const char *data);

// Whether a server answers in the folder. It takes no lock, so it cannot make a start fail.
bool folder_has_server(const char *data);

// LOCK_FILE holds the path that the last server was given as --config, or nothing.
bool folder_lock_note_config(const char *data, const char *config, Problem *problem);
Path folder_lock_noted_config(const char *data);
