#include "tests/sim/rig/callers.h"

#include "proto/rpc.h"

#include <inttypes.h>

enum {
    PATIENCE_MS = 4000, // with a server that does not answer
    REDIAL_MS = 100,
    AWAIT_MS = 30000,
    HELLO_ID = 1,
    RESUME_ID = 2,
    CALL_ID = 3,
};

SimWorld *sim_world_create(uint64_t seed, int core_count) {
    return sim_world_of(cores_create(seed, core_count));
}

SimWorld *sim_world_of(Cores *cores) {
    enum { SETTLING_MS = 1200 };
    SimWorld *world = NEW(SimWorld);
    world->cores = cores;
    sim_world_run(world, SETTLING_MS);
    return world;
}

void sim_world_free(SimWorld *world) {
    for (int i = 0; i < world->count; i++) {
        buffer_free(&world->callers[i].call);
    }
    cores_free(world->cores);
    free(world);
    json_forget_all();
}

static void hang_up(Caller *caller) {
    if (caller->pipe) {
        caller->pipe->is_abandoned = true;
    }
    caller->pipe = NULL;
    caller->is_ready = false;
}

static void try_elsewhere(Cores *cores, Caller *caller) {
    hang_up(caller);
    caller->dial_ms = cores->now_ms + REDIAL_MS;
    if (!caller->is_host) {
        int step = cores->count > 1 ? rng_between(&cores->rng, 1, cores->count - 1) : 0;
        caller->next_core = &cores->all[(caller->next_core - cores->all + step) % cores->count];
    }
}

static void follow(Cores *cores, Caller *caller, json_t *notice) {
    hang_up(caller);
    caller->next_core = cores_find(cores, text_at(notice, "address"));
    caller->dial_ms = cores->now_ms + rng_between(&cores->rng, 1, 1 + 4 * cores->delay_ms_max);
    caller->moves++;
    assert_non_null(caller->next_core);
}

static void become_ready(Caller *caller) {
    caller->is_ready = true;
    buffer_append(&caller->pipe->up, buffer_bytes(&caller->call));
}

static void dial(Cores *cores, Caller *caller) {
    caller->pipe = pipe_open(caller->next_core, caller->is_host ? PEER_ADMIN : PEER_LOOPBACK);
    caller->heard_ms = cores->now_ms;
    if (!caller->pipe) {
        try_elsewhere(cores, caller);
        return;
    }
    rpc_write_request(&caller->pipe->up, HELLO_ID, REQUEST(hello, {.protocol = PROTOCOL_VERSION}), NULL);
    if (caller->token[0] != '\0') {
        rpc_write_request(&caller->pipe->up, RESUME_ID, REQUEST(account_resume, {caller->token}), NULL);
    } else {
        become_ready(caller);
    }
}

static const char *code_of(json_t *reply) {
    return json_at(reply, "2.code") ? text_at(reply, "2.code") : "";
}

// A resume that is superseded has been overtaken by the caller's own, on a connection that it has since given up.
static void take_reply(Cores *cores, Caller *caller, json_t *reply) {
    const char *code = code_of(reply);
    if (text_equal(code, "moved")) {
        follow(cores, caller, json_at(reply, "2"));
    } else if (text_equal(code, "storage_unavailable") && !caller->is_host) {
        try_elsewhere(cores, caller);
    } else if (number_at(reply, "1") == RESUME_ID && code[0] != '\0') {
        fail_msg("SIM_SEED=%" PRIu64 ": %s cannot resume: %s", cores->seed, caller->name, json_text(reply));
    } else if (number_at(reply, "1") == RESUME_ID) {
        become_ready(caller);
    } else if (number_at(reply, "1") == CALL_ID) {
        caller->reply = reply;
        caller->call.length = 0;
        if (json_at(reply, "3.token")) {
            text_copy(caller->token, sizeof caller->token, text_at(reply, "3.token"));
        }
    }
}

static void take_event(Cores *cores, Caller *caller, json_t *event) {
    const char *name = text_at(event, "1");
    json_t *params = json_at(event, "2.0");
    if (text_equal(name, "session.closed") && text_equal(text_at(params, "reason"), "moved")) {
        follow(cores, caller, params);
        return;
    }
    if (text_equal(name, "battle.update")) {
        caller->fight = params;
    }
    if (text_equal(name, "session.closed")) {
        caller->is_away = !text_equal(text_at(params, "reason"), "stopping");
    }
    json_array_append(caller->events, event);
}

// One that is idle would ping. It is given the answer that it would get.
static bool is_kept_waiting(const Cores *cores, const Caller *caller) {
    const Core *core = caller->pipe->core;
    return !caller->is_ready || caller->call.length > 0 || cores->now_ms < core->frozen_until_ms ||
           cores->now_ms < core->cut_off_until_ms;
}

