// Whole tournaments of every system and size, through drops, withdrawals and crashes. Each table is then held against a
// count that is made here from the replays, which no code of the tournaments writes.
#include "proto/rpc.h"
#include "server/fights/live_fight.h"
#include "server/runtime/connections.h"
#include "server/tournaments/roster.h"
#include "server/watching/records.h"
#include "tests/sim/rig/club.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PLAYERS_MAX = 33, SEATED_MAX = 64, STEP_MS = 1000, STEPS_MAX = 20000 };

typedef struct Guest {
    char name[NAME_SIZE];
    ConnectionId connection; // 0 while away
    int64_t back_ms;
    bool has_been_away;
    bool has_asked_to_leave;
} Guest;

// What the runs went through, so that the test can tell that it was not idle.
static struct {
    int tournaments, games, computer_games, voids, walkovers, byes, no_shows, withdrawals, drops, lost_changes,
        unheard_commits;
} seen;

static Bare *bare;
static Rng rng;
static Guest guests[PLAYERS_MAX];
static int guest_count;
static char label[128];

#define EXPECT(condition) ((condition) ? (void)0 : fail_with(#condition))

static void fail_with(const char *condition) {
    fail_msg("%s: %s", label, condition);
}

// It lets no time pass, and nobody reads the reply.
static void send(const Guest *guest, const Request *request) {
    Buffer frame = {0};
    rpc_write_request(&frame, 1, request, NULL);
    bare_send(bare, guest->connection, buffer_bytes(&frame));
    buffer_free(&frame);
}

static void connect_guest(Guest *guest) {
    guest->connection = bare_accept(bare, &(Peer){.kind = PEER_REMOTE, .address = "192.0.2.1"});
    send(guest, REQUEST(hello, {.protocol = PROTOCOL_VERSION}));
}

static void log_in(Guest *guest) {
    connect_guest(guest);
    send(guest, REQUEST(account_login, {.name = guest->name, .password = CLUB_PASSWORD}));
}

static void shorten_waits(void) {
    bare->server->settings.limits_enabled = false;
    bare->server->settings.tournament_wait_s = 12;
    bare->server->settings.return_s = 4;
}

static void go_away(Guest *guest, int percent_for_long) {
    guest->connection = 0;
    guest->has_been_away = true;
    guest->back_ms =
        bare->now_ms + STEP_MS * (int64_t)rng_between(&rng, 0, rng_percent(&rng, percent_for_long) ? 30 : 3);
}

// Half the time, the batch that the server was waiting for has reached the disk.
static void crash(void) {
    StoreJob *job = runtime_take_store_job(bare->server);
    if (job && rng_coin(&rng)) {
        store_run(bare->store, job);
        seen.unheard_commits++;
    } else {
        seen.lost_changes += job != NULL;
    }
    store_job_free(job);
    bare->holds_jobs = false;
    bare_restart(bare, 0);
    shorten_waits();
    bare->last_id = 0;
    int64_t delay_ms = rng_percent(&rng, 30) ? 6 * STEP_MS : 0; // too late for any game that was being played
    for (int i = 0; i < guest_count; i++) {
        go_away(&guests[i], 2);
        guests[i].back_ms += delay_ms;
    }
}

static void fight(const Guest *guest, const Player *player) {
    const Fight *fight = &live_fight_of(player)->fight;
    Choices choices = fight_choices(fight, test_content(), player_seat(player), &(Pack){0});
    if (rng_percent(&rng, 45)) {
        send(guest, REQUEST(battle_forfeit, {fight->id}));
    } else if (choices.count > 0) {
        send(guest, REQUEST(battle_choose, {fight->id, fight->turn, choice_to_view(choices.list[0])}));
    }
}

