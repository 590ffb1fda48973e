#include "tests/sim/rig/world_storm.h"

#include <inttypes.h>

#define CALL(caller, ...) caller_call(storm->world, caller, REQUEST(__VA_ARGS__))

enum { STEP_MS = 25, ENTRIES_WANTED = 4, NAME_RACE_ODDS = 40, RESTART_ODDS = 100, CALM_MS_MAX = 240000 };

int world_storm_draw(WorldStorm *storm, int count) {
    return rng_between(&storm->rng, 0, count - 1);
}

WorldStorm *world_storm_create(SimWorld *world) {
    WorldStorm *storm = NEW(WorldStorm);
    *storm = (WorldStorm){.world = world, .rng = rng_from_seed(~world->cores->seed)};
    Caller *host = caller_host(world, 0);
    for (int who = 0; who < STORM_PLAYERS; who++) {
        StormPlayer *player = &storm->players[who];
        player->caller = caller_join(world, (char[]){'P', (char)('a' + who), 'x', '\0'}, who % STORM_CORES);
        player->asked = METHOD_COUNT;
        CALL(host, admin_give_creature, {.name = player->caller->name, .species = 20, .level = 5});
        json_t *creatures = json_at(CALL(player->caller, collection_list, {0}), "creatures");
        for (int i = 0; i < 2; i++) {
            storm->creatures[2 * who + i] = number_at(json_array_get(creatures, (size_t)i), "id");
            player->holds[2 * who + i] = 1;
        }
    }
    caller_leave(host);
    for (int i = 0; i < STORM_CORES; i++) {
        storm->newcomers[i] = caller_visit(world, "a newcomer", i);
        caller_leave(storm->newcomers[i]);
    }
    return storm;
}

void world_storm_free(WorldStorm *storm) {
    sim_world_free(storm->world);
    free(storm);
}

static void ask(StormPlayer *player, const Request *request) {
    player->asked = request->method;
    caller_send(player->caller, request);
}

static int any_creature_of(WorldStorm *storm, const StormPlayer *player) {
    int index = world_storm_draw(storm, STORM_CREATURES);
    while (player->holds[index] <= 0) {
        index = (index + 1) % STORM_CREATURES;
    }
    return storm->creatures[index];
}

static void note_trade(WorldStorm *storm, json_t *offer) {
    storm->trades++;
    for (StormPlayer *player = storm->players; player < storm->players + STORM_PLAYERS; player++) {
        int side = text_equal(player->caller->name, text_at(offer, "to")) -
                   text_equal(player->caller->name, text_at(offer, "from"));
        for (int i = 0; i < STORM_CREATURES; i++) {
            player->holds[i] += side * ((storm->creatures[i] == number_at(offer, "give.id")) -
                                        (storm->creatures[i] == number_at(offer, "want.id")));
        }
    }
}

static void note_results(WorldStorm *storm, Caller *caller) {
    json_t *won = json_of("{'result':'won'}");
    for (json_t *view = NULL; (view = caller_take(caller, "battle.update", won));) {
        assert_true(storm->result_count < STORM_RESULTS_MAX);
        storm->results[storm->result_count++] = (ToldResult){number_at(view, "id"), caller};
    }
}

static void note_reply(WorldStorm *storm, StormPlayer *player) {
    StormTournament *tournament = &storm->tournament;
    json_t *result = json_at(player->caller->reply, "3");
    bool is_done = json_is_object(result);
    if (player->asked == METHOD_tournament_create) {
        *tournament = is_done ? (StormTournament){player, number_at(result, "id"), 0, false} : (StormTournament){0};
    } else if (is_done && player->asked == METHOD_tournament_get && number_at(result, "id") == tournament->id) {
        tournament->entries = count_at(result, "standings");
        tournament->has_begun = !text_equal(text_at(result, "state"), "open");
        *tournament = text_equal(text_at(result, "state"), "finished") ? (StormTournament){0} : *tournament;
    } else if (is_done && player->asked == METHOD_trade_accept) {
        note_trade(storm, player->offer);
    } else if (!is_done && player->asked == METHOD_battle_forfeit) {
        player->caller->fight = NULL; // it ended while they were away
    }
    tournament->entries += is_done && player->asked == METHOD_tournament_join;
    tournament->has_begun |= is_done && player->asked == METHOD_tournament_start;
    player->asked = METHOD_COUNT;
}

