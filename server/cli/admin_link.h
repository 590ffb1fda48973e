// A connection to the running server's admin socket, on which the command makes one call at a time and waits.
#pragma once

#include "proto/methods.h"

#include "common/base/problem.h"

enum {
    ADMIN_TIMEOUT_S = 30,
    DRAIN_TIMEOUT_S = 600, // which is answered only once the players have gone, at about 250 a second
};

typedef struct AdminLink AdminLink;

// NULL on failure.
AdminLink *admin_link_open(const char *data_folder, Problem *problem);
void admin_link_close(AdminLink *admin);

// The result lasts until the next call, or until closing. NULL for a refusal or any other failure.
const AnyResult *admin_link_call(AdminLink *admin, const Request *request, Problem *problem);