static void act(Guest *guest, int64_t id, int *crashes_left) {
    if (guest->connection == 0) {
        if (guest->back_ms <= bare->now_ms) {
            log_in(guest);
        }
        return;
    }
    const Player *player = connections_find(bare->server, guest->connection)->player;
    bare->holds_jobs = *crashes_left > 0 && player_is_fighting(player) && rng_between(&rng, 0, guest_count) == 0;
    if (rng_between(&rng, 0, 150) == 0) {
        guest->has_asked_to_leave = true;
        send(guest, REQUEST(tournament_leave, {id}));
    } else if (rng_between(&rng, 0, 40) == 0) {
        bare_leave(bare, guest->connection);
        go_away(guest, 30);
        seen.drops++;
    } else if (player_is_fighting(player)) {
        fight(guest, player);
    }
    if (bare->holds_jobs) {
        --*crashes_left;
        crash();
    }
}

static void forget_all_heard(void) {
    for (ConnectionId id = 0; id < VISITS_MAX; id++) {
        bare->heard[id].length = 0;
    }
}

static void play(int64_t id) {
    int crashes_left = 2;
    for (int step = 0; roster_find(bare->server, id)->state != TOURNAMENT_FINISHED; step++) {
        EXPECT(step < STEPS_MAX);
        bare->now_ms += STEP_MS;
        bare_send(bare, 0, (Bytes){0});
        for (int i = 0; i < guest_count; i++) {
            act(&guests[i], id, &crashes_left);
        }
        forget_all_heard();
    }
}

// The independent count.
typedef struct Count {
    json_t *standings;
    const ReplayHead *replays;
    int replay_count;
    int games_used;
    int wins[SEATED_MAX], losses[SEATED_MAX], byes[SEATED_MAX], last_round[SEATED_MAX];
    int meetings[SEATED_MAX][SEATED_MAX];
} Count;

static int place_of(const Count *count, const char *name) {
    int place = 0;
    while (!text_equal(text_at(json_array_get(count->standings, (size_t)place), "name"), name)) {
        place++;
    }
    return place;
}

static bool has_gone(const Count *count, int place) {
    json_t *placing = json_array_get(count->standings, (size_t)place);
    return json_fits(placing, json_of("{'status':'withdrawn'}")) || json_fits(placing, json_of("{'status':'absent'}"));
}

static int optional_number(json_t *value, const char *key) {
    return (int)json_integer_value(json_object_get(value, key));
}

static void count_games(Count *count, json_t *match, int games[static PAIRED]) {
    for (size_t i = 0; i < json_array_size(json_object_get(match, "games")); i++) {
        const ReplayHead *replay = count->replays;
        while (replay->id != json_integer_value(json_array_get(json_object_get(match, "games"), i))) {
            EXPECT(++replay < count->replays + count->replay_count);
        }
        EXPECT(text_equal(replay->first.name, text_at(match, "first")));
        EXPECT(text_equal(replay->second.name, text_at(match, "second")));
        EXPECT(replay->result == RESULT_WON || replay->result == RESULT_LOST);
        games[replay->result == RESULT_LOST]++;
        count->games_used++;
        seen.computer_games += replay->first.player == 0 && replay->second.player == 0;
    }
}

static int count_voids(const Count *count, json_t *match) {
    int voids = 0;
    for (const ReplayHead *replay = count->replays; replay < count->replays + count->replay_count; replay++) {
        voids += replay->result == RESULT_FLED && text_equal(replay->first.name, text_at(match, "first"));
    }
    return voids;
}