static bool play_fight(WorldStorm *storm, StormPlayer *player) {
    json_t *fight = player->caller->fight;
    if (!fight || json_at(fight, "result")) {
        return false;
    }
    int id = number_at(fight, "id");
    int turn = number_at(fight, "turn");
    if (storm->is_calming || (turn > 3 && world_storm_draw(storm, 3) == 0)) {
        ask(player, REQUEST(battle_forfeit, {id}));
    } else if (count_at(fight, "choices") > 0 && world_storm_draw(storm, 4) > 0) {
        ask(player, REQUEST(battle_choose, {id, turn, {.action = ACTION_ATTACK}}));
    } else {
        return world_storm_draw(storm, 4) > 0; // now and then they do something else meanwhile
    }
    return true;
}

static bool answer_someone(StormPlayer *player) {
    Caller *caller = player->caller;
    json_t *to_them = json_of("{'state':'open','to':'%s'}", caller->name);
    json_t *open = NULL;
    if ((open = caller_take(caller, "trade.update", to_them))) {
        player->offer = open;
        ask(player, REQUEST(trade_accept, {number_at(open, "id")}));
    } else if ((open = caller_take(caller, "challenge.update", to_them))) {
        ask(player, REQUEST(challenge_accept, {.from = text_at(open, "from")}));
    } else if ((open = caller_take(caller, "company.invitation", to_them))) {
        ask(player, REQUEST(company_accept, {text_at(open, "from")}));
    }
    return open != NULL;
}

static void play_tournaments(WorldStorm *storm, StormPlayer *player) {
    StormTournament *tournament = &storm->tournament;
    if (!tournament->holder) {
        tournament->holder = player;
        ask(player, REQUEST(tournament_create, {.name = "Cup", .kind = MATCH_DUEL}));
    } else if (tournament->has_begun) {
        ask(player, REQUEST(tournament_get, {.id = tournament->id}));
    } else if (tournament->id != 0) {
        ask(player, REQUEST(tournament_join, {.id = tournament->id}));
    }
}

static void begin_something(WorldStorm *storm, StormPlayer *player) {
    Caller *caller = player->caller;
    const StormTournament *tournament = &storm->tournament;
    if (tournament->holder == player && !tournament->has_begun && tournament->entries >= ENTRIES_WANTED) {
        ask(player, REQUEST(tournament_start, {tournament->id}));
        return;
    }
    const StormPlayer *other =
        &storm->players[(player - storm->players + 1 + world_storm_draw(storm, STORM_PLAYERS - 1)) % STORM_PLAYERS];
    const char *name = other->caller->name;
    switch (world_storm_draw(storm, 16)) {
    case 0: ask(player, REQUEST(challenge_send, {.to = name, .kind = MATCH_DUEL})); break;
    case 1: ask(player, REQUEST(ladder_join, {.kind = MATCH_DUEL})); break;
    case 2: ask(player, REQUEST(company_invite, {name})); break;
    case 3: ask(player, REQUEST(company_leave, {0})); break;
    case 4: ask(player, REQUEST(watch_player, {name})); break;
    case 5: ask(player, REQUEST(expedition_start, {.together = true})); break;
    case 6: ask(player, REQUEST(player_relate, {name, RELATION_FRIEND})); break;
    case 7:
    case 8:
    case 9: play_tournaments(storm, player); break;
    case 10:
        caller_leave(caller);
        caller->next_core = &storm->world->cores->all[world_storm_draw(storm, STORM_CORES)];
        break;
    default: ask(player, REQUEST(trade_offer, {name, any_creature_of(storm, player), any_creature_of(storm, other)}));
    }
}

static void act(WorldStorm *storm, StormPlayer *player) {
    player->caller->is_away = false;
    note_results(storm, player->caller);
    if (player->caller->call.length > 0) {
        return;
    }
    note_reply(storm, player);
    if (!play_fight(storm, player) && !storm->is_calming && !answer_someone(player)) {
        json_array_clear(player->caller->events);
        begin_something(storm, player);
    }
}

static bool is_racing_for_name(const WorldStorm *storm) {
    bool is_racing = false;
    for (int i = 0; i < STORM_CORES; i++) {
        is_racing |= storm->newcomers[i]->call.length > 0;
    }
    return is_racing;
}

