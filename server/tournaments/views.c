#include "server/tournaments/views.h"

#include "common/tournament/table.h"
#include "server/contacts/reach.h"
#include "server/directory/directory.h"
#include "server/runtime/bus.h"
#include "server/runtime/connections.h"
#include "server/runtime/players.h"
#include "server/store/fields.h"
#include "server/tournaments/roster.h"
#include "server/trainers/trainers.h"

static int left_ms(const Runtime *runtime, int64_t until_ms) {
    return until_ms > runtime->now.monotonic_ms ? (int)(until_ms - runtime->now.monotonic_ms) : 0;
}

static void add_own_part(const Runtime *runtime, const Tournament *tournament, const Entry *entry,
                         TournamentView *view) {
    int side = 0;
    const Fixture *fixture = roster_fixture(tournament, entry, &side);
    view->has_you = true;
    view->you = roster_status(tournament, entry);
    view->has_next = fixture && fixture->live == 0;
    if (view->has_next) {
        const GameWait *wait = &fixture->wait;
        int own_rest_ms = left_ms(runtime, wait->rests_until_ms[side]);
        int other_rest_ms = left_ms(runtime, wait->rests_until_ms[1 - side]);
        view->next = (NextGame){
            .opponent = fixture_entry(tournament, fixture, 1 - side)->name,
            .round = fixture->pairing.round,
            .game = fixture->game_count + 1,
            .wait_ms = left_ms(runtime, wait->since_ms + runtime->settings.tournament_wait_s * INT64_C(1000)),
            .rest_ms = own_rest_ms > other_rest_ms ? own_rest_ms : other_rest_ms,
            .resting = own_rest_ms > 0};
    }
}

// With its name, whoever the viewer is.
static TournamentView view_unmasked(const Runtime *runtime, const Tournament *tournament, PlayerId viewer) {
    const TournamentTerms *terms = &tournament->terms;
    TournamentView view = {
        .id = tournament->id,
        .name = terms->name,
        .state = tournament->state,
        .system = terms->system,
        .kind = terms->kind,
        .best_of = terms->best_of,
        .entrants = roster_count_entrants(tournament),
        .places = terms_places(terms),
        .holder = tournament->is_weekly ? NULL : tournament->holder_name,
        .format = terms->kind == MATCH_BATTLE ? terms->format : NULL,
        .is_double = terms->is_double,
        .by_invitation = terms->is_by_invitation,
        .fill = terms->fills,
        .starts_s = terms->starts_s,
        .ended_s = tournament->ended_s,
        .round = bracket_round(&tournament->bracket),
        .rounds = tournament->bracket.entrant_count > 0 ? bracket_round_count(&tournament->bracket) : 0,
        .winner = tournament->winner != NO_SEED ? tournament->entries[tournament->winner - 1].name : NULL,
        .called_off = tournament->is_called_off,
    };
    const Entry *entry = roster_entry(tournament, viewer);
    if (entry) {
        add_own_part(runtime, tournament, entry, &view);
    }
    return view;
}

static TournamentView masked(const Runtime *runtime, TournamentView view, PlayerId holder, const Player *viewer) {
    if (!viewer->account.is_moderator && !reach_carries_words(runtime, holder, viewer)) {
        view.name = UNNAMED_TOURNAMENT;
    }
    return view;
}

TournamentView view_tournament(const Runtime *runtime, const Tournament *tournament, const Player *viewer) {
    return masked(runtime, view_unmasked(runtime, tournament, viewer->account.id), tournament->holder, viewer);
}

static void add_standings(Runtime *runtime, const Tournament *tournament, TournamentView *view) {
    PlacingView *views = ARENA_ARRAY(&runtime->scratch, PlacingView, tournament->entry_count);
    Placing table[ENTRANTS_MAX] = {0};
    table_rank(&tournament->bracket, table);
    view->standings = views;
    for (int i = 0; i < tournament->entry_count; i++) {
        const Placing *placing = &table[i];
        const Entry *entry = &tournament->entries[placing->seed != NO_SEED ? placing->seed - 1 : i];
        if (roster_is_entrant(tournament, entry)) {
            views[view->standings_count++] = (PlacingView){
                .name = entry->name,
                .wins = placing->wins,
                .losses = placing->losses,
                .status = placing->is_out && entry->status == ENTRY_ENTERED ? ENTRY_BEATEN : entry->status,
                .byes = placing->byes,
                .points = placing->points,
                .opposition = placing->opposition,
                .seed = placing->seed,
                .computer = entry->is_computer};
        }
    }
}

