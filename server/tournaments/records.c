#include "server/tournaments/records.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/log.h"
#include "server/store/fields.h"

#include <inttypes.h>
#include <utlist.h>

#define SEED HOLDS_INT(NO_SEED, ENTRANTS_MAX)

STORED(TournamentTerms)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(system, system, HOLDS_WORD(tournament_system_words))
    KEPT(best_of, best_of, HOLDS_INT(1, GAMES_MAX))
    KEPT(kind, kind, HOLDS_WORD(match_kind_words))
    SPARSE(format, format, HOLDS_CHARS)
    SPARSE(is_double, is_double, HOLDS_BOOL)
    SPARSE(by_invitation, is_by_invitation, HOLDS_BOOL)
    SPARSE(fills, fills, HOLDS_BOOL)
    SPARSE(places, places, HOLDS_INT(0, ENTRANTS_MAX))
    SPARSE(starts_s, starts_s, HOLDS_LONG)
END_STORED

STORED(Tournament)
    KEPT(id, id, HOLDS_LONG)
    KEPT(terms, terms, HOLDS_MESSAGE(TournamentTerms))
    KEPT(weekly, is_weekly, HOLDS_BOOL)
    KEPT(holder, holder, HOLDS_LONG)
    KEPT(holder_name, holder_name, HOLDS_CHARS)
    KEPT(state, state, HOLDS_WORD(tournament_state_words))
    KEPT(called_off, is_called_off, HOLDS_BOOL)
    KEPT(seeds, bracket.entrant_count, SEED)
    KEPT(winner, winner, SEED)
    KEPT(created_s, created_s, HOLDS_LONG)
    KEPT(ended_s, ended_s, HOLDS_LONG)
END_STORED

STORED(Entry)
    KEPT(id, id, HOLDS_LONG)
    KEPT(tournament, tournament, HOLDS_LONG)
    KEPT(player, player, HOLDS_LONG)
    KEPT(name, name, HOLDS_CHARS)
    KEPT(computer, is_computer, HOLDS_BOOL)
    KEPT(status, status, HOLDS_WORD(entry_status_words))
    KEPT(rating, rating, AMOUNT)
    KEPT(seed, seed, SEED)
    KEPT(rest_s, rest_s, HOLDS_INT(0, REST_S_MAX))
    ARRAY_AS(team, team.species, team.count, HOLDS_INT(1, SPECIES_NUMBER_MAX))
    KEPT(race, race, HOLDS_WORD(race_words))
    KEPT(archetype, archetype, HOLDS_WORD(archetype_words))
END_STORED

STORED(Pairing)
    KEPT(round, round, HOLDS_INT(1, ROUNDS_MAX))
    KEPT(slot, slot, HOLDS_INT(0, ENTRANTS_MAX))
    FIXED(seeds, SEED)
    FIXED(games, HOLDS_INT(0, GAMES_MAX - 1))
    SPARSE(voids, voids, HOLDS_INT(0, VOIDS_MAX))
    KEPT(outcome, outcome, HOLDS_WORD(pairing_outcome_words))
    SPARSE(winner, winner, SEED)
END_STORED

STORED(Fixture)
    KEPT(id, id, HOLDS_LONG)
    KEPT(tournament, tournament, HOLDS_LONG)
    KEPT(number, number, AMOUNT)
    KEPT(pairing, pairing, HOLDS_MESSAGE(Pairing))
    ARRAY(games, game_count, HOLDS_LONG)
    KEPT(live, live, HOLDS_LONG)
END_STORED

static const RecordType Tournament_record = {.table = "tournaments", .fields = Tournament_type};
static const RecordType Entry_record = {.table = "tournament_entries", .fields = Entry_type};
static const RecordType Fixture_record = {.table = "tournament_matches", .fields = Fixture_type};

static const RecordQuery entries_of = {&Entry_record, "tournament = ?1", "seed, id"};
static const RecordQuery fixtures_of = {&Fixture_record, "tournament = ?1", "number"};

void records_save_tournament(Runtime *runtime, const Tournament *tournament) {
    commits_replace(runtime, RECORD_OF(Tournament, tournament));
}

void records_save_entry(Runtime *runtime, const Entry *entry) {
    commits_replace(runtime, RECORD_OF(Entry, entry));
}

void records_save_fixture(Runtime *runtime, const Fixture *fixture) {
    commits_replace(runtime, RECORD_OF(Fixture, fixture));
}