static void note_name_race(WorldStorm *storm) {
    int winners = 0;
    for (int i = 0; i < STORM_CORES; i++) {
        Caller *newcomer = storm->newcomers[i];
        winners += newcomer->token[0] != '\0';
        newcomer->token[0] = '\0';
        caller_leave(newcomer);
    }
    storm->names_given += winners > 0;
    storm->names_given_twice += winners > 1;
}

static void race_for_name(WorldStorm *storm) {
    int number = storm->name_races++;
    for (int i = 0; i < STORM_CORES; i++) {
        Caller *newcomer = storm->newcomers[i];
        char password[32];
        text_format(newcomer->name, sizeof newcomer->name, "%s%d", i == 0 ? "New" : "NEW", number);
        text_format(password, sizeof password, "newcomer %d", i);
        newcomer->is_away = false;
        newcomer->next_core = &storm->world->cores->all[i];
        caller_send(newcomer, REQUEST(account_register, {.name = newcomer->name, .password = password}));
    }
}

void world_storm_play(WorldStorm *storm, int duration_ms) {
    Cores *cores = storm->world->cores;
    for (int64_t until_ms = cores->now_ms + duration_ms; cores->now_ms < until_ms;) {
        act(storm, &storm->players[world_storm_draw(storm, STORM_PLAYERS)]);
        if (!is_racing_for_name(storm)) {
            note_name_race(storm);
            if (!storm->is_calming && world_storm_draw(storm, NAME_RACE_ODDS) == 0) {
                race_for_name(storm);
            }
        }
        Core *core = &cores->all[world_storm_draw(storm, STORM_CORES)];
        if (!core->is_up && world_storm_draw(storm, RESTART_ODDS / STORM_CORES) == 0) {
            cores_start(cores, core);
        }
        sim_world_run(storm->world, STEP_MS);
    }
}

static json_t *offer_trade(WorldStorm *storm, StormPlayer *from, int creature, StormPlayer *to) {
    CALL(from->caller, trade_offer, {to->caller->name, creature, any_creature_of(storm, to)});
    return json_at(CALL(to->caller, trade_list, {0}), "trades.0");
}

static void accept_trade(WorldStorm *storm, StormPlayer *player, json_t *offer) {
    CALL(player->caller, trade_accept, {number_at(offer, "id")});
    note_trade(storm, offer);
}

void world_storm_freeze_in_mid_trade(WorldStorm *storm) {
    enum { WAKING_MS = 10000 };
    Cores *cores = storm->world->cores;
    StormPlayer *first = &storm->players[0];
    StormPlayer *second = &storm->players[STORM_CORES];
    int creature = any_creature_of(storm, first);
    json_t *offer = offer_trade(storm, first, creature, second);
    Core *core = second->caller->pipe->core;
    core->frozen_until_ms = INT64_MAX;
    accept_trade(storm, second, offer);
    accept_trade(storm, &storm->players[1], offer_trade(storm, second, creature, &storm->players[1]));
    core->frozen_until_ms = 0;
    for (int64_t until_ms = cores->now_ms + WAKING_MS; core->is_up && cores->now_ms < until_ms;) {
        sim_world_run(storm->world, 1);
    }
    if (!core->is_up) {
        cores_start(cores, core);
    }
}

static bool is_calm(WorldStorm *storm) {
    Cores *cores = storm->world->cores;
    bool is_calm = !is_racing_for_name(storm);
    for (const StormPlayer *player = storm->players; player < storm->players + STORM_PLAYERS; player++) {
        is_calm &= player->asked == METHOD_COUNT && player->caller->is_ready;
    }
    for (const Core *core = cores->all; core < cores->all + cores->count; core++) {
        is_calm &= core->is_up && core->frozen_until_ms <= cores->now_ms && core->cut_off_until_ms <= cores->now_ms;
    }
    return is_calm && cores_ask(cores, "SELECT count(*) FROM servers") == cores->count &&
           cores_ask(cores, "SELECT (SELECT count(*) FROM timed_fights) + (SELECT count(*) FROM letters) +"
                            " (SELECT count(*) FROM tournaments WHERE state = 'running')") == 0;
}

