// The file in which a test's windows remember servers.
#pragma once

#include "tests/harness/server.h"

#define BOOK "lanternwild/servers"

Captured remembered_servers(const TestServer *server);
