// Abuses that take more than one connection, or a full disk.
#include "server/settings/settings.h"
#include "server/tournaments/games.h"
#include "tests/bench/abuse/flood.h"
#include "tests/bench/abuse/venue.h"
#include "tests/bench/stock.h"
#include "tests/harness/play.h"
#include "tests/harness/secure.h"
#include "tests/harness/small_disk.h"

#include <stdio.h>
#include <unistd.h>

enum { WINDOW_MS = 3000, ROUND_GAP_US = 20000, HELD_TARGET_MIB = 64, GAMES_TIMED = 4 };

static void report_felt(const Venue *venue, const char *what) {
    Felt felt = bystander_end(venue->bystander);
    (void)printf("  %s\n", what);
    report("  a ping, p99", felt.ping_ms, "ms", AT_MOST(WAIT_TARGET_MS));
    report("  a save, p99", felt.save_ms, "ms", AT_MOST(WAIT_TARGET_MS));
    venue_tidy(venue);
}

static void try_reconnecting(const Venue *venue, const char *name) {
    Flood flood = {.method = "collection.list", .params = json_of("{'sort':'name'}"), .count = 240};
    Outsider *abuser = log_in_securely(venue->server, name);
    json_t *resumption = json_of("{'token':'%s'}", abuser->token);
    int served = 0;
    double start_ms = now_ms();
    bystander_begin(venue->bystander);
    while (now_ms() < start_ms + WINDOW_MS) {
        flood_send(abuser, &flood);
        served += flood_await(abuser, &flood);
        hang_up(abuser);
        usleep(ROUND_GAP_US);
        abuser = greet_securely(venue->server);
        await_reply(abuser, send_call(abuser, "account.resume", resumption)); // which may have to wait
    }
    hang_up(abuser);
    Settings settings = settings_default();
    double allowed = settings.call_burst + settings.calls_per_second * (now_ms() - start_ms) / 1000;
    report_felt(venue, "240 collection.list calls by name at once, reconnecting for more");
    report("  what was answered, to what one allowance buys", served * methods[METHOD_collection_list].cost / allowed,
           "times", AT_MOST(1));
}

// It hangs them up afterwards.
static void flood_together(const Venue *venue, Outsider *const crowd[], int count, Flood flood, const char *what) {
    bystander_begin(venue->bystander);
    for (double end_ms = now_ms() + WINDOW_MS; now_ms() < end_ms; usleep(ROUND_GAP_US)) {
        for (int i = 0; i < count; i++) {
            flood_send(crowd[i], &flood);
        }
        for (int i = 0; i < count; i++) {
            flood_await(crowd[i], &flood);
        }
    }
    report_felt(venue, what);
    for (int i = 0; i < count; i++) {
        assert_true(crowd[i]->fd >= 0);
        hang_up(crowd[i]);
    }
}

// Until the address can pay for 90 logins again.
static void await_address(void) {
    Settings settings = settings_default();
    sleep((unsigned)(settings.call_burst / settings.calls_per_second));
}

static void try_wrong_tokens(const Venue *venue) {
    Outsider *crowd[ONE_ADDRESS_CROWD];
    for (int i = 0; i < ONE_ADDRESS_CROWD; i++) {
        crowd[i] = greet_securely(venue->server);
    }
    flood_together(
        venue, crowd, ONE_ADDRESS_CROWD,
        (Flood){.method = "account.resume", .params = json_of("{'token':'%d-00'}", 1 + VETERAN), .count = 99},
        "account.resume with a wrong token for a large player, on 90 connections");
}

static void try_crowd(const Venue *venue, Flood flood, const char *what) {
    Outsider *crowd[ONE_ADDRESS_CROWD];
    await_address();
    for (int i = 0; i < ONE_ADDRESS_CROWD; i++) {
        crowd[i] = log_in_securely(venue->server, keeper_name(FIRST_OF_CROWD + i));
    }
    flood_together(venue, crowd, ONE_ADDRESS_CROWD, flood, what);
}

static void try_computers_games(const Venue *venue) {
    Outsider *holder = log_in_securely(venue->server, keeper_name(FIRST_OF_CROWD));
    Outsider *other = log_in_securely(venue->server, keeper_name(FIRST_OF_CROWD + 1));
    int id = number_at(call(holder, "tournament.create", LARGE_CUP), "id");
    call(holder, "tournament.join", "{'id':%d,'borrow':'hearthside'}", id);
    call(other, "tournament.join", "{'id':%d,'borrow':'hearthside'}", id);
    call(holder, "tournament.start", "{'id':%d}", id);
    double before_us = cpu_us(venue->server->pid);
    usleep(GAMES_TIMED * UNATTENDED_GAP_MS * 1000);
    double game_ms = (cpu_us(venue->server->pid) - before_us) / 1000 / GAMES_TIMED;
    bystander_begin(venue->bystander);
    usleep(2 * GAMES_TIMED * UNATTENDED_GAP_MS * 1000);
    report_felt(venue, "a tournament in which the computer plays itself at double battles");
    report("  CPU time for a game, with its commit", game_ms, "ms", NO_TARGET);
    call(venue->idlers[0], "moderation.end_tournament", "{'id':%d}", id);
    hang_up(holder);
    hang_up(other);
}

void try_named_abuses(const Venue *venue, int cast) {
    bystander_begin(venue->bystander);
    usleep(WINDOW_MS * 1000);
    report_felt(venue, "nothing, which shows the machine's own noise");
    Outsider *veteran = log_in_securely(venue->server, keeper_name(VETERAN));
    flood_together(venue, &veteran, 1, (Flood){.method = "replay.list", .params = json_of("{}"), .count = 100},
                   "replay.list, for a player in 50,000 replays");
    try_computers_games(venue);
    try_reconnecting(venue, cast_name(cast, ABUSER));
    try_crowd(venue, (Flood){.method = "world.atlas", .params = json_of("{}"), .count = 10},
              "world.atlas, by 90 accounts at one address");
    try_crowd(venue,
              (Flood){.method = "player.profile", .params = json_of("{'name':'%s'}", keeper_name(VETERAN)), .count = 2},
              "player.profile of a large player who is offline, by those 90");
    try_wrong_tokens(venue);
}

// Each connection has an address of its own, so that every call is within its allowance.
void try_full_disk(void) {
    (void)puts("  50 schema calls on each of 90 connections while the disk is full");
    if (!small_disks_allow()) {
        report("  not measured: a small disk needs root", 1, "", AT_MOST(0));
        return;
    }
    TestServer *server = test_server_create();
    mount_disk(server);
    test_server_start(server, ARGS("--set", "limits.enabled=true"));
    Outsider *player = join(server, "Ana");
    fill_disk();
    send_call(player, "collection.rename", json_of("{'id':%d,'name':'Held'}", leader_of(player)));
    await_event(player, "server.notice");
    double before_mib = resident_mib(server->pid);
    for (int i = 0; i < ONE_ADDRESS_CROWD; i++) {
        Outsider *asker = secure(connect_to(server, "127.0.0.1", json_string_value(json_of("'127.0.2.%d'", 1 + i))));
        flood_send(asker, &(Flood){.method = "schema", .params = json_of("{}"), .count = 50});
    }
    sleep(1);
    report("  growth of the server's memory", peak_resident_mib(server->pid) - before_mib, "MiB",
           AT_MOST(HELD_TARGET_MIB));
    make_room();
    unmount_disk(server);
    test_server_free(server);
}
