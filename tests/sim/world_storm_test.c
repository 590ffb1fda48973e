// Players trade, fight, form companies and play tournaments across three servers, while servers crash, freeze, stop and
// are cut off, and the bus loses packets. Afterwards the store must agree with all that they were told.
//
// SIM_SEED plays one seed, and SIM_SEEDS that many.
#include "server/features.h"
#include "server/runtime/loading.h"
#include "tests/sim/rig/callers.h"

#include <inttypes.h>

#define ASK(...) model_database_ask(&storm->world->cores->database, __VA_ARGS__)
#define CHECK_EQUAL(a, b) check_equal(storm, a, b, #a " == " #b)

enum { PLAYERS = 10, CORES = 3, STORM_MS = 90000, CALM_MS = 25000, FAULT_GAP_MS = 9000, RESULTS_MAX = 1024 };

typedef struct ToldResult {
    int fight;
    int winner; // a player's index
} ToldResult;

typedef struct Storm {
    SimWorld *world;
    Rng rng;
    MethodId asked[PLAYERS]; // METHOD_COUNT once its reply has been looked at
    int tournament;
    bool is_calming; // nothing new is begun
    ToldResult results[RESULTS_MAX];
    int result_count;
    int trades;
    int faults;
} Storm;

typedef struct Totals {
    int64_t trades, results, moves, faults, expulsions, tournaments, companies;
} Totals;

static void check_equal(const Storm *storm, int64_t a, int64_t b, const char *text) {
    if (a != b) {
        fail_msg("SIM_SEED=%" PRIu64 ": %s, but %" PRId64 " != %" PRId64, storm->world->cores->seed, text, a, b);
    }
}

static int draw(Storm *storm, int count) {
    return rng_between(&storm->rng, 0, count - 1);
}

static void ask(Storm *storm, int who, const Request *request) {
    storm->asked[who] = request->method;
    caller_send(&storm->world->callers[who], request);
}

// A real player would have been told this, by collection.list.
static int64_t any_creature_of(Storm *storm, const Caller *caller) {
    return ASK("SELECT creatures.id FROM creatures, accounts WHERE owner = accounts.id AND name = '%s'"
               " ORDER BY creatures.id LIMIT 1 OFFSET %d",
               caller->name, draw(storm, 2));
}

static void note_results(Storm *storm, int who) {
    json_t *won = json_of("{'result':'won'}");
    for (json_t *view = NULL; (view = caller_take(&storm->world->callers[who], "battle.update", won));) {
        assert_true(storm->result_count < RESULTS_MAX);
        storm->results[storm->result_count++] = (ToldResult){number_at(view, "id"), who};
    }
}

static void note_reply(Storm *storm, int who) {
    json_t *result = json_at(storm->world->callers[who].reply, "3");
    if (json_is_object(result) && storm->asked[who] == METHOD_tournament_create) {
        storm->tournament = number_at(result, "id");
    }
    storm->trades += json_is_object(result) && storm->asked[who] == METHOD_trade_accept;
    storm->asked[who] = METHOD_COUNT;
}

static bool play_fight(Storm *storm, int who) {
    json_t *fight = storm->world->callers[who].fight;
    if (!fight || json_at(fight, "result")) {
        return false;
    }
    int id = number_at(fight, "id");
    int turn = number_at(fight, "turn");
    if (turn > 3 && draw(storm, 3) == 0) {
        ask(storm, who, REQUEST(battle_forfeit, {id}));
    } else if (count_at(fight, "choices") > 0 && draw(storm, 4) > 0) {
        ask(storm, who, REQUEST(battle_choose, {id, turn, {.action = ACTION_ATTACK}}));
    } else {
        return !storm->is_calming && draw(storm, 4) > 0; // now and then they do something else meanwhile
    }
    return true;
}

static bool answer_someone(Storm *storm, int who) {
    Caller *caller = &storm->world->callers[who];
    json_t *to_them = json_of("{'state':'open','to':'%s'}", caller->name);
    json_t *open = NULL;
    if ((open = caller_take(caller, "trade.update", to_them))) {
        ask(storm, who, REQUEST(trade_accept, {number_at(open, "id")}));
    } else if ((open = caller_take(caller, "challenge.update", to_them))) {
        ask(storm, who, REQUEST(challenge_accept, {.from = text_at(open, "from")}));
    } else if ((open = caller_take(caller, "company.invitation", to_them))) {
        ask(storm, who, REQUEST(company_accept, {text_at(open, "from")}));
    }
    return open != NULL;
}

