#include "client/bot/load/crowd.h"

#include "common/base/memory.h"

int64_t crowd_read_clock(Crowd *crowd) {
    enum { NS_PER_US = 1000 };
    crowd->now_us = (int64_t)(uv_hrtime() / NS_PER_US);
    return crowd->now_us;
}

void player_close_socket(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    if (connection->dial) {
        dial_cancel(connection->dial);
    }
    if (connection->stream) {
        stream_close(connection->stream);
    }
    connection->dial = NULL;
    connection->stream = NULL;
    buffer_free(&connection->input);
}

void player_hang_up(LoadPlayer *player) {
    PlayerConnection *connection = &player->connection;
    player_close_socket(player);
    player->crowd->present -= connection->state != PLAYER_AWAY;
    player->crowd->in_flight -= player_unanswered(player);
    player->crowd->waiting_to_dial -= player->dials_at_us != 0;
    player->dials_at_us = 0;
    buffer_free(&connection->frames);
    *connection = (PlayerConnection){0};
}

void player_fail(LoadPlayer *player, const char *what, const char *why) {
    Crowd *crowd = player->crowd;
    bool is_meant =
        crowd->phase == PHASE_AWAITING_LOSS || crowd->phase == PHASE_REDIALLING || crowd->phase == PHASE_FAILING_OVER;
    if (!is_meant) {
        report_fault(crowd->report, "%s: %s", what, why);
    }
    player_hang_up(player);
    if (is_meant && crowd->server_count > 1) {
        crowd->first_loss_us = crowd->first_loss_us != 0 ? crowd->first_loss_us : crowd_read_clock(crowd);
        player->server = (player->server + rng_between(&crowd->rng, 1, crowd->server_count - 1)) % crowd->server_count;
        player_dial_soon(player);
    }
}

void player_call(LoadPlayer *player, const Request *request, int64_t due_us) {
    Crowd *crowd = player->crowd;
    PlayerConnection *connection = &player->connection;
    size_t start = connection->frames.length;
    request_write(&connection->frames, connection->sent, request, &crowd->rng);
    Bytes frame = bytes_after(buffer_bytes(&connection->frames), start);
    connection->unanswered[connection->sent++ % UNANSWERED_MAX] =
        (SentCall){due_us, request->method, (int)frame.length};
    if (!connection->is_moving) {
        buffer_append(&crowd->output, frame);
    }
    crowd->in_flight++;
}

bool player_awaits(const LoadPlayer *player, MethodId method) {
    const PlayerConnection *connection = &player->connection;
    for (CallId id = connection->answered; id != connection->sent; id++) {
        if (connection->unanswered[id % UNANSWERED_MAX].method == method) {
            return true;
        }
    }
    return false;
}

void player_flush(LoadPlayer *player) {
    Buffer *output = &player->crowd->output;
    if (output->length > 0) {
        stream_write(player->connection.stream, buffer_bytes(output));
        output->length = 0;
    }
}

static bool take_reply(LoadPlayer *player, const Rpc *rpc, Problem *problem) {
    Crowd *crowd = player->crowd;
    PlayerConnection *connection = &player->connection;
    ErrorBody error = {.code = ""};
    if (rpc->error && !decode_message(rpc->error, SLOT_OF(ErrorBody, &error),
                                      (Decoding){&crowd->scratch, DECODE_TOLERANT, problem})) {
        return false;
    }
    if (rpc->error && error_find(error.code) == ERROR_MOVED) {
        return player_note_move(player, error.address, problem);
    }
    if (connection->is_moving) {
        return player_on_greeted_again(player, rpc, problem);
    }
    if (player_unanswered(player) == 0 || rpc->id != connection->answered) {
        return FAIL(problem, "a reply is out of order");
    }
    SentCall call = connection->unanswered[connection->answered++ % UNANSWERED_MAX];
    buffer_consume(&connection->frames, (size_t)call.length);
    player_end_move(player);
    crowd->in_flight--;
    crowd->counts.calls++;
    if (crowd->opened_us > 0 && call.due_us >= crowd->opened_us) {
        histogram_add(&crowd->report->reply_us, crowd->now_us - call.due_us);
    }
    if (!rpc->error) {
        return player_on_reply(player, call.method, rpc, problem);
    }
    bool is_uninvited = text_equal(error.code, "bad_invitation");
    report_fault(crowd->report, "%s: %s%s", methods[call.method].name, error.code,
                 is_uninvited ? "; ask the host for the whole join address" : "");
    return true;
}

// Most bytes are of events that nobody reads. In its shortest form an event shows its name without being unpacked.
static bool begins_unheeded_event(const LoadPlayer *player, Bytes input) {
    enum { ARRAY_OF_THREE = 0x93, SHORT_TEXT = 0xA0, SHORT_TEXT_MAX = 31, HEAD_BYTES = 3 };
    if (input.length < HEAD_BYTES || input.data[0] != ARRAY_OF_THREE || input.data[1] != RPC_NOTIFICATION) {
        return false;
    }
    Bytes name = {input.data + HEAD_BYTES, (size_t)input.data[2] - SHORT_TEXT};
    const EventRow *event =
        name.length <= SHORT_TEXT_MAX && name.length <= input.length - HEAD_BYTES ? event_find(name) : NULL;
    return event && !player_heeds(player, event->id);
}

