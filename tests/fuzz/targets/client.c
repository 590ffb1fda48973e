// A server that sends raw bytes, or any message that its tables allow, to a client whose player presses keys.
#include "client/model/trainers/trainer.h"
#include "proto/content_views.h"
#include "tests/fuzz/rig/viewer.h"
#include "tests/fuzz/tape/tape.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/test.h"

static const PendingCall *oldest_sent(const Client *client) {
    for (int i = 0; i < client->link.calls.count; i++) {
        if (client->link.calls.pending[i].is_sent) {
            return &client->link.calls.pending[i];
        }
    }
    return NULL;
}

// Most made-up pictures are refused, which ends the game, so the tape usually gets real ones.
static void make_plausible(Tape *tape, MethodId method, AnyResult *result) {
    const Content *content = test_content();
    FigureView figure = figure_to_view(content->species[0]->figure, &tape->arena);
    if (method == METHOD_content_map) {
        result->content_map = map_to_view(content_map(content, content->start.map), &tape->arena);
    } else if (method == METHOD_content_figure) {
        result->content_figure = figure;
    } else if (method == METHOD_bestiary_get) {
        result->bestiary_get.figure = figure;
    } else if (method == METHOD_account_list_local) {
        result->account_list_local = (LocalAccounts){(const Text *)ARENA_ARRAY(&tape->arena, Text, 1), 1};
    }
}

static void write_reply(Tape *tape, const PendingCall *call, Buffer *frame) {
    int manner = tape_pick(tape, 8);
    AnyResult result;
    Buffer encoded = {0};
    if (manner == 7) {
        ErrorBody error;
        tape_message(tape, SLOT_OF(ErrorBody, &error));
        error.code = errors[tape_pick(tape, ERROR_COUNT)].code;
        rpc_write_error(frame, call->id, &error);
        return;
    }
    tape_message(tape, (MessageSlot){methods[call->method].result(), &result});
    if (manner != 6) {
        make_plausible(tape, call->method, &result);
    }
    encode_message(&encoded, (Message){methods[call->method].result(), &result});
    rpc_write_result(frame, call->id, buffer_bytes(&encoded));
    buffer_free(&encoded);
}

static void receive(Client *client, Buffer *frame) {
    if (link_is_connected(&client->link)) {
        link_receive(&client->link, buffer_bytes(frame));
    }
    client_advance(client);
    client->link.calls.output.length = 0;
    buffer_free(frame);
}

static void act(Tape *tape, App *app) {
    Client *client = app->client;
    Buffer frame = {0};
    Event event;
    int key = 0;
    switch (tape_pick(tape, 12)) {
    case 0: buffer_append(&frame, tape_bytes(tape)); break;
    case 1: client->now_ms += INT64_C(1) << tape_pick(tape, 20); break;
    case 2:
        client->link.state == LINK_DIALLING ? link_on_connected(&client->link) : link_on_lost(&client->link, "Lost.");
        break;
    case 3:
    case 4:
        event.id = (EventId)tape_pick(tape, EVENT_COUNT);
        tape_message(tape, (MessageSlot){events[event.id].params(), &event.params});
        rpc_write_event(&frame, &event);
        break;
    case 5:
    case 6:
    case 7:
        key = tape_pick(tape, 160);
        viewer_show(app, SCREEN_WIDTH, SCREEN_HEIGHT);
        app_press(app, (Press){.key = key < 128 ? key + 1 : PRESS_UP + key % (PRESS_CLICK - PRESS_UP)});
        break;
    default:
        if (oldest_sent(client)) {
            write_reply(tape, oldest_sent(client), &frame);
        }
    }
    receive(client, &frame);
}

// Into the game, by the blandest answers there are.
static void arrive(Tape *tape, Client *client) {
    const Content *content = test_content();
    Buffer frame = {0};
    for (const PendingCall *call = NULL; !client_has_trainer(client) && (call = oldest_sent(client));) {
        Buffer encoded = {0};
        AnyResult result;
        tape_message(tape, (MessageSlot){methods[call->method].result(), &result});
        make_plausible(tape, call->method, &result);
        if (call->method == METHOD_account_local) {
            result.account_local.has_trainer = true;
        } else if (call->method == METHOD_trainer_get) {
            result.trainer_get.rival.battled = true;
        }
        encode_message(&encoded, (Message){methods[call->method].result(), &result});
        rpc_write_result(&frame, call->id, buffer_bytes(&encoded));
        buffer_free(&encoded);
        receive(client, &frame);
    }
    DEMAND(client_has_trainer(client), "the client never came into the game");
    rpc_write_event(&frame, EVENT_OF(world_entered,
                                     {.map = content->start.map, .x = content->start.at.x, .y = content->start.at.y}));
    receive(client, &frame);
}

void fuzz_client(Bytes input) {
    enum { ACTS_MAX = 200 };
    Tape tape = {.rest = input};
    Tape blank = {0};
    int setting = tape_pick(&tape, 256);
    App *app = viewer_open(setting);
    link_open(&app->client->link, &(Target){.is_local = setting < 240});
    link_on_connected(&app->client->link);
    client_advance(app->client);
    if (setting < 208) {
        arrive(&blank, app->client);
    }
    for (int i = 0; i < ACTS_MAX && tape.rest.length > 0; i++) {
        act(&tape, app);
        arena_clear(&tape.arena);
    }
    viewer_show(app, SCREEN_WIDTH, SCREEN_HEIGHT);
    viewer_close(app);
    arena_free(&tape.arena);
    arena_free(&blank.arena);
}
