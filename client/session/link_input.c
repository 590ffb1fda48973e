// What a link does with the server's bytes: finds the frames, decodes them, and hands each to whoever waits for it.
#include "client/session/link_private.h"

#include "common/base/text.h"

static bool take_response(Link *link, const Rpc *rpc, Problem *problem) {
    CallOutcome outcome = {0};
    bool is_valid = calls_take_response(&link->calls, rpc, link_now_ms(link), &outcome, problem);
    const Continuation *next = &outcome.continuation;
    if (outcome.is_final && next->is_internal) {
        ((InternalHandler *)next->handler)(link, &outcome.reply);
    } else if (outcome.is_final && link->owner.hooks->on_reply) {
        link->owner.hooks->on_reply(link->owner.context, next->handler, &outcome.reply);
    }
    arena_free(&outcome.arena);
    return is_valid;
}

static void on_farewell(Link *link, const Farewell *farewell) {
    // Coming back would let a stranger who never logs in keep a gateway's process for ever.
    bool is_idle_gateway = link_is_gateway(link) && !link_has_logged_in(link);
    bool may_return = farewell->reason == CLOSE_STOPPING || farewell->reason == CLOSE_SERVER_FULL ||
                      (farewell->reason == CLOSE_TOO_SLOW && !is_idle_gateway);
    bool has_left = link->is_leaving && farewell->reason == CLOSE_LOGGED_OUT;
    if (farewell->reason == CLOSE_LOGGED_OUT) {
        trust_keep_token(&link->trust, "");
    }
    (may_return ? link_on_lost : link_close)(link, farewell->message);
    link->has_left = has_left;
}

static void on_notice(Link *link, const Notice *notice) {
    if (notice->kind != NOTICE_ANNOUNCEMENT) {
        link->is_paused_here = notice->kind == NOTICE_STORAGE_UNAVAILABLE;
        link->paused_ms = link_now_ms(link);
        link->due_ms = link_now_ms(link) + DIAL_TIMEOUT_MS; // a hello that was held back gets its time afresh
        text_copy(link->pause, sizeof link->pause, link->is_paused_here ? notice->message : "");
    }
}

static bool take_event(Link *link, const Rpc *rpc, Problem *problem) {
    const EventRow *row = event_find(rpc->name);
    if (!row) {
        return true; // from a newer server
    }
    Event event = {.id = row->id};
    Arena arena = {0};
    bool is_valid = rpc_decode_params(rpc, (MessageSlot){row->params(), &event.params},
                                      (Decoding){&arena, DECODE_TOLERANT, problem});
    if (is_valid && event.id == EVENT_session_closed) {
        on_farewell(link, &event.params.session_closed);
    } else if (is_valid && event.id == EVENT_server_notice) {
        on_notice(link, &event.params.server_notice);
    }
    if (is_valid && link->owner.hooks->on_event) {
        link->owner.hooks->on_event(link->owner.context, &event, &arena);
    }
    arena_free(&arena);
    return is_valid;
}

// The next two deal with what belongs to a world of several servers, and are true if the owner is not to see it.
// What they cannot decode goes the ordinary way.
static bool intercept_response(Link *link, const Rpc *rpc, Decoding decoding) {
    ErrorBody error;
    if (link->is_pinging && rpc->id == PING_CALL_ID) {
        link->is_pinging = false;
        return true;
    }
    if (rpc->error && decode_message(rpc->error, SLOT_OF(ErrorBody, &error), decoding) &&
        error_find(error.code) == ERROR_MOVED) {
        link_move(link, error.address);
        return true;
    }
    link->moves_in_a_row = link->state == LINK_READY ? 0 : link->moves_in_a_row;
    return false;
}

static bool intercept_event(Link *link, const Rpc *rpc, Decoding decoding) {
    const EventRow *row = event_find(rpc->name);
    AnyEvent params;
    if (!row) {
        return false;
    }
    link_note_event(link, row->id, rpc);
    bool is_wanted = row->id == EVENT_session_closed || row->id == EVENT_server_list || row->id == EVENT_server_notice;
    if (!is_wanted || !rpc_decode_params(rpc, (MessageSlot){row->params(), &params}, decoding)) {
        return false;
    }
    if (row->id == EVENT_server_list) {
        bool is_first = link->venues.listed_count == 0;
        venues_list(&link->venues, &link->target, &params.server_list, &link->calls.rng);
        if (is_first || link->transit == TRANSIT_NONE) { // a move is not worth writing a file for
            link_remember_others(link);
        }
        return false;
    }
    if (row->id == EVENT_server_notice) { // what is pinned comes again at each login
        return params.server_notice.pinned && link_is_moving(link) && link_has_logged_in(link);
    }
    if (params.session_closed.reason == CLOSE_MOVED) {
        link_move(link, params.session_closed.address);
    }
    return params.session_closed.reason == CLOSE_MOVED;
}

static bool intercept(Link *link, const Rpc *rpc) {
    Arena arena = {0};
    Problem ignored;
    Decoding decoding = {&arena, DECODE_TOLERANT, &ignored};
    bool is_taken = link->owner.kind != LINK_FOR_ADMIN &&
                    (rpc->kind == RPC_RESPONSE ? intercept_response : intercept_event)(link, rpc, decoding);
    arena_free(&arena);
    return is_taken;
}

static bool take_frame(Link *link, const Rpc *rpc, Problem *problem) {
    const LinkOwner *owner = &link->owner;
    if (rpc->kind == RPC_REQUEST || intercept(link, rpc) ||
        (owner->hooks->take_frame && owner->hooks->take_frame(owner->context, rpc))) {
        return true;
    }
    return (rpc->kind == RPC_RESPONSE ? take_response : take_event)(link, rpc, problem);
}

void link_receive(Link *link, Bytes bytes) {
    // The input is held here while its frames are handled, because handling one may end the connection.
    Buffer input = link->input;
    Unpacker unpacker = {0};
    link->input = (Buffer){0};
    link->heard_ms = link_now_ms(link);
    buffer_append(&input, bytes);
    size_t used = 0;
    while (link_is_connected(link)) {
        Rpc rpc;
        Problem problem = {"It is not a Lanternwild server."};
        FrameState state = rpc_read(&unpacker, bytes_after(buffer_bytes(&input), used), REPLY_BYTES_MAX, &rpc);
        if (state == FRAME_PARTIAL) {
            break;
        }
        if (state == FRAME_WHOLE && take_frame(link, &rpc, &problem)) {
            used += rpc.length;
        } else {
            problem_set(&problem, "The server sent something that this client cannot read. %s", problem.text);
            link_close(link, problem.text);
            link->was_unreadable = true;
        }
    }
    unpacker_free(&unpacker);
    if (link_is_connected(link)) {
        buffer_consume(&input, used);
        link->input = input;
    } else {
        buffer_free(&input);
    }
}
