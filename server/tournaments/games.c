#include "server/tournaments/games.h"

#include "common/fight/doubles.h"
#include "common/fight/matchup.h"
#include "server/directory/directory.h"
#include "server/fights/fights.h"
#include "server/ladder/matches.h"
#include "server/runtime/ids.h"
#include "server/runtime/letters.h"
#include "server/runtime/moves.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"
#include "server/tournaments/records.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "server/trainers/trainers.h"

#define ENTRANT_CONTROLLER CONTROLLER_KEEN

enum { FETCH_GAP_MS = 300 };

// The host may have changed the content since the team was entered.
static SpeciesList team_of(Runtime *runtime, const Entry *entry, const Format *format) {
    bool is_fit =
        entry->team.count > 0 && entries_check_team(runtime->content, NULL, format, &entry->team, &(Problem){""});
    return is_fit ? entry->team : matches_ready_made_team(runtime, format);
}

// Each side of the match is the team with its number.
static Fight set_up(Runtime *runtime, const Tournament *tournament, const Fixture *fixture) {
    const Format *format = content_format(runtime->content, tournament->terms.format);
    Fight fight = fight_create(format ? FIGHT_BATTLE : FIGHT_DUEL, &runtime->rng);
    SpeciesList dealt[TEAM_COUNT] = {0};
    if (tournament->terms.is_double) {
        fight_make_double(&fight);
    }
    if (format && format->is_dealt) {
        deal_teams(runtime->content, format, &runtime->rng, dealt);
    }
    fight.origin = (FightOrigin){.kind = ORIGIN_TOURNAMENT, .id = tournament->id, .serial = fixture->number};
    fight.match.terms = terms_in_format(format);
    fight.match.is_between_players = true;
    for (TeamId team = 0; team < TEAM_COUNT; team++) {
        const Entry *entry = fixture_entry(tournament, fixture, (int)team);
        SeatId seat = entry->is_computer ? fight_seat_computer(&fight, team, ENTRANT_CONTROLLER, entry->name)
                                         : fight_seat_player(&fight, team, entry->player, entry->name);
        fight.match.seats[seat].rating = entry->rating;
        fight.match.is_stand_in |= entry->is_computer;
        if (format) {
            SpeciesList brought = format->is_dealt ? dealt[team] : team_of(runtime, entry, format);
            fight_show_team(&fight, seat, &brought, format, runtime->content);
        } else {
            fight_add_fighter(&fight, seat,
                              fighter_of_average_rolls(entry->race, entry->archetype, LEVELLED_FIGHTER_LEVEL));
        }
    }
    return fight;
}

static void count_void(Runtime *runtime, Tournament *tournament, const Fixture *fixture) {
    bracket_record_void(&tournament->bracket, fixture->number);
    tournament_advance(runtime, tournament);
}

// A game can end away from the steward, after a server has gone.
typedef struct GameResult {
    int64_t tournament;
    int64_t fixture; // its number
    FightId fight;
    bool is_void;
    int winning_side;
} GameResult;

STORED(GameResult)
    KEPT(tournament, tournament, HOLDS_LONG)
    KEPT(fixture, fixture, HOLDS_LONG)
    KEPT(fight, fight, HOLDS_LONG)
    KEPT(void, is_void, HOLDS_BOOL)
    KEPT(winning_side, winning_side, HOLDS_INT(0, PAIRED - 1))
END_STORED

static GameResult result_of(const Fight *fight) {
    return (GameResult){fight->origin.id, fight->origin.serial, fight->id, fight->match.ending == ENDING_VOID,
                        fight_verdict(fight) == VERDICT_FIRST_WON ? 0 : 1};
}

static void count_game(Runtime *runtime, Tournament *tournament, Fixture *fixture, GameResult result) {
    if (result.is_void) {
        count_void(runtime, tournament, fixture);
        return;
    }
    fixture->games[fixture->game_count++] = result.fight;
    bracket_record_game(&tournament->bracket, fixture->number, result.winning_side);
    tournament_advance(runtime, tournament);
}

static void receive_result(Runtime *runtime, const void *value, ServerId from) {
    const GameResult *result = value;
    Tournament *tournament = roster_find(runtime, result->tournament);
    if (tournament && result->fixture < tournament->fixture_count &&
        tournament->fixtures[result->fixture].live == result->fight) {
        count_game(runtime, tournament, &tournament->fixtures[result->fixture], *result);
    }
}