static void count_match(Count *count, const TournamentDraft *draft, json_t *match) {
    int places[PAIRED];
    int seated = 0;
    for (int side = 0; side < PAIRED; side++) {
        const char *name = json_string_value(json_object_get(match, side == 0 ? "first" : "second"));
        if (name) {
            int place = places[seated++] = place_of(count, name);
            EXPECT(count->last_round[place] == number_at(match, "round") - 1);
            EXPECT(draft->system != SYSTEM_ELIMINATION || count->losses[place] == 0);
            count->last_round[place]++;
        }
    }
    int won_by = optional_number(match, "won_by");
    if (seated < PAIRED) {
        EXPECT(seated == 0 || won_by != 0 || has_gone(count, places[0]));
        count->byes[seated > 0 ? places[0] : 0] += won_by != 0;
        seen.byes++;
        return;
    }
    int games[PAIRED] = {0};
    count_games(count, match, games);
    count->meetings[places[0]][places[1]]++;
    count->meetings[places[1]][places[0]]++;
    bool is_played_out = games[0] > draft->best_of / 2 || games[1] > draft->best_of / 2;
    seen.walkovers += !is_played_out;
    for (int side = 0; side < PAIRED; side++) {
        bool has_won = is_played_out ? games[side] > games[1 - side] : won_by == side + 1;
        EXPECT(games[side] <= draft->best_of / 2 + 1 && has_won == (won_by == side + 1));
        EXPECT(has_won || is_played_out || has_gone(count, places[side]) || count_voids(count, match) >= VOIDS_MAX);
        (has_won ? count->wins : count->losses)[places[side]]++;
    }
}

static void check_departures(json_t *standings) {
    for (int i = 0; i < guest_count; i++) {
        const char *status = text_at(json_find(standings, json_of("{'name':'%s'}", guests[i].name)), "status");
        EXPECT(!text_equal(status, "withdrawn") || guests[i].has_asked_to_leave);
        EXPECT(!text_equal(status, "absent") || guests[i].has_been_away);
        seen.withdrawals += text_equal(status, "withdrawn");
        seen.no_shows += text_equal(status, "absent");
    }
}

static void check_table(const Count *count, const TournamentDraft *draft, json_t *view) {
    int size = (int)json_array_size(count->standings);
    int gone = 0;
    for (int place = 0; place < size; place++) {
        gone += has_gone(count, place);
    }
    for (int place = 0, above = INT32_MAX; place < size; place++) {
        json_t *placing = json_array_get(count->standings, (size_t)place);
        int points = count->wins[place] + (draft->system == SYSTEM_ROUND_ROBIN ? 0 : count->byes[place]);
        EXPECT(number_at(placing, "wins") == count->wins[place] &&
               number_at(placing, "losses") == count->losses[place]);
        EXPECT(optional_number(placing, "byes") == count->byes[place] && optional_number(placing, "points") == points);
        int merit = points + (draft->system == SYSTEM_ELIMINATION || has_gone(count, place) ? 0 : ENTRANTS_MAX);
        EXPECT(merit <= above);
        above = merit;
        for (int other = 0; other < place; other++) {
            EXPECT(draft->system != SYSTEM_ROUND_ROBIN || count->meetings[place][other] == 1);
            EXPECT(count->meetings[place][other] <= 1 || (draft->system == SYSTEM_SWISS && gone > 0));
        }
    }
    bool has_winner = !has_gone(count, 0) && (draft->system != SYSTEM_ELIMINATION || count->losses[0] == 0);
    EXPECT(has_winner ? text_equal(text_at(view, "winner"), text_at(count->standings, "0.name"))
                      : !json_at(view, "winner"));
}

static void check(int64_t id, const TournamentDraft *draft) {
    static const RecordQuery all_replays = {&ReplayHead_record, "true", "id"};
    bare->now_ms += STEP_MS; // a crowd's last commit waits for its turn
    bare_send(bare, 0, (Bytes){0});
    bare_restart(bare, 0);
    shorten_waits();
    log_in(guests);
    json_t *view = club_call(bare, guests->connection, REQUEST(tournament_get, {.id = id}));
    check_departures(json_at(view, "standings"));
    if (json_at(view, "called_off")) {
        EXPECT(draft->fill && !json_find(json_at(view, "standings"), json_of("{'status':'entered','computer':null}")));
        return;
    }
    StoreJob *job = store_job_create(JOB_INQUIRE);
    Rows replays = reader_all(&(StoreReader){bare->store, job}, &all_replays, (Bindings){0});
    Count count = {.standings = json_at(view, "standings"), .replays = replays.items, .replay_count = replays.count};
    for (int round = 1; round <= number_at(view, "round"); round++) {
        json_t *matches = json_at(club_call(bare, guests->connection, REQUEST(tournament_get, {id, round})), "matches");
        for (size_t i = 0; i < json_array_size(matches); i++) {
            count_match(&count, draft, json_array_get(matches, i));
        }
    }
    int voids = 0;
    for (int i = 0; i < count.replay_count; i++) {
        voids += count.replays[i].result == RESULT_FLED;
    }
    EXPECT(count.games_used == count.replay_count - voids);
    check_table(&count, draft, view);
    seen.games += count.games_used;
    seen.voids += voids;
    store_job_free(job);
}

