// A client that is on the map, with no terminal and with the test playing the server. Each test program has its own.
#pragma once

#include "tests/support/test.h"

#include "client/screens/app.h"
#include "proto/content_views.h"
#include "tests/support/canvas_text.h"

static Client *client;
static App *app;
static Buffer shown;

static inline void deliver(Buffer *frame) {
    link_receive(&client->link, buffer_bytes(frame));
    buffer_free(frame);
    client_advance(client);
}

static inline void send_event(const Event *event) {
    Buffer frame = {0};
    rpc_write_event(&frame, event);
    deliver(&frame);
}

static inline CallId call_of(MethodId method) {
    client_advance(client);
    for (int i = 0; i < client->link.calls.count; i++) {
        if (client->link.calls.pending[i].method == method) {
            return client->link.calls.pending[i].id;
        }
    }
    fail_msg("The client has not called %s", methods[method].name);
    return 0;
}

static inline void answer(MethodId method, const AnyResult *result) {
    Buffer encoded = {0};
    Buffer frame = {0};
    encode_message(&encoded, (Message){methods[method].result(), result});
    rpc_write_result(&frame, call_of(method), buffer_bytes(&encoded));
    buffer_free(&encoded);
    deliver(&frame);
}

#define ANSWER(name, ...) answer(METHOD_##name, &(AnyResult){.name = __VA_ARGS__})

static inline const char *screen_at(int width, int height) {
    app_draw(app, width, height);
    shown.length = 0;
    for (int y = 0; y < height; y++) {
        canvas_read_row(&app->canvas, y, &shown);
        shown.data[shown.length - 1] = y < height - 1 ? '\n' : '\0';
    }
    return (const char *)shown.data;
}

static inline const char *screen(void) {
    return screen_at(SCREEN_WIDTH, SCREEN_HEIGHT);
}

static inline void press(Key key) {
    app_press(app, (Press){.key = key});
    client_advance(client);
}

static inline int enter_game(void **state) {
    (void)state;
    static const CreatureId party[] = {1};
    const Content *content = test_content();
    Arena arena = {0};
    client = client_create(rng_from_seed(1));
    client->now_ms = 1000;
    app = app_create(client, (Look){.depth = DEPTH_NONE, .has_unicode = true});
    link_open(&client->link, &(Target){.is_local = true});
    link_on_connected(&client->link);
    ANSWER(hello, {PROTOCOL_VERSION, "Test", "1", "hash", REGISTRATION_OPEN});
    ANSWER(account_list_local, {(const char *[]){"Ana"}, 1});
    ANSWER(account_local, {"token", 1, "Ana", true});
    ANSWER(trainer_get, {.name = "Ana", .party = party, .party_count = 1, .rival = {"Bo", 1, true, NULL}});
    send_event(
        EVENT_OF(world_entered, {.map = content->start.map, .x = content->start.at.x, .y = content->start.at.y}));
    answer(METHOD_content_map,
           &(AnyResult){.content_map = map_to_view(content_map(content, content->start.map), &arena)});
    arena_free(&arena);
    return 0;
}

static inline int leave_game(void **state) {
    (void)state;
    app_free(app);
    client_free(client);
    buffer_free(&shown);
    return 0;
}

static inline FightView rival_fight(void) {
    static const ChoiceView choices[] = {{.action = ACTION_ATTACK}, {.action = ACTION_FORFEIT}};
    return (FightView){
        .id = 7,
        .kind = FIGHT_RIVAL,
        .turn = 2,
        .you = {.name = "Kilnip", .hp = 2, .max_hp = 24, .level = 5, .species = 1, .size = 1, .standing = 1},
        .foe = {.name = "Thatchet", .hp = 9, .max_hp = 20, .level = 5, .species = 7, .trainer = "Bo", .size = 1},
        .choices = choices,
        .choices_count = COUNT_OF(choices),
    };
}

static inline void send_fight(const FightView *view) {
    send_event(&(Event){EVENT_battle_update, {.battle_update = *view}});
}

static inline void pass_ms(int span_ms) {
    client->now_ms += span_ms;
    client_advance(client);
}

#define IN_GAME(name) cmocka_unit_test_setup_teardown(name, enter_game, leave_game)