static void play_tournaments(Storm *storm, int who) {
    const Caller *caller = &storm->world->callers[who];
    if (ASK("SELECT count(*) FROM tournaments WHERE state != 'finished'") == 0) {
        ask(storm, who, REQUEST(tournament_create, {.name = "Cup", .kind = MATCH_DUEL}));
    } else if (ASK("SELECT count(*) FROM tournaments, tournament_entries WHERE tournament = tournaments.id"
                   " AND state = 'open' AND holder_name = '%s'",
                   caller->name) >= 4) {
        ask(storm, who, REQUEST(tournament_start, {storm->tournament}));
    } else {
        ask(storm, who, REQUEST(tournament_join, {.id = storm->tournament}));
    }
}

static void begin_something(Storm *storm, int who) {
    Caller *caller = &storm->world->callers[who];
    const Caller *other = &storm->world->callers[(who + 1 + draw(storm, PLAYERS - 1)) % PLAYERS];
    switch (draw(storm, 16)) {
    case 0: ask(storm, who, REQUEST(challenge_send, {.to = other->name, .kind = MATCH_DUEL})); break;
    case 1: ask(storm, who, REQUEST(ladder_join, {.kind = MATCH_DUEL})); break;
    case 2: ask(storm, who, REQUEST(company_invite, {other->name})); break;
    case 3: ask(storm, who, REQUEST(company_leave, {0})); break;
    case 4: ask(storm, who, REQUEST(watch_player, {other->name})); break;
    case 5: ask(storm, who, REQUEST(expedition_start, {.together = true})); break;
    case 6: ask(storm, who, REQUEST(player_relate, {other->name, RELATION_FRIEND})); break;
    case 7:
    case 8:
    case 9: play_tournaments(storm, who); break;
    case 10:
        caller_leave(caller);
        caller->next_core = &storm->world->cores->all[draw(storm, CORES)];
        break;
    default:
        ask(storm, who,
            REQUEST(trade_offer, {other->name, any_creature_of(storm, caller), any_creature_of(storm, other)}));
    }
}

static void act(Storm *storm, int who) {
    Caller *caller = &storm->world->callers[who];
    caller->is_away = false;
    note_results(storm, who);
    if (caller->call.length > 0) {
        return;
    }
    note_reply(storm, who);
    if (!play_fight(storm, who) && !storm->is_calming && !answer_someone(storm, who)) {
        json_array_clear(caller->events);
        begin_something(storm, who);
    }
}

static void do_harm(Storm *storm) {
    Cores *cores = storm->world->cores;
    Core *core = &cores->all[draw(storm, CORES)];
    int64_t until_ms = cores->now_ms + draw(storm, 9000);
    cores->packets_lost_in_100 = draw(storm, 3) == 0 ? draw(storm, 50) : 0;
    cores->delay_ms_max = 1 + draw(storm, 20);
    storm->faults++;
    switch (core->runtime ? draw(storm, 5) : -1) {
    case 0: cores_crash(cores, core); break;
    case 1: core->frozen_until_ms = until_ms; break;
    case 2: core->cut_off_until_ms = until_ms; break;
    case 3: cores_stop(cores, core); break;
    case 4:
        for (int i = 0; i < CORES; i++) {
            cores->all[i].cut_off_until_ms = until_ms;
        }
        break;
    default: break;
    }
}

static void play(Storm *storm, int duration_ms) {
    enum { STEP_MS = 25, RESTART_ODDS = 100 };
    Cores *cores = storm->world->cores;
    for (int step = 1; step <= duration_ms / STEP_MS; step++) {
        act(storm, draw(storm, PLAYERS));
        if (!storm->is_calming && step % (FAULT_GAP_MS / STEP_MS) == 0) {
            do_harm(storm);
        }
        Core *core = &cores->all[draw(storm, CORES)];
        if (!core->runtime && draw(storm, RESTART_ODDS / CORES) == 0) {
            cores_start(cores, core);
        }
        sim_world_run(storm->world, STEP_MS);
    }
}

