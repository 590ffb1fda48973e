#include "server/runtime/handlers.h"
#include "server/contacts/approaches.h"
#include "server/contacts/contacts.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/ladder/entries.h"
#include "server/penalties/penalties.h"
#include "server/runtime/elsewhere.h"
#include "server/runtime/players.h"
#include "server/tournaments/records.h"
#include "server/tournaments/roster.h"
#include "server/tournaments/tournaments.h"
#include "server/tournaments/views.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"

enum { CLOCK_SLACK_S = 60 }; // a start may be this far in the past, since two machines' clocks differ

static bool read_name(Call *call, const char *typed, char name[static NAME_SIZE]) {
    Problem problem;
    if (!text_clean(name, NAME_SIZE, TOURNAMENT_NAME_COLUMNS, typed, "The name", &problem) ||
        !(name[0] != '\0' || FAIL(&problem, "The name is empty."))) {
        call_refuse_field(call, "name", &problem);
    }
    return !call->is_refused;
}

static bool read_fights(Call *call, const TournamentDraft *draft, TournamentTerms *terms) {
    const Format *format = NULL;
    if (!entries_find_format(call, draft->format, &format)) {
        return false;
    }
    if (draft->kind == MATCH_BATTLE) {
        text_copy(terms->format, sizeof terms->format, format ? format->key : LADDER_FORMAT);
    } else if (format || draft->is_double) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so it has no format and cannot be double.");
    }
    return !call->is_refused;
}

static bool check_numbers(Call *call, const TournamentTerms *terms) {
    int places_max = terms->fills ? FILLED_PLACES_MAX : system_entrants_max(terms->system);
    int64_t ahead_s = terms->starts_s - call->runtime->now.wall_s;
    if (terms->best_of % 2 == 0) {
        call_refuse(call, ERROR_BAD_PARAMS, "'best_of': A match is the best of 1 game or of 3.");
    } else if (terms->places > places_max) {
        call_refuse(call, ERROR_BAD_PARAMS, "'places': %s at most %d places.",
                    terms->fills ? "The computer fills" : "A round robin has", places_max);
    } else if (terms->starts_s != 0 && ahead_s < -CLOCK_SLACK_S) {
        call_refuse(call, ERROR_BAD_PARAMS, "'starts_s': That time has passed.");
    } else if (ahead_s > STARTS_WITHIN_S) {
        call_refuse(call, ERROR_BAD_PARAMS, "'starts_s': It must start within %d days.", STARTS_WITHIN_S / DAY_S);
    }
    return !call->is_refused;
}

static bool may_hold(Call *call) {
    int own = 0;
    int all = 0;
    for (const Tournament *each = tournaments_of(call->runtime)->all; each; each = each->next) {
        all += each->state != TOURNAMENT_FINISHED && !each->is_weekly;
        own += each->state != TOURNAMENT_FINISHED && each->holder == call->player->account.id;
    }
    if (penalty_on_player(call->runtime, call->player, PENALTY_MUTE, NULL)) {
        call_refuse(call, ERROR_MUTED, "You cannot hold a tournament while you are muted.");
    } else if (own >= HELD_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You hold %d unfinished tournaments, which is the limit.", HELD_MAX);
    } else if (all >= UNFINISHED_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "The server has %d unfinished tournaments, which is the limit.",
                    UNFINISHED_MAX);
    }
    return !call->is_refused;
}

void handle_tournament_create(Call *call, const TournamentDraft *params, TournamentRef *result) {
    TournamentTerms terms = {.system = params->system,
                             .best_of = params->has_best_of ? params->best_of : 1,
                             .kind = params->kind,
                             .is_double = params->is_double,
                             .is_by_invitation = params->by_invitation,
                             .fills = params->fill,
                             .places = params->has_places ? params->places : 0,
                             .starts_s = params->starts_s};
    if (read_name(call, params->name, terms.name) && read_fights(call, params, &terms) && check_numbers(call, &terms) &&
        need_steward(call) && may_hold(call)) {
        result->id = tournament_hold(call->runtime, &terms, call->player)->id;
    }
}

// Nobody can hide a tournament from a moderator by blocking them.
static bool may_be_hidden_by_block(const Call *call, const Tournament *tournament) {
    return !call->player->account.is_moderator && roster_heeds_blocks(tournament, call->player);
}

typedef enum Shelf { SHELF_OWN, SHELF_UNFINISHED, SHELF_FINISHED, SHELF_COUNT } Shelf;