static PairingView view_fixture(const Tournament *tournament, const Fixture *fixture) {
    const Pairing *pairing = &fixture->pairing;
    const char *names[PAIRED] = {NULL};
    int won_by = 0;
    for (int side = 0; side < PAIRED; side++) {
        if (pairing->seeds[side] != NO_SEED) {
            names[side] = fixture_entry(tournament, fixture, side)->name;
            won_by = pairing->winner == pairing->seeds[side] ? side + 1 : won_by;
        }
    }
    return (PairingView){.round = pairing->round,
                         .slot = pairing->slot,
                         .outcome = pairing->outcome,
                         .first = names[0],
                         .second = names[1],
                         .first_games = pairing->games[0],
                         .second_games = pairing->games[1],
                         .won_by = won_by,
                         .live = fixture->live,
                         .games = fixture->games,
                         .games_count = fixture->game_count};
}

// `round` is 0 for all.
static void add_matches(Runtime *runtime, const Tournament *tournament, int round, TournamentView *view) {
    PairingView *views = ARENA_ARRAY(&runtime->scratch, PairingView, ENTRANTS_MAX);
    view->matches = views;
    for (int i = 0; i < tournament->fixture_count && view->matches_count < ENTRANTS_MAX; i++) {
        if (round == 0 || tournament->fixtures[i].pairing.round == round) {
            views[view->matches_count++] = view_fixture(tournament, &tournament->fixtures[i]);
        }
    }
}

static void add_invited(Runtime *runtime, const Tournament *tournament, TournamentView *view) {
    Text *names = ARENA_ARRAY(&runtime->scratch, Text, tournament->entry_count);
    view->invited = names;
    for (int i = 0; i < tournament->entry_count; i++) {
        if (tournament->entries[i].status == ENTRY_INVITED) {
            names[view->invited_count++] = tournament->entries[i].name;
        }
    }
}

TournamentView view_whole_tournament(Runtime *runtime, const Tournament *tournament, const Player *viewer, int round) {
    TournamentView view = view_tournament(runtime, tournament, viewer);
    add_standings(runtime, tournament, &view);
    add_matches(runtime, tournament, round == 0 && view.system != SYSTEM_ELIMINATION ? view.round : round, &view);
    if (tournament->holder == viewer->account.id) {
        add_invited(runtime, tournament, &view);
    }
    return view;
}

// Only the player's own server knows whom they block.
typedef struct TournamentNews {
    PlayerId player;
    PlayerId holder;
    TournamentView view;
} TournamentNews;

STORED(TournamentNews)
    KEPT(player, player, HOLDS_LONG)
    KEPT(holder, holder, HOLDS_LONG)
    KEPT(view, view, HOLDS_MESSAGE(TournamentView))
END_STORED

static void tell_own_player(Runtime *runtime, const void *value, ServerId from) {
    const TournamentNews *news = value;
    const Player *player = players_find_id(runtime, news->player);
    if (trainer_is_online(player)) {
        connection_send(runtime, player->connection,
                        EVENT_OF(tournament_update, masked(runtime, news->view, news->holder, player)));
    }
}

const Topic TournamentNews_topic = {"tournament", TournamentNews_type, tell_own_player};

void tournament_tell(Runtime *runtime, const Tournament *tournament, PlayerId id) {
    const Sighting *sighting = directory_find_id(runtime, id);
    if (!sighting && !trainer_is_online(players_find_id(runtime, id))) {
        return;
    }
    TournamentNews news = {id, tournament->holder, view_unmasked(runtime, tournament, id)};
    if (sighting) {
        bus_send(runtime, sighting->server, NOTE_OF(TournamentNews, &news));
    } else {
        tell_own_player(runtime, &news, 0);
    }
}

void tournament_send_news(Runtime *runtime, Tournament *tournament) {
    for (int i = 0; i < tournament->entry_count; i++) {
        if (tournament->entries[i].has_news) {
            tournament->entries[i].has_news = false;
            tournament_tell(runtime, tournament, tournament->entries[i].player);
        }
    }
}
