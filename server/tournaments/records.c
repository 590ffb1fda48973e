#include "server/tournaments/records.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/log.h"
#include "server/runtime/needs.h"
#include "server/runtime/servers.h"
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
static bool rebuild_bracket(Tournament *tournament, Arena *arena) {
    Bracket *bracket = &tournament->bracket;
    bracket->pairings = ARENA_ARRAY(arena, Pairing, tournament->fixture_count);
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
        bracket->pairings[bracket->count++] = tournament->fixtures[i].pairing;
    }
    return fits;
}

// Its parts live in the job's arena.
typedef struct StoredTournaments {
    Tournament *all;
    Damage *damage;
} StoredTournaments;

// Takes the damage that has been met since `before` out of the job, where it would stop the whole server from starting.
static void set_damage_aside(StoredTournaments *stored, StoreJob *job, Damage *before) {
    while (job->damage != before) {
        Damage *damage = job->damage;
        job->damage = damage->next;
        LL_PREPEND(stored->damage, damage);
    }
}

static const void *read_tournaments(StoreReader *reader, const RecordQuery *query) {
    StoreJob *job = reader->job;
    StoredTournaments *stored = ARENA_ARRAY(&job->arena, StoredTournaments, 1);
    Damage *before = job->damage;
    Rows rows = reader_all(reader, query, job->bindings);
    set_damage_aside(stored, job, before);
    for (int i = 0; i < rows.count; i++) {
        Tournament *tournament = (Tournament *)rows.items + i;
        Rows entries = reader_all(reader, &entries_of, (Bindings){.number = tournament->id});
        Rows fixtures = reader_all(reader, &fixtures_of, (Bindings){.number = tournament->id});
        tournament->entries = (Entry *)entries.items;
        tournament->entry_count = entries.count;
        tournament->fixtures = (Fixture *)fixtures.items;
        tournament->fixture_count = fixtures.count;
        if (job->damage == before && rebuild_bracket(tournament, &job->arena)) {
            DL_PREPEND(stored->all, tournament);
        } else {
            Problem problem;
            problem_set(&problem, "tournament %" PRId64 ", whose rows are damaged or do not agree.", tournament->id);
            store_job_note_damage(job, 0, &problem);
            set_damage_aside(stored, job, before);
        }
    }
    return stored;
}

static const void *read_all(StoreReader *reader) {
    static const RecordQuery all = {&Tournament_record, "true", "created_s, id"};
    return read_tournaments(reader, &all);
}

static const void *read_one(StoreReader *reader) {
    static const RecordQuery by_id = {&Tournament_record, "id = ?1", NULL};
    return read_tournaments(reader, &by_id);
}

static void adopt_all(Runtime *runtime, const void *findings) {
    const StoredTournaments *stored = findings;
    records_free(runtime);
    for (const Damage *damage = stored->damage; damage; damage = damage->next) {
        log_line(runtime, "Passed over what is damaged: %s", damage->problem.text);
    }
    for (const Tournament *each = stored->all; each; each = each->next) {
        Tournament *own = memory_copy(each, 1, sizeof *each);
        own->entries = memory_copy(each->entries, own->entry_capacity = each->entry_count, sizeof(Entry));
        own->fixtures = memory_copy(each->fixtures, own->fixture_capacity = each->fixture_count, sizeof(Fixture));
        own->bracket.pairings =
            memory_copy(each->bracket.pairings, own->bracket.capacity = each->bracket.count, sizeof(Pairing));
        DL_APPEND(tournaments_of(runtime)->all, own);
    }
}

const Shared shared_tournaments = {"tournaments", read_all, adopt_all, .is_stewards = true};

bool need_tournaments(Call *call, int64_t id, const Tournament **all) {
    if (servers_is_steward(call->runtime)) {
        *all = tournaments_of(call->runtime)->all;
        return true;
    }
    const StoredTournaments *stored = need_findings(call, id != 0 ? read_one : read_all, (Bindings){.number = id});
    *all = stored ? stored->all : NULL;
    for (const Tournament *each = *all; each; each = each->next) {
        for (int i = 0; i < each->fixture_count; i++) {
            each->fixtures[i].wait.since_ms = call->runtime->now.monotonic_ms;
        }
    }
    return stored != NULL;
}

void records_free(Runtime *runtime) {
    for (Tournament *tournament = tournaments_of(runtime)->all, *next = NULL; tournament; tournament = next) {
        next = tournament->next;
        free_tournament(tournament);
    }
    tournaments_of(runtime)->all = NULL;
}