static Shelf shelf_of(const Tournament *tournament, PlayerId viewer) {
    if (tournament->state == TOURNAMENT_FINISHED) {
        return SHELF_FINISHED;
    }
    return tournament->holder == viewer || roster_entry(tournament, viewer) ? SHELF_OWN : SHELF_UNFINISHED;
}

static bool is_listed(const Call *call, const Tournament *tournament) {
    bool never_began = tournament->is_called_off && tournament->fixture_count == 0;
    return !never_began && !roster_is_closed_to(tournament, call->player) &&
           (!may_be_hidden_by_block(call, tournament) || reach_allows(call, tournament->holder));
}

void handle_tournament_list(Call *call, const Empty *params, TournamentList *result) {
    Runtime *runtime = call->runtime;
    const Tournament *all = NULL;
    if (!need_tournaments(call, 0, &all)) {
        return;
    }
    TournamentView *views = ARENA_ARRAY(&runtime->scratch, TournamentView, TOURNAMENTS_LISTED_MAX);
    *result = (TournamentList){.tournaments = views, .now_s = runtime->now.wall_s};
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        for (const Tournament *each = all; each; each = each->next) {
            if (result->tournaments_count < TOURNAMENTS_LISTED_MAX &&
                shelf_of(each, call->player->account.id) == shelf && is_listed(call, each)) {
                views[result->tournaments_count++] = view_tournament(runtime, each, call->player);
            }
        }
    }
}

static bool check_visible(Call *call, const Tournament *tournament) {
    if (!tournament || roster_is_closed_to(tournament, call->player)) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no such tournament, or it is by invitation.");
    }
    return tournament && !call->is_refused;
}

// Each of these finds one that is to be changed. It gives NULL after a refusal, or when the call must wait.
static Tournament *find_visible(Call *call, int64_t id) {
    Tournament *tournament = roster_find(call->runtime, id);
    return need_steward(call) && check_visible(call, tournament) ? tournament : NULL;
}

static Tournament *find_open(Call *call, int64_t id) {
    Tournament *tournament = find_visible(call, id);
    if (tournament && tournament->state != TOURNAMENT_OPEN) {
        call_refuse(call, ERROR_NOT_ALLOWED,
                    tournament->state == TOURNAMENT_RUNNING ? "That tournament has started."
                                                            : "That tournament is over.");
        return NULL;
    }
    return tournament;
}

static Tournament *find_held(Call *call, int64_t id) {
    Tournament *tournament = find_open(call, id);
    if (tournament && tournament->holder != call->player->account.id) {
        call_refuse(call, ERROR_NOT_ALLOWED, "Only the player who holds a tournament can do that.");
        return NULL;
    }
    return tournament;
}

void handle_tournament_get(Call *call, const TournamentQuery *params, TournamentView *result) {
    const Tournament *tournament = NULL;
    if (!need_tournaments(call, params->id, &tournament)) {
        return;
    }
    while (tournament && tournament->id != params->id) {
        tournament = tournament->next;
    }
    if (check_visible(call, tournament) &&
        (!may_be_hidden_by_block(call, tournament) || reach_check(call, tournament->holder, tournament->holder_name))) {
        *result = view_whole_tournament(call->runtime, tournament, call->player, params->round);
    }
}

static int count_entered(const Call *call) {
    int count = 0;
    for (const Tournament *each = tournaments_of(call->runtime)->all; each; each = each->next) {
        const Entry *entry = each->state != TOURNAMENT_FINISHED ? roster_entry(each, call->player->account.id) : NULL;
        count += entry && roster_status(each, entry) == ENTRY_ENTERED;
    }
    return count;
}

static bool may_enter(Call *call, const Tournament *tournament) {
    const Entry *entry = roster_entry(tournament, call->player->account.id);
    if (entry && entry->status == ENTRY_ENTERED) {
        return true;
    }
    if (entry && entry->status == ENTRY_DROPPED) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A moderator has taken you out of that tournament.");
    } else if (!entry && tournament->terms.is_by_invitation && tournament->holder != call->player->account.id) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That tournament is by invitation.");
    } else if (roster_count_entrants(tournament) >= terms_places(&tournament->terms) ||
               (!entry && tournament->entry_count >= ENTRANTS_MAX)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That tournament is full.");
    } else if (count_entered(call) >= ENTERED_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You are in %d tournaments, which is the limit.", ENTERED_MAX);
    }
    return !call->is_refused && reach_check(call, tournament->holder, tournament->holder_name);
}

