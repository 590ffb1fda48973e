// What one more player or battle adds to the server's resident memory: the difference between two sizes, so that what
// is paid only once drops out. The kernel's socket buffers are not part of it.
#include "tests/bench/bench.h"

#include "tests/bench/stock.h"
#include "tests/harness/secure.h"

// Calls go out a wave at a time, to share commits.
enum { FEWER = 1000, MORE = 4000, WAVE = 50, CREATURES_EACH = 4 };

typedef struct House {
    TestServer *server;
    bool uses_tls;
    Outsider *players[MORE];
} House;

// Does something to WAVE players.
typedef void Wave(House *house, int first);

static void await_success(Outsider *player) {
    assert_same(json_at(await_reply(player, player->last_id), "2"), json_null());
}

static void log_in_wave(House *house, int first) {
    for (int i = first; i < first + WAVE; i++) {
        Outsider *player = connect_tcp(house->server);
        house->players[i] = house->uses_tls ? secure(player) : player;
        call(player, "hello", "{'protocol':1}");
    }
    for (int i = first; i < first + WAVE; i++) {
        send_call(house->players[i], "account.login",
                  json_of("{'name':'%s','password':'" TEST_PASSWORD "'}", keeper_name(i)));
    }
    for (int i = first; i < first + WAVE; i++) {
        await_success(house->players[i]);
    }
}

static void battle_wave(House *house, int first) {
    for (int i = first; i < first + WAVE; i += 2) {
        send_call(house->players[i], "challenge.send", json_of("{'to':'%s','kind':'battle'}", keeper_name(i + 1)));
    }
    for (int i = first; i < first + WAVE; i += 2) {
        await_success(house->players[i]);
    }
    for (int i = first; i < first + WAVE; i += 2) {
        send_call(house->players[i + 1], "challenge.accept", json_of("{'from':'%s'}", keeper_name(i)));
    }
    for (int i = first; i < first + WAVE; i += 2) {
        await_success(house->players[i + 1]);
    }
}

static double kib_for_each_player(House *house, Wave *wave, const Plan *plan) {
    int fewer = FEWER / plan->divisor;
    int more = MORE / plan->divisor;
    double fewer_mib = 0;
    for (int first = 0; first < more; first += WAVE) {
        if (first == fewer) {
            fewer_mib = resident_mib(house->server->pid);
        }
        wave(house, first);
    }
    return (resident_mib(house->server->pid) - fewer_mib) * 1024 / (more - fewer);
}

static House open_house(bool uses_tls) {
    House house = {.server = stocked_server(MORE, CREATURES_EACH), .uses_tls = uses_tls};
    start_pinned(house.server);
    return house;
}

void bench_footprint(const Plan *plan) {
    report_heading("Resident memory, from %d players to %d, each with %d creatures", FEWER / plan->divisor,
                   MORE / plan->divisor, CREATURES_EACH);
    House house = open_house(false);
    double plain_kib = kib_for_each_player(&house, log_in_wave, plan);
    report("a logged-in player", plain_kib, "KiB", AT_MOST(5));
    report("a live battle between two", 2 * kib_for_each_player(&house, battle_wave, plan), "KiB", AT_MOST(3));
    outsiders_free();
    test_server_free(house.server);

    house = open_house(true);
    report_tls(house.server);
    report("more for a player with TLS", kib_for_each_player(&house, log_in_wave, plan) - plain_kib, "KiB",
           AT_MOST(25));
    outsiders_free();
    test_server_free(house.server);
}
