// Raw bytes, well-formed calls, legal choices, time and faults, from five connections. Whatever comes back must be
// valid.
#include "proto/rpc.h"
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/runtime/drive.h"
#include "server/trainers/trainers.h"
#include "tests/fuzz/rig/theatre.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"

typedef struct Play {
    Tape tape;
    Theatre theatre;
    bool is_garbled[BOOTH_COUNT]; // raw bytes were sent, so an id no longer names its method
    Unpacker unpacker;
} Play;

static void check_frame(Play *play, Booth booth, const Rpc *rpc) {
    Problem problem;
    Decoding decoding = {.arena = &play->tape.arena, .problem = &problem};
    AnyEvent event;
    AnyResult result;
    ErrorBody error;
    if (rpc->kind == RPC_NOTIFICATION) {
        DEMAND(rpc_decode_params(rpc, (MessageSlot){event_find(rpc->name)->params(), &event}, decoding), problem.text);
    } else if (rpc->error) {
        DEMAND(decode_message(rpc->error, SLOT_OF(ErrorBody, &error), decoding), problem.text);
    } else if (!play->is_garbled[booth]) {
        DEMAND(decode_message(rpc->body, (MessageSlot){methods[rpc->id].result(), &result}, decoding), problem.text);
    }
}

static void check_heard(Play *play) {
    for (Booth booth = 0; booth < BOOTH_COUNT; booth++) {
        Rpc rpc;
        for (Bytes rest = buffer_bytes(&play->theatre.heard[booth]); rest.length > 0;
             rest = bytes_after(rest, rpc.length)) {
            DEMAND(rpc_read(&play->unpacker, rest, REPLY_BYTES_MAX, &rpc) == FRAME_WHOLE,
                   "the server sent a broken frame");
            check_frame(play, booth, &rpc);
        }
        play->theatre.heard[booth].length = 0;
    }
}

static void choose(Play *play, Booth booth) {
    const Runtime *runtime = play->theatre.server;
    const Connection *connection = connections_find(runtime, play->theatre.ids[booth]);
    const Player *player = connection ? connection->player : NULL;
    if (!player || !live_fight_of(player)) {
        return;
    }
    const Fight *fight = &live_fight_of(player)->fight;
    Pack pack = trainer_pack(trainer_of(player), collection_of(player));
    Choices choices = fight_choices(fight, runtime->content, player_seat(player), &pack);
    if (choices.count > 0) {
        ChoiceView choice = choice_to_view(choices.list[tape_pick(&play->tape, choices.count)]);
        theatre_call(&play->theatre, booth, REQUEST(battle_choose, {fight->id, fight->turn, choice}), NULL);
    }
}

static void call(Play *play, Booth booth) {
    static const char *const ops[] = {NULL, NULL, "one", "two"};
    Request request = {.method = (MethodId)tape_pick(&play->tape, METHOD_COUNT)};
    tape_message(&play->tape, (MessageSlot){methods[request.method].params(), &request.params});
    theatre_call(&play->theatre, booth, &request, ops[tape_pick(&play->tape, 4)]);
}

static void act(Play *play) {
    Theatre *theatre = &play->theatre;
    Booth booth = (Booth)tape_pick(&play->tape, BOOTH_COUNT);
    switch (tape_pick(&play->tape, 12)) {
    case 0:
        play->is_garbled[booth] = true;
        theatre_send(theatre, booth, tape_bytes(&play->tape));
        break;
    case 1:
        theatre_redial(theatre, booth);
        play->is_garbled[booth] = false;
        break;
    case 2: theatre_log_in(theatre, booth); break;
    case 3: theatre_wait(theatre, INT64_C(1) << tape_pick(&play->tape, 33)); break;
    case 4: theatre->is_full = tape_pick(&play->tape, 4) == 0; break;
    case 5:
    case 6: choose(play, booth); break;
    default: call(play, booth); break;
    }
}

void fuzz_server(Bytes input) {
    enum { ACTS_MAX = 300 };
    Play play = {.tape.rest = input};
    int setting = tape_pick(&play.tape, 256);
    theatre_open(&play.theatre, setting % 32 == 15, setting >= 192);
    for (int i = 0; i < ACTS_MAX && play.tape.rest.length > 0; i++) {
        act(&play);
        check_heard(&play);
        arena_clear(&play.tape.arena);
    }
    theatre_close(&play.theatre);
    unpacker_free(&play.unpacker);
    arena_free(&play.tape.arena);
}