void world_storm_calm(WorldStorm *storm) {
    enum { LOOK_GAP_MS = 1000, CALM_LOOKS = 2 }; // since the ladder may yet pair those who are waiting
    Cores *cores = storm->world->cores;
    storm->is_calming = true;
    for (int waited_ms = 0, calm_looks = 0; calm_looks < CALM_LOOKS; waited_ms += LOOK_GAP_MS) {
        if (waited_ms > CALM_MS_MAX) {
            fail_msg("SIM_SEED=%" PRIu64 ": the world never grew calm.", cores->seed);
        }
        world_storm_play(storm, LOOK_GAP_MS);
        calm_looks = is_calm(storm) ? calm_looks + 1 : 0;
    }
}

__attribute__((format(printf, 4, 5))) static bool expect(WorldStorm *storm, Problem *problem, int64_t expected,
                                                         const char *format, ...) {
    char sql[1024];
    va_list values;
    va_start(values, format);
    text_format_list(sql, sizeof sql, format, values);
    va_end(values);
    int64_t found = cores_ask(storm->world->cores, sql);
    return found == expected || FAIL(problem, "%" PRId64 " and not %" PRId64 ": %s", found, expected, sql);
}

bool world_storm_check_creatures(WorldStorm *storm, Problem *problem) {
    bool is_right = expect(storm, problem, STORM_CREATURES, "SELECT count(*) FROM creatures");
    for (const StormPlayer *player = storm->players; player < storm->players + STORM_PLAYERS; player++) {
        for (int i = 0; i < STORM_CREATURES && is_right; i++) {
            is_right = player->holds[i] == 0 ||
                       expect(storm, problem, player->holds[i],
                              "SELECT count(*) FROM creatures, accounts WHERE owner = accounts.id AND name = '%s'"
                              " AND creatures.id = %d",
                              player->caller->name, storm->creatures[i]);
        }
    }
    return is_right && expect(storm, problem, 2 * (int64_t)storm->trades, "SELECT sum(times_traded) FROM creatures");
}

static bool check_results(WorldStorm *storm, Problem *problem) {
    bool is_right = true;
    for (const ToldResult *told = storm->results; told < storm->results + storm->result_count && is_right; told++) {
        is_right = expect(storm, problem, 1,
                          "SELECT count(*) FROM replays WHERE id = %d"
                          " AND '%s' = CASE result WHEN 'won' THEN first_name ELSE second_name END",
                          told->fight, told->winner->name);
    }
    static const char RATED[] = "(SELECT count(*) FROM replays WHERE is_rated = 1 AND result IN ('won', 'lost'))";
    return is_right && expect(storm, problem, 0, "SELECT sum(duel_won) - %s FROM standings", RATED) &&
           expect(storm, problem, 0, "SELECT sum(duel_lost) - %s FROM standings", RATED) &&
           expect(storm, problem, 0,
                  "SELECT (SELECT count(*) FROM trophies) - count(*) FROM tournaments WHERE winner != 0");
}

// A name may also have gone to someone whose answer was lost.
static bool check_names(WorldStorm *storm, Problem *problem) {
    return (storm->names_given_twice == 0 || FAIL(problem, "A name was given twice.")) &&
           expect(storm, problem, storm->name_races, "SELECT count(*) FROM accounts WHERE lower(name) LIKE 'new%%'");
}

// Every server's directory has healed.
static bool check_presence(WorldStorm *storm, Problem *problem) {
    for (const StormPlayer *player = storm->players; player < storm->players + STORM_PLAYERS; player++) {
        int online = number_at(CALL(player->caller, player_online, {0}), "total");
        if (online != STORM_PLAYERS) {
            return FAIL(problem, "%s sees %d online.", player->caller->name, online);
        }
    }
    return true;
}

bool world_storm_check(WorldStorm *storm, Problem *problem) {
    Cores *cores = storm->world->cores;
    return world_storm_check_creatures(storm, problem) && check_results(storm, problem) &&
           check_names(storm, problem) &&
           expect(
               storm, problem, 0,
               "SELECT count(*) FROM (SELECT 1 FROM company_members GROUP BY company HAVING count(*) < 2) AS lone") &&
           cores->kind->check_whole(cores, problem) && check_presence(storm, problem);
}

int world_storm_count_moves(const WorldStorm *storm) {
    int moves = 0;
    for (const StormPlayer *player = storm->players; player < storm->players + STORM_PLAYERS; player++) {
        moves += player->caller->moves;
    }
    return moves;
}
