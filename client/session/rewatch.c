// Watching ends with a connection. The game sees to that itself; for a script or the library, which are not told of a
// move, the link remembers what they watch and asks for it again.
#include "client/session/link_private.h"

// Reads only the id of a fight's view, so that a newer server's words do no harm. 0 if it has none.
static FightId id_of_view(const Packed *view) {
    Arena arena = {0};
    Problem ignored;
    FightRef fight;
    bool is_valid = decode_message(view, SLOT_OF(FightRef, &fight), (Decoding){&arena, DECODE_TOLERANT, &ignored});
    arena_free(&arena);
    return is_valid ? fight.id : 0;
}

void link_note_result(Link *link, MethodId method, const Packed *result) {
    if (method == METHOD_watch_join || method == METHOD_watch_player) {
        link->watched = id_of_view(result);
    } else if (method == METHOD_watch_leave) {
        link->watched = 0;
    }
}

void link_note_event(Link *link, EventId event, const Rpc *rpc) {
    if (link->watched != 0 && event == EVENT_watch_update) {
        Arena arena = {0};
        Problem ignored;
        FightView view;
        if (rpc_decode_params(rpc, SLOT_OF(FightView, &view), (Decoding){&arena, DECODE_TOLERANT, &ignored}) &&
            view.id == link->watched && view.has_result) {
            link->watched = 0;
        }
        arena_free(&arena);
    } else if (event == EVENT_watch_ended || event == EVENT_battle_update) {
        link->watched = 0;
    }
}

// The owner hears the answer as the event that it would have had.
static void on_watching(Link *link, const Reply *reply) {
    Buffer frame = {0};
    Unpacker unpacker = {0};
    Rpc rpc = {.kind = RPC_NOTIFICATION, .name = bytes_of_text(events[EVENT_watch_update].name), .body = reply->packed};
    if (!reply->result) {
        link->watched = 0;
        rpc_write_event(&frame, EVENT_OF(watch_ended, {.id = reply->tag}));
        rpc_read(&unpacker, buffer_bytes(&frame), REPLY_BYTES_MAX, &rpc);
    }
    link->owner.hooks->take_frame(link->owner.context, &rpc);
    unpacker_free(&unpacker);
    buffer_free(&frame);
}

void link_watch_again(Link *link) {
    Calls *calls = &link->calls;
    bool is_asked = calls->count > 0 && calls->pending[0].continuation.is_internal;
    Continuation next = {(AnyFunction *)on_watching, link->watched, .is_internal = true, .is_packed = true};
    // It goes first, so that a watch.leave which was unanswered still has the last word.
    if (link->watched != 0 && !is_asked && calls_add(calls, REQUEST(watch_join, {link->watched}), next)) {
        calls_put_last_first(calls);
    }
}