static void advance(Cores *cores, Caller *caller) {
    while (caller->pipe && caller->pipe->down.length > 0) {
        json_t *frame = json_take_msgpack(&caller->pipe->down);
        assert_non_null(frame);
        caller->heard_ms = cores->now_ms;
        (number_at(frame, "0") == RPC_RESPONSE ? take_reply : take_event)(cores, caller, frame);
    }
    if (caller->pipe && (caller->is_host || !is_kept_waiting(cores, caller))) {
        caller->heard_ms = cores->now_ms;
    }
    if (caller->pipe && (caller->pipe->is_ended || cores->now_ms - caller->heard_ms > PATIENCE_MS)) {
        try_elsewhere(cores, caller);
    } else if (!caller->pipe && !caller->is_away && caller->dial_ms <= cores->now_ms) {
        dial(cores, caller);
    }
}

void sim_world_run(SimWorld *world, int64_t duration_ms) {
    for (int64_t until_ms = world->cores->now_ms + duration_ms; world->cores->now_ms < until_ms;) {
        cores_tick(world->cores);
        for (int i = 0; i < world->count; i++) {
            advance(world->cores, &world->callers[i]);
        }
    }
}

static void run_within(SimWorld *world, int64_t since_ms, const Caller *caller, const char *awaited) {
    if (world->cores->now_ms - since_ms > AWAIT_MS) {
        fail_msg("SIM_SEED=%" PRIu64 ": %s is still waiting for %s, and has heard %s", world->cores->seed, caller->name,
                 awaited, json_text(caller->events));
    }
    sim_world_run(world, 1);
}

Caller *caller_visit(SimWorld *world, const char *name, int core) {
    assert_true(world->count < CALLERS_MAX);
    Caller *caller = &world->callers[world->count++];
    *caller = (Caller){.next_core = &world->cores->all[core], .events = json_of("[]")};
    text_copy(caller->name, sizeof caller->name, name);
    return caller;
}

Caller *caller_join(SimWorld *world, const char *name, int core) {
    Caller *caller = caller_visit(world, name, core);
    caller_call(world, caller, REQUEST(account_register, {.name = name, .password = CALLER_PASSWORD}));
    caller_call(world, caller, REQUEST(trainer_create, {.rival = "Rook"}));
    return caller;
}

Caller *caller_host(SimWorld *world, int core) {
    Caller *caller = caller_visit(world, "the host", core);
    caller->is_host = true;
    return caller;
}

void caller_leave(Caller *caller) {
    hang_up(caller);
    caller->is_away = true;
}

void caller_return(SimWorld *world, Caller *caller, int core) {
    caller->is_away = false;
    caller->next_core = &world->cores->all[core];
    for (int64_t since_ms = world->cores->now_ms; !caller->is_ready;) {
        run_within(world, since_ms, caller, "a login");
    }
}

int caller_core(const SimWorld *world, const Caller *caller) {
    return caller->pipe ? (int)(caller->pipe->core - world->cores->all) : -1;
}

void caller_send(Caller *caller, const Request *request) {
    char op[OP_BYTES_MAX];
    assert_int_equal(caller->call.length, 0);
    text_format(op, sizeof op, "%p-%d", (void *)caller, ++caller->call_count);
    rpc_write_request(&caller->call, CALL_ID, request, op);
    caller->reply = NULL;
    if (caller->is_ready) {
        become_ready(caller);
    }
}

const char *caller_await_reply(SimWorld *world, Caller *caller) {
    for (int64_t since_ms = world->cores->now_ms; !caller->reply;) {
        run_within(world, since_ms, caller, "a reply");
    }
    return code_of(caller->reply);
}

const char *caller_try(SimWorld *world, Caller *caller, const Request *request) {
    caller_send(caller, request);
    return caller_await_reply(world, caller);
}

json_t *caller_call(SimWorld *world, Caller *caller, const Request *request) {
    if (caller_try(world, caller, request)[0] != '\0') {
        fail_msg("%s's %s was refused: %s", caller->name, methods[request->method].name, json_text(caller->reply));
    }
    return json_at(caller->reply, "3");
}

json_t *caller_take(Caller *caller, const char *event, json_t *pattern) {
    for (size_t i = 0; i < json_array_size(caller->events); i++) {
        json_t *each = json_array_get(caller->events, i);
        if (text_equal(text_at(each, "1"), event) && json_fits(json_at(each, "2.0"), pattern)) {
            json_array_remove(caller->events, i);
            return json_at(each, "2.0");
        }
    }
    return NULL;
}

json_t *caller_await(SimWorld *world, Caller *caller, const char *event, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    json_t *wanted = json_of_list(pattern, values);
    va_end(values);
    json_t *found = NULL;
    for (int64_t since_ms = world->cores->now_ms; !(found = caller_take(caller, event, wanted));) {
        run_within(world, since_ms, caller, event);
    }
    return found;
}