const Topic GameResult_topic = {"game", GameResult_type, receive_result};

void games_conclude(Runtime *runtime, Fight *fight) {
    GameResult result = result_of(fight);
    if (!fight->match.is_stand_in) {
        matches_conclude(runtime, fight);
    }
    letters_post_to_steward(runtime, NOTE_OF(GameResult, &result));
}

static void play_unattended(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    Tournaments *tournaments = tournaments_of(runtime);
    if (tournaments->next_unattended_ms > runtime->now.monotonic_ms) {
        tournaments_wake_at(runtime, tournaments->next_unattended_ms);
        return;
    }
    tournaments->next_unattended_ms = runtime->now.monotonic_ms + UNATTENDED_GAP_MS;
    Fight fight = set_up(runtime, tournament, fixture);
    fights_play_unattended(runtime, &fight);
    count_game(runtime, tournament, fixture, result_of(&fight));
}

static void start_game(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    Fight fight = set_up(runtime, tournament, fixture);
    fixture->live = ids_peek(runtime, ID_FIGHT);
    records_save_fixture(runtime, fixture);
    for (int side = 0; side < PAIRED; side++) {
        fixture_entry(tournament, fixture, side)->has_news = true;
    }
    fights_start(runtime, &fight);
}

typedef enum Attendance {
    ATTENDANCE_AWAY, // offline, or in a fight that they could keep up for ever
    ATTENDANCE_HELD, // in a fight that has a clock, or yet to come from another server
    ATTENDANCE_FREE,
} Attendance;

// Nothing says when a player on another server has finished a fight, so that is looked at again and again.
static Attendance attendance_elsewhere(Runtime *runtime, const Sighting *sighting) {
    tournaments_wake_at(runtime, runtime->now.monotonic_ms + FETCH_GAP_MS);
    if (sighting->fight == 0) {
        return ATTENDANCE_FREE;
    }
    return sighting->is_between_players ? ATTENDANCE_HELD : ATTENDANCE_AWAY;
}

static bool is_not_here(const Runtime *runtime, const Entry *entry) {
    return entry->player != 0 && !trainer_is_online(players_find_id(runtime, entry->player));
}

// True if all the match's players are connected here.
static bool fetch_players(Runtime *runtime, const Tournament *tournament, Fixture *fixture) {
    bool is_due = fixture->wait.next_fetch_ms <= runtime->now.monotonic_ms;
    bool are_here = true;
    for (int side = 0; side < PAIRED; side++) {
        const Entry *entry = fixture_entry(tournament, fixture, side);
        bool is_absent = is_not_here(runtime, entry);
        if (is_absent && is_due && servers_share_store(runtime)) {
            fixture->wait.next_fetch_ms = runtime->now.monotonic_ms + FETCH_GAP_MS;
            moves_fetch(runtime, entry->player, true);
        }
        are_here &= !is_absent;
    }
    return are_here;
}

static Attendance attendance_of(Runtime *runtime, const Entry *entry) {
    Player *player = players_find_id(runtime, entry->player);
    if (directory_has_trainer(runtime, entry->player)) {
        return attendance_elsewhere(runtime, directory_find_id(runtime, entry->player));
    }
    if (!trainer_is_online(player)) {
        return entry->is_computer ? ATTENDANCE_FREE : ATTENDANCE_AWAY;
    }
    if (!player_is_fighting(player)) {
        return ATTENDANCE_FREE;
    }
    tournament_part(player)->is_awaited = true;
    return live_fight_of(player)->fight.match.is_between_players ? ATTENDANCE_HELD : ATTENDANCE_AWAY;
}

