#include "server/tournaments/tournaments.h"

#include "common/base/memory.h"
#include "common/tournament/pairing.h"
#include "common/tournament/table.h"
#include "server/fights/fights.h"
#include "server/ladder/matches.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/tournaments/records.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/trophies.h"
#include "server/tournaments/views.h"
#include "server/trainers/trainers.h"

#include <string.h>
#include <utlist.h>

enum { FILLED_PLACES_MIN = 4, DOUBTFUL_TIME_RETRY_S = 60 };

Tournament *tournament_hold(Runtime *runtime, const TournamentTerms *terms, const Player *holder) {
    Tournament *tournament = NEW(Tournament);
    tournament->id = ids_next(runtime, ID_OTHER);
    tournament->terms = *terms;
    tournament->is_weekly = holder == NULL;
    tournament->holder = holder ? holder->account.id : 0;
    tournament->created_s = runtime->now.wall_s;
    text_copy(tournament->holder_name, sizeof tournament->holder_name, holder ? holder->account.name : "");
    DL_PREPEND(tournaments_of(runtime)->all, tournament);
    records_save_tournament(runtime, tournament);
    tournaments_wake(runtime);
    return tournament;
}

static Entry *add_entry(Runtime *runtime, Tournament *tournament) {
    tournament->entries =
        memory_grow(tournament->entries, tournament->entry_count, &tournament->entry_capacity, sizeof(Entry));
    Entry *entry = &tournament->entries[tournament->entry_count++];
    *entry = (Entry){.id = ids_next(runtime, ID_OTHER), .tournament = tournament->id};
    return entry;
}

static void delete_entry(Runtime *runtime, Tournament *tournament, Entry *entry) {
    PlayerId player = entry->player;
    records_remove_entry(runtime, entry);
    tournament->entry_count--;
    memmove(entry, entry + 1, (size_t)(tournament->entries + tournament->entry_count - entry) * sizeof *entry);
    tournament_tell(runtime, tournament, player);
}

static void set_status(Runtime *runtime, Entry *entry, EntryStatus status) {
    entry->status = status;
    entry->has_news = true;
    records_save_entry(runtime, entry);
    tournaments_wake(runtime);
}

static Entry *entry_for(Runtime *runtime, Tournament *tournament, const Player *player) {
    Entry *entry = roster_entry(tournament, player->account.id);
    entry = entry ? entry : add_entry(runtime, tournament);
    entry->player = player->account.id;
    text_copy(entry->name, sizeof entry->name, player->account.name);
    return entry;
}

void tournament_enter(Runtime *runtime, Tournament *tournament, const Player *player, SpeciesList team, int rest_s) {
    Entry *entry = entry_for(runtime, tournament, player);
    entry->rating = standing_rating(&standings_of(player)->ladders[tournament->terms.kind]);
    entry->rest_s = rest_s;
    entry->team = team;
    entry->race = trainer_of(player)->fighter.race;
    entry->archetype = trainer_of(player)->fighter.archetype;
    set_status(runtime, entry, ENTRY_ENTERED);
}

void tournament_invite(Runtime *runtime, Tournament *tournament, const Player *player) {
    set_status(runtime, entry_for(runtime, tournament, player), ENTRY_INVITED);
}

LiveFight *tournament_live_game(const Runtime *runtime, const Tournament *tournament, const Fixture *fixture) {
    for (int side = 0; side < PAIRED && fixture->live != 0; side++) {
        const Player *player = players_find_id(runtime, fixture_entry(tournament, fixture, side)->player);
        if (player && player_is_fighting(player) && live_fight_of(player)->fight.id == fixture->live) {
            return live_fight_of(player);
        }
    }
    return NULL;
}

