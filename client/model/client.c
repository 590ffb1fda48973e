#include "client/model/client.h"

#include "common/base/memory.h"

Client *client_create(Rng rng) {
    Client *client = NEW(Client);
    client->rng = rng;
    return client;
}

void client_forget_game(Client *client) {
    arena_free(&client->trainer_arena);
    arena_free(&client->fight.arena);
    arena_free(&client->browser.arena);
    arena_free(&client->journal.arena);
    social_clear(&client->social);
    ladder_clear(&client->ladder);
    watch_clear(&client->watch);
    replay_clear(&client->replay);
    calls_clear(&client->calls);
    catalog_clear(&client->catalog);
    client->has_trainer = false;
    client->trainer = (TrainerView){0};
    client->world = (WorldMirror){0};
    client->fight = (FightMirror){0};
    client->challenges = (ChallengeMirror){0};
    client->clock = (ClockMirror){0};
    client->browser = (Browser){0};
    client->journal = (JournalMirror){0};
    client->flow = (Flow){0};
    client->account = (AccountDesk){0};
}

void client_free(Client *client) {
    if (client) {
        link_close(client, "");
        free(client);
    }
}

void client_toast(Client *client, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(client->toast.text, sizeof client->toast.text, format, arguments);
    va_end(arguments);
    client->toast.until_ms = client->now_ms + TOAST_MS;
}

void client_set_trainer(Client *client, const TrainerView *trainer, Arena *arena) {
    bool is_first = !client->has_trainer;
    arena_hand_over(&client->trainer_arena, arena);
    client->trainer = *trainer;
    client->has_trainer = true;
    client->browser.is_stale = true;
    client->catalog.bestiary_is_stale = true;
    if (is_first) {
        flow_note_arrival(client);
    }
}

static void handle_event(Client *client, EventId id, const AnyEvent *event, Arena *arena) {
    switch (id) {
    case EVENT_session_closed: link_on_farewell(client, &event->session_closed); break;
    case EVENT_server_notice: link_on_notice(client, &event->server_notice); break;
    case EVENT_trainer_update: client_set_trainer(client, &event->trainer_update, arena); break;
    case EVENT_trainer_level_up: flow_on_level_up(client, &event->trainer_level_up); break;
    case EVENT_world_entered: world_on_entered(client, &event->world_entered); break;
    case EVENT_world_arrived: world_on_arrived(client, &event->world_arrived); break;
    case EVENT_world_left: world_on_left(client, event->world_left.id); break;
    case EVENT_world_moved: world_on_moved(client, &event->world_moved); break;
    case EVENT_battle_update: fight_on_view(client, &event->battle_update, arena); break;
    case EVENT_challenge_update: challenges_on_update(client, &event->challenge_update); break;
    case EVENT_guard_digest: journal_on_digest(client, &event->guard_digest); break;
    case EVENT_chat_message:
    case EVENT_friend_update:
    case EVENT_trade_update: social_on_event(client, id, event, arena); break;
    case EVENT_battle_clock: clocks_on_state(client, &event->battle_clock); break;
    case EVENT_ladder_update: ladder_on_update(client, &event->ladder_update); break;
    case EVENT_watch_update: watch_on_view(client, &event->watch_update, arena); break;
    case EVENT_COUNT: break;
    }
}

static bool receive_event(Client *client, const Rpc *rpc, Problem *problem) {
    const EventRow *row = event_find(rpc->name);
    if (!row) {
        return true; // from a newer server
    }
    AnyEvent event;
    Arena arena = {0};
    bool is_valid =
        rpc_decode_params(rpc, (MessageSlot){row->params(), &event}, (Decoding){&arena, DECODE_TOLERANT, problem});
    if (is_valid) {
        handle_event(client, row->id, &event, &arena);
    }
    arena_free(&arena);
    return is_valid;
}

void client_receive(Client *client, Bytes bytes) {
    // The input is held here while its frames are handled, because handling one may end the connection.
    Buffer input = client->link.input;
    Unpacker unpacker = {0};
    client->link.input = (Buffer){0};
    buffer_append(&input, bytes);
    size_t used = 0;
    while (link_is_connected(&client->link)) {
        Rpc rpc;
        Problem problem = {"It is not a Lanternwild server."};
        FrameState state = rpc_read(&unpacker, bytes_after(buffer_bytes(&input), used), REPLY_BYTES_MAX, &rpc);
        if (state == FRAME_PARTIAL) {
            break;
        }
        used += rpc.length;
        if (state != FRAME_WHOLE || (rpc.kind == RPC_RESPONSE && !calls_on_response(client, &rpc, &problem)) ||
            (rpc.kind == RPC_NOTIFICATION && !receive_event(client, &rpc, &problem))) {
            problem_set(&problem, "The server sent something that this client cannot read. %s", problem.text);
            link_close(client, problem.text);
        }
    }
    unpacker_free(&unpacker);
    if (link_is_connected(&client->link)) {
        buffer_consume(&input, used);
        client->link.input = input;
    } else {
        buffer_free(&input);
    }
}

int64_t client_advance(Client *client) {
    if (client->toast.until_ms <= client->now_ms) {
        client->toast.text[0] = '\0';
    }
    int64_t deadline_ms = client->toast.text[0] != '\0' ? client->toast.until_ms : NEVER;
    deadline_ms = sooner(deadline_ms, link_advance(client));
    deadline_ms = sooner(deadline_ms, fight_advance(client));
    flow_advance(client);
    deadline_ms = sooner(deadline_ms, ladder_advance(client));
    deadline_ms = sooner(deadline_ms, watch_advance(client));
    deadline_ms = sooner(deadline_ms, replay_advance(client));
    deadline_ms = sooner(deadline_ms, clocks_advance(client));
    deadline_ms = sooner(deadline_ms, social_advance(client));
    deadline_ms = sooner(deadline_ms, motion_advance(client));
    return sooner(deadline_ms, calls_advance(client));
}
