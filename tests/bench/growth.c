// Work that should not slow down as the store or a collection grows. A small server and a large one take turns, so that
// whatever else the machine is doing falls on both.
#include "tests/bench/bench.h"

#include "tests/bench/stock.h"
#include "tests/harness/play.h"

enum { ACCOUNTS = 100000, CREATURES_EACH = 10, FEW = 5, HOARD = 5000 };

typedef enum Size { SIZE_SMALL, SIZE_LARGE, SIZE_COUNT } Size;

typedef struct Subject {
    TestServer *server;
    int count; // of accounts, or of the player's creatures
    Outsider *player;
    Outsider *host;
} Subject;

// One sample in ms. `run` counts from 0.
typedef double Trial(const Subject *subject, int run);

static void compare(const char *what, Trial *trial, const Subject subjects[static SIZE_COUNT], double times_max) {
    double samples[SIZE_COUNT][REPEATS];
    for (int run = 0; run < REPEATS; run++) {
        for (Size size = 0; size < SIZE_COUNT; size++) {
            samples[size][run] = trial(&subjects[size], run);
        }
    }
    Spread spreads[SIZE_COUNT];
    for (Size size = 0; size < SIZE_COUNT; size++) {
        char label[64];
        text_format(label, sizeof label, "%s, with %d", what, subjects[size].count);
        spreads[size] = spread_of(samples[size]);
        report_time(label, spreads[size], NO_TARGET);
    }
    report("  the second to the first", spreads[SIZE_LARGE].median / spreads[SIZE_SMALL].median, "times",
           AT_MOST(times_max));
}

// The first of a pair with equal ratings. The runs' pairs lie all over the tables.
static int keeper_for(const Subject *subject, int run) {
    return 2 * (subject->count / 2 * run / REPEATS);
}

static double time_start(const Subject *subject, int run) {
    (void)run;
    test_server_stop(subject->server);
    double start_ms = now_ms();
    start_pinned(subject->server);
    return now_ms() - start_ms;
}

static double time_login(const Subject *subject, int run) {
    double start_ms = now_ms();
    Outsider *player = log_in(subject->server, keeper_name(keeper_for(subject, run)));
    double elapsed_ms = now_ms() - start_ms;
    assert_fits(call(player, "collection.list", "{}"), "{'total':%d}", CREATURES_EACH);
    hang_up(player);
    return elapsed_ms;
}

static double time_pairing(const Subject *subject, int run) {
    Outsider *first = log_in(subject->server, keeper_name(keeper_for(subject, run)));
    Outsider *second = log_in(subject->server, keeper_name(keeper_for(subject, run) + 1));
    double start_ms = now_ms();
    call(first, "ladder.join", "{'borrow':'hearthside'}"); // a stocked party may hold a rarity
    call(second, "ladder.join", "{'borrow':'hearthside'}");
    await_event(first, "battle.update");
    double elapsed_ms = now_ms() - start_ms;
    forfeit(first);
    hang_up(first);
    hang_up(second);
    return elapsed_ms;
}

// Until the reply starts to arrive, since decoding it is the harness's cost.
static double time_leaders(const Subject *subject, int run) {
    Outsider *player = log_in(subject->server, keeper_name(keeper_for(subject, run)));
    take_events(player);
    double start_ms = now_ms();
    int id = send_call(player, "ladder.leaders", json_of("{}"));
    await_input(player->fd, "the leaders");
    double elapsed_ms = now_ms() - start_ms;
    assert_int_equal(count_at(await_reply(player, id), "3.leaders"), 100);
    hang_up(player);
    return elapsed_ms;
}

void bench_accounts(const Plan *plan) {
    report_heading("Stored accounts, each with %d creatures and standings; the files are in the page cache",
                   CREATURES_EACH);
    Subject subjects[SIZE_COUNT] = {{.count = ACCOUNTS / plan->divisor / 10}, {.count = ACCOUNTS / plan->divisor}};
    for (Size size = 0; size < SIZE_COUNT; size++) {
        subjects[size].server = stocked_server(subjects[size].count, CREATURES_EACH);
        start_pinned(subjects[size].server);
    }
    compare("start", time_start, subjects, 2);
    compare("login, at the cheapest hash", time_login, subjects, 2);
    compare("ladder.join to the pairing", time_pairing, subjects, 2);
    compare("ladder.leaders", time_leaders, subjects, 2);
    test_server_free(subjects[SIZE_SMALL].server);
    test_server_free(subjects[SIZE_LARGE].server);
}

// The server's CPU time for one choice in a new wild battle.
static double cost_of_choice(const Subject *subject, const char *choice) {
    call(subject->host, "admin.encounter", "{'name':'%s','species':%d,'level':5}", keeper_name(0), PUFFLING);
    const char *answer = answer_to(call(subject->player, "battle.get", "{}"), choice);
    double before_us = cpu_us(subject->server->pid);
    call(subject->player, "battle.choose", "%s", answer);
    take_events(subject->player); // Linux adds up a running thread's time only now and then
    return (cpu_us(subject->server->pid) - before_us) / 1000;
}

static double cost_of_turn(const Subject *subject, int run) {
    (void)run;
    double cost_ms = cost_of_choice(subject, "{'action':'hold_back'}");
    while (!json_at(choose(subject->player, "{'action':'run'}"), "result")) {
    }
    return cost_ms;
}

// A star lantern never fails. The catch is let go again, to keep the count.
static double cost_of_catch(const Subject *subject, int run) {
    (void)run;
    double cost_ms = cost_of_choice(subject, "{'action':'lantern','lantern':'star'}");
    json_t *page = call(subject->player, "collection.list", "{'sort':'newest','limit':1}");
    assert_fits(page, "{'total':%d}", subject->count + 1);
    call(subject->player, "collection.release", "{'id':%d}", number_at(page, "creatures.0.id"));
    call(subject->host, "admin.give_lantern", "{'name':'%s','lantern':'star'}", keeper_name(0));
    return cost_ms;
}

void bench_hoard(const Plan *plan) {
    report_heading("A player's creatures: the server's CPU time in a wild battle, with the commit and a ping");
    Subject subjects[SIZE_COUNT] = {{.count = FEW}, {.count = HOARD / plan->divisor}};
    for (Subject *subject = subjects; subject < subjects + SIZE_COUNT; subject++) {
        subject->server = stocked_server(1, subject->count);
        add_test_species(subject->server);
        start_pinned(subject->server);
        subject->player = log_in(subject->server, keeper_name(0));
        subject->host = connect_unix(subject->server, ADMIN_SOCKET);
    }
    compare("a turn", cost_of_turn, subjects, 1.5);
    compare("a catch", cost_of_catch, subjects, 1.5);
    test_server_free(subjects[SIZE_SMALL].server);
    test_server_free(subjects[SIZE_LARGE].server);
}
