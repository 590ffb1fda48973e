// A Link on an event loop of its own, which runs only while the library is being called. It leaves the program's
// signals as they were, and keeps no files: a server is trusted by its address, and never for having been met before.
#pragma once

#include "client/session/net/dialer.h"
#include "proto/net/paths.h"

// It must not be moved once it is open.
typedef struct LinkLoop {
    uv_loop_t loop;
    uv_prepare_t before_sleep;
    uv_timer_t wake;
    int64_t now_ms;
    Link link;
    Dialer dialer;
    Target target;
    Path socket;
    bool has_dialled;
    bool is_untrusted; // why the link has closed

    // While it runs.
    bool (*is_done)(void *context);
    int64_t deadline_ms;
} LinkLoop;

// Reads the address, as lw_session_open describes it, into a zeroed LinkLoop.
bool link_loop_aim(LinkLoop *runner, const char *address, Problem *problem);
bool link_loop_open(LinkLoop *runner, const LinkHooks *hooks, void *context, Problem *problem);
void link_loop_close(LinkLoop *runner);

// The link, which is first dialled now. So its time to connect does not run while the caller is busy setting up.
Link *link_loop_link(LinkLoop *runner);

// Runs until `is_done` holds for the hooks' context, or the link has closed, or the time has passed; -1 is for ever.
// Whatever the time, it sends and reads what it can without waiting.
void link_loop_run(LinkLoop *runner, bool (*is_done)(void *context), int timeout_ms);

// How long the caller may wait on the loop's descriptor before running it again, or -1 for ever.
int link_loop_timeout_ms(LinkLoop *runner);
