#include "client/library/link_loop.h"

#include "client/session/net/loop_tools.h"
#include "common/base/text.h"

#include <signal.h>

bool link_loop_aim(LinkLoop *runner, const char *address, Problem *problem) {
    if (address[0] != '/' && strncmp(address, "./", 2) != 0) {
        return target_read_address(address, &runner->target.address, problem);
    }
    text_copy(runner->socket.text, sizeof runner->socket.text, address);
    runner->target.socket = runner->socket.text;
    return text_equal(runner->socket.text, address) || FAIL(problem, "The socket's path is too long.");
}

// The game takes a new server at its word and remembers its key. With nowhere to remember it, that would be no check.
static void refuse_strangers(LinkLoop *runner) {
    const Trust *trust = &runner->link.trust;
    runner->is_untrusted |= trust->mismatch != MISMATCH_NONE;
    if (link_is_connected(&runner->link) && trust->is_first_meeting && !trust->known.is_vouched &&
        !host_is_loopback(runner->target.address.host)) {
        Problem problem;
        problem_set(&problem,
                    "No authority vouches for this server, so nothing was sent. Give its whole join address, which "
                    "ends in its key's fingerprint. It shows #%s.",
                    trust->known.address.fingerprint);
        runner->is_untrusted = true;
        link_close(&runner->link, problem.text);
    }
}

// Returns the link's next deadline.
static int64_t serve(LinkLoop *runner) {
    int64_t deadline_ms = NEVER;
    runner->now_ms = (int64_t)uv_now(&runner->loop);
    // Twice, because connecting at once gives the link a greeting to send.
    for (int pass = 0; pass < 2; pass++) {
        refuse_strangers(runner);
        deadline_ms = link_advance(&runner->link);
        deadline_ms = sooner(deadline_ms, link_send(&runner->link));
        dialer_serve(&runner->dialer);
    }
    return deadline_ms;
}

static void wake_at(LinkLoop *runner, int64_t deadline_ms) {
    uv_timer_stop(&runner->wake);
    loop_wake_at(&runner->wake, deadline_ms);
}

static void before_sleep(uv_prepare_t *prepare) {
    LinkLoop *runner = prepare->data;
    wake_at(runner, sooner(serve(runner), runner->deadline_ms));
    if (runner->is_done(runner->link.owner.context) || runner->link.state == LINK_CLOSED ||
        runner->now_ms >= runner->deadline_ms) {
        uv_stop(&runner->loop);
    }
}

bool link_loop_open(LinkLoop *runner, const LinkHooks *hooks, void *context, Problem *problem) {
    Rng rng = {0};
    if (uv_random(NULL, NULL, rng.key, sizeof rng.key, 0, NULL) != 0) {
        return FAIL(problem, "The system has no random numbers to give.");
    }
    if (!loop_open(&runner->loop, problem)) {
        return false;
    }
    link_init(&runner->link, (LinkOwner){LINK_FOR_LIBRARY, hooks, context, &runner->now_ms}, rng);
    dialer_init(&runner->dialer, &runner->loop, &runner->link, "");
    uv_timer_init(&runner->loop, &runner->wake);
    uv_prepare_init(&runner->loop, &runner->before_sleep);
    runner->before_sleep.data = runner;
    uv_prepare_start(&runner->before_sleep, before_sleep);
    return true;
}

Link *link_loop_link(LinkLoop *runner) {
    uv_update_time(&runner->loop);
    runner->now_ms = (int64_t)uv_now(&runner->loop);
    if (!runner->has_dialled) {
        runner->has_dialled = true;
        link_open(&runner->link, &runner->target);
    }
    return &runner->link;
}

// Writing to a peer that has gone raises SIGPIPE, and a library may not decide how its program handles that. So the
// signal is blocked meanwhile, and one that arises is taken before it can be delivered.
typedef struct PipeSignalGuard {
    sigset_t only_pipe;
    sigset_t before;
    bool was_pending;
} PipeSignalGuard;

static PipeSignalGuard block_pipe_signal(void) {
    PipeSignalGuard guard;
    sigset_t pending;
    sigemptyset(&guard.only_pipe);
    sigaddset(&guard.only_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &guard.only_pipe, &guard.before);
    guard.was_pending = sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1;
    return guard;
}

static void unblock_pipe_signal(const PipeSignalGuard *guard) {
    if (!guard->was_pending) {
        (void)sigtimedwait(&guard->only_pipe, NULL, &(struct timespec){0});
    }
    pthread_sigmask(SIG_SETMASK, &guard->before, NULL);
}

void link_loop_run(LinkLoop *runner, bool (*is_done)(void *context), int timeout_ms) {
    PipeSignalGuard guard = block_pipe_signal();
    int64_t start_ms = link_now_ms(link_loop_link(runner));
    runner->is_done = is_done;
    runner->deadline_ms = timeout_ms < 0 ? NEVER : start_ms + timeout_ms;
    uv_run(&runner->loop, UV_RUN_DEFAULT);
    wake_at(runner, serve(runner));
    unblock_pipe_signal(&guard);
}

int link_loop_timeout_ms(LinkLoop *runner) {
    enum { CONNECTING_MS = 20 };
    if (!runner->has_dialled || runner->link.state == LINK_CLOSED) {
        return 0;
    }
    uv_update_time(&runner->loop);
    int timeout_ms = uv_backend_timeout(&runner->loop);
    // Older versions of libuv do not say when they have a new socket that is not yet watched.
    bool is_connecting = runner->link.state == LINK_DIALLING || runner->link.state == LINK_GREETING;
    return is_connecting && (timeout_ms < 0 || timeout_ms > CONNECTING_MS) ? CONNECTING_MS : timeout_ms;
}

void link_loop_close(LinkLoop *runner) {
    PipeSignalGuard guard = block_pipe_signal();
    dialer_close(&runner->dialer);
    loop_wind_up(&runner->loop);
    link_close(&runner->link, "");
    unblock_pipe_signal(&guard);
}