// Two who have both come, but never at the same moment, get more time. In the end only being free counts.
static void end_wait(Runtime *runtime, Tournament *tournament, Fixture *fixture, const Attendance now[static PAIRED]) {
    GameWait *wait = &fixture->wait;
    bool is_last = wait->extensions == WAIT_EXTENSIONS_MAX && wait->has_come[0] && wait->has_come[1];
    bool is_anyone_out = false;
    for (int side = 0; side < PAIRED; side++) {
        Entry *entry = fixture_entry(tournament, fixture, side);
        entry->has_news = true;
        if (is_last ? now[side] != ATTENDANCE_FREE : !wait->has_come[side]) {
            is_anyone_out = tournament->bracket.has_left[entry->seed] = true;
            entry->status = ENTRY_ABSENT;
            records_save_entry(runtime, entry);
        }
    }
    if (is_anyone_out) {
        tournament_advance(runtime, tournament);
    } else {
        *wait = (GameWait){.since_ms = runtime->now.monotonic_ms, .extensions = wait->extensions + 1};
        tournaments_wake(runtime);
    }
}

static void await_players(Runtime *runtime, Tournament *tournament, Fixture *fixture, int64_t ends_ms) {
    GameWait *wait = &fixture->wait;
    Attendance now[PAIRED];
    for (int side = 0; side < PAIRED; side++) {
        if (wait->rests_until_ms[side] > runtime->now.monotonic_ms) {
            tournaments_wake_at(runtime, wait->rests_until_ms[side]);
            return;
        }
    }
    for (int side = 0; side < PAIRED; side++) {
        now[side] = attendance_of(runtime, fixture_entry(tournament, fixture, side));
        wait->has_come[side] |= now[side] != ATTENDANCE_AWAY;
    }
    bool are_free = now[0] == ATTENDANCE_FREE && now[1] == ATTENDANCE_FREE;
    for (int side = 0; are_free && side < PAIRED; side++) { // or a client could stall for ever, by never coming
        now[side] = is_not_here(runtime, fixture_entry(tournament, fixture, side)) ? ATTENDANCE_HELD : now[side];
    }
    if (are_free && fetch_players(runtime, tournament, fixture)) {
        start_game(runtime, tournament, fixture);
    } else if (ends_ms <= runtime->now.monotonic_ms) {
        end_wait(runtime, tournament, fixture, now);
    } else {
        tournaments_wake_at(runtime, ends_ms);
    }
}

static int64_t wait_ends_ms(const Runtime *runtime, const Fixture *fixture) {
    return fixture->wait.since_ms + runtime->settings.tournament_wait_s * INT64_C(1000);
}

// It may be on another server. Or it may never come back after a restart, as when its content has gone.
static void await_missing_game(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    if (!fixture->wait.is_missing) {
        fixture->wait.is_missing = true;
        fixture->wait.since_ms = runtime->now.monotonic_ms;
    }
    if (wait_ends_ms(runtime, fixture) <= runtime->now.monotonic_ms) {
        count_void(runtime, tournament, fixture);
    } else if (servers_share_store(runtime)) {
        fetch_players(runtime, tournament, fixture);
        tournaments_wake_at(runtime, runtime->now.monotonic_ms + FETCH_GAP_MS);
    } else {
        tournaments_wake_at(runtime, wait_ends_ms(runtime, fixture));
    }
}

static void advance_match(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    if (fixture_entry(tournament, fixture, 0)->is_computer && fixture_entry(tournament, fixture, 1)->is_computer) {
        play_unattended(runtime, tournament, fixture);
    } else if (fixture->live == 0) {
        await_players(runtime, tournament, fixture, wait_ends_ms(runtime, fixture));
    } else if (tournament_live_game(runtime, tournament, fixture)) {
        fixture->wait.is_missing = false; // its own clock will end it
    } else {
        await_missing_game(runtime, tournament, fixture);
    }
}

void games_advance(Runtime *runtime, Tournament *tournament) {
    for (int i = 0; i < tournament->fixture_count && tournament->state == TOURNAMENT_RUNNING; i++) {
        if (tournament->fixtures[i].pairing.outcome == PAIRING_OPEN) {
            advance_match(runtime, tournament, &tournament->fixtures[i]);
        }
    }
}

void games_call_again(Runtime *runtime) {
    for (Tournament *tournament = tournaments_of(runtime)->all; tournament; tournament = tournament->next) {
        for (int i = 0; i < tournament->fixture_count && tournament->state == TOURNAMENT_RUNNING; i++) {
            if (tournament->fixtures[i].pairing.outcome == PAIRING_OPEN) {
                tournament_call_game(runtime, tournament, &tournament->fixtures[i]);
            }
        }
    }
}
