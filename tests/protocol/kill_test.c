// Kills the real server again and again under load, and compares what it recovers with what its clients were told.
//
// The load is four lanes, each with players of its own and always one call in flight. A lane says what can be seen of
// it before that call and after it. Once the server is back it must show one of the two: the second if the reply had
// come, and the second again after the call is retried with its op. KILL_ROUNDS and KILL_SEED override the defaults.
#include "tests/harness/play.h"

#include <unistd.h>

enum { ROUNDS = 200, REPLIES_MAX = 12, PINGS_MAX = 3, BATTLE_CHOICES_MAX = 60, CATCHES_KEPT_MAX = 12 };

typedef struct Lane Lane;

typedef struct Script {
    const char *names[2];
    void (*plan)(Lane *lane); // fills in the next call, perhaps after calls of its own that set the scene
    json_t *(*observe)(Lane *lane);
} Script;

struct Lane {
    const Script *script;
    TestServer *server;
    Outsider *players[2];
    json_t *result; // of the last call that was answered
    int steps;      // calls that were answered
    int ids[2];     // the players' first creatures
    int fight;

    Outsider *caller;
    const char *method;
    json_t *params;
    json_t *before; // patterns for what `observe` gives
    json_t *after;
    int call_id;
};

typedef struct Counts {
    int answered;   // before a kill
    int last_gasp;  // in flight, and its reply was found in the socket
    int unreported; // in flight and applied, with no reply
    int undone;     // in flight and not applied
} Counts;

static void intend(Lane *lane, int player, const char *method, json_t *params, json_t *after) {
    lane->caller = lane->players[player];
    lane->method = method;
    lane->params = params;
    lane->before = lane->after;
    lane->after = after;
}

static json_t *creatures_of(Outsider *player) {
    return json_at(call(player, "collection.list", "{}"), "creatures");
}

static json_t *ids_of(Outsider *player) {
    json_t *creatures = creatures_of(player);
    json_t *ids = json_of("[]");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        json_array_append(ids, json_object_get(json_array_get(creatures, i), "id"));
    }
    return ids;
}

static json_t *observe_name(Lane *lane) {
    return creatures_of(lane->players[0]);
}

static void plan_rename(Lane *lane) {
    json_t *naming = json_of("{'id':%d,'name':'Name %d'}", lane->ids[0], lane->steps);
    intend(lane, 0, "collection.rename", naming, json_of("[%s]", json_text(naming)));
}

static json_t *observe_trade(Lane *lane) {
    json_t *seen = json_of("[]");
    for (int i = 0; i < 2; i++) {
        json_array_append(seen, ids_of(lane->players[i]));
        json_array_append(seen, json_at(call(lane->players[i], "trade.list", "{}"), "trades"));
    }
    return seen;
}

static json_t *trade_state(int first, int second, const char *offers) {
    return json_of("[[%d],%s,[%d],%s]", first, offers, second, offers);
}

// The same two creatures go to and fro.
static void plan_trade(Lane *lane) {
    int give = lane->ids[lane->steps / 2 % 2];
    int want = lane->ids[1 - lane->steps / 2 % 2];
    if (lane->steps % 2 == 0) {
        intend(lane, 0, "trade.offer", json_of("{'to':'%s','give':%d,'want':%d}", lane->script->names[1], give, want),
               trade_state(give, want, "[{'state':'open'}]"));
    } else {
        json_t *offer = json_of("{'id':%d}", number_at(lane->result, "id"));
        lane->after = trade_state(give, want, json_text(json_of("[%s]", json_text(offer))));
        intend(lane, 1, "trade.accept", offer, trade_state(want, give, "[]"));
    }
}

static json_t *observe_battle(Lane *lane) {
    json_t *seen = json_of("[]");
    for (int i = 0; i < 2; i++) {
        json_t *view = call(lane->players[i], "battle.get", "{}");
        json_array_append(seen, json_of("[%d,%d,%d,%d]", number_at(view, "id"), number_at(view, "turn"),
                                        number_at(view, "you.max_hp") - number_at(view, "you.hp"),
                                        count_at(view, "choices") == 0));
    }
    return seen;
}

// For each side: the fight, its turn, the HP lost, and whether it waits. A Puffball's attack does 1.
static json_t *battle_state(const Lane *lane, int choices) {
    int rounds = choices / 2;
    return json_of("[[%d,%d,%d,%d],[%d,%d,%d,0]]", lane->fight, rounds + 1, rounds, choices % 2, lane->fight,
                   rounds + 1, rounds);
}

