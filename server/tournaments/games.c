#include "server/tournaments/games.h"

#include "common/fight/doubles.h"
#include "common/fight/matchup.h"
#include "server/fights/fights.h"
#include "server/ladder/matches.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/tournaments/records.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "server/trainers/trainers.h"

#define ENTRANT_CONTROLLER CONTROLLER_KEEN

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

static void count_game(Runtime *runtime, Tournament *tournament, Fixture *fixture, const Fight *fight) {
    if (fight->match.ending == ENDING_VOID) {
        count_void(runtime, tournament, fixture);
        return;
    }
    fixture->games[fixture->game_count++] = fight->id;
    bracket_record_game(&tournament->bracket, fixture->number, fight_verdict(fight) == VERDICT_FIRST_WON ? 0 : 1);
    tournament_advance(runtime, tournament);
}

void games_conclude(Runtime *runtime, Fight *fight) {
    Tournament *tournament = roster_find(runtime, fight->origin.id);
    if (!fight->match.is_stand_in) {
        matches_conclude(runtime, fight);
    }
    if (tournament && fight->origin.serial < tournament->fixture_count &&
        tournament->fixtures[fight->origin.serial].live == fight->id) {
        count_game(runtime, tournament, &tournament->fixtures[fight->origin.serial], fight);
    }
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
    count_game(runtime, tournament, fixture, &fight);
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
    ATTENDANCE_HELD, // in a fight that has a clock
    ATTENDANCE_FREE,
} Attendance;

static Attendance attendance_of(const Runtime *runtime, const Entry *entry) {
    Player *player = players_find_id(runtime, entry->player);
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
    if (now[0] == ATTENDANCE_FREE && now[1] == ATTENDANCE_FREE) {
        start_game(runtime, tournament, fixture);
    } else if (ends_ms <= runtime->now.monotonic_ms) {
        end_wait(runtime, tournament, fixture, now);
    } else {
        tournaments_wake_at(runtime, ends_ms);
    }
}

static void advance_match(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    int64_t ends_ms = fixture->wait.since_ms + runtime->settings.tournament_wait_s * INT64_C(1000);
    if (fixture_entry(tournament, fixture, 0)->is_computer && fixture_entry(tournament, fixture, 1)->is_computer) {
        play_unattended(runtime, tournament, fixture);
    } else if (fixture->live == 0) {
        await_players(runtime, tournament, fixture, ends_ms);
    } else if (tournament_live_game(runtime, tournament, fixture)) {
        return; // its own clock will end it
    } else if (ends_ms <= runtime->now.monotonic_ms) {
        count_void(runtime, tournament, fixture); // it never came back after a restart, as when its content has gone
    } else {
        tournaments_wake_at(runtime, ends_ms);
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