void records_remove_entry(Runtime *runtime, const Entry *entry) {
    commits_remove(runtime, &Entry_record, entry->id);
}

static void free_tournament(Tournament *tournament) {
    bracket_free(&tournament->bracket);
    free(tournament->entries);
    free(tournament->fixtures);
    free(tournament);
}

void records_delete(Runtime *runtime, Tournament *tournament) {
    commits_remove(runtime, &Tournament_record, tournament->id);
    batch_delete(commits_batch(runtime), &entries_of, (Bindings){.number = tournament->id});
    batch_delete(commits_batch(runtime), &fixtures_of, (Bindings){.number = tournament->id});
    DL_DELETE(tournaments_of(runtime)->all, tournament);
    free_tournament(tournament);
}

static bool fixture_fits(const Tournament *tournament, const Fixture *fixture) {
    const Pairing *pairing = &fixture->pairing;
    bool fits = fixture->game_count == pairing->games[0] + pairing->games[1];
    for (int side = 0; side < PAIRED; side++) {
        fits &= pairing->seeds[side] <= tournament->bracket.entrant_count;
        fits &= pairing->outcome != PAIRING_OPEN ||
                (pairing->seeds[side] != NO_SEED && pairing->games[side] <= tournament->terms.best_of / 2);
    }
    return fits && pairing->winner <= tournament->bracket.entrant_count;
}

// False if a row is missing, or refers to one that is.
static bool rebuild_bracket(Tournament *tournament) {
    Bracket *bracket = &tournament->bracket;
    bool has_started = bracket->entrant_count > 0;
    bracket->system = tournament->terms.system;
    bracket->best_of = tournament->terms.best_of;
    bool fits = tournament->entry_count <= ENTRANTS_MAX && tournament->winner <= bracket->entrant_count &&
                bracket->entrant_count <= system_entrants_max(bracket->system) &&
                (has_started ? tournament->entry_count == bracket->entrant_count && tournament->state != TOURNAMENT_OPEN
                             : tournament->state != TOURNAMENT_RUNNING);
    for (int i = 0; fits && has_started && i < tournament->entry_count; i++) {
        fits = tournament->entries[i].seed == i + 1;
        bracket->has_left[i + 1] = tournament->entries[i].status != ENTRY_ENTERED;
    }
    for (int i = 0; fits && i < tournament->fixture_count; i++) {
        fits = tournament->fixtures[i].number == i && fixture_fits(tournament, &tournament->fixtures[i]);
        bracket_add(bracket, tournament->fixtures[i].pairing);
    }
    return fits;
}

// Logs the damage that has been met since `before`, and takes it back, or it would stop the whole server from starting.
static bool pass_over_damage(Runtime *runtime, StoreJob *job, Damage *before) {
    bool has_any = job->damage != before;
    for (; job->damage != before; job->damage = job->damage->next) {
        log_line(runtime, "Passed over what is damaged: %s", job->damage->problem.text);
    }
    return has_any;
}

void records_load(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery all = {&Tournament_record, "true", "created_s, id"};
    Damage *before = reader->job->damage;
    Rows rows = reader_all(reader, &all, (Bindings){0});
    pass_over_damage(runtime, reader->job, before);
    for (int i = 0; i < rows.count; i++) {
        Tournament *tournament = memory_copy((const Tournament *)rows.items + i, 1, sizeof *tournament);
        Rows entries = reader_all(reader, &entries_of, (Bindings){.number = tournament->id});
        Rows fixtures = reader_all(reader, &fixtures_of, (Bindings){.number = tournament->id});
        tournament->entries = memory_copy(entries.items, entries.count, sizeof(Entry));
        tournament->entry_count = tournament->entry_capacity = entries.count;
        tournament->fixtures = memory_copy(fixtures.items, fixtures.count, sizeof(Fixture));
        tournament->fixture_count = tournament->fixture_capacity = fixtures.count;
        if (!pass_over_damage(runtime, reader->job, before) && rebuild_bracket(tournament)) {
            DL_PREPEND(tournaments_of(runtime)->all, tournament);
        } else {
            log_line(runtime, "Passed over tournament %" PRId64 ", whose rows are damaged or do not agree.",
                     tournament->id);
            free_tournament(tournament);
        }
    }
}

void records_free(Runtime *runtime) {
    for (Tournament *tournament = tournaments_of(runtime)->all, *next = NULL; tournament; tournament = next) {
        next = tournament->next;
        free_tournament(tournament);
    }
}