static void begin_puffball_battle(Lane *lane) {
    if (lane->steps > 0) {
        assert_fits(observe_battle(lane), "%s", json_text(lane->after));
        forfeit(lane->players[0]);
    }
    for (int i = 0; i < 2 && lane->steps == 0; i++) {
        int puffball = give_creature_to(lane->server, lane->players[i], PUFFBALL, 50);
        call(lane->players[i], "trainer.arrange", "{'party':[%d]}", puffball);
    }
    lane->fight = number_at(begin_battle(lane->players[0], lane->players[1]), "id");
    lane->after = battle_state(lane, 0);
}

static void plan_choice(Lane *lane) {
    int choices = lane->steps % BATTLE_CHOICES_MAX;
    if (choices == 0) {
        begin_puffball_battle(lane);
    }
    intend(lane, choices % 2, "battle.choose",
           json_of("{'id':%d,'turn':%d,'choice':" ATTACK "}", lane->fight, choices / 2 + 1),
           battle_state(lane, choices + 1));
}

static json_t *observe_catch(Lane *lane) {
    Outsider *player = lane->players[0];
    json_t *fight = call(player, "battle.get", "{}");
    return json_of("{'owned':%s,'lanterns':%d,'fight':%d,'result':'%s'}", json_text(ids_of(player)),
                   count_at(call(player, "trainer.get", "{}"), "lanterns"), number_at(fight, "id"),
                   json_at(fight, "result") ? text_at(fight, "result") : "none");
}

// The host sets up a wild battle, and the player throws a star lantern.
static void plan_catch(Lane *lane) {
    Outsider *player = lane->players[0];
    Outsider *host = connect_unix(lane->server, ADMIN_SOCKET);
    json_t *owned = ids_of(player);
    if (lane->steps > 0) {
        assert_fits(owned, "%s", json_text(json_at(lane->after, "owned")));
        call(host, "admin.give_lantern", "{'name':'%s','lantern':'star'}", lane->script->names[0]);
    }
    if (json_array_size(owned) == CATCHES_KEPT_MAX) {
        call(player, "collection.release", "{'id':%d}", number_at(owned, "1"));
        json_array_remove(owned, 1);
    }
    call(host, "admin.encounter", "{'name':'%s','species':%d,'level':1}", lane->script->names[0], PUFFLING);
    hang_up(host);
    json_t *fight = call(player, "battle.get", "{}");
    int id = number_at(fight, "id");
    lane->after = json_of("{'owned':%s,'lanterns':8,'fight':%d,'result':'none'}", json_text(owned), id);
    json_array_append_new(owned, json_string("*"));
    intend(lane, 0, "battle.choose", json_of("%s", answer_to(fight, "{'action':'lantern','lantern':'star'}")),
           json_of("{'owned':%s,'lanterns':7,'fight':%d,'result':'caught'}", json_text(owned), id));
}

static const Script scripts[] = {
    {{"Ana"}, plan_rename, observe_name},
    {{"Bo", "Cy"}, plan_trade, observe_trade},
    {{"Di", "Ed"}, plan_choice, observe_battle},
    {{"Flo"}, plan_catch, observe_catch},
};
enum { LANES = COUNT_OF(scripts) };

static Lane open_lane(TestServer *server, const Script *script) {
    Lane lane = {.script = script, .server = server};
    for (int i = 0; i < 2 && script->names[i]; i++) {
        lane.players[i] = join(server, script->names[i]);
        lane.ids[i] = leader_of(lane.players[i]);
    }
    // The others set their scene in their first plan.
    if (script->plan == plan_rename || script->plan == plan_trade) {
        lane.after = script->observe(&lane);
    }
    return lane;
}

static void send_next(Lane *lane) {
    lane->script->plan(lane);
    json_object_set_new(lane->params, "op", json_sprintf("step %d", lane->steps));
    lane->call_id = send_call(lane->caller, lane->method, lane->params);
}

static void take_reply(Lane *lane, json_t *reply) {
    if (!json_is_null(json_at(reply, "2"))) {
        fail_msg("%s %s was answered with %s", lane->method, json_text(lane->params), json_text(reply));
    }
    lane->result = json_at(reply, "3");
    lane->steps++;
}

// The reply that the dead server had already sent, or NULL.
static json_t *last_words(Outsider *caller) {
    uint8_t chunk[4096];
    for (ssize_t length = 0; (length = read(caller->fd, chunk, sizeof chunk)) > 0;) {
        buffer_append(&caller->input, (Bytes){chunk, (size_t)length});
    }
    json_t *frame = json_take_msgpack(&caller->input);
    while (frame && number_at(frame, "0") != 1) {
        frame = json_take_msgpack(&caller->input);
    }
    return frame;
}

