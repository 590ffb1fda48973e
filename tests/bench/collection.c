// A collection.list call over the socket, from sending it until its page starts to arrive: the server writes a reply
// whole, and decoding it is the harness's cost. The figure is that of the slowest sort and filter.
#include "tests/bench/bench.h"

#include "common/trainer/collection.h"

// Each is tried with every sort.
static const char *const filters[] = {
    "'offset':0",        "'offset':400",      "'offset':4900", "'type':'fire'",
    "'weak_to':'water'", "'gender':'female'", "'search':'É'",  "'search':'no such name'",
};

// Of every species and level, with every third one renamed.
static void fill(Outsider *host, Outsider *player, int from, int to) {
    static const char *const stems[] = {"Émile", "zoë", "Ångström", "灯", "Wick", "ember"};
    const Content *content = test_content();
    for (int i = from; i < to; i++) {
        call(host, "admin.give_creature", "{'name':'Ana','species':%d,'level':%d}",
             content->species[i * 7 % content->species_count]->number, 1 + i * 13 % LEVEL_MAX);
        if (i % 3 == 0) {
            call(player, "collection.rename", "{'id':%d,'name':'%s %d'}", i, stems[i / 3 % COUNT_OF(stems)],
                 i * 7919 % 1000);
        }
        if (i % 100 == 0) {
            take_events(player);
        }
    }
    take_events(player);
}

static Spread time_query(Outsider *player, json_t *params) {
    double samples[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double start_ms = now_ms();
        int id = send_call(player, "collection.list", params);
        await_input(player->fd, "a page");
        samples[i] = now_ms() - start_ms;
        assert_fits(json_at(await_reply(player, id), "3"), "{'total':'*'}");
    }
    return spread_of(samples);
}

static Spread time_slowest_query(Outsider *player, int owned) {
    assert_fits(call(player, "collection.list", "{}"), "{'total':%d}", owned);
    Spread slowest = {0};
    for (int order = 0; order < ORDER_COUNT; order++) {
        for (int filter = 0; filter < COUNT_OF(filters); filter++) {
            Spread ms = time_query(player, json_of("{'sort':'%s',%s}", words_at(&order_words, order), filters[filter]));
            slowest = ms.median > slowest.median ? ms : slowest;
        }
    }
    return slowest;
}

void bench_collection(const Plan *plan) {
    (void)plan;
    report_heading("The collection");
    TestServer *server = server_on_disk();
    test_server_start(server, NULL);
    Outsider *player = join(server, "Ana");
    Outsider *host = connect_unix(server, ADMIN_SOCKET);
    fill(host, player, 1, 500);
    report_time("slowest collection query, 500 creatures", time_slowest_query(player, 500), NO_TARGET);
    fill(host, player, 500, 5000);
    report_time("slowest collection query, 5,000 creatures", time_slowest_query(player, 5000), AT_MOST(5));
    test_server_free(server);
}