// A party is noted as its species, so that nothing which the player does later can make it unfit.
static bool read_team(Call *call, const Tournament *tournament, TeamRequest request, SpeciesList *team) {
    const Format *format = content_format(call->runtime->content, tournament->terms.format);
    if (!format && !team_request_is_empty(request)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A duel is fought in person, so there is no party to bring.");
    } else if (format && entries_read_team(call, format, request, team) && team->count == 0 && !format->is_dealt) {
        const Trainer *trainer = trainer_of(call->player);
        for (; team->count < trainer->party_count; team->count++) {
            team->species[team->count] =
                collection_find(collection_of(call->player), trainer->party[team->count])->species;
        }
    }
    return !call->is_refused;
}

void handle_tournament_join(Call *call, const TournamentEntry *params, Empty *result) {
    Tournament *tournament = find_open(call, params->id);
    SpeciesList team = {0};
    if (tournament && may_enter(call, tournament) && read_team(call, tournament, TEAM_REQUEST(params), &team)) {
        approach_note_welcome(call->runtime, APPROACH_TOURNAMENT, tournament->holder, call->player->account.id);
        tournament_enter(call->runtime, tournament, call->player, team, params->rest_s);
    }
}

void handle_tournament_leave(Call *call, const TournamentRef *params, Empty *result) {
    Tournament *tournament = find_visible(call, params->id);
    if (!tournament) {
        return;
    }
    Entry *entry = tournament->state != TOURNAMENT_FINISHED ? roster_entry(tournament, call->player->account.id) : NULL;
    if (entry && entry->status == ENTRY_INVITED) {
        approach_note_rebuff(call->runtime, APPROACH_TOURNAMENT, tournament->holder, entry->player);
    } else if (!entry || roster_status(tournament, entry) != ENTRY_ENTERED) {
        call_refuse(call, ERROR_NOT_FOUND, "You are not playing in that tournament.");
        return;
    }
    tournament_remove(call->runtime, tournament, entry, ENTRY_WITHDRAWN);
}

void handle_tournament_ready(Call *call, const TournamentRef *params, Empty *result) {
    const Tournament *tournament = find_visible(call, params->id);
    const Entry *entry = tournament ? roster_entry(tournament, call->player->account.id) : NULL;
    int side = 0;
    Fixture *fixture = entry ? roster_fixture(tournament, entry, &side) : NULL;
    if (fixture && fixture->wait.rests_until_ms[side] > call->runtime->now.monotonic_ms) {
        fixture->wait.rests_until_ms[side] = 0;
        fixture_entry(tournament, fixture, 0)->has_news = fixture_entry(tournament, fixture, 1)->has_news = true;
        tournaments_wake(call->runtime);
    } else if (tournament && !fixture) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no match to play in that tournament just now.");
    }
}

void handle_tournament_invite(Call *call, const TournamentGuest *params, Empty *result) {
    Tournament *tournament = find_held(call, params->id);
    const Player *guest = tournament ? trainers_look_at(call, "to", params->to) : NULL;
    if (!guest || !contacts_check_other(call, guest, "invite")) {
        return;
    }
    if (roster_entry(tournament, guest->account.id)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has already been invited, or has entered.", guest->account.name);
    } else if (tournament->entry_count >= ENTRANTS_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "A tournament has at most %d entrants and invitations.", ENTRANTS_MAX);
    } else if (approach_check(call, APPROACH_TOURNAMENT, guest)) {
        tournament_invite(call->runtime, tournament, guest);
    }
}

// Nobody may be put out for missing a time that they were not given.
static bool may_start_now(Call *call, const Tournament *tournament) {
    for (int i = 0; i < tournament->entry_count && tournament->terms.starts_s != 0 && !call->is_refused; i++) {
        const Entry *entry = &tournament->entries[i];
        if (entry->status == ENTRY_ENTERED && !trainer_is_online(players_find_id(call->runtime, entry->player)) &&
            !directory_has_trainer(call->runtime, entry->player)) {
            call_refuse(call, ERROR_NOT_ALLOWED, "It cannot start early, because %s is not online.", entry->name);
        }
    }
    if (!call->is_refused && tournament_count_starters(tournament) < PAIRED) {
        call_refuse(call, ERROR_NOT_ALLOWED,
                    tournament->terms.fills ? "Nobody has entered yet." : "A tournament needs two entrants.");
    }
    return !call->is_refused;
}

void handle_tournament_start(Call *call, const TournamentRef *params, Empty *result) {
    Tournament *tournament = find_held(call, params->id);
    if (tournament && may_start_now(call, tournament)) {
        tournament_start(call->runtime, tournament);
    }
}

void handle_tournament_cancel(Call *call, const TournamentRef *params, Empty *result) {
    Tournament *tournament = find_held(call, params->id);
    if (tournament) {
        tournament_call_off(call->runtime, tournament);
    }
}