static void check_results(Storm *storm) {
    for (const ToldResult *told = storm->results; told < storm->results + storm->result_count; told++) {
        CHECK_EQUAL(ASK("SELECT iif(result = 'won', first_name, second_name) = '%s' FROM replays WHERE id = %d",
                        storm->world->callers[told->winner].name, told->fight),
                    1);
    }
    int64_t rated = ASK("SELECT count(*) FROM replays WHERE is_rated AND result IN ('won', 'lost')");
    CHECK_EQUAL(ASK("SELECT sum(duel_won) FROM standings"), rated);
    CHECK_EQUAL(ASK("SELECT sum(duel_lost) FROM standings"), rated);
    CHECK_EQUAL(ASK("SELECT count(*) FROM timed_fights"), 0);
    CHECK_EQUAL(ASK("SELECT count(*) FROM tournaments WHERE state = 'running'"), 0);
    CHECK_EQUAL(ASK("SELECT count(*) FROM letters"), 0);
}

static void check_world(Storm *storm) {
    Problem problem;
    if (!load_check_all(storm->world->cores->database.disk, &all_features, test_content(), &problem)) {
        fail_msg("SIM_SEED=%" PRIu64 ": %s", storm->world->cores->seed, problem.text);
    }
    CHECK_EQUAL(ASK("SELECT count(*) FROM (SELECT 1 FROM creatures GROUP BY owner HAVING count(*) = 2)"), PLAYERS);
    CHECK_EQUAL(ASK("SELECT sum(times_traded) FROM creatures"), 2 * (int64_t)storm->trades);
    CHECK_EQUAL(ASK("SELECT count(*) FROM (SELECT 1 FROM company_members GROUP BY company HAVING count(*) < 2)"), 0);
    check_results(storm);
    for (int who = 0; who < PLAYERS; who++) { // every server's directory has healed
        json_t *online = caller_call(storm->world, &storm->world->callers[who], REQUEST(player_online, {0}));
        CHECK_EQUAL(number_at(online, "total"), PLAYERS);
    }
}

static void weather_storm(uint64_t seed, Totals *totals) {
    Storm *storm = NEW(Storm);
    SimWorld *world = storm->world = sim_world_create(seed, CORES);
    storm->rng = rng_from_seed(~seed);
    for (int who = 0; who < PLAYERS; who++) {
        caller_join(world, (char[]){'P', (char)('a' + who), 'x', '\0'}, who % CORES);
        storm->asked[who] = METHOD_COUNT;
    }
    Caller *host = caller_host(world, 0);
    for (int who = 0; who < PLAYERS; who++) {
        caller_call(world, host,
                    REQUEST(admin_give_creature, {.name = world->callers[who].name, .species = 20, .level = 5}));
    }
    caller_leave(host);
    play(storm, STORM_MS);
    totals->companies += ASK("SELECT count(DISTINCT company) FROM company_members");
    storm->is_calming = true;
    world->cores->packets_lost_in_100 = 0;
    play(storm, CALM_MS);
    for (int i = 0; i < 10 && ASK("SELECT count(*) FROM tournaments, timed_fights") +
                                      ASK("SELECT count(*) FROM tournaments WHERE state = 'running'") >
                                  0;
         i++) {
        play(storm, CALM_MS);
    }
    check_world(storm);
    totals->trades += storm->trades;
    totals->results += storm->result_count;
    totals->faults += storm->faults;
    totals->expulsions += world->cores->expulsions;
    totals->tournaments += ASK("SELECT count(*) FROM trophies");
    for (int who = 0; who < PLAYERS; who++) {
        totals->moves += world->callers[who].moves;
    }
    sim_world_free(world);
    free(storm);
}

static int64_t number_from(const char *variable, int64_t otherwise) {
    return getenv(variable) ? strtoll(getenv(variable), NULL, 10) : otherwise;
}

TEST(nothing_that_was_told_is_lost_and_everything_counts_once) {
    Totals totals = {0};
    int64_t first = number_from("SIM_SEED", 1);
    int64_t count = number_from("SIM_SEEDS", getenv("SIM_SEED") ? 1 : 3);
    for (int64_t seed = first; seed < first + count; seed++) {
        weather_storm((uint64_t)seed, &totals);
    }
    print_message("%" PRId64 " faults, %" PRId64 " expulsions heard of, %" PRId64 " moves, %" PRId64 " trades, %" PRId64
                  " results, %" PRId64 " tournaments won\n",
                  totals.faults, totals.expulsions, totals.moves, totals.trades, totals.results, totals.tournaments);
    assert_true(count == 1 || (totals.trades > 20 && totals.results > 10 && totals.moves > 100 &&
                               totals.tournaments > 0 && totals.companies > 0 && totals.expulsions > 0));
}

RUN_TESTS(cmocka_unit_test(nothing_that_was_told_is_lost_and_everything_counts_once))
