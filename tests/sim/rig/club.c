#include "tests/sim/rig/club.h"

#include "proto/rpc.h"
#include "server/runtime/connections.h"
#include "server/trainers/trainers.h"

ConnectionId club_visit(Bare *bare) {
    return bare_visit(bare, &(Peer){.kind = PEER_REMOTE, .address = "192.0.2.1"});
}

ConnectionId club_join(Bare *bare, const char *name) {
    ConnectionId id = club_visit(bare);
    club_call(bare, id, REQUEST(account_register, {.name = name, .password = CLUB_PASSWORD}));
    club_call(bare, id, REQUEST(trainer_create, {.rival = "Rook"}));
    return id;
}

ConnectionId club_log_in(Bare *bare, const char *name) {
    ConnectionId id = club_visit(bare);
    club_call(bare, id, REQUEST(account_login, {.name = name, .password = CLUB_PASSWORD}));
    return id;
}

// What was heard stays for club_news.
static json_t *ask(Bare *bare, ConnectionId id, const Request *request) {
    enum { REPLY = 1, CALL_MS = 250 };
    Buffer bytes = {0};
    size_t before = bare->heard[id].length;
    bare->now_ms += CALL_MS;
    rpc_write_request(&bytes, 1, request, NULL);
    bare_send(bare, id, buffer_bytes(&bytes));
    bytes.length = 0;
    buffer_append(&bytes, bytes_after(buffer_bytes(&bare->heard[id]), before));
    json_t *frame = NULL;
    do {
        frame = json_take_msgpack(&bytes);
        assert_non_null(frame);
    } while (number_at(frame, "0") != REPLY);
    buffer_free(&bytes);
    return frame;
}

json_t *club_try(Bare *bare, ConnectionId id, const Request *request) {
    json_t *error = json_at(ask(bare, id, request), "2");
    return json_is_null(error) ? NULL : error;
}

json_t *club_call(Bare *bare, ConnectionId id, const Request *request) {
    json_t *reply = ask(bare, id, request);
    if (!json_is_null(json_at(reply, "2"))) {
        fail_msg("%s was refused: %s", methods[request->method].name, json_text(reply));
    }
    return json_at(reply, "3");
}

const char *club_news(Bare *bare, ConnectionId id) {
    json_t *frames = json_of("[]");
    while (bare->heard[id].length > 0) {
        json_array_append(frames, json_take_msgpack(&bare->heard[id]));
    }
    return json_text(frames);
}

static Player *player_on(Bare *bare, ConnectionId id) {
    return connections_find(bare->server, id)->player;
}

static int fight_of(Bare *bare, ConnectionId id) {
    return (int)trainer_of(player_on(bare, id))->fight;
}

int club_challenge(Bare *bare, ConnectionId challenger, ConnectionId challenged) {
    club_call(bare, challenger, REQUEST(challenge_send, {.to = club_name(bare, challenged)}));
    club_call(bare, challenged, REQUEST(challenge_accept, {.from = club_name(bare, challenger)}));
    return fight_of(bare, challenger);
}

int club_pair(Bare *bare, ConnectionId first, ConnectionId second) {
    enum { WINDOW_WIDEST_MS = 60000 };
    int before = fight_of(bare, first);
    club_call(bare, first, REQUEST(ladder_join, {.kind = MATCH_DUEL}));
    bare->now_ms += WINDOW_WIDEST_MS;
    club_call(bare, second, REQUEST(ladder_join, {.kind = MATCH_DUEL}));
    assert_int_not_equal(fight_of(bare, first), before);
    return fight_of(bare, first);
}

void club_forfeit(Bare *bare, ConnectionId loser) {
    club_call(bare, loser, REQUEST(battle_forfeit, {fight_of(bare, loser)}));
}

int club_leader(Bare *bare, ConnectionId id) {
    return (int)trainer_of(player_on(bare, id))->party[0];
}

const char *club_name(Bare *bare, ConnectionId id) {
    return player_on(bare, id)->account.name;
}

void club_post_guard(Bare *bare, ConnectionId id) {
    Trainer *trainer = trainer_of(player_on(bare, id));
    flags_add(&trainer->flags, content_map(test_content(), trainer->place.map)->region->beacon.id);
    club_try(bare, id, REQUEST(guard_post, {0}));
}