static void run(uint64_t seed, TournamentSystem system, int count) {
    text_format(label, sizeof label, "SIM_SEED=%" PRIu64 ", %s of %d", seed,
                words_at(&tournament_system_words, (int)system), count);
    rng = rng_from_seed(seed * 1000 + (uint64_t)system * 100 + (uint64_t)count);
    bare = bare_create(REGISTRATION_OPEN);
    shorten_waits();
    guest_count = count;
    bool is_duel = rng_percent(&rng, 40);
    TournamentDraft draft = {
        .name = "Cup", .system = system, .has_best_of = true, .kind = is_duel ? MATCH_DUEL : MATCH_BATTLE};
    draft.best_of = count < 12 && rng_coin(&rng) ? GAMES_MAX : 1;
    draft.format = !is_duel && rng_coin(&rng) ? "quick" : NULL;
    draft.is_double = !is_duel && rng_percent(&rng, 30);
    draft.fill = count < 8 && rng_coin(&rng);
    int64_t id = 0;
    for (Guest *guest = guests; guest < guests + count; guest++) {
        *guest = (Guest){0};
        text_format(guest->name, sizeof guest->name, "Guest %c%c", 'a' + (int)(guest - guests) / 6,
                    'a' + (int)(guest - guests) % 6);
        connect_guest(guest);
        send(guest, REQUEST(account_register, {.name = guest->name, .password = CLUB_PASSWORD}));
        send(guest, REQUEST(trainer_create, {.rival = "Rook"}));
        id = id != 0 ? id : number_at(club_call(bare, guest->connection, REQUEST(tournament_create, draft)), "id");
        send(guest, REQUEST(tournament_join, {.id = id, .rest_s = rng_percent(&rng, 10)}));
    }
    club_call(bare, guests->connection, REQUEST(tournament_start, {id}));
    play(id);
    check(id, &draft);
    seen.tournaments++;
    bare_free(bare);
}

// The round robins between 10 and 32 have most of the games, so they are played only if a seed or a count is given.
TEST(every_table_agrees_with_the_replays) {
    uint64_t first = (uint64_t)test_setting("SIM_SEED", 0);
    uint64_t runs = (uint64_t)test_setting("SIM_RUNS", 0);
    for (uint64_t seed = first; seed == first || seed < first + runs; seed++) {
        for (int count = 2; count <= PLAYERS_MAX; count++) {
            run(seed, SYSTEM_ELIMINATION, count);
            run(seed, SYSTEM_SWISS, count);
            if (count < 10 || count == PLAYERS_MAX || first + runs > 0) {
                run(seed, SYSTEM_ROUND_ROBIN, count);
            }
        }
    }
    print_message("%d tournaments, %d games (%d between computers), %d void, %d walkovers, %d byes, %d no-shows, "
                  "%d withdrawals, %d drops, %d crashes before the disk and %d after\n",
                  seen.tournaments, seen.games, seen.computer_games, seen.voids, seen.walkovers, seen.byes,
                  seen.no_shows, seen.withdrawals, seen.drops, seen.lost_changes, seen.unheard_commits);
    assert_true(seen.computer_games && seen.voids && seen.walkovers && seen.byes && seen.no_shows && seen.withdrawals &&
                seen.drops && seen.lost_changes && seen.unheard_commits);
}

RUN_TESTS(cmocka_unit_test(every_table_agrees_with_the_replays))