void tournament_remove(Runtime *runtime, Tournament *tournament, Entry *entry, EntryStatus why) {
    if (tournament->state == TOURNAMENT_OPEN && why != ENTRY_DROPPED) {
        delete_entry(runtime, tournament, entry);
        return;
    }
    set_status(runtime, entry, why);
    if (tournament->state == TOURNAMENT_RUNNING) {
        int side = 0;
        const Fixture *fixture = roster_fixture(tournament, entry, &side);
        LiveFight *live = fixture ? tournament_live_game(runtime, tournament, fixture) : NULL;
        tournament->bracket.has_left[entry->seed] = true;
        if (live) {
            fights_force_forfeit(runtime, live, fight_leader(&live->fight, (TeamId)side), ENDING_PLAYED);
        } else {
            tournament_advance(runtime, tournament);
        }
    }
}

int tournament_count_starters(const Tournament *tournament) {
    int count = roster_count_entrants(tournament);
    if (!tournament->terms.fills || count == 0 || count > FILLED_PLACES_MAX) {
        return count;
    }
    int places = FILLED_PLACES_MIN;
    while (places < count) {
        places *= 2;
    }
    return tournament->terms.places > 0 ? tournament->terms.places : places;
}

static void add_computer(Runtime *runtime, Tournament *tournament, int number) {
    const Format *format = content_format(runtime->content, tournament->terms.format);
    Entry *entry = add_entry(runtime, tournament);
    entry->is_computer = true;
    text_format(entry->name, sizeof entry->name, COMPUTER_PLAYER " %d", number);
    entry->race = (Race)rng_between(&runtime->rng, 0, RACE_COUNT - 1);
    entry->archetype = (Archetype)rng_between(&runtime->rng, 0, ARCHETYPE_COUNT - 1);
    if (format && !format->is_dealt) {
        entry->team = matches_ready_made_team(runtime, format);
    }
}

static int compare_for_seeding(const void *one, const void *other) {
    const Entry *a = one;
    const Entry *b = other;
    return a->rating != b->rating ? b->rating - a->rating : a->seed - b->seed;
}

// Until they are sorted, each one's seed is its lot.
static void sort_by_rating_and_lot(Runtime *runtime, Tournament *tournament) {
    Entry *entries = tournament->entries;
    for (int i = 0; i < tournament->entry_count; i++) {
        Entry *other = &entries[rng_between(&runtime->rng, 0, i)];
        entries[i].seed = other->seed;
        other->seed = i;
    }
    qsort(entries, (size_t)tournament->entry_count, sizeof *entries, compare_for_seeding);
}

void tournament_start(Runtime *runtime, Tournament *tournament) {
    int starters = tournament_count_starters(tournament);
    tournament->state = TOURNAMENT_RUNNING;
    for (int i = tournament->entry_count - 1; i >= 0; i--) {
        if (tournament->entries[i].status != ENTRY_ENTERED) {
            delete_entry(runtime, tournament, &tournament->entries[i]);
        }
    }
    sort_by_rating_and_lot(runtime, tournament);
    for (int number = 1; tournament->entry_count < starters; number++) {
        add_computer(runtime, tournament, number);
    }
    for (int i = 0; i < starters; i++) {
        tournament->entries[i].seed = i + 1;
        set_status(runtime, &tournament->entries[i], ENTRY_ENTERED);
    }
    tournament->bracket =
        (Bracket){.system = tournament->terms.system, .best_of = tournament->terms.best_of, .entrant_count = starters};
    records_save_tournament(runtime, tournament);
    tournament_advance(runtime, tournament);
}

static void note_news(Tournament *tournament, const Fixture *fixture) {
    for (int side = 0; side < PAIRED; side++) {
        if (fixture->pairing.seeds[side] != NO_SEED) {
            fixture_entry(tournament, fixture, side)->has_news = true;
        }
    }
}

void tournament_call_game(Runtime *runtime, Tournament *tournament, Fixture *fixture) {
    fixture->wait = (GameWait){.since_ms = runtime->now.monotonic_ms};
    for (int side = 0; side < PAIRED; side++) {
        int64_t rest_s = earlier(fixture_entry(tournament, fixture, side)->rest_s, runtime->settings.tournament_wait_s);
        fixture->wait.rests_until_ms[side] = runtime->now.monotonic_ms + rest_s * 1000;
    }
    note_news(tournament, fixture);
    tournaments_wake(runtime);
}

