#include "server/cli/admin_link.h"

#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "common/base/memory.h"
#include "proto/net/paths.h"

typedef enum CallState { CALL_AWAITED, CALL_ANSWERED, CALL_FAILED } CallState;

struct AdminLink {
    uv_loop_t loop;
    uv_timer_t deadline;
    int64_t now_ms;
    Path socket;
    Link link;
    Dialer dialer;

    // The latest call.
    MethodId method;
    CallState state;
    AnyResult result;
    Arena arena;
    Problem failure;
};

static void fail_call(AdminLink *admin, const char *why) {
    if (admin->state == CALL_AWAITED) {
        admin->state = CALL_FAILED;
        problem_set(&admin->failure, "%s", why);
    }
}

static void on_reply(void *context, AnyFunction *handler, const Reply *reply) {
    (void)handler;
    AdminLink *admin = context;
    if (!reply->result) {
        fail_call(admin, reply->message);
    } else if (admin->state == CALL_AWAITED) {
        admin->state = CALL_ANSWERED;
        admin->result = *reply->result;
        arena_hand_over(&admin->arena, reply->arena);
    }
}

// While the disk is full, only a reply that needs no commit will come.
static void on_event(void *context, const Event *event, Arena *arena) {
    (void)arena;
    AdminLink *admin = context;
    if (event->id == EVENT_server_notice && event->params.server_notice.kind == NOTICE_STORAGE_UNAVAILABLE &&
        methods[admin->method].impact != IMPACT_PING) {
        const char *notice = event->params.server_notice.message; // which begins with the cause
        Problem why;
        problem_set(&why, "%.*s. A change that it had already taken will be saved if that is mended before it stops.",
                    (int)strcspn(notice, ","), notice);
        fail_call(admin, why.text);
    }
}

AdminLink *admin_link_open(const char *data_folder, Problem *problem) {
    static const LinkHooks hooks = {.on_reply = on_reply, .on_event = on_event};
    AdminLink *admin = NEW(AdminLink);
    if (!loop_open(&admin->loop, problem)) {
        free(admin);
        return NULL;
    }
    uv_timer_init(&admin->loop, &admin->deadline);
    admin->socket = path_join(data_folder, ADMIN_SOCKET);
    link_init(&admin->link, (LinkOwner){LINK_FOR_ADMIN, &hooks, admin, &admin->now_ms}, (Rng){0}); // it sends no `op`
    link_open(&admin->link, &(Target){.socket = admin->socket.text});
    dialer_init(&admin->dialer, &admin->loop, &admin->link, data_folder);
    dialer_serve(&admin->dialer); // a Unix socket connects, or fails, at once
    if (admin->link.state == LINK_READY) {
        return admin;
    }
    problem_set(problem,
                admin->dialer.socket_error == UV_EACCES ? "Only the server's own user may give commands in %s."
                                                        : "No server is running in %s.",
                data_folder);
    admin_link_close(admin);
    return NULL;
}

void admin_link_close(AdminLink *admin) {
    link_close(&admin->link, "");
    dialer_close(&admin->dialer);
    loop_wind_up(&admin->loop);
    arena_free(&admin->arena);
    free(admin);
}

const AnyResult *admin_link_call(AdminLink *admin, const Request *request, Problem *problem) {
    uv_update_time(&admin->loop); // a pager may have held the last page for long
    int timeout_s = request->method == METHOD_admin_drain ? DRAIN_TIMEOUT_S : ADMIN_TIMEOUT_S;
    int64_t deadline_ms = (int64_t)uv_now(&admin->loop) + timeout_s * INT64_C(1000);
    admin->method = request->method;
    admin->state = CALL_AWAITED;
    link_call(&admin->link, request, NULL, 0);
    while (admin->state == CALL_AWAITED && admin->link.state == LINK_READY && admin->now_ms < deadline_ms) {
        int64_t resend_ms = link_send(&admin->link);
        dialer_serve(&admin->dialer);
        loop_wake_at(&admin->deadline, sooner(resend_ms, deadline_ms));
        uv_run(&admin->loop, UV_RUN_ONCE);
        admin->now_ms = (int64_t)uv_now(&admin->loop);
    }
    fail_call(admin, admin->link.was_unreadable
                         ? admin->link.problem
                         : "The server did not answer, so the command may or may not have been carried out.");
    if (admin->state == CALL_FAILED) {
        *problem = admin->failure;
        return NULL;
    }
    return &admin->result;
}
