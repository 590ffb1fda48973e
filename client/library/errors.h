// Filling in the caller's lw_error, which may be NULL. Each function yields false.
#pragma once

#include "client/library/lanternwild.h"
#include "client/offline/failure.h"

#define BAD_ARGUMENT "bad_argument"

// The code and the message may be a server's, so both are made safe to print.
bool error_set(lw_error *error, const char *code, const char *format, ...) __attribute__((format(printf, 3, 4)));
bool error_take(lw_error *error, const Failure *failure);

// True if the argument is not NULL. Otherwise it sets the error.
static inline bool error_unless_given(lw_error *error, const void *argument, const char *name) {
    if (!argument) {
        error_set(error, BAD_ARGUMENT, "The %s is NULL.", name);
    }
    return argument != NULL;
}