// Brings the fixtures into line with the bracket.
static void follow_bracket(Runtime *runtime, Tournament *tournament) {
    for (int i = 0; i < tournament->bracket.count; i++) {
        if (i == tournament->fixture_count) {
            tournament->fixtures = memory_grow(tournament->fixtures, i, &tournament->fixture_capacity, sizeof(Fixture));
            tournament->fixtures[tournament->fixture_count++] =
                (Fixture){.id = ids_next(runtime, ID_OTHER), .tournament = tournament->id, .number = i};
        }
        Fixture *fixture = &tournament->fixtures[i];
        if (memcmp(&fixture->pairing, &tournament->bracket.pairings[i], sizeof(Pairing)) != 0) {
            fixture->pairing = tournament->bracket.pairings[i];
            fixture->live = 0;
            records_save_fixture(runtime, fixture);
            note_news(tournament, fixture);
            if (fixture->pairing.outcome == PAIRING_OPEN) {
                tournament_call_game(runtime, tournament, fixture);
            }
        }
    }
    tournaments_wake(runtime);
}

static void finish(Runtime *runtime, Tournament *tournament, int winner) {
    tournament->state = TOURNAMENT_FINISHED;
    tournament->winner = winner;
    tournament->ended_s = runtime->now.wall_s;
    records_save_tournament(runtime, tournament);
    for (int i = 0; i < tournament->entry_count; i++) {
        tournament->entries[i].has_news = true;
    }
    tournaments_wake(runtime);
}

static bool has_any_player_stayed(const Tournament *tournament) {
    bool has_stayed = false;
    for (int i = 0; i < tournament->entry_count; i++) {
        has_stayed |= !tournament->entries[i].is_computer && tournament->entries[i].status == ENTRY_ENTERED;
    }
    return has_stayed;
}

void tournament_advance(Runtime *runtime, Tournament *tournament) {
    pairing_advance(&tournament->bracket);
    follow_bracket(runtime, tournament);
    if (!bracket_has_open_match(&tournament->bracket)) {
        finish(runtime, tournament, table_winner(&tournament->bracket));
        trophies_award(runtime, tournament);
    } else if (!has_any_player_stayed(tournament)) {
        tournament_call_off(runtime, tournament);
    }
}

void tournament_call_off(Runtime *runtime, Tournament *tournament) {
    tournament->is_called_off = true;
    finish(runtime, tournament, NO_SEED);
    for (int i = 0; i < tournament->fixture_count; i++) {
        Fixture *fixture = &tournament->fixtures[i];
        LiveFight *live = tournament_live_game(runtime, tournament, fixture);
        if (fixture->live != 0) {
            fixture->live = 0;
            records_save_fixture(runtime, fixture);
        }
        if (live) {
            fights_call_off(runtime, live);
        }
    }
}

void tournament_annul(Runtime *runtime, Tournament *tournament) {
    text_copy(tournament->terms.name, sizeof tournament->terms.name, UNNAMED_TOURNAMENT);
    trophies_revoke(runtime, tournament);
    tournament_call_off(runtime, tournament);
}

// Calling off cannot be undone, so that waits until a leap of the clock is believed (see trusted_time.h).
int64_t tournament_keep_time(Runtime *runtime, Tournament *tournament) {
    int64_t starts_s = tournament->terms.starts_s;
    int64_t lapses_s = starts_s != 0 ? starts_s + LATE_START_S : tournament->created_s + DAY_S;
    int64_t now_s = runtime->now.wall_s;
    bool is_due = starts_s != 0 && starts_s <= now_s && now_s < lapses_s;
    if (is_due && tournament_count_starters(tournament) >= PAIRED) {
        tournament_start(runtime, tournament);
    } else if (is_due || lapses_s <= runtime->trusted_s) {
        tournament_call_off(runtime, tournament);
    } else if (lapses_s <= now_s) {
        return now_s + DOUBTFUL_TIME_RETRY_S;
    } else {
        return starts_s != 0 ? starts_s : lapses_s;
    }
    return NEVER;
}