static void reconnect(Lane *lane) {
    for (int i = 0; i < 2 && lane->players[i]; i++) {
        Outsider *old = lane->players[i];
        hang_up(old);
        lane->players[i] = rejoin(lane->server, old);
        lane->caller = lane->caller == old ? lane->players[i] : lane->caller;
    }
}

static void recover(Lane *lane, Counts *counts) {
    json_t *told = last_words(lane->caller);
    reconnect(lane);
    json_t *found = lane->script->observe(lane);
    bool is_applied = json_fits(found, lane->after);
    assert_fits(found, "%s", json_text(is_applied || told ? lane->after : lane->before));
    counts->last_gasp += told != NULL;
    counts->unreported += is_applied && !told;
    counts->undone += !is_applied;

    take_reply(lane, await_reply(lane->caller, send_call(lane->caller, lane->method, lane->params)));
    json_t *settled = lane->script->observe(lane);
    assert_fits(settled, "%s", json_text(lane->after));
    if (is_applied) {
        assert_same(settled, found);
    }
    if (told) {
        assert_same(lane->result, json_at(told, "3"));
    }
}

// Each lane has accounted for its own creatures. No id may be in two places either.
static void expect_distinct_creatures(const Lane lanes[]) {
    json_t *all = json_of("[]");
    for (const Lane *lane = lanes; lane < lanes + LANES; lane++) {
        for (int i = 0; i < 2 && lane->players[i]; i++) {
            json_t *ids = ids_of(lane->players[i]);
            for (size_t place = 0; place < json_array_size(ids); place++) {
                assert_null(json_find(all, json_array_get(ids, place)));
                json_array_append(all, json_array_get(ids, place));
            }
        }
    }
}

// The kill comes after a drawn number of replies, and then of pings, which pass a commit that is under way.
static void load_and_kill(TestServer *server, Lane lanes[], Rng *rng, Counts *counts) {
    Outsider *bystander = greet(server);
    for (int i = 0, first = rng_between(rng, 0, LANES - 1); i < LANES; i++) {
        send_next(&lanes[(first + i) % LANES]);
    }
    for (int replies = rng_between(rng, 0, REPLIES_MAX); replies > 0; replies--, counts->answered++) {
        Lane *lane = &lanes[rng_between(rng, 0, LANES - 1)];
        take_reply(lane, await_reply(lane->caller, lane->call_id));
        send_next(lane);
    }
    for (int pings = rng_between(rng, 0, PINGS_MAX); pings > 0; pings--) {
        call(bystander, "ping", "{}");
    }
    test_server_kill(server);
    hang_up(bystander);
}

// On a new port, since anything may have taken the old one meanwhile, and with a new log, so that a failure shows it.
static void restart(TestServer *server) {
    text_copy(server->address, sizeof server->address, "127.0.0.1:0");
    close(server->log);
    server->log = capture_open();
    test_server_start(server, NULL);
}

FOLDER_TEST(nothing_that_was_told_is_lost_and_a_retry_applies_once) {
    int rounds = (int)test_setting("KILL_ROUNDS", ROUNDS);
    int seed = (int)test_setting("KILL_SEED", 1);
    Rng rng = rng_from_seed((uint64_t)seed);
    Lane lanes[LANES];
    Counts counts = {0};
    add_test_species(server);
    test_server_start(server, NULL);
    for (int i = 0; i < LANES; i++) {
        lanes[i] = open_lane(server, &scripts[i]);
    }
    for (int round = 0; round < rounds; round++) {
        load_and_kill(server, lanes, &rng, &counts);
        restart(server);
        for (int i = 0; i < LANES; i++) {
            recover(&lanes[i], &counts);
        }
        expect_distinct_creatures(lanes);
    }
    print_message("Seed %d, %d kills: %d calls answered before one. Of those in flight, %d were answered, %d applied "
                  "without an answer and %d not applied.\n",
                  seed, rounds, counts.answered, counts.last_gasp, counts.unreported, counts.undone);
    // Otherwise the kills came only when the server was idle, and showed little.
    assert_true(rounds < ROUNDS || counts.unreported + counts.undone > 0);
}

RUN_TESTS(cmocka_unit_test(nothing_that_was_told_is_lost_and_a_retry_applies_once))