static bool take_rpc(LoadPlayer *player, const Rpc *rpc, Problem *problem) {
    arena_clear(&player->crowd->scratch);
    if (rpc->kind == RPC_RESPONSE) {
        return take_reply(player, rpc, problem);
    }
    const EventRow *event = event_find(rpc->name);
    return !event || !player_heeds(player, event->id) || player_on_event(player, event->id, rpc, problem);
}

// Leaves `input` at the first frame that is not whole, or just after a move.
static bool take_frames(LoadPlayer *player, Bytes *input, Problem *problem) {
    while (!player->connection.must_move) {
        Rpc rpc = {0};
        bool is_skipped = begins_unheeded_event(player, *input);
        FrameState state = is_skipped ? frame_scan(*input, REPLY_BYTES_MAX, &rpc.length)
                                      : rpc_read(&player->crowd->unpacker, *input, REPLY_BYTES_MAX, &rpc);
        if (state != FRAME_WHOLE) {
            return state == FRAME_PARTIAL || FAIL(problem, "a frame is malformed");
        }
        if (!is_skipped && !take_rpc(player, &rpc, problem)) {
            return false;
        }
        *input = bytes_after(*input, rpc.length);
    }
    return true;
}

static void on_received(LoadPlayer *player, Bytes bytes) {
    Buffer *held = &player->connection.input;
    Problem problem;
    player->crowd->heard_us[player->server] = player->connection.quiet_since_us = crowd_read_clock(player->crowd);
    player->connection.was_answered = true;
    player->crowd->counts.bytes[player->part] += (int64_t)bytes.length;
    if (held->length > 0) {
        buffer_append(held, bytes);
        bytes = buffer_bytes(held);
    }
    if (!take_frames(player, &bytes, &problem)) {
        player->crowd->output.length = 0; // a call that an earlier frame led to
        player_fail(player, "from the server", problem.text);
        return;
    }
    if (player->connection.must_move) {
        player->crowd->output.length = 0;
        player_move(player);
        return;
    }
    if (held->length > 0) {
        buffer_consume(held, held->length - bytes.length);
    } else {
        buffer_append(held, bytes);
    }
    player_go_on(player);
}

static void on_ended(LoadPlayer *player, int error) {
    player->connection.stream = NULL;
    player_fail(player, "connection lost", uv_strerror(error));
}

static void on_open(LoadPlayer *player, bool is_verified) {
    if (player->connection.is_moving) {
        player_greet_again(player);
    } else {
        player_enter(player, is_verified);
    }
}

static void on_secured(LoadPlayer *player, const TlsPeer *peer) {
    Crowd *crowd = player->crowd;
    const char *expected = crowd->address->fingerprint;
    if (crowd->key[0] == '\0') {
        text_copy(crowd->key, sizeof crowd->key, peer->fingerprint);
    }
    if (expected[0] != '\0' && !text_equal(expected, peer->fingerprint)) {
        player_fail(player, "TLS", "the server's key does not match the fingerprint");
    } else if (crowd->server_count > 1 && !text_equal(crowd->key, peer->fingerprint)) {
        player_fail(player, "TLS", "the servers' keys differ");
    } else {
        on_open(player, peer->ca_verdict == CA_VERDICT_VALID);
    }
}

static void on_dialled(void *owner, Stream *stream, int error) {
    static const StreamEvents stream_events = {on_received, on_ended};
    LoadPlayer *player = owner;
    Crowd *crowd = player->crowd;
    player->connection.dial = NULL;
    player->connection.stream = stream;
    if (!stream) {
        player_fail(player, "cannot connect",
                    error == DIAL_NOT_LOOPBACK ? "not a loopback address" : uv_strerror(error));
        return;
    }
    if (crowd->phase == PHASE_REDIALLING) {
        crowd->first_connect_us = crowd_read_clock(crowd);
    }
    if (crowd->is_plain) {
        stream_start(stream, &stream_events, player);
        on_open(player, true); // on loopback
    } else {
        stream_start_secure(stream, crowd->address->host, on_secured, &stream_events, player);
    }
}

// A server cannot turn the crowd on another machine unless the run was allowed to leave this one.
void player_open_socket(LoadPlayer *player) {
    Crowd *crowd = player->crowd;
    DialScope scope = crowd->plan->allows_remote && !crowd->is_plain ? DIAL_ANYWHERE : DIAL_LOOPBACK_ONLY;
    player->connection.quiet_since_us = crowd_read_clock(crowd);
    player->connection.was_answered = false;
    player->connection.dial = dial_start(crowd->loop, &crowd->servers[player->server], scope, on_dialled, player);
}

void player_dial(LoadPlayer *player) {
    player->connection = (PlayerConnection){.state = PLAYER_DIALLING};
    player->crowd->present++;
    player_open_socket(player);
}
